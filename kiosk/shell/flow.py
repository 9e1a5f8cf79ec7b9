"""From the title to a visit and back: who is playing, and in a lesson whose turn it is."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random

import pygame

from kiosk.base import settings
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game
from kiosk.session.event import event_pack, may_show_pupils, register_visitor
from kiosk.session.languages import SpokenLanguages
from kiosk.session.lesson import Turn
from kiosk.session.sign_in import SignInThrottle
from kiosk.session.store import Snapshot, Store
from kiosk.session.tournament import RunningTournament
from kiosk.session.visit import Visit
from kiosk.shell.attract import Attract, Playlist
from kiosk.shell.interruptions import Apology, Waiting
from kiosk.shell.lesson import RollCall, draw_turn, turn_bar
from kiosk.shell.lesson_flow import LessonFlow
from kiosk.shell.notices import Notices
from kiosk.shell.pickers import PlayerPicker
from kiosk.shell.secret import SignIn, new_secret_page
from kiosk.shell.sign_up import SignUp
from kiosk.shell.title import Title
from kiosk.shell.tournament import BracketScreen
from kiosk.shell.visit_flow import VisitFlow
from kiosk.shell.visitor_sign_up import VisitorSignUp
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.events import Contact, Event
from kiosk.storage.pupils.players import Player
from kiosk.ui.context import UiContext
from kiosk.ui.screen import Screen


class Shell:
    def __init__(
        self,
        stage: Stage,
        store: Store,
        ui: Callable[[], UiContext],
        games: Sequence[Game],
        rng: Random,
        notices: Notices,
    ) -> None:
        self._stage, self._store, self._ui = stage, store, ui
        self._games, self._rng = games, rng
        self.teacher_called = False
        """Somebody at the title has asked for the teacher's corner. The caller resets it."""
        self.teacher_needed = False
        """The title shows that something waits for the teacher."""
        self._throttle, self._languages = SignInThrottle(), SpokenLanguages()
        self._flow: VisitFlow | None = None
        self._lesson = LessonFlow(self, stage, store, games, notices)
        self._tournament: RunningTournament | None = None
        self._playlist = Playlist(store, ui, games, copy(rng))
        self.show_title()

    @property
    def ui(self) -> UiContext:
        """The UI context, in the signed-in pupil's language or else in the cabinet's."""
        return self._flow.ui if self._flow else self._ui()

    @property
    def turn(self) -> Turn | None:
        return self._lesson.turn

    def update(self) -> None:
        self._throttle.update()
        top = self._stage.top
        if self._flow:
            self._flow.party.tick()
            if self._flow.shows_coins:
                self._flow.popups.update()
            self._lesson.update_turn(self._flow)
        if isinstance(top, Title):
            self._update_title(top)

    def watched(self) -> object:
        """What it shows over or on a scene that changes without a press."""
        return self.teacher_needed, turn_bar(turn) if (turn := self.turn) else None

    @property
    def covers_the_footer(self) -> bool:
        return bool(self.turn or (self._flow and self._flow.popups.are_showing))

    def draw(self, canvas: pygame.Surface) -> None:
        """Draw what lies over every scene of a visit."""
        if self._flow and isinstance(top := self._stage.top, Screen):
            self._flow.popups.draw(canvas, top)
        if self.turn:
            draw_turn(canvas, self.turn)

    def _update_title(self, title: Title) -> None:
        snapshot = self._store.snapshot
        title.ui, title.calling, title.settings = self.ui, self.teacher_needed, snapshot.settings
        if snapshot.players and not snapshot.lesson:
            self._lesson.rules.note_no_lesson()
        title.event_name = snapshot.event.name if snapshot.event else ""
        if title.occasion is not self._occasion():
            self.show_title()
        elif isinstance(title, RollCall):
            if self._lesson.rules.stop_if_forgotten(title.lesson, title.age):
                self.show_title()
        elif isinstance(title, BracketScreen) and self._tournament:
            self._tournament.end_if_celebrated(title.age)
        else:
            self._lesson.end_test_if_all_have_taken_it()

    def _occasion(self) -> Snapshot | None:
        """The data behind a lesson's or a tournament's screen, which is remade when it changes."""
        snapshot = self._store.snapshot
        running = snapshot.lesson or snapshot.tournament
        return snapshot if running and may_show_pupils(snapshot) else None

    def show_title(self, *, wipe: bool = False) -> None:
        ui, snapshot, teacher = self._ui(), self._occasion(), self._call_teacher
        anybody = partial(self._choose_player, wipe=True)
        title: Title
        if snapshot and (call := self._lesson.call(ui, snapshot, teacher)):
            title = call
        elif snapshot and snapshot.tournament and not snapshot.lesson:
            self._tournament = running = RunningTournament(self._store, snapshot.tournament)
            match = partial(self._hold_match, running)
            title = BracketScreen(ui, running.tree, running.pupils, match, anybody, teacher)
        else:
            title = Attract(ui, anybody, teacher, self._playlist)
        title.occasion = snapshot
        self._stage.show(title, wipe=wipe)

    def take_over(self, early: Title, *, teacher: bool) -> None:
        """Go on from the title that was shown while the program loaded, and do what it was asked.

        In a lesson or a tournament the press is dropped, since it is a certain pupil's turn.
        """
        self.show_title()
        if isinstance(title := self._stage.top, Attract):
            self._update_title(title)
            title.continue_from(early)
        if teacher:
            self._call_teacher()
        elif early.waiting and isinstance(title, Attract):
            self._choose_player(wipe=True)

    def _call_teacher(self) -> None:
        self.teacher_called = True

    def call_again(self) -> None:
        """Go on with the lesson or the test, and call those too who were absent."""
        self._lesson.rules.call_again()
        self.sign_out()

    def sign_out(self) -> None:
        self._lesson.note_sign_out()
        self.show_title(wipe=True)
        self._end_visit()
        self._stage.release_memory()

    def apologise(self) -> None:
        """After an exception: drop all scenes as they are, end the visit, and apologise."""
        self._stage.abandon()
        self._end_visit()
        self._stage.show(Apology(self.ui, partial(self.show_title, wipe=True)))

    def pause(self) -> None:
        if self._flow:
            self._flow.pause()

    def _end_visit(self) -> None:
        flow, self._flow = self._flow, None
        self._lesson.note_sign_out()
        if flow:
            flow.party.end()
            self._store.refresh()  # this pupil is now the most recent

    def _choose_player(self, *, wipe: bool = False) -> None:
        self._end_visit()
        if event := self._store.snapshot.event:
            VisitorSignUp(
                self.ui, self._stage, event, partial(self._register, event), self.sign_out
            ).start()
            return
        choose = partial(self.admit, then=self._greet)
        picker = PlayerPicker(
            self.ui, self._store, choose=choose, sign_up=self._sign_up, back=self.sign_out
        )
        self._stage.show(picker, wipe=wipe)

    def _register(self, event: Event, nickname: str, avatar: str, contact: Contact | None) -> None:
        store = self._store
        job = partial(register_visitor, store, event, nickname, avatar, contact)
        self._stage.push(Waiting(self._stage, store.jobs, job, self._begin_visit))

    def _sign_up(self) -> None:
        snapshot = self._store.snapshot
        needed = snapshot.settings.get(settings.SECRETS)
        SignUp(self.ui, self._stage, snapshot.players, self._enrol, secret_needed=needed).start()

    def _enrol(self, player: Player) -> None:
        self._store.change(partial(self._store.roster.add, player))
        self._begin_visit(player, signed_up=True)

    def admit(self, player: Player | None, then: Callable[..., object]) -> None:
        stage = self._stage
        if player and player.secret:
            stage.push(
                SignIn(self.ui, player, self._throttle, then=partial(then, player), back=stage.pop)
            )
        elif player and self._store.snapshot.settings.get(settings.SECRETS):

            def keep(secret: str) -> None:
                self._store.change(partial(self._store.roster.set_secret, player.id, secret))
                then(replace(player, secret=secret))

            stage.push(new_secret_page(self.ui, player, keep, stage.pop))
        else:
            then(player)

    def visit_of(
        self, player: Player | None, *, rehearsal: bool = False, lesson: Lesson | None = None
    ) -> Visit:
        voice = self._ui().audio.voice
        return Visit(
            self._store,
            player,
            rehearsal=rehearsal,
            lesson=lesson,
            hearing=lambda: voice.hearing,
        )

    def start_flow(self, visit: Visit, games: Sequence[Game]) -> VisitFlow:
        self._flow = VisitFlow(
            self._stage,
            self._store,
            visit,
            self._ui(),
            games,
            self._rng,
            self._languages,
            sign_out=self.sign_out,
            back=self.sign_out if visit.event else self._choose_player,
            choose_rival=self._choose_rival,
        )
        return self._flow

    def _greet(self, player: Player | None) -> None:
        begin = partial(self._begin_visit, player)
        self._lesson.offer_test(player, otherwise=begin) if player else begin()

    def _begin_visit(self, player: Player | None, *, signed_up: bool = False) -> None:
        get = self._store.snapshot.settings.get
        games = [game for game in self._games if get(settings.game_offered(game.id))] or self._games
        flow = self.start_flow(self.visit_of(player), games)
        if pack := event_pack(self._store.snapshot):
            flow.begin_with(pack)
        else:
            flow.begin(signed_up=signed_up)

    def _choose_rival(self, but: Collection[str], then: Callable[[Player | None], object]) -> None:
        if not may_show_pupils(self._store.snapshot):
            then(None)
        else:
            choose = partial(self.admit, then=then)
            self._stage.push(
                PlayerPicker(
                    self.ui,
                    self._store,
                    choose=choose,
                    sign_up=None,
                    back=self._stage.pop,
                    but=but,
                )
            )

    def _hold_match(self, tournament: RunningTournament) -> None:
        if pack := self._store.snapshot.pack(tournament.pack):
            first, second = tournament.opponents
            game = next(game for game in self._games if game.for_two)
            flow = self.start_flow(self.visit_of(first), [game])
            flow.begin_match(pack, game, second, tournament.record_winner)

    def rehearse(self, pack: Listing) -> None:
        """Start a teacher's test play, of which nothing is kept.

        It ends at the title, so the corner needs the PIN again.
        """
        self.start_flow(self.visit_of(None, rehearsal=True), self._games).begin_with(pack)
