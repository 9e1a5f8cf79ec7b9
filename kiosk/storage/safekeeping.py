"""Backups, and what to do when the database is damaged or its disk takes no more."""

import logging
import os
import shutil
import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.database import (
    MIGRATIONS,
    Calendar,
    DamagedError,
    Database,
    Depth,
    NewerError,
    StorageError,
    is_damage,
)
from kiosk.storage.files import (
    BACKUPS,
    FILE_NAME,
    FolderLock,
    as_owner_of,
    backups_in,
    move_durably,
)

log = logging.getLogger(__name__)

BACKUPS_KEPT = 5
SET_ASIDE = "damaged"
COMMANDS = "commands"
"""The series of backups that commands make."""

_SPARE_BYTES = 50 * 1024 * 1024
_PARTS = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")


class Mishap(NamedTuple):
    set_aside: str
    restored: bool


def mishaps(database: Database) -> list[Mishap]:
    return [
        Mishap(name, bool(restored)) for name, restored in database.run("SELECT * FROM mishaps")
    ]


def forget_mishaps(database: Database) -> None:
    with database.writing():
        database.run("DELETE FROM mishaps")


def new_series() -> str:
    return uuid.uuid4().hex[:8]


def back_up(database: Database, series: str) -> None:
    """Replace this series' backup. Each start of the cabinet is a series of its own."""
    if database.folder is None:
        return
    folder = database.folder / BACKUPS
    draft = folder / f"{series}.part"
    try:
        if shutil.disk_usage(database.folder).free < 2 * database.size + _SPARE_BYTES:
            log.warning("No backup: the disk is nearly full")
            return
        with as_owner_of(database.folder):
            folder.mkdir(exist_ok=True)
            with FolderLock(folder, alone=True):
                for stale in folder.glob("*.part*"):  # from a power cut
                    stale.unlink()
                database.run("VACUUM INTO ?", str(draft))
                older = backups_in(database.folder)
                number = int(older[0].name.partition("-")[0]) + 1 if older else 1
                move_durably(draft, folder / f"{number:08}-{series}.sqlite3")
                others = [file for file in older if not file.stem.endswith(f"-{series}")]
                for file in set(older) - set(others[: BACKUPS_KEPT - 1]):
                    file.unlink()
    except (OSError, sqlite3.Error) as error:
        log.warning("No backup: %s", error)


def check_and_back_up(folder: Path, series: str) -> bool:
    """False if the database is damaged. The cabinet runs this in a child process."""
    try:
        with Database(folder) as database:
            database.check(Depth.THOROUGH)
            back_up(database, series)
    except DamagedError:
        return False
    return True


def _is_sound(file: Path, options: str = "mode=rw") -> bool:
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?{options}", uri=True)) as probe:
            version = probe.execute("PRAGMA user_version").fetchone()[0]
            verdict = probe.execute("PRAGMA integrity_check(1)").fetchone()[0]
            return bool(verdict == "ok" and 0 < version <= len(MIGRATIONS))
    except UnicodeDecodeError:
        return False
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise


def repair(folder: Path, backups: list[Path]) -> None:
    """Set the damaged database aside, and put the first sound one of `backups` in its place."""
    file, bench = folder / FILE_NAME, folder / "restoring"
    with as_owner_of(folder), FolderLock(folder, alone=True):
        if file.exists() and _is_sound(file):
            return  # another process was quicker
        shutil.rmtree(bench, ignore_errors=True)
        bench.mkdir()
        backup = next((backup for backup in backups if _is_sound(backup, "immutable=1")), None)
        if backup:
            shutil.copyfile(backup, bench / FILE_NAME)
        parts = [folder / name for name in _PARTS if (folder / name).exists()]
        number = len(list(folder.glob(f"{SET_ASIDE}-*"))) + 1
        while (aside := folder / f"{SET_ASIDE}-{number}").exists():
            number += 1
        with Database(bench) as restored, restored.writing():
            row = {"set_aside": aside.name if parts else "", "restored": backup is not None}
            restored.insert("mishaps", row)
        for part in reversed(parts):  # the log first: it must never meet the restored file
            aside.mkdir(exist_ok=True)
            move_durably(part, aside / part.name)
        move_durably(bench / FILE_NAME, file)
        shutil.rmtree(bench)
        log.error("The database was damaged, and is kept in %s. Restored: %s", aside, backup)


def open_checked(
    folder: Path, calendar: Calendar, depth: Depth, backups: list[Path] | None = None
) -> Database:
    """Open the database, repairing it if need be."""
    try:
        database = Database(folder, calendar)
        try:
            database.check(depth)
        except StorageError:
            database.close()
            raise
    except DamagedError:
        try:
            repair(folder, backups_in(folder) if backups is None else backups)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(folder, error) from error
        return Database(folder, calendar)
    return database


@contextmanager
def refuge() -> Iterator[Path]:
    """A folder in memory. Being a folder, it serves the child processes too."""
    shared_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="arcade-kiosk-", dir=shared_memory) as name:
        yield Path(name)


def open_whatever_happens(folder: Path, spare: Path, calendar: Calendar, depth: Depth) -> Database:
    """The database, or else a copy of it in the `spare` folder. Only a newer one is refused."""
    try:
        return open_checked(folder, calendar, depth)
    except NewerError:
        raise
    except StorageError as error:
        log.error("Going on from memory: %s", error)
    try:
        for name in _PARTS[:2]:
            with suppress(FileNotFoundError):
                shutil.copyfile(folder / name, spare / name)
        return open_checked(spare, calendar, Depth.THOROUGH, backups_in(folder))
    except (OSError, StorageError) as error:
        for name in _PARTS:
            (spare / name).unlink(missing_ok=True)
        if isinstance(error, NewerError):
            raise NewerError(folder) from error
        log.error("Starting empty: %s", error)
        return Database(spare, calendar)
