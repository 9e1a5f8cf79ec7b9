"""The kernel's side of udev and evdev, as far as the cabinet uses it."""

import errno
from dataclasses import dataclass, field
from types import SimpleNamespace

from kiosk.hardware.pad_state import EV_ABS, EV_KEY, EV_SYN, SYN_REPORT


class FakeWatch:
    def __init__(self):
        self.news = []

    def changes(self):
        while self.news:
            yield self.news.pop(0)


@dataclass
class UdevDevice:
    device_node: str
    properties: dict = field(default_factory=dict)
    parents: dict = field(default_factory=dict)
    attributes: dict = field(default_factory=dict)
    sys_path: str = "/devices/virtual/input/input1/event1"

    def find_parent(self, subsystem, device_type=None):
        return self.parents.get(subsystem)


class EventDevice:
    def __init__(self, name, usb_id, keys, axes=(), properties=()):
        """`axes` gives each axis's (value, lowest, highest)."""
        self.name, self.keys, self.axes, self.properties = name, keys, dict(axes), properties
        self.info = SimpleNamespace(vendor=usb_id >> 16, product=usb_id & 0xFFFF)
        self.phys = ""
        self.down, self.queue = set(), []
        self.plugged, self.grabbed, self.closed = True, False, False

    def capabilities(self):
        axes = self._axes_at_opening.items()
        infos = [
            (code, SimpleNamespace(value=v, min=low, max=high)) for code, (v, low, high) in axes
        ]
        return {EV_KEY: list(self.keys), EV_ABS: infos}

    def open(self):
        self._axes_at_opening = dict(self.axes)
        return self

    def absinfo(self, code):
        return SimpleNamespace(value=self.axes[code][0])

    def input_props(self):
        if not self.plugged:
            raise SystemError("returned NULL without setting an exception")
        return list(self.properties)

    def active_keys(self):
        return list(self.down)

    def grab(self):
        self.grabbed = True

    def ungrab(self):
        self.grabbed = False

    def send(self, *events, lost=False):
        """One report. If it is `lost`, only the device's state changes."""
        for kind, code, value in events:
            if kind == EV_ABS:
                self.axes[code] = (value, *self.axes[code][1:])
            elif kind == EV_KEY:
                (self.down.add if value else self.down.discard)(code)
        if not lost:
            report = (*events, (EV_SYN, SYN_REPORT, 0))
            self.queue += [SimpleNamespace(type=t, code=c, value=v) for t, c, v in report]

    def read(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "No such device")
        if not self.queue:
            raise BlockingIOError
        batch, self.queue = self.queue[:64], self.queue[64:]
        yield from batch

    def close(self):
        self.closed, self.grabbed = True, False


class Ports:
    """USB sockets. What is plugged in stays there through a restart."""

    def __init__(self):
        self.watch, self.devices, self._found = FakeWatch(), {}, []

    def connect(self, joysticks):
        self.watch.news = [("add", d) for d in self._found if self.devices[d.device_node].plugged]
        joysticks.connect(self.watch, lambda node: self.devices[node].open())

    def plug(self, device, port=1, **udev):
        node = f"/dev/input/event{len(self.devices)}"
        self.devices[node], device.phys = device, f"usb-3f980000.usb-1.{port}/input0"
        self._found.append(UdevDevice(node, **udev))
        self.watch.news.append(("add", self._found[-1]))
        return device


def key(code, value=1):
    return EV_KEY, code, value


def axis(code, value):
    return EV_ABS, code, value
