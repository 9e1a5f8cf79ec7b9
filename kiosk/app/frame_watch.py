"""Logs the loop's frame rate, and sheds decoration while the cabinet cannot hold it."""

import logging

from kiosk.engine import decoration
from kiosk.engine.decoration import Level
from kiosk.engine.frame_rate import FrameMeter, FrameStatistics

log = logging.getLogger(__name__)

FIRST_LOG_SECONDS, LOG_SECONDS = 60, 15 * 60
SLOW_SECONDS = 3
"""After so many slow seconds in a row, it sheds a level. One stall is only one slow second."""
ROOMY_SECONDS, _MOST_ROOMY_SECONDS = 20, 20 * 60
"""After so many with room to spare, it takes one back. Each try that fails doubles the wait."""
_BUSY, _ROOMY = 0.3, 0.6
"""Loads. Below the first, it is the display that is slow, and shedding would not help."""


class FrameWatch:
    """Its seconds are those of a moving picture: skipped frames, dozing and loading don't count."""

    def __init__(self, meter: FrameMeter) -> None:
        self._meter = meter
        self._second, self._logged = meter.start(), meter.start()
        self._log_after = FIRST_LOG_SECONDS
        self._slow = self._roomy = 0
        self._patience = ROOMY_SECONDS
        self._trial = 0
        """For how many more seconds it counts as a failed try if decoration is shed again."""

    def update(self) -> None:
        if self._second.seconds < 1:
            return
        self._judge(self._second)
        self._second = self._renewed(self._second)
        if self._logged.seconds >= self._log_after:
            log.info("Frames: %s; decoration: %s", self._logged, decoration.level.name.lower())
            self._logged, self._log_after = self._renewed(self._logged), LOG_SECONDS

    def _renewed(self, statistics: FrameStatistics) -> FrameStatistics:
        self._meter.stop(statistics)
        return self._meter.start()

    def _judge(self, second: FrameStatistics) -> None:
        is_slow = not second.holds_rate and second.load >= _BUSY
        self._slow = self._slow + 1 if is_slow else 0
        self._roomy = self._roomy + 1 if not is_slow and second.load < _ROOMY else 0
        self._trial = max(0, self._trial - 1)
        if self._slow >= SLOW_SECONDS and decoration.level < Level.LEAST:
            if self._trial:
                self._patience, self._trial = min(2 * self._patience, _MOST_ROOMY_SECONDS), 0
            self._change(1, second)
        elif self._roomy >= self._patience and decoration.level > Level.FULL:
            self._trial = LOG_SECONDS
            self._change(-1, second)

    def _change(self, step: int, second: FrameStatistics) -> None:
        decoration.use(Level(decoration.level + step))
        self._slow = self._roomy = 0
        log.info("Decoration is now %s, after frames: %s", decoration.level.name.lower(), second)

    def close(self) -> None:
        decoration.use(Level.FULL)
