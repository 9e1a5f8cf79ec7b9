"""A page with so many texts that setting them all at once would stall a frame."""

from collections.abc import Iterator

import pygame

from kiosk.base.controls import Inputs
from kiosk.engine import stillness
from kiosk.engine.rehearsal import rehearse
from kiosk.ui import theme
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.page import Page

_SETTING_TICKS = 4


class FullPage(Page):
    """The heading shows at once. The body slides in four ticks later, or at a press."""

    still = True
    _setting: Iterator[None] | None = None
    _is_set = False

    def update(self, inputs: Inputs) -> None:
        if not self._is_set:
            self._setting = self._setting or rehearse(self.draw_body, _SETTING_TICKS)
            self._is_set = inputs.pad.active or next(self._setting, True) is True
            self.age = 0
            stillness.changed()
        super().update(inputs)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._is_set:
            super().draw(canvas)
        else:
            draw_menu_backdrop(canvas, self.age)
            self._draw_heading(canvas)
            theme.footer(canvas, self.hints())
