"""A panel with much on it takes less time to copy than to draw again, piece over piece."""

from collections.abc import Callable, Hashable

import pygame

from kiosk.engine.formulas import repaints
from kiosk.engine.sprites import Blit, quick_to_copy

_CORNER = 2


class Snapshot:
    """The pixels of an opaque panel with cut corners, taken from the canvas in its third frame."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._pixels = quick_to_copy(size)
        self._key: Hashable = None
        self._blits: list[Blit] = []
        self._is_settled = False

    def draw(
        self,
        canvas: pygame.Surface,
        panel: pygame.Rect,
        key: Hashable,
        paint: Callable[[pygame.Surface], None],
    ) -> None:
        """`paint` must keep within the `panel`. The key None means that it changes by itself."""
        key = key and (key, repaints())
        if not key or key != self._key:
            self._key, self._blits, self._is_settled = key, [], False
            paint(canvas)
        elif self._blits:
            canvas.blits(self._blits, False)
        else:
            paint(canvas)
            if self._is_settled and canvas.get_clip().contains(panel):
                self._take(canvas, panel)
            self._is_settled = True

    def _take(self, canvas: pygame.Surface, panel: pygame.Rect) -> None:
        (pixels := self._pixels).blit(canvas, (0, 0), panel)
        middle = panel.inflate(0, -2 * _CORNER)
        top = panel.inflate(-2 * _CORNER, 0).move_to(height=_CORNER)
        parts = top, middle, top.move_to(top=middle.bottom)
        self._blits = [(pixels, part.topleft, part.move(-panel.x, -panel.y)) for part in parts]
