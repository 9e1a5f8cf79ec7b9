"""Which boards the title screen shows: those of the latest rounds."""

from kiosk.learning.boards import OF_A_DAY
from kiosk.storage.database import Database
from kiosk.storage.pupils.boards import today
from kiosk.storage.pupils.history import OF_A_GAME

_RECENT_ROUNDS = 500
_DAILY = f"instr(mode, '{OF_A_DAY}')"


def last_contested(database: Database, game: str, event: str | None) -> tuple[str, str] | None:
    """The pack and mode of the game's latest round with a score, apart from daily contests."""
    return _latest(database, f"game = ? AND NOT {_DAILY}", game, event=event)


def todays_contest(database: Database, game: str, event: str | None) -> tuple[str, str] | None:
    """The pack and mode of the game's latest round in a daily contest, if that was today."""
    when, values = today(database)
    return _latest(database, f"game = ? AND {_DAILY} AND ({when})", game, *values, event=event)


def _latest(
    database: Database, condition: str, *values: object, event: str | None
) -> tuple[str, str] | None:
    row = database.run(
        "SELECT pack, mode FROM (SELECT *, rowid AS place FROM rounds"
        f" WHERE {OF_A_GAME} ORDER BY rowid DESC LIMIT ?)"
        f" WHERE {condition} AND score > 0 AND ranked AND event IS ? ORDER BY place DESC LIMIT 1",
        *(_RECENT_ROUNDS, *values, event),
    ).fetchone()
    return (row[0], row[1]) if row else None
