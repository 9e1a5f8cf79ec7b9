"""The teacher's controls during a quiz, and the direction that stands for each letter."""

from dataclasses import replace

from kiosk.base.controls import STICK, Button, Input
from kiosk.ui.input_filters import Push

DIRECTIONS = (Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT)
"""For A to D, clockwise from the top."""
ARROWS = ("arrow_up", "arrow_right", "arrow_down", "arrow_left")

GLANCE_TICKS = 20
_BOUNCE_TICKS = 6
_STEPPING = STICK | Button.A


class Steps:
    """Deliberate pushes, and presses of A. A switch that is held or that bounces makes one."""

    def __init__(self) -> None:
        self._push = Push()
        self._deaf = GLANCE_TICKS
        self._released_for = 0
        self._is_fresh = False

    @property
    def are_taken(self) -> bool:
        return not self._deaf and self._released_for >= _BOUNCE_TICKS

    @property
    def are_ignored(self) -> bool:
        return self._deaf > 0

    def ignore_for(self, ticks: int = GLANCE_TICKS) -> None:
        self._deaf, self._is_fresh = ticks, False

    def made(self, pad: Input) -> Button:
        """Call it once a tick. A click or tap counts as A."""
        if pad.pointer:
            pad = replace(pad, pressed=pad.pressed | Button.A)
        if pad.pressed & _STEPPING and self.are_taken:
            self._is_fresh = True
        pushed = self._push.made(pad)
        made = Button.A if Button.A in pad.pressed and Button.B not in pad.held else pushed
        self._deaf = max(0, self._deaf - 1)
        self._released_for = 0 if (pad.held | pad.pressed) & _STEPPING else self._released_for + 1
        if made and self._is_fresh:
            self._is_fresh = False
            return made
        return Button.NONE
