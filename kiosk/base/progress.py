"""How long jobs say how far they have come."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Takes a share from 0 to 1."""


def unwatched(_share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For a step that takes the whole job from `start` to `end`."""
    return lambda share: progress(start + (end - start) * min(1, share))
