from pathlib import Path

import pytest

from kiosk.hardware.mounts import is_in_memory
from kiosk.hardware.usb_sticks import UsbSticks
from tests.hardware.fakes import FakeWatch, UdevDevice


class Bus:
    def __init__(self, table):
        self.watch, self.table = FakeWatch(), table
        self.sticks = UsbSticks(self.watch, table)
        self.mount()

    def announce(self, node, kind="vfat", *, action="add", usb=True, size=b"999", **facts):
        disk = node.rstrip("12")
        parents = {"block": UdevDevice(disk) if disk != node else None, "usb": usb or None}
        facts |= {"ID_FS_USAGE": "filesystem", "ID_FS_TYPE": kind} if kind else {}
        self.watch.news.append((action, UdevDevice(node, facts, parents, {"size": size})))

    def mount(self, *rows):
        self.table.write_text("".join(f"{row} vfat ro 0 0\n" for row in rows))

    def after(self, seconds):
        for _ in range(seconds * 60):
            present = self.sticks.present()
        return [[str(place) for place in stick.places] for stick in present]


@pytest.fixture
def bus(tmp_path):
    return Bus(tmp_path / "mounts")


def test_a_stick_is_there_once_it_is_mounted_and_is_another_when_it_returns(bus):
    bus.announce("/dev/sda")
    assert bus.after(10) == []
    bus.mount("/dev/sda /media/Klasse\\0406b")
    assert bus.after(1) == [["/media/Klasse 6b"]]
    first = bus.sticks.present()
    bus.announce("/dev/sda", action="change")
    bus.after(1)
    assert bus.sticks.present() == first
    bus.announce("/dev/sda", action="remove")
    assert bus.after(1) == []
    bus.announce("/dev/sda")
    assert bus.after(1) == [["/media/Klasse 6b"]]
    assert bus.sticks.present() != first


def test_partitions_come_as_one_stick_and_two_sticks_as_two(bus):
    for node in ("/dev/sda1", "/dev/sda2", "/dev/sdb1"):
        bus.announce(node)
    bus.mount("/dev/sda1 /a1", "/dev/sdb1 /b1")
    assert bus.after(1) == [["/b1"]]
    bus.mount("/dev/sda1 /a1", "/dev/sdb1 /b1", "/dev/sda2 /a2")
    assert bus.after(1) == [["/a1", "/a2"], ["/b1"]]


def test_a_mac_stick_does_not_wait_for_its_efi_partition(bus):
    bus.announce("/dev/sda1", ID_PART_ENTRY_TYPE="c12a7328-f81f-11d2-ba4b-00a0c93ec93b")
    bus.announce("/dev/sda2", "hfsplus")
    bus.mount("/dev/sda2 /mac")
    assert bus.after(1) == [["/mac"]]


@pytest.mark.parametrize(("kind", "seconds"), [(None, 5), ("apfs", 5), ("vfat", 21)])
def test_a_stick_that_is_never_mounted_counts_as_unreadable(bus, kind, seconds):
    bus.announce("/dev/sda", kind)
    assert (bus.after(seconds - 2), bus.after(2)) == ([], [[]])


def test_built_in_disks_the_boot_disk_and_an_empty_card_reader_are_no_sticks(bus):
    bus.announce("/dev/sda1", usb=False)
    bus.announce("/dev/sdb1")
    bus.announce("/dev/sdb2", "ext4")
    bus.announce("/dev/sdc", None, size=b"0")
    bus.mount("/dev/sda1 /mnt/internal", "/dev/sdb1 /boot/firmware", "/dev/root /")
    assert bus.after(30) == []


def test_data_on_an_overlay_or_in_memory_is_recognised(tmp_path):
    table = tmp_path / "mounts"
    table.write_text("root / overlay rw\n/dev/mmcblk0p3 /data ext4 rw\nram /data/ram tmpfs rw\n")
    folders = ("/var/lib/kiosk", "/data/kiosk", "/data/ram/kiosk", "/data/ramble")
    assert [is_in_memory(Path(folder), table) for folder in folders] == [True, False, True, False]


def test_a_stick_is_known_by_its_serial_number_and_its_file_systems_id(bus):
    def identity(node, serial, uuid):
        bus.announce(node, ID_SERIAL_SHORT=serial, ID_FS_UUID=uuid)
        bus.mount(f"{node} /media/stick")
        bus.after(1)
        (stick,) = bus.sticks.present()
        bus.announce(node[:-1], action="remove")
        bus.after(1)
        return stick.identity

    first = identity("/dev/sda1", "4C53", "1A2B-3C4D")
    assert identity("/dev/sdb1", "4C53", "1A2B-3C4D") == first
    others = [("4C53", "9999-3C4D"), ("0000", "1A2B-3C4D"), ("", "")]
    assert first not in [identity("/dev/sda1", *other) for other in others]
    assert identity("/dev/sda1", "", "") == ""
