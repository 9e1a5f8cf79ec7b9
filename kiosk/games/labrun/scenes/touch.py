"""Buttons on the screen, which appear once it has been touched."""

from dataclasses import replace

import pygame

from kiosk.base.controls import Button, Input
from kiosk.games.labrun.art.objects import sprite
from kiosk.ui import theme

_FIELDS = {
    Button.LEFT: ("touch_left", pygame.Rect(0, 170, 84, 152), (48, 288)),
    Button.RIGHT: ("touch_right", pygame.Rect(84, 170, 120, 152), (120, 288)),
    Button.A: ("touch_jump", pygame.Rect(480, 120, 160, 142), (592, 222)),
    Button.B: ("touch_vacuum", pygame.Rect(480, 246, 160, 76), (592, 288)),
}
"""Each field is larger than its picture. The last two overlap, so one thumb can press both."""


class TouchPad:
    def __init__(self) -> None:
        self.shown = False
        self._held = Button.NONE

    def added_to(self, pad: Input) -> Input:
        """Add the touched buttons to the input.

        Fingers count by where they are now, so they can slide from one button to the next.
        """
        if not (pad.fingers or self._held):
            self.shown &= not pad.pressed
            return pad
        before, self._held, self.shown = self._held, Button.NONE, True
        for button, (_, field, _) in _FIELDS.items():
            if any(map(field.collidepoint, pad.fingers)):
                self._held |= button
        # Only A and B count as pressed, so a rocking thumb is no double push and cannot sprint.
        pressed = self._held & ~before & (Button.A | Button.B)
        return replace(pad, held=pad.held | self._held, pressed=pad.pressed | pressed)

    def draw(self, canvas: pygame.Surface) -> None:
        for button, (name, _, centre) in _FIELDS.items() if self.shown else ():
            theme.place(canvas, sprite(name)[button in self._held], center=centre)
