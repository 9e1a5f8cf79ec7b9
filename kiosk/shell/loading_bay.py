"""Where sticks are unloaded: read in a child process, and announced in a notice."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kiosk.child import ChildError, in_child
from kiosk.i18n import Translator
from kiosk.jobs import Jobs
from kiosk.shell.archive import Archive
from kiosk.shell.notices import Notice, Notices, notices_for
from kiosk.storage.database import Database
from kiosk.storage.intake import Report, take_into

log = logging.getLogger(__name__)

READING_SECONDS, READING_MEGABYTES = 180, 500


class LoadingBay:
    def __init__(
        self,
        database: Database,
        jobs: Jobs,
        archive: Archive,
        notices: Notices,
        translator: Callable[[], Translator],
    ) -> None:
        self._take = partial(take_into, database.folder, database.calendar)
        self._jobs, self._archive, self._notices, self._translator = (
            jobs,
            archive,
            notices,
            translator,
        )

    def unload(self, stick: Path) -> None:
        self._jobs.run(partial(self._read, stick, shipped=False), self._announce)

    def stock(self, examples: Path) -> None:
        """Bring in the cabinet's own packs, without a word."""
        self._jobs.run(
            partial(self._read, examples, shipped=True), lambda _: self._archive.refresh()
        )

    def update(self) -> None:
        self._jobs.deliver()

    def _read(self, path: Path, *, shipped: bool) -> Report | None:
        work = partial(self._take, path, shipped=shipped)
        try:
            return in_child(work, seconds=READING_SECONDS, megabytes=READING_MEGABYTES)
        except ChildError as error:
            log.error("Could not load from %s: %s", path, error)
            return None

    def _announce(self, report: Report | None) -> None:
        _ = self._translator()
        self._archive.refresh()
        if report is None:
            advice = _("Plug it in again, or copy the pack to an empty stick.")
            self._notices.post(Notice(_("The stick could not be loaded."), [advice], good=False))
            return
        for arrival in report.arrivals:
            log.info("%s: %s", arrival.file, arrival.status)
        self._notices.post(*notices_for(report, _))

    def close(self) -> None:
        self._jobs.close(finish=False)
