"""The wardrobe's tiles: the things of one slot, each with its picture and its price."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import pygame

from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.text import Style
from kiosk.learning.purse import Purse
from kiosk.learning.wardrobe import THINGS, Slot, Thing, worn_in
from kiosk.shell.coins.amounts import draw_amount
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item, Menu

AREA = pygame.Rect(240, 58, 376, 212)
_PICTURES_A_TICK = 2


class _State(NamedTuple):
    owned: bool
    affordable: bool
    worn: bool


class ThingGrid(Menu):
    """Its cursor stops at the edges, where the page takes over."""

    def __init__(
        self, ui: UiContext, slot: Slot, purse: Purse, avatar: str, use: Callable[[Thing], object]
    ) -> None:
        _, self.slot = ui.translator, slot
        self.things = sorted((t for t in THINGS.values() if t.slot is slot), key=lambda t: t.price)
        items = [Item(_(thing.name), partial(use, thing), key=thing.id) for thing in self.things]
        super().__init__(ui, items, AREA, columns=5, row_height=68)
        self._purse, self._avatar = purse, avatar
        self._pictures: dict[int, pygame.Surface] = {}
        self._tiles = CachedImage(keep=20)
        self.take_stock()

    def take_stock(self) -> None:
        """Call it when something has been bought, put on or taken off."""
        coins, self.worn = self._purse.coins, worn_in(self.slot, self._purse.look(self._avatar))
        self._states = [
            _State(self._purse.owns(thing), thing.price <= coins, thing.id == self.worn)
            for thing in self.things
        ]

    @property
    def thing(self) -> Thing:
        return self.things[self.index]

    def paint_some(self) -> None:
        """Paint the next missing pictures, since all at once would take too long for a frame."""
        if len(self._pictures) == len(self.things):
            return
        for index in [n for n in self._shown() if n not in self._pictures][:_PICTURES_A_TICK]:
            self._pictures[index] = thing_picture(self.things[index], self._avatar)

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        row, column = divmod(index, self.columns)
        row, column = min(max(0, row + dy), self.rows - 1), max(0, column + dx)
        return min(row * self.columns + min(column, self.columns - 1), len(self.items) - 1)

    def _card_key(self, index: int, tick: int) -> Hashable:
        return self._states[index], index in self._pictures

    def _draw_resting_card(self, canvas: pygame.Surface, index: int) -> None:
        paint = partial(self._paint_resting_card, index)
        if index in self._pictures:
            self._tiles.draw(canvas, self.rect(index), (index, self._states[index]), paint)
        else:
            paint(canvas)

    def _draw_card(
        self, canvas: pygame.Surface, index: int, rect: pygame.Rect, tone: theme.Tone, tick: int
    ) -> None:
        thing, (owned, affordable, worn) = self.things[index], self._states[index]
        if tone is not theme.FOCUS:
            tone = theme.GOOD if owned else theme.BUTTON if affordable else theme.GREYED
        theme.panel(canvas, rect, tone)
        if index not in self._pictures:
            return
        canvas.blit(self._pictures[index], (rect.left + 4, rect.top + 4), (0, 0, 64, 60))
        if worn:
            mark = pygame.Rect(rect.right - 28, rect.bottom - 26, 28, 26)
            theme.panel(canvas, mark, theme.PAPER)
            theme.place(canvas, icon("tick"), center=mark.center)
        elif not owned:
            tag = pygame.Rect(rect.right - 44, rect.bottom - 20, 44, 20)
            theme.panel(canvas, tag, theme.WELL)
            style = Style(palette.GOLD if affordable else palette.MIST, 13, heavy=True)
            draw_amount(canvas, str(thing.price), tag.center, style)
