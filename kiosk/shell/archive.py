"""The shell's door to the database. The frame loop only ever queues work here."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kiosk.controls import TICKS_PER_SECOND
from kiosk.jobs import Jobs
from kiosk.learning.journal import Answer, Round, Save
from kiosk.settings import Settings
from kiosk.storage.database import Database
from kiosk.storage.history import History, Sitting
from kiosk.storage.library import Library, Listing
from kiosk.storage.players import Player, Roster
from kiosk.storage.preferences import load_settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Contents:
    """What the menus show, held in memory."""

    settings: Settings
    players: list[Player]
    packs: list[Listing]


class Archive:
    """`library`, `history` and `roster` may be used only inside a job."""

    def __init__(self, database: Database, jobs: Jobs) -> None:
        self.library, self.history, self.roster = (
            Library(database),
            History(database),
            Roster(database),
        )
        self.jobs = jobs
        self.contents = Contents(load_settings(database), [], [])
        self.failures = 0
        """Writes that did not reach the disk."""
        self._database = database
        self._tick = 0
        self._looking = False
        self.refresh()

    def update(self) -> None:
        self._tick += 1
        if self._tick % TICKS_PER_SECOND == 0 and not self._looking:
            self._looking = True
            self.jobs.run(self._read_if_changed, self._take)
        self.jobs.deliver()

    def refresh(self) -> None:
        self.jobs.run(self._read, self._take)

    def _read(self) -> Contents:
        with self._database.snapshot():
            return Contents(
                load_settings(self._database), self.roster.players(), self.library.catalogue()
            )

    def _read_if_changed(self) -> Contents | None:
        """A command may have added a pack or changed a setting."""
        return self._read() if self._database.changed_elsewhere() else None

    def _take(self, contents: Contents | None) -> None:
        self._looking = False
        if contents and contents != self.contents:
            self.contents = contents

    def write(self, job: Callable[[], None]) -> None:
        """A full disk must not end a pupil's game, so a failure is only counted."""

        def attempt() -> bool:
            try:
                job()
            except sqlite3.Error:
                log.exception("Could not save")
                return False
            return True

        self.jobs.run(attempt, self._count)

    def _count(self, saved: bool) -> None:
        self.failures += not saved

    def close(self) -> None:
        """Waits until everything is written."""
        self.jobs.close()


@dataclass(frozen=True)
class StoredJournal:
    """A game's journal that ends up in the database."""

    archive: Archive
    sitting: Sitting

    def note_round(self, played: Round) -> None:
        self.archive.write(partial(self.archive.history.note_round, self.sitting, played))

    def note_answer(self, answer: Answer) -> None:
        self.archive.write(partial(self.archive.history.note_answer, self.sitting, answer))

    def note_save(self, game: str, save: Save) -> None:
        player, pack = self.sitting.player, self.sitting.pack
        if player:  # a guest's progress lasts for the visit
            self.archive.write(partial(self.archive.history.note_save, player, pack, game, save))
