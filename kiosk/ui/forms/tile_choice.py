"""Answering by choosing one of up to four tiles, which hold pictures or short formulas."""

from functools import partial

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.motion import ease_out, shiver, wave
from kiosk.engine.text import CENTRE, Style
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.frame import INNER_WIDTH, content_area
from kiosk.ui.pictures import CARD
from kiosk.ui.prompt import draw_answer

TILE_WIDTH, _PICTURE_HEIGHT, _FORMULA_HEIGHT = 138, 116, 76
_GAP, _ARROW_ROOM = 4, 18


class TileChoiceForm(ChoiceForm):
    """The tiles lie in a row below the prompt."""

    prompt_style = Style(size=20, across=CENTRE)
    cue_button = Button.UP
    next_option = Button.RIGHT

    def _arrange(self) -> None:
        height = _PICTURE_HEIGHT if self._question.option_pictures else _FORMULA_HEIGHT
        self.area = area = content_area(self._prompt.height(INNER_WIDTH, 20) + height + 10)
        pitch = TILE_WIDTH + _GAP
        left = area.centerx - (pitch * len(self.options) - _GAP) // 2
        self._rects = [
            pygame.Rect(left + n * pitch, area.bottom - height, TILE_WIDTH, height)
            for n in range(len(self.options))
        ]

    def aim(self, pad: Input) -> None:
        self._dwell += 1
        dx, dy = self._stick.step(pad)
        if dx or (dy and self.index is None):
            self._step(dx or 1)
            self._ui.audio.play(sounds.MOVE)

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        area, row = self.area, self._rects[0].unionall(self._rects)
        self._prompt.draw(canvas, (area.topleft, (area.width, row.top - area.top - 10)), tick)
        state = self.index, self._lift, self._trigger.down, right, *self.struck
        self._options_drawn.draw(canvas, state, partial(self._draw_options, tick, right))
        self._mark_the_spoken(canvas, tick)
        if self.index is None:
            sway = wave(tick, 50, 2) + shiver(self._dwell - self._nudged, 16, 4)
            away = _ARROW_ROOM // 2 + sway
            theme.place(canvas, icon("arrow_left"), center=(row.left - away, row.centery))
            theme.place(canvas, icon("arrow_right"), center=(row.right + away, row.centery))

    @property
    def _lift(self) -> int:
        return 0 if self.index is None else round(6 * ease_out(self._dwell, 8))

    def _draw_options(self, tick: int, right: bool, canvas: pygame.Surface) -> None:
        for index, (option, rect) in enumerate(zip(self.options, self._rects, strict=True)):
            if index in self.struck:
                theme.panel(canvas, rect, theme.WELL)
                continue
            if index == self.index:
                rect = rect.move(0, -self._lift)
            theme.panel(canvas, rect, self._tone(index, right=right))
            theme.panel(canvas, card := rect.inflate(-10, -10), CARD)
            style = Style(theme.PAPER.text, self._ui.aids.size(20), CENTRE)
            draw_answer(
                canvas,
                self._ui,
                self._question,
                option,
                card.inflate(-8, -8),
                style,
                tick,
                rim=None,
            )
            if right and index == self.index:
                theme.place(canvas, icon("tick", 4), center=rect.move(-12, 10).topright)
