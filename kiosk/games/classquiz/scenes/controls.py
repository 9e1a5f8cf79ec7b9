"""The teacher's controls during a quiz, and the direction that stands for each letter."""

from dataclasses import replace

from kiosk.base.controls import STICK, Button, Input
from kiosk.ui.input_filters import Push

DIRECTIONS = (Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT)
"""For A to D, clockwise from the top."""
ARROWS = ("arrow_up", "arrow_right", "arrow_down", "arrow_left")

GLANCE_TICKS = 20
_BOUNCE_TICKS = 6


class Steps:
    """Deliberate pushes, and presses of A. A switch that is held or that bounces makes one."""

    def __init__(self) -> None:
        self._push, self._is_new_push = Push(), False
        self._deaf = GLANCE_TICKS
        self._released_for = {STICK: 0, Button.A: 0}

    @property
    def are_ignored(self) -> bool:
        return self._deaf > 0

    @property
    def are_taken(self) -> bool:
        return not self._deaf and min(self._released_for.values()) >= _BOUNCE_TICKS

    def ignore_for(self, ticks: int = GLANCE_TICKS) -> None:
        self._deaf, self._is_new_push = ticks, False

    def _begins(self, pad: Input, control: Button) -> bool:
        was_at_rest = self._released_for[control] >= _BOUNCE_TICKS
        is_down = (pad.held | pad.pressed) & control
        self._released_for[control] = 0 if is_down else self._released_for[control] + 1
        return bool(pad.pressed & control) and was_at_rest and not self._deaf

    def made(self, pad: Input) -> Button:
        """Call it once a tick. A click or tap counts as A."""
        if pad.pointer:
            pad = replace(pad, pressed=pad.pressed | Button.A)
        self._is_new_push |= self._begins(pad, STICK)
        pressed, pushed = self._begins(pad, Button.A), self._push.made(pad)
        self._deaf = max(0, self._deaf - 1)
        if pressed and Button.B not in pad.held:
            return Button.A
        if pushed and self._is_new_push:
            self._is_new_push = False
            return pushed
        return Button.NONE
