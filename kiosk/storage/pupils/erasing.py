"""Erasing pupils, events, packs or everything. `purge.py` then takes their traces off the card."""

from collections.abc import Iterable

from kiosk.base.settings import Scope
from kiosk.learning.journal import new_id
from kiosk.storage.database import Database
from kiosk.storage.erasure_notes import Erased, Erasure, notes_in, write_notes
from kiosk.storage.packs.marks import file_mark, is_marked, mark, pack_mark, title_mark
from kiosk.storage.packs.media import delete_unused_media
from kiosk.storage.pupils.classes import drop_empty_classes
from kiosk.storage.pupils.paying import credit_old_answers

_KEPT_FOR_GOOD = ("cabinet", "lock", "mappings", "incidents", "erased", "doubles")
"""The tables that survive erasing everything.

They hold the PIN, the controllers, and the ids by which a restore knows who was erased before.
"""


class Eraser:
    def __init__(self, database: Database) -> None:
        self._db = database

    def pupils(self, *players: str) -> None:
        self.erase(Erasure(Erased.PUPIL, player) for player in players)

    def event(self, event: str) -> None:
        self.erase([Erasure(Erased.EVENT, event)])

    def packs(self, *keys: str) -> None:
        self.erase(Erasure(Erased.PACK, pack_mark(key)) for key in keys)

    def everything(self) -> None:
        self.erase([Erasure(Erased.EVERYTHING, new_id())])

    def erase(self, what: Iterable[Erasure]) -> None:
        notes = list(what)
        if notes and self._db.home and not write_notes(self._db.home, notes):
            self._db.has_unnoted_erasure = True
        self._carry_out(notes)

    def catch_up(self) -> None:
        """Carry out the noted erasures that this copy of the data has not had yet."""
        self._carry_out([n for n in notes_in(self._db.home) if not is_marked(self._db, n.mark)])

    def _carry_out(self, notes: list[Erasure]) -> None:
        steps = {Erased.PUPIL: self._pupil, Erased.EVENT: self._event, Erased.PACK: self._pack}
        for note in notes:
            if note.kind is Erased.EVERYTHING:
                self._everything(note.mark)
        if any(note.kind is Erased.PACK for note in notes):
            credit_old_answers(self._db)  # while they are still there
        if single := [note for note in notes if note.kind in steps]:
            with self._db.writing():
                for note in single:
                    steps[note.kind](note.mark)
                drop_empty_classes(self._db)
                if any(note.kind is Erased.PACK for note in single):
                    delete_unused_media(self._db)
                self._db.run("DELETE FROM refusals")  # they quote files, which may name anybody
                self._finish(note.mark for note in single)

    def _finish(self, marks: Iterable[str]) -> None:
        mark(self._db, marks)
        self._db.run("UPDATE cabinet SET unpurged = unpurged + 1")

    def _pupil(self, player: str) -> None:
        """Erase a pupil.

        Their visits are marked too, since another cabinet may have them under a duplicate's id.
        """
        db = self._db
        mark(db, db.column("SELECT id FROM visits WHERE player = ?", player), part_of=player)
        db.run("DELETE FROM settings WHERE scope = ? AND owner = ?", Scope.PUPIL, player)
        db.run("DELETE FROM players WHERE id = ?", player)

    def _event(self, event: str) -> None:
        """Erase an event with its visitors. The event's own mark stands for all of them."""
        self._db.run("DELETE FROM events WHERE id = ?", event)

    def _pack(self, marked: str) -> None:
        db = self._db
        for key, merged_into in db.run("SELECT key, merged_into FROM packs").fetchall():
            if marked not in (pack_mark(key), merged_into and pack_mark(merged_into)):
                continue
            parts = [pack_mark(key)]
            revisions = db.run("SELECT id, title, source FROM revisions WHERE pack = ?", key)
            for revision, title, source in revisions:
                parts += [revision, title_mark(title), file_mark(source)]
            mark(db, parts, part_of=marked)
            for table in ("answers", "rounds"):
                db.run(f"DELETE FROM {table} WHERE pack = ?", key)
            db.run("DELETE FROM settings WHERE scope = ? AND owner = ?", Scope.PACK, key)
            db.run("UPDATE classes SET topics = '{}' WHERE pack = ?", key)
            db.run("DELETE FROM packs WHERE key = ?", key)

    def _everything(self, marked: str) -> None:
        """Empty all tables but those that are kept for good.

        Triggers and foreign keys are off meanwhile, so that SQLite drops a table's pages without
        reading its rows.
        """
        db = self._db
        tables = db.column("SELECT name FROM sqlite_master WHERE type = 'table'")
        triggers = dict(db.run("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"))
        db.run("PRAGMA foreign_keys = OFF")
        db.run("PRAGMA secure_delete = FAST")  # the purge follows, so zeros would only fill the log
        try:
            with db.writing():
                for name in triggers:
                    db.run(f"DROP TRIGGER {name}")
                for table in tables:
                    if table not in _KEPT_FOR_GOOD:
                        db.run(f"DELETE FROM {table}")
                for statement in triggers.values():
                    db.run(statement)
                db.run("UPDATE cabinet SET event = NULL")
                self._finish([marked])
        finally:
            db.run("PRAGMA foreign_keys = ON")
