"""Storing the coins that pupils have earned, as one sum for each visit."""

from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.coins import Earned
from kiosk.learning.spacing import Moment
from kiosk.storage.database import Database

KEEP_MORE_COINS = "ON CONFLICT DO UPDATE SET coins = max(coins, excluded.coins)"


def earned_by(database: Database, player: str) -> int:
    return int(database.column("SELECT total(coins) FROM earnings WHERE player = ?", player)[0])


def earned_last_time(database: Database, player: str) -> int:
    """The coins of the latest visit or class quiz that earned any."""
    latest = database.column(
        "SELECT coins FROM visits v JOIN earnings e ON e.visit = v.id"
        " WHERE v.player = ? AND coins > 0 ORDER BY v.rowid DESC LIMIT 1",
        player,
    )
    return int(latest[0]) if latest else 0


def bonus_clock_of(database: Database, player: str) -> BonusClock:
    row = database.run(
        "SELECT seconds, cabinet, boot, running, date FROM bonus_clocks WHERE player = ?", player
    ).fetchone()
    return BonusClock(row[0], Moment(*row[1:])) if row else BonusClock()


def add_earned(database: Database, player: str, visit: str, earned: Earned) -> None:
    """Call it in the answer's transaction, so that a power cut keeps both or neither."""
    row = {"visit": visit, "player": player, "coins": earned.coins}
    database.insert("earnings", row, "ON CONFLICT DO UPDATE SET coins = coins + excluded.coins")
    if earned.clock.read_at:
        database.run(
            "INSERT OR REPLACE INTO bonus_clocks VALUES (?, ?, ?, ?, ?, ?)",
            *(player, earned.clock.seconds, *earned.clock.read_at),
        )
