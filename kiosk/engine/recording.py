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
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import flood


class _Recorder(pygame.Surface):
    """A canvas that only notes its blits and fills."""

    def __init__(self) -> None:
        super().__init__(SCREEN.size, depth=8)
        self.set_clip((0, 0, 0, 0))
        self.noted: list[Any] = []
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

    @property
    def is_replayed(self) -> bool:
        """Whether nothing in the last drawing changes by itself."""
        return self._blits is not None and self._key is not None

    def draw(
        self, canvas: pygame.Surface, key: Hashable, paint: Callable[[pygame.Surface], None]
    ) -> None:
        if type(canvas) in (Rehearsal, _Recorder):
            paint(canvas)
            return
        if (key := (key, repaints())) != self._key:
            recorder = _recorder()
            recorder.noted, recorder.is_spoilt, recorder.is_whole = [], False, True
            paint(recorder)
            self._key = key if recorder.is_whole else None
            self._blits = None if recorder.is_spoilt else recorder.noted
            recorder.noted = []
        if self._blits is None:
            paint(canvas)
        else:
            canvas.blits(self._blits, False)
