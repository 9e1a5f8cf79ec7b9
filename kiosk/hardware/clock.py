"""The date, but only when it can be trusted.

An offline Pi starts with the time at which it was last switched off, or an earlier one.
"""

import ctypes
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

RTC = Path("/sys/class/rtc/rtc0/since_epoch")
_EARLIEST_YEAR = 2026
_RTC_DRIFT_SECONDS = 120
_UNSYNCHRONISED = 5
"""TIME_ERROR of adjtimex(2)."""


def trusted_date() -> str | None:
    now = time.time()
    # Other systems are laptops, which keep their time.
    if sys.platform != "linux" or _network_time() or rtc_agrees(now):
        return _stamp(now)
    return None


@dataclass
class Clock:
    """A calendar that a teacher can set. The system's own clock is not touched."""

    otherwise: Callable[[], str | None]
    offset: float | None = None
    """Seconds to add to the monotonic clock, which child processes share. None until it is set."""

    def __call__(self) -> str | None:
        if self.offset is None:
            return self.otherwise()
        return _stamp(time.monotonic() + self.offset)

    def set(self, local: datetime) -> None:
        self.offset = local.timestamp() - time.monotonic()

    def local_time(self) -> datetime | None:
        date = self()
        return datetime.fromisoformat(date).astimezone().replace(tzinfo=None) if date else None


def _stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _network_time() -> bool:
    query = ctypes.create_string_buffer(512)  # a zeroed struct timex only reads
    return 0 <= int(ctypes.CDLL(None).adjtimex(query)) < _UNSYNCHRONISED


def rtc_agrees(now: float, rtc: Path = RTC) -> bool:
    """Whether a hardware clock confirms `now`.

    A Pi 5 without its battery has an RTC too, but that starts in 1970.
    """
    try:
        seconds = int(rtc.read_text(encoding="ascii"))
    except (OSError, ValueError):
        return False
    return (
        time.gmtime(seconds).tm_year >= _EARLIEST_YEAR and abs(seconds - now) < _RTC_DRIFT_SECONDS
    )
