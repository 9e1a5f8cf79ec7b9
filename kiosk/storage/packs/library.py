"""The packs on this cabinet, with all their revisions."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from kiosk.packs.import_options import ImportOptions
from kiosk.packs.media.medium import Medium
from kiosk.packs.model import Pack
from kiosk.packs.reading import Reading
from kiosk.storage.database import Database, is_disk_error
from kiosk.storage.packs.identity import fingerprint, revision_of, with_ids
from kiosk.storage.packs.json_form import pack_from_json, question_from_json, to_json
from kiosk.storage.packs.marks import file_mark, pack_mark, title_mark, unmark
from kiosk.storage.packs.media import has_room_for, load_medium, not_stored, store_media
from kiosk.storage.packs.sources import with_media, without_media
from kiosk.storage.packs.sticks import note_delivery
from kiosk.storage.packs.titles import distinct_titles


class Status(StrEnum):
    """What became of a file."""

    NEW = "new"
    UPDATED = "updated"
    KNOWN = "known"
    OUTDATED = "outdated"
    """A revision that was here before the current one."""
    SUPERSEDED = "superseded"
    """A newer file on the same stick has the same id."""
    REFUSED = "refused"
    IN_DOUBT = "in doubt"
    """It is not certain how to read the file, so it waits for the teacher."""
    LOCKED = "locked"
    """An update of a locked pack. It waits for the teacher."""
    OTHER_STICK = "other stick"
    """An update from a stick that may not change the pack. It waits for the teacher."""
    OTHER_FILE = "other file"
    """From the pack's own stick, but an old draft or a second pack. It waits for the teacher."""
    TOO_MANY = "too many"
    """One of so many new packs that they wait for the teacher."""
    NO_ROOM = "no room"
    """The disk is too full for its pictures and recordings."""
    REMOVED = "removed"
    DELETED = "deleted"
    """A teacher has deleted its pack for good."""


class Flag(StrEnum):
    HIDDEN = "hidden"
    LOCKED = "locked"
    REMOVED = "removed"


class Revision(NamedTuple):
    id: str
    file_name: str
    questions: int
    date: str | None


@dataclass(frozen=True, slots=True)
class Listing:
    """What a menu needs to know of a pack, without loading it."""

    key: str
    revision: str
    id: str
    title: str
    """The title, with its folder or a number added if another pack has the same one."""
    subject: str
    language: str
    topics: int
    questions: int
    """The number of questions, or of words if there are no topics."""
    shipped: bool
    hidden: bool = False
    locked: bool = False
    classes: frozenset[str] = frozenset()
    """The ids of the classes that the pack is for. With none, it is for everybody."""


class Library:
    def __init__(self, database: Database) -> None:
        self.database = self._db = database

    def catalogue(self) -> list[Listing]:
        """Every pack's current revision, the latest arrival first."""
        return self._listings(removed=False)

    def removed(self) -> list[Listing]:
        return self._listings(removed=True)

    def _listings(self, *, removed: bool) -> list[Listing]:
        rows = self._db.run(
            "SELECT key, r.id, pack_id, title, subject, language, topics, questions, shipped,"
            " hidden, locked,"
            " (SELECT coalesce(group_concat(class, ' '), '') FROM assignments WHERE pack = key)"
            " FROM packs JOIN revisions r ON r.id = revision"
            " WHERE removed = ? AND merged_into IS NULL ORDER BY r.rowid DESC",
            removed,
        )
        titles = distinct_titles(self._db)
        return [
            replace(Listing(*row[:-1]), title=titles[row[0]], classes=frozenset(row[-1].split()))
            for row in rows
        ]

    def listing(self, key: str) -> Listing | None:
        """The listing of one pack, even if it is removed."""
        return next((p for p in (*self.catalogue(), *self.removed()) if p.key == key), None)

    def flag(self, key: str, flag: Flag, value: bool) -> None:
        with self._db.writing():
            self._db.run(f"UPDATE packs SET {flag} = ? WHERE key = ?", value, key)
            for table in ("lesson", "tournament"):
                self._db.run(
                    f"DELETE FROM {table} WHERE pack IN (SELECT key FROM packs WHERE removed)"
                )

    def assign(self, key: str, classes: Iterable[str]) -> None:
        with self._db.writing():
            self._db.run("DELETE FROM assignments WHERE pack = ?", key)
            for class_id in classes:
                self._db.insert("assignments", {"pack": key, "class": class_id})

    def source(self, revision: str) -> bytes:
        """What reads as this revision again. It can be as large as all its media."""
        (stored,) = self._db.column("SELECT source FROM revisions WHERE id = ?", revision)
        return with_media(bytes(stored), partial(load_medium, self._db))

    def history(self, key: str) -> list[Revision]:
        """A pack's revisions, the oldest first."""
        rows = self._db.run(
            "SELECT id, file_name, questions, date FROM revisions WHERE pack = ? ORDER BY rowid",
            key,
        )
        return [Revision(*row) for row in rows]

    def load(self, revision: str) -> Pack:
        row = self._db.run("SELECT content FROM revisions WHERE id = ?", revision).fetchone()
        return pack_from_json(row[0])

    def revisions(self, key: str) -> list[str]:
        return [revision.id for revision in self.history(key)]

    def go_back(self, key: str, revision: str) -> None:
        with self._db.writing():
            self._db.run("UPDATE packs SET revision = ? WHERE key = ?", revision, key)

    def import_options(self, key: str) -> ImportOptions | None:
        (stored,) = self._db.run("SELECT import_options FROM packs WHERE key = ?", key).fetchone()
        return ImportOptions.from_json(stored) if stored else None

    def keep_options(self, key: str, options: ImportOptions) -> None:
        with self._db.writing():
            self._db.run(
                "UPDATE packs SET import_options = ? WHERE key = ?", options.as_json(), key
            )

    def add_as_chosen(self, reading: Reading, file_name: str, stick: str = "") -> Status:
        """Add a pack that a teacher has chosen, and make it the current revision.

        It does not matter whether the pack is locked or removed, or whether this is an earlier
        revision.
        """
        if (pack := reading.pack) is None:
            return Status.REFUSED
        if not self._has_room_for(reading, pack):
            return Status.NO_ROOM
        self.flag(pack.key, Flag.REMOVED, False)
        status = self.add(reading, file_name, stick=stick, unlock=True)
        if status is Status.NO_ROOM:
            return status
        self.go_back(pack.key, revision_of(pack))
        if reading.is_import or reading.accepted().accepted:
            self.keep_options(pack.key, reading.accepted())
        return Status.UPDATED if status is Status.OUTDATED else status

    def add(
        self,
        reading: Reading,
        file_name: str,
        *,
        stick: str = "",
        modified: float = 0,
        shipped: bool = False,
        unlock: bool = False,
    ) -> Status:
        """Add a file's pack, as a new pack or as a new revision.

        The caller must have matched it to a stored pack, and checked that the `stick` may change
        that pack.

        `modified` is the file's time. With `unlock`, it updates a locked pack too.
        """
        pack = reading.pack
        if pack is None:
            return Status.REFUSED
        revision = revision_of(pack)
        while True:
            # Matching questions takes a while, so it is done without holding the write lock.
            with self._db.snapshot():
                current, was_shipped = self._current(pack.key)
                history = self.revisions(pack.key)
                flags = self._db.run("SELECT removed, locked FROM packs WHERE key = ?", pack.key)
                removed, locked = flags.fetchone() or (False, False)
                if removed:
                    return Status.REMOVED
                if revision == current:
                    return Status.KNOWN
                # A newer example pack must not undo what a teacher made of the older one.
                if revision in history or (current and shipped and not was_shipped):
                    return Status.OUTDATED
                if locked and not unlock:
                    return Status.LOCKED
                if not self._has_room_for(reading, pack):
                    return Status.NO_ROOM
                identified = self.identify(pack)
            source = without_media(reading)
            origin = {"format": reading.format, "shipped": shipped, "file_name": file_name}
            try:
                with self._db.writing():
                    if self.revisions(pack.key) == history:
                        store_media(self._db, self._new_media(reading, pack))
                        self.store(identified, {**origin, "source": source})
                        note_delivery(self._db, pack.key, revision, stick, modified)
                        marks = pack_mark(pack.key), title_mark(pack.title), file_mark(source)
                        unmark(self._db, [revision, *marks])
                        return Status.UPDATED if current else Status.NEW
            except sqlite3.Error as error:
                if not (is_disk_error(error) and self._new_media(reading, pack)):
                    raise
                return Status.NO_ROOM  # answers are much smaller, and may still fit

    def _new_media(self, reading: Reading, pack: Pack) -> list[Medium]:
        """The reading's media that its questions use, and that are not stored yet."""
        return [reading.media[one] for one in not_stored(self._db, pack.media() & {*reading.media})]

    def _has_room_for(self, reading: Reading, pack: Pack) -> bool:
        size = sum(len(medium.data) for medium in self._new_media(reading, pack))
        return has_room_for(self._db, size)

    def _current(self, key: str) -> tuple[str | None, bool]:
        row = self._db.run(
            "SELECT r.id, shipped FROM packs JOIN revisions r ON r.id = revision WHERE key = ?", key
        ).fetchone()
        return (row[0], bool(row[1])) if row else (None, False)

    def identify(self, pack: Pack) -> Pack:
        """The pack with the ids that its questions would get as the next revision."""
        current = self._current(pack.key)[0]
        rows = self._db.run("SELECT id, content FROM questions WHERE pack = ?", pack.key)
        known = {question_id: question_from_json(content) for question_id, content in rows}
        aliases = self._db.run("SELECT fingerprint, question FROM aliases WHERE pack = ?", pack.key)
        return with_ids(
            pack, known, dict(aliases), self.load(current).recorded() if current else []
        )

    def store(self, pack: Pack, origin: dict[str, object]) -> None:
        """Store a pack whose questions have their ids as the current revision.

        Call it while writing.
        """
        revision = revision_of(pack)
        self._db.insert(
            "packs",
            {"key": pack.key, "revision": revision},
            "ON CONFLICT DO UPDATE SET revision = excluded.revision",
        )
        listing = {
            "id": revision,
            "pack": pack.key,
            "pack_id": pack.id,
            "title": pack.title,
            "subject": pack.subject,
            "language": pack.language,
            "topics": len(pack.topics),
            "questions": len(pack.recorded()),
        }
        self._db.insert(
            "revisions", listing | origin | self._db.stamp() | {"content": to_json(pack)}
        )
        for question in pack.recorded():
            self._db.insert(
                "questions",
                {"id": question.id, "pack": pack.key, "content": to_json(question)},
                "ON CONFLICT DO UPDATE SET content = excluded.content",
            )
            self._db.insert(
                "aliases",
                {"pack": pack.key, "fingerprint": fingerprint(question), "question": question.id},
                "ON CONFLICT DO UPDATE SET question = excluded.question",
            )
