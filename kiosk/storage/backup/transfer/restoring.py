"""Restoring a backup: all of it is read and checked before any of it is added."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.base.progress import Progress, part_of, unwatched
from kiosk.packs.reading import head_of
from kiosk.packs.search import Search, files_on, shown
from kiosk.storage.backup.transfer.document import (
    NO_ROOM,
    BackupError,
    looks_like_backup,
    opened_backup,
)
from kiosk.storage.backup.transfer.merge import Merge, RestoreChoices
from kiosk.storage.backup.transfer.packs import new_media
from kiosk.storage.backup.transfer.preview import Preview, preview_of
from kiosk.storage.database import Database
from kiosk.storage.packs.media import has_room_for
from kiosk.storage.pupils.answer_totals import keep_totals

DEFAULT_CHOICES = RestoreChoices()


class Restore:
    """A backup that has been read and checked."""

    def __init__(self, ours: Database, theirs: Database) -> None:
        self._ours, self._theirs = ours, theirs

    def preview(self, wishes: RestoreChoices = DEFAULT_CHOICES) -> Preview:
        with self._ours.snapshot():
            return preview_of(Merge(self._ours, self._theirs, wishes))

    def add(self, wishes: RestoreChoices = DEFAULT_CHOICES, progress: Progress = unwatched) -> None:
        """Raises BackupError if the media do not fit."""
        merge = Merge(self._ours, self._theirs, wishes)
        sizes = new_media(self._ours, self._theirs, merge.packs).values()
        if not has_room_for(self._ours, sum(sizes)):
            raise BackupError(NO_ROOM)
        merge.run(part_of(progress, 0, 0.85))
        keep_totals(self._ours, progress=part_of(progress, 0.85, 1))


@contextmanager
def restoring(database: Database, file: Path, progress: Progress = unwatched) -> Iterator[Restore]:
    """Read and check a backup file, or raise BackupError.

    The scratch copy lies beside the data, since /tmp may be in memory.
    """
    with opened_backup(file, database.folder or Path(tempfile.gettempdir()), progress) as theirs:
        yield Restore(database, theirs)


def restore(
    database: Database,
    file: Path,
    wishes: RestoreChoices = DEFAULT_CHOICES,
    progress: Progress = unwatched,
) -> Preview:
    """Restore a backup in one go, and return what was added."""
    with restoring(database, file, part_of(progress, 0, 0.3)) as backup:
        preview = backup.preview(wishes)
        backup.add(wishes, part_of(progress, 0.4, 1))
    return preview


class Found(NamedTuple):
    path: Path
    name: str
    size: int


def find_backups(places: Sequence[Path]) -> list[Found]:
    found = []
    for place in places:
        for file in files_on(place, Search()):
            with suppress(OSError):
                if file.suffix.lower() == ".json" and looks_like_backup(head_of(file, 1024)):
                    found.append(Found(file, shown(file.relative_to(place)), file.stat().st_size))
    return sorted(found, key=lambda backup: backup.name, reverse=True)
