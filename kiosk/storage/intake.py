"""Take in a stick, a folder or a file: what may load by itself does, and the rest waits."""

import re
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kiosk.packs.model import Pack
from kiosk.packs.reading import Reading
from kiosk.packs.search import search
from kiosk.storage.arrivals import (
    MOST_NEW_PACKS,
    UPDATES_THAT_WAIT,
    Arrival,
    Report,
    StickFile,
    arrival_of,
)
from kiosk.storage.database import Calendar, Database, StorageError, is_disk_trouble
from kiosk.storage.guarded_reading import guarded_reader
from kiosk.storage.identity import revision_of
from kiosk.storage.library import Library, Status
from kiosk.storage.marks import file_mark, is_marked, pack_mark
from kiosk.storage.pack_changes import changes_by
from kiosk.storage.pack_matching import KEPT_SHARE, PackMatcher
from kiosk.storage.pack_sticks import adopt_stick
from kiosk.storage.placing import Placed, place
from kiosk.storage.refusals import forget_refusal, note_doubt, note_refusal

_PREPARED_ID = re.compile(r"(?:example|beispiel)-[0-9a-f]{8}")
"""That of the example on a prepared stick, which is another on each stick."""


def take_in(
    library: Library,
    *paths: Path,
    stick: str | None = None,
    shipped: bool = False,
    language: str = "de",
    unlock: bool = False,
    accept_doubts: bool = False,
    however_many: bool = False,
) -> Report:
    """`stick` is its identity, or None for a teacher's command, which may update any pack.

    `language` is that of files which name none.
    """
    removed = {listing.key for listing in library.removed()}
    with guarded_reader() as read:
        matcher = PackMatcher(library, read, language, stick or "")
        found = search(
            *paths, language=language, read=read, accepted=matcher.accepted, pack_folder=shipped
        )
        placed = place(found.finds, matcher, may_doubt=lambda key: accept_doubts or key in removed)
    intake = _Intake(library, matcher, stick, shipped=shipped, unlock=unlock)
    if not (shipped or stick is None):
        intake.look_over(placed, however_many=however_many)
    arrivals = {one.find.path: intake.take(one) for one in placed}
    in_order = tuple(filter(None, (arrivals.get(find.path) for find in found.finds)))
    elsewhere = found.documents_elsewhere + len(found.finds) - len(placed)
    return Report(in_order, found.too_deep, found.too_many, tuple(found.unreadable), elsewhere)


@dataclass
class _Intake:
    library: Library
    matcher: PackMatcher
    stick: str | None
    shipped: bool
    unlock: bool

    def __post_init__(self) -> None:
        self._db = self.library.database
        self._stored = {p.key: p for p in (*self.library.catalogue(), *self.library.removed())}
        self._removed = {listing.key for listing in self.library.removed()}
        self._winners: dict[str, tuple[str, str]] = {}
        """By pack, the newest file's name and digest."""
        self._waiting: set[str] = set()
        self._carried: set[str] = set()
        """The packs whose revision in use lies on the stick."""
        self._too_many = False

    def look_over(self, placed: Sequence[Placed], *, however_many: bool) -> None:
        """For what only a stick's files together show."""
        for one in placed:
            if one.key in self._stored and self.matcher.is_in_use(one.reading, one.key):
                self._carried.add(one.key)
        new = {one.key for one in placed if one.key and not self._was_deleted(one.reading)}
        self._too_many = not however_many and len(new - self._stored.keys()) > MOST_NEW_PACKS

    def take(self, placed: Placed) -> Arrival | None:
        """None for a mere copy."""
        file, reading = StickFile(placed.find.name, placed.find.path), placed.reading
        if placed.key not in self._stored and self._was_deleted(reading):
            return Arrival("", Status.DELETED)
        if (pack := reading.pack) is None:
            note_refusal(self._db, file.name, reading)
            return arrival_of(file, reading, Status.REFUSED)
        if not placed.key:
            note_doubt(self._db, file.name, reading.doubts[0])
            return arrival_of(file, reading, Status.IN_DOUBT)
        if pack.key in self._winners:
            rival, digest = self._winners[pack.key]
            if pack.key in self._waiting and self.matcher.is_in_use(reading, pack.key):
                return arrival_of(file, reading, Status.KNOWN)
            outranked = replace(arrival_of(file, reading, Status.OUTRANKED), rival=rival)
            return None if digest == pack.digest() else outranked
        forget_refusal(self._db, file.name)
        self._winners[pack.key] = file.name, pack.digest()
        status = self._obstacle(reading, pack) or self.library.add(
            reading, file.name, stick=self.stick or "", shipped=self.shipped, unlock=self.unlock
        )
        if not reading.sure and status in (Status.NEW, Status.UPDATED, Status.KNOWN):
            self.library.keep_options(pack.key, reading.accepted())
        if waits := status in UPDATES_THAT_WAIT:
            self._waiting.add(pack.key)
        return arrival_of(file, reading, status, changes_by(self.library, pack) if waits else None)

    def _was_deleted(self, reading: Reading) -> bool:
        """A teacher's command loads it again."""
        marks = [file_mark(reading.source)]
        if pack := reading.pack:
            marks.append(pack_mark(pack.key) if self.shipped else revision_of(pack))
        return self.stick is not None and any(is_marked(self._db, mark) for mark in marks)

    def _obstacle(self, reading: Reading, pack: Pack) -> Status | None:
        """Why the library is not even asked to add it."""
        if (stored := self._stored.get(pack.key)) is None:
            if self._is_a_known_example(pack):
                return Status.KNOWN
            return Status.TOO_MANY if self._too_many else None
        if self.stick is None or self.shipped or pack.key in self._removed:
            return None
        if pack.key in self.matcher.own:
            return Status.SECOND_FILE if self._displaces_its_sibling(pack) else None
        if self.matcher.is_in_use(reading, pack.key):
            renamed = pack.title != self.library.load(stored.revision).title
            adopted = not renamed and adopt_stick(self._db, pack.key, self.stick)
            return None if adopted else Status.KNOWN
        known = revision_of(pack) in self.library.revisions(pack.key)
        if known:
            return Status.OUTDATED
        return Status.LOCKED if stored.locked else Status.OTHER_STICK

    def _displaces_its_sibling(self, pack: Pack) -> bool:
        """An old draft, or another pack that was begun as a copy, lies beside the file in use."""
        if pack.key not in self._carried or revision_of(pack) in self.library.revisions(pack.key):
            return False
        changes = changes_by(self.library, pack)
        return changes.old_size - changes.gone.total < KEPT_SHARE * changes.old_size

    def _is_a_known_example(self, pack: Pack) -> bool:
        """Left as it was written, it would otherwise come once for each teacher."""
        return bool(_PREPARED_ID.fullmatch(pack.key)) and any(
            _PREPARED_ID.fullmatch(key)
            and revision_of(replace(pack, id=other.id)) == other.revision
            for key, other in self._stored.items()
        )


def take_into(
    folder: Path | None, calendar: Calendar, paths: Sequence[Path], **how: Any
) -> Report | None:
    """The same with a connection of its own, for a child process. None if the disk is full."""
    try:
        with Database(folder, calendar) as database:
            return take_in(Library(database), *paths, **how)
    except (sqlite3.Error, StorageError) as error:
        if is_disk_trouble(error.__cause__ or error):
            return None
        raise
