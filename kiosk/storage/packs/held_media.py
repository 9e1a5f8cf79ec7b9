"""A stick's media wait in memory until it is decided which packs load. That has a bound."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from kiosk.packs.reading import Reading, read_by
from kiosk.packs.search import Read
from kiosk.storage.database import Database
from kiosk.storage.packs.media import not_stored

MOST_BYTES = 64 << 20


class HeldMedia:
    def __init__(self, database: Database, read: Read, language: str) -> None:
        self._db, self._read, self._language = database, read, language
        self._bytes = 0

    def read(self, *arguments: Any, **how: Any) -> Reading:
        """The reading has only the media that are not stored, and none if they pass the bound."""
        reading = self._read(*arguments, **how)
        media = {key: reading.media[key] for key in not_stored(self._db, reading.media)}
        size = sum(len(medium.data) for medium in media.values())
        if self._bytes + size > MOST_BYTES:
            return replace(reading, media={})
        self._bytes += size
        return replace(reading, media=media)

    def completed(self, reading: Reading, path: Path) -> Reading | None:
        """The reading with all that storing it needs. None if its file no longer gives that."""
        needed = set(not_stored(self._db, reading.pack.media() if reading.pack else ()))
        if not needed <= reading.media.keys():
            again = read_by(self._read, path, self._language, options=reading.options)
            reading = replace(reading, media=again.media)
        return reading if needed <= reading.media.keys() else None
