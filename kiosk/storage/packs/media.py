"""The pictures and recordings of all packs, each stored once under its hash."""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress

from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.storage.database import Database
from kiosk.storage.files import SPARE_BYTES

_COPIES = 4
"""A medium takes room in the log, in the database, and in the two backups that are always kept."""


def store_media(database: Database, media: Iterable[Medium]) -> None:
    """Call it while writing."""
    for medium in media:
        row = {"hash": medium.hash, "kind": medium.kind.value, "data": medium.data}
        database.insert("media", row, "ON CONFLICT DO NOTHING")


def load_medium(database: Database, medium_hash: str) -> Medium | None:
    """None if it is not stored, or damaged."""
    row = database.run("SELECT kind, data FROM media WHERE hash = ?", medium_hash).fetchone()
    medium = row and Medium(MediumKind(row[0]), bytes(row[1]))
    return medium if medium and medium.hash == medium_hash else None


def medium_made_of(database: Database, mark: str) -> Medium | None:
    hashes = database.column("SELECT medium FROM originals WHERE mark = ?", mark)
    return load_medium(database, hashes[0]) if hashes else None


def note_originals(database: Database, originals: Mapping[str, str]) -> None:
    """Remember what the stored ones among these media were made of. A full disk may prevent it."""
    new = (
        "SELECT key, value FROM json_each(?) JOIN media ON hash = value"
        " WHERE key NOT IN (SELECT mark FROM originals)"
    )
    if database.run(new, listed := json.dumps(dict(originals))).fetchall():
        with suppress(sqlite3.OperationalError), database.writing():
            database.run(f"INSERT INTO originals {new}", listed)


def not_stored(database: Database, hashes: Iterable[str]) -> list[str]:
    unknown = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT hash FROM media)"
    return database.column(unknown, json.dumps(sorted(hashes)))


def has_room_for(database: Database, size: int) -> bool:
    """Whether so many bytes of new media leave the room that answers and backups need."""
    if not size or database.folder is None:
        return True
    return shutil.disk_usage(database.folder).free >= _COPIES * size + SPARE_BYTES


def delete_unused_media(database: Database) -> None:
    """Delete the media that no revision of any pack names. Call it while writing.

    They are not overwritten here, which would take their size in memory and on a card that may be
    full. The purge follows.
    """
    (usual,) = database.column("PRAGMA secure_delete")
    database.run("PRAGMA secure_delete = FAST")
    try:
        database.run(
            "DELETE FROM media WHERE hash NOT IN (SELECT atom FROM revisions, json_tree(content)"
            " WHERE type = 'text' AND length(atom) = 64)"
        )
    finally:
        database.run(f"PRAGMA secure_delete = {('OFF', 'ON', 'FAST')[usual]}")
