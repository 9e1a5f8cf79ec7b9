"""How long jobs say how far they have come."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Takes a share from 0 to 1."""


def unwatched(_share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The progress callback for one step, which covers `start` to `end` of the whole job."""
    return lambda share: progress(start + (end - start) * min(1, share))


class Onwards:
    """A progress that never goes back."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._share = progress, 0.0

    def __call__(self, share: float) -> None:
        self._share = max(self._share, share)
        self._progress(self._share)

    def still(self, _share: float) -> None:
        """The progress of a step that was not planned for. It only says that the job is alive."""
        self(0)
