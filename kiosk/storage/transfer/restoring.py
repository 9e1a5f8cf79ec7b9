"""Restoring a backup: all of it is read and checked before any of it is added."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.i18n import Translator
from kiosk.packs.reading import head_of
from kiosk.packs.search import Search, files_on, shown
from kiosk.progress import Progress, part_of, unwatched
from kiosk.storage.database import DamagedError, Database
from kiosk.storage.digests import keep_digests
from kiosk.storage.files import INCOMING
from kiosk.storage.inspection import Depth, inspect
from kiosk.storage.transfer.document import DAMAGED, BackupError, looks_like_backup, read_backup
from kiosk.storage.transfer.merge import Merge

_COUNTED = ("packs", "players", "rounds", "answers")


class Gain(NamedTuple):
    packs: int
    players: int
    rounds: int
    answers: int
    namesakes: int
    """Names that are now twice in one class."""

    def lines(self, _: Translator) -> list[str]:
        counts = dict(zip(_COUNTED, (max(0, count) for count in self), strict=False))
        said = [
            _(
                "Added. Packs: {packs}, pupils: {players}, rounds: {rounds}, answers: {answers}.",
                **counts,
            )
        ]
        if self.namesakes:
            said.append(
                _(
                    "Names that a class has twice: {count}. The teacher’s corner can merge them.",
                    count=self.namesakes,
                )
            )
        return said


def restore(database: Database, file: Path, progress: Progress = unwatched) -> Gain:
    """Raises BackupError. The scratch copy lies beside the data, since /tmp may be in memory."""

    def counts() -> list[int]:
        return [database.run(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _COUNTED]

    before = counts()
    with tempfile.TemporaryDirectory(prefix=INCOMING, dir=database.folder) as scratch:
        read_backup(file, Path(scratch), part_of(progress, 0, 0.25))
        try:
            with Database(Path(scratch)) as theirs:
                inspect(theirs, Depth.THOROUGH)
                Merge(database, theirs).run(part_of(progress, 0.35, 0.9))
        except DamagedError as error:
            raise BackupError(DAMAGED) from error
    keep_digests(database, progress=part_of(progress, 0.9, 1))
    twice = (
        "SELECT 1 FROM players WHERE scope = 'class'"
        " GROUP BY class, lower(nickname) HAVING count(*) > 1"
    )
    added = (now - then for now, then in zip(counts(), before, strict=True))
    return Gain._make((*added, len(database.run(twice).fetchall())))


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
