"""The usual names of classes, so that the first pupil of one need not type it."""

from collections.abc import Callable
from functools import partial

import pygame

from kiosk.base.controls import Input
from kiosk.engine.motion import looping
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action, Page

_YEARS, _LETTERS, _FIRST_OFFER = range(1, 11), "abcde", "5a"
_NAMES = [f"{year}{letter}" for letter in _LETTERS for year in _YEARS]
_PORTRAIT = pygame.Rect(BODY.left, BODY.top, 104, BODY.height)
_GRID = pygame.Rect(_PORTRAIT.right + 12, BODY.top, BODY.width - _PORTRAIT.width - 12, BODY.height)
_HALF_A_ROW = len(_YEARS) // 2


class _Classes(Menu):
    """A column for each year, and a last row of two wide cards."""

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        row, column = divmod(index, self.columns)
        if index >= len(_NAMES):
            column, dx = (column + dx) % 2 * _HALF_A_ROW + _HALF_A_ROW // 2, 0
        row, column = (row + dy) % self.rows, (column + dx) % self.columns
        return row * self.columns + (column if row < len(_LETTERS) else column // _HALF_A_ROW)

    def rect(self, index: int) -> pygame.Rect:
        if index < len(_NAMES):
            return super().rect(index)
        first = len(_NAMES) + (index - len(_NAMES)) * _HALF_A_ROW
        return super().rect(first).union(super().rect(first + _HALF_A_ROW - 1))

    def _draw_card(
        self, canvas: pygame.Surface, index: int, rect: pygame.Rect, tone: theme.Tone, tick: int
    ) -> None:
        if index < len(_NAMES):
            theme.panel(canvas, rect, tone)
            write(canvas, _NAMES[index], rect, Style(tone.text, 18, across=CENTRE, heavy=True))
        else:
            super()._draw_card(canvas, index, rect, tone, tick)


class ClassGrid(Page):
    def __init__(
        self,
        ui: UiContext,
        avatar: str,
        join: Callable[[str], object],
        type_it: Action,
        back: Action,
    ) -> None:
        _ = ui.translator
        super().__init__(ui, _("Your class?"), back)
        items = [Item(name, partial(join, name)) for name in _NAMES]
        items += [
            Item(_("Another name"), type_it, icon("plus")),
            Item(_("No class"), partial(join, ""), icon("play")),
        ]
        height = (_GRID.height + GAP) // (len(_LETTERS) + 1) - GAP
        self.menu = _Classes(ui, items, _GRID, columns=len(_YEARS), row_height=height)
        self.menu.select(_NAMES.index(_FIRST_OFFER))
        self._avatar = avatar

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, _PORTRAIT)
        hero = looping(avatar_frames(self._avatar, "idle"), self.age)
        theme.standing(canvas, hero, (_PORTRAIT.centerx, _PORTRAIT.centery + 40))
        self.menu.draw(canvas)
