"""The files that lie beside a pack's file, and finding one by the name that a teacher wrote."""

import os
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from pathlib import Path, PurePosixPath

from kiosk.packs import limits
from kiosk.packs.media import media_problems
from kiosk.packs.media.names import comparable, is_hidden, steps_of
from kiosk.packs.problems import UnusableError

Place = PurePosixPath
"""Where a file is, from the pack's folder."""
TOP = Place()


class Item(Enum):
    FILE = auto()
    FOLDER = auto()
    OTHER = auto()
    """A symbolic link, a pipe or a device, which is never opened."""


class Folder:
    """This one is empty. Its subclasses are on a disk or in a zip."""

    def __init__(self) -> None:
        self._indexes: dict[Place, dict[str, list[tuple[str, Item]]]] = {}

    def items(self, folder: Place) -> dict[str, Item]:
        return {}

    def read(self, file: Place, most: int) -> bytes:
        """Raises UnusableError, and does so at once for a file of more than `most` bytes."""
        raise UnusableError(media_problems.MISSING_FILE)

    def walk(self, folder: Place = TOP) -> Iterator[Place]:
        """Every file that a teacher sees in it, as deep as a stick is searched."""
        for name, item in sorted(self.items(folder).items()):
            if item is Item.FILE and not is_hidden(name):
                yield folder / name
            elif item is Item.FOLDER and not is_hidden(name):
                yield from (
                    self.walk(folder / name) if len(folder.parts) < limits.STICK_DEPTH else ()
                )

    def find(self, name: str, suffixes: tuple[str, ...], *, exactly: bool = False) -> Place:
        """The file that a name means. Raises UnusableError.

        Windows hides suffixes, so `dog.jpg` may be `dog.jpg.jpg`. Unless `exactly`, a teacher may
        also have left the suffix out or guessed it.
        """
        *folders, file = steps_of(name) or [""]
        place = TOP
        for folder in folders:
            place = self._only(place, [folder], Item.FOLDER)
        stem, dot, suffix = file.rpartition(".")
        attempts = [[file], [file + own for own in suffixes]]
        if not exactly:
            bare = stem if (dot + suffix).lower() in suffixes else file
            attempts += ([bare + own * times for own in suffixes] for times in (1, 2))
        fitting = (names for names in attempts if self._matches(place, names, Item.FILE))
        return self._only(place, next(fitting, []), Item.FILE)

    def _only(self, folder: Place, names: list[str], wanted: Item) -> Place:
        found = self._matches(folder, names, wanted)
        if len(names) == 1 and names[0] in found:
            found = {names[0]: found[names[0]]}
        if len(found) != 1:
            raise UnusableError(
                media_problems.UNCLEAR_FILE if found else media_problems.MISSING_FILE
            )
        ((name, item),) = found.items()
        if item is Item.OTHER:
            raise UnusableError(media_problems.FILE_OUTSIDE)
        return folder / name

    def _matches(self, folder: Place, names: list[str], wanted: Item) -> dict[str, Item]:
        if folder not in self._indexes:
            self._indexes[folder] = defaultdict(list)
            for name, item in self.items(folder).items():
                self._indexes[folder][comparable(name)].append((name, item))
        found = (one for name in names for one in self._indexes[folder].get(comparable(name), ()))
        return {name: item for name, item in found if item in (wanted, Item.OTHER)}


class DiskFolder(Folder):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def items(self, folder: Place) -> dict[str, Item]:
        try:
            with os.scandir(self._path / folder) as entries:
                return {e.name: _item_of(e) for e in islice(entries, limits.STICK_ENTRIES)}
        except OSError:
            return {}

    def read(self, file: Place, most: int) -> bytes:
        try:
            check_size((self._path / file).stat().st_size, most)
            return (self._path / file).read_bytes()
        except OSError as error:
            raise UnusableError(media_problems.UNREADABLE_FILE) from error


def _item_of(entry: os.DirEntry[str]) -> Item:
    if entry.is_dir(follow_symlinks=False):
        return Item.FOLDER
    return Item.FILE if entry.is_file(follow_symlinks=False) else Item.OTHER


def check_size(size: int, most: int) -> None:
    if size > most:
        raise UnusableError(media_problems.MEDIUM_TOO_LARGE, limit=most >> 20)
