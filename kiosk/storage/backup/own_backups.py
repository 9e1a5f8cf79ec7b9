"""The checked copies of the database that the data folder keeps.

A new one is made of an old one, by writing only the pages that differ. That spares the SD card.
"""

import logging
import shutil
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path

from kiosk.base.subprocesses import ChildError, in_child
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.page_copy import copy_pages
from kiosk.storage.database import DamagedError, Database, StorageError, translating_errors
from kiosk.storage.files import (
    BACKUPS,
    FILE_NAME,
    FolderLock,
    as_owner_of,
    backups_in,
    move_durably,
)
from kiosk.storage.pupils.answer_totals import keep_totals

log = logging.getLogger(__name__)

BACKUPS_KEPT = 6
COMMANDS = "commands"
"""The series of backups that commands make."""

SPARE_BYTES = 50 * 1024 * 1024
"""Left for the answers, rather than keeping one more backup."""
_LAST_BYTES = 2 * 1024 * 1024
_COPY_SECONDS, _COPY_MEGABYTES = 900, 200
_TRIES = 20


class BackupResult(Enum):
    DONE = auto()
    DAMAGED = auto()
    FAILED = auto()
    """The disk is full or failing."""
    BUSY = auto()
    """Another process is in the way, so a later try will do."""


def new_series() -> str:
    """Each start of the cabinet is a series of its own."""
    return uuid.uuid4().hex[:8]


def check_and_back_up(folder: Path, series: str, *, only_copy: bool = False) -> BackupResult:
    """The newest backup is never touched before a checked one has taken its place.

    With `only_copy`, the new one shares no bytes with the others, which are then deleted.
    """
    try:
        with Database(folder) as database:
            inspect(database, Depth.GLANCE)
            with _file_held_still(database):
                inspect(database, Depth.THOROUGH)
                _copy(database, folder, series, only_copy=only_copy)
            with suppress(sqlite3.OperationalError):  # on a full disk, reports count afresh
                keep_totals(database)
    except DamagedError:
        return BackupResult.DAMAGED
    except BlockingIOError:
        return BackupResult.BUSY
    except (OSError, sqlite3.Error, StorageError, ChildError) as error:
        log.warning("No backup: %s", error)
        return BackupResult.FAILED
    return BackupResult.DONE


@contextmanager
def _file_held_still(database: Database) -> Iterator[None]:
    """A snapshot that is wholly in the file. While it lasts, others' writes stay in the log."""
    with Database(database.folder) as other:
        for _ in range(_TRIES):
            with database.snapshot():
                database.run("SELECT 1 FROM cabinet").fetchall()
                with translating_errors(database.folder):
                    busy, logged, moved = other.run("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if not busy and logged == moved:
                    yield
                    return
    raise BlockingIOError


def _copy(database: Database, folder: Path, series: str, *, only_copy: bool) -> None:
    with as_owner_of(folder):
        (folder / BACKUPS).mkdir(exist_ok=True)
    with FolderLock(folder / BACKUPS, alone=True):
        target = folder / BACKUPS / f"{database.writes:012}-{series}.sqlite3"
        draft = _draft(folder, database.size, series, afresh=only_copy)
        with as_owner_of(folder):
            draft.touch()
        try:
            # Closing the database's file in this process would end SQLite's locks on it.
            work = partial(copy_pages, folder / FILE_NAME, draft, database.size)
            in_child(work, seconds=_COPY_SECONDS, megabytes=_COPY_MEGABYTES)
        except ChildError:
            draft.unlink()
            raise
        move_durably(draft, target)
        others = [file for file in backups_in(folder) if file != target]
        for file in others if only_copy else others[BACKUPS_KEPT - 1 :]:
            file.unlink()
        make_room(folder, SPARE_BYTES, copies_kept=2)


def _draft(folder: Path, size: int, series: str, *, afresh: bool) -> Path:
    """The file to write into: what a power cut left, a backup that can be spared, or a new one."""
    draft = folder / BACKUPS / "draft.part"
    for stale in set(draft.parent.glob("*.part*")) - {draft}:
        stale.unlink()
    if afresh:
        draft.unlink(missing_ok=True)
        make_room(folder, size + _LAST_BYTES)
    elif not draft.exists() and (spare := _spare_backup(folder, size, series)):
        spare.replace(draft)
    grows_by = size - (draft.stat().st_size if draft.exists() else 0)
    if grows_by > 0 and shutil.disk_usage(folder).free < grows_by + _LAST_BYTES:
        raise OSError("the disk is nearly full")
    return draft


def _spare_backup(folder: Path, size: int, series: str) -> Path | None:
    """None while there is room for one more, but a series adds only one: a whole copy is costly.

    Otherwise one that a later one of its series has overtaken, or else the oldest.
    """
    backups = backups_in(folder)
    names = [backup.stem.partition("-")[2] for backup in backups]
    crowded = shutil.disk_usage(folder).free < size + SPARE_BYTES
    if len(backups) < 2 or not (crowded or series in names or len(backups) >= BACKUPS_KEPT):
        return None
    overtaken = (b for n, b in enumerate(backups) if n and names[n] in (series, *names[:n]))
    return next(overtaken, backups[-1])


def make_room(folder: Path, size: int, copies_kept: int = 1) -> None:
    """Delete the oldest backups until so many bytes are free. The newest whole ones stay."""
    backups = backups_in(folder)
    if len(backups) <= copies_kept or shutil.disk_usage(folder).free >= size:
        return
    kept = set(islice(filter(_is_whole, backups), copies_kept))
    for backup in reversed(backups):
        if backup not in kept and shutil.disk_usage(folder).free < size:
            backup.unlink()


def _is_whole(backup: Path) -> bool:
    try:
        address = f"{backup.absolute().as_uri()}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False
