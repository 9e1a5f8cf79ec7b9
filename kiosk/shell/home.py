"""A pupil's first page. Its first entry starts a game."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.base.controls import Input
from kiosk.engine.rehearsal import rehearse
from kiosk.shell.coins.amounts import PURSE, draw_purse
from kiosk.shell.coins.news import COLUMN, News
from kiosk.shell.coins.stand import Stand
from kiosk.ui.context import UiContext
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action, Badge, Page

_STAND = pygame.Rect(BODY.topleft, (184, BODY.height))
_MOST_ROWS = 5


class Home(Page):
    heading_width, covered = PURSE.left - BODY.left - 12, _STAND

    def __init__(
        self,
        ui: UiContext,
        badge: Badge,
        items: Sequence[Item],
        back: Action,
        news: News | None = None,
    ) -> None:
        _ = ui.translator
        super().__init__(ui, _("Hello, {name}!", name=badge.name), back)
        rows, left = min(len(items), _MOST_ROWS), _STAND.right + 8
        pitch = min(65, (BODY.height + GAP) // rows)
        right = COLUMN.left - (8 if rows == len(items) else 16) if news else BODY.right
        area = pygame.Rect(left, 0, right - left, pitch * rows - GAP)
        self.menu = Menu(ui, items, area.move_to(centery=BODY.centery), row_height=pitch - GAP)
        self.stand, self._news = Stand(_STAND, *badge), news
        self.stand.celebrate()

    def act(self, pad: Input) -> None:
        if self.age == 1:  # or the cursor's first move would have to set the first card anew
            list(rehearse(partial(self.menu.draw, chosen=None), 2))
        self.stand.update()
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.stand.draw(canvas)
        self.menu.draw(canvas)
        if self._news:
            self._news.draw(canvas, self.age)
        if self._news and self.age:  # the first frame has enough to paint
            draw_purse(canvas, self._news.coins, self.age)
