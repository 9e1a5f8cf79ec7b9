"""The data folder's layout, and careful ways to touch it."""

import fcntl
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

FILE_NAME = "kiosk.sqlite3"
BACKUPS = "backups"
INCOMING = "incoming-"
"""The prefix of the temporary files that a restore or an export needs while it runs."""
SET_ASIDE = "damaged"

SPARE_BYTES = 50 * 1024 * 1024
"""The space that is kept free for new answers, even if that means one backup or pack fewer."""


def backups_in(folder: Path) -> list[Path]:
    """The backups, newest first.

    They are numbered by the database's count of writes, since the clock cannot be trusted.
    """
    try:
        return sorted((folder / BACKUPS).glob("[0-9]" * 12 + "-*.sqlite3"), reverse=True)
    except OSError:
        return []


def number_of(backup: Path) -> int:
    return int(backup.name.partition("-")[0])


def set_aside_in(folder: Path) -> list[Path]:
    """The folders with databases that were damaged, or that a failed upgrade left."""
    return [*folder.glob(f"{SET_ASIDE}-*"), *folder.glob("failed-upgrade-*")]


def remove_scratch(folder: Path) -> None:
    """Delete the temporary files that a killed job has left behind."""
    for path in folder.glob(f"{INCOMING}*"):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


class FolderLock:
    """A folder's lock: shared by all users of the database, exclusive for replacing its file."""

    timeout_seconds: float = 10

    def __init__(self, folder: Path, *, alone: bool = False) -> None:
        self._descriptor: int | None = os.open(folder, os.O_RDONLY)
        deadline = time.monotonic() + self.timeout_seconds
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
