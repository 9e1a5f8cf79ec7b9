"""A scene with button hints at its foot. For a mouse or a finger, the hints are the buttons."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from kiosk.base.controls import Button, Input, Inputs
from kiosk.engine.scenes import Scene
from kiosk.ui import theme

_BUTTONS = {theme.A: Button.A, theme.B: Button.B, theme.START: Button.START}


class Screen(Scene):
    admits_teacher = False
    """If True, holding B opens the PIN prompt, so a tap of B counts only on release."""

    def hints(self) -> Sequence[theme.Hint]:
        return ()

    def room_for_coins(self) -> pygame.Rect:
        """Where the left player's coins may pop up. The right player's place mirrors it."""
        return pygame.Rect(12, theme.FOOTER_TOP, theme.hints_start(self.hints()) - 16, 38)

    def with_hints_as_buttons(self, inputs: Inputs) -> Inputs:
        pointer = inputs.pad.pointer
        button = pointer and _BUTTONS.get(theme.hint_at(self.hints(), pointer) or "")
        if not button:
            return inputs
        seats = list(inputs.seats)
        seats[inputs.lead] = Input(pressed=button, released=button)
        return replace(inputs, seats=tuple(seats))
