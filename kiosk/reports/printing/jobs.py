"""Writing print-outs to a stick, as jobs that the teacher's corner gives to a child process."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kiosk.base.export_files import ExportFile, Writer
from kiosk.base.i18n import translator
from kiosk.base.job_result import JobResult
from kiosk.base.progress import Progress
from kiosk.packs.model import Pack
from kiosk.reports.export_jobs import deliver
from kiosk.reports.printing.remarks import on_card_holders
from kiosk.reports.printing.wishes import Wishes
from kiosk.storage.database import Calendar, Database
from kiosk.storage.packs.media import load_medium
from kiosk.storage.pupils.classes import SchoolClass


class PrintJobs(NamedTuple):
    folder: Path | None
    calendar: Calendar
    language: str

    def cards(
        self,
        writer: Writer,
        own: SchoolClass | None,
        progress: Progress,
        *,
        list_only: bool = False,
    ) -> JobResult:
        from kiosk.reports.printing import files, stored

        progress(0.2)
        made, remarks = [] if list_only else [files.cards_file(self.language)], []
        if own:
            with Database(self.folder, self.calendar) as database:
                holders = stored.card_holders(database, own)
            if holders:
                made.append(files.card_list_file(own.name, holders, self.language))
            remarks = on_card_holders(own.name, holders, translator(self.language))
        progress(0.8)
        return self._deliver(writer, made, remarks)

    def worksheets(
        self,
        writer: Writer,
        pack: Pack,
        wishes: Wishes,
        own: SchoolClass | None,
        progress: Progress,
    ) -> JobResult:
        """With a class, each of its pupils gets a sheet. The `pack` has its corrections."""
        from kiosk.reports.printing import files, planning, stored

        _ = translator(self.language)
        with Database(self.folder, self.calendar) as database:
            is_whole = cache(lambda picture: load_medium(database, picture) is not None)
            planner = planning.Planner(pack, wishes, is_whole, _)
            if own:
                pupils = stored.pupils_of(database, own, pack)
                plan = planner.for_pupils(own.name, pupils, own.topics_in(pack))
            else:
                plan = planner.for_topics()
            pictures = {
                one: medium.data
                for one in plan.pictures()
                if (medium := load_medium(database, one))
            }
        made = (
            [files.worksheets_file(plan, pictures, self.language, progress)] if plan.sheets else []
        )
        return self._deliver(writer, made, plan.remarks)

    def _deliver(self, writer: Writer, made: list[ExportFile], remarks: Sequence[str]) -> JobResult:
        _ = translator(self.language)
        if not made:
            return JobResult(False, [_("There is nothing to print."), *remarks])
        result = deliver(writer, made, _)
        return JobResult(result.good, [*result.lines, *(remarks if result.good else ())])
