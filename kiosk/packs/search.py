"""Find the packs on a stick, among the marks, letters and holiday photos."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits, problems
from kiosk.packs.reading import (
    LUMARA,
    WORD_LIST,
    Reading,
    head_of,
    looks_like_pack,
    read_pack,
    refusal,
    title_of,
)
from kiosk.packs.text import tidy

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

_SYSTEM_NAMES = {
    "system volume information", "$recycle.bin", "recycler", "__macosx", "lost+found", "lost.dir",
    "thumbs.db", "desktop.ini",
}  # fmt: skip
_MEDIA = {
    ".jpg", ".jpeg", ".png", ".gif", ".heic", ".webp", ".bmp", ".tif", ".tiff",
    ".mp3", ".m4a", ".wav", ".ogg", ".mp4", ".mov", ".avi", ".mkv",
}  # fmt: skip
"""Never opened: a slow stick would take minutes over a few thousand photos."""
_HEAD_BYTES = 64 * 1024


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


def search(
    *paths: Path,
    language: str = "de",
    read: Read = read_pack,
    accepted: Collection[str] = (),
    pack_folder: bool = False,
) -> Search:
    """Read files, and every pack in folders such as a stick's partitions.

    Outside the pack folders only Lumara packs are read, and files with an `accepted` title, in
    small letters. With `pack_folder`, the folders that are given count as pack folders.
    """
    result = Search()
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir() raises on an over-long name
            for file in files_on(path, result):
                place = file.relative_to(path)
                folders = PACK_FOLDERS if pack_folder else _folders_of(place)
                try:
                    _consider(file, place, folders, result, language, read, accepted)
                except OSError:
                    result.unreadable.append(_name_if_public(place))
        else:
            result.finds.append(Find(shown(path.name), path, 0, read_with(read, path, language)))
    return result


def _folders_of(place: Path) -> set[str]:
    return {part.lower() for part in place.parts[:-1]}


def _name_if_public(place: Path) -> str:
    return shown(place) if {*_folders_of(place), place.name.lower()} & WORD_FOLDERS else "…"


def read_with(read: Read, path: Path, language: str, **how: object) -> Reading:
    try:
        data = head_of(path, limits.FILE_BYTES + 1)
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)
    return read(data, title_of(path), language, folder=path.parent, **how)


def _consider(
    file: Path,
    place: Path,
    folders: set[str],
    result: Search,
    language: str,
    read: Read,
    accepted: Collection[str],
) -> None:
    from kiosk.packs.files.opening import is_text

    expected, word_lists = bool(folders & PACK_FOLDERS), bool(folders & WORD_FOLDERS)
    known = title_of(file).casefold() in accepted
    head = head_of(file, _HEAD_BYTES)
    likely = not expected and looks_like_pack(file, head)
    if likely or word_lists or known:
        reading = read_with(read, file, language, plain_lists=word_lists or known)
        native = reading.format == LUMARA or (word_lists and reading.format == WORD_LIST)
        broken = likely and not reading.format and (is_text(head) or _is_damaged(reading))
        meant = expected or native or broken
        if not reading.blank and (meant or known):
            result.finds.append(Find(shown(place), file, file.stat().st_mtime, reading, meant))
            return
    listed = is_text(head) and b"[" in head and file.suffix.lower() == ".txt"
    worth_a_look = likely or listed or file.suffix.lower() in DOCUMENTS
    result.documents_elsewhere += not expected and worth_a_look and not _is_ours(file)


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
                    if entry.name.startswith((".", "~$")) or entry.name.lower() in _SYSTEM_NAMES:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        if depth < limits.STICK_DEPTH:
                            folders.append((path, depth + 1))
                        else:
                            result.too_deep = True
                    elif entry.is_file(follow_symlinks=False) and path.suffix.lower() not in _MEDIA:
                        files.append(path)
        except OSError:
            result.unreadable.append(_name_if_public(folder.relative_to(root)))
        yield from sorted(files)


def shown(name: Path | str) -> str:
    return tidy(os.fsencode(name).decode(errors="replace"))
