"""How long the frames of a tour take, and how much memory it needs. It runs in a child process."""

import gc
from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pygame

from kiosk.app.bench.baselines import ReferenceFrame, Stopwatch, peak_megabytes
from kiosk.app.bench.tour import LOADING, Tour, switched_on
from kiosk.engine.scenes import SCREEN
from kiosk.games.catalogue import GAMES
from kiosk.ui.autoplay import Moves

_REFERENCE_EVERY = 100


class Times(NamedTuple):
    """The number of frames, and their times as multiples of the reference frame's time."""

    frames: int
    median: float
    p99: float
    worst: float


class Timing(NamedTuple):
    reference_seconds: float
    parts: dict[str, Times]
    megabytes: float

    @property
    def of_games(self) -> list[Times]:
        return [self.parts[game.id] for game in GAMES]


def summarise(seconds: Sequence[float], unit: float) -> Times:
    ordered = sorted(seconds)
    p99 = ordered[(99 * len(ordered) - 1) // 100]
    return Times(len(ordered), median(ordered) / unit, p99 / unit, ordered[-1] / unit)


def time_frames(
    folder: Path,
    most_ticks: int | None,
    most_seconds: float,
    route: Callable[[Tour], Moves] = Tour.everything,
) -> Timing:
    """Time every frame of a tour.

    As on the appliance, the data is on the disk, and a thread saves it.
    """
    canvas, reference, watch = pygame.display.set_mode(SCREEN.size), ReferenceFrame(), Stopwatch()
    seconds: dict[str, array[float]] = defaultdict(lambda: array("f"))
    references = []
    with switched_on(folder, threaded=True) as cabinet:
        cabinet.draw(canvas)
        gc.freeze()
        tour = Tour(cabinet, most_ticks, most_seconds)
        for frame, _ in enumerate(tour.ticks(route(tour))):
            part = tour.part
            watch.start()
            cabinet.tick()
            cabinet.draw(canvas)
            seconds[LOADING if tour.part == LOADING else part].append(watch.stop())
            if frame % _REFERENCE_EVERY == 0:
                watch.start()
                reference.draw(canvas)
                references.append(watch.stop())
        megabytes, unit = peak_megabytes(), median(references)
    return Timing(
        unit, {part: summarise(spent, unit) for part, spent in seconds.items()}, megabytes
    )
