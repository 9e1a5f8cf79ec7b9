"""USB sticks. udev says which devices they are; the mount table says when they can be read.

The cabinet never mounts anything: `systemd/kiosk-usb@.service` does, read-only, or a desktop.
"""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kiosk.base.controls import ticks
from kiosk.base.stick import Stick
from kiosk.hardware.mounts import TABLE, mounts
from kiosk.hardware.udev import Watch

log = logging.getLogger(__name__)

_LOOK_EVERY_TICKS = 6
_PARTITIONS_TICKS = ticks(0.3)
"""How long to wait for more partitions, since a stick's are announced one by one."""
_FOREIGN_TICKS, _MOUNTING_TICKS = ticks(4), ticks(20)
"""How long to wait for a mount that is unlikely to come, and for one that should."""

_READABLE = {"vfat", "exfat", "ntfs", "hfsplus"}
_EFI_PARTITIONS = {"c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef"}
_SYSTEM_PLACES = {"/", "/boot", "/boot/firmware", "/boot/efi", "/home", "/usr", "/var"}


@dataclass
class _Disk:
    name: str
    changed: int
    types: dict[str, str] = field(default_factory=dict)
    """The file system on each of its device nodes."""
    serial: str = ""
    file_system_ids: set[str] = field(default_factory=set)
    stick: Stick | None = None
    settled: bool = False
    """Whether there are no more mounts to wait for."""

    @property
    def identity(self) -> str:
        """The serial number and the file systems' ids together.

        Neither is enough alone: cheap sticks share a serial number, and copies of one image share a
        file system's id.
        """
        ids = sorted(filter(None, self.file_system_ids))
        return " ".join((self.serial, *ids)) if self.serial or ids else ""


class UsbSticks:
    def __init__(self, watch: Watch, mount_table: Path = TABLE) -> None:
        self._watch, self._mount_table = watch, mount_table
        self._disks: dict[str, _Disk] = {}
        self._tick = 0

    def present(self) -> list[Stick]:
        self._tick += 1
        if self._tick % _LOOK_EVERY_TICKS == 0:
            for action, device in self._watch.changes():
                self._note(action, device)
            for disk in self._disks.values():
                if not disk.settled and self._tick - disk.changed >= _PARTITIONS_TICKS:
                    self._inspect(disk)
        return [disk.stick for disk in self._disks.values() if disk.stick]

    def _note(self, action: str, device: Any) -> None:
        node, facts = device.device_node, device.properties
        # A card reader with no card is a disk of no size.
        if action == "remove" or device.attributes.get("size") == b"0":
            self._disks.pop(node, None)
            for disk in self._disks.values():
                disk.types.pop(node, None)
        elif device.find_parent("usb") is not None:  # not ID_BUS: some USB disks say "ata"
            whole = device.find_parent("block", "disk")
            name = node if whole is None else whole.device_node
            disk = self._disks.setdefault(name, _Disk(f"{name} {self._tick}", self._tick))
            hidden = facts.get("ID_PART_ENTRY_TYPE") in _EFI_PARTITIONS
            if facts.get("ID_FS_USAGE") == "filesystem" and not hidden and node not in disk.types:
                disk.types[node] = facts.get("ID_FS_TYPE")
                disk.serial = facts.get("ID_SERIAL_SHORT", "")
                disk.file_system_ids.add(facts.get("ID_FS_UUID", ""))
                disk.changed, disk.settled = self._tick, False

    def _inspect(self, disk: _Disk) -> None:
        mounted = [mount for mount in mounts(self._mount_table) if mount.device in disk.types]
        if any(mount.place in _SYSTEM_PLACES for mount in mounted):
            disk.settled = True
            return
        places = {mount.device: Path(mount.place) for mount in reversed(mounted)}
        missing = {kind for node, kind in disk.types.items() if node not in places}
        disk.settled = bool(places) and not missing
        timeout = _MOUNTING_TICKS if missing & _READABLE else _FOREIGN_TICKS
        if disk.settled or self._tick - disk.changed >= timeout:
            stick = Stick(disk.name, tuple(sorted(places.values())), disk.identity)
            if stick != disk.stick:  # a mount that comes late still counts
                log.info("Stick %s: %s", disk.types, [str(place) for place in stick.places])
                disk.stick = stick

    def close(self) -> None:
        pass


def find_usb_sticks() -> UsbSticks | None:
    try:
        return UsbSticks(Watch("block"))
    except (ImportError, OSError) as error:
        log.warning("No USB sticks: %s", error)
        return None
