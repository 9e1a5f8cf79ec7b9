"""The clock that lets a slow learner earn about as fast as a quick one."""

from typing import NamedTuple

from kiosk.learning.spacing import Moment

SECONDS_A_BONUS = 150
MOST_BONUSES = 2
_FULL = MOST_BONUSES * SECONDS_A_BONUS


class BonusClock(NamedTuple):
    """A pupil has one, for all packs. Bonuses become ready as time passes, and two can wait.

    Only time that has surely passed counts, so signing out or pulling the plug gains nothing.
    """

    seconds: float = _FULL
    """The time that has not yet been turned into bonuses."""
    read_at: Moment | None = None

    def take(self, now: Moment, *, wanted: bool = True) -> tuple[bool, "BonusClock"]:
        """Whether a bonus is ready and `wanted`, and the clock without it."""
        seconds = min(_FULL, self.seconds + _surely_passed(self.read_at, now))
        ready = wanted and seconds >= SECONDS_A_BONUS
        return ready, BonusClock(seconds - ready * SECONDS_A_BONUS, now)


def _surely_passed(last: Moment | None, now: Moment) -> float:
    if last is None:
        return 0
    by_date = 0 if now.date is None or last.date is None else now.date - last.date
    return max(now.running_since(last), by_date)
