"""Talking to systemd. Without it, as on a laptop, all of this does nothing."""

import logging
import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

log = logging.getLogger(__name__)

_LONG_TIMEOUT_MICROSECONDS = 15 * 60 * 10**6


class Watchdog:
    """Tells systemd that the cabinet is alive. If that stops, systemd restarts it."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._now, self._fed = now, -1

    def ready(self) -> None:
        self._send("READY=1")

    def feed(self) -> None:
        """Report that the cabinet is alive. At most one message a second is sent."""
        second = int(self._now())
        if second != self._fed:
            self._fed = second
            self._send("WATCHDOG=1")

    @contextmanager
    def long_timeout(self) -> Iterator[None]:
        """Extend the timeout during a long job that draws no frames, such as restoring a backup."""
        self._send(f"WATCHDOG_USEC={_LONG_TIMEOUT_MICROSECONDS}")
        try:
            yield
        finally:
            self._send(f"WATCHDOG_USEC={os.environ.get('WATCHDOG_USEC', 0)}")

    def _send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)


class Power(StrEnum):
    OFF = "poweroff"
    RESTART = "reboot"


def switch(power: Power) -> bool:
    """Ask for a power-off or a restart, and return whether the request was made.

    The cabinet is not root, so it creates a file that a systemd path unit is waiting for.
    """
    log.info("Asking for a %s", power)
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return False
    try:
        Path(folder, power).touch()
    except OSError as error:
        log.error("Cannot ask for it: %s", error)
        return False
    return True
