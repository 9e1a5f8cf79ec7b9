"""What a frame does, whatever the machine: its calls, its pixels, and its answer to a press."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import pygame

from kiosk.app.bench.tour import MENUS, Tour, switched_on
from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.engine.scenes import SCREEN
from kiosk.games.catalogue import GAMES

_TICKS_A_GAME, _COUNT_EVERY = ticks(25), 40
_WARMED_UP = ticks(12)
_MOST_FRAMES = 10


class Work(NamedTuple):
    calls: float
    """The number of calls of Python and C functions."""
    screens: float
    """The rectangles that are blitted or filled, as a multiple of the screen."""


class _Meter(pygame.Surface):
    """A canvas that adds up what is drawn on it, and on its subsurfaces."""

    pixels = 0

    def _counted(self, rects: Iterable[pygame.Rect]) -> None:
        _Meter.pixels += sum(rect.width * rect.height for rect in rects)

    def blit(self, *arguments: Any, **options: Any) -> pygame.Rect:
        self._counted([rect := super().blit(*arguments, **options)])
        return rect

    def fill(self, *arguments: Any, **options: Any) -> pygame.Rect:
        self._counted([rect := super().fill(*arguments, **options)])
        return rect

    def blits(self, blit_sequence: Any, doreturn: object = True) -> Any:
        self._counted(super().blits(blit_sequence) or ())

    fblits = blits


def _calls_in_a_frame(cabinet: Cabinet, canvas: pygame.Surface) -> int:
    events: list[str] = []
    sys.setprofile(lambda _frame, event, _argument: events.append(event))
    try:
        cabinet.tick()
        cabinet.draw(canvas)
    finally:
        sys.setprofile(None)
    return events.count("call") + events.count("c_call")


def work_of_a_frame(cabinet: Cabinet) -> Work:
    """Run the cabinet's next frame, and count its work."""
    canvas, meter = pygame.Surface(SCREEN.size), _Meter(SCREEN.size)
    cabinet.draw(canvas)  # as the frame before would have filled the caches
    calls, _Meter.pixels = _calls_in_a_frame(cabinet, canvas), 0
    cabinet.draw(meter)
    return Work(calls, _Meter.pixels / (SCREEN.w * SCREEN.h))


def count_work(folder: Path) -> dict[str, Work]:
    """The mean work of a sample of frames, for each part of the tour."""
    samples: dict[str, list[Work]] = defaultdict(list)
    with switched_on(folder, threaded=False) as cabinet:
        tour = Tour(cabinet, _TICKS_A_GAME)
        for frame, _ in enumerate(tour.ticks(tour.everything())):
            if frame % _COUNT_EVERY:
                cabinet.tick()
            else:
                work = work_of_a_frame(cabinet)
                samples[tour.part].append(work)
    return {part: Work(*map(mean, zip(*work, strict=True))) for part, work in samples.items()}


def frames_until_a_tap_shows(folders: Sequence[Path], number: int | None) -> int:
    """Count the frames until a tap shows, in the game at index `number`, or in the menus for None.

    Two cabinets play alike. Where the autoplayer would next press something, one gets that as a
    tap between two ticks, and the other nothing.
    """
    canvas, pictures = pygame.Surface(SCREEN.size), []
    game = GAMES[number or 0]
    part, after = (MENUS, 0) if number is None else (game.id, _WARMED_UP)
    for folder, taps in zip(folders, (True, False), strict=True):
        with switched_on(folder, threaded=False) as cabinet:
            tour, before, played = Tour(cabinet), Button.NONE, 0
            for buttons in tour.ticks(tour.play(game)):
                played += tour.part == part
                if played > after and buttons and not before:
                    break
                before = buttons
                cabinet.tick()
            cabinet.controllers.clear()
            cabinet.panel.hold("finger", buttons if taps else Button.NONE)
            cabinet.panel.hold("finger", Button.NONE)
            pictures.append([_next_picture(cabinet, canvas) for _ in range(_MOST_FRAMES)])
    same = (one == other for one, other in zip(*pictures, strict=True))
    return 1 + sum(1 for _ in takewhile(bool, same))


def _next_picture(cabinet: Cabinet, canvas: pygame.Surface) -> int:
    cabinet.tick()
    cabinet.draw_if_changed(canvas)
    return hash(canvas.get_buffer().raw)
