"""Storing the coins that pupils have earned, as one sum for each visit."""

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
