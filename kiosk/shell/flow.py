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
from kiosk.session.store import Archive, Contents
from kiosk.session.visit import Visit
from kiosk.shell.attract import Attract, Programme
from kiosk.shell.interruptions import Apology, Waiting
from kiosk.shell.lesson import FORGOTTEN_TICKS, INHERITED_TICKS, RollCall, Turn, next_up
from kiosk.shell.notices import Notice, Notices
from kiosk.shell.pickers import PlayerPicker
from kiosk.shell.secret import Doorkeeper, SignIn, new_secret_page
from kiosk.shell.sign_up import SignUp
from kiosk.shell.title import Title
from kiosk.shell.tournament import CHAMPION_TICKS, BracketScreen
from kiosk.shell.visit_flow import Outing
from kiosk.shell.visitor_sign_up import Reception
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson, count_turn, set_lesson
from kiosk.storage.pupils.events import Contact, Event, Events
from kiosk.storage.pupils.players import Player
from kiosk.storage.pupils.tournaments import Tournament, set_tournament
from kiosk.teacher.corner import Corner
from kiosk.ui.context import Kit


class Shell:
    def __init__(
        self,
        stage: Stage,
        archive: Archive,
        kit: Callable[[], Kit],
        games: Sequence[Game],
        rng: Random,
        corner: Corner,
        notices: Notices,
    ) -> None:
        self._stage, self._archive, self._kit = stage, archive, kit
        self._games, self._rng, self._corner = games, rng, corner
        self._doorkeeper = Doorkeeper()
        self._outing: Outing | None = None
        self._missed: Counter[str] = Counter()
        self.turn: Turn | None = None
        self._notices = notices
        self._patience = INHERITED_TICKS
        self._programme = Programme(archive, kit, games, copy(rng))
        self.show_title()

    @property
    def kit(self) -> Kit:
        """In the language of the pupil who is signed in, or as the settings are now."""
        return self._outing.kit if self._outing else self._kit()

    def update(self) -> None:
        self._doorkeeper.update()
        top = self._stage.top
        if self._outing:
            self._outing.tick()
        if self.turn and self.turn.is_over(top):
            _ = self.kit.translator
            self.sign_out()
            self._notices.post(Notice(_("Time is up!"), [_("Everything is saved.")], icon="clock"))
        if isinstance(top, Title):
            self._tend(top)

    def _tend(self, title: Title) -> None:
        archive, contents = self._archive, self._archive.contents
        title.kit, title.calling, title.settings = (
            self.kit,
            self._corner.needs_attention,
            contents.settings,
        )
        if contents.players and not contents.lesson:
            self._patience = FORGOTTEN_TICKS
        title.event_name = contents.event.name if contents.event else ""
        if title.occasion is not self._occasion():
            self.show_title()
        elif isinstance(title, RollCall) and title.age == self._patience:
            archive.change(partial(set_lesson, archive.database, None))
        elif (
            isinstance(title, BracketScreen)
            and not title.tree.next_match
            and title.age == CHAMPION_TICKS
        ):
            archive.change(partial(set_tournament, archive.database, None))

    def _occasion(self) -> Contents | None:
        """A lesson or a tournament shows pupils, and so follows every change to the data."""
        contents = self._archive.contents
        return contents if (contents.lesson or contents.tournament) and not contents.event else None

    def show_title(self, *, wipe: bool = False) -> None:
        kit, contents, knock = self._kit(), self._occasion(), self._corner.knock
        anybody = partial(self._choose_player, wipe=True)
        title: Title
        if contents and (lesson := contents.lesson):
            pupil = next_up(contents.players, lesson, self._missed)
            start = partial(self._admit, pupil, partial(self._take_turn, lesson))
            title = RollCall(kit, contents, lesson, pupil, start, partial(self._skip, pupil), knock)
        elif contents and (tournament := contents.tournament):
            pupils = {pupil.id: pupil for pupil in contents.players}
            tree = bracket(tournament.entrants, tournament.results, pupils)
            match = partial(
                self._hold_match, tournament, [pupils[pupil] for pupil in tree.opponents]
            )
            title = BracketScreen(kit, tree, pupils, match, anybody, knock)
        else:
            self._missed.clear()
            title = Attract(kit, anybody, knock, self._programme)
        title.occasion = contents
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
        self._stage.show(Apology(self.kit, partial(self.show_title, wipe=True)))

    def pause(self) -> None:
        if self._outing:
            self._outing.pause()

    def _end_visit(self) -> None:
        outing, self._outing, self.turn = self._outing, None, None
        if outing:
            outing.end()
            self._archive.refresh()  # this pupil is now the most recent

    def _choose_player(self, *, wipe: bool = False) -> None:
        self._end_visit()
        if event := self._archive.contents.event:
            Reception(
                self.kit, self._stage, event, partial(self._register, event), self.sign_out
            ).start()
            return
        choose = partial(self._admit, then=self._begin_visit)
        picker = PlayerPicker(
            self.kit, self._archive, choose=choose, sign_up=self._sign_up, back=self.sign_out
        )
        self._stage.show(picker, wipe=wipe)

    def _register(self, event: Event, nickname: str, avatar: str, contact: Contact | None) -> None:
        archive = self._archive
        job = partial(
            archive.insisting,
            partial(Events(archive.database).register, event.id, nickname, avatar, contact),
        )
        self._stage.push(Waiting(self._stage, archive.jobs, job, self._begin_visit))

    def _sign_up(self) -> None:
        contents = self._archive.contents
        needed = contents.settings.get(settings.SECRETS)
        SignUp(self.kit, self._stage, contents.players, self._enrol, secret_needed=needed).start()

    def _enrol(self, player: Player) -> None:
        self._archive.change(partial(self._archive.roster.add, player))
        self._begin_visit(player)

    def _admit(self, player: Player | None, then: Callable[..., object]) -> None:
        stage = self._stage
        if player and player.secret:
            stage.push(
                SignIn(
                    self.kit, player, self._doorkeeper, then=partial(then, player), back=stage.pop
                )
            )
        elif player and self._archive.contents.settings.get(settings.SECRETS):

            def keep(secret: str) -> None:
                self._archive.change(partial(self._archive.roster.set_secret, player.id, secret))
                then(replace(player, secret=secret))

            stage.push(new_secret_page(self.kit, player, keep, stage.pop))
        else:
            then(player)

    def _go_out(self, visit: Visit, games: Sequence[Game]) -> Outing:
        self._outing = Outing(
            self._stage,
            self._archive,
            visit,
            self._kit(),
            games,
            self._rng,
            sign_out=self.sign_out,
            back=self.sign_out if visit.event else self._choose_player,
            choose_rival=self._choose_rival,
        )
        return self._outing

    def _begin_visit(self, player: Player | None) -> None:
        get = self._archive.contents.settings.get
        games = [game for game in self._games if get(settings.GAMES[game.id])] or self._games
        outing = self._go_out(visit := Visit(self._archive, player), games)
        if pack := self._archive.contents.pack(visit.event.pack if visit.event else None):
            outing.begin_with(pack)
        else:
            outing.begin()

    def _choose_rival(self, but: str | None, then: Callable[[Player | None], object]) -> None:
        """At an event, where no pupil's name is shown, it is a guest."""
        if self._archive.contents.event:
            then(None)
        else:
            choose = partial(self._admit, then=then)
            self._stage.push(
                PlayerPicker(
                    self.kit,
                    self._archive,
                    choose=choose,
                    sign_up=None,
                    back=self._stage.pop,
                    but=but,
                )
            )

    def _hold_match(self, tournament: Tournament, pupils: Sequence[Player]) -> None:
        archive, game = self._archive, next(game for game in self._games if game.for_two)

        def decided(winner: int) -> None:
            after = tournament.after(pupils[winner].id, pupils[1 - winner].id)
            archive.change(partial(set_tournament, archive.database, after))

        if pack := archive.contents.pack(tournament.pack):
            self._go_out(Visit(archive, pupils[0]), [game]).begin_match(
                pack, game, pupils[1], decided
            )

    def _take_turn(self, lesson: Lesson, player: Player) -> None:
        if pack := self._archive.contents.pack(lesson.pack):
            self._patience = FORGOTTEN_TICKS
            del self._missed[player.id]
            self._archive.change(partial(count_turn, self._archive.database, player.id))
            game = next(game for game in self._games if game.id == lesson.game)
            self._go_out(Visit(self._archive, player), [game]).begin_with(pack, game)
            self.turn = Turn(lesson.minutes)

    def rehearse(self, pack: Listing) -> None:
        """A teacher's test play, of which nothing is kept. It ends at the title, behind the PIN."""
        self._go_out(Visit(self._archive, None, rehearsal=True), self._games).begin_with(pack)
