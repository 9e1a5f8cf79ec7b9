"""The page for aiming the camera."""

from collections.abc import Sequence

import pygame

from kiosk.base.answer_cards import CardReader
from kiosk.base.controls import Button, Input, ticks
from kiosk.base.i18n import N_
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.teacher.camera_preview import SIDE, CameraPreview
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.page import Action, Page

_COUNT = pygame.Rect(SIDE.topleft, (SIDE.width, 66))
_TIPS = pygame.Rect(SIDE.left, _COUNT.bottom + 6, SIDE.width, SIDE.height - _COUNT.height - 6)

_ADVICE = (
    N_("Let everybody hold up their card."),
    N_("Put the camera high and upright, facing away from the windows."),
    N_("No picture is stored."),
)


class AimingPage(Page):
    idle_ticks = ticks(5 * 60)  # the teacher has both hands on the camera

    def __init__(self, ui: UiContext, cards: CardReader, back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Aim the camera"), back)
        self._preview = CameraPreview(cards)

    def enter(self) -> None:
        super().enter()
        self._preview.switch_on()

    def cover(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._preview.switch_off()

    def act(self, pad: Input) -> None:
        self._preview.update(self.age)
        if pad.pressed & (Button.A | Button.B):
            self.go_back()

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[1:]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, seen = self.ui.translator, self._preview.seen
        self._preview.draw(canvas, _, self.age)
        theme.panel(canvas, _COUNT, theme.GOOD if seen else theme.DARK)
        count = Style(size=30, across=CENTRE, heavy=True)
        write(canvas, str(len(seen)), (_COUNT.left + 8, _COUNT.top + 3, 158, 38), count)
        label = (_COUNT.left + 8, _COUNT.top + 41, 158, 20)
        write(canvas, _("Cards in view"), label, Style(size=14, across=CENTRE))
        twins = [number for number, (_age, cards) in seen.items() if len(cards) > 1]
        if twins:
            tips = _("Card {number} is there twice. Take one of them away.", number=min(twins))
        else:
            tips = "\n\n".join(map(_, _ADVICE))
        theme.panel(canvas, _TIPS, theme.BAD if twins else theme.DARK)
        write(canvas, tips, _TIPS.inflate(-18, -14), Style(size=15, down=TOP), self.age)
