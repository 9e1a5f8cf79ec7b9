"""The whole cabinet at a glance: how much is played, and who leads."""

from itertools import islice
from typing import NamedTuple

from kiosk.storage.database import Database
from kiosk.storage.pupils.boards import today

LEADERS = 3


class Leader(NamedTuple):
    id: str
    name: str
    """Empty for a guest."""
    class_name: str
    avatar: str
    game: str
    score: int


class Activity(NamedTuple):
    players: int
    """Each visit of a guest counts as one."""
    rounds: int
    leaders: list[Leader]


def activity(database: Database, *, only_today: bool, event: str | None = None) -> Activity:
    """A leader's score is their best round in any game and pack. The earlier wins a tie.

    At an event, only registered visitors can lead.
    """
    when, values = today(database) if only_today else ("1", ())
    these = f"SELECT * FROM rounds WHERE event IS ? AND ({when})"
    values = (event, *values)
    counts = f"SELECT count(DISTINCT coalesce(player, visit)), count(*) FROM ({these})"
    players, rounds = database.run(counts, *values).fetchone()
    best = database.run(
        f"SELECT coalesce(player, visit), game, score FROM ({these}) WHERE ranked AND score > 0"
        " AND (event IS NULL OR player NOT NULL) ORDER BY score DESC, boot, seq",
        *values,
    )
    seen: set[str] = set()
    leaders = []
    for who, game, score in islice((row for row in best if row[0] not in seen), LEADERS):
        seen.add(who)
        known = (
            "SELECT nickname, coalesce(name, ''), avatar FROM players p"
            " LEFT JOIN classes c ON c.id = class WHERE p.id = ?"
        )
        name, class_name, avatar = database.run(known, who).fetchone() or ("", "", "")
        leaders.append(Leader(who, name, class_name, avatar, game, score))
    best.close()
    return Activity(players, rounds, leaders)
