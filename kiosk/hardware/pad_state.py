"""From a joystick's evdev events to the cabinet's buttons. The codes are the kernel's."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kiosk.controls import Button

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3

_UP, _DOWN, _LEFT, _RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
_A, _B, _START = Button.A, Button.B, Button.START

KEYS = {
    # Arcade encoders: buttons 1 to 4, then select and start.
    288: _A, 289: _B, 290: _A, 291: _B, 296: _START, 297: _START,
    # Gamepads: the four face buttons, then select and start.
    304: _A, 305: _B, 307: _B, 308: _A, 314: _START, 315: _START,
    # Direction pads that are keys: the standard codes, and those of some Xbox pads.
    544: _UP, 545: _DOWN, 546: _LEFT, 547: _RIGHT,
    704: _LEFT, 705: _RIGHT, 706: _UP, 707: _DOWN,
}  # fmt: skip

AXES = {0: (_LEFT, _RIGHT), 1: (_UP, _DOWN), 16: (_LEFT, _RIGHT), 17: (_UP, _DOWN)}
"""The first stick and the first hat. Other axes are triggers, throttles or noise."""

PUSHED, RELEASED = 0.5, 0.35
"""Shares of an axis's travel. The gap keeps a trembling stick from chattering."""


class Axis(NamedTuple):
    lowest: int
    highest: int


class PadState:
    def __init__(self, axes: Mapping[int, Axis], keys: Iterable[int] = ()) -> None:
        """`keys` are those that are down now."""
        self._axes = {
            code: axis for code, axis in axes.items() if code in AXES and axis.highest > axis.lowest
        }
        self._keys = set(keys)
        # An axis counts from its first event on: before it, some encoders claim a corner.
        self._pushed: dict[int, Button] = {}

    def feed(self, kind: int, code: int, value: int) -> None:
        if kind == EV_KEY:
            (self._keys.add if value else self._keys.discard)(code)
        elif kind == EV_ABS and (axis := self._axes.get(code)):
            tilt = 2 * (value - axis.lowest) / (axis.highest - axis.lowest) - 1
            side = AXES[code][tilt > 0]
            needed = RELEASED if self._pushed.get(code) == side else PUSHED
            self._pushed[code] = side if abs(tilt) >= needed else Button.NONE

    @property
    def held(self) -> Button:
        held = Button.NONE
        for button in (*self._pushed.values(), *(KEYS[key] for key in self._keys if key in KEYS)):
            held |= button
        return held
