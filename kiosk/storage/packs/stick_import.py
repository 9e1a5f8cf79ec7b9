"""Import a stick, a folder or a file. What may load by itself does, and the rest waits."""

import errno
import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from kiosk.base.progress import Onwards, Progress, part_of, unwatched
from kiosk.packs import limits
from kiosk.packs.import_problems import DELETED_BEFORE
from kiosk.packs.model import Pack
from kiosk.packs.problems import UNREADABLE, Problem
from kiosk.packs.reading import Reading, head_of, refusal
from kiosk.packs.search import search
from kiosk.storage.database import Calendar, Database, StorageError, is_disk_error
from kiosk.storage.packs.arrivals import (
    MOST_NEW_PACKS,
    NO_ROOM,
    UPDATES_THAT_WAIT,
    FileResult,
    ImportResult,
    StickFile,
    arrival_of,
)
from kiosk.storage.packs.changes import changes_by
from kiosk.storage.packs.guarded_reading import guarded_reader
from kiosk.storage.packs.held_media import HeldMedia
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.marks import file_mark, is_marked, pack_mark, title_mark
from kiosk.storage.packs.matching import PackMatcher
from kiosk.storage.packs.media import note_originals
from kiosk.storage.packs.placing import Placed, place
from kiosk.storage.packs.pulling import was_pulled
from kiosk.storage.packs.refusals import forget_refusal, note_doubt, note_refusal
from kiosk.storage.packs.sticks import adopt_stick, time_of_file

_READING_SHARE = 0.95
_SLACK_SECONDS = 60
"""The tolerance for file times, since files that were copied together get theirs in any order."""
_PREPARED_ID = re.compile(r"(?:example|beispiel)-[0-9a-f]{8}")
"""Matches the id of the example pack on a prepared stick, which differs from stick to stick."""


def import_packs(
    library: Library,
    *paths: Path,
    stick: str | None = None,
    shipped: bool = False,
    language: str = "de",
    unlock: bool = False,
    accept_doubts: bool = False,
    however_many: bool = False,
    progress: Progress = unwatched,
    scratch: Path | None = None,
) -> ImportResult:
    """Import the packs that are found under `paths`.

    `stick` is the stick's identity, or None for a teacher's command, which may update any pack.

    `language` is assumed for files that name none. `scratch` is as in `guarded_reader`.
    """
    removed = {listing.key for listing in library.removed()}
    with guarded_reader(library.database.folder, scratch) as read:
        bar = Onwards(progress)
        media = HeldMedia(library.database, partial(read, progress=bar.still), language)
        matcher = PackMatcher(library, media.read, language, stick or "")
        found = search(
            *paths,
            language=language,
            read=media.read,
            accepted=matcher.accepted,
            pack_folder=shipped,
            progress=part_of(bar, 0, _READING_SHARE),
        )
        placed = place(found.finds, matcher, may_doubt=lambda key: accept_doubts or key in removed)
        if was_pulled(found):
            return ImportResult((), pulled=True)
        importer = _Importer(library, matcher, media, stick, shipped=shipped, unlock=unlock)
        arrivals = importer.take_all(
            placed, part_of(bar, _READING_SHARE, 1), however_many=however_many
        )
    in_order = tuple(filter(None, (arrivals.get(find.path) for find in found.finds)))
    elsewhere = found.documents_elsewhere + len(found.finds) - len(placed)
    return ImportResult(
        in_order, found.too_deep, found.too_many, tuple(found.unreadable), elsewhere
    )


@dataclass
class _Importer:
    library: Library
    matcher: PackMatcher
    media: HeldMedia
    stick: str | None
    shipped: bool
    unlock: bool

    def __post_init__(self) -> None:
        self._db = self.library.database
        self._stored = {p.key: p for p in (*self.library.catalogue(), *self.library.removed())}
        self._removed = {listing.key for listing in self.library.removed()}
        self._too_many = False

    def take_all(
        self, placed: Sequence[Placed], progress: Progress, *, however_many: bool
    ) -> dict[Path, FileResult]:
        """Import the files, which are given newest first. A mere copy of another is left out."""
        arrivals, by_pack = {}, defaultdict(list)
        for one in placed:
            if kept_out := self._kept_out(one):
                arrivals[one.find.path] = kept_out
            else:
                by_pack[one.key].append(one)
        by_itself = self.stick is not None and not (self.shipped or however_many)
        self._too_many = by_itself and len(by_pack.keys() - self._stored.keys()) > MOST_NEW_PACKS
        for done, files in enumerate(by_pack.values()):
            progress(done / len(by_pack))
            first, *others = self._in_order(files)
            arrivals[first.find.path] = taken = self._take(first)
            for other in others:
                if _pack_of(other).digest() != _pack_of(first).digest():
                    arrivals[other.find.path] = self._superseded(other, taken)
        return arrivals

    def _kept_out(self, placed: Placed) -> FileResult | None:
        reading, status = placed.reading, Status.IN_DOUBT
        if placed.key not in self._stored and self._was_deleted(placed):
            return FileResult("", Status.DELETED)
        if reading.pack is None:
            status = Status.REFUSED
        elif placed.key not in self._stored and self._has_a_deleted_name(reading, reading.pack):
            reading = replace(reading, problems=(Problem(DELETED_BEFORE),))
        elif placed.key:
            return None
        arrival = arrival_of(_file_of(placed), reading, status)
        if status is Status.REFUSED and not arrival.looks_private:
            note_refusal(self._db, arrival.file, reading)
        elif status is Status.IN_DOUBT and reading.doubts[0].kind != DELETED_BEFORE:
            note_doubt(self._db, arrival.file, reading.doubts[0])
        return arrival

    def _in_order(self, files: list[Placed]) -> list[Placed]:
        """One pack's files, the one to import first.

        That is the newest, but on a stick files that differ little from the stored pack go before
        those that differ a lot.
        """
        if len(files) > 1 and self.stick is not None and files[0].key in self._stored:
            return sorted(files, key=lambda one: changes_by(self.library, _pack_of(one)).are_large)
        return files

    def _take(self, placed: Placed) -> FileResult:
        file, reading = _file_of(placed), placed.reading
        forget_refusal(self._db, file.name)
        if (status := self._why_not_added(placed)) is None:
            if (whole := self.media.completed(reading, file.path)) is None:
                gone = refusal(UNREADABLE, reason=os.strerror(errno.EIO))
                return arrival_of(file, gone, Status.REFUSED)
            status = self.library.add(
                whole,
                file.name,
                stick=self.stick or "",
                modified=placed.find.modified,
                shipped=self.shipped,
                unlock=self.unlock,
            )
        if status is Status.NO_ROOM:
            return arrival_of(file, refusal(NO_ROOM), Status.REFUSED)
        note_originals(self._db, reading.originals)
        if not reading.sure and status in (Status.NEW, Status.UPDATED, Status.KNOWN):
            self.library.keep_options(placed.key, reading.accepted())
        to_decide = status in (*UPDATES_THAT_WAIT, Status.OUTDATED) and not self.shipped
        changes = changes_by(self.library, _pack_of(placed), reading.media) if to_decide else None
        return arrival_of(file, reading, status, changes)

    def _superseded(self, placed: Placed, winner: FileResult) -> FileResult:
        """The result for a file that lost to another file of the same pack.

        If it is very different, it waits for the teacher: it may be a pack of its own whose id was
        not changed.
        """
        file, pack = _file_of(placed), _pack_of(placed)
        history = self.library.revisions(pack.key)
        if self.stick is not None and history and revision_of(pack) not in history:
            changes = changes_by(self.library, pack, placed.reading.media)
            if changes.are_large:
                return arrival_of(file, placed.reading, Status.OTHER_FILE, changes)
        return replace(arrival_of(file, placed.reading, Status.SUPERSEDED), newer_file=winner.file)

    def _has_a_deleted_name(self, reading: Reading, pack: Pack) -> bool:
        """Whether an imported document has the title of a pack that was deleted for good.

        It may be the same private file, with one more line.
        """
        by_itself = self.stick is not None and not self.shipped
        return by_itself and reading.is_import and is_marked(self._db, title_mark(pack.title))

    def _was_deleted(self, placed: Placed) -> bool:
        """Whether this pack was deleted for good. A teacher's command may load it again."""
        if self.stick is None:
            return False
        marks = [file_mark(placed.reading.source)]
        with suppress(OSError):  # earlier releases marked a file as it is, pictures and all
            marks.append(file_mark(head_of(placed.find.path, limits.FILE_BYTES)))
        if pack := placed.reading.pack:
            marks.append(pack_mark(pack.key) if self.shipped else revision_of(pack))
        return any(is_marked(self._db, mark) for mark in marks)

    def _why_not_added(self, placed: Placed) -> Status | None:
        """The status of a file that is not to be offered to the library, or None if it is."""
        if (stored := self._stored.get(placed.key)) is None:
            if self._is_a_known_example(_pack_of(placed)):
                return Status.KNOWN
            return Status.TOO_MANY if self._too_many else None
        unseen = revision_of(_pack_of(placed)) not in self.library.revisions(placed.key)
        if self.stick is None or self.shipped or not (unseen or self._is_in_use(placed)):
            return None
        if placed.key in self.matcher.own:
            older = placed.find.modified < time_of_file(self._db, stored.revision) - _SLACK_SECONDS
            is_a_draft = older and not (self._is_in_use(placed) or placed.key in self._removed)
            return Status.OTHER_FILE if is_a_draft else None
        if self._is_in_use(placed):
            renamed = _pack_of(placed).title != self.library.load(stored.revision).title
            adopted = not renamed and adopt_stick(self._db, placed.key, self.stick)
            return None if adopted or placed.key in self._removed else Status.KNOWN
        return Status.LOCKED if stored.locked else Status.OTHER_STICK

    def _is_in_use(self, placed: Placed) -> bool:
        return self.matcher.is_in_use(placed.reading, placed.key)

    def _is_a_known_example(self, pack: Pack) -> bool:
        """Whether this is a prepared stick's unchanged example, and one like it is stored.

        Otherwise it would be added once for each teacher's stick.
        """
        return bool(_PREPARED_ID.fullmatch(pack.key)) and any(
            _PREPARED_ID.fullmatch(key)
            and revision_of(replace(pack, id=other.id)) == other.revision
            for key, other in self._stored.items()
        )


def _file_of(placed: Placed) -> StickFile:
    return StickFile(placed.find.name, placed.find.path)


def _pack_of(placed: Placed) -> Pack:
    """The pack of a file that has a key, and therefore has a pack."""
    return cast(Pack, placed.reading.pack)


def import_packs_into(
    folder: Path | None,
    calendar: Calendar,
    load: Callable[..., ImportResult],
    paths: Sequence[Path],
    **how: Any,
) -> ImportResult | None:
    """Call `load`, which is like `import_packs`, with a connection of its own, for a child process.

    None if the disk is full.
    """
    try:
        with Database(folder, calendar) as database:
            return load(Library(database), *paths, **how)
    except (sqlite3.Error, StorageError) as error:
        if is_disk_error(error.__cause__ or error):
            return None
        raise
