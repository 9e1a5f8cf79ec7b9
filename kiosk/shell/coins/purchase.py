"""The question before a purchase."""

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.motion import wave
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.wardrobe import Thing
from kiosk.shell.coins.amounts import draw_amount
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import Action

_PANEL = pygame.Rect(240, 58, 384, 256)
_PICTURE = pygame.Rect(_PANEL.left + 16, _PANEL.top + 24, 136, 136)
_TEXT = pygame.Rect(_PICTURE.right + 10, _PICTURE.top, 208, 64)


class Purchase:
    """The cursor starts on "Not now", so that no number of presses on A buys anything."""

    def __init__(
        self, ui: UiContext, thing: Thing, avatar: str, coins: int, *, buy: Action, leave: Action
    ) -> None:
        _ = ui.translator
        self._ui, self._thing, self._left = ui, thing, coins - thing.price
        self._picture = pygame.transform.scale_by(thing_picture(thing, avatar), 2)
        items = [Item(_("Not now"), leave, icon("door")), Item(_("Buy it!"), buy, icon("coin"))]
        area = (_PANEL.left + 16, _PANEL.bottom - 72, _PANEL.width - 32, 56)
        self.menu = Menu(ui, items, area, columns=2, row_height=56)
        self._guard = Guard()

    def update(self, pad: Input) -> None:
        self.menu.update(self._guard.filter(pad))

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        _, thing = self._ui.translator, self._thing
        theme.panel(canvas, _PANEL)
        theme.panel(canvas, _PICTURE, theme.BUTTON)
        theme.place(canvas, self._picture, center=_PICTURE.center)
        write(canvas, _(thing.name), _TEXT, Style(palette.WHITE, 24, CENTRE, heavy=True))
        centre = (_TEXT.centerx, _TEXT.bottom + 22 + wave(tick, 60, 2))
        draw_amount(canvas, str(thing.price), centre, Style(palette.GOLD, 28, heavy=True))
        left = _("Left afterwards: {coins}", coins=self._left)
        box = (_TEXT.left, _TEXT.bottom + 48, _TEXT.width, 22)
        write(canvas, left, box, Style(palette.MIST, 14, CENTRE))
        self.menu.draw(canvas)
