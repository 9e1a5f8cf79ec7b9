"""The benchmark's stopwatch, its reference frame, and its reading of peak memory."""

import os
import resource
import sys
import time
from pathlib import Path
from random import Random

import pygame

from kiosk.engine.scenes import HEIGHT, SCREEN, WIDTH
from kiosk.engine.sprites import blank

_SCHEDULER, _STATUS = Path("/proc/thread-self/schedstat"), Path("/proc/self/status")


class Stopwatch:
    """Seconds on the wall, less those in which other programs had the processor.

    A wait for the disk or for another of our threads does count.
    """

    def __init__(self) -> None:
        self._scheduler = _SCHEDULER.open("rb", buffering=0) if _SCHEDULER.exists() else None
        self._queued = self._started = 0.0

    def _time_in_the_queue(self) -> float:
        if self._scheduler is None:
            return 0
        return int(os.pread(self._scheduler.fileno(), 100, 0).split()[1]) / 1e9

    def __del__(self) -> None:
        if self._scheduler:
            self._scheduler.close()

    def start(self) -> None:
        self._queued = self._time_in_the_queue()
        self._started = time.perf_counter()

    def stop(self) -> float:
        passed = time.perf_counter() - self._started
        return max(0, passed - (self._time_in_the_queue() - self._queued))


class ReferenceFrame:
    """A copy of the screen, and a thousand single blits of a colour-keyed tile."""

    def __init__(self) -> None:
        self._background = pygame.Surface(SCREEN.size)
        self._tile, rng = blank((16, 16)), Random(0)
        pygame.draw.circle(self._tile, "orange", (8, 8), 7)
        self._places = [
            (rng.randrange(WIDTH - 16), rng.randrange(HEIGHT - 16)) for _ in range(1000)
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        tile = self._tile
        canvas.blit(self._background, (0, 0))
        for place in self._places:
            canvas.blit(tile, place)


def peak_megabytes() -> float:
    """The peak memory of this process. On Linux, `getrusage` would count its parent's too."""
    if _STATUS.exists():
        return int(_STATUS.read_text().split("VmHWM:")[1].split()[0]) / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024**2 if sys.platform == "darwin" else 1024)
