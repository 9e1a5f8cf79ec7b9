"""Files that a teacher picks from a stick, with columns of their choice. For a child process."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.imports.entries import Recipe
from kiosk.packs.reading import Reading, read_file
from kiosk.packs.search import Search, files_on, shown
from kiosk.progress import Progress
from kiosk.storage.database import Calendar, Database
from kiosk.storage.intake import Arrival
from kiosk.storage.library import Library, Status

_SUFFIXES = {
    ".txt",
    ".csv",
    ".tsv",
    ".xlsx",
    ".xls",
    ".ods",
    ".docx",
    ".odt",
    ".rtf",
    ".gift",
    ".xml",
    ".kvtml",
}
"""These are opened first, since the search is cut short on a full stick."""
_MOST_FILES, _SECONDS = 100, 60


class Importable(NamedTuple):
    path: Path
    name: str
    size: int
    is_word_list: bool


def find_importable(
    places: Sequence[Path], language: str, progress: Progress
) -> tuple[list[Importable], bool]:
    """With whether the whole stick was searched."""
    search, found, deadline = Search(), list[Importable](), time.monotonic() + _SECONDS
    files = [(place, file) for place in places for file in files_on(place, search)]
    files.sort(key=lambda entry: entry[1].suffix.lower() not in _SUFFIXES)
    for done, (place, file) in enumerate(files):
        if len(found) == _MOST_FILES or time.monotonic() > deadline:
            return found, False
        progress(done / len(files))
        with suppress(OSError):
            reading = (
                read_file(file, language) if file.stat().st_size <= limits.FILE_BYTES else None
            )
            if reading and reading.is_import and (pack := reading.pack):
                found.append(
                    Importable(
                        file,
                        shown(file.relative_to(place)),
                        len(pack.recorded()),
                        bool(pack.groups),
                    )
                )
    return found, not (search.too_many or search.too_deep)


def preview(folder: Path | None, file: Path, language: str, recipe: Recipe | None) -> Reading:
    """With no `recipe`, by the one that was chosen for the file's last version."""
    reading = read_file(file, language, recipe=recipe)
    if recipe is None:
        with Database(folder) as database:
            reading = Library(database).adopt(reading)
    return replace(reading, source=b"", lines=())


def import_file(
    folder: Path | None, calendar: Calendar, file: Importable, language: str, recipe: Recipe
) -> Arrival:
    """It takes the place of whatever was made of this file before."""
    with Database(folder, calendar) as database:
        library, chosen = Library(database), read_file(file.path, language, recipe=recipe)
        if chosen.pack is None:
            return Arrival(file.name, Status.REFUSED, problems=chosen.problems)
        before = library.adopt(read_file(file.path, language)).pack
        if before and library.revisions(before.key):
            pack = replace(chosen.pack, id=before.id)
        else:
            pack = library.with_id_of_kin(chosen.pack)
        status = library.add_as_chosen(replace(chosen, pack=pack), file.name)
    return Arrival(
        file.name,
        status,
        pack.key,
        pack.title,
        len(pack.recorded()),
        chosen.problems,
        "",
        bool(pack.groups),
    )
