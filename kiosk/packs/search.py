"""Find the packs on a stick, among the marks, letters and holiday photos."""

import os
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.packs import limits, problems
from kiosk.packs.containers import is_plain
from kiosk.packs.decoding import tidy
from kiosk.packs.reading import LUMARA, WORD_LIST, Reading, head_of, looks_like_pack, read_file

PACK_FOLDERS = {"packs", "pakete"}
"""A file in one of these is surely meant as a pack, so a refusal is always reported."""
WORD_FOLDERS = {*PACK_FOLDERS, "begriffe"}
"""Elsewhere, lines of words with no `[Group]` are more likely a class list than a word list."""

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
    modified: float
    reading: Reading


@dataclass
class Search:
    finds: list[Find] = field(default_factory=list)
    too_deep: bool = False
    too_many: bool = False
    unreadable: list[str] = field(default_factory=list)


def search(*paths: Path, language: str = "de") -> Search:
    """Read files, and every pack in folders such as a stick's partitions."""
    result = Search()
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir() raises on an over-long name
            _search_folder(path, result, language)
        else:
            result.finds.append(Find(shown(path.name), 0, read_file(path, language)))
    return result


def _search_folder(path: Path, result: Search, language: str) -> None:
    for file in files_on(path, result):
        place = file.relative_to(path)
        folders = {part.lower() for part in place.parts[:-1]}
        expected, plain_lists = bool(folders & PACK_FOLDERS), bool(folders & WORD_FOLDERS)
        try:
            if (likely := looks_like_pack(file, head := head_of(file, _HEAD_BYTES))) or plain_lists:
                reading = read_file(file, language, plain_lists=plain_lists)
                native = reading.format in (LUMARA, WORD_LIST)
                unreadable = (
                    likely and not reading.format and (is_plain(head) or _is_damaged(reading))
                )
                if not reading.blank and (expected or native or unreadable):
                    result.finds.append(Find(shown(place), file.stat().st_mtime, reading))
        except OSError:
            result.unreadable.append(shown(place))


def _is_damaged(reading: Reading) -> bool:
    """Rather than a letter that happens to mention a parcel."""
    return reading.problems[0].kind is not problems.NOT_A_PACK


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
            result.unreadable.append(shown(folder.relative_to(root)))
        yield from sorted(files)


def shown(name: Path | str) -> str:
    return tidy(os.fsencode(name).decode(errors="replace"))
