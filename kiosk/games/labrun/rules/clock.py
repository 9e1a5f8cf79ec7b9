"""The time that is left of a run."""

from kiosk.base.controls import TICKS_PER_SECOND, ticks


class Clock:
    def __init__(self, seconds: int) -> None:
        self.length = self.ticks_left = ticks(seconds)

    @property
    def seconds_left(self) -> int:
        """The seconds left, rounded up."""
        return -(-self.ticks_left // TICKS_PER_SECOND)

    def tick(self) -> None:
        self.ticks_left = max(0, self.ticks_left - 1)

    def add(self, seconds: int) -> None:
        self.ticks_left = max(0, self.ticks_left + ticks(seconds))
