"""Which keys and axes of a device are active, before any binding. The codes are the kernel's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.base.controls import ticks

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3

PUSHED, RELEASED = 0.5, 0.35
"""Shares of an axis's travel. The gap keeps a trembling stick from chattering."""

_SEEMS_CENTRED = ticks(0.25)
_SURELY_CENTRED = ticks(3)
_BACK_AT_REST = ticks(2)


class Signal(NamedTuple):
    """A key, or one side of an axis."""

    code: int
    side: int = 0
    """-1 or 1 for an axis, 0 for a key."""

    def __str__(self) -> str:
        return (
            f"ABS {self.code}{'+' if self.side > 0 else '−'}" if self.side else f"KEY {self.code}"
        )


class Range(NamedTuple):
    value: int
    lowest: int
    highest: int


@dataclass
class _Axis:
    """One axis, and a guess at where it rests.

    An axis that starts at one end may be a trigger, a dead axis, a stick that someone is holding,
    or an encoder that has not reported yet. Where it stays over time tells which.
    """

    limits: Range
    side: int = 0
    start_side: int = 0
    """The end at which the axis started, or 0 once it has proved to rest in the middle."""
    rest: int = 0
    ticks_on_side: int = 0

    def move(self, value: int) -> None:
        tilt = 2 * (value - self.limits.lowest) / (self.limits.highest - self.limits.lowest) - 1
        side = 1 if tilt > 0 else -1
        if abs(tilt) < (RELEASED if side == self.side else PUSHED):
            side = 0
        if side != self.side:
            self.side, self.ticks_on_side = side, 0

    def tick(self) -> None:
        self.ticks_on_side += 1
        if self.side == 0 and self.ticks_on_side >= _SEEMS_CENTRED:
            self.rest = 0
            if self.ticks_on_side >= _SURELY_CENTRED:
                self.start_side = 0
        elif self.side == self.start_side and self.ticks_on_side >= _BACK_AT_REST:
            self.rest = self.start_side


class PadState:
    def __init__(self, axes: Mapping[int, Range], keys: Iterable[int] = ()) -> None:
        """`axes` and `keys` are the state that the device reports now."""
        self._axes = {
            code: _Axis(span) for code, span in axes.items() if span.highest > span.lowest
        }
        self.catch_up({code: span.value for code, span in axes.items()}, keys)
        for axis in self._axes.values():
            axis.rest = axis.start_side = axis.side

    def catch_up(self, values: Mapping[int, int], keys: Iterable[int]) -> None:
        """Replace the state with the device's own, after events were lost."""
        self._keys = set(keys)
        for code, value in values.items():
            self.feed(EV_ABS, code, value)

    def feed(self, kind: int, code: int, value: int) -> None:
        if kind == EV_KEY:
            (self._keys.add if value else self._keys.discard)(code)
        elif kind == EV_ABS and code in self._axes:
            self._axes[code].move(value)

    def tick(self) -> None:
        for axis in self._axes.values():
            if axis.start_side:
                axis.tick()

    @property
    def signals(self) -> set[Signal]:
        pushed = {
            Signal(code, a.side) for code, a in self._axes.items() if a.side not in (0, a.rest)
        }
        return pushed | {Signal(key) for key in self._keys}
