"""Previewing and restoring a backup, as jobs that the teacher's corner gives to a child process."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from kiosk.base.i18n import translator
from kiosk.base.job_result import JobResult
from kiosk.base.progress import Progress, part_of
from kiosk.packs.search import shown
from kiosk.storage.backup.transfer.document import BackupError
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.preview import Preview
from kiosk.storage.backup.transfer.restoring import restore, restoring
from kiosk.storage.database import Calendar, Database, StorageError


class RestoreJobs(NamedTuple):
    folder: Path | None
    calendar: Calendar
    language: str

    def preview(self, file: Path, progress: Progress) -> JobResult | list[Preview]:
        """Two previews: with the cabinet's guess at the school year, and as this year's."""

        def work(database: Database) -> list[Preview]:
            with restoring(database, file, part_of(progress, 0, 0.8)) as backup:
                first = backup.preview()
                return [
                    first,
                    backup.preview(RestoreChoices(same_year=True)) if first.years_ahead else first,
                ]

        return self._with_backup(file, work)

    def restore(
        self, file: Path, wishes: RestoreChoices, progress: Progress
    ) -> JobResult | list[Preview]:
        return self._with_backup(file, lambda database: [restore(database, file, wishes, progress)])

    def _with_backup(
        self, file: Path, work: Callable[[Database], list[Preview]]
    ) -> JobResult | list[Preview]:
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
