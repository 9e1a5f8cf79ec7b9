"""Copying a table from a backup, and which row is kept where both sides have one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from kiosk.storage.database import Database
from kiosk.storage.pupils.belongings import KEEP_LATER_PICK, KEEP_ONE_GAIN
from kiosk.storage.pupils.card_numbers import KEEP_LATER_NUMBER
from kiosk.storage.pupils.class_goals import KEEP_GREATER_SHARE
from kiosk.storage.pupils.earnings import KEEP_MORE_COINS, KEEP_ONE_STEP
from kiosk.storage.saves import KEEP_MORE_PROGRESS

Row = dict[str, Any]
Adapt = Callable[[Row], Row | None]
"""Gives the row with our ids, or None to leave it out."""

ROWS_AT_ONCE = 5000
"""The rows in one transaction. It is limited so that a running cabinet can write in between."""


def _taking(*columns: str, condition: str) -> str:
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns)
    return f"ON CONFLICT DO UPDATE SET {changes} WHERE {condition}"


_IF_BOTH_HAVE_IT = {
    "saves": KEEP_MORE_PROGRESS,
    "card_numbers": KEEP_LATER_NUMBER,
    "earnings": KEEP_MORE_COINS,
    "steps": KEEP_ONE_STEP,
    "goal_shares": KEEP_GREATER_SHARE,
    "gains": KEEP_ONE_GAIN,
    "picks": KEEP_LATER_PICK,
    "activities": (
        "ON CONFLICT DO UPDATE SET finished = max(finished, excluded.finished),"
        " class = iif(excluded.edited > edited, excluded.class, class),"
        " edited = max(edited, excluded.edited)"
    ),
    "visits": (
        "ON CONFLICT DO UPDATE SET ticks = max(ticks, excluded.ticks),"
        " activity = coalesce(activity, excluded.activity)"
        " WHERE excluded.ticks > ticks OR excluded.activity IS NOT activity"
    ),
    "rounds": _taking(
        *("ticks", "finished", "score", "details"),
        condition="(excluded.ticks, excluded.finished) > (ticks, finished)",
    ),
    "corrections": _taking("value", "edited", condition="excluded.edited > edited"),
    "players": _taking(
        "nickname", "avatar", "class", "secret", "edited", condition="excluded.edited > edited"
    ),
}
"""By table, what happens if both sides have a row. In all other tables, ours is kept."""


def batches(database: Database, table: str) -> Iterator[list[Row]]:
    cursor = database.run(f"SELECT * FROM {table}")
    columns = [column[0] for column in cursor.description]
    while rows := cursor.fetchmany(1 if table == "revisions" else ROWS_AT_ONCE):
        yield [dict(zip(columns, row, strict=True)) for row in rows]


def insert_rows(database: Database, table: str, rows: Iterable[Row | None]) -> None:
    """Call it while writing."""
    if kept := list(filter(None, rows)):
        columns, marks = ", ".join(kept[0]), ", ".join("?" * len(kept[0]))
        conflict = _IF_BOTH_HAVE_IT.get(table, "ON CONFLICT DO NOTHING")
        database.run_many(
            f"INSERT INTO {table} ({columns}) VALUES ({marks}) {conflict}",
            (list(row.values()) for row in kept),
        )


def copy_rows(ours: Database, theirs: Database, table: str, adapt: Adapt) -> None:
    """Call it while writing."""
    for rows in batches(theirs, table):
        insert_rows(ours, table, map(adapt, rows))
