"""The plate on which the pupil takes a risk between two questions, or goes back to playing safe."""

from functools import partial

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc, wave
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import SCREEN
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.sound.powers import RISK
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

_PLATE = pygame.Rect(100, 268, 440, 48)
_SIGN_TOP, _SIGN_HEIGHT = 60, 24
_SECOND_THOUGHTS = 40
"""After a change, the next question waits so many ticks, so that a slip can be taken back."""
_LONGEST_WAIT = 300


class RiskSwitch:
    def __init__(self, ui: UiContext, duel: Duel) -> None:
        self._ui, self._duel = ui, duel
        self._shown_for, self._since_change = 0, _SECOND_THOUGHTS
        self._plate = Recording()

    @property
    def is_busy(self) -> bool:
        """The next question has to wait. Wiggling the joystick cannot put it off for ever."""
        return self._since_change < _SECOND_THOUGHTS and self._shown_for < _LONGEST_WAIT

    @property
    def explanation(self) -> str:
        _ = self._ui.translator
        return _("Hardest form, stronger blow. A mistake costs 2 hearts.")

    def flip(self) -> None:
        self._duel.daring, self._since_change = not self._duel.daring, 0
        self._ui.audio.play(RISK if self._duel.daring else sounds.BACK)

    def update(self, pad: Input, *, shown: bool) -> None:
        self._shown_for = self._shown_for + 1 if shown else 0
        self._since_change += 1
        push = Button.LEFT if self._duel.daring else Button.RIGHT
        pushed = push in pad.pressed and not pad.held & (Button.UP | Button.DOWN)
        if shown and (pushed or (pad.pointer and _PLATE.collidepoint(pad.pointer))):
            self.flip()

    def hint(self) -> theme.Hint:
        _ = self._ui.translator
        if self._duel.daring:
            return theme.Hint("arrow_left", _("Play safe"))
        return theme.Hint("arrow_right", _("Take a risk"))

    def draw(self, canvas: pygame.Surface) -> None:
        hop, nudge = round(8 * arc(self._since_change, 14)), wave(self._shown_for, 36, 3)
        self._plate.draw(canvas, (self._duel.daring, hop, nudge), partial(self._paint, hop, nudge))

    def _paint(self, hop: int, nudge: int, canvas: pygame.Surface) -> None:
        _, daring, plate = self._ui.translator, self._duel.daring, _PLATE.move(0, -hop)
        tone = theme.FOCUS if daring else theme.DARK
        theme.panel(canvas, plate, tone)
        y = plate.centery
        theme.place(canvas, icon("joystick"), center=(plate.left + 24 + 18 * daring, y))
        arrow, x = ("arrow_left", 20) if daring else ("arrow_right", 44)
        theme.place(canvas, icon(arrow), center=(plate.left + x + nudge, y))
        theme.place(canvas, icon("flame", 4 if daring else 2), center=(plate.right - 26, y))
        title = _("Risk taken!") if daring else _("Take a risk?")
        box = pygame.Rect(plate.left + 56, plate.top + 5, plate.width - 102, 20)
        write(canvas, title, box, Style(tone.text, 16, CENTRE, heavy=True))
        small = Style(tone.text if daring else tone.faint, 12, CENTRE)
        write(canvas, self.explanation, (box.left, box.bottom, box.width, 17), small)

    def draw_sign(self, canvas: pygame.Surface, floor: int) -> None:
        """The reminder above a question that is a risk, if there is room above `floor`."""
        _ = self._ui.translator
        if floor < _SIGN_TOP + _SIGN_HEIGHT:
            return
        text = _("Risk!")
        sign = pygame.Rect(0, _SIGN_TOP, text_width(text, 13, heavy=True) + 38, _SIGN_HEIGHT)
        sign.centerx = SCREEN.centerx
        theme.panel(canvas, sign, theme.FOCUS)
        theme.place(canvas, icon("flame"), center=(sign.left + 15, sign.centery))
        box = (sign.left + 27, sign.top + 3, sign.width - 32, 18)
        write(canvas, text, box, Style(theme.FOCUS.text, 13, heavy=True))
