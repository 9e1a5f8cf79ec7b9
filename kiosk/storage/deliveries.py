"""What each stick has brought, so that a teacher can take all of it back in one step."""

from collections import defaultdict
from typing import NamedTuple

from kiosk.storage.database import Database
from kiosk.storage.packs.library import Flag, Library
from kiosk.storage.packs.titles import distinct_titles
from kiosk.storage.pupils.erasing import Eraser


class Delivery(NamedTuple):
    stick: str
    date: str | None
    """When the stick last brought something."""
    new: dict[str, str]
    """The titles of the packs that it brought, by key."""
    updated: dict[str, str]
    """The titles of the other packs whose current revision it brought, by key."""
    revisions: frozenset[str]
    is_last_time: bool = False
    """Whether this covers only the last occasion on which the stick brought something."""


class _Row(NamedTuple):
    revision: str
    key: str
    boot: int
    date: str | None
    first: bool
    in_use: bool


def deliveries(database: Database) -> list[Delivery]:
    """What each stick has brought, the latest first.

    A stick that has brought things more than once is listed twice: with its last occasion, and with
    everything.
    """
    by_stick: dict[str, list[_Row]] = defaultdict(list)
    for stick, *row in database.run(
        "SELECT stick, r.id, key, boot, date,"
        " r.rowid = (SELECT min(rowid) FROM revisions WHERE pack = key), r.id = packs.revision"
        " FROM deliveries d JOIN revisions r ON r.id = d.revision JOIN packs ON key = r.pack"
        " WHERE NOT removed ORDER BY r.rowid DESC"
    ):
        by_stick[stick].append(_Row(*row))
    titles, found = distinct_titles(database), []
    for stick, rows in by_stick.items():
        whole = _delivery(stick, rows, titles)
        last = _delivery(stick, [row for row in rows if row.boot == rows[0].boot], titles)
        found += [last._replace(is_last_time=True), whole] if last != whole else [whole]
    return [delivery for delivery in found if delivery.new or delivery.updated]


def _delivery(stick: str, rows: list[_Row], titles: dict[str, str]) -> Delivery:
    new = {row.key: titles[row.key] for row in rows if row.first}
    updated = {row.key: titles[row.key] for row in rows if row.in_use and row.key not in new}
    return Delivery(stick, rows[0].date, new, updated, frozenset(row.revision for row in rows))


def take_back(database: Database, delivery: Delivery, *, for_good: bool) -> None:
    """Undo a delivery's updates and remove its packs.

    With `for_good`, the packs are deleted with their answers.
    """
    library = Library(database)
    for key in delivery.updated:
        before = [one for one in library.revisions(key) if one not in delivery.revisions]
        library.go_back(key, before[-1])
        if not delivery.is_last_time:
            with database.writing():
                database.run(
                    "DELETE FROM pack_sticks WHERE pack = ? AND stick = ?", key, delivery.stick
                )
    if for_good:
        Eraser(database).packs(*delivery.new)
    else:
        for key in delivery.new:
            library.flag(key, Flag.REMOVED, True)
