"""A returning pupil's first page, which offers to continue."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Input
from kiosk.engine.motion import arc, looping
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import Action, Badge, Page

_WAVING_TICKS = 72


class Home(Page):
    def __init__(self, ui: UiContext, badge: Badge, items: Sequence[Item], back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Hello, {name}!", name=badge.name), back)
        pitch = min(66, 260 // len(items))
        self.menu = Menu(
            ui,
            items,
            (250, 186 - pitch * len(items) // 2, 360, pitch * len(items)),
            row_height=pitch - 4,
        )
        self._poses = {
            pose: [pygame.transform.scale_by(f, 2) for f in avatar_frames(badge.avatar, pose)]
            for pose in ("idle", "cheer")
        }

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        waving = self.age < _WAVING_TICKS
        figure = looping(self._poses["cheer" if waving else "idle"], self.age)
        theme.standing(canvas, figure, (130, 268), round(18 * arc(self.age % 24, 24)) * waving)
        self.menu.draw(canvas)
