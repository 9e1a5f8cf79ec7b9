"""Importing files that a teacher looks at before they load. This runs in a child process."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kiosk.base.progress import Onwards, Progress, part_of, unwatched
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.picture_folders.finding import picture_packs
from kiosk.packs.problems import Problem
from kiosk.packs.reading import Reading
from kiosk.packs.search import DOCUMENTS, PACK_FOLDERS, Read, Search, files_on, read_with, shown
from kiosk.storage.database import Calendar, Database
from kiosk.storage.packs.arrivals import FileResult, StickFile, arrival_of
from kiosk.storage.packs.changes import changes_by
from kiosk.storage.packs.guarded_reading import guarded_reader
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Library, Listing, Status
from kiosk.storage.packs.marks import file_mark, is_marked
from kiosk.storage.packs.matching import Match, PackMatcher, has_no_id, with_id
from kiosk.storage.packs.media import note_originals
from kiosk.storage.packs.pulling import is_still_there
from kiosk.storage.packs.refusals import forget_refusal
from kiosk.storage.packs.sticks import approve_stick

_OPENED_FIRST = {*DOCUMENTS, ".txt", ".xml", ".html", ".htm", ".zip"}
"""The likeliest suffixes. They are opened first, since the search is cut short on a full stick."""
_MOST_FILES, _SECONDS = 100, 60


class Importable(NamedTuple):
    file: StickFile
    size: int
    is_word_list: bool
    sure: bool


def find_importable(
    folder: Path | None,
    places: Mapping[Path, str],
    language: str,
    progress: Progress,
    scratch: Path | None = None,
) -> tuple[list[Importable], bool]:
    """The files that a teacher can import, and whether the whole stick was searched.

    Files whose reading is certain come first. `places` gives the stick's identity for each mount
    point.
    """
    search, found, deadline = Search(), list[Importable](), time.monotonic() + _SECONDS
    files = [(place, file) for place in places for file in files_on(place, search)]
    files.sort(key=lambda entry: entry[1].suffix.lower() not in _OPENED_FIRST)
    complete = not (search.too_many or search.too_deep)
    bar, packs = Onwards(progress), dict[Path, frozenset[str]]()
    with Database(folder) as database, guarded_reader(folder, scratch) as read:
        matcher = PackMatcher(Library(database), partial(read, progress=bar.still), language)
        folders = _picture_folders(places, search, packs)
        for done, (place, path) in enumerate(chain(files, folders)):
            if len(found) == _MOST_FILES or time.monotonic() > deadline:
                complete = False
                break
            step = part_of(bar, *(min(1, n / (len(files) + 1)) for n in (done, done + 1)))
            step(0)
            with suppress(OSError):
                reading = read_with(read, path, language, progress=step)
                if reading.format:
                    packs[path] = reading.files
                if reading.pack and _is_for_the_teacher(database, reading):
                    as_chosen = matcher.adopt(reading, path=path)
                    pack = as_chosen.pack or reading.pack
                    file = StickFile(shown(path.relative_to(place)), path, places[place], scratch)
                    size, words = len(pack.recorded()), bool(pack.groups)
                    found.append(Importable(file, size, words, as_chosen.sure))
    return sorted(found, key=lambda one: not one.sure), complete


def _picture_folders(
    places: Mapping[Path, str], search: Search, packs: Mapping[Path, frozenset[str]]
) -> Iterator[tuple[Path, Path]]:
    """The folders of pictures in the pack folders, each with its mount point.

    `packs` has the names in each pack's file, and must be complete when the first is asked for.
    """
    named = [file.parent / name for file, names in packs.items() for name in names]
    for place in places:
        pictures = [one for one in search.pictures if one.is_relative_to(place)]
        above = {folder for one in pictures for folder in one.relative_to(place).parents}
        tops = [place / folder for folder in above if folder.parent.name.lower() in PACK_FOLDERS]
        yield from ((place, one) for one in picture_packs(tops, pictures, [*packs], named))


def _is_for_the_teacher(database: Database, reading: Reading) -> bool:
    """Whether the file needs the teacher, unlike a pack that loads by itself from anywhere."""
    return reading.is_import or not reading.sure or is_marked(database, file_mark(reading.source))


def preview(
    folder: Path | None,
    file: StickFile,
    language: str,
    options: ImportOptions | None,
    progress: Progress = unwatched,
) -> Reading:
    """Read a file for the preview. With no `options`, those of its last version are used."""
    with guarded_reader(folder, file.scratch) as guarded:
        read = partial(guarded, progress=Onwards(progress))
        reading = read_with(read, file.path, language, options=options)
        if options is None:
            with Database(folder) as database:
                matcher = PackMatcher(Library(database), read, language, file.stick)
                reading = matcher.adopt(reading, file.name, file.path)
    return replace(reading, source=b"")


def problems_in(folder: Path | None, pack: Listing, progress: Progress) -> Sequence[Problem]:
    """Read a stored pack's file again to list its problems."""
    with Database(folder) as database, guarded_reader() as read:
        library = Library(database)
        source, options = library.source(pack.revision), library.import_options(pack.key)
        return read(source, pack.title, pack.language, options=options, progress=progress).problems


class Decision(Enum):
    """The teacher's decision about a file that is a version of a stored pack."""

    REPLACE = auto()
    KEEP_BOTH = auto()


def import_file(
    folder: Path | None,
    calendar: Calendar,
    file: StickFile,
    language: str,
    options: ImportOptions | None,
    decision: Decision | None = None,
    key: str = "",
    progress: Progress = unwatched,
) -> FileResult:
    """Load it as the teacher has chosen to read it, or with no `options` as a stick would.

    To change a locked pack, or one from another stick, takes a `decision` about that pack's `key`.
    """
    with Database(folder, calendar) as database, guarded_reader(folder, file.scratch) as guarded:
        read = partial(guarded, progress=Onwards(progress))
        matcher = PackMatcher(library := Library(database), read, language, file.stick)
        reading, match = _matched(matcher, read, file, language, options, key)
        if match and decision is not Decision.KEEP_BOTH:
            reading = match.reading
            if not decision and (waiting := _waiting(library, matcher, file, match)):
                return replace(waiting, options=options)
        else:
            reading = matcher.as_new(match.reading if match else reading, file.stick + file.name)
        if reading.pack is None or not is_still_there(file.path):
            return arrival_of(file, reading, Status.REFUSED)
        if (status := library.add_as_chosen(reading, file.name, file.stick)) is Status.NO_ROOM:
            return arrival_of(file, reading, status)
        with database.writing():
            if status is not Status.KNOWN or decision:
                approve_stick(database, reading.pack.key, file.stick)
            if match and decision is Decision.KEEP_BOTH and not has_no_id(reading):
                database.run(
                    "UPDATE packs SET copy_of = (SELECT coalesce(copy_of, key) FROM packs"
                    " WHERE key = ?) WHERE key = ?",
                    *(match.key, reading.pack.key),
                )
        forget_refusal(database, file.name)
        note_originals(database, reading.originals)
        return arrival_of(file, reading, status)


def _matched(
    matcher: PackMatcher,
    read: Read,
    file: StickFile,
    language: str,
    options: ImportOptions | None,
    key: str,
) -> tuple[Reading, Match | None]:
    """Read the file, and find the stored pack that it is a version of.

    A file that is read with new options still matches the pack that was made of it before.
    """
    reading = read_with(read, file.path, language)
    matches = matcher.matches(reading, file.name, file.path)
    if options:
        reading = read_with(read, file.path, language, options=options)
        matches = [
            Match(match.key, with_id(reading, before.id))
            for match in matches
            if (before := match.reading.pack)
            and reading.pack
            and bool(before.topics) == bool(reading.pack.topics)
        ] + matcher.matches(reading, file.name, as_read=True)
    if key:
        return reading, next((match for match in matches if match.key == key), None)
    return reading, next((m for m in matches if not _has_its_own_file(matcher, m, file)), None)


def _has_its_own_file(matcher: PackMatcher, match: Match, file: StickFile) -> bool:
    """Whether the pack was made of a file that still lies in another folder of this stick."""
    place, other = PurePosixPath(file.name), PurePosixPath(matcher.file_name_of(match.key))
    root = file.path.parents[len(place.parts) - 1]
    return (
        has_no_id(match.reading)
        and match.key in matcher.own
        and other.parent != place.parent
        and (root / other).exists()
        and not matcher.is_in_use(match.reading, match.key)
    )


def _waiting(
    library: Library, matcher: PackMatcher, file: StickFile, match: Match
) -> FileResult | None:
    listing, pack = library.listing(match.key), match.reading.pack
    if not (listing and pack) or revision_of(pack) == listing.revision:
        return None
    if listing.locked or match.key not in matcher.own:
        status = Status.LOCKED if listing.locked else Status.OTHER_STICK
        return arrival_of(
            file, match.reading, status, changes_by(library, pack, match.reading.media)
        )
    return None
