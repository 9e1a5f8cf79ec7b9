"""Talking to systemd. Without it, as on a laptop, all of this does nothing."""

import logging
import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

log = logging.getLogger(__name__)

_PATIENCE_MICROSECONDS = 15 * 60 * 10**6


class Watchdog:
    """Tells systemd that the cabinet is alive. If that stops, systemd restarts it."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._fed = -1

    def ready(self) -> None:
        self._send("READY=1")

    def feed(self) -> None:
        """Call it as often as you like: it speaks once a second."""
        second = int(time.monotonic())
        if second != self._fed:
            self._fed = second
            self._send("WATCHDOG=1")

    @contextmanager
    def patience(self) -> Iterator[None]:
        """For a long job with no frames, such as restoring a backup."""
        self._send(f"WATCHDOG_USEC={_PATIENCE_MICROSECONDS}")
        try:
            yield
        finally:
            self._send(f"WATCHDOG_USEC={os.environ.get('WATCHDOG_USEC', 0)}")

    def _send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)


class Power(StrEnum):
    OFF = "poweroff"
    RESTART = "reboot"


def switch(power: Power) -> bool:
    """The cabinet is not root, so it leaves a file for which a systemd path unit is waiting."""
    log.info("Asking for a %s", power)
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return False
    try:
        Path(folder, power).touch()
    except OSError as error:
        log.error("Cannot ask for it: %s", error)
        return False
    return True
