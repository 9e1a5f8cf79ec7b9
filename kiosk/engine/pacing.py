"""Sixty ticks a second, whatever the frame rate."""

from kiosk.base.controls import TICKS_PER_SECOND

TICK = 1 / TICKS_PER_SECOND
MOST_TICKS_A_FRAME = 6
"""After a longer stall the lost time is dropped, so that no countdown runs out unseen."""
_EARLY = TICK / 8
"""A display's frames jitter. Without this slack, 60 Hz would give ticks of 0, 2, 0, 2."""


class Pacer:
    def __init__(self, now: float) -> None:
        self._next = now

    def due(self, now: float) -> int:
        """How many ticks to run before the next frame."""
        count = max(0, int((now + _EARLY - self._next) // TICK) + 1)
        self._next += count * TICK
        return min(count, MOST_TICKS_A_FRAME)

    def rest(self, now: float) -> float:
        """Seconds until the next tick."""
        return max(0, self._next - now)
