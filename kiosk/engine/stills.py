"""Parts of the screen that are made of many pieces, but seldom change."""

from collections.abc import Callable, Hashable

import pygame

from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import CLEAR


class Still:
    """It is painted anew when its key changes, and is otherwise one blit.

    Text in it must stand on something that it paints too, and must not scroll.
    """

    def __init__(self) -> None:
        self._key: Hashable = self
        self._picture = pygame.Surface((0, 0))

    def draw(
        self,
        canvas: pygame.Surface,
        area: pygame.Rect,
        key: Hashable,
        paint: Callable[[pygame.Surface], None],
    ) -> None:
        if key != self._key:
            self._key, self._picture = key, _painted(canvas.get_abs_parent(), area, paint)
        canvas.blit(self._picture, area)


def _painted(
    screen: pygame.Surface, area: pygame.Rect, paint: Callable[[pygame.Surface], None]
) -> pygame.Surface:
    """It borrows the screen, as SDL encodes a sprite anew whenever its destination changes."""
    easel = screen if screen.get_rect().contains(area) else pygame.Surface(SCREEN.size)
    clip, behind = easel.get_clip(), easel.subsurface(area).copy()
    try:
        easel.set_clip(area)
        easel.fill(CLEAR)
        paint(easel)
        picture = easel.subsurface(area).copy()
    finally:
        easel.set_clip(area)
        easel.blit(behind, area)
        easel.set_clip(clip)
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return picture
