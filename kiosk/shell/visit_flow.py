"""The screens of one visit: home, the pickers, a game and its result."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import TypeVar
from weakref import WeakKeyDictionary

from kiosk.base import settings
from kiosk.base.i18n import Translator
from kiosk.engine import formulas
from kiosk.engine.audio import Audio
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game, Host, Outcome, Participant, Play
from kiosk.games.catalogue import make_room_for
from kiosk.learning.boards import Board, Contest, Ghost
from kiosk.learning.tutor import Tutor
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.session.aids import Aids
from kiosk.session.languages import SpokenLanguages
from kiosk.session.lesson import Turn
from kiosk.session.party import Party
from kiosk.session.store import Store
from kiosk.session.visit import Visit
from kiosk.shell.coins.news import News
from kiosk.shell.coins.popups import CoinPopups
from kiosk.shell.coins.tally import Tally
from kiosk.shell.coins.wardrobe import Wardrobe
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Pause, Waiting
from kiosk.shell.pickers import PackPicker
from kiosk.shell.result import Result
from kiosk.shell.secret import new_secret_page
from kiosk.shell.ways_to_play import ways_to_play
from kiosk.storage.days import day_name
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.ghosts import best_ghost, keep_ghost
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.keys import PackKeys
from kiosk.ui.menu import Item
from kiosk.ui.page import Action, Badge
from kiosk.ui.prompt import texts_of

T = TypeVar("T")

ChooseRival = Callable[[Collection[str], Callable[[Player | None], object]], None]
"""Lets anybody but the given pupils sign in, and passes that player on."""


class VisitFlow:
    def __init__(
        self,
        stage: Stage,
        store: Store,
        visit: Visit,
        ui: UiContext,
        games: Sequence[Game],
        rng: Random,
        languages: SpokenLanguages,
        *,
        sign_out: Action,
        back: Action,
        choose_rival: ChooseRival,
    ) -> None:
        """`back` leads to the choice of player."""
        self._stage, self._store, self._games, self._rng = stage, store, games, rng
        self.visit, self._sign_out, self._back = visit, sign_out, back
        own = visit.preferences().own(settings.LANGUAGE)
        self.ui = ui.speaking(own) if own else ui
        self._choose_rival = choose_rival
        self.party = Party(visit)
        self._keys = WeakKeyDictionary[Tutor, PackKeys]()
        self._languages, self._spoken = languages, WeakKeyDictionary[Tutor, PackLanguages]()
        self.decided: Callable[[int], object] | None = None
        self.leave_game = sign_out
        self.turn: Turn | None = None
        """Set if the visit is a turn in a lesson."""
        self._one_pack = self._one_game = False
        self._takes_updates = True
        self._may_add_secret = False
        self._day = ""
        self.shows_coins = visit.event is None
        """An event's visitors do not come back to spend any."""
        self.popups, self._tally = CoinPopups(self.party, self.ui), Tally(self.party)

    @property
    def _badge(self) -> Badge:
        return self._badge_of(self.visit)

    def _badge_of(self, visit: Visit) -> Badge:
        _, player = self.ui.translator, visit.player
        return Badge(player.nickname, visit.look) if player else Badge(_("Guest"), GUEST)

    def _after(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self._stage.push(Waiting(self._stage, self._store.jobs, job, then))

    def begin(self, *, signed_up: bool = False) -> None:
        """A pupil who has just signed up goes straight into the first offer.

        Only they may add a secret, so nobody can lock others out.
        """
        player = self.visit.player
        self._may_add_secret = signed_up and player is not None and not player.secret
        if signed_up:
            self._after(self.visit.load_played, lambda _: self._take_first_offer())
        else:
            self._welcome()

    def _take_first_offer(self) -> None:
        if ways := self._ways_to_play():
            ways[0].action()
        else:
            self._show_home()

    def _ways_to_play(self) -> list[Item]:
        _, visit, packs = self.ui.translator, self.visit, self.visit.packs(self._store.snapshot)
        return ways_to_play(
            _, visit, packs, self._games, resume=self._launch, start=self._start_at_once
        )

    def begin_with(self, pack: Listing, game: Game | None = None, *, updates: bool = True) -> None:
        """Begin a visit that is limited to this pack, and to `game` if one is given.

        Without `updates`, it is played in the listed revision even if there is a newer one.
        """
        self._takes_updates = updates
        self._one_pack, self._one_game = True, game is not None
        self._launch(pack, game) if game else self._choose_game(pack)

    def begin_match(
        self,
        pack: Listing,
        game: Game,
        rival: Player,
        decided: Callable[[int], object] | None = None,
    ) -> None:
        """In a tournament, `decided` is told the winner's place, and no result is shown."""
        self._one_pack = self._one_game = True
        self.decided = decided
        self._join(pack, 1, partial(self._launch, pack, game), rival)

    def _join(
        self,
        pack: Listing,
        place: int,
        then: Callable[[Participant], object],
        player: Player | None,
    ) -> None:
        self._with_participant(pack, then, self.party.join(place, player))

    def invite(self, pack: Listing, place: int, then: Callable[[Participant], object]) -> None:
        join = partial(self._join, pack, place, then)
        self._choose_rival(self.party.players_apart_from(place), join)

    def _listing(self, key: str | None) -> Listing | None:
        packs = self.visit.packs(self._store.snapshot)
        return next((pack for pack in packs if pack.key == key), None)

    def _start_at_once(self, pack: Listing) -> None:
        """Start the game that the pupil last played with this pack, or else the first that can."""
        last = self._last_game(pack)

        def start(participant: Participant) -> None:
            played = participant.tutor.pack
            game = min(self._games, key=lambda g: (bool(g.why_unplayable(played)), g.id != last))
            self._launch(pack, game)

        self._with_participant(pack, start)

    def _last_game(self, pack: Listing) -> str:
        return next((played.game for played in self.visit.played if played.pack == pack.key), "")

    @property
    def _has_home(self) -> bool:
        return bool(self.visit.player or self.visit.played)

    def _welcome(self) -> None:
        self._after(
            self.visit.load_played,
            lambda _: self._show_home() if self._has_home else self._choose_pack(),
        )

    def _show_home(self) -> None:
        _, visit, packs = self.ui.translator, self.visit, self.visit.packs(self._store.snapshot)
        items = self._ways_to_play()
        items.append(Item(_("Pick a pack"), self._choose_pack, icon("books"), key="packs"))
        if self.visit.player:
            items.append(Item(_("Wardrobe"), self._go_to_wardrobe, icon("wardrobe")))
        items += self._offer_of_a_secret(self._show_home)
        items, news = self._with_sign_out(_, *items), News(_, visit, packs, self._games)
        self._stage.show(Home(self.ui, self._badge, items, self._back, news))

    @property
    def _can_buy(self) -> bool:
        """Never while others wait: in a lesson, a test, a tournament or at an event."""
        purse = self.visit.purse
        affordable = purse.next_thing is not None and purse.next_thing.price <= purse.coins
        return (
            affordable and self.visit.player is not None and not self._one_pack and self.shows_coins
        )

    def _wardrobe(self, back: Action) -> Wardrobe:
        return Wardrobe(self.ui, self._badge, self.visit.purse, back)

    def _go_to_wardrobe(self) -> None:
        self._stage.show(self._wardrobe(self._welcome), wipe=self._stage.top.in_game)

    def _offer_of_a_secret(self, then: Action) -> list[Item]:
        _, player = self.ui.translator, self.visit.player
        if not (self._may_add_secret and player):
            return []
        add, detail = partial(self._add_secret, player, then), _("So nobody else plays as you")
        return [Item(_("Make up a code"), add, icon("key"), detail)]

    def _add_secret(self, player: Player, then: Action) -> None:
        def keep(secret: str) -> None:
            self._store.change(partial(self._store.roster.set_secret, player.id, secret))
            self._may_add_secret = False
            then()

        self._stage.push(new_secret_page(self.ui, player, keep, self._stage.pop))

    def _with_sign_out(self, _: Translator, *others: Item) -> list[Item]:
        label = _("Next player") if self._one_game else _("Sign out")
        return [*others, Item(label, self._sign_out, icon("door"))]

    def _choose_pack(self) -> None:
        back = self._welcome if self._has_home else self._back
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

        listing = (self._takes_updates and self._listing(pack.key)) or pack

        def load() -> Participant:
            tutor = visit.load_tutor(listing)
            self._day = day_name(self._store.database, self._store.running)
            if tutor not in self._keys:
                self._keys[tutor] = PackKeys(tutor.pack)
            preferences = visit.preferences(pack.key)
            reads = preferences.get(settings.READ_ALOUD) and self.ui.audio.voice.hearing.speech
            whole = visit.whole_pack or tutor.pack
            self._spoken[tutor] = self._languages.of(listing.revision, whole, needed=reads)
            return Participant(*self._badge_of(visit), tutor, self._keys[tutor], preferences)

        self._after(load, then)

    def _choose_game(self, pack: Listing, *, wipe: bool = False) -> None:
        def show(participant: Participant) -> None:
            choose, back = (
                partial(self._launch, pack),
                self._sign_out if self._one_pack else self._choose_pack,
            )
            self._stage.show(
                GamePicker(
                    self.ui,
                    participant,
                    self._games,
                    choose=choose,
                    back=back,
                    last=self._last_game(pack),
                    whole_pack=self.visit.whole_pack,
                ),
                wipe=wipe,
            )

        self._with_participant(pack, show)

    def _launch(self, pack: Listing, game: Game, *others: Participant) -> None:
        def start(participant: Participant) -> None:
            played = participant.tutor.pack
            # The pack may have been updated, or the sound turned off.
            if not played.chapters() or game.why_unplayable(played):
                self._choose_game(pack)
                return
            language = participant.preferences.game_language(played.language)
            ui = self.ui.speaking(language).aided(Aids.of(participant.preferences))
            ui = replace(ui, languages=self._spoken[participant.tutor])
            self.leave_game = (
                self._sign_out if self._one_game else partial(self._choose_game, pack, wipe=True)
            )
            host = _VisitHost(self, ui, pack, participant)
            self._tally.start()
            self.popups.ui, self.popups.first_is_right = ui, False
            rng, brisk = Random(self._rng.random()), self.turn is not None
            play = Play(ui, self._stage, rng, [participant, *others], host, brisk, self._day)
            make_room_for(game.caches, self._stage)
            formulas.prepare(chain.from_iterable(map(texts_of, participant.tutor.pack.questions())))
            self.visit.has_played(pack.key, game.id)
            self._stage.show(game.start(play), wipe=True)

        self._with_participant(pack, start)

    def look_up(
        self, pack: str, contests: Sequence[Contest], then: Callable[[Sequence[Board]], object]
    ) -> None:
        self._after(
            lambda: [
                board(self._store.database, pack, one, self.visit.event_id) for one in contests
            ],
            then,
        )

    def look_up_ghost(
        self, pack: str, contest: Contest, then: Callable[[Ghost | None], object]
    ) -> None:
        store, viewer = self._store, (self.visit.player_id, self.visit.event_id)
        store.jobs.run(partial(best_ghost, store.database, pack, contest, *viewer), then)

    def keep_ghost(self, round_id: str, recording: bytes) -> None:
        self._store.write(partial(keep_ghost, self._store.database, round_id, recording))

    def pause(self) -> None:
        _ = self.ui.translator
        leave = (
            [] if self._one_game else [Item(_("Leave the game"), self.leave_game, icon("books"))]
        )
        if self._can_buy:
            label, detail = _("Spend your coins"), _("This leaves the game.")
            leave.append(Item(label, self._go_to_wardrobe, icon("wardrobe"), detail))
        leave += self._offer_of_a_secret(partial(self._stage.pop_to, self._stage.top))
        self.ui.audio.play(sounds.PAUSE)
        self._stage.push(Pause(self.ui, self._stage.pop, self._with_sign_out(_, *leave)))

    def show_result(self, ui: UiContext, outcome: Outcome, participant: Participant) -> None:
        _ = ui.translator
        self.visit.note()
        if self.decided:
            self._sign_out()
            return

        def play_on(index: int) -> None:
            self._stage.show(outcome.next_actions[index].scene(), wipe=True)

        def shop() -> None:
            self._stage.push(self._wardrobe(come_back))

        def come_back() -> None:
            participant.avatar = self.visit.look
            result.dress(self.visit.look)
            self._stage.pop()

        items = [
            Item(s.label, partial(play_on, n), icon(s.icon))
            for n, s in enumerate(outcome.next_actions)
            if self.turn is None or self.turn.has_time_for_more
        ]
        if self._can_buy:
            items.append(Item(_("Spend your coins"), shop, icon("wardrobe")))
        if not self._one_pack:
            items.append(Item(_("Pick a pack"), self._choose_pack, icon("books")))
        items = self._with_sign_out(_, *items)
        link = self.visit.event.link if self.visit.event else ""
        takings = self._tally.close() if self.shows_coins else []
        result = Result(ui, outcome, self._badge, items, self.leave_game, link, takings)
        self._stage.show(result, wipe=True)


class _VisitHost(Host):
    def __init__(self, flow: VisitFlow, ui: UiContext, pack: Listing, first: Participant) -> None:
        self._flow, self._ui, self._pack, self._first = flow, ui, pack, first

    def finish(self, outcome: Outcome) -> None:
        self._flow.show_result(self._ui, outcome, self._first)

    def leave(self) -> None:
        self._flow.leave_game()

    def look_up(
        self, contests: Sequence[Contest], then: Callable[[Sequence[Board]], object]
    ) -> None:
        self._flow.look_up(self._pack.key, contests, then)

    def look_up_ghost(self, contest: Contest, then: Callable[[Ghost | None], object]) -> None:
        self._flow.look_up_ghost(self._pack.key, contest, then)

    def keep_ghost(self, round_id: str, recording: bytes) -> None:
        self._flow.keep_ghost(round_id, recording)

    def invite(self, place: int, then: Callable[[Participant], object]) -> None:
        self._flow.invite(self._pack, place, then)

    def note_side(self, *, right: bool) -> None:
        self._flow.popups.first_is_right = right

    def note_audio(self, audio: Audio) -> None:
        self._flow.popups.ui = replace(self._ui, audio=audio)

    def decide(self, winner: int) -> None:
        if self._flow.decided:
            self._flow.decided(winner)
