"""A few things to choose from, in the place of a question."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.text import Style, write
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import USUAL_HEIGHT, content_area, draw_frame, top_of_frame
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import GAP, Item, Menu

_ROWS = 3
_MENU_WIDTH = 300


def option(key: str, label: str, picture: pygame.Surface, detail: str = "") -> Item:
    return Item(label, lambda: None, picture, detail, key)


class Offer:
    """A text beside a menu.

    With no text, the options take the whole width. B closes it without taking any.
    """

    def __init__(self, ui: UiContext, text: str, options: Sequence[Item]) -> None:
        self.closed, self.taken = False, ""
        self._ui, self._text, self._guard, self._age = ui, ui.aids.spaced(text), Guard(), 0
        self._area = content_area(USUAL_HEIGHT)
        self.top = top_of_frame(self._area)
        height, columns = (USUAL_HEIGHT + GAP) // _ROWS, -(-len(options) // _ROWS)
        rows = -(-len(options) // columns)
        place = pygame.Rect(0, 0, _MENU_WIDTH if text else self._area.width, rows * height - GAP)
        place.midright = self._area.midright
        items = [replace(item, action=partial(self._take, item.key)) for item in options]
        self.menu = Menu(ui, items, place, columns=columns, row_height=height - GAP)

    def _take(self, key: str) -> None:
        self.closed, self.taken = True, key

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        hints = (theme.STICK, _("Choose")), (theme.A, _("OK")), (theme.B, _("Back"))
        return [theme.Hint(*hint) for hint in hints]

    def update(self, pad: Input) -> None:
        self._age += 1
        if Button.B in pad.pressed:
            self._ui.audio.play(sounds.BACK)
            self.closed = True
        elif Button.B not in pad.held:  # with B held, A is part of the pause grip
            self.menu.update(self._guard.filter(pad))

    def draw(self, canvas: pygame.Surface) -> None:
        area = self._area
        draw_frame(canvas, area)
        if self._text:
            box = (area.topleft, (area.width - _MENU_WIDTH - 14, area.height))
            write(canvas, self._text, box, Style(size=self._ui.aids.size(18)), self._age)
        self.menu.draw(canvas)
