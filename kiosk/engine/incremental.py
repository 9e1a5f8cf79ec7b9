"""Pictures that take too long for one frame, and so are painted ahead of need, a step a tick."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]
"""A generator that yields after about 3 ms of work, and returns what it has made."""


def at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        made: T = done.value
        return made


class Incremental(Generic[T]):
    """A value that is made once, in steps. Asking for it early runs all remaining steps."""

    def __init__(self, make: Callable[[], Steps[T]]) -> None:
        self._make = make
        self._steps: Steps[T] | None = None
        self._made: T | None = None

    def steps(self) -> Steps[T]:
        """Run the remaining steps. Another caller may carry on where this one stops."""
        while self._made is None:
            steps, self._steps = self._steps or self._make(), None  # an error means a fresh start
            try:
                next(steps)
                self._steps = steps
            except StopIteration as done:
                self._made = done.value
            yield
        return self._made

    def advance(self) -> bool:
        """Return True if the value is ready. Otherwise take one more step, and return False."""
        if self._made is not None:
            return True
        next(self.steps())
        return False

    def get(self) -> T:
        return at_once(self.steps()) if self._made is None else self._made


def spread(steps: Iterator[object], ticks: int) -> Steps[None]:
    """Take one step a tick for exactly `ticks` ticks, however many steps there are.

    That way a game's timing never depends on what is already cached.
    """
    for _ in range(ticks):
        next(steps, None)
        yield
