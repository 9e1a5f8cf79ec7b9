"""Devices of one kind as udev announces them."""

import logging
from collections.abc import Iterator
from typing import Any

log = logging.getLogger(__name__)


class Watch:
    def __init__(self, subsystem: str) -> None:
        """Raises ImportError without pyudev or libudev, and OSError without netlink."""
        import pyudev

        context = pyudev.Context()
        self._monitor = pyudev.Monitor.from_netlink(context)
        self._monitor.filter_by(subsystem)
        self._monitor.start()  # before listing, so that nothing slips through in between
        self._present = list(context.list_devices(subsystem=subsystem))

    def changes(self) -> Iterator[tuple[str, Any]]:
        """Each action and `pyudev.Device`, starting with an "add" for all that were there."""
        while self._present:
            yield "add", self._present.pop(0)
        try:
            while (device := self._monitor.poll(timeout=0)) is not None:
                yield device.action, device
        except OSError as error:
            log.warning("Missed news from udev: %s", error)
