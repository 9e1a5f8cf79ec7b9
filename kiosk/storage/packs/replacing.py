"""“This replaces …”: a pack that arrived as a new one becomes the next version of an older one."""

import json
from collections.abc import Mapping
from dataclasses import replace

from kiosk.base.settings import Scope
from kiosk.packs.model import Pack
from kiosk.storage.database import Database
from kiosk.storage.packs.changes import Changes, changes_by
from kiosk.storage.packs.corrections import judge_all_again
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Library, Listing
from kiosk.storage.saves import KEEP_MORE_PROGRESS


def changes_by_replacing(library: Library, new: Listing, old: Listing) -> Changes:
    return changes_by(library, replace(library.load(new.revision), id=old.id))


def replace_pack(database: Database, new: Listing, old: Listing) -> None:
    """Make `new` the next version of `old`.

    The old pack keeps its classes and flags, and takes over the new one's sticks and answers.
    """
    with database.writing():
        for revision in Library(database).revisions(new.key):
            _as_version_of(database, revision, old.key)
        in_use = revision_of(_as_version_of(database, new.revision, old.key))
        database.run(
            "UPDATE packs SET revision = ?, import_options ="
            " (SELECT import_options FROM packs WHERE key = ?) WHERE key = ?",
            *(in_use, new.key, old.key),
        )
        database.run(
            "INSERT OR IGNORE INTO pack_sticks SELECT ?, stick FROM pack_sticks WHERE pack = ?",
            *(old.key, new.key),
        )
        note_merged(database, new.key, old.key)
    move_records(database)
    judge_all_again(database)


def note_merged(database: Database, key: str, into: str) -> None:
    """Record that a pack has become a version of another.

    Its rows stay, since another cabinet's answers may still refer to them.
    """
    database.run(
        "UPDATE packs SET removed = 1, merged_into = ? WHERE ? IN (key, merged_into)", into, key
    )
    for table in ("classes", "events", "lesson", "tournament"):
        database.run(f"UPDATE {table} SET pack = ? WHERE pack = ?", into, key)
    database.run(
        "UPDATE OR IGNORE settings SET owner = ? WHERE scope = ? AND owner = ?",
        *(into, Scope.PACK, key),
    )


def move_records(database: Database) -> None:
    """All that was played in a merged pack goes to the pack that it has become."""
    merged = database.run("SELECT key, merged_into FROM packs WHERE merged_into NOT NULL")
    for key, into in merged.fetchall():
        with database.writing():
            for revision in Library(database).revisions(key):
                _move_revision(database, revision, into)
            database.run(
                "INSERT INTO saves SELECT player, ?, game, version, progress, state FROM saves"
                f" WHERE pack = ? {KEEP_MORE_PROGRESS}",
                *(into, key),
            )
            database.run("DELETE FROM saves WHERE pack = ?", key)


def _move_revision(database: Database, revision: str, into: str) -> None:
    was, now = Library(database).load(revision), _as_version_of(database, revision, into)
    moved = revision_of(now)
    for old, new in zip(was.recorded(), now.recorded(), strict=True):
        database.run(
            "UPDATE answers SET pack = ?, revision = ?, question = ?"
            " WHERE question = ? AND revision = ?",
            *(into, moved, new.id, old.id, revision),
        )
        database.run(
            "INSERT OR IGNORE INTO corrections SELECT ?, fingerprint, ?, subject, value, edited"
            " FROM corrections WHERE question = ?",
            *(new.id, into, old.id),
        )
    ids = {old.id: new.id for old, new in zip(was.recorded(), now.recorded(), strict=True)}
    _move_class_questions(database, (revision, moved), ids)
    for table in ("rounds", "activities"):
        database.run(
            f"UPDATE {table} SET pack = ?, revision = ? WHERE revision = ?", into, moved, revision
        )
    database.run("DELETE FROM answer_totals WHERE pack = ?", was.key)


def _move_class_questions(
    database: Database, revisions: tuple[str, str], ids: Mapping[str, str]
) -> None:
    """An activity that has moved already can have got more answers from another cabinet."""
    held = database.run("SELECT id, questions FROM activities WHERE revision IN (?, ?)", *revisions)
    for activity, planned in held.fetchall():
        moved = json.dumps([ids.get(question, question) for question in json.loads(planned)])
        database.run("UPDATE activities SET questions = ? WHERE id = ?", moved, activity)
        asked = database.column("SELECT question FROM class_answers WHERE activity = ?", activity)
        database.run_many(
            "UPDATE class_answers SET question = ? WHERE activity = ? AND question = ?",
            ((ids[question], activity, question) for question in ids.keys() & asked),
        )


def _as_version_of(database: Database, revision: str, key: str) -> Pack:
    """A revision as a version of the pack `key`. It is stored if need be, but not made current."""
    library = Library(database)
    pack_id, in_use = database.run(
        "SELECT pack_id, revision FROM packs JOIN revisions r ON r.id = revision WHERE key = ?", key
    ).fetchone()
    pack = replace(library.load(revision), id=pack_id)
    if revision_of(pack) not in library.revisions(key):
        (origin,) = database.rows(
            "SELECT format, shipped, file_name, source FROM revisions WHERE id = ?", revision
        )
        library.store(library.identify(pack), origin | {"shipped": False})
        database.run("UPDATE packs SET revision = ? WHERE key = ?", in_use, key)
    return library.load(revision_of(pack))
