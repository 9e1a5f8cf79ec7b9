"""The pictures and recordings in the database, as a screen's source of media."""

import logging
import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from kiosk.packs.media.medium import Medium
from kiosk.session.store import Store
from kiosk.storage.packs.media import load_medium

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass
class StoredMedia:
    store: Store
    previewed: Mapping[str, Medium] = field(default_factory=dict)
    """The media of the file that the teacher is looking at, which is not stored yet."""

    def fetch(
        self, medium_hash: str, convert: Callable[[Medium], T], then: Callable[[T | None], object]
    ) -> None:
        previewed = self.previewed.get(medium_hash)

        def job() -> T | None:
            try:
                medium = previewed or load_medium(self.store.database, medium_hash)
                self.store.database.run("PRAGMA shrink_memory")  # its pages are not needed again
            except sqlite3.Error as error:
                log.error("Could not read a picture or recording: %s", error)
                return None
            return convert(medium) if medium else None

        self.store.jobs.run(job, then)
