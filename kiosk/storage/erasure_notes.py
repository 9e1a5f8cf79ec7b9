"""An erasure is noted beside the database until it is finished.

That way the erasure is repeated if the database could not store it, or has been replaced by a
backup. A note is an empty file, which fits even on a full card. Its name holds a random or hashed
id and nothing else.
"""

import logging
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from kiosk.base.durability import sync
from kiosk.storage.files import as_owner_of

log = logging.getLogger(__name__)


class Erased(StrEnum):
    PUPIL = "pupil"
    EVENT = "event"
    PACK = "pack"
    EVERYTHING = "everything"


class Erasure(NamedTuple):
    kind: Erased
    mark: str

    def file_in(self, folder: Path) -> Path:
        return folder / f"erase-{self.kind}-{quote(self.mark, safe='')}"


def write_notes(folder: Path, notes: list[Erasure]) -> bool:
    try:
        with as_owner_of(folder):
            for note in notes:
                note.file_in(folder).touch()
        sync(folder)
    except OSError as error:
        log.error("An erasure could not be noted: %s", error)
        return False
    return True


def notes_in(folder: Path | None) -> list[Erasure]:
    notes = []
    with suppress(OSError):
        for file in folder.glob("erase-*-*") if folder else ():
            with suppress(ValueError):
                _erase, kind, mark = file.name.split("-", 2)
                notes.append(Erasure(Erased(kind), unquote(mark)))
    return notes


def remove_notes(folder: Path | None, notes: list[Erasure]) -> None:
    if folder and notes:
        for note in notes:
            note.file_in(folder).unlink(missing_ok=True)
        sync(folder)
