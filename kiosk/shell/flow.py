"""From the title to a visit and back: who is playing, and in a lesson whose turn it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random

from kiosk.base import settings
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game
from kiosk.learning.bracket import bracket
from kiosk.session.store import Snapshot, Store
from kiosk.session.visit import Visit
from kiosk.shell.attract import Attract, Playlist
from kiosk.shell.interruptions import Apology, Waiting
from kiosk.shell.lesson import FORGOTTEN_TICKS, INHERITED_TICKS, RollCall, Turn, next_up
from kiosk.shell.notices import Notice, Notices
from kiosk.shell.pickers import PlayerPicker
from kiosk.shell.secret import SignIn, SignInThrottle, new_secret_page
from kiosk.shell.sign_up import SignUp
from kiosk.shell.title import Title
from kiosk.shell.tournament import CHAMPION_TICKS, BracketScreen
from kiosk.shell.visit_flow import VisitFlow
from kiosk.shell.visitor_sign_up import VisitorSignUp
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson, count_turn, set_lesson
from kiosk.storage.pupils.events import Contact, Event, Events
from kiosk.storage.pupils.players import Player
from kiosk.storage.pupils.tournaments import Tournament, set_tournament
from kiosk.teacher.corner import Corner
from kiosk.ui.context import UiContext


class Shell:
    def __init__(
        self,
        stage: Stage,
        store: Store,
        ui: Callable[[], UiContext],
        games: Sequence[Game],
        rng: Random,
        corner: Corner,
        notices: Notices,
    ) -> None:
        self._stage, self._store, self._ui = stage, store, ui
        self._games, self._rng, self._corner = games, rng, corner
        self._throttle = SignInThrottle()
        self._flow: VisitFlow | None = None
        self._missed: Counter[str] = Counter()
        self.turn: Turn | None = None
        self._notices = notices
        self._patience = INHERITED_TICKS
        self._playlist = Playlist(store, ui, games, copy(rng))
        self.show_title()

    @property
    def ui(self) -> UiContext:
        """In the language of the pupil who is signed in, or as the settings are now."""
        return self._flow.ui if self._flow else self._ui()

    def update(self) -> None:
        self._throttle.update()
        top = self._stage.top
        if self._flow:
            self._flow.tick()
        if self.turn and self.turn.is_over(top):
            _ = self.ui.translator
            self.sign_out()
            self._notices.post(Notice(_("Time is up!"), [_("Everything is saved.")], icon="clock"))
        if isinstance(top, Title):
            self._tend(top)

    def _tend(self, title: Title) -> None:
        store, snapshot = self._store, self._store.snapshot
        title.ui, title.calling, title.settings = (
            self.ui,
            self._corner.needs_attention,
            snapshot.settings,
        )
        if snapshot.players and not snapshot.lesson:
            self._patience = FORGOTTEN_TICKS
        title.event_name = snapshot.event.name if snapshot.event else ""
        if title.occasion is not self._occasion():
            self.show_title()
        elif isinstance(title, RollCall) and title.age == self._patience:
            store.change(partial(set_lesson, store.database, None))
        elif (
            isinstance(title, BracketScreen)
            and not title.tree.next_match
            and title.age == CHAMPION_TICKS
        ):
            store.change(partial(set_tournament, store.database, None))

    def _occasion(self) -> Snapshot | None:
        """A lesson or a tournament shows pupils, and so follows every change to the data."""
        snapshot = self._store.snapshot
        return snapshot if (snapshot.lesson or snapshot.tournament) and not snapshot.event else None

    def show_title(self, *, wipe: bool = False) -> None:
        ui, snapshot, request_pin = self._ui(), self._occasion(), self._corner.request_pin
        anybody = partial(self._choose_player, wipe=True)
        title: Title
        if snapshot and (lesson := snapshot.lesson):
            pupil = next_up(snapshot.players, lesson, self._missed)
            start = partial(self._admit, pupil, partial(self._take_turn, lesson))
            title = RollCall(
                ui, snapshot, lesson, pupil, start, partial(self._skip, pupil), request_pin
            )
        elif snapshot and (tournament := snapshot.tournament):
            pupils = {pupil.id: pupil for pupil in snapshot.players}
            tree = bracket(tournament.entrants, tournament.results, pupils)
            match = partial(
                self._hold_match, tournament, [pupils[pupil] for pupil in tree.opponents]
            )
            title = BracketScreen(ui, tree, pupils, match, anybody, request_pin)
        else:
            self._missed.clear()
            title = Attract(ui, anybody, request_pin, self._playlist)
        title.occasion = snapshot
        self._stage.show(title, wipe=wipe)

    def _skip(self, pupil: Player) -> None:
        self._missed[pupil.id] += 1
        self.show_title(wipe=True)

    def sign_out(self) -> None:
        self.show_title(wipe=True)
        self._end_visit()

    def apologise(self) -> None:
        """After an exception: leave everything as it is, and start afresh."""
        self._stage.abandon()
        self._end_visit()
        self._stage.show(Apology(self.ui, partial(self.show_title, wipe=True)))

    def pause(self) -> None:
        if self._flow:
            self._flow.pause()

    def _end_visit(self) -> None:
        flow, self._flow, self.turn = self._flow, None, None
        if flow:
            flow.end()
            self._store.refresh()  # this pupil is now the most recent

    def _choose_player(self, *, wipe: bool = False) -> None:
        self._end_visit()
        if event := self._store.snapshot.event:
            VisitorSignUp(
                self.ui, self._stage, event, partial(self._register, event), self.sign_out
            ).start()
            return
        choose = partial(self._admit, then=self._begin_visit)
        picker = PlayerPicker(
            self.ui, self._store, choose=choose, sign_up=self._sign_up, back=self.sign_out
        )
        self._stage.show(picker, wipe=wipe)

    def _register(self, event: Event, nickname: str, avatar: str, contact: Contact | None) -> None:
        store = self._store
        job = partial(
            store.insisting,
            partial(Events(store.database).register, event.id, nickname, avatar, contact),
        )
        self._stage.push(Waiting(self._stage, store.jobs, job, self._begin_visit))

    def _sign_up(self) -> None:
        snapshot = self._store.snapshot
        needed = snapshot.settings.get(settings.SECRETS)
        SignUp(self.ui, self._stage, snapshot.players, self._enrol, secret_needed=needed).start()

    def _enrol(self, player: Player) -> None:
        self._store.change(partial(self._store.roster.add, player))
        self._begin_visit(player)

    def _admit(self, player: Player | None, then: Callable[..., object]) -> None:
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

    def _go_out(self, visit: Visit, games: Sequence[Game]) -> VisitFlow:
        self._flow = VisitFlow(
            self._stage,
            self._store,
            visit,
            self._ui(),
            games,
            self._rng,
            sign_out=self.sign_out,
            back=self.sign_out if visit.event else self._choose_player,
            choose_rival=self._choose_rival,
        )
        return self._flow

    def _begin_visit(self, player: Player | None) -> None:
        get = self._store.snapshot.settings.get
        games = [game for game in self._games if get(settings.GAMES[game.id])] or self._games
        flow = self._go_out(visit := Visit(self._store, player), games)
        if pack := self._store.snapshot.pack(visit.event.pack if visit.event else None):
            flow.begin_with(pack)
        else:
            flow.begin()

    def _choose_rival(self, but: str | None, then: Callable[[Player | None], object]) -> None:
        """At an event, where no pupil's name is shown, it is a guest."""
        if self._store.snapshot.event:
            then(None)
        else:
            choose = partial(self._admit, then=then)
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

    def _hold_match(self, tournament: Tournament, pupils: Sequence[Player]) -> None:
        store, game = self._store, next(game for game in self._games if game.for_two)

        def decided(winner: int) -> None:
            after = tournament.after(pupils[winner].id, pupils[1 - winner].id)
            store.change(partial(set_tournament, store.database, after))

        if pack := store.snapshot.pack(tournament.pack):
            self._go_out(Visit(store, pupils[0]), [game]).begin_match(
                pack, game, pupils[1], decided
            )

    def _take_turn(self, lesson: Lesson, player: Player) -> None:
        if pack := self._store.snapshot.pack(lesson.pack):
            self._patience = FORGOTTEN_TICKS
            del self._missed[player.id]
            self._store.change(partial(count_turn, self._store.database, player.id))
            game = next(game for game in self._games if game.id == lesson.game)
            self._go_out(Visit(self._store, player), [game]).begin_with(pack, game)
            self.turn = Turn(lesson.minutes)

    def rehearse(self, pack: Listing) -> None:
        """A teacher's test play, of which nothing is kept. It ends at the title, behind the PIN."""
        self._go_out(Visit(self._store, None, rehearsal=True), self._games).begin_with(pack)
