"""Looks after the data while the cabinet runs: checks it, backs it up, and tells the teacher."""

import logging
from collections.abc import Callable
from functools import partial

from kiosk.base.controls import ticks
from kiosk.base.i18n import Phrase, Translator
from kiosk.base.jobs import Jobs
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.session.notice import Notice, NoticeBoard
from kiosk.session.store import Store
from kiosk.storage.backup import warnings
from kiosk.storage.backup.own_backups import BackupResult, check_and_back_up, new_series
from kiosk.storage.backup.purge import purge

log = logging.getLogger(__name__)

BACKUP_EVERY_TICKS = ticks(10 * 60)
PURGE_AGAIN_TICKS = ticks(30)
"""The wait before a failed purge is retried. It doubles each time, up to `BACKUP_EVERY_TICKS`."""
CHECK_SECONDS, CHECK_MEGABYTES = 1800, 500


def _in_child(work: Callable[[], BackupResult]) -> BackupResult:
    try:
        return in_child(work, seconds=CHECK_SECONDS, megabytes=CHECK_MEGABYTES)
    except ChildError as error:
        log.error("The data could not be looked after: %s", error)
        return BackupResult.FAILED


class BackupService:
    def __init__(self, store: Store, jobs: Jobs, notices: NoticeBoard) -> None:
        self.startup_warnings: list[Phrase] = []
        """Warnings that were found at start-up, and hold until the next start."""
        self.why_in_memory = warnings.IN_MEMORY
        self.damaged = False
        """The database is damaged. The cabinet should start over, which repairs it."""
        self._store, self._jobs, self._notices = store, jobs, notices
        self._series = new_series()
        self._told: list[Phrase] = []
        self._busy = self._backup_failed = False
        self._until_purge = self._purges_failed = 0
        self._since_backup = self._changes_saved = self._failures_seen = 0

    @property
    def warnings(self) -> list[Phrase]:
        store, found = self._store, [*self._store.snapshot.incidents]
        if store.in_memory:
            found.append(self.why_in_memory)
        if store.in_memory and store.database.has_unnoted_erasure:
            found.append(warnings.ERASURE_NOT_STORED)
        elif self._purges_failed and store.snapshot.purge_due:
            found.append(warnings.PURGE_UNFINISHED)
        if self._backup_failed and not store.in_memory:
            found.append(warnings.NO_BACKUP)
        return found + self.startup_warnings

    def check(self) -> None:
        """Look for damage, and if there is none, make a backup. A purge does both too."""
        folder, purging = self._store.database.folder, self._store.snapshot.purge_due
        if folder and not (
            self._busy or self._store.in_memory or (purging and not self._purges_failed)
        ):
            self._busy, self._since_backup, self._changes_saved = True, 0, self._store.changes
            work = partial(check_and_back_up, folder, self._series)
            self._jobs.run(partial(_in_child, work), self._checked)

    def _checked(self, outcome: BackupResult) -> None:
        self._busy, self.damaged = False, outcome is BackupResult.DAMAGED
        self._backup_failed = outcome is BackupResult.FAILED
        if outcome is not BackupResult.DONE:
            self._changes_saved = -1

    def _purge(self) -> None:
        """Start a purge, unless a job is running or the wait after a failed purge is not over."""
        if (folder := self._store.home) and not self._busy and not self._until_purge:
            self._busy = True
            self._jobs.run(partial(_in_child, partial(purge, folder, self._series)), self._purged)

    def _purged(self, outcome: BackupResult) -> None:
        def ready(_: None) -> None:
            self._busy = False

        if outcome is BackupResult.DONE:
            self._purges_failed, self._backup_failed = 0, False
        else:
            self._until_purge = min(PURGE_AGAIN_TICKS << self._purges_failed, BACKUP_EVERY_TICKS)
            self._purges_failed += 1
        self.damaged = outcome is BackupResult.DAMAGED and not self._store.in_memory
        self._store.refresh()
        self._store.jobs.run(lambda: None, ready)

    def update(self, _: Translator, *, nobody_playing: bool) -> None:
        self._since_backup += 1
        self._until_purge = max(0, self._until_purge - 1)
        self._jobs.deliver()
        if self._store.snapshot.purge_due:
            self._purge()
        due = self._since_backup >= BACKUP_EVERY_TICKS
        if due and nobody_playing and self._store.changes != self._changes_saved:
            self.check()
        if self._store.failures > self._failures_seen:
            self._failures_seen = self._store.failures
            advice = _("Please tell your teacher: the cabinet’s storage may be full.")
            self._notices.post(Notice(_("Some of this could not be saved."), [advice], good=False))
            self.check()
        for warning in self.warnings:
            if warning not in self._told:
                self._told.append(warning)
                log.warning("%s", warning.message(_))
                self._notices.post(Notice(_("For the teacher"), [warning.message(_)], good=False))

    def close(self) -> None:
        self._jobs.close(finish=False)
