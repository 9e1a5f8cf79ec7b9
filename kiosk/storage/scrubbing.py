"""After an erasure, what was deleted is still in free pages, in the log and in every older copy."""

import shutil
from pathlib import Path

from kiosk.storage.database import Database
from kiosk.storage.files import BACKUPS, INCOMING, FolderLock
from kiosk.storage.safekeeping import SET_ASIDE, back_up

_OLD_COPIES = (f"{SET_ASIDE}-*", "failed-upgrade-*", "restoring", f"{INCOMING}*")


def unscrubbed(database: Database) -> int:
    return int(database.run("SELECT unscrubbed FROM cabinet").fetchone()[0])


def scrub(folder: Path, series: str) -> bool:
    """Rewrite the file, and leave one fresh backup as its only copy. False if it must be retried.

    The count of erasures goes down last, so after a power cut this is done again.
    """
    with Database(folder) as database:
        erasures = unscrubbed(database)
        database.run("VACUUM")
        if database.run("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            return False  # somebody is reading, and the log still holds the old pages
        for pattern in _OLD_COPIES:
            for copy in folder.glob(pattern):
                shutil.rmtree(copy)
        fresh = back_up(database, series)
        if (backups := folder / BACKUPS).is_dir():
            with FolderLock(backups, alone=True):
                for file in set(backups.iterdir()) - {fresh}:
                    file.unlink()
        with database.writing():
            database.run("UPDATE cabinet SET unscrubbed = unscrubbed - ?", erasures)
    return True
