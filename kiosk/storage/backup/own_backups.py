"""The checked copies of the database that the data folder keeps.

A new backup overwrites an old one, and only the pages that differ are written, to spare the SD
card.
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

from kiosk.base.durability import move_durably
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.storage.backup.caches import catch_up_caches
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.page_copy import copy_pages
from kiosk.storage.database import DamagedError, Database, StorageError, translating_errors
from kiosk.storage.files import BACKUPS, FILE_NAME, SPARE_BYTES, FolderLock, as_owner_of, backups_in
from kiosk.storage.pupils.answer_totals import keep_totals
from kiosk.storage.pupils.paying import credit_old_answers

log = logging.getLogger(__name__)

BACKUPS_KEPT = 6
COMMANDS = "commands"
"""The series name for backups that are made from the command line."""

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
    """A name for a series of backups. Each start of the cabinet begins a new series."""
    return uuid.uuid4().hex[:8]


def check_and_back_up(folder: Path, series: str, *, only_copy: bool = False) -> BackupResult:
    """Check the database thoroughly, and back it up if it is sound.

    The newest backup is never touched before a checked one has taken its place.

    With `only_copy`, the new one shares no bytes with the others, which are then deleted.
    """
    try:
        with Database(folder) as database:
            inspect(database, Depth.MINIMAL)
            catch_up_caches(database)
            with _file_unchanging(database):
                inspect(database, Depth.THOROUGH)
                _copy(database, folder, series, only_copy=only_copy)
            with suppress(sqlite3.OperationalError):  # on a full disk, reports count afresh
                keep_totals(database)
                credit_old_answers(database)
    except DamagedError:
        return BackupResult.DAMAGED
    except BlockingIOError:
        return BackupResult.BUSY
    except (OSError, sqlite3.Error, StorageError, ChildError) as error:
        log.warning("No backup: %s", error)
        return BackupResult.FAILED
    return BackupResult.DONE


@contextmanager
def _file_unchanging(database: Database) -> Iterator[None]:
    """Hold a read snapshot whose data is all in the main file, so that the file can be copied.

    While it lasts, other connections' writes stay in the write-ahead log.
    """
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
    """The file to write into: a draft left by a power cut, a dispensable backup, or a new file."""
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
    """The backup to overwrite, or None to add a new file.

    A file is added while there is room, but only once in each series, since a whole copy is costly.

    Otherwise the choice is a backup that has a newer one in its series, or else the oldest.
    """
    backups = backups_in(folder)
    names = [backup.stem.partition("-")[2] for backup in backups]
    low_on_space = shutil.disk_usage(folder).free < size + SPARE_BYTES
    if len(backups) < 2 or not (low_on_space or series in names or len(backups) >= BACKUPS_KEPT):
        return None
    superseded = (b for n, b in enumerate(backups) if n and names[n] in (series, *names[:n]))
    return next(superseded, backups[-1])


def make_room(folder: Path, size: int, copies_kept: int = 1) -> None:
    """Delete the oldest backups until `size` bytes are free.

    The newest `copies_kept` intact backups are never deleted.
    """
    backups = backups_in(folder)
    if len(backups) <= copies_kept or shutil.disk_usage(folder).free >= size:
        return
    kept = set(islice(filter(_is_intact, backups), copies_kept))
    for backup in reversed(backups):
        if backup not in kept and shutil.disk_usage(folder).free < size:
            backup.unlink()


def _is_intact(backup: Path) -> bool:
    try:
        address = f"{backup.absolute().as_uri()}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False
