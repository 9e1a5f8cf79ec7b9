"""The pictures and recordings of all packs, each stored once under its hash."""

from collections.abc import Iterable

from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.storage.database import Database


def store_media(database: Database, media: Iterable[Medium]) -> None:
    """Call it while writing."""
    for medium in media:
        row = {"hash": medium.hash, "kind": medium.kind.value, "data": medium.data}
        database.insert("media", row, "ON CONFLICT DO NOTHING")


def load_medium(database: Database, medium_hash: str) -> Medium | None:
    row = database.run("SELECT kind, data FROM media WHERE hash = ?", medium_hash).fetchone()
    return Medium(MediumKind(row[0]), bytes(row[1])) if row else None
