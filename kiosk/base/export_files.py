"""Files for a teacher, made piece by piece and put where they overwrite nothing."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kiosk.base.i18n import N_


class ExportFile(NamedTuple):
    name: str
    """A relative path, with forward slashes."""
    content: Iterable[bytes] | None = None
    """The file's bytes, or None to create just a folder."""


ExportFiles = Iterable[ExportFile]
Writer = Callable[[ExportFiles], list[str]]
"""Writes all the files or none, and returns the top-level names. Raises WriteError."""


class WriteProblem(Enum):
    FULL = N_("There is not enough room. Delete something there, or use another stick.")
    LOCKED = N_("It is write-protected. Slide its lock switch, or use another stick.")
    PULLED = N_("The stick was pulled out too early. Plug it in, and try again.")
    FOREIGN = N_("This stick can only be read. Use one that is formatted as FAT32 or exFAT.")
    FAILED = N_("It could not be written. Try again, or use another stick.")


class WriteError(Exception):
    def __init__(self, problem: WriteProblem, cause: str = "") -> None:
        super().__init__(problem, cause)
        self.problem, self.cause = problem, cause


_PROBLEM_BY_ERRNO = {
    errno.ENOSPC: WriteProblem.FULL,
    errno.EDQUOT: WriteProblem.FULL,
    errno.EROFS: WriteProblem.LOCKED,
    errno.EACCES: WriteProblem.LOCKED,
    errno.EPERM: WriteProblem.LOCKED,
}


def write_to_folder(root: Path, files: ExportFiles) -> list[str]:
    """The `Writer` for a folder. If a name is taken, `report.html` becomes `report (2).html`."""
    made: dict[str, Path] = {}
    try:
        for entry in files:
            _put(root, entry, made)
    except BaseException as error:
        for path in made.values():
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        if not isinstance(error, OSError):
            raise
        otherwise = WriteProblem.FAILED if root.is_dir() else WriteProblem.PULLED
        raise WriteError(
            _PROBLEM_BY_ERRNO.get(error.errno or 0, otherwise), str(error.strerror)
        ) from error
    return [path.name for path in made.values()]


def _put(root: Path, entry: ExportFile, made: dict[str, Path]) -> None:
    top, *below = parts = PurePosixPath(entry.name).parts or ("..",)
    if {"/", ".."} & set(parts) or len(parts) > 2:
        raise WriteError(WriteProblem.FAILED, f"{entry.name!r} is no name for a new file")
    if entry.content is None and (root / top).is_dir():
        return
    if top not in made:
        made[top] = _claim(root / top, folder=bool(below) or entry.content is None)
    if entry.content is not None:
        with made[top].joinpath(*below).open("wb") as file:
            file.writelines(entry.content)
            file.flush()
            os.fsync(file.fileno())


def _claim(wanted: Path, *, folder: bool) -> Path:
    """Create an empty file or folder under the first name that is free."""
    stem, suffix = (wanted.name, "") if folder else (wanted.stem, wanted.suffix)
    path, numbers = wanted, count(2)
    while True:
        try:
            path.mkdir() if folder else path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_name(f"{stem} ({next(numbers)}){suffix}")
        else:
            return path
