"""Which signal of a device is which button of which seat."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kiosk.base.controls import STICK, Button
from kiosk.hardware.pad_state import Signal

ESSENTIAL = STICK | Button.A | Button.B


class Binding(NamedTuple):
    button: Button
    seat: int | None = None
    """None stands for the seat that the device was given when it was plugged in."""


Bindings = Mapping[Signal, Binding]


def buttons_of(bindings: Bindings, signals: Iterable[Signal], seat: int | None) -> Button:
    held = Button.NONE
    for signal in signals:
        if (binding := bindings.get(signal)) and binding.seat == seat:
            held |= binding.button
    return held


def are_usable(bindings: Bindings) -> bool:
    seats = {binding.seat for binding in bindings.values()}
    return any(ESSENTIAL in buttons_of(bindings, bindings, seat) for seat in seats)


def with_seat_taught(old: Bindings, taught: Mapping[Signal, Button], seat: int) -> Bindings:
    """The bindings after one seat has been set up anew.

    A two-player encoder keeps the other seat's bindings, unless their controls were just assigned
    to this seat.
    """
    others = {signal: b for signal, b in old.items() if b.seat != seat}
    kept = others if others.keys().isdisjoint(taught) and are_usable(others) else {}
    return kept | {signal: Binding(button, seat) for signal, button in taught.items()}


def to_json(bindings: Bindings) -> str:
    return json.dumps([[*signal, b.button.name, b.seat] for signal, b in sorted(bindings.items())])


def from_json(text: str) -> Bindings:
    return {
        Signal(code, side): Binding(Button[name], seat)
        for code, side, name, seat in json.loads(text)
    }
