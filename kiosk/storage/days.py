"""Which day it is, for what changes daily, on a cabinet that may not know the date."""

from datetime import datetime
from typing import NamedTuple

from kiosk.learning.spacing import DAY, SHORTEST_SCHOOL_DAY
from kiosk.storage.database import Database

_LONGEST_SCHOOL_DAY = 8 * 60 * 60
_NEARLY_ALL, _SHRINKING = 7 / 8, 3 / 4


class _Day(NamedTuple):
    """A row of the table `day`."""

    name: str = ""
    boot: int = 0
    running: int = 0
    length: int = 0
    previous: int = 0
    """For how long the cabinet usually runs in one go."""

    @property
    def may_be_over(self) -> bool:
        """Whether a switch-on now means that a night has passed.

        Nothing tells for how long the power was off. So it is taken for a power cut unless this
        day has been nearly as long as usual.
        """
        return self.length >= max(SHORTEST_SCHOOL_DAY, self.previous * _NEARLY_ALL)

    @property
    def usual_afterwards(self) -> int:
        """It shrinks slowly, as the last switch-on may have been what a power cut left of a day."""
        return min(max(self.running, int(self.previous * _SHRINKING)), _LONGEST_SCHOOL_DAY)


def _now(database: Database, running: int) -> _Day:
    last = _Day(*database.run(f"SELECT {', '.join(_Day._fields)} FROM day").fetchone() or ())
    boot = database.this_boot[1] if database.this_boot else 0
    restarted = boot != last.boot
    length = last.length + (running if restarted else max(0, running - last.running))
    if date := database.calendar():
        name = datetime.fromisoformat(date).astimezone().date().isoformat()
    elif not last.name or (restarted and last.may_be_over) or length >= DAY:
        name = f"{boot}.{running // DAY}"
    else:
        name = last.name
    if name == last.name:
        usual = max(last.previous, last.usual_afterwards) if restarted else last.previous
        return _Day(name, boot, running, length, usual)
    length = running % DAY if restarted or not date else 0
    return _Day(name, boot, running, length, last.usual_afterwards)


def day_name(database: Database, running: int) -> str:
    """The date if it is trusted, or else a name of the same use.

    `running` are the seconds since the cabinet was switched on.
    """
    return _now(database, running).name


def note_day(database: Database, running: int) -> None:
    """Store how long the day has been so far. Call it while writing."""
    day = _now(database, running)
    database.run("DELETE FROM day")
    database.insert("day", day._asdict())
