"""The shell's access to the database. The frame loop only ever queues work here."""

import logging
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Phrase
from kiosk.base.jobs import Jobs
from kiosk.base.settings import Settings
from kiosk.learning.journal import Answer, Round, Save
from kiosk.storage.backup import warnings
from kiosk.storage.backup.purge import is_purge_due
from kiosk.storage.backup.repair import incidents
from kiosk.storage.database import Database, is_busy, is_disk_error
from kiosk.storage.files import set_aside_in
from kiosk.storage.mappings import load_mappings
from kiosk.storage.packs.library import Library, Listing
from kiosk.storage.packs.refusals import count_refusals
from kiosk.storage.pin import Lock, LockState
from kiosk.storage.preferences import load_settings
from kiosk.storage.pupils.belongings import store_gain, store_pick
from kiosk.storage.pupils.class_goals import Goal, goals
from kiosk.storage.pupils.classes import Lesson, SchoolClass, load_classes, load_lesson
from kiosk.storage.pupils.events import Event, Events
from kiosk.storage.pupils.history import History, PlayContext
from kiosk.storage.pupils.players import Player, Roster
from kiosk.storage.pupils.tournaments import Tournament, load_tournament

log = logging.getLogger(__name__)

_LOOK, _LOOK_IN_PLAY = TICKS_PER_SECOND, 5 * TICKS_PER_SECOND
"""Once in so many ticks it looks whether another process has changed the data."""

T = TypeVar("T")

_MOST_TRIES = 45
"""These tries last a quarter of an hour. On an SD card, a purge locks the database for minutes."""


@dataclass(frozen=True)
class Snapshot:
    """What the menus show, held in memory."""

    settings: Settings
    lock: LockState
    mappings: Mapping[str, str]
    incidents: Sequence[Phrase]
    players: Sequence[Player] = ()
    packs: Sequence[Listing] = ()
    classes: Sequence[SchoolClass] = ()
    lesson: Lesson | None = None
    purge_due: bool = False
    refusals: int = 0
    tournament: Tournament | None = None
    events: Sequence[Event] = ()
    event: Event | None = None
    """The event that is running, if any."""
    has_set_aside: bool = False
    """The data folder keeps a damaged database, or one from a failed upgrade."""
    goals: Sequence[Goal] = ()

    def pack(self, key: str | None) -> Listing | None:
        return next((pack for pack in self.packs if pack.key == key), None)


class Store:
    """`database` and what is built on it may be used only inside a job."""

    def __init__(self, database: Database, jobs: Jobs, memory_fallback: Path | None = None) -> None:
        """`memory_fallback` is a folder in memory, to go on in when the disk takes no more."""
        self.database, self.jobs, self._memory_fallback = database, jobs, memory_fallback
        self.home = database.home
        """The data folder on the disk, even after the database has moved to memory."""
        self.library, self.history = Library(database), History(database)
        self.roster, self.lock = Roster(database), Lock(database)
        database.run("PRAGMA cache_size = -400")  # in KB; the system caches the file anyway
        self.snapshot = self._read(whole=False)
        self.changes = 0
        self.failures = 0
        """The number of failed reads, and of writes that reached neither disk nor memory."""
        self.ticks = 0
        """The ticks since the cabinet was switched on."""
        self._looking = False

    @property
    def in_memory(self) -> bool:
        return self._memory_fallback is not None and self.database.folder == self._memory_fallback

    @property
    def running(self) -> int:
        """The seconds since the cabinet was switched on."""
        return self.ticks // TICKS_PER_SECOND

    def update(self, *, in_play: bool = False) -> None:
        """A game shows hardly anything of the snapshot, and waking the thread costs its frames."""
        self.ticks += 1
        if self.ticks % (_LOOK_IN_PLAY if in_play else _LOOK) == 0 and not self._looking:
            self._looking = True
            self.jobs.run(self._read_if_changed, self._take)
        self.jobs.deliver()

    def refresh(self) -> None:
        self.jobs.run(partial(self._read_if_changed, surely=True), self._take)

    def _read(self, *, whole: bool = True) -> Snapshot:
        database = self.database
        with database.snapshot():
            return Snapshot(
                load_settings(database),
                self.lock.state(),
                load_mappings(database),
                [warnings.of_incident(incident) for incident in incidents(database)],
                self.roster.players() if whole else (),
                self.library.catalogue() if whole else (),
                load_classes(database),
                load_lesson(database) if whole else None,
                is_purge_due(database),
                count_refusals(database),
                load_tournament(database) if whole else None,
                Events(database).all(),
                Events(database).current(),
                bool(self.home and set_aside_in(self.home)),
                goals(database) if whole else (),
            )

    def _read_if_changed(self, *, surely: bool = False) -> Snapshot | sqlite3.Error | None:
        """Read a new snapshot if the data has changed, for example by a `kiosk` command."""
        try:
            return self._read() if self.database.changed_elsewhere() or surely else None
        except sqlite3.Error as error:
            return error

    def _take(self, snapshot: Snapshot | sqlite3.Error | None) -> None:
        self._looking = False
        if isinstance(snapshot, sqlite3.Error):
            log.error("Could not read: %s", snapshot)
            self.failures += 1
        elif snapshot and snapshot != self.snapshot:
            self.snapshot = snapshot
            self.changes += 1

    def write(self, job: Callable[[], object]) -> None:
        """Queue a write. A database error is logged and counted, and never ends a pupil's game."""

        def attempt() -> bool:
            try:
                self.run_with_retries(job)
            except sqlite3.Error:
                log.exception("Could not save")
                return False
            return True

        self.jobs.run(attempt, self._count)

    def change(self, job: Callable[[], object]) -> None:
        """Queue a write, and then refresh the snapshot so that the menus show it."""
        self.write(job)
        self.refresh()

    def run_with_retries(self, job: Callable[[], T]) -> T:
        """Run `job`, retrying while the database is busy, and in memory if the disk fails.

        Call it inside a job.
        """
        for _ in range(_MOST_TRIES - 1):
            try:
                return job()
            except sqlite3.Error as error:
                if not (is_busy(error) or (is_disk_error(error) and self.move_to_memory())):
                    raise
        return job()

    def move_to_memory(self) -> bool:
        """Move the database to memory.

        Call it inside a job. Returns False if there is no fallback folder, or if it is in use
        already or too small.
        """
        if self._memory_fallback is None or self.in_memory:
            return False
        log.error("The disk takes no more. Going on from memory.")
        try:
            self.database.move_to(self._memory_fallback)
        except sqlite3.Error as error:  # with many pictures, the data may be too large for it
            log.error("The data does not fit into memory: %s", error)
            return False
        return True

    def _count(self, saved: bool) -> None:
        self.changes += saved
        self.failures += not saved

    def close(self) -> None:
        """Waits until everything is written."""
        self.jobs.close()


@dataclass(frozen=True)
class StoredJournal:
    """A game's journal that ends up in the database."""

    store: Store
    context: PlayContext

    def note_round(self, played: Round) -> None:
        self.store.write(partial(self.store.history.note_round, self.context, played))

    def note_answer(self, answer: Answer) -> None:
        self.store.write(partial(self.store.history.note_answer, self.context, answer))

    def note_save(self, game: str, save: Save) -> None:
        player, pack = self.context.player, self.context.pack
        if player:  # a guest's progress lasts for the visit
            self.store.write(partial(self.store.history.note_save, player, pack, game, save))


@dataclass(frozen=True)
class StoredBelongingsJournal:
    store: Store
    player: str
    visit: str

    def note_gain(self, kind: str, name: str) -> None:
        database = self.store.database
        self.store.write(partial(store_gain, database, self.player, self.visit, kind, name))

    def note_pick(self, slot: str, name: str) -> None:
        database = self.store.database
        self.store.write(partial(store_pick, database, self.player, self.visit, slot, name))
