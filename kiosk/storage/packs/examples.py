"""Loading the example packs. Their pictures take a while, so it is not done at every start."""

import hashlib
import os
from pathlib import Path
from typing import Any

from kiosk.storage.packs.arrivals import ImportResult
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.stick_import import import_packs


def import_examples(library: Library, folder: Path, *, language: str, **how: Any) -> ImportResult:
    """Import them, unless they are as they were the last time.

    A teacher's import, which has no `stick`, is always done: it brings back deleted examples.
    """
    database, state = library.database, _state_of(folder, language)
    if how["stick"] is not None and state in database.column("SELECT state FROM examples"):
        return ImportResult(())
    result = import_packs(library, folder, shipped=True, language=language, **how)
    if not (result.having(Status.REFUSED) or result.unreadable or result.pulled):
        with database.writing():
            database.run("DELETE FROM examples")
            database.insert("examples", {"state": state})
    return result


def _state_of(folder: Path, language: str) -> str:
    """It changes with each release, since that is installed in a folder of its own."""
    files = sorted((str(file), file.stat()) for file in folder.resolve().rglob("*"))
    listed = "\n".join(f"{name} {status.st_size} {status.st_mtime_ns}" for name, status in files)
    return hashlib.sha256(os.fsencode(f"{language}\n{listed}")).hexdigest()
