"""Files that a teacher looks at before they load. For a child process."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.reading import Reading
from kiosk.packs.search import DOCUMENTS, Search, files_on, read_with, shown
from kiosk.progress import Progress
from kiosk.storage.database import Calendar, Database
from kiosk.storage.guarded_reading import guarded_reader
from kiosk.storage.intake import Arrival, StickFile, accept
from kiosk.storage.library import Library
from kiosk.storage.pack_matching import PackMatcher

_OPENED_FIRST = {*DOCUMENTS, ".txt", ".xml", ".html", ".htm"}
"""The search is cut short on a full stick."""
_MOST_FILES, _SECONDS = 100, 60


class Importable(NamedTuple):
    file: StickFile
    size: int
    is_word_list: bool
    sure: bool


def find_importable(
    folder: Path | None, places: Sequence[Path], language: str, progress: Progress
) -> tuple[list[Importable], bool]:
    """The sure ones first, and whether the whole stick was searched."""
    search, found, deadline = Search(), list[Importable](), time.monotonic() + _SECONDS
    files = [(place, file) for place in places for file in files_on(place, search)]
    files.sort(key=lambda entry: entry[1].suffix.lower() not in _OPENED_FIRST)
    complete = not (search.too_many or search.too_deep)
    with Database(folder) as database, guarded_reader() as read:
        matcher = PackMatcher(Library(database), read, language)
        for done, (place, path) in enumerate(files):
            if len(found) == _MOST_FILES or time.monotonic() > deadline:
                complete = False
                break
            progress(done / len(files))
            with suppress(OSError):
                small = path.stat().st_size <= limits.FILE_BYTES
                reading = read_with(read, path, language) if small else None
                if reading and reading.pack and (reading.is_import or not reading.sure):
                    as_chosen = matcher.adopt(reading)
                    pack = as_chosen.pack or reading.pack
                    file = StickFile(shown(path.relative_to(place)), path)
                    size, words = len(pack.recorded()), bool(pack.groups)
                    found.append(Importable(file, size, words, as_chosen.sure))
    return sorted(found, key=lambda one: not one.sure), complete


def preview(
    folder: Path | None, path: Path, language: str, options: ImportOptions | None
) -> Reading:
    """With no `options`, by those that were chosen for the file's last version."""
    with guarded_reader() as read:
        reading = read_with(read, path, language, options=options)
        if options is None:
            with Database(folder) as database:
                reading = PackMatcher(Library(database), read, language).adopt(reading)
    return replace(reading, source=b"")


def import_file(
    folder: Path | None, calendar: Calendar, file: StickFile, language: str, options: ImportOptions
) -> Arrival:
    """It takes the place of whatever was made of this file before."""
    with Database(folder, calendar) as database, guarded_reader() as read:
        matcher = PackMatcher(library := Library(database), read, language)
        chosen = read_with(read, file.path, language, options=options)
        before = matcher.adopt(read_with(read, file.path, language)).pack
        alike = before and chosen.pack and bool(before.topics) == bool(chosen.pack.topics)
        known = before and alike and library.revisions(before.key)
        key = before.key if before and known else matcher.kin(chosen) if chosen.is_import else None
        return accept(library, file, matcher.with_id(chosen, key))
