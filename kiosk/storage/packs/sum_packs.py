"""Storing a pack of sums that the corner has planned, and giving its file back."""

import codecs
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kiosk.base.export_files import ExportFile
from kiosk.base.i18n import translator
from kiosk.packs.media.names import safe_name
from kiosk.packs.sum_packs.plan import Plan, text_of
from kiosk.storage.database import Calendar, Database
from kiosk.storage.packs.guarded_reading import guarded_reader
from kiosk.storage.packs.library import Flag, Library, Listing, Status


class Made(NamedTuple):
    key: str
    is_new: bool


def make_sum_pack(
    folder: Path | None, calendar: Calendar, plan: Plan, language: str
) -> Made | None:
    """Store the pack. If it was made before, it stays as it is now, and is no longer removed."""
    with Database(folder, calendar) as database:
        library = Library(database)
        replaced = database.column("SELECT key FROM packs WHERE merged_into NOT NULL")
        key = next(key for key in _keys(plan.id_in(language)) if key not in replaced)
        if library.listing(key):
            library.flag(key, Flag.REMOVED, False)
            return Made(key, is_new=False)
        text = text_of(plan, key, translator(language)).replace("\n", "\r\n")  # for any editor
        with guarded_reader() as read:
            reading = read(codecs.BOM_UTF8 + text.encode(), plan.title, language)
        status = library.add(reading, safe_name(f"{plan.title.replace(':', '')}.txt"))
        return None if status is Status.REFUSED else Made(key, is_new=True)


def _keys(first: str) -> Iterator[str]:
    return chain([first], (f"{first}-{number}" for number in count(2)))


def file_of(library: Library, pack: Listing) -> ExportFile | None:
    """The file of the version that is in use, unless that is more than plain text by now."""
    (revision,) = (one for one in library.history(pack.key) if one.id == pack.revision)
    name, source = PurePosixPath(revision.file_name), library.source(pack.revision)
    is_text = name.suffix.lower() == ".txt" and not source.startswith(b"PK")
    return ExportFile(safe_name(f"{name.stem}.txt"), [source]) if is_text else None
