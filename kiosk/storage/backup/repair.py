"""Opening the database, and what to do when it is damaged or its disk is full or read-only."""

import itertools
import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.base.durability import move_durably
from kiosk.storage.backup.inspection import BehindError, Depth, inspect
from kiosk.storage.backup.own_backups import make_room
from kiosk.storage.database import (
    Calendar,
    DamagedError,
    Database,
    NewerError,
    StorageError,
    is_disk_error,
    translating_errors,
)
from kiosk.storage.files import (
    FILE_NAME,
    SET_ASIDE,
    SPARE_BYTES,
    FolderLock,
    as_owner_of,
    backups_in,
    number_of,
    remove_scratch,
)
from kiosk.storage.pin import Lock
from kiosk.storage.pupils.erasing import Eraser

log = logging.getLogger(__name__)

_PARTS = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")


class Incident(NamedTuple):
    set_aside: str
    restored: bool


def incidents(database: Database) -> list[Incident]:
    return [
        Incident(name, bool(restored)) for name, restored in database.run("SELECT * FROM incidents")
    ]


def forget_incidents(database: Database) -> None:
    with database.writing():
        database.run("DELETE FROM incidents")


def _restore_to(work_folder: Path, backups: list[Path]) -> bool:
    """Copy the first undamaged backup into an empty folder. Returns whether there was one."""
    for backup in backups:
        shutil.copyfile(backup, work_folder / FILE_NAME)
        try:
            with Database(work_folder) as candidate:
                inspect(candidate, Depth.THOROUGH)
        except StorageError as error:
            if is_disk_error(error.__cause__ or error):
                raise
            log.warning("%s is of no use: %s", backup.name, error)
            _empty(work_folder)
        else:
            return True
    return False


def _empty(folder: Path) -> None:
    for name in _PARTS:
        (folder / name).unlink(missing_ok=True)


def _repair(folder: Path, backups: list[Path], damage: DamagedError) -> None:
    """Set the damaged database aside, and put the newest sound backup in its place."""
    work_folder = folder / "restoring"
    shutil.rmtree(work_folder, ignore_errors=True)
    work_folder.mkdir()
    behind = isinstance(damage, BehindError)
    since = damage.writes if isinstance(damage, BehindError) else -1
    restored = _restore_to(work_folder, [backup for backup in backups if number_of(backup) > since])
    if restored or not behind:
        parts = [folder / name for name in _PARTS if (folder / name).exists()]
        asides = (folder / f"{SET_ASIDE}-{number}" for number in itertools.count(1))
        aside = next(aside for aside in asides if not aside.exists())
        with Database(work_folder) as fresh, fresh.writing():
            fresh.insert(
                "incidents", {"set_aside": aside.name if parts else "", "restored": restored}
            )
            _raise_write_count(fresh, backups)
        for part in reversed(parts):  # the log first: it must never meet the restored file
            aside.mkdir(exist_ok=True)
            move_durably(part, aside / part.name)
        move_durably(work_folder / FILE_NAME, folder / FILE_NAME)
        log.error("The database was damaged (%s), and is kept in %s", damage, aside)
    shutil.rmtree(work_folder)


def _raise_write_count(database: Database, backups: list[Path]) -> None:
    """Raise the count of writes to that of the newest backup.

    Otherwise a newer backup that is unusable would raise BehindError again at the next start.
    """
    newest = max(map(number_of, backups), default=0)
    database.run("UPDATE cabinet SET writes = max(writes, ?)", newest)


def _repairs_of(folder: Path) -> int:
    try:
        return len(list(folder.glob(f"{SET_ASIDE}-*")))
    except OSError:
        return 0


def _open_inspected(folder: Path, calendar: Calendar, depth: Depth, home: Path) -> Database:
    """Open and check the database, then apply the PIN file and the erasure notes in `home`."""
    with ExitStack() as opened:
        database = opened.enter_context(Database(folder, calendar))
        database.home = home
        inspect(database, depth)
        with translating_errors(folder):
            Lock(database).agree_with_file()
            Eraser(database).catch_up()
        opened.pop_all()
    return database


def open_checked(folder: Path, calendar: Calendar, depth: Depth) -> Database:
    """Open the database, repairing it if need be."""
    repairs = _repairs_of(folder)
    try:
        return _open_inspected(folder, calendar, depth, folder)
    except DamagedError as damage:
        backups = backups_in(folder)
        try:
            with as_owner_of(folder), FolderLock(folder, alone=True):
                if repairs == _repairs_of(folder):  # or else another process was quicker
                    _repair(folder, backups, damage)
            with Database(folder) as database, database.writing():
                _raise_write_count(database, backups)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(folder, error) from error
    return _open_inspected(folder, calendar, Depth.MINIMAL, folder)


@contextmanager
def memory_fallback() -> Iterator[Path]:
    """A temporary folder in memory. Unlike an in-memory database, child processes can open it."""
    shared_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="arcade-kiosk-", dir=shared_memory) as name:
        yield Path(name)


def open_with_fallback(folder: Path, spare: Path, calendar: Calendar, depth: Depth) -> Database:
    """Open the database, or failing that a copy of it or of a backup in the folder `spare`.

    Only data from a newer version raises an error.
    """
    with suppress(OSError):
        remove_scratch(folder)
        make_room(folder, SPARE_BYTES, copies_kept=2)
    try:
        return _proved_writable(open_checked(folder, calendar, depth))
    except NewerError:
        raise
    except (sqlite3.Error, StorageError) as error:
        log.error("Going on from memory: %s", error)
    for parts, backups in ((_PARTS[:2], []), ((), backups_in(folder))):
        try:
            for name in parts:
                with suppress(FileNotFoundError):
                    shutil.copyfile(folder / name, spare / name)
            if (spare / FILE_NAME).exists() or _restore_to(spare, backups):
                return _proved_writable(_open_inspected(spare, calendar, Depth.QUICK, folder))
        except (OSError, sqlite3.Error, StorageError) as error:
            _empty(spare)
            if isinstance(error, NewerError):
                raise NewerError(folder) from error
            log.error("That copy is of no use: %s", error)
    return open_stand_in(folder, spare, calendar)


def open_stand_in(folder: Path, spare: Path, calendar: Calendar) -> Database:
    """An empty database in `spare`, which has the PIN of `folder`."""
    _empty(spare)
    return _open_inspected(spare, calendar, Depth.MINIMAL, folder)


def _proved_writable(database: Database) -> Database:
    try:
        with database.writing():
            database.stamp()  # counts this start
    except sqlite3.Error:
        database.close()
        raise
    return database
