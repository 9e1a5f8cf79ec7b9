"""Writing to a stick, as jobs that the teacher's corner gives to a child process.

They import their libraries themselves, which spares the cabinet's own process time and memory.
"""

from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from kiosk.base.export_files import ExportFile, ExportFiles, WriteError, Writer
from kiosk.base.i18n import Translator, translator
from kiosk.base.job_result import JobResult
from kiosk.base.progress import Progress
from kiosk.reports.figures import Cohort
from kiosk.reports.game_words import AllGameWords
from kiosk.reports.spreadsheets import local
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.database import Calendar, Database
from kiosk.storage.packs.library import Library, Listing
from kiosk.storage.packs.sticks import approve_stick
from kiosk.storage.packs.sum_packs import file_of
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
        *,
        pupil_pages: bool = False,
    ) -> JobResult:
        from kiosk.reports.export import export

        _ = translator(self.language)
        folder = self._named(_("Kiosk report"))
        with (
            Database(self.folder, self.calendar) as database,
            closing(
                export(database, chosen, games, _, progress, pupil_pages=pupil_pages)
            ) as entries,
        ):
            return deliver(
                writer, (ExportFile(f"{folder}/{name}", content) for name, content in entries), _
            )

    def back_up(self, writer: Writer, progress: Progress) -> JobResult:
        _ = translator(self.language)
        name = self._named(_("Kiosk backup")) + ".json"
        with (
            Database(self.folder, self.calendar) as database,
            closing(write_backup(database, progress)) as content,
        ):
            return deliver(writer, [ExportFile(name, content)], _)

    def save_pack(self, writer: Writer, pack: Listing, stick: str, progress: Progress) -> JobResult:
        """The `stick` may then update the pack, as if it had brought it."""
        _ = translator(self.language)
        progress(0.5)
        with Database(self.folder, self.calendar) as database:
            if (file := file_of(Library(database), pack)) is None:
                advice = _("This version is more than a text. Change the file that it came from.")
                return JobResult(False, [advice])
            result = deliver(writer, [file], _)
            if result.good:
                with database.writing():
                    approve_stick(database, pack.key, stick)
            return result

    def prepare(self, writer: Writer, progress: Progress) -> JobResult:
        from kiosk.reports.starter import starter_files

        _ = translator(self.language)
        progress(0.5)
        return deliver(writer, starter_files(_), _)


def deliver(writer: Writer, files: ExportFiles, _: Translator) -> JobResult:
    try:
        names = writer(files)
    except WriteError as error:
        return JobResult(False, [_(error.problem.value)])
    return JobResult(
        True,
        [
            _("New on the stick: {names}", names=", ".join(names)),
            _("It is safe to pull the stick."),
        ],
    )
