"""How long the frames of a tour take, and how much memory it needs. It runs in a child process."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pygame

from kiosk.app.bench.baselines import ReferenceFrame, Stopwatch, peak_megabytes
from kiosk.app.bench.tour import ATTRACT, CORNER, LOADING, MENUS, Tour, switched_on
from kiosk.app.cabinet import Cabinet
from kiosk.base.caches import keep_for_good
from kiosk.engine.scenes import SCREEN
from kiosk.games.catalogue import GAMES
from kiosk.learning.class_quiz import CLASS_QUIZ
from kiosk.shell.title import paint_ahead
from kiosk.ui.autoplay import Moves

_REFERENCE_EVERY, _NEIGHBOURS = 40, 2
_NOTHING = nullcontext()
_PARTS = (*(game.id for game in GAMES), CLASS_QUIZ, MENUS, CORNER, ATTRACT, LOADING)


class Times(NamedTuple):
    """The number of frames, and their times as multiples of the reference frame's time."""

    frames: int
    median: float
    """Of those that were drawn."""
    p99: float
    worst: float
    skipped: float = 0
    """The share of all frames that were not drawn, since they had not changed."""


class Timing(NamedTuple):
    reference_seconds: float
    parts: dict[str, Times]
    megabytes: float

    @property
    def of_games(self) -> list[Times]:
        return [*(self.parts[game.id] for game in GAMES), self.parts[CLASS_QUIZ]]


def summarise(drawn: Sequence[float], skipped: Sequence[float] = ()) -> Times:
    """A frame that is skipped still has its tick, and is still a sixtieth of a second."""
    ordered = sorted([*drawn, *skipped])
    p99 = ordered[(99 * len(ordered) - 1) // 100]
    return Times(len(ordered), median(drawn), p99, ordered[-1], len(skipped) / len(ordered))


def in_reference_frames(seconds: Sequence[float], references: Sequence[float]) -> Iterator[float]:
    """Each frame's time as a multiple of the reference frames that were drawn around it.

    A machine's speed changes from second to second, so one unit for the whole run would not do.
    """
    for number in range(len(references)):
        unit = median(references[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS + 1])
        first = number * _REFERENCE_EVERY
        yield from (spent / unit for spent in seconds[first : first + _REFERENCE_EVERY])


class FrameTimer:
    """Times a cabinet's frames, and now and then a reference frame."""

    def __init__(self) -> None:
        self.seconds, self.references = array("f"), array("f")
        self.drawn = bytearray()
        """For each frame, whether it was drawn."""
        self._canvas = pygame.display.set_mode(SCREEN.size)
        self._reference, self._watch = ReferenceFrame(), Stopwatch()

    def warm_up(self, cabinet: Cabinet) -> None:
        """Do what a start does before the cabinet's first frame."""
        for _ in paint_ahead(self._canvas):
            pass
        cabinet.draw(self._canvas)
        keep_for_good()

    def frame(self, cabinet: Cabinet, profile: AbstractContextManager[object] = _NOTHING) -> None:
        canvas, watch = self._canvas, self._watch
        if len(self.seconds) % _REFERENCE_EVERY == 0:
            watch.start()
            self._reference.draw(canvas)
            self.references.append(watch.stop())
            cabinet.draw(canvas)  # the next frame finds the screen as it left it
        with profile:
            watch.start()
            cabinet.tick()
            drawn = cabinet.draw_if_changed(canvas)
            self.seconds.append(watch.stop())
        self.drawn.append(drawn)


def time_frames(
    folder: Path,
    most_ticks: int | None,
    most_seconds: float,
    route: Callable[[Tour], Moves] = Tour.everything,
) -> Timing:
    """Time every frame of a tour.

    As on the appliance, the data is on the disk, and a thread saves it.
    """
    timer, parts = FrameTimer(), bytearray()  # a list would add a megabyte to what is measured
    with switched_on(folder, threaded=True) as cabinet:
        timer.warm_up(cabinet)
        tour = Tour(cabinet, most_ticks, most_seconds)
        for _ in tour.ticks(route(tour)):
            part = tour.part
            timer.frame(cabinet)
            parts.append(_PARTS.index(LOADING if tour.part == LOADING else part))
        megabytes = peak_megabytes()
    times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    spent = in_reference_frames(timer.seconds, timer.references)
    for number, drawn, time in zip(parts, timer.drawn, spent, strict=True):
        times[_PARTS[number]][not drawn].append(time)
    summaries = {part: summarise(*own) for part, own in times.items()}
    return Timing(median(timer.references), summaries, megabytes)
