"""The data folder's layout, and careful ways to touch it."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

FILE_NAME = "kiosk.sqlite3"
BACKUPS = "backups"
INCOMING = "incoming-"
"""Begins the name of the folder in which a backup from elsewhere is checked."""


def backups_in(folder: Path) -> list[Path]:
    """The newest first. The clock cannot be trusted, so a count of writes numbers them."""
    try:
        return sorted((folder / BACKUPS).glob("[0-9]" * 12 + "-*.sqlite3"), reverse=True)
    except OSError:
        return []


def number_of(backup: Path) -> int:
    return int(backup.name.partition("-")[0])


def move_durably(file: Path, target: Path) -> None:
    """After a power cut the target is either whole or not there."""
    _sync(file)
    file.replace(target)
    _sync(target.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class FolderLock:
    """Every user of the database shares it, and whoever replaces the file has it alone."""

    patience_seconds: float = 10

    def __init__(self, folder: Path, *, alone: bool = False) -> None:
        self._descriptor: int | None = os.open(folder, os.O_RDONLY)
        deadline = time.monotonic() + self.patience_seconds
        while True:
            try:
                fcntl.flock(
                    self._descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB
                )
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    self.release()
                    raise
                time.sleep(0.05)
            else:
                return

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


@contextmanager
def as_owner_of(folder: Path) -> Iterator[None]:
    """Under sudo, create the files as the cabinet's user, who could not open root's."""
    owner, group = folder.stat(), os.getegid()
    if os.geteuid() != 0 or owner.st_uid == 0:
        yield
        return
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
