"""Storing the steps that pupils have earned coins for, and what they were paid in each visit."""

from kiosk.learning.belongings import Belongings
from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.purse import Earned, Purse, Step
from kiosk.learning.spacing import Moment
from kiosk.storage.database import Database
from kiosk.storage.linked_ids import groups_of

KEEP_MORE_COINS = "ON CONFLICT DO UPDATE SET coins = max(coins, excluded.coins)"
KEEP_ONE_STEP = f"{KEEP_MORE_COINS}, visit = min(visit, excluded.visit)"
"""Either visit would do, but all cabinets have to keep the same."""


class Wordings:
    """A step is kept under its question's wording, which is the same in any pack or cabinet.

    Of a question's several wordings, the one with the least fingerprint stands for all.
    """

    def __init__(self, database: Database) -> None:
        self._db = database
        links = database.run("SELECT one, other FROM rewordings").fetchall()
        groups = groups_of((one for one, _other in links), links)
        self._least = {wording: min(group) for group in groups for wording in group}

    def least(self, wording: str) -> str:
        return self._least.get(wording, wording)

    def in_pack(self, pack: str) -> dict[str, str]:
        """By the questions' ids."""
        rows = self._db.run("SELECT question, fingerprint FROM aliases WHERE pack = ?", pack)
        return {question: self.least(wording) for question, wording in rows}


def load_purse(
    database: Database, player: str, belongings: Belongings, wordings: Wordings
) -> Purse:
    rows = database.run(
        "SELECT wording, number, coins FROM steps WHERE player = ? ORDER BY coins", player
    )
    steps = {Step(wordings.least(wording), number): coins for wording, number, coins in rows}
    (paid,) = database.column("SELECT total(coins) FROM earnings WHERE player = ?", player)
    purse = Purse(belongings, steps, int(paid), _earned_last_time(database, player))
    purse.clock = _bonus_clock_of(database, player)
    return purse


def _earned_last_time(database: Database, player: str) -> int:
    """The coins of the latest visit or class quiz in which the pupil took a step."""
    latest = database.column(
        "SELECT coins FROM visits v JOIN earnings e ON e.visit = v.id WHERE v.player = ?1"
        " AND coins > 0 AND v.id IN (SELECT visit FROM steps WHERE player = ?1)"
        " ORDER BY v.rowid DESC LIMIT 1",
        player,
    )
    return int(latest[0]) if latest else 0


def _bonus_clock_of(database: Database, player: str) -> BonusClock:
    row = database.run(
        "SELECT seconds, cabinet, boot, running, date FROM bonus_clocks WHERE player = ?", player
    ).fetchone()
    return BonusClock(row[0], Moment(*row[1:])) if row else BonusClock()


def add_steps(database: Database, player: str, visit: str, steps: dict[Step, int]) -> None:
    """Call it while writing."""
    database.run_many(
        f"INSERT INTO steps VALUES (?, ?, ?, ?, ?) {KEEP_ONE_STEP}",
        ((player, *step, coins, visit) for step, coins in steps.items()),
    )


def add_earned(database: Database, player: str, visit: str, earned: Earned) -> None:
    """Call it in the answer's transaction, so that a power cut keeps both or neither."""
    add_steps(database, player, visit, earned.steps)
    row = {"visit": visit, "player": player, "coins": earned.coins}
    database.insert("earnings", row, "ON CONFLICT DO UPDATE SET coins = coins + excluded.coins")
    if earned.clock.read_at:
        database.run(
            "INSERT OR REPLACE INTO bonus_clocks VALUES (?, ?, ?, ?, ?, ?)",
            *(player, earned.clock.seconds, *earned.clock.read_at),
        )


def store_earned(database: Database, player: str, visit: str, earned: Earned) -> None:
    """For coins that are paid without an answer. The pupil may have been erased meanwhile."""
    with database.writing():
        if database.column("SELECT 1 FROM players WHERE id = ?", player):
            add_earned(database, player, visit, earned)


def join_earnings(database: Database, double: str, keeper: str) -> None:
    """Give the `keeper` all that the `double` has earned. Call it while writing."""
    database.run("UPDATE earnings SET player = ? WHERE player = ?", keeper, double)
    database.run(
        "INSERT INTO steps SELECT ?, wording, number, coins, visit FROM steps"
        f" WHERE player = ? {KEEP_ONE_STEP}",
        *(keeper, double),
    )
