"""How many frames a second the loop really shows, and how much of their time is work."""

from dataclasses import dataclass

from kiosk.base.controls import TICKS_PER_SECOND

_LATE, _HELD = 1.5, 0.9


@dataclass
class FrameStatistics:
    """Figures of some of the loop's frames.

    Only a frame that directly follows another says something about speed, so only those are timed.
    After a frame that was skipped, or a doze, the loop has waited on purpose.
    """

    refresh_rate: int = 0
    """The display's frames a second, or 0 if it does not tell."""
    drawn: int = 0
    skipped: int = 0
    timed: int = 0
    late: int = 0
    """How many of the timed frames took half as long again as they should."""
    seconds: float = 0
    """Of the timed frames, from flip to flip."""
    working: float = 0
    """The part of `seconds` that went into ticks and drawing."""
    longest: float = 0

    def add(self, seconds: float | None, working: float) -> None:
        """Count a drawn frame. `seconds` is the time since the last flip, if it is timed."""
        self.drawn += 1
        if seconds is not None:
            self.timed += 1
            self.late += seconds * self.wanted_rate > _LATE
            self.seconds += seconds
            self.working += working
            self.longest = max(self.longest, seconds)

    @property
    def wanted_rate(self) -> int:
        return min(TICKS_PER_SECOND, self.refresh_rate or TICKS_PER_SECOND)

    @property
    def rate(self) -> float:
        return self.timed / self.seconds if self.seconds else 0

    @property
    def holds_rate(self) -> bool:
        return self.rate >= _HELD * self.wanted_rate

    @property
    def load(self) -> float:
        """A frame's mean work, as a share of the time that the wanted rate allows."""
        return self.working * self.wanted_rate / max(1, self.timed)

    def __str__(self) -> str:
        unchanged = self.skipped / max(1, self.drawn + self.skipped)
        return (
            f"{self.rate:.1f} a second of {self.wanted_rate}, "
            f"{self.late / max(1, self.timed):.0%} late, longest {1000 * self.longest:.0f} ms, "
            f"load {self.load:.0%}, {unchanged:.0%} unchanged"
        )


class FrameMeter:
    """The loop reports each frame here, and whoever is interested keeps statistics of their own."""

    def __init__(self) -> None:
        self.refresh_rate = 0
        self._running: list[FrameStatistics] = []
        self._flipped: float | None = None

    def start(self) -> FrameStatistics:
        """Statistics that count every frame from now until `stop`."""
        self._running.append(statistics := FrameStatistics(self.refresh_rate))
        return statistics

    def stop(self, statistics: FrameStatistics) -> None:
        self._running = [other for other in self._running if other is not statistics]

    def note_skipped(self) -> None:
        self._flipped = None
        for statistics in self._running:
            statistics.skipped += 1

    def note_drawn(self, began: float, drawn: float, flipped: float, *, timed: bool = True) -> None:
        """The times before the frame's ticks, after its drawing, and after its flip."""
        seconds = flipped - self._flipped if timed and self._flipped is not None else None
        self._flipped = flipped if timed else None
        for statistics in self._running:
            statistics.add(seconds, drawn - began)
