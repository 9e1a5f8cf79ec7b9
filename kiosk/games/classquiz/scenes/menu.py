"""The menu that interrupts a quiz, and the questions that it asks first."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Inputs, ticks
from kiosk.engine import palette as p
from kiosk.engine.scenes import SCREEN
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import MENU_QUIET_TICKS, Guard
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.screen import Screen

IDLE_TICKS = ticks(15 * 60)
"""A class may think and discuss for so long before the cabinet asks whether anybody is there."""
_WIDTH, _ROW, _NOTE = 400, 46, 44


class QuizMenu(Screen):
    """Its first item is the harmless one, which B and Start choose too."""

    overlay = undisturbed = still = True
    idle_ticks, is_class_quiz = IDLE_TICKS, True

    def __init__(self, ui: UiContext, heading: str, items: Sequence[Item], note: str = "") -> None:
        self._ui, self._heading, self._note, self._guard = ui, heading, note, Guard()
        rows = len(items) * (_ROW + GAP)
        self._box = box = pygame.Rect(0, 0, _WIDTH, 60 + rows + _NOTE * bool(note))
        box.center = SCREEN.centerx, theme.FOOTER_TOP // 2 + 4
        area = (box.left + 14, box.bottom - 8 - rows, box.width - 24, rows)
        self.menu = Menu(ui, items, area, row_height=_ROW)

    def update(self, inputs: Inputs) -> None:
        pad = self._guard.filter(inputs.pad)
        if self.age <= MENU_QUIET_TICKS // 2:  # the switch that opened it may bounce
            return
        if pad.pressed & (Button.START | Button.B):
            self._ui.audio.play(sounds.BACK)
            self.menu.items[0].action()
        else:
            self.menu.update(pad)

    def draw(self, canvas: pygame.Surface) -> None:
        theme.dim(canvas)
        theme.panel(canvas, self._box)
        heading = self._box.inflate(-24, 0).move_to(top=self._box.top + 12, height=32)
        write(canvas, self._heading, heading, Style(p.GOLD, 24, CENTRE, heavy=True))
        if self._note:
            note = heading.move_to(top=heading.bottom, height=_NOTE)
            write(canvas, self._note, note, Style(across=CENTRE))
        self.menu.draw(canvas)
        theme.footer(canvas, self.hints())

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        hints = (theme.STICK, _("Choose")), (theme.A, _("OK")), (theme.B, _("Back"))
        return [theme.Hint(*hint) for hint in hints]
