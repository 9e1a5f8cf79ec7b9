"""Looking for damage. SQLite checks only its own structure, so the content is read as well."""

import json
from enum import IntEnum

from kiosk.storage.database import DamagedError, Database, translating_errors
from kiosk.storage.files import backups_in, number_of
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.json_form import pack_from_json, question_from_json
from kiosk.storage.packs.media import load_medium

_FOR_THE_FIRST_FRAME = ("cabinet", "settings", "lock", "mappings", "incidents", "classes", "events")
_JSON_COLUMNS = {
    "settings": "value",
    "mappings": "bindings",
    "saves": "state",
    "rounds": "details",
    "classes": "topics",
    "activities": "questions",
    "answer_totals": "content",
    "refusals": "problems",
    "tournament": "results",
}


class Depth(IntEnum):
    MINIMAL = 1
    """Checks only what the first frame needs."""
    QUICK = 2
    """Checks all but the past answers, rounds and revisions, which grow without limit."""
    THOROUGH = 3


class BehindError(DamagedError):
    """The database has fewer writes than its newest backup.

    SQLite silently drops a damaged write-ahead log, and this is the only sign of it.
    """

    writes = 0


def inspect(database: Database, depth: Depth) -> None:
    """Check the database to the given depth. Raises DamagedError."""
    newest = backups_in(database.folder)[:1] if database.folder else []
    with translating_errors(database.folder), database.snapshot():
        if depth > Depth.MINIMAL:
            pragma = "quick_check" if depth is Depth.QUICK else "integrity_check"
            if (verdict := database.run(f"PRAGMA {pragma}(1)").fetchone()[0]) != "ok":
                raise DamagedError(database.folder, verdict)
            _read_packs(database, depth)
            _read_media(database)
        if depth is Depth.THOROUGH and (
            orphan := database.run("PRAGMA foreign_key_check").fetchone()
        ):
            raise DamagedError(database.folder, f"a row of {orphan[0]} belongs to nothing")
        for table in _tables(database, depth):
            rows = database.run(f"SELECT {_JSON_COLUMNS.get(table, 'NULL')}, * FROM {table}")
            for text, *_ in rows:  # fetching a row decodes its text
                if table in _JSON_COLUMNS:
                    json.loads(text)
        if newest and database.writes < number_of(newest[0]):
            behind = BehindError(database.folder, f"older than {newest[0].name}")
            behind.writes = database.writes
            raise behind


def _tables(database: Database, depth: Depth) -> list[str]:
    if depth is Depth.THOROUGH:
        unread = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'media'"
        return database.column(unread)
    return [
        *_FOR_THE_FIRST_FRAME,
        *(("players", "saves") if depth is Depth.QUICK else ()),
    ]


def _read_packs(database: Database, depth: Depth) -> None:
    """Check the stored packs. A revision's id derives from its content, and so is its checksum."""
    current = "" if depth is Depth.THOROUGH else " WHERE id IN (SELECT revision FROM packs)"
    for revision, content in database.run("SELECT id, content FROM revisions" + current):
        pack = pack_from_json(content)
        if revision_of(pack) != revision:
            raise DamagedError(database.folder, f"the pack {pack.id} has changed")
    for (content,) in database.run("SELECT content FROM questions"):
        question_from_json(content)


def _read_media(database: Database) -> None:
    for medium_hash in database.column("SELECT hash FROM media"):
        if load_medium(database, medium_hash) is None:
            raise DamagedError(database.folder, "a picture or recording has changed")
