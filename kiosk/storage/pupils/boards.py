"""The best rounds. Nothing is stored for a board, so it is right after any change to the data."""

from datetime import UTC, datetime

from kiosk.base.settings import ON_BOARDS
from kiosk.learning.boards import Board, Contest, Placing
from kiosk.storage.database import Database
from kiosk.storage.pupils.belongings import WORN, look_of

MAY_BE_SHOWN = f"""NOT EXISTS (
    SELECT 1 FROM settings
    WHERE scope = 'pupil' AND owner = player AND key = '{ON_BOARDS.key}' AND value = 'false'
)"""
"""An SQL condition that leaves out the rounds of pupils who are kept off the boards."""

_BEST = """
SELECT coalesce(nickname, ''), coalesce(avatar, ''), {worn}, score, best.id FROM (
    SELECT *, row_number() OVER (
        PARTITION BY coalesce(player, visit) ORDER BY score DESC, boot, seq
    ) AS nth
    FROM rounds WHERE pack = ? AND game = ? AND mode = ? AND score > 0 AND ranked AND event IS ?
    AND ({when})
    AND {may_be_shown}
) best LEFT JOIN players p ON p.id = player
WHERE nth = 1 ORDER BY score DESC, boot, seq LIMIT ?
"""


def today(database: Database) -> tuple[str, tuple[object, ...]]:
    """An SQL condition that selects today's rows, and its values.

    With no trusted clock, today means since the cabinet was switched on.
    """
    since_switch_on = database.this_boot or ("", 0)
    if (now := database.calendar()) is None:
        return "cabinet = ? AND boot = ?", since_switch_on
    midnight = datetime.fromisoformat(now).astimezone().replace(hour=0, minute=0, second=0)
    start = midnight.astimezone(UTC).isoformat(timespec="seconds")
    return "date >= ? OR (date IS NULL AND cabinet = ? AND boot = ?)", (start, *since_switch_on)


def board(database: Database, pack: str, contest: Contest, event: str | None = None) -> Board:
    """The best round of each player. Each visit of a guest counts as another player."""
    when, values = today(database) if contest.today else ("1", ())
    rows = database.run(
        _BEST.format(when=when, worn=WORN, may_be_shown=MAY_BE_SHOWN),
        pack,
        contest.game,
        contest.mode,
        event,
        *values,
        contest.size,
    )
    return [Placing(name, look_of(avatar, worn), *rest) for name, avatar, worn, *rest in rows]
