"""USB joysticks and gamepads, read through evdev and found through udev as they come and go."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kiosk.controls import SEATS, Button, Panel
from kiosk.hardware.pad_state import (
    EV_ABS,
    EV_KEY,
    EV_SYN,
    KEYS,
    SYN_DROPPED,
    SYN_REPORT,
    Axis,
    PadState,
)
from kiosk.hardware.udev import Watch

log = logging.getLogger(__name__)


@dataclass
class _Pad:
    device: Any
    seat: int
    state: PadState
    lost_events: bool = False


class Joysticks:
    """Each new device takes the seat with the fewest devices."""

    def __init__(self, watch: Watch, open_device: Callable[[str], Any]) -> None:
        """`open_device` makes an `evdev.InputDevice` of a path."""
        self._watch, self._open_device = watch, open_device
        self._pads: dict[str, _Pad] = {}

    def poll(self, panel: Panel) -> None:
        for action, device in self._watch.changes():
            node = device.device_node or ""
            if action == "remove":
                self._drop(node, panel)
            elif "/event" in node and device.properties.get("ID_INPUT_JOYSTICK") == "1":
                self._open(node)
        for node, pad in list(self._pads.items()):
            try:
                self._read(node, pad, panel)
            except BlockingIOError:
                pass
            except OSError:  # unplugged
                self._drop(node, panel)

    def _open(self, node: str) -> None:
        if node in self._pads:
            return
        try:
            device = self._open_device(node)
            if KEYS.keys().isdisjoint(device.capabilities().get(EV_KEY, ())):
                device.close()  # a pad's motion sensor, say
                return
            state = _state_of(device)
        except OSError as error:
            log.warning(
                "Cannot read the joystick %s (%s). Is this user in the group 'input'?", node, error
            )
            return
        taken = [pad.seat for pad in self._pads.values()]
        self._pads[node] = _Pad(device, min(range(SEATS), key=taken.count), state)
        log.info("Joystick %r takes seat %d", device.name, self._pads[node].seat + 1)

    def _read(self, node: str, pad: _Pad, panel: Panel) -> None:
        while True:  # until the device has no more, and says so by raising
            for event in pad.device.read():
                if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                    pad.lost_events = True
                elif (event.type, event.code) == (EV_SYN, SYN_REPORT):
                    if pad.lost_events:
                        pad.state, pad.lost_events = _state_of(pad.device), False
                    panel.hold(node, pad.state.held, pad.seat)
                elif not pad.lost_events:
                    pad.state.feed(event.type, event.code, event.value)

    def _drop(self, node: str, panel: Panel) -> None:
        if pad := self._pads.pop(node, None):
            panel.hold(node, Button.NONE, pad.seat)
            pad.device.close()
            log.info("The joystick of seat %d is gone", pad.seat + 1)

    def close(self) -> None:
        for pad in self._pads.values():
            pad.device.close()
        self._pads.clear()


def _state_of(device: Any) -> PadState:
    axes = {code: Axis(info.min, info.max) for code, info in device.capabilities().get(EV_ABS, ())}
    return PadState(axes, device.active_keys())


def find_joysticks() -> Joysticks | None:
    """None on a machine without evdev or udev, where the keyboard has to do."""
    try:
        import evdev

        return Joysticks(Watch("input"), evdev.InputDevice)
    except (ImportError, OSError) as error:
        log.warning("No joysticks: %s", error)
        return None
