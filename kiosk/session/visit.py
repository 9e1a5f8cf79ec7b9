"""One pupil's or guest's time at the cabinet, from sign-in to sign-out."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kiosk.base import settings
from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.hearing import Hearing
from kiosk.base.settings import Preferences, Scope
from kiosk.learning.belongings import Belongings
from kiosk.learning.coins import CoinRecord, siblings_in
from kiosk.learning.journal import Journal, NullJournal, Save, new_id
from kiosk.learning.purse import Purse
from kiosk.learning.record import Record
from kiosk.learning.spacing import Moment
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.packs.speaking.audible import audible, audible_topics
from kiosk.session.store import Snapshot, Store, StoredBelongingsJournal, StoredJournal
from kiosk.storage.packs.corrections import with_corrections
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.answer_totals import keep_totals
from kiosk.storage.pupils.belongings import gains_of, last_gains, picks_of
from kiosk.storage.pupils.classes import Lesson, SchoolClass
from kiosk.storage.pupils.earnings import Wordings, load_purse, store_earned
from kiosk.storage.pupils.history import PlayContext, Played
from kiosk.storage.pupils.paying import credit_old_answers
from kiosk.storage.pupils.players import Player

_PACKS_COUNTED = 4
"""What is due is counted in so many recent packs, so that signing in stays quick."""


class Visit:
    def __init__(
        self,
        store: Store,
        player: Player | None,
        *,
        rehearsal: bool = False,
        lesson: Lesson | None = None,
        hearing: Callable[[], Hearing] = Hearing,
    ) -> None:
        """A `rehearsal` stores nothing, and has every topic open.

        A turn in a `lesson` names its activity, and may override the class's “choices only”.
        Questions that `hearing` rules out are not asked.
        """
        self.player, self.player_id = player, player.id if player else None
        self.played: list[Played] = []
        """The packs that the pupil has played, each with its game, the latest first."""
        self.belongings = Belongings()
        self.purse = Purse(self.belongings)
        """`load_played` and `load_tutor` replace it and `belongings` by the pupil's own, once."""
        self.gained_last_time = Belongings()
        """What the pupil's last visit added to `belongings`, as in `.of(THING)`."""
        self.due: dict[str, int] = {}
        """By pack's key, how many questions were due at `load_played`.

        It covers the class's pack and those played most recently, if they have any.
        """
        self._has_belongings = False
        self._wordings: Wordings | None = None
        self._arrived: Moment | None = None
        self._records: dict[str, Record] = {}
        self._coin_records: dict[str, CoinRecord] = {}
        self.ticks = 0
        self.event = store.snapshot.event
        self._store, self._id, self._rehearsal = store, new_id(), rehearsal
        self._lesson = lesson
        self._saves: dict[str, dict[str, Save]] = {}
        self._hearing = hearing
        self._tutors: dict[tuple[str, Hearing, bool], Tutor] = {}
        self.whole_pack: Pack | None = None
        """The last tutor's pack with the questions that cannot be heard."""
        self.note()

    @property
    def event_id(self) -> str | None:
        return self.event.id if self.event else None

    @property
    def look(self) -> str:
        """The pupil's avatar with what they wear at this moment. Empty for a guest."""
        if self.player is None:
            return ""
        return self.purse.look(self.player.avatar) if self._has_belongings else self.player.look

    @property
    def has_begun(self) -> bool:
        """Whether the pupil has got past the menus and begun a round."""
        return self.rounds > 0

    @property
    def rounds(self) -> int:
        """The rounds begun in the pack that is being played."""
        return sum(tutor.rounds for tutor in self._tutors.values())

    def beside(self, player: Player | None) -> "Visit":
        """The visit of another player who joins this one."""
        return Visit(
            self._store,
            player,
            rehearsal=self._rehearsal,
            lesson=self._lesson,
            hearing=self._hearing,
        )

    @property
    def school_class(self) -> SchoolClass | None:
        name = self.player.class_name.casefold() if self.player else None
        return next((c for c in self._store.snapshot.classes if c.name.casefold() == name), None)

    def preferences(self, pack: str | None = None) -> Preferences:
        own = self.school_class
        owners = {
            Scope.CLASS: own.id if own else None,
            Scope.PACK: pack,
            Scope.PUPIL: self.player_id,
        }
        return Preferences(self._store.snapshot.settings, owners)

    def packs(self, snapshot: Snapshot) -> list[Listing]:
        """The packs on offer. The class's current pack is always among them."""
        own = self.school_class
        return [
            pack
            for pack in snapshot.packs
            if (own and pack.key == own.pack)
            or (not pack.hidden and (not pack.classes or (own and own.id in pack.classes)))
        ]

    def note(self) -> None:
        """Store the visit with its length so far."""
        if not self._rehearsal:
            visit = self._id, self.player_id, self.ticks, self.event_id
            activity = self._lesson.activity if self._lesson else None
            self._store.write(
                partial(self._store.history.note_visit, *visit, activity, self._store.running)
            )

    def end(self) -> None:
        self.note()
        store, player = self._store, self.player_id
        if player is None:
            return
        if self._arrived and not self._rehearsal:
            now = self._arrived.after(store.ticks / TICKS_PER_SECOND - self._arrived.running)
            if earned := self.purse.collect(now):
                store.write(partial(store_earned, store.database, player, self._id, earned))
        store.write(partial(keep_totals, store.database, player))

    def has_played(self, pack: str, game: str) -> None:
        self.played = [Played(pack, game), *(entry for entry in self.played if entry.pack != pack)]

    def load_played(self) -> None:
        """Load what the pupil has played, and what they own. Call it inside a job of the store."""
        self._load_belongings()
        if self.player_id:
            self.played = self._store.history.recently_played(self.player_id)
            self.due = self._count_due()

    def _count_due(self) -> dict[str, int]:
        own, offered = self.school_class, {p.key: p for p in self.packs(self._store.snapshot)}
        recent = [entry.pack for entry in self.played if entry.pack in offered][:_PACKS_COUNTED]
        keys = [own.pack, *recent] if own and own.pack in offered else recent
        return {key: due for key in dict.fromkeys(keys) if (due := self._due_in(offered[key]))}

    def _due_in(self, listing: Listing) -> int:
        store, record = self._store, self._record(listing.key)
        record.timeline.advance(store.history.moment(store.ticks / TICKS_PER_SECOND))
        if not (
            due := {question for question, card in record.cards.items() if record.is_due(card)}
        ):
            return 0
        written = store.library.load(listing.revision)
        whole = with_corrections(store.database, written)
        return len(due & {question.id for question in audible(whole, self._hearing()).recorded()})

    def _record(self, pack: str) -> Record:
        if pack not in self._records:
            player = self.player_id
            self._records[pack] = self._store.history.record(player, pack) if player else Record()
        return self._records[pack]

    def _load_belongings(self) -> None:
        database, player = self._store.database, self.player_id
        if self._has_belongings or player is None:
            return
        with suppress(sqlite3.OperationalError):  # on a full disk, it waits for a later visit
            credit_old_answers(database, player)
        journal = (
            None if self._rehearsal else StoredBelongingsJournal(self._store, player, self._id)
        )
        self.belongings = Belongings(
            gains_of(database, player), picks_of(database, player), journal
        )
        self._wordings = Wordings(database)
        self.purse = load_purse(database, player, self.belongings, self._wordings)
        self._arrived = self._store.history.moment(self._store.ticks / TICKS_PER_SECOND)
        self.purse.arrive(self._arrived)
        self.gained_last_time = Belongings(last_gains(database, player))
        self._has_belongings = True

    def load_tutor(self, listing: Listing) -> Tutor:
        """Load the tutor for a pack.

        Call it inside a job of the store. The tutor keeps this revision even if an update arrives.
        """
        self._load_belongings()
        equal_numbers = self.preferences(listing.key).get(settings.EQUAL_NUMBERS)
        wanted = listing.revision, self._hearing(), equal_numbers
        if wanted not in self._tutors:
            self._tutors = {
                wanted: self._new_tutor(listing, wanted[1], equal_numbers=equal_numbers)
            }
        return self._tutors[wanted]

    def _new_tutor(self, listing: Listing, hearing: Hearing, *, equal_numbers: bool) -> Tutor:
        store, player, key = self._store, self.player_id, listing.key
        if key not in self._saves:
            history = store.history
            self._coin_records[key] = history.coin_record(player, key) if player else CoinRecord()
            self._saves[key] = history.saves(player, key) if player else {}
        context = PlayContext(self._id, player, key, listing.revision, self.event_id)
        journal: Journal = NullJournal() if self._rehearsal else StoredJournal(store, context)
        written = store.library.load(listing.revision)
        whole = with_corrections(store.database, written)
        if equal_numbers:
            whole = whole.with_questions(partial(replace, any_number_form=True))
        self.whole_pack = whole
        pack = audible(whole, hearing)
        loaded = store.history.moment(store.ticks / TICKS_PER_SECOND)

        def now() -> Moment:
            return loaded.after(store.ticks / TICKS_PER_SECOND - loaded.running)

        tutor = Tutor(pack, self._record(key), self._saves[key], journal, now)
        tutor.belongings = self.belongings
        coins = self._coin_records[key]
        coins.wordings = self._wordings.in_pack(key) if self._wordings else {}
        tutor.pay = partial(coins.pay, siblings=siblings_in(pack), purse=self.purse)
        tutor.topic_numbers = audible_topics(whole, hearing)
        tutor.has_all_topics = len(pack.topics) == len(whole.topics)
        tutor.common_mistakes = store.history.common_mistakes(key)
        if self._rehearsal:
            tutor.focus = frozenset(title for title, _ in pack.chapters())
        elif own := self.school_class:
            tutor.focus = own.topics_in(written) & {title for title, _ in pack.chapters()}
        get = self.preferences(key).get
        for_lesson = self._lesson.choices_only if self._lesson else None
        tutor.always_choice = get(settings.ALWAYS_CHOICE)
        tutor.choices_only = get(settings.CHOICES_ONLY) if for_lesson is None else for_lesson
        return tutor
