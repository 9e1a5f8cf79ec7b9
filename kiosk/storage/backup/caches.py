"""The caches that hold something of a pack, and so must not outlive it."""

import shutil
from contextlib import suppress

from kiosk.base.folders import cache_folder
from kiosk.storage.database import Database

_OF_PACKS = ("speech", "formulas")
"""Folders in the cache folder. What is still needed of them is made again."""
_NOTE = "erasures"
_ERASURES = "SELECT count(*) || ' ' || max(rowid) FROM erased WHERE own"


def clear_caches(database: Database) -> None:
    """Delete them, and note up to which erasure that was done. A failure is tried again later."""
    with suppress(OSError):
        (cache_folder() / _NOTE).unlink(missing_ok=True)
        for name in _OF_PACKS:
            if (cache_folder() / name).is_dir():
                shutil.rmtree(cache_folder() / name)
        (cache_folder() / _NOTE).write_text(_erasures(database))


def catch_up_caches(database: Database) -> None:
    """Clear them after an erasure by a command, which may have run with another cache folder."""
    with suppress(OSError, ValueError):
        note = cache_folder() / _NOTE
        if _erasures(database) != (note.read_text() if note.exists() else ""):
            clear_caches(database)


def _erasures(database: Database) -> str:
    return database.column(_ERASURES)[0] or ""
