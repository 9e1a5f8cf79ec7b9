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

    def find_parent(self, subsystem, device_type=None):
        return self.parents.get(subsystem)


class EventDevice:
    def __init__(self, keys, axes, name="Encoder"):
        """`axes` gives each axis's (value, lowest, highest)."""
        self.name, self.keys, self.axes = name, list(keys), dict(axes)
        self.down, self.queue = set(), []
        self.plugged, self.closed = True, False

    def capabilities(self):
        infos = [
            (code, SimpleNamespace(value=v, min=low, max=high))
            for code, (v, low, high) in self.axes.items()
        ]
        return {EV_KEY: self.keys, EV_ABS: infos}

    def active_keys(self):
        return list(self.down)

    def send(self, *events):
        """One report."""
        self.queue += [
            SimpleNamespace(type=t, code=c, value=v)
            for t, c, v in (*events, (EV_SYN, SYN_REPORT, 0))
        ]

    def read(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "No such device")
        if not self.queue:
            raise BlockingIOError
        batch, self.queue = self.queue[:64], self.queue[64:]
        yield from batch

    def close(self):
        self.closed = True
