"""Removing what an erasure leaves behind in free pages, in the log, in caches and in backups."""

import logging
import shutil
import sqlite3
from pathlib import Path

from kiosk.storage.backup.caches import clear_caches
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.own_backups import BackupResult, check_and_back_up, make_room
from kiosk.storage.database import DamagedError, Database, StorageError
from kiosk.storage.erasure_notes import notes_in, remove_notes
from kiosk.storage.files import remove_scratch, set_aside_in
from kiosk.storage.pupils.erasing import Eraser

log = logging.getLogger(__name__)

_SLACK_BYTES = 4 * 1024 * 1024


def _unpurged(database: Database) -> int:
    return int(database.run("SELECT unpurged FROM cabinet").fetchone()[0])


def is_purge_due(database: Database) -> bool:
    """Whether an erasure still has to be purged.

    For a fallback copy in memory only the erasure notes count, since the purge works on the SD
    card.
    """
    if database.folder == database.home:
        return bool(_unpurged(database) or notes_in(database.home))
    return bool(notes_in(database.home))


def purge(folder: Path, series: str) -> BackupResult:
    """Rewrite the file, and leave one fresh backup as its only copy.

    The notes and the count of erasures go last, so after a power cut this is done again.
    """
    notes = notes_in(folder)
    try:
        make_room(folder, _SLACK_BYTES)
        with Database(folder) as database:
            inspect(database, Depth.THOROUGH)
            make_room(folder, 2 * database.size + _SLACK_BYTES)
            Eraser(database).catch_up()
            erasures = _unpurged(database)
            clear_caches(database)
            if not _rewrite(database, folder):
                return BackupResult.BUSY
        if (outcome := check_and_back_up(folder, series, only_copy=True)) is not BackupResult.DONE:
            return outcome
        for copy in (*set_aside_in(folder), *folder.glob("restoring")):
            shutil.rmtree(copy)
        remove_scratch(folder)
        with Database(folder) as database, database.writing():
            database.run("UPDATE cabinet SET unpurged = max(0, unpurged - ?)", erasures)
        remove_notes(folder, notes)
    except DamagedError:
        return BackupResult.DAMAGED
    except (OSError, sqlite3.Error, StorageError) as error:
        log.error("The erasure is not finished: %s", error)
        return BackupResult.FAILED
    return BackupResult.DONE


def _rewrite(database: Database, folder: Path) -> bool:
    """Rebuild the file and empty the log. Returns False if a reader keeps old pages in the log.

    VACUUM builds a whole copy, too large for /tmp and for a Pi's memory, and passes it through the
    log. Without room for both it is not begun, since it would fill the card.
    """
    (unused,) = database.column(
        "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
    )
    if shutil.disk_usage(folder).free < 2 * (database.size - unused) + _SLACK_BYTES:
        raise OSError("the disk is nearly full")
    database.run("PRAGMA temp_store = FILE")
    quoted = str(folder).replace("'", "''")
    database.run(f"PRAGMA temp_store_directory = '{quoted}'")
    try:
        database.run("VACUUM")
    finally:
        database.run("PRAGMA temp_store_directory = ''")  # it holds for the whole process
    return not database.run("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
