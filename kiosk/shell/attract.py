"""Attract mode: when nobody plays, the title alternates with slides. Nothing is recorded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

import pygame

from kiosk.base import settings
from kiosk.base.controls import Inputs, ticks
from kiosk.base.hearing import NOTHING
from kiosk.base.settings import Preferences
from kiosk.engine import palette
from kiosk.engine.audio import Silence
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH, WIPE_TICKS, Scene, Stage
from kiosk.engine.text import Style, write
from kiosk.games.api import Game, Participant
from kiosk.learning.boards import Contest
from kiosk.session.event import event_pack, may_show_pupils
from kiosk.session.store import Store
from kiosk.session.visit import Visit
from kiosk.shell.attract_slides import PAGE_TICKS, BoardSlide, GameSlide, GoalSlide, PackSlide
from kiosk.shell.title import MUSIC_TICKS, Title
from kiosk.shell.title_wonders import Wonders
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.recent_contests import last_contested, todays_contest
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.keys import PackKeys
from kiosk.ui.page import ABOVE_THE_FOOTER, Action
from kiosk.ui.prizes import prizes

_BETWEEN_TICKS = ticks(6)
_PACKS_TRIED = 4

Maker = Callable[[], Scene]
Slot = Callable[[], Maker | None]
"""A job for the store. It loads a slide's data, and returns None if there is nothing to show."""


class Playlist:
    """The order of the slides.

    It outlives the title scene, so attract mode resumes where it stopped.
    """

    def __init__(
        self, store: Store, ui: Callable[[], UiContext], games: Sequence[Game], rng: Random
    ) -> None:
        self.store, self._ui, self._games, self._rng = store, ui, games, rng
        self._daily_shown = False
        self.wonders = Wonders()
        with_boards = cycle([game for game in games if game.board_size])
        fillers = cycle((self._goals, lambda: self._next_boards(next(with_boards)), self._newest))
        self._slots: Iterator[Slot] = (
            slot
            for game in cycle(games)
            for slot in (partial(self._show, game), next(fillers), next(fillers))
        )

    def next_slot(self) -> Slot:
        return next(self._slots)

    def _quiet_ui(self) -> UiContext:
        loud = self.store.snapshot.settings.get(settings.ATTRACT_SOUND)
        return self._ui() if loud else replace(self._ui(), audio=Silence())

    def _packs(self) -> list[Listing]:
        """The packs that anybody may see, the newest first."""
        snapshot = self.store.snapshot
        if pack := event_pack(snapshot):
            return [pack]
        return sorted(
            (p for p in snapshot.packs if not p.hidden and not p.classes),
            key=lambda pack: pack.shipped,
        )

    def _show(self, game: Game) -> Maker | None:
        """Prepare a game that plays itself.

        It gives the answers away, so it uses only example packs. It never speaks.
        """
        snapshot = self.store.snapshot
        packs = [p for p in snapshot.packs if p.shipped and not p.hidden and not p.classes]
        packs.sort(key=lambda pack: pack.language != self._ui().translator.language)
        packs.sort(key=lambda pack: not pack.topics)
        if not snapshot.settings.get(settings.game_offered(game.id)):
            return None
        for pack in packs[:_PACKS_TRIED]:
            visit = Visit(self.store, None, rehearsal=True, hearing=lambda: NOTHING)
            tutor = visit.load_tutor(pack)
            if tutor.pack.chapters() and not game.why_unplayable(tutor.pack):
                tutor.focus = frozenset()
                participant = Participant(
                    "Demo",
                    self._rng.choice(AVATARS),
                    tutor,
                    PackKeys(tutor.pack),
                    visit.preferences(pack.key),
                )
                return partial(
                    GameSlide, self._quiet_ui(), game, participant, Random(self._rng.random())
                )
        return None

    def _next_boards(self, game: Game) -> Maker | None:
        """A game's board of the day takes turns with its lasting boards."""
        daily = self._board_of_the_day(game)
        if daily is None:
            return self._boards(game)
        self._daily_shown = not self._daily_shown
        return daily if self._daily_shown else self._boards(game) or daily

    def _board_of_the_day(self, game: Game) -> Maker | None:
        snapshot, database, ui = self.store.snapshot, self.store.database, self._quiet_ui()
        event, size = snapshot.event.id if snapshot.event else None, game.board_size
        key, mode = todays_contest(database, game.id, event) or (None, "")
        if not (pack := self._pack_with_boards(key)):
            return None
        best = board(database, pack.key, Contest(game.id, mode, size), event)
        heading = f"{ui.translator(game.title)} · {pack.title}"
        boards = [(game.words.board_title(mode, ui.translator), best)]
        return partial(BoardSlide, ui, heading, boards, size, lambda: None) if best else None

    def _pack_with_boards(self, key: str | None) -> Listing | None:
        pack, shown = (
            self.store.snapshot.pack(key),
            self.store.snapshot.settings.get(settings.BOARDS),
        )
        return pack if pack and shown and not pack.hidden else None

    def _boards(self, game: Game) -> Maker | None:
        snapshot, database, ui = self.store.snapshot, self.store.database, self._quiet_ui()
        _, event = ui.translator, snapshot.event.id if snapshot.event else None
        key, mode = last_contested(database, game.id, event) or (None, "")
        if not (pack := self._pack_with_boards(key)):
            return None
        size = game.board_size
        today, ever = (
            board(database, pack.key, Contest(game.id, mode, size, only_today), event)
            for only_today in (True, False)
        )
        if not ever:
            return None
        heading = f"{_(game.title)} · {pack.title}"
        boards = [(_("Today"), today), (_("All time"), ever)]
        remarks = prizes(Preferences(snapshot.settings, {}), _)
        return partial(BoardSlide, ui, heading, boards, size, lambda: None, "", remarks)

    def _newest(self) -> Maker | None:
        packs = self._packs()
        return partial(PackSlide, self._quiet_ui(), packs[0]) if packs else None

    def _goals(self) -> Maker | None:
        snapshot = self.store.snapshot
        found = [] if snapshot.event else snapshot.goals[: GoalSlide.MOST]
        return (
            partial(GoalSlide, self._quiet_ui(), found, snapshot.settings.get(settings.GOAL))
            if found
            else None
        )


class Attract(Title):
    """The title with its slides.

    Any input brings the title back at once, and a button also acts as it does on the title.
    """

    def __init__(self, ui: UiContext, start: Action, teacher: Action, playlist: Playlist) -> None:
        super().__init__(ui, start, teacher)
        self.slide: Scene | None = None
        self._playlist, self._wait = playlist, MUSIC_TICKS
        self.wonders = playlist.wonders
        self._coming: list[Maker | None] | None = None
        self._wipe_stage = Stage()
        """An empty stage, used only to draw the wipe between slides."""
        self._shown: Scene | None = None
        """The slide being drawn. It catches up with `slide` while the wipe covers the screen."""
        self._closing, self._footer = 0, Recording()

    @property
    def kind(self) -> str:
        return f"attract-{self.slide.kind}" if self.slide else "title"

    @property
    def loading(self) -> bool:
        return bool(self.slide and self.slide.loading)

    def rest(self) -> None:
        self._end_slide()
        self._shown, self._closing = None, 0
        self._wipe_stage.abandon()

    def _end_slide(self) -> None:
        if self.slide:
            self.ui.audio.music(None)
        self.slide, self._coming, self._wait = None, None, MUSIC_TICKS

    def cover(self) -> None:
        self.rest()

    def update(self, inputs: Inputs) -> None:
        if inputs.pad.active or not self.settings.get(settings.ATTRACT):
            self.rest()
        elif self.slide:
            self._run(self.slide)
        else:
            self._await_the_next()
        self._follow(self.slide)
        snapshot = self._playlist.store.snapshot
        size, named = snapshot.settings.get(settings.GOAL), may_show_pupils(snapshot)
        if self.wonders.update(snapshot.goals, size, named=named):
            self.rest()
            self.ui.audio.play(sounds.STAR)
        super().update(inputs)

    def _follow(self, slide: Scene | None) -> None:
        if self._wipe_stage.changing:
            self._wipe_stage.update(Inputs())
        if self._closing:
            self._closing -= 1
            if slide:
                slide.get_ready()
            self._shown = self._shown if self._closing else slide
        elif self._shown is not slide:
            self._wipe_stage.show(Scene(), wipe=True)
            self._closing = WIPE_TICKS // 2

    def _run(self, slide: Scene) -> None:
        slide.age += 1
        slide.update(Inputs())
        if slide.over if isinstance(slide, GameSlide) else slide.age >= PAGE_TICKS:
            self._end_slide()
            self._wait = 0 if isinstance(slide, GameSlide) else _BETWEEN_TICKS

    def _await_the_next(self) -> None:
        self._wait = max(0, self._wait - 1)
        if self._coming:
            make, self._coming = self._coming[0], None
            self.slide, self._wait = make and make(), 0 if make else ticks(1)
        elif not self._wait and self._coming is None:
            self._coming = []
            self._playlist.store.jobs.run(self._playlist.next_slot(), self._coming.append)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._shown:
            self._draw_slide(canvas, self._shown)
        else:
            super().draw(canvas)
        self._wipe_stage.draw(canvas)

    def _draw_slide(self, canvas: pygame.Surface, slide: Scene) -> None:
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(ABOVE_THE_FOOTER))
        slide.draw(canvas)
        canvas.set_clip(clip)
        _, hop = self.ui.translator, round(3 * arc(self.age % 50, 20))
        prompt = _("Press a button to play!")
        if isinstance(slide, GameSlide):
            prompt = " · ".join((_(slide.game.title), prompt))
        self._footer.draw(canvas, (prompt, hop), partial(_draw_footer, prompt, hop))


def _draw_footer(prompt: str, hop: int, canvas: pygame.Surface) -> None:
    theme.footer(canvas, ())
    box = pygame.Rect(0, theme.FOOTER_TOP + 2, text_width(prompt, 16, heavy=True), 20)
    box.centerx = WIDTH // 2 + 12
    theme.place(canvas, icon(theme.A), midright=(box.left - 8, box.centery - hop))
    write(canvas, prompt, box, Style(palette.GOLD, heavy=True))
