"""The course of a lesson or a practice test: the call, signing in, and the turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from kiosk.engine.scenes import Stage
from kiosk.games.api import Game
from kiosk.games.practicetest.game import practice_test
from kiosk.games.scripted import Scripted
from kiosk.session.lesson import LessonRules, Turn, is_test, yet_to_play
from kiosk.session.notice import Notice
from kiosk.session.practice_test import Paper, load_paper
from kiosk.session.store import Snapshot, Store
from kiosk.session.visit import Visit
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Waiting
from kiosk.shell.lesson import RollCall, WhoIsMissing
from kiosk.shell.notices import Notices
from kiosk.shell.visit_flow import VisitFlow
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.players import Player
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item
from kiosk.ui.page import Action, Badge


class Entrance(Protocol):
    """What a lesson needs of the shell."""

    @property
    def ui(self) -> UiContext: ...

    def admit(self, player: Player, then: Callable[[Player], object]) -> None: ...

    def visit_of(self, player: Player, *, lesson: Lesson) -> Visit: ...

    def start_flow(self, visit: Visit, games: Sequence[Game]) -> VisitFlow: ...

    def sign_out(self) -> None: ...


class LessonFlow:
    def __init__(
        self, shell: Entrance, stage: Stage, store: Store, games: Sequence[Game], notices: Notices
    ) -> None:
        self._shell, self._stage, self._store = shell, stage, store
        self._games, self._notices = games, notices
        self.rules = LessonRules(store)
        self.turn: Turn | None = None
        self._taking_test: Player | None = None
        self._ended: Lesson | None = None

    def call(self, ui: UiContext, snapshot: Snapshot, teacher: Action) -> RollCall | None:
        """None if there is no lesson, or nobody to call."""
        if not ((lesson := snapshot.lesson) and (called := self.rules.next_up(lesson))):
            return None
        start = partial(self._sign_in, lesson, called)
        skip = (
            partial(self._ask_who, lesson, called) if called[1:] else partial(self._skip, *called)
        )
        return RollCall(ui, snapshot, lesson, called, start, skip, teacher)

    def _skip(self, *pupils: Player) -> None:
        self.rules.skip(*pupils)
        self._shell.sign_out()

    def _ask_who(self, lesson: Lesson, pair: Sequence[Player]) -> None:
        alone = partial(self._sign_in, lesson, pair[:1])
        self._stage.push(WhoIsMissing(self._shell.ui, pair, self._skip, alone, self._stage.pop))

    def _sign_in(self, lesson: Lesson, called: Sequence[Player]) -> None:
        """Each pupil who has a secret code enters it, one after the other."""
        call = self._stage.top

        def admit(admitted: Sequence[Player]) -> None:
            self._stage.pop_to(call)
            if rest := called[len(admitted) :]:
                self._shell.admit(rest[0], lambda pupil: admit([*admitted, pupil]))
            elif is_test(lesson):
                self._take_test(lesson, *admitted)
            else:
                self._take_turn(lesson, *admitted)

        admit([])

    def _take_turn(self, lesson: Lesson, pupil: Player, rival: Player | None = None) -> None:
        if pack := self._store.snapshot.pack(lesson.pack):
            game = next(game for game in self._games if game.id == lesson.game)
            flow = self._shell.start_flow(self._shell.visit_of(pupil, lesson=lesson), [game])
            self.turn = flow.turn = Turn(lesson.minutes)
            flow.begin_match(pack, game, rival) if rival else flow.begin_with(pack, game)

    def _take_test(self, lesson: Lesson, pupil: Player) -> None:
        def hand_in() -> None:
            self._taking_test = None
            self.rules.note_turn(pupil)

        def begin(paper: Paper | None) -> None:
            if not (paper and (pack := self._store.snapshot.pack(lesson.pack))):
                self.rules.end()
                self._shell.sign_out()
                return
            game = practice_test(paper, hand_in)
            flow = self._shell.start_flow(self._shell.visit_of(pupil, lesson=lesson), [game])
            self._taking_test, flow.shows_coins = pupil, False  # they would give verdicts away
            flow.begin_with(replace(pack, revision=paper.test.revision), game, updates=False)

        job = partial(load_paper, self._store.database, lesson, pupil.id)
        self._stage.push(Waiting(self._stage, self._store.jobs, job, begin))

    def offer_test(self, pupil: Player, otherwise: Action) -> None:
        """A pupil who signs in by themselves can take the test that they have missed."""
        lesson, ui = self._store.snapshot.lesson, self._shell.ui
        is_for_them = lesson and is_test(lesson) and lesson.class_id == pupil.class_id
        if not (lesson and is_for_them) or lesson.turns.get(pupil.id):
            otherwise()
            return
        _, take = ui.translator, partial(self._take_test, lesson, pupil)
        items = [
            Item(_("Take the practice test"), take, icon("play"), _("It is waiting for you.")),
            Item(_("Later"), otherwise, icon("clock")),
        ]
        self._stage.show(Home(ui, Badge(pupil.nickname, pupil.look), items, self._shell.sign_out))

    def note_sign_out(self) -> None:
        """A pupil who leaves a test unfinished is called again after the others."""
        if self._taking_test:
            self.rules.skip(self._taking_test)
        self.turn = self._taking_test = None

    def update_turn(self, flow: VisitFlow) -> None:
        if (turn := self.turn) is None:
            return
        top, begun = self._stage.top, flow.party.begun()
        if lesson := self._store.snapshot.lesson:
            self.rules.count(lesson, turn, (visit.player for visit in begun if visit.player))
        contest = top.undisturbed and not top.overlay  # a pause must not prolong a turn
        question = top.open_question if isinstance(top, Scripted) else None
        if turn.is_over(begun=bool(begun), contest=contest, question=question):
            _ = self._shell.ui.translator
            self._shell.sign_out()
            self._notices.post(Notice(_("Time is up!"), [_("Everything is saved.")], icon="clock"))

    def end_test_if_all_have_taken_it(self) -> None:
        _, snapshot = self._shell.ui.translator, self._store.snapshot
        lesson = snapshot.lesson
        if lesson is self._ended or not (lesson and is_test(lesson)):
            return
        if not yet_to_play(snapshot.players, lesson):
            self._ended = lesson
            self.rules.end()
            said = _("Everybody has taken the practice test.")
            self._notices.post(Notice(_("Done"), [said], icon="tick"))
