"""Parts of the screen that are made of many pieces, but seldom change."""

from collections.abc import Callable, Hashable
from functools import cache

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
            easel = _easel()
            easel.fill(CLEAR, area)
            paint(easel)
            self._key, self._picture = key, easel.subsurface(area).copy()
            self._picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        canvas.blit(self._picture, area)


@cache
def _easel() -> pygame.Surface:
    return pygame.Surface(SCREEN.size)
