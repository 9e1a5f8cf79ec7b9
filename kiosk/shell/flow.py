"""Which screen follows which."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from kiosk.engine.scenes import Stage
from kiosk.learning.boards import Board, Contest
from kiosk.learning.tutor import Tutor
from kiosk.settings import Preferences, Scope
from kiosk.shell.archive import Archive
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Apology, Pause, Waiting
from kiosk.shell.pickers import PackPicker, PlayerPicker
from kiosk.shell.result import Result
from kiosk.shell.secret import Doorkeeper, SignIn
from kiosk.shell.sign_up import SignUp
from kiosk.shell.teacher.corner import Corner
from kiosk.shell.title import Title
from kiosk.shell.visit import Visit
from kiosk.storage.boards import board
from kiosk.storage.library import Listing
from kiosk.storage.players import Player
from kiosk.ui import sounds
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.art.icons import icon
from kiosk.ui.game import Game, Outcome, Play, Seat
from kiosk.ui.keys import PackKeys
from kiosk.ui.kit import Kit
from kiosk.ui.menu import Item
from kiosk.ui.page import Badge

T = TypeVar("T")


class Shell:
    def __init__(
        self,
        stage: Stage,
        archive: Archive,
        kit: Callable[[], Kit],
        games: Sequence[Game],
        rng: Random,
        corner: Corner,
    ) -> None:
        self._stage, self._archive, self._kit = stage, archive, kit
        self._games, self._rng, self._corner = games, rng, corner
        self._doorkeeper = Doorkeeper()
        self._visit: Visit | None = None
        self._leave_game: Callable[[], None] = self.sign_out
        self.show_title()

    @property
    def kit(self) -> Kit:
        """As the settings are now."""
        return self._kit()

    def update(self) -> None:
        self._doorkeeper.update()
        if self._visit:
            self._visit.ticks += 1
        if isinstance(title := self._stage.top, Title):
            title.kit, title.calling = self.kit, self._corner.needs_attention

    def show_title(self, *, wipe: bool = False) -> None:
        start = partial(self._choose_player, wipe=True)
        self._stage.show(Title(self.kit, start, self._corner.knock), wipe=wipe)

    def sign_out(self) -> None:
        self.show_title(wipe=True)
        self._end_visit()

    def apologise(self) -> None:
        """After an exception: leave everything as it is, and start afresh."""
        self._stage.abandon()
        self._end_visit()
        self._stage.show(Apology(self.kit, partial(self.show_title, wipe=True)))

    def _end_visit(self) -> None:
        visit, self._visit = self._visit, None
        if visit:
            visit.note()
            self._archive.refresh()  # this pupil is now the most recent

    def _after(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self._stage.push(Waiting(self._stage, self._archive.jobs, job, then))

    def _choose_player(self, *, wipe: bool = False) -> None:
        self._end_visit()
        picker = PlayerPicker(
            self.kit, self._archive, choose=self._admit, sign_up=self._sign_up, back=self.sign_out
        )
        self._stage.show(picker, wipe=wipe)

    def _sign_up(self) -> None:
        SignUp(self.kit, self._stage, self._archive.contents.players, self._enrol).start()

    def _enrol(self, player: Player) -> None:
        self._archive.write(partial(self._archive.roster.add, player))
        self._begin_visit(player)

    def _admit(self, player: Player | None) -> None:
        if player and player.secret:
            begin = partial(self._begin_visit, player)
            self._stage.push(
                SignIn(self.kit, player, self._doorkeeper, then=begin, back=self._stage.pop)
            )
        else:
            self._begin_visit(player)

    def _begin_visit(self, player: Player | None) -> None:
        self._visit = visit = Visit(self._archive, player)
        self._after(visit.load_played, lambda _: self._welcome(visit))

    def _badge(self, visit: Visit) -> Badge:
        _, player = self.kit.translator, visit.player
        return Badge(player.nickname, player.avatar) if player else Badge(_("Guest"), GUEST)

    def _listing(self, key: str) -> Listing | None:
        return next((pack for pack in self._archive.contents.packs if pack.key == key), None)

    def _last_played(self, visit: Visit) -> tuple[Listing, Game] | None:
        for played in visit.played:
            game = next((game for game in self._games if game.id == played.game), None)
            if game and (pack := self._listing(played.pack)):
                return pack, game
        return None

    def _welcome(self, visit: Visit) -> None:
        _, last = self.kit.translator, self._last_played(visit)
        if last is None:
            self._choose_pack(visit)
            return
        pack, game = last
        items = [
            Item(
                _("Continue"),
                partial(self._launch, visit, pack, game),
                icon("play"),
                f"{_(game.title)} · {pack.title}",
            ),
            Item(_("Pick a pack"), partial(self._choose_pack, visit), icon("books")),
            Item(_("Sign out"), self.sign_out, icon("door")),
        ]
        self._stage.show(Home(self.kit, self._badge(visit), items, self._choose_player))

    def _choose_pack(self, visit: Visit) -> None:
        picker = PackPicker(
            self.kit,
            self._archive,
            self._badge(visit),
            [played.pack for played in visit.played],
            choose=partial(self._choose_game, visit),
            back=partial(self._welcome, visit) if self._last_played(visit) else self._choose_player,
        )
        self._stage.show(picker)

    def _with_seat(self, visit: Visit, pack: Listing, then: Callable[[Seat], object]) -> None:
        """Load the pack's newest revision, and what the pupil knows of it."""

        def loaded(desk: tuple[Tutor, PackKeys]) -> None:
            owners = {Scope.PACK: pack.key, Scope.PUPIL: visit.player_id}
            preferences = Preferences(self._archive.contents.settings, owners)
            then(Seat(*self._badge(visit), *desk, preferences))

        self._after(partial(visit.load_desk, self._listing(pack.key) or pack), loaded)

    def _choose_game(self, visit: Visit, pack: Listing) -> None:
        def show(seat: Seat) -> None:
            choose, back = partial(self._launch, visit, pack), partial(self._choose_pack, visit)
            last = next((played.game for played in visit.played if played.pack == pack.key), "")
            picker = GamePicker(self.kit, seat, self._games, choose=choose, back=back, last=last)
            self._stage.show(picker)

        self._with_seat(visit, pack, show)

    def _launch(self, visit: Visit, pack: Listing, game: Game) -> None:
        def start(seat: Seat) -> None:
            if game.obstacle(seat.tutor.pack):  # since its last update
                self._choose_game(visit, pack)
                return
            kit = self.kit.speaking(seat.tutor.pack.language)
            self._leave_game = partial(self._choose_game, visit, pack)
            finish = partial(self._show_result, visit, kit)
            rng, look_up = Random(self._rng.random()), partial(self._look_up, pack.key)
            play = Play(kit, self._stage, rng, [seat], finish, self._leave_game, look_up)
            visit.has_played(pack.key, game.id)
            self._stage.show(game.start(play), wipe=True)

        self._with_seat(visit, pack, start)

    def _look_up(
        self, pack: str, contests: Sequence[Contest], then: Callable[[Sequence[Board]], object]
    ) -> None:
        self._after(lambda: [board(self._archive.database, pack, one) for one in contests], then)

    def pause(self) -> None:
        _ = self.kit.translator
        ways_out = [
            Item(_("Leave the game"), self._leave_game, icon("books")),
            Item(_("Sign out"), self.sign_out, icon("door")),
        ]
        self.kit.audio.play(sounds.PAUSE)
        self._stage.push(Pause(self.kit, self._stage.pop, ways_out))

    def _show_result(self, visit: Visit, kit: Kit, outcome: Outcome) -> None:
        _ = kit.translator
        visit.note()

        def play_on(index: int) -> None:
            self._stage.show(outcome.sequels[index].scene(), wipe=True)

        items = [
            Item(s.label, partial(play_on, n), icon(s.icon)) for n, s in enumerate(outcome.sequels)
        ]
        items += [
            Item(_("Pick a pack"), partial(self._choose_pack, visit), icon("books")),
            Item(_("Sign out"), self.sign_out, icon("door")),
        ]
        self._stage.show(
            Result(kit, outcome, self._badge(visit), items, self._leave_game), wipe=True
        )
