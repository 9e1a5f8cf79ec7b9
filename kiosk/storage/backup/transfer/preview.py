"""What a restore will add and change, worked out before anything is written."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.base.i18n import Translator
from kiosk.base.settings import TABLE
from kiosk.packs.spelling import sort_key
from kiosk.storage.backup.transfer.copying import Row, batches
from kiosk.storage.backup.transfer.merge import Merge
from kiosk.storage.backup.transfer.packs import match_questions
from kiosk.storage.backup.transfer.pupils import Person
from kiosk.storage.database import Database
from kiosk.storage.erasure_notes import Erased, Erasure
from kiosk.storage.packs.marks import pack_mark
from kiosk.storage.packs.titles import distinct_titles

_SETTINGS = "SELECT key FROM settings WHERE scope = 'cabinet'"


class ErasedItem(NamedTuple):
    """A pupil, an event or a pack that has been erased on one side."""

    note: Erasure
    name: str
    detail: str = ""
    """A pupil's class."""

    @property
    def label(self) -> str:
        if self.note.kind is not Erased.PUPIL:
            return f"“{self.name}”"
        return f"{self.name} ({self.detail})" if self.detail else self.name


class Preview(NamedTuple):
    packs: list[str]
    pupils: list[str]
    rounds: int
    answers: int
    updated_packs: list[str]
    different_packs: list[str]
    changed_pupils: list[str]
    """Pupils who were merged with a duplicate, renamed or moved on the other cabinet."""
    years_ahead: int
    our_classes: list[str]
    """This cabinet's classes that get another name."""
    their_classes: list[str]
    """The backup's classes that have another name here."""
    erased_here: list[ErasedItem]
    erased_elsewhere: list[ErasedItem]
    namesakes: int
    """How many names will occur more than once in a class."""
    corrections: int
    settings: list[str]
    """The keys of the backup's settings that have never been set on this cabinet."""
    activities: int
    renumbered: list[str]
    """The classes in which a pupil gets another answer card."""

    def counts(self, _: Translator) -> str:
        return _(
            "Packs: {packs}, pupils: {players}, rounds: {rounds}, answers: {answers}.",
            packs=len(self.packs),
            players=len(self.pupils),
            rounds=self.rounds,
            answers=self.answers,
        )

    def lists(self, _: Translator) -> dict[str, Sequence[str]]:
        """The lists of names that are not empty, by their headings."""
        lists = {
            _("New packs"): self.packs,
            _("Packs that get a newer version"): self.updated_packs,
            _("Very different in the backup, and kept as they are here"): self.different_packs,
            _("New pupils"): self.pupils,
            _("Pupils who were merged, renamed or moved"): self.changed_pupils,
            _("Classes here that get another name"): self.our_classes,
            _("Classes of the backup that have another name here"): self.their_classes,
            _("Settings"): [_(s.help) for s in TABLE if s.key in self.settings],
            _("Erased here, and left out"): [named.label for named in self.erased_here],
            _("Erased elsewhere, and kept here"): [named.label for named in self.erased_elsewhere],
        }
        return {heading: names for heading, names in lists.items() if names}

    def remarks(self, _: Translator) -> Iterator[str]:
        if self.years_ahead > 0:
            yield _(
                "The backup is from a later school year. Classes move up, and boards start anew."
            )
        if self.years_ahead < 0:
            yield _("The backup is from an earlier school year. Its classes move up.")
        if self.activities:
            yield _(
                "New lessons, class quizzes and practice tests: {count}.", count=self.activities
            )
        if self.renumbered:
            yield _(
                "Card numbers change in {classes}. Print the list of numbers again.",
                classes=", ".join(self.renumbered),
            )
        if self.corrections:
            yield _("Corrections that are new or withdrawn: {count}.", count=self.corrections)
        if self.namesakes:
            yield _(
                "Names that a class has twice: {count}. The teacher’s corner can merge them.",
                count=self.namesakes,
            )


def preview_of(merge: Merge) -> Preview:
    people, classes, titles = merge.pupils.people, merge.classes, distinct_titles(merge.theirs)
    our_titles = distinct_titles(merge.ours)
    name_of = {
        c: joined.names[0] for joined in classes.classes for c in joined.ours + joined.theirs
    }

    def pupil(row: Row) -> ErasedItem:
        return ErasedItem(
            Erasure(Erased.PUPIL, row["id"]), row["nickname"], name_of.get(row["class"], "")
        )

    def renamed(names: dict[str, list[str]]) -> list[str]:
        return _in_order(
            [f"{old[0]} → {name_of[c]}" for c, old in names.items() if old[0] != name_of[c]]
        )

    pupils = [person for person in people if person.row["scope"] == "class"]
    changed = [
        f"{pupil(row).label} → {pupil(person.row).label}"
        for person in pupils
        for row in person.ours
        if row["id"] != person.row["id"] or pupil(row).label != pupil(person.row).label
    ]
    labels = Counter(pupil(person.row).label.casefold() for person in pupils)
    erased_here = [
        pupil(row) for row in merge.pupils.staying_erased if row["event"] not in merge.gone
    ]
    erased_here += [event for event in _events(merge.theirs) if event.note.mark in merge.gone]
    erased_here += _packs(merge.packs.staying_deleted, merge.packs.there, titles)
    marks = _marks_of_others(merge)
    elsewhere = [pupil(person.row) for person in people if _is_erased_elsewhere(person, marks)]
    elsewhere += [event for event in _events(merge.ours) if event.note.mark in marks.theirs]
    here = {key for key in merge.packs.here if pack_mark(key) in marks.theirs}
    elsewhere += _packs(here, merge.packs.here, our_titles)
    return Preview(
        _in_order(
            [titles[key] for key in merge.packs.new if not merge.packs.there[key]["merged_into"]]
        ),
        _in_order([pupil(person.row).label for person in people if not person.ours]),
        _count_new(merge, "rounds"),
        _count_new(merge, "answers"),
        _in_order([titles[key] for key in merge.packs.updated]),
        _in_order([f"{our_titles[key]} ≠ {titles[key]}" for key in merge.packs.different]),
        _in_order(changed),
        classes.years_ahead,
        renamed(classes.our_names),
        renamed(classes.their_names),
        sorted(erased_here, key=_by_kind_and_class),
        sorted(elsewhere, key=_by_kind_and_class),
        sum(count > 1 for count in labels.values()),
        _count_corrections(merge),
        sorted(set(merge.theirs.column(_SETTINGS)) - set(merge.ours.column(_SETTINGS))),
        len(merge.activities.rows.keys() - set(merge.ours.column("SELECT id FROM activities"))),
        _in_order([name_of[own] for own in merge.cards.renumbered()]),
    )


class _Marks(NamedTuple):
    theirs: set[str]
    """The backup's marks of erasure, except for events and packs that it still holds."""
    copied: set[str]
    """Other cabinets' marks of erasure, which earlier restores have copied here."""


def _marks_of_others(merge: Merge) -> _Marks:
    theirs = set(merge.theirs.column("SELECT id FROM erased EXCEPT SELECT id FROM events"))
    theirs -= {pack_mark(key) for key in merge.packs.there}
    return _Marks(theirs, set(merge.ours.column("SELECT id FROM erased WHERE NOT own")))


def _is_erased_elsewhere(person: Person, marks: _Marks) -> bool:
    """Whether another cabinet has erased this person.

    Either this backup has their mark, or it brings somebody whom an earlier backup had marked as
    erased.
    """
    if person.theirs:
        return not person.ours and not person.ids.isdisjoint(marks.copied)
    return not person.ids.isdisjoint(marks.theirs)


def _events(database: Database) -> list[ErasedItem]:
    rows = database.run("SELECT id, name FROM events")
    return [ErasedItem(Erasure(Erased.EVENT, event), name) for event, name in rows]


def _packs(keys: set[str], rows: dict[str, Row], titles: dict[str, str]) -> list[ErasedItem]:
    own = (key for key in keys if not rows[key]["merged_into"])
    return [ErasedItem(Erasure(Erased.PACK, pack_mark(key)), titles[key]) for key in own]


def _by_kind_and_class(named: ErasedItem) -> tuple[object, ...]:
    return list(Erased).index(named.note.kind), sort_key(named.detail), sort_key(named.name)


def _in_order(names: list[str]) -> list[str]:
    return sorted(names, key=sort_key)


def _count_corrections(merge: Merge) -> int:
    decisions = "SELECT pack, question, fingerprint, subject, edited FROM corrections"
    ours = {tuple(what): edited for _pack, *what, edited in merge.ours.run(decisions)}
    theirs = [row for row in merge.theirs.run(decisions) if row[0] not in merge.gone]
    renamed = match_questions(merge.ours, merge.theirs) if ours and theirs else {}
    stamps = (
        (ours.get((renamed.get(question, question), *what)), edited)
        for _pack, question, *what, edited in theirs
    )
    return sum(here is None or there > here for here, there in stamps)


def _count_new(merge: Merge, table: str) -> int:
    unknown = f"SELECT count(*) FROM json_each(?) WHERE value NOT IN (SELECT id FROM {table})"
    return sum(
        merge.ours.column(unknown, json.dumps([row["id"] for row in rows if merge.takes(row)]))[0]
        for rows in batches(merge.theirs, table)
    )
