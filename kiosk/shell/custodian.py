"""Looks after the data while the cabinet runs: checks it, backs it up, and tells the teacher."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kiosk.child import ChildError, in_child
from kiosk.controls import ticks
from kiosk.i18n import Phrase, Translator
from kiosk.jobs import Jobs
from kiosk.shell.archive import Archive
from kiosk.shell.notices import Notice, Notices
from kiosk.storage import concerns
from kiosk.storage.safekeeping import check_and_back_up, new_series
from kiosk.storage.scrubbing import scrub

log = logging.getLogger(__name__)

BACKUP_EVERY_TICKS = ticks(10 * 60)
SCRUB_AGAIN_TICKS = ticks(30)
CHECK_SECONDS, CHECK_MEGABYTES = 900, 500


class Custodian:
    def __init__(self, archive: Archive, jobs: Jobs, notices: Notices) -> None:
        self.standing: list[Phrase] = []
        """Concerns that were found at the start, and last until the next."""
        self.why_in_memory = concerns.IN_MEMORY
        self.damaged = False
        """The cabinet should start over, which repairs the data."""
        self._archive, self._jobs, self._notices = archive, jobs, notices
        self._series = new_series()
        self._told: list[Phrase] = []
        self._busy, self._since_scrub = False, SCRUB_AGAIN_TICKS
        self._since_backup = self._changes_saved = self._failures_seen = 0

    @property
    def concerns(self) -> list[Phrase]:
        in_memory = [self.why_in_memory] if self._archive.in_refuge else []
        return [*self._archive.contents.mishaps, *in_memory, *self.standing]

    def check(self) -> None:
        """Look for damage, and if there is none, make a backup."""
        folder = self._archive.database.folder
        if folder and not self._busy and not self._archive.in_refuge:
            self._busy, self._since_backup, self._changes_saved = True, 0, self._archive.changes
            self._jobs.run(partial(self._inspect, folder), self._take_verdict)

    def _scrub(self) -> None:
        """As soon as a pupil has been erased, and again later if that fails."""
        folder = self._archive.database.folder
        if folder and not self._busy and self._since_scrub >= SCRUB_AGAIN_TICKS:
            self._busy = True
            self._jobs.run(
                partial(self._in_child, partial(scrub, folder, self._series), False), self._scrubbed
            )

    def _scrubbed(self, done: bool) -> None:
        def ready(_: None) -> None:
            self._busy, self._since_scrub = False, SCRUB_AGAIN_TICKS * done

        self._archive.refresh()
        self._archive.jobs.run(lambda: None, ready)

    def _inspect(self, folder: Path) -> bool:
        return self._in_child(partial(check_and_back_up, folder, self._series), True)

    def _in_child(self, work: Callable[[], bool], otherwise: bool) -> bool:
        try:
            return in_child(work, seconds=CHECK_SECONDS, megabytes=CHECK_MEGABYTES)
        except ChildError as error:
            log.error("The data could not be looked after: %s", error)
            return otherwise

    def _take_verdict(self, sound: bool) -> None:
        self._busy, self.damaged = False, not sound

    def update(self, _: Translator, *, nobody_playing: bool) -> None:
        self._since_backup += 1
        self._since_scrub += 1
        self._jobs.deliver()
        if self._archive.contents.unscrubbed:
            self._scrub()
        due = self._since_backup >= BACKUP_EVERY_TICKS
        if due and nobody_playing and self._archive.changes != self._changes_saved:
            self.check()
        if self._archive.failures > self._failures_seen:
            self._failures_seen = self._archive.failures
            advice = _("Please tell your teacher: the cabinet’s storage may be full.")
            self._notices.post(Notice(_("Some of this could not be saved."), [advice], good=False))
            self.check()
        for concern in self.concerns:
            if concern not in self._told:
                self._told.append(concern)
                log.warning("%s", concern.message(_))
                self._notices.post(Notice(_("For the teacher"), [concern.message(_)], good=False))

    def close(self) -> None:
        self._jobs.close(finish=False)
