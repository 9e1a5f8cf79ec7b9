"""The long jobs that the teacher's corner gives to a child process. Each says how it went.

They import their libraries themselves, which spares the cabinet's own process time and memory.
"""

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from kiosk.base.export_files import ExportFile, ExportFiles, WriteError, Writer
from kiosk.base.i18n import Translator, translator
from kiosk.base.progress import Progress, part_of
from kiosk.packs.search import shown
from kiosk.reports.figures import Cohort
from kiosk.reports.game_words import AllGameWords
from kiosk.reports.spreadsheets import local
from kiosk.storage.backup.transfer.document import BackupError, write_backup
from kiosk.storage.backup.transfer.merge import Wishes
from kiosk.storage.backup.transfer.preview import Preview
from kiosk.storage.backup.transfer.restoring import restore, restoring
from kiosk.storage.database import Calendar, Database, StorageError
from kiosk.storage.pupils.events import Event


class ExportJobs(NamedTuple):
    folder: Path | None
    calendar: Calendar
    language: str

    def _named(self, name: str) -> str:
        date = local(self.calendar())
        return f"{name} {date:%Y-%m-%d}" if date else name

    def export(
        self,
        writer: Writer,
        chosen: Collection[Cohort | Event] | None,
        games: AllGameWords,
        progress: Progress,
    ) -> "JobResult":
        from kiosk.reports.export import export

        _ = translator(self.language)
        folder = self._named(_("Kiosk report"))
        with (
            Database(self.folder, self.calendar) as database,
            closing(export(database, chosen, games, _, progress)) as entries,
        ):
            return _deliver(
                writer, (ExportFile(f"{folder}/{name}", content) for name, content in entries), _
            )

    def back_up(self, writer: Writer, progress: Progress) -> "JobResult":
        _ = translator(self.language)
        name = self._named(_("Kiosk backup")) + ".json"
        with (
            Database(self.folder, self.calendar) as database,
            closing(write_backup(database, progress)) as content,
        ):
            return _deliver(writer, [ExportFile(name, content)], _)

    def prepare(self, writer: Writer, progress: Progress) -> "JobResult":
        from kiosk.reports.starter import starter_files

        _ = translator(self.language)
        progress(0.5)
        return _deliver(writer, starter_files(_), _)

    def preview(self, file: Path, progress: Progress) -> "JobResult | list[Preview]":
        """As the cabinet would take it, and as a backup of this school year."""

        def work(database: Database) -> list[Preview]:
            with restoring(database, file, part_of(progress, 0, 0.8)) as backup:
                first = backup.preview()
                return [
                    first,
                    backup.preview(Wishes(same_year=True)) if first.years_ahead else first,
                ]

        return self._with_backup(file, work)

    def restore(
        self, file: Path, wishes: Wishes, progress: Progress
    ) -> "JobResult | list[Preview]":
        return self._with_backup(file, lambda database: [restore(database, file, wishes, progress)])

    def _with_backup(
        self, file: Path, work: Callable[[Database], list[Preview]]
    ) -> "JobResult | list[Preview]":
        _ = translator(self.language)
        try:
            with Database(self.folder, self.calendar) as database:
                return work(database)
        except BackupError as error:
            return JobResult(False, [error.phrase.message(_)])
        except OSError:
            return JobResult(
                False,
                [_("Could not be read: {names}. Plug the stick in again.", names=shown(file.name))],
            )
        except (sqlite3.Error, StorageError) as error:
            return JobResult(False, [StorageError(self.folder, error).message(_)])


class JobResult(NamedTuple):
    good: bool
    lines: list[str]


def _deliver(writer: Writer, files: ExportFiles, _: Translator) -> JobResult:
    try:
        names = writer(files)
    except WriteError as error:
        return JobResult(False, [_(error.trouble.value)])
    return JobResult(
        True,
        [
            _("New on the stick: {names}", names=", ".join(names)),
            _("It is safe to pull the stick."),
        ],
    )
