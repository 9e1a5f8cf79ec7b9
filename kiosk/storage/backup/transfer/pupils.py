"""Which of a backup's pupils are ours, which are new, and which have been erased here."""

from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from kiosk.storage.backup.transfer.copying import Row
from kiosk.storage.database import Database
from kiosk.storage.linked_ids import groups_of
from kiosk.storage.pupils.doubles import Link, links_in


class Person(NamedTuple):
    """One pupil or visitor, under all the ids that they have had on either side."""

    ids: set[str]
    ours: list[Row]
    theirs: list[Row]
    """Their rows in the backup, except those that stay erased."""
    row: Row
    """The row that they will have after the restore."""


class PupilPlan:
    def __init__(
        self, ours: Database, theirs: Database, erased: Collection[str], wanted: Collection[str]
    ) -> None:
        """`erased` are this cabinet's own marks of erasure, and `wanted` the ids to bring back."""
        here, there = (
            {r["id"]: r for r in db.rows("SELECT * FROM players")} for db in (ours, theirs)
        )
        self.links = links_in(ours) | links_in(theirs)
        self.links |= {pair for pair in _same_address(ours, theirs) if pair[::-1] not in self.links}
        self.people: list[Person] = []
        self.staying_erased: list[Row] = []
        self.asked_back: set[str] = set()
        merged_away = {double for double, _keeper in self.links}
        for ids in groups_of(chain(here, there), self.links):
            our_rows, their_rows = (
                [rows[i] for i in sorted(ids) if i in rows] for rows in (here, there)
            )
            marked = {one for one in ids if one in erased}
            if not ids.isdisjoint(wanted):
                self.asked_back |= marked
                marked = set()
            kept_out = [
                row
                for row in their_rows
                if row["id"] in marked or (marked and not our_rows) or row["event"] in erased
            ]
            self.staying_erased += kept_out
            their_rows = [row for row in their_rows if row not in kept_out]
            if rows := our_rows + their_rows:
                best = max(rows, key=lambda r: (r["id"] not in merged_away, r["id"], r["edited"]))
                self.people.append(Person(ids, our_rows, their_rows, best))


def _same_address(ours: Database, theirs: Database) -> list[Link]:
    """Links for the visitors who gave the same e-mail address for one event at both cabinets."""
    addresses = "SELECT event || email, id FROM contacts JOIN players ON id = player"
    registered = dict(ours.run(addresses))
    return [
        (visitor, registered[address])
        for address, visitor in theirs.run(addresses)
        if registered.get(address, visitor) != visitor
    ]
