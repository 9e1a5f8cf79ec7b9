"""The stand-in for USB: each folder that appears in one directory is a stick, known by its name."""

import logging
import os
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from pathlib import Path
from urllib.parse import quote

from kiosk.base.jobs import Jobs
from kiosk.base.stick import Stick

log = logging.getLogger(__name__)

_LOOK_EVERY_TICKS = 12
_FILES_WATCHED = 200


class FolderSticks:
    """Reports a folder as a stick once it has stopped changing, and anew after each change.

    An export is no such change, just as a real stick is not read again after one.
    """

    def __init__(self, directory: Path, jobs: Jobs, exporting: Callable[[], bool] = bool) -> None:
        self._directory, self._jobs, self._exporting = directory, jobs, exporting
        self._seen: dict[Path, int] = {}
        self._present: dict[Path, Stick] = {}
        self._plugged = count()
        self._loose: set[Path] = set()
        self._tick = 0
        self._looking = self._exported = False

    def present(self) -> list[Stick]:
        exporting = self._exporting()
        self._exported |= exporting
        has_ended = self._exported and not exporting  # the teacher's next change must count again
        if (has_ended or self._tick % _LOOK_EVERY_TICKS == 0) and not self._looking:
            compare = partial(self._compare, exported=self._exported)
            self._looking, self._exported = True, exporting
            self._jobs.run(self._look, compare)
        self._tick += 1
        self._jobs.deliver()
        return list(self._present.values())

    def _look(self) -> dict[Path, int]:
        try:
            paths = {path for path in self._directory.iterdir() if not path.name.startswith(".")}
            folders = {path for path in paths if path.is_dir()}
        except OSError:
            return {}
        for path in sorted(paths - folders - self._loose):
            place = self._directory / "mine" / "packs"
            log.warning("%s is on no stick. Move it into a folder such as %s", path, place)
        self._loose = paths - folders
        return {folder: _signature(folder) for folder in sorted(folders)}

    def _compare(self, now: dict[Path, int], *, exported: bool) -> None:
        excused = self._present if exported or self._exported else {}
        self._present = {
            folder: self._present.get(folder) or self._plug_in(folder)
            for folder, state in now.items()
            if self._seen.get(folder) == state or folder in excused
        }
        self._seen, self._looking = now, False

    def _plug_in(self, folder: Path) -> Stick:
        identity = f"folder {quote(os.fsencode(folder.name))}"
        return Stick(f"{identity} {next(self._plugged)}", (folder,), identity)

    def close(self) -> None:
        self._jobs.close(finish=False)


def _signature(folder: Path) -> int:
    paths = (Path(root, name) for root, _, names in os.walk(folder) for name in names)
    try:
        stats = ((path, path.lstat()) for path in islice(paths, _FILES_WATCHED))
        return hash(frozenset((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats))
    except OSError:  # a file was deleted during the scan
        return 0
