"""Counting towards the class goals."""

from typing import NamedTuple

from kiosk.storage.database import Database

KEEP_GREATER_SHARE = (
    "ON CONFLICT DO UPDATE SET count = max(count, excluded.count),"
    " ranked = min(ranked, excluded.ranked)"
)


class Goal(NamedTuple):
    class_name: str
    """Empty for the goal of all players who have no class."""
    answers: int


def add_to_goal(database: Database, player: str, visit: str, steps: int = 1) -> None:
    """Count steps that have earned coins, as neither repeating nor guessing does."""
    database.run(
        "INSERT INTO goal_shares (visit, class, count)"
        " SELECT ?, class, ? FROM players WHERE id = ? AND scope = 'class'"
        " ON CONFLICT DO UPDATE SET count = count + excluded.count",
        *(visit, steps, player),
    )


def goals(database: Database) -> list[Goal]:
    """The classes' goals, from the one that played last. If there is none, everybody else's."""
    rows = database.run(
        "SELECT name, sum(count) FROM classes c JOIN goal_shares ON class = c.id AND ranked"
        " GROUP BY c.id ORDER BY ("
        " SELECT max((SELECT max(rowid) FROM visits WHERE player = p.id)) FROM players p WHERE"
        " p.class = c.id"
        ") DESC"
    ).fetchall()
    others = "SELECT '', sum(count) FROM goal_shares WHERE class IS NULL AND ranked GROUP BY class"
    return [Goal(*row) for row in rows or database.run(others)]
