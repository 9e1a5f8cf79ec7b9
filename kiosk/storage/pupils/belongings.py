"""Storing what belongs to a pupil in every pack: their gains and their picks."""

from functools import lru_cache

from kiosk.learning.wardrobe import Slot, dressed
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after
from kiosk.storage.pupils.history import OF_A_GAME

KEEP_ONE_GAIN = "ON CONFLICT DO UPDATE SET visit = min(visit, excluded.visit)"
"""Either visit would do, but all cabinets have to keep the same."""
KEEP_LATER_PICK = (
    "ON CONFLICT DO UPDATE SET name = excluded.name, edited = excluded.edited,"
    " visit = excluded.visit WHERE excluded.edited > edited"
)

_SLOTS = ", ".join(f"'{slot}'" for slot in Slot)
WORN = f"(SELECT group_concat(name, '+') FROM picks WHERE player = p.id AND slot IN ({_SLOTS}))"
"""An SQL expression for what the pupil `p` wears, to be passed to `look_of`."""


@lru_cache(maxsize=512)
def look_of(avatar: str, worn: str | None) -> str:
    return dressed(avatar, worn.split("+")) if worn else avatar


def gains_of(database: Database, player: str) -> list[tuple[str, str]]:
    return database.run("SELECT kind, name FROM gains WHERE player = ?", player).fetchall()


def picks_of(database: Database, player: str) -> dict[str, str]:
    return dict(database.run("SELECT slot, name FROM picks WHERE player = ?", player))


def last_gains(database: Database, player: str) -> list[tuple[str, str]]:
    """The kinds and names that were gained in the latest visit with a round or a gain."""
    return database.run(
        "SELECT kind, name FROM gains WHERE player = ?1 AND visit = ("
        "  SELECT id FROM visits v WHERE player = ?1 AND ("
        "    id IN (SELECT visit FROM gains WHERE player = ?1)"
        f"    OR EXISTS (SELECT 1 FROM rounds WHERE visit = v.id AND {OF_A_GAME})"
        "  ) ORDER BY rowid DESC LIMIT 1"
        ") ORDER BY kind, name",
        player,
    ).fetchall()


def store_gain(database: Database, player: str, visit: str, kind: str, name: str) -> None:
    with database.writing():
        database.run(
            "INSERT OR IGNORE INTO gains SELECT id, ?, ?, ? FROM players WHERE id = ?",
            *(kind, name, visit, player),
        )


def store_pick(database: Database, player: str, visit: str, slot: str, name: str) -> None:
    with database.writing():
        (earlier,) = database.column(
            "SELECT coalesce(max(edited), '') FROM picks WHERE player = ?", player
        )
        database.run(
            "INSERT OR REPLACE INTO picks SELECT id, ?, ?, ?, ? FROM players WHERE id = ?",
            *(slot, name, edited_after(earlier), visit, player),
        )


def join_belongings(database: Database, double: str, keeper: str) -> None:
    """Give the `keeper` all that the `double` has. Call it while writing."""
    database.run(
        "INSERT INTO gains SELECT ?, kind, name, visit FROM gains"
        f" WHERE player = ? {KEEP_ONE_GAIN}",
        *(keeper, double),
    )
    database.run(
        "INSERT INTO picks SELECT ?, slot, name, edited, visit FROM picks"
        f" WHERE player = ? {KEEP_LATER_PICK}",
        *(keeper, double),
    )
