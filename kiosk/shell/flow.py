"""From the title to a visit and back: who is playing, and in a lesson whose turn it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from kiosk import settings
from kiosk.engine.scenes import Stage
from kiosk.shell.archive import Archive
from kiosk.shell.interruptions import Apology
from kiosk.shell.lesson import FORGOTTEN_TICKS, INHERITED_TICKS, RollCall, Turn, next_up
from kiosk.shell.notices import Notice, Notices
from kiosk.shell.outing import Outing
from kiosk.shell.pickers import PlayerPicker
from kiosk.shell.secret import Doorkeeper, SignIn, new_secret_page
from kiosk.shell.sign_up import SignUp
from kiosk.shell.teacher.corner import Corner
from kiosk.shell.title import Title
from kiosk.shell.visit import Visit
from kiosk.storage.classes import Lesson, count_turn, set_lesson
from kiosk.storage.library import Listing
from kiosk.storage.players import Player
from kiosk.ui.game import Game
from kiosk.ui.kit import Kit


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
        self._patience = INHERITED_TICKS if archive.contents.lesson else FORGOTTEN_TICKS
        self.show_title()

    @property
    def kit(self) -> Kit:
        """In the language of the pupil who is signed in, or as the settings are now."""
        return self._outing.kit if self._outing else self._kit()

    def update(self) -> None:
        self._doorkeeper.update()
        top, contents = self._stage.top, self._archive.contents
        if self._outing:
            self._outing.visit.ticks += 1
        if self.turn and self.turn.is_over(top):
            _ = self.kit.translator
            self.sign_out()
            self._notices.post(Notice(_("Time is up!"), [_("Everything is saved.")], icon="clock"))
        if isinstance(top, Title):
            top.kit, top.calling, top.settings = (
                self.kit,
                self._corner.needs_attention,
                contents.settings,
            )
            shown = top.contents if isinstance(top, RollCall) else None
            if (shown is not contents) if self._lesson() else shown:
                self.show_title()
            elif isinstance(top, RollCall) and top.age == self._patience:
                self._archive.change(partial(set_lesson, self._archive.database, None))

    def _lesson(self) -> Lesson | None:
        """Unless its pack has gone since."""
        contents = self._archive.contents
        lesson = contents.lesson
        return lesson if lesson and contents.pack(lesson.pack) else None

    def show_title(self, *, wipe: bool = False) -> None:
        kit, contents, knock = self._kit(), self._archive.contents, self._corner.knock
        if lesson := self._lesson():
            pupil = next_up(contents.players, lesson, self._missed)
            start, skip = (
                partial(self._admit, pupil, partial(self._take_turn, lesson)),
                partial(self._skip, pupil),
            )
            self._stage.show(RollCall(kit, contents, lesson, pupil, start, skip, knock), wipe=wipe)
        else:
            self._missed.clear()
            self._stage.show(Title(kit, partial(self._choose_player, wipe=True), knock), wipe=wipe)

    def _skip(self, pupil: Player) -> None:
        self._missed[pupil.id] += 1
        self.show_title()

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
            outing.visit.end()
            self._archive.refresh()  # this pupil is now the most recent

    def _choose_player(self, *, wipe: bool = False) -> None:
        self._end_visit()
        choose = partial(self._admit, then=self._begin_visit)
        picker = PlayerPicker(
            self.kit, self._archive, choose=choose, sign_up=self._sign_up, back=self.sign_out
        )
        self._stage.show(picker, wipe=wipe)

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
            back=self._choose_player,
        )
        return self._outing

    def _begin_visit(self, player: Player | None) -> None:
        get = self._archive.contents.settings.get
        games = [game for game in self._games if get(settings.GAMES[game.id])] or self._games
        self._go_out(Visit(self._archive, player), games).begin()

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
