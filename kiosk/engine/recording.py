"""Parts of the screen whose layout costs more than their pixels, and which change now and then.

Unlike a `CachedImage`, a recording takes no memory to speak of, and hardly any time to make anew.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Any

import pygame
from pygame.typing import RectLike

from kiosk.engine.formulas import repaints
from kiosk.engine.palette import Colour
from kiosk.engine.rehearsal import Rehearsal
from kiosk.engine.sprites import Blit, flood

Moving = Callable[[int], list[Blit]]
"""Gives the blits of a part that moves by itself, such as a text that scrolls, at a tick."""


class _Recorder(pygame.Surface):
    """A canvas that only notes its blits and fills."""

    def __init__(self) -> None:
        super().__init__((0, 0))
        self.noted: list[Any] = []
        self.moving: list[Moving] | None = None
        self.is_spoilt, self.is_whole = False, True

    def blit(self, *arguments: Any) -> Any:
        self.noted.append(arguments)

    def blits(self, blit_sequence: Iterable[Any], doreturn: object = True) -> Any:
        self.noted += blit_sequence

    fblits = blits

    def fill(self, colour: Colour, area: RectLike) -> Any:  # type: ignore[override]
        flood(self, colour, area)


_recorder = cache(_Recorder)


def forbid_replay(canvas: pygame.Surface) -> None:
    """Say that what is being drawn changes by itself, as a scrolling text does, or needs a clip."""
    if isinstance(canvas, _Recorder):
        canvas.is_spoilt = True


def draw_moving(canvas: pygame.Surface, blits_at: Moving, tick: int) -> None:
    """A recording that is told the tick replays the rest, and keeps this moving on top of it."""
    if isinstance(canvas, _Recorder) and canvas.moving is not None:
        canvas.moving.append(blits_at)
    else:
        forbid_replay(canvas)
        canvas.blits(blits_at(tick), False)


def record_again(canvas: pygame.Surface) -> None:
    """Say that a part is missing for now, such as a picture that is on its way."""
    if isinstance(canvas, _Recorder):
        canvas.is_whole = False


class Recording:
    """The blits that `paint` makes. They are replayed in one call until the key changes.

    `paint` may blit, fill and write. It must not use `pygame.draw`, or change a `Rect` afterwards.
    """

    def __init__(self) -> None:
        self._key: Hashable = None
        self._blits: list[Any] | None = None
        self._moving: list[Moving] = []
        self._corner = self._recorded_corner = (0, 0)

    @property
    def is_replayed(self) -> bool:
        """Whether nothing in the last drawing changes by itself."""
        return self._blits is not None and self._key is not None and not self._moving

    def draw(
        self,
        canvas: pygame.Surface,
        key: Hashable,
        paint: Callable[[pygame.Surface], None],
        tick: int | None = None,
        top: int = 0,
        left: int = 0,
    ) -> None:
        """`tick` is for its moving parts. If it moves as a whole, give its `top` and `left`."""
        if type(canvas) in (Rehearsal, _Recorder):
            paint(canvas)
            return
        corner = left, top
        if (key := (key, repaints())) != self._key:
            recorder = _recorder()
            recorder.noted, recorder.is_spoilt, recorder.is_whole = [], False, True
            recorder.moving = None if tick is None else []
            paint(recorder)
            self._key = key if recorder.is_whole else None
            self._blits = None if recorder.is_spoilt else recorder.noted
            self._moving, self._corner, self._recorded_corner = (
                recorder.moving or [],
                corner,
                corner,
            )
            recorder.noted, recorder.moving = [], None
        if self._blits is None:
            paint(canvas)
            return
        if corner != self._corner:
            self._blits, self._corner = _moved(self._blits, self._corner, corner), corner
        canvas.blits(self._blits, False)
        for blits_at in self._moving:
            canvas.blits(_moved(blits_at(tick or 0), self._recorded_corner, corner), False)


def _moved(blits: list[Any], start: tuple[int, int], end: tuple[int, int]) -> list[Any]:
    if start == end:
        return blits
    across, down = end[0] - start[0], end[1] - start[1]
    return [(b[0], (b[1][0] + across, b[1][1] + down), *b[2:]) for b in blits]
