"""The clock that lets a slow learner be paid about as fast as a quick one."""

from typing import NamedTuple

from kiosk.learning.spacing import Moment

SECONDS_A_COIN = 10
MOST_READY = 25
_FULL = MOST_READY * SECONDS_A_COIN


class BonusClock(NamedTuple):
    """A pupil has one, for all packs. It sets the pace at which their waiting coins are paid.

    Only time that has surely passed counts, so signing out or pulling the plug gains nothing.
    """

    seconds: float = _FULL
    """The time that has not yet been turned into coins."""
    read_at: Moment | None = None

    def after_absence(self, now: Moment) -> "BonusClock":
        """However long the pupil was away, no more than `MOST_READY` coins are ready."""
        return BonusClock(min(_FULL, self.seconds + _surely_passed(self.read_at, now)), now)

    def take(self, now: Moment, waiting: int) -> tuple[int, "BonusClock"]:
        """How many `waiting` coins are paid to a pupil who has stayed since the last reading."""
        seconds = self.seconds + (now.running_since(self.read_at) if self.read_at else 0)
        coins = min(waiting, int(seconds // SECONDS_A_COIN))
        return coins, BonusClock(min(_FULL, seconds - coins * SECONDS_A_COIN), now)


def _surely_passed(last: Moment | None, now: Moment) -> float:
    if last is None:
        return 0
    by_date = 0 if now.date is None or last.date is None else now.date - last.date
    return max(now.running_since(last), by_date)
