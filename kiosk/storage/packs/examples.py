"""Loading the example packs. Those with media take a while, so they come last, and only once."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kiosk.base.progress import Progress, unwatched
from kiosk.storage.packs.arrivals import FileResult, ImportResult
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.stick_import import import_packs


def import_examples(
    library: Library, folder: Path, *, language: str, progress: Progress = unwatched, **how: Any
) -> ImportResult:
    """Import those that are not as they were the last time. Only media report `progress`.

    A teacher's import, which has no `stick`, leaves none out: it brings back deleted examples.
    """
    database, arrivals = library.database, list[FileResult]()
    loaded = dict(database.run("SELECT part, state FROM examples"))
    for part, paths in parts_of(folder).items():
        state = _state_of(paths, language)
        if how["stick"] is not None and loaded.get(part) == state:
            continue
        watch = progress if part else unwatched
        result = import_packs(
            library, *paths, shipped=True, language=language, progress=watch, **how
        )
        arrivals += result.arrivals
        if not (result.having(Status.REFUSED) or result.unreadable or result.pulled):
            with database.writing():
                database.run("INSERT OR REPLACE INTO examples VALUES (?, ?)", part, state)
    return ImportResult(tuple(arrivals))


def parts_of(folder: Path) -> dict[str, list[Path]]:
    """The examples of text alone under the empty name, and then each pack's own folder."""
    entries = sorted(folder.resolve().glob("[!.]*"))
    own = [entry for entry in entries if (entry / f"{entry.name}.txt").is_file()]
    return {"": [entry for entry in entries if entry not in own]} | {one.name: [one] for one in own}


def _state_of(paths: Sequence[Path], language: str) -> str:
    """It changes with each release, since that is installed in a folder of its own."""
    files = ((file, file.stat()) for path in paths for file in (path, *sorted(path.rglob("*"))))
    listed = "\n".join(f"{name} {status.st_size} {status.st_mtime_ns}" for name, status in files)
    return hashlib.sha256(os.fsencode(f"{language}\n{listed}")).hexdigest()
