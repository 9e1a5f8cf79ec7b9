"""The marks that erased things leave: ids and hashes, by which they are kept from coming back."""

import hashlib
from collections.abc import Collection, Iterable

from kiosk.storage.database import Database
from kiosk.storage.erasure_notes import notes_in, remove_notes
from kiosk.storage.packs.identity import derived_id


def pack_mark(key: str) -> str:
    return derived_id("pack", key)


def title_mark(title: str) -> str:
    return derived_id("title", title.casefold())


def file_mark(source: bytes) -> str:
    return derived_id("file", hashlib.sha256(source).hexdigest())


def mark(database: Database, ids: Iterable[str], part_of: str | None = None) -> None:
    """Mark the ids as erased on this cabinet. Call it while writing."""
    database.run_many(
        "INSERT OR REPLACE INTO erased (id, own, part_of) VALUES (?, 1, ?)",
        ((one, part_of) for one in ids),
    )


def is_marked(database: Database, one: str) -> bool:
    return bool(database.column("SELECT 1 FROM erased WHERE id = ? AND own", one))


def unmark(database: Database, ids: Collection[str]) -> None:
    """Remove the marks and erasure notes of what a teacher wants back. Call it while writing."""
    remove_notes(database.home, [note for note in notes_in(database.home) if note.mark in ids])
    database.run_many("DELETE FROM erased WHERE id = ?", ((one,) for one in ids))
