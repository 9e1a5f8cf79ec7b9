"""The stand-in for USB: each folder that appears in one directory is a stick, known by its name."""

import logging
import os
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from kiosk.base.jobs import Jobs
from kiosk.base.stick import Stick

log = logging.getLogger(__name__)

_LOOK_EVERY_TICKS = 12
_FILES_WATCHED = 200


class FolderSticks:
    """Reports a folder as a stick once it has stopped changing, and anew after each change."""

    def __init__(self, directory: Path, jobs: Jobs) -> None:
        self._directory, self._jobs = directory, jobs
        self._seen: dict[Path, int] = {}
        self._present: list[Stick] = []
        self._loose: set[Path] = set()
        self._tick = 0
        self._looking = False

    def present(self) -> list[Stick]:
        if self._tick % _LOOK_EVERY_TICKS == 0 and not self._looking:
            self._looking = True
            self._jobs.run(self._look, self._compare)
        self._tick += 1
        self._jobs.deliver()
        return self._present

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

    def _compare(self, now: dict[Path, int]) -> None:
        still = {folder: state for folder, state in now.items() if self._seen.get(folder) == state}
        self._present = [
            Stick(str(state), (folder,), f"folder {quote(os.fsencode(folder.name))}")
            for folder, state in still.items()
        ]
        self._seen, self._looking = now, False

    def close(self) -> None:
        self._jobs.close(finish=False)


def _signature(folder: Path) -> int:
    paths = (Path(root, name) for root, _, names in os.walk(folder) for name in names)
    try:
        stats = ((path, path.lstat()) for path in islice(paths, _FILES_WATCHED))
        return hash(frozenset((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats))
    except OSError:  # a file was deleted during the scan
        return 0
