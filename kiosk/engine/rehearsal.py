"""Setting a screen's texts takes too long for one frame, so it is done beforehand, in steps."""

from collections.abc import Callable, Iterator
from functools import cache
from math import ceil

import pygame


class Rehearsal(pygame.Surface):
    """A canvas on which nothing shows. Whatever is slow to paint leaves its work in `put_off`."""

    def __init__(self) -> None:
        super().__init__((0, 0))
        self.put_off: list[Callable[[], object]] = []


_rehearsal = cache(Rehearsal)


def rehearse(draw: Callable[[pygame.Surface], object], ticks: int) -> Iterator[None]:
    """Fill the caches that `draw` will need. It takes `ticks` steps, the first for pictures."""
    canvas = _rehearsal()
    draw(canvas)
    jobs, canvas.put_off = canvas.put_off, []
    yield
    share = ceil(len(jobs) / max(1, ticks - 1))
    for step in range(ticks - 1):
        for job in jobs[step * share : (step + 1) * share]:
            job()
        yield


def try_out(draw: Callable[[pygame.Surface], object]) -> None:
    """Draw on a canvas of no size, so that the first real frame finds its blits worked out."""
    draw(pygame.Surface((0, 0)))
