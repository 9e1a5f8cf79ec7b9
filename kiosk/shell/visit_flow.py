"""The screens of one visit: home, the pickers, a game and its result."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from kiosk.base import settings
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game, Outcome, Participant, Play
from kiosk.learning.boards import Board, Contest
from kiosk.learning.tutor import Tutor
from kiosk.session.aids import Aids
from kiosk.session.store import Store
from kiosk.session.visit import Visit
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Pause, Waiting
from kiosk.shell.pickers import PackPicker
from kiosk.shell.result import Result
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.keys import PackKeys
from kiosk.ui.menu import Item
from kiosk.ui.page import Action, Badge

T = TypeVar("T")


class VisitFlow:
    def __init__(
        self,
        stage: Stage,
        store: Store,
        visit: Visit,
        ui: UiContext,
        games: Sequence[Game],
        rng: Random,
        *,
        sign_out: Action,
        back: Action,
        choose_rival: Callable[[str | None, Callable[[Player | None], object]], None],
    ) -> None:
        """`back` leads to the choice of player."""
        self._stage, self._store, self._games, self._rng = stage, store, games, rng
        self.visit, self._sign_out, self._back = visit, sign_out, back
        own = visit.preferences().own(settings.LANGUAGE)
        self.ui = ui.speaking(own) if own else ui
        self._badge, self._choose_rival = self._badge_of(visit), choose_rival
        self._rival: Visit | None = None
        self._decided: Callable[[int], object] | None = None
        self._leave_game = sign_out
        self._one_pack = self._one_game = False

    def _badge_of(self, visit: Visit) -> Badge:
        _, player = self.ui.translator, visit.player
        return Badge(player.nickname, player.avatar) if player else Badge(_("Guest"), GUEST)

    def tick(self) -> None:
        for visit in filter(None, (self.visit, self._rival)):
            visit.ticks += 1

    def end(self) -> None:
        for visit in filter(None, (self.visit, self._rival)):
            visit.end()

    def _after(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self._stage.push(Waiting(self._stage, self._store.jobs, job, then))

    def begin(self) -> None:
        self._after(self.visit.load_played, lambda _: self._welcome())

    def begin_with(self, pack: Listing, game: Game | None = None) -> None:
        """With no way to any other pack, or to any other game."""
        self._one_pack, self._one_game = True, game is not None
        self._launch(pack, game) if game else self._choose_game(pack)

    def begin_match(
        self, pack: Listing, game: Game, rival: Player, decided: Callable[[int], object]
    ) -> None:
        """Of a tournament. `decided` is told the winner's seat, and no result is shown."""
        self._one_pack = self._one_game = True
        self._decided = decided
        self._add_rival(pack, lambda participant: self._launch(pack, game, participant), rival)

    def _add_rival(
        self, pack: Listing, then: Callable[[Participant], object], player: Player | None
    ) -> None:
        if self._rival:
            self._rival.end()
        self._rival = self.visit.beside(player)
        self._with_participant(pack, then, self._rival)

    def _listing(self, key: str | None) -> Listing | None:
        packs = self.visit.packs(self._store.snapshot)
        return next((pack for pack in packs if pack.key == key), None)

    def _ways_on(self) -> list[Item]:
        """The class's pack comes first, unless to continue is to play it."""
        _, visit, items = self.ui.translator, self.visit, []
        for played in visit.played:
            game = next((game for game in self._games if game.id == played.game), None)
            if game and (pack := self._listing(played.pack)):
                resume, detail = (
                    partial(self._launch, pack, game),
                    f"{_(game.title)} · {pack.title}",
                )
                items.append(Item(_("Continue"), resume, icon("play"), detail, pack.key))
                break
        own = visit.school_class
        if (
            own
            and (pack := self._listing(own.pack))
            and pack.key not in (item.key for item in items)
        ):
            detail = ", ".join(own.topics) or pack.subject
            items.insert(
                0,
                Item(
                    _("For your class: {title}", title=pack.title),
                    partial(self._choose_game, pack),
                    icon("group"),
                    detail,
                ),
            )
        return items

    def _welcome(self) -> None:
        _ = self.ui.translator
        if items := self._ways_on():
            items += self._ways_out(
                Item(_("Pick a pack"), self._choose_pack, icon("books"), key="packs")
            )
            self._stage.show(Home(self.ui, self._badge, items, self._back))
        else:
            self._choose_pack()

    def _ways_out(self, *others: Item) -> list[Item]:
        _ = self.ui.translator
        label = _("Pass on to the next") if self._one_game else _("Sign out")
        return [*others, Item(label, self._sign_out, icon("door"))]

    def _choose_pack(self) -> None:
        back = self._welcome if self._ways_on() else self._back
        self._stage.show(
            PackPicker(
                self.ui,
                self._store,
                self._badge,
                self.visit,
                choose=self._choose_game,
                back=back,
            )
        )

    def _with_participant(
        self, pack: Listing, then: Callable[[Participant], object], rival: Visit | None = None
    ) -> None:
        """Load the pack's newest revision, and what the pupil or their `rival` knows of it."""
        visit = rival or self.visit

        def loaded(desk: tuple[Tutor, PackKeys]) -> None:
            then(Participant(*self._badge_of(visit), *desk, visit.preferences(pack.key)))

        self._after(partial(visit.load_tutor_and_keys, self._listing(pack.key) or pack), loaded)

    def _choose_game(self, pack: Listing, *, wipe: bool = False) -> None:
        def show(participant: Participant) -> None:
            last = next((p.game for p in self.visit.played if p.pack == pack.key), "")
            choose, back = (
                partial(self._launch, pack),
                self._sign_out if self._one_pack else self._choose_pack,
            )
            self._stage.show(
                GamePicker(self.ui, participant, self._games, choose=choose, back=back, last=last),
                wipe=wipe,
            )

        self._with_participant(pack, show)

    def _launch(self, pack: Listing, game: Game, *others: Participant) -> None:
        def start(participant: Participant) -> None:
            if game.why_unplayable(participant.tutor.pack):  # since its last update
                self._choose_game(pack)
                return
            ui = self.ui.speaking(participant.tutor.pack.language).aided(
                Aids.of(participant.preferences)
            )
            self._leave_game = (
                self._sign_out if self._one_game else partial(self._choose_game, pack, wipe=True)
            )
            finish, look_up = partial(self._show_result, ui), partial(self._look_up, pack.key)
            play = Play(
                ui,
                self._stage,
                Random(self._rng.random()),
                [participant, *others],
                finish,
                self._leave_game,
                look_up,
                lambda then: self._choose_rival(
                    self.visit.player_id, partial(self._add_rival, pack, then)
                ),
                self._decided or (lambda winner: None),
            )
            game.make_room()
            self.visit.has_played(pack.key, game.id)
            self._stage.show(game.start(play), wipe=True)

        self._with_participant(pack, start)

    def _look_up(
        self, pack: str, contests: Sequence[Contest], then: Callable[[Sequence[Board]], object]
    ) -> None:
        self._after(
            lambda: [
                board(self._store.database, pack, one, self.visit.event_id) for one in contests
            ],
            then,
        )

    def pause(self) -> None:
        _ = self.ui.translator
        leave = [Item(_("Leave the game"), self._leave_game, icon("books"))] * (not self._one_game)
        self.ui.audio.play(sounds.PAUSE)
        self._stage.push(Pause(self.ui, self._stage.pop, self._ways_out(*leave)))

    def _show_result(self, ui: UiContext, outcome: Outcome) -> None:
        _ = ui.translator
        self.visit.note()
        if self._decided:
            self._sign_out()
            return

        def play_on(index: int) -> None:
            self._stage.show(outcome.next_actions[index].scene(), wipe=True)

        items = [
            Item(s.label, partial(play_on, n), icon(s.icon))
            for n, s in enumerate(outcome.next_actions)
        ]
        items += [Item(_("Pick a pack"), self._choose_pack, icon("books"))] * (not self._one_pack)
        label = _("Pass on to the next") if self._one_game else _("Sign out")
        items.append(Item(label, self._sign_out, icon("door")))
        link = self.visit.event.link if self.visit.event else ""
        self._stage.show(Result(ui, outcome, self._badge, items, self._leave_game, link), wipe=True)
