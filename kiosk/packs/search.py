"""Find the packs on a stick, among the marks, letters and holiday photos."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PosixPath
from typing import NamedTuple, TypeVar

from kiosk.base.languages import LANGUAGES
from kiosk.base.printouts import is_printout_file
from kiosk.base.progress import Progress, part_of
from kiosk.packs import limits, problems
from kiosk.packs.media.names import NO_DOCUMENTS, PICTURES, has_suffix, is_hidden
from kiosk.packs.picture_folders.finding import picture_packs
from kiosk.packs.reading import (
    LUMARA,
    WORD_LIST,
    Reading,
    head_of,
    looks_like_pack,
    read_by,
    read_pack,
    title_of,
)
from kiosk.packs.text import tidy

T = TypeVar("T")
Read = Callable[..., Reading]
"""Like `read_pack`. A caller's own may run it in another process."""

PACK_FOLDERS = {language.pack_folder for language in LANGUAGES.values()}
"""A file in one of these is surely meant as a pack, so a refusal is always reported."""
WORD_FOLDERS = {*PACK_FOLDERS, "begriffe"}
"""Elsewhere, a list of words may as well be a list of pupils."""
DOCUMENTS = {
    ".docx", ".odt", ".rtf", ".pdf", ".pptx", ".odp", ".xlsx", ".xls", ".ods", ".csv", ".tsv",
    ".md", ".gift", ".kvtml", ".apkg",
}  # fmt: skip
"""Outside the pack folders, a file with one of these suffixes may be worth the teacher's look."""

_HEAD_BYTES = 64 * 1024


class PictureFolder(PosixPath):
    """A folder that a teacher has named as a pack of pictures. It is read, and not searched."""


@dataclass(frozen=True)
class Find:
    name: str
    """The file's place on the stick, fit to show."""
    path: Path
    modified: float
    reading: Reading
    expected: bool = True
    """False if the file was read only because one of its name has been accepted before."""


@dataclass
class Search:
    finds: list[Find] = field(default_factory=list)
    too_deep: bool = False
    too_many: bool = False
    unreadable: list[str] = field(default_factory=list)
    documents_elsewhere: int = 0
    pictures: list[Path] = field(default_factory=list)
    """Seen by their names, and not opened."""


def search(
    *paths: Path,
    language: str = "de",
    read: Read = read_pack,
    accepted: Collection[str] = (),
    pack_folder: bool = False,
    progress: Progress | None = None,
) -> Search:
    """Read files, and every pack in folders such as a stick's partitions.

    Outside the pack folders only Lumara packs are read, and files with an `accepted` title, in
    small letters. With `pack_folder`, the folders that are given count as pack folders.
    """
    result = Search()
    for number, path in enumerate(paths):
        own = progress and part_of(progress, number / len(paths), (number + 1) / len(paths))
        is_a_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir() raises on a long name
        if is_a_folder and not isinstance(path, PictureFolder):
            _Stick(path, result, language, read, accepted, pack_folder).search(own)
        else:
            reading = read_by(_watched(read, own), Path(path), language)
            result.finds.append(Find(shown(path.name), Path(path), 0, reading))
    return result


def _watched(read: Read, progress: Progress | None) -> Read:
    return partial(read, progress=progress) if progress else read


class _Glance(NamedTuple):
    """What the start of a file has shown."""

    file: Path
    likely: bool
    """It looks like a Lumara pack, and is outside the pack folders."""
    is_text: bool
    listed: bool
    """It may be a word list with groups."""


@dataclass
class _Stick:
    root: Path
    result: Search
    language: str
    read: Read
    accepted: Collection[str]
    is_a_pack_folder: bool

    def search(self, progress: Progress | None) -> None:
        seen, found = len(self.result.pictures), len(self.result.finds)
        files = [one for file in files_on(self.root, self.result) if (one := self._glance(file))]
        pictures = self.result.pictures[seen:]
        tops = set(filter(None, map(self._top_of, {picture.parent for picture in pictures})))
        share = len(files) / (len(files) + len(tops) or 1)
        for glance, read in self._steps(files, progress and part_of(progress, 0, share)):
            with self._noting_failure(glance.file):
                self._consider(glance, read)
        finds = self.result.finds[found:]
        packs = [find.path for find in finds if find.reading.format or find.reading.files]
        named = [find.path.parent / name for find in finds for name in find.reading.files]
        folders = list(picture_packs(tops, pictures, packs, named))
        for folder, read in self._steps(folders, progress and part_of(progress, share, 1)):
            with self._noting_failure(folder):
                newest = max(one.stat().st_mtime for one in pictures if one.is_relative_to(folder))
                reading = read_by(read, folder, self.language)
                self.result.finds.append(Find(self._name_of(folder), folder, newest, reading))

    def _steps(self, items: Sequence[T], progress: Progress | None) -> Iterator[tuple[T, Read]]:
        """Each item with a way to read it that reports its share of the progress."""
        for done, item in enumerate(items):
            own = progress and part_of(progress, done / len(items), (done + 1) / len(items))
            yield item, _watched(self.read, own)
            if own:
                own(1)

    @contextmanager
    def _noting_failure(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError:
            self.result.unreadable.append(_name_if_public(path.relative_to(self.root)))

    def _name_of(self, path: Path) -> str:
        return shown(path.relative_to(self.root))

    def _folders(self, file: Path) -> set[str]:
        return PACK_FOLDERS if self.is_a_pack_folder else _folders_of(file.relative_to(self.root))

    def _top_of(self, folder: Path) -> Path | None:
        """The folder directly inside a pack folder that this one is, or lies in."""
        names = folder.relative_to(self.root).parts
        depths = [n + 2 for n, name in enumerate(names) if name.lower() in PACK_FOLDERS]
        is_one = self.is_a_pack_folder or self.root.name.lower() in PACK_FOLDERS
        depth = max(depths, default=int(is_one))
        return self.root.joinpath(*names[:depth]) if 0 < depth <= len(names) else None

    def _glance(self, file: Path) -> _Glance | None:
        """None if the file is not to be read."""
        from kiosk.packs.files.opening import is_text

        with self._noting_failure(file):
            folders, head = self._folders(file), head_of(file, _HEAD_BYTES)
            likely = not folders & PACK_FOLDERS and looks_like_pack(file, head)
            wanted = likely or folders & WORD_FOLDERS or self._is_known(file)
            listed = file.suffix.lower() == ".txt" and b"[" in head and is_text(head)
            if wanted:
                return _Glance(file, likely, likely and is_text(head), listed)
            self._count_as_elsewhere(file, looks_like_one=listed)
        return None

    def _is_known(self, file: Path) -> bool:
        return title_of(file).casefold() in self.accepted

    def _consider(self, glance: _Glance, read: Read) -> None:
        file, likely = glance.file, glance.likely
        folders, known = self._folders(file), self._is_known(file)
        expected, word_lists = bool(folders & PACK_FOLDERS), bool(folders & WORD_FOLDERS)
        reading = read_by(
            read, file, self.language, plain_lists=word_lists or known, picture_packs=expected
        )
        native = reading.format == LUMARA or (word_lists and reading.format == WORD_LIST)
        broken = likely and not reading.format and (glance.is_text or _is_damaged(reading))
        meant = expected or native or broken
        if not reading.blank and (meant or known):
            modified = file.stat().st_mtime
            self.result.finds.append(Find(self._name_of(file), file, modified, reading, meant))
        elif not expected:
            self._count_as_elsewhere(file, looks_like_one=likely or glance.listed)

    def _count_as_elsewhere(self, file: Path, *, looks_like_one: bool) -> None:
        worth_a_look = looks_like_one or file.suffix.lower() in DOCUMENTS
        self.result.documents_elsewhere += worth_a_look and not _is_ours(file)


def _folders_of(place: Path) -> set[str]:
    return {part.lower() for part in place.parts[:-1]}


def _name_if_public(place: Path) -> str:
    return shown(place) if {*_folders_of(place), place.name.lower()} & WORD_FOLDERS else "…"


def read_with(read: Read, path: Path, language: str, **how: object) -> Reading:
    """Read a stick's file. Only in a pack folder can pictures alone be a pack."""
    return read_by(
        read, path, language, picture_packs=bool(_folders_of(path) & PACK_FOLDERS), **how
    )


def _is_ours(file: Path) -> bool:
    """Whether the cabinet wrote the file: a template on a prepared stick, or an exported table."""
    exported = all(file.with_name(name).exists() for name in ("report.html", "answers.csv"))
    return exported or file.stem.lower() in ("template", "vorlage")


def _is_damaged(reading: Reading) -> bool:
    """False for a sound file that is no pack, such as a letter with “Paket:” in it."""
    return reading.problems[0].kind != problems.NOT_A_PACK


def files_on(root: Path, result: Search) -> Iterator[Path]:
    """Breadth first, so that a huge folder of photos cannot hide a pack at the top."""
    folders, entries_left = deque([(root, 0)]), limits.STICK_ENTRIES
    while folders and not result.too_many:
        folder, depth = folders.popleft()
        files = []
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if entries_left == 0:
                        result.too_many = True
                        break
                    entries_left -= 1
                    path = folder / entry.name
                    if is_hidden(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        if depth < limits.STICK_DEPTH:
                            folders.append((path, depth + 1))
                        else:
                            result.too_deep = True
                    elif not entry.is_file(follow_symlinks=False):
                        continue
                    elif has_suffix(entry.name, PICTURES):
                        result.pictures.append(path)
                    elif not (has_suffix(entry.name, NO_DOCUMENTS) or is_printout_file(path)):
                        files.append(path)
        except OSError:
            result.unreadable.append(_name_if_public(folder.relative_to(root)))
        yield from sorted(files)


def shown(name: Path | str) -> str:
    return tidy(os.fsencode(name).decode(errors="replace"))
