"""A live view of both seats, and of what each device is really sending."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Inputs, ticks
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.text import RIGHT, TOP, Style, write
from kiosk.hardware.defaults import Kind
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import Pad
from kiosk.teacher.maintenance.panel_view import SIZE, draw_controls
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.page import BODY, Action, Page

LEAVING_TICKS = ticks(1.5)
_LIST = pygame.Rect(BODY.left, BODY.top + SIZE[1] + 6, BODY.width, BODY.height - SIZE[1] - 6)
_ROWS = 4


class ControlTest(Page):
    def __init__(self, ui: UiContext, joysticks: Joysticks, back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Test the controls"), back)
        self.lit = [Button.NONE, Button.NONE]
        self._joysticks, self._leaving = joysticks, 0

    def update(self, inputs: Inputs) -> None:
        self.lit = [seat.held | seat.pressed for seat in inputs.seats]
        if any(seat.pressed for seat in inputs.seats):
            self.ui.audio.play(sounds.KEY)
        self._leaving = self._leaving + 1 if Button.B in self.lit else 0
        if self._leaving >= LEAVING_TICKS or inputs.pad.pointer:
            self.go_back()

    def with_hints_as_buttons(self, inputs: Inputs) -> Inputs:
        return inputs  # a tap anywhere leaves

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.B, _("Hold to go back"))]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        for seat, x in enumerate((BODY.left, BODY.right - SIZE[0])):
            draw_controls(
                canvas, (x, BODY.top), _("Player {number}", number=seat + 1), self.lit[seat]
            )
        theme.panel(canvas, _LIST, theme.WELL)
        pads = [pad for pad in self._joysticks.pads if pad.usable or pad.kind is not Kind.KEYBOARD]
        if not pads:
            write(
                canvas,
                _("No USB controller is connected."),
                _LIST.inflate(-24, -16),
                Style(palette.MIST, 14, down=TOP),
            )
        if len(pads) > _ROWS:
            pads.sort(key=lambda pad: not pad.signals)
        for row, pad in enumerate(pads[:_ROWS]):
            y = _LIST.top + 8 + row * 21
            write(
                canvas,
                f"{role_of(pad, _)}: {pad.name}",
                (_LIST.left + 12, y, 380, 20),
                Style(size=14),
                self.age,
            )
            sending = ", ".join(map(str, sorted(pad.signals)))
            write(canvas, sending, (_LIST.right - 212, y, 200, 20), Style(palette.LIME, 14, RIGHT))
        if self._leaving > 10:
            theme.bar(
                canvas,
                (_LIST.centerx - 80, _LIST.bottom - 8, 160, 12),
                (self._leaving / LEAVING_TICKS, palette.GOLD),
            )


def role_of(pad: Pad, _: Translator) -> str:
    if not pad.usable:
        return _("Not set up")
    return _("Player {number}", number=" + ".join(str(seat + 1) for seat in sorted(pad.seats)))
