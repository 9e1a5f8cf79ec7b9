"""Backups, and what to do when the database is damaged or its disk takes no more."""

import itertools
import logging
import os
import shutil
import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.database import (
    Calendar,
    DamagedError,
    Database,
    NewerError,
    StorageError,
    is_disk_trouble,
)
from kiosk.storage.digests import keep_digests
from kiosk.storage.files import (
    BACKUPS,
    FILE_NAME,
    FolderLock,
    as_owner_of,
    backups_in,
    move_durably,
    number_of,
)
from kiosk.storage.inspection import BehindError, Depth, inspect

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


def back_up(database: Database, series: str) -> Path | None:
    """Replace this series' backup. Each start of the cabinet is a series of its own."""
    if database.folder is None:
        return None
    folder = database.folder / BACKUPS
    draft = folder / f"{series}.part"
    try:
        if shutil.disk_usage(database.folder).free < 2 * database.size + _SPARE_BYTES:
            log.warning("No backup: the disk is nearly full")
            return None
        with as_owner_of(database.folder):
            folder.mkdir(exist_ok=True)
            with FolderLock(folder, alone=True):
                for stale in folder.glob("*.part*"):  # from a power cut
                    stale.unlink()
                target = folder / f"{database.writes:012}-{series}.sqlite3"
                database.run("VACUUM INTO ?", str(draft))
                older = [file for file in backups_in(database.folder) if file != target]
                move_durably(draft, target)
                others = [file for file in older if not file.stem.endswith(f"-{series}")]
                for file in set(older) - set(others[: BACKUPS_KEPT - 1]):
                    file.unlink()
    except (OSError, sqlite3.Error) as error:
        log.warning("No backup: %s", error)
        return None
    return target


def check_and_back_up(folder: Path, series: str) -> bool:
    """False if the database is damaged. The cabinet runs this in a child process."""
    try:
        with Database(folder) as database:
            inspect(database, Depth.THOROUGH)
            with suppress(sqlite3.OperationalError):  # on a full disk, reports count afresh
                keep_digests(database)
            back_up(database, series)
    except DamagedError:
        return False
    return True


def _restore_to(bench: Path, backups: list[Path]) -> bool:
    """Put the first sound one of the backups into an empty folder."""
    for backup in backups:
        shutil.copyfile(backup, bench / FILE_NAME)
        try:
            with Database(bench) as candidate:
                inspect(candidate, Depth.THOROUGH)
        except StorageError as error:
            if is_disk_trouble(error.__cause__ or error):
                raise
            log.warning("%s is of no use: %s", backup.name, error)
            _empty(bench)
        else:
            return True
    return False


def _empty(folder: Path) -> None:
    for name in _PARTS:
        (folder / name).unlink(missing_ok=True)


def _repair(folder: Path, backups: list[Path], damage: DamagedError) -> None:
    """Set the damaged database aside, and put the newest sound backup in its place."""
    bench = folder / "restoring"
    shutil.rmtree(bench, ignore_errors=True)
    bench.mkdir()
    behind = isinstance(damage, BehindError)
    since = damage.writes if isinstance(damage, BehindError) else -1
    restored = _restore_to(bench, [backup for backup in backups if number_of(backup) > since])
    if restored or not behind:
        parts = [folder / name for name in _PARTS if (folder / name).exists()]
        asides = (folder / f"{SET_ASIDE}-{number}" for number in itertools.count(1))
        aside = next(aside for aside in asides if not aside.exists())
        with Database(bench) as fresh, fresh.writing():
            fresh.insert(
                "mishaps", {"set_aside": aside.name if parts else "", "restored": restored}
            )
            _catch_up(fresh, backups)
        for part in reversed(parts):  # the log first: it must never meet the restored file
            aside.mkdir(exist_ok=True)
            move_durably(part, aside / part.name)
        move_durably(bench / FILE_NAME, folder / FILE_NAME)
        log.error("The database was damaged (%s), and is kept in %s", damage, aside)
    shutil.rmtree(bench)


def _catch_up(database: Database, backups: list[Path]) -> None:
    """So that a newer backup that is of no use does not count as news again."""
    newest = max(map(number_of, backups), default=0)
    database.run("UPDATE cabinet SET writes = max(writes, ?)", newest)


def _repairs_of(folder: Path) -> int:
    try:
        return len(list(folder.glob(f"{SET_ASIDE}-*")))
    except OSError:
        return 0


def _open_inspected(folder: Path, calendar: Calendar, depth: Depth) -> Database:
    with ExitStack() as opened:
        database = opened.enter_context(Database(folder, calendar))
        inspect(database, depth)
        opened.pop_all()
    return database


def open_checked(folder: Path, calendar: Calendar, depth: Depth) -> Database:
    """Open the database, repairing it if need be."""
    repairs = _repairs_of(folder)
    try:
        return _open_inspected(folder, calendar, depth)
    except DamagedError as damage:
        backups = backups_in(folder)
        try:
            with as_owner_of(folder), FolderLock(folder, alone=True):
                if repairs == _repairs_of(folder):  # or else another process was quicker
                    _repair(folder, backups, damage)
            database = Database(folder, calendar)
            with database.writing():
                _catch_up(database, backups)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(folder, error) from error
    return database


@contextmanager
def refuge() -> Iterator[Path]:
    """A folder in memory. Being a folder, it serves the child processes too."""
    shared_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="arcade-kiosk-", dir=shared_memory) as name:
        yield Path(name)


def open_whatever_happens(folder: Path, spare: Path, calendar: Calendar, depth: Depth) -> Database:
    """The database, or else a copy of it or of a backup in `spare`. Only newer data is refused."""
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
                return _proved_writable(_open_inspected(spare, calendar, Depth.QUICK))
        except (OSError, sqlite3.Error, StorageError) as error:
            _empty(spare)
            if isinstance(error, NewerError):
                raise NewerError(folder) from error
            log.error("That copy is of no use: %s", error)
    return Database(spare, calendar)


def _proved_writable(database: Database) -> Database:
    try:
        with database.writing():
            database.stamp()  # counts this start
    except sqlite3.Error:
        database.close()
        raise
    return database
