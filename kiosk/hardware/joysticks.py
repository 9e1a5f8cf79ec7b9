"""All evdev devices, as they come and go: their seats, and their bindings."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from kiosk.base.controls import SEATS, Panel
from kiosk.base.importing import hiding
from kiosk.hardware.bindings import Binding, Bindings, are_usable, from_json
from kiosk.hardware.defaults import Kind
from kiosk.hardware.pad import GONE, Pad, describe
from kiosk.hardware.udev import Watch

log = logging.getLogger(__name__)


class Joysticks:
    """All controllers. It has none until it is connected, so it needs no separate stand-in."""

    def __init__(self) -> None:
        self.arrived: list[Pad] = []
        """Controllers that were found in this tick."""
        self.starting = True
        """Whether those in `arrived` were already plugged in when the cabinet started."""
        self.forbidden: list[str] = []
        self.muted: Sequence[Pad] = ()
        """Controllers that are being set up. Their old bindings must not press any button."""
        self._watch: Watch | None = None
        self._pads: dict[str, Pad] = {}
        self._stored: Mapping[str, str] = {}
        self._seats: dict[str, int] = {}
        self._polls = 0

    def connect(self, watch: Watch, open_device: Callable[[str], Any]) -> None:
        """`open_device` makes an `evdev.InputDevice` of a path."""
        self._watch, self._open_device = watch, open_device

    def connect_to_system(self) -> bool:
        """Watch the real devices. Returns False without evdev or udev, where only keys work."""
        try:
            with hiding("evdev.eventio_async"):  # it would load asyncio and ssl: 4 MB
                import evdev

            self.connect(Watch("input"), evdev.InputDevice)
        except (ImportError, OSError) as error:
            log.warning("No joysticks: %s", error)
            return False
        return True

    @property
    def pads(self) -> list[Pad]:
        return list(self._pads.values())

    def use(self, stored: Mapping[str, str]) -> None:
        """Apply the bindings that were set up on this cabinet, given by device identity."""
        if stored != self._stored:
            self._stored = stored
            for pad in self._pads.values():
                pad.bind(self._bindings_for(pad))
            self._make_room()

    def _bindings_for(self, pad: Pad) -> Bindings:
        if pad.identity in self._stored:
            return from_json(self._stored[pad.identity])
        default = pad.description.default_bindings()
        if pad.kind is Kind.PAD and not are_usable(default):
            for identity, text in self._stored.items():
                if identity.startswith(pad.model):  # it was set up in another port
                    return {signal: Binding(b.button) for signal, b in from_json(text).items()}
        return default

    def poll(self, panel: Panel) -> None:
        for node, pad in list(self._pads.items()):
            try:
                pad.poll(panel, muted=pad in self.muted)
            except GONE:
                self._drop(node, panel)
        self.discover(panel)

    def discover(self, panel: Panel | None = None, *, claim: bool = True) -> None:
        """Open the devices that were plugged in, and drop those that were pulled.

        Without `claim` nothing is grabbed, so that a running cabinet is not disturbed.
        """
        if self._watch is None:
            return
        self.starting, self._polls = self._polls == 0, self._polls + 1
        found = {}
        for action, device in self._watch.changes():
            node = device.device_node or ""
            if action == "remove":
                self._drop(node, panel)
            elif "/event" in node and node not in self._pads and (pad := self._open(device)):
                self._pads[node] = found[node] = pad
        # In the order of their ports, so that identical pads get the same seats at every start.
        for pad in sorted(found.values(), key=lambda pad: pad.port):
            bindings = self._bindings_for(pad)
            self._seat(pad)
            if claim:
                pad.bind(bindings)
            else:
                pad.bindings, pad.usable = bindings, are_usable(bindings)
            log.info(
                "%s %r (%s): seats %s", pad.kind.name, pad.name, pad.identity, sorted(pad.seats)
            )
        if found:
            self._make_room()
        new = self._pads if self.starting else found
        self.arrived = [pad for pad in new.values() if pad.usable or pad.kind is Kind.PAD]

    def announce_again(self) -> None:
        """Let the next tick report all controllers as plugged in at the start."""
        self._polls = 0

    def _open(self, found: Any) -> Pad | None:
        try:
            device = self._open_device(found.device_node)
        except GONE as error:
            if (
                isinstance(error, PermissionError)
                and found.properties.get("ID_INPUT_JOYSTICK") == "1"
            ):
                log.warning("Cannot read the joystick %s: %s", found.device_node, error)
                self.forbidden.append(found.device_node)
            return None
        try:
            description = describe(device)
            if description.kind is not Kind.OTHER:
                return Pad(device, description, _half_of(Path(found.sys_path)))
        except GONE as error:
            log.warning("%s went away again: %s", found.device_node, error)
        device.close()
        return None

    def _seat(self, pad: Pad) -> None:
        """Give the pad the seat with fewer controllers, or on a tie the one that it had before."""
        taken = [seat for other in self._pads.values() if other.usable for seat in other.seats]
        wanted = self._seats.get(pad.identity, pad.seat)
        pad.seat = min(range(SEATS), key=lambda seat: (taken.count(seat), seat != wanted))
        self._seats[pad.identity] = pad.seat

    def _make_room(self) -> None:
        """Move controllers that have no fixed seat off the seats that others were set up for."""
        bindings = (binding for pad in self._pads.values() for binding in pad.bindings.values())
        free = set(range(SEATS)) - {binding.seat for binding in bindings}
        for pad in self._pads.values():
            if free and pad.seat not in free:
                pad.seat = min(free)

    def _drop(self, node: str, panel: Panel | None) -> None:
        if pad := self._pads.pop(node, None):
            pad.close(panel)
            log.info("%r is gone", pad.name)

    def close(self) -> None:
        for node in list(self._pads):
            self._drop(node, None)


def _half_of(event: Path) -> int:
    """The place of this node among those of its USB interface: …/input/input7/event3."""
    if "virtual" in event.parts:
        return 0
    names = (path.name for path in event.parent.parent.glob("input*"))
    siblings = sorted((n for n in names if re.fullmatch(r"input\d+", n)), key=lambda n: int(n[5:]))
    return siblings.index(event.parent.name) if event.parent.name in siblings else 0
