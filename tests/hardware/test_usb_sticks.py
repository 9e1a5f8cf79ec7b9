from pathlib import Path

import pytest

from kiosk.hardware.usb_sticks import UsbSticks
from tests.hardware.fakes import FakeWatch, UdevDevice


class Bus:
    def __init__(self, table):
        self.watch, self.table = FakeWatch(), table
        self.sticks = UsbSticks(self.watch, table)
        self.mount()

    def announce(self, action, node, *, usb=True):
        parents = {"block": UdevDevice(node.rstrip("12")), "usb": object() if usb else None}
        self.watch.news.append((action, UdevDevice(node, {"ID_FS_USAGE": "filesystem"}, parents)))

    def mount(self, *rows):
        self.table.write_text("".join(f"{row} vfat ro 0 0\n" for row in rows))

    def arrivals(self):
        return [path for _ in range(60) for path in self.sticks.arrivals()]


@pytest.fixture
def bus(tmp_path):
    return Bus(tmp_path / "mounts")


def test_a_stick_arrives_once_it_is_mounted_and_again_when_it_returns(bus):
    bus.announce("add", "/dev/sda1")
    assert bus.arrivals() == []
    bus.mount("/dev/sda1 /media/Klasse\\0406b")
    assert bus.arrivals() == [Path("/media/Klasse 6b")]
    bus.announce("change", "/dev/sda1")
    assert bus.arrivals() == []
    bus.announce("remove", "/dev/sda1")
    bus.announce("add", "/dev/sda1")
    assert bus.arrivals() == [Path("/media/Klasse 6b")]


def test_neither_a_built_in_disk_nor_a_usb_boot_disk_is_a_stick(bus):
    bus.announce("add", "/dev/sda1", usb=False)
    bus.announce("add", "/dev/sdb1")
    bus.announce("add", "/dev/sdb2")
    bus.mount("/dev/sda1 /mnt/internal", "/dev/sdb1 /mnt/more", "/dev/sdb2 /")
    assert bus.arrivals() == []
