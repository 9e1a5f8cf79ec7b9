"""The step in which each game plays itself, while the real loop's frames are counted."""

from collections.abc import Sequence
from random import Random

import pygame

from kiosk.base.controls import Inputs, ticks
from kiosk.base.settings import Preferences, Settings
from kiosk.engine import decoration, palette
from kiosk.engine.decoration import Level
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import RIGHT, Style, write
from kiosk.games.api import Game, Participant
from kiosk.games.catalogue import GAMES
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.shell.attract_slides import GameSlide
from kiosk.teacher.maintenance.selftest.art import picture
from kiosk.teacher.maintenance.selftest.jobs import read_example
from kiosk.teacher.maintenance.selftest.results import Measured, State, Step
from kiosk.teacher.maintenance.selftest.shore_page import GROUND, ShorePage
from kiosk.teacher.maintenance.selftest.speed_verdict import judge_speed
from kiosk.teacher.maintenance.selftest.step_page import STAGE, Script
from kiosk.ui import theme
from kiosk.ui.keys import PackKeys

GAME_TICKS = ticks(8)
_LOADING_TICKS = ticks(20)
"""A game that loads for longer is left with too few frames."""
_CAPTION = pygame.Rect(56, theme.FOOTER_TOP + 4, 190, 18)
"""It leaves room for the sign of a notice that waits."""
_RATE = pygame.Rect(WIDTH - _CAPTION.right, _CAPTION.top, *_CAPTION.size)


class SpeedStep(ShorePage):
    """The games get an example pack straight from its file, and nothing of the school's."""

    step = Step.SPEED
    slide: GameSlide | None = None
    _caption = _rate = ""
    _share = 0.0

    @property
    def loading(self) -> bool:
        return bool(self.slide and self.slide.loading)

    def script(self) -> Script[None]:
        _, results = self.ui.translator, self.run.results
        text = _("Now the games play by themselves for a minute, while the frames are timed.")
        pack = yield from self.work(text, read_example)
        if not pack:
            self.note(State.FAULT, _("An example pack is missing. Run install.sh again."))
            return
        for _tick in self.countdown(ticks(3)):
            yield
        decoration.use(Level.FULL)  # what was shed before a remedy says nothing now
        games: list[Measured] = []
        for number, game in enumerate(GAMES):
            games.append((yield from self._measure(game, pack, number)))
        results.games = games
        self.notes += judge_speed(games, results.display, results.board, _)

    def _measure(self, game: Game, pack: Pack, number: int) -> Script[Measured]:
        _, meter = self.ui.translator, self.run.machine.meter
        tutor = Tutor(pack, Record(), {}, NullJournal())
        player = Participant("Demo", "robot", tutor, PackKeys(pack), Preferences(Settings({}), {}))
        self.slide = slide = GameSlide(self.ui, game, player, Random(number))
        self._caption, self._rate = _(game.title), ""
        frames, least, played = meter.start(), decoration.level, 0
        try:
            while played < GAME_TICKS and slide.age < GAME_TICKS + _LOADING_TICKS:
                yield
                slide.age += 1
                slide.update(Inputs())
                if slide.over:
                    break
                played += not slide.loading
                least = max(least, decoration.level)
                self._share = (number + played / GAME_TICKS) / len(GAMES)
                if played % ticks(1) == 0 and frames.timed:
                    self._rate = _("{rate} frames a second", rate=round(frames.rate))
        finally:
            meter.stop(frames)
        return Measured(self._caption, frames, least)

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[-1:]

    def draw_scene(self, canvas: pygame.Surface) -> None:
        self.draw_robot(canvas, STAGE.centerx - 70, dancing=True)
        theme.standing(canvas, picture("gauge", 6), (STAGE.centerx + 50, GROUND))

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.slide:
            super().draw(canvas)
            return
        self.slide.draw(canvas)
        theme.footer(canvas, self.hints())
        write(canvas, self._caption, _CAPTION, Style(palette.GOLD, 14, heavy=True))
        write(canvas, self._rate, _RATE, Style(palette.LIME, 14, RIGHT, heavy=True))
        gauge = (_CAPTION.left, _CAPTION.bottom + 3, _RATE.right - _CAPTION.left, 8)
        theme.bar(canvas, gauge, (self._share, palette.GOLD))
