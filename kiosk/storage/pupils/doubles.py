"""Two ids that turn out to be one pupil, or one class."""

from collections.abc import Iterable

from kiosk.storage.database import Database
from kiosk.storage.pupils.belongings import join_belongings
from kiosk.storage.pupils.card_numbers import KEEP_LATER_NUMBER
from kiosk.storage.pupils.earnings import join_earnings
from kiosk.storage.saves import KEEP_MORE_PROGRESS

Link = tuple[str, str]
"""The id of a duplicate, and the id that it was merged into."""


def links_in(database: Database) -> set[Link]:
    return set(database.run("SELECT id, heir FROM doubles"))


def store_links(database: Database, links: Iterable[Link]) -> None:
    database.run_many("INSERT OR IGNORE INTO doubles VALUES (?, ?)", links)


def join_pupils(database: Database, double: str, keeper: str) -> None:
    """Move a duplicate pupil's data to the `keeper`, and delete the duplicate.

    Call it while writing. If both have a saved game, the one with more progress is kept.
    """
    for table in ("visits", "rounds", "answers"):
        database.run(f"UPDATE {table} SET player = ? WHERE player = ?", keeper, double)
    join_earnings(database, double, keeper)
    join_belongings(database, double, keeper)
    database.run(
        "INSERT INTO saves SELECT ?, pack, game, version, progress, state FROM saves"
        f" WHERE player = ? {KEEP_MORE_PROGRESS}",
        *(keeper, double),
    )
    database.run(
        "INSERT INTO card_numbers SELECT ?, class, number, edited FROM card_numbers"
        f" WHERE player = ? {KEEP_LATER_NUMBER}",
        *(keeper, double),
    )
    for table, column in (("settings", "owner"), ("contacts", "player"), ("turns", "player")):
        database.run(
            f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", keeper, double
        )
    database.run("DELETE FROM settings WHERE owner = ?", double)
    database.run("DELETE FROM players WHERE id = ?", double)


def join_classes(database: Database, double: str, keeper: str) -> None:
    """Move a duplicate class's data to the `keeper`, and delete it. Call it while writing."""
    database.run(
        "INSERT INTO card_numbers SELECT player, ?, number, edited FROM card_numbers"
        f" WHERE class = ? {KEEP_LATER_NUMBER}",
        *(keeper, double),
    )
    for table in ("players", "assignments", "lesson", "activities", "goal_shares"):
        database.run(f"UPDATE OR IGNORE {table} SET class = ? WHERE class = ?", keeper, double)
    database.run("UPDATE OR IGNORE settings SET owner = ? WHERE owner = ?", keeper, double)
    database.run("DELETE FROM settings WHERE owner = ?", double)
    database.run("DELETE FROM classes WHERE id = ?", double)
