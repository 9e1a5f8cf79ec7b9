"""How long jobs say how far they have come."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Takes a share from 0 to 1."""


def unwatched(_share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The progress callback for one step, which covers `start` to `end` of the whole job."""
    return lambda share: progress(start + (end - start) * min(1, share))
