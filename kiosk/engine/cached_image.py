"""Parts of the screen that are made of many pieces, but seldom change."""

from collections.abc import Callable, Hashable

import pygame

from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import CLEAR


class CachedImage:
    """It is painted anew when its key changes, and is otherwise one blit.

    Text in it must stand on something that it paints too, and must not scroll.
    """

    def __init__(self, keep: int = 1) -> None:
        """It can `keep` the pictures of several keys that take turns."""
        self._keep = keep
        self._pictures: dict[Hashable, pygame.Surface] = {}

    def draw(
        self,
        canvas: pygame.Surface,
        area: pygame.Rect,
        key: Hashable,
        paint: Callable[[pygame.Surface], None],
    ) -> None:
        pictures = self._pictures
        picture = pictures.pop(key, None) or _painted(canvas.get_abs_parent(), area, paint)
        pictures[key] = picture  # as the newest
        if len(pictures) > self._keep:
            del pictures[next(iter(pictures))]
        canvas.blit(picture, area)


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
