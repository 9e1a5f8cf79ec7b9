"""The card numbers that pupils have after a restore."""

from collections.abc import Iterator, Mapping

from kiosk.storage.backup.transfer.copying import Row, insert_rows
from kiosk.storage.backup.transfer.pupils import PupilPlan
from kiosk.storage.database import Database
from kiosk.storage.pupils.card_numbers import numbers_held


class CardPlan:
    def __init__(
        self, ours: Database, theirs: Database, pupils: PupilPlan, class_ids: Mapping[str, str]
    ) -> None:
        """`class_ids` gives the id that each class of either side has after the restore."""
        self._class_of = {p.row["id"]: class_ids.get(p.row["class"]) for p in pupils.people}

        def renamed(rows: list[Row], ids: Mapping[str, str]) -> Iterator[Row]:
            for row in rows:
                if row["player"] in ids:
                    yield row | {"player": ids[row["player"]], "class": class_ids[row["class"]]}

        our_ids = {row["id"]: p.row["id"] for p in pupils.people for row in p.ours}
        their_ids = {row["id"]: p.row["id"] for p in pupils.people for row in p.theirs}
        self._ours = [*renamed(ours.rows("SELECT * FROM card_numbers"), our_ids)]
        self._theirs = [*renamed(theirs.rows("SELECT * FROM card_numbers"), their_ids)]

    def add(self, ours: Database) -> None:
        """Call it while writing, once the pupils and classes are there."""
        insert_rows(ours, "card_numbers", self._theirs)

    def renumbered(self) -> set[str]:
        """The ids of the classes in which a pupil of ours does not keep their number."""
        before, after = self._held(self._ours), self._held(self._ours + self._theirs)
        return {own for own, held in before.items() if not held.items() <= after[own].items()}

    def _held(self, rows: list[Row]) -> dict[str, dict[str, int]]:
        given: dict[str, list[tuple[str, int, str]]] = {}
        for row in rows:
            if self._class_of[row["player"]] == row["class"]:
                given.setdefault(row["class"], []).append(
                    (row["edited"], row["number"], row["player"])
                )
        return {own: numbers_held(numbers) for own, numbers in given.items()}
