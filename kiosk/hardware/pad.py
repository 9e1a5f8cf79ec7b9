"""One open evdev device: a joystick, a gamepad or a keyboard encoder."""

import logging
from typing import Any

from kiosk.base.controls import SEATS, Button, Panel
from kiosk.hardware.bindings import Binding, Bindings, are_usable, buttons_of
from kiosk.hardware.defaults import KEY_POWER, Description, Kind
from kiosk.hardware.pad_state import (
    EV_ABS,
    EV_KEY,
    EV_SYN,
    SYN_DROPPED,
    SYN_REPORT,
    PadState,
    Range,
    Signal,
)

log = logging.getLogger(__name__)

GONE = (OSError, SystemError)
"""When some of its ioctls fail, evdev sets no exception, and Python raises SystemError."""


def describe(device: Any) -> Description:
    """`device` is an `evdev.InputDevice`."""
    capabilities = device.capabilities()
    axes = {code: Range(i.value, i.min, i.max) for code, i in capabilities.get(EV_ABS, ())}
    return Description(
        " ".join(device.name.split()),  # some encoders pad their name with spaces
        device.info.vendor,
        device.info.product,
        frozenset(capabilities.get(EV_KEY, ())),
        axes,
        frozenset(device.input_props()),
    )


class Pad:
    def __init__(self, device: Any, description: Description, half: int) -> None:
        """`half` tells apart the two players of an encoder that shows up as two devices."""
        self.description, self.name, self.kind = description, description.name, description.kind
        self.model = f"{description.vendor:04x}:{description.product:04x}"
        self.port = f"{device.phys or self.name} {half}"
        self.identity = f"{self.model} {self.port}"
        """Identical encoders have no serial numbers, so the port is part of the identity."""
        self.seat = half % SEATS
        self.bindings: Bindings = {}
        self.usable = False
        self._device = device
        self._state = PadState(description.axes, device.active_keys())
        self.signals = self._state.signals
        self.fresh: set[Signal] = set()
        """What became active during this tick."""
        self._lost_events = self._grabbed = False
        self._silenced = set(self.signals)

    @property
    def seated_bindings(self) -> dict[Signal, Binding]:
        return {
            s: b._replace(seat=self.seat) if b.seat is None else b for s, b in self.bindings.items()
        }

    @property
    def seats(self) -> set[int]:
        return {self.seat if b.seat is None else b.seat for b in self.bindings.values()}

    @property
    def powering_off(self) -> bool:
        """Grabbing a Picade takes its power key from the system, so the cabinet must act on it."""
        return self._grabbed and Signal(KEY_POWER) in self.signals

    def bind(self, bindings: Bindings) -> None:
        self.bindings, self.usable = bindings, are_usable(bindings)
        self._silenced = set(self.signals)
        self._claim()

    def _claim(self) -> None:
        """Grab or release the device, as its bindings require.

        A panel that is not grabbed would also type letters, and Alt with an arrow would switch
        consoles.
        """
        wanted = self.usable and self.kind is not Kind.PAD
        # Wait until a keyboard's keys are up, or SDL would never see their release.
        if wanted != self._grabbed and not (self.kind is Kind.KEYBOARD and self.signals):
            self._grabbed = wanted
            try:
                (self._device.grab if wanted else self._device.ungrab)()
            except OSError as error:
                log.warning("Cannot keep %r to the cabinet: %s", self.name, error)

    def poll(self, panel: Panel, *, muted: bool) -> None:
        """Raises one of GONE once the device is gone."""
        self.fresh = set()
        try:
            while True:  # each read gives at most 64 events
                for event in self._device.read():
                    self._take(event, panel, muted=muted)
        except BlockingIOError:
            self._state.tick()
            self._claim()
            self._report(panel, muted=muted)

    def _take(self, event: Any, panel: Panel, *, muted: bool) -> None:
        if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
            self._lost_events = True
        elif (event.type, event.code) == (EV_SYN, SYN_REPORT):
            if self._lost_events:
                # Not from capabilities(), which evdev remembers from when it opened the device.
                values = {code: self._device.absinfo(code).value for code in self.description.axes}
                self._state.catch_up(values, self._device.active_keys())
                self._lost_events = False
            self._report(panel, muted=muted)
        elif not self._lost_events:
            self._state.feed(event.type, event.code, event.value)

    def _report(self, panel: Panel, *, muted: bool) -> None:
        signals = self._state.signals
        if signals or self.signals:
            self.fresh |= signals - self.signals
            self.signals = signals
            self._silenced = signals if muted else self._silenced & signals
            self._hold(panel, signals - self._silenced if self.usable else set())

    def _hold(self, panel: Panel, signals: set[Signal]) -> None:
        for seat in (None, *range(SEATS)):
            held = buttons_of(self.bindings, signals, seat) if signals else Button.NONE
            panel.hold((self, seat), held, self.seat if seat is None else seat)

    def close(self, panel: Panel | None = None) -> None:
        if panel:
            self._hold(panel, set())
        self._device.close()
