"""USB sticks. udev says which devices they are; the mount table says when they can be read.

The cabinet never mounts anything: `systemd/kiosk-usb@.service` does, read-only, or a desktop.
"""

import logging
import os
import re
from pathlib import Path

from kiosk.hardware.udev import Watch

log = logging.getLogger(__name__)

_LOOK_EVERY_TICKS = 6
_SYSTEM_PLACES = {"/", "/boot", "/boot/firmware", "/boot/efi", "/home", "/usr", "/var"}


class UsbSticks:
    def __init__(self, watch: Watch, mount_table: Path = Path("/proc/self/mounts")) -> None:
        self._watch, self._mount_table = watch, mount_table
        self._disk_of: dict[str, str] = {}
        """For each USB device node with a file system, the disk that it is part of."""
        self._announced: set[str] = set()
        self._tick = 0

    def arrivals(self) -> list[Path]:
        self._tick += 1
        if self._tick % _LOOK_EVERY_TICKS:
            return []
        for action, device in self._watch.changes():
            node = device.device_node
            has_files = device.properties.get("ID_FS_USAGE") == "filesystem"
            # ID_BUS is no help: some USB disks claim to be "ata".
            if action != "remove" and has_files and device.find_parent("usb") is not None:
                disk = device.find_parent("block", "disk")
                self._disk_of[node] = node if disk is None else disk.device_node
            else:
                self._disk_of.pop(node, None)
                self._announced.discard(node)
        if self._disk_of.keys() <= self._announced:
            return []
        mounts = [(node, place) for node, place in self._mounts() if node in self._disk_of]
        system = {self._disk_of[node] for node, place in mounts if place in _SYSTEM_PLACES}
        ready = []
        for node, place in mounts:
            if node not in self._announced and self._disk_of[node] not in system:
                log.info("Stick %s is at %s", node, place)
                ready.append(Path(place))
            self._announced.add(node)
        return ready

    def _mounts(self) -> list[tuple[str, str]]:
        def unescaped(field: bytes) -> str:
            return os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda m: bytes([int(m[1], 8)]), field))

        rows = (line.split() for line in self._mount_table.read_bytes().splitlines())
        return [(unescaped(row[0]), unescaped(row[1])) for row in rows]

    def close(self) -> None:
        pass


def find_usb_sticks() -> UsbSticks | None:
    try:
        return UsbSticks(Watch("block"))
    except (ImportError, OSError) as error:
        log.warning("No USB sticks: %s", error)
        return None
