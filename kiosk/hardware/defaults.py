"""What kind of device this is, and what its controls mean until somebody says otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from kiosk.base.controls import Button
from kiosk.hardware.bindings import Binding, Bindings
from kiosk.hardware.pad_state import Range, Signal

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
A, B, START = Button.A, Button.B, Button.START

KEY_POWER = 116
_ARROWS = {103: UP, 108: DOWN, 105: LEFT, 106: RIGHT}
_LEFT_CTRL = 29
_TOP_LETTER_ROW = set(range(16, 26))
_MOUSE_OR_TOUCH = {272, 330}
_GAME_BUTTONS = {*range(256, 266), *range(288, 320), *range(544, 548), *range(704, 744)}
_POINTER, _TOUCH_SCREEN, _TOUCH_PAD, _MOTION_SENSOR = 0, 1, 2, 6
"""INPUT_PROP values."""

_ULTIMARC = {0xD208, 0xD209}
_NINTENDO = 0x057E
_SNES_CLONES = {(0x0079, 0x0011), (0x081F, 0xE401), (0x0810, 0xE501)}

_AXES = {0: (LEFT, RIGHT), 1: (UP, DOWN), 16: (LEFT, RIGHT), 17: (UP, DOWN)}
"""The first stick and the first hat. Other axes are triggers, throttles or not wired at all."""

_PAD = {
    288: A, 289: B, 290: A, 291: B, 296: START, 297: START,  # encoders: 1 to 4, select, start
    304: A, 305: B, 307: B, 308: A, 314: START, 315: START,  # gamepads: the same
    **dict.fromkeys((292, 293, 294, 295, 310, 311, 312, 313), Button.RUN),  # 5 to 8; shoulders
    544: UP, 545: DOWN, 546: LEFT, 547: RIGHT,  # direction pads that are keys
    704: LEFT, 705: RIGHT, 706: UP, 707: DOWN,  # those of some Xbox pads
}  # fmt: skip
# Nintendo prints A on the right button and B on the lower one.
_SWITCH = _PAD | {305: A, 304: B, 307: A, 308: B}
_SNES = _PAD | {289: A, 290: B, 288: A, 291: B}

# Keyboard encoders: Ctrl and Space are A, Alt and Shift are B.
_PANEL = _ARROWS | {_LEFT_CTRL: A, 56: B, 57: A, 42: B}
_PICADE = _PANEL | dict.fromkeys((24, 23, 1, 2, 6), START) | {28: A}  # O, I, Esc, 1, 5; Enter
_IPAC = (
    _PANEL | {2: START, 6: START},  # 1 and 5
    {19: UP, 33: DOWN, 32: LEFT, 34: RIGHT, 30: A, 31: B, 16: A, 17: B, 3: START, 7: START},
)


class Kind(Enum):
    PAD = auto()
    ENCODER = auto()
    """A panel that sends keys."""
    KEYBOARD = auto()
    """An ordinary keyboard. It is read through SDL, unless a teacher sets it up as a panel."""
    OTHER = auto()


@dataclass(frozen=True)
class Description:
    """What a device says about itself."""

    name: str
    vendor: int
    product: int
    keys: frozenset[int]
    axes: Mapping[int, Range]
    properties: frozenset[int] = frozenset()

    @property
    def kind(self) -> Kind:
        points = not self.properties.isdisjoint(
            (_POINTER, _TOUCH_SCREEN, _TOUCH_PAD, _MOTION_SENSOR)
        )
        if self.keys >= {*_ARROWS, _LEFT_CTRL}:
            is_panel = self._is_ipac() or not self.keys >= _TOP_LETTER_ROW
            return Kind.ENCODER if is_panel else Kind.KEYBOARD
        if points or not self.keys.isdisjoint(_MOUSE_OR_TOUCH):
            return Kind.OTHER
        return Kind.PAD if len(self.keys & _GAME_BUTTONS) >= 2 else Kind.OTHER

    def _is_ipac(self) -> bool:
        return self.vendor in _ULTIMARC or "ipac" in self.name.lower().replace("-", "")

    def default_bindings(self) -> Bindings:
        if self.kind is Kind.ENCODER and self._is_ipac():
            return self._keys(_IPAC[0], seat=0) | self._keys(_IPAC[1], seat=1)
        if self.kind is Kind.ENCODER:
            return self._keys(_PICADE)
        if self.kind is not Kind.PAD:
            return {}
        is_snes = (self.vendor, self.product) in _SNES_CLONES
        bindings = self._keys(_SWITCH if self.vendor == _NINTENDO else _SNES if is_snes else _PAD)
        for code in _AXES.keys() & self.axes.keys():
            for side, button in zip((-1, 1), _AXES[code], strict=True):
                bindings[Signal(code, side)] = Binding(button)
        return bindings

    def _keys(self, table: Mapping[int, Button], seat: int | None = None) -> dict[Signal, Binding]:
        return {Signal(key): Binding(table[key], seat) for key in table.keys() & self.keys}
