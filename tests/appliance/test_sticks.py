"""USB sticks, from the socket to the library."""

import hashlib
import unicodedata

import pytest

from tests import flags
from tests.appliance import screens, sticks
from tests.appliance.image import run
from tests.appliance.machine import until
from tests.samples import short_pack

LEFT_BEHIND = """
    grep kiosk-usb /proc/mounts /proc/$(systemctl show --value -p MainPID kiosk)/mounts
    ls -A /run/kiosk-usb 2>/dev/null
    pgrep --list-name ntfs
    systemctl list-units --no-legend 'kiosk-usb@*'
"""


def wait_until_nothing_is_left(cabinet):
    until(lambda: cabinet.attempt("set +e" + LEFT_BEHIND).text == "", "the stick to leave no trace")


def mounted(cabinet) -> list[str]:
    return cabinet.attempt("grep -o '/run/kiosk-usb/[^ ]*' /proc/mounts").text.split()


def digest(image):
    return hashlib.sha256(image.read_bytes()).digest()


@pytest.mark.parametrize("kind", ["fat", "exfat", "ntfs", "hfsplus"])
def test_a_pack_arrives(cabinet, tmp_path, kind):
    file = sticks.pack_file(tmp_path, kind)
    stick = {
        "fat": lambda: sticks.partitioned("dos", ("c", sticks.fat(file))),
        "exfat": lambda: sticks.exfat(file, cabinet),
        "ntfs": lambda: sticks.partitioned("gpt", (sticks.DATA, sticks.ntfs(file))),
        "hfsplus": lambda: sticks.hfsplus(file),
    }[kind]()
    before = digest(stick)
    cabinet.see(screens.no_news)
    with cabinet.plugged(stick):
        cabinet.see(screens.good_news)
        cabinet.wait_for_pack(kind)
        (place,) = mounted(cabinet)
        listing = cabinet.run(f"setpriv --reuid kiosk ls {place}")
        assert unicodedata.normalize("NFC", listing) == sticks.FILE_NAME
        options = cabinet.run(f"findmnt --noheadings --output OPTIONS {place}").split(",")
        assert {"ro", "nosuid", "nodev", "noexec"} <= set(options)
    wait_until_nothing_is_left(cabinet)
    assert digest(stick) == before
    assert len(cabinet.packs()[kind]["questions"]) == 8


def test_two_sticks_and_all_partitions_but_efi_are_read(cabinet, tmp_path):
    efi, first, second, other = (
        sticks.fat(sticks.pack_file(tmp_path, key)) for key in ("efi", "first", "second", "other")
    )
    mac = sticks.partitioned("gpt", (sticks.EFI, efi), (sticks.DATA, first), (sticks.DATA, second))
    with cabinet.plugged(mac), cabinet.plugged(other):
        for key in ("first", "second", "other"):
            cabinet.wait_for_pack(key)
        assert len(mounted(cabinet)) == 3
        assert "efi" not in cabinet.packs()
    wait_until_nothing_is_left(cabinet)


def test_only_the_stick_that_brought_a_pack_updates_it(cabinet, tmp_path):
    file = sticks.pack_file(tmp_path, "owned")
    stick = sticks.fat(file)
    with cabinet.plugged(stick, serial="teacher"):
        cabinet.wait_for_pack("owned")
    wait_until_nothing_is_left(cabinet)
    file.write_text(file.read_text(encoding="utf-8").replace("go.", "to go."), encoding="utf-8")
    run("mcopy", "-o", "-i", stick, file, "::")
    cabinet.see(screens.no_news)
    with cabinet.plugged(stick, serial="pupil"):
        cabinet.see(screens.bad_news)
    wait_until_nothing_is_left(cabinet)
    assert cabinet.packs()["owned"]["revisions"] == 1
    with cabinet.plugged(stick, serial="teacher"):
        cabinet.wait_for_row("SELECT 1 FROM revisions WHERE pack = 'owned' LIMIT 1 OFFSET 1")
    wait_until_nothing_is_left(cabinet)


def test_an_unformatted_stick_gets_a_notice(cabinet, tmp_path):
    cabinet.see(screens.no_news)
    with cabinet.plugged(sticks.blank(tmp_path / "blank.img")):
        cabinet.see(screens.bad_news)
    wait_until_nothing_is_left(cabinet)


def test_a_stick_pulled_while_a_file_is_open_leaves_nothing(cabinet, tmp_path):
    process = cabinet.unit("MainPID")
    with cabinet.plugged(sticks.ntfs(sticks.pack_file(tmp_path, "open"))):
        (place,) = until(lambda: mounted(cabinet), "the mount")
        cabinet.run(f"systemd-run --collect --unit reader bash -c 'exec sleep 1h <{place}/*.txt'")
        reading = f"readlink /proc/{cabinet.unit('MainPID', 'reader')}/fd/0 | grep kiosk-usb"
        until(lambda: cabinet.succeeds(reading), "the file to be open")
    wait_until_nothing_is_left(cabinet)
    cabinet.run("systemctl stop reader")
    assert cabinet.unit("MainPID") == process


def test_no_partition_of_the_boot_disk_is_mounted(cabinet, tmp_path):
    boot, spare = (sticks.fat(sticks.pack_file(tmp_path, key)) for key in ("boot", "spare"))
    with cabinet.plugged(sticks.partitioned("dos", ("c", boot), ("c", spare))):
        until(lambda: len(mounted(cabinet)) == 2, "both partitions, while it is only a stick")
        names = sorted(place.rpartition("/")[2] for place in mounted(cabinet))
        units = " ".join(f"kiosk-usb@{name}" for name in names)
        cabinet.run(f"systemctl stop {units}; mount --mkdir -r /dev/{names[0]} /boot/firmware")
        try:
            cabinet.run(f"systemctl start {units}")
            assert mounted(cabinet) == []
        finally:
            cabinet.run("umount /boot/firmware; rmdir /boot/firmware")
    wait_until_nothing_is_left(cabinet)


def test_a_picture_from_a_stick_is_on_the_screen_and_can_fill_it(cabinet, tmp_path):
    file = sticks.pack_file(tmp_path, "flag")
    question = "FRAGE: Which country?\nBILD: flag.jpg\nANTWORT: Italy\nFALSCH: Mali | Peru | Chad\n"
    spoken = "FRAGE: Write it.\nTON: beep.wav\nANTWORT: beep\nERKLÄRUNG: \\(\\frac{1}{2}\\)\n"
    file.write_text(short_pack(question + spoken, title="flag", key="flag"), encoding="utf-8")
    file.with_name("flag.jpg").write_bytes(flags.flag("Italy", "JPEG"))
    file.with_name("beep.wav").write_bytes(flags.beeps(1))
    with cabinet.plugged(sticks.fat(file, file.with_name("flag.jpg"), file.with_name("beep.wav"))):
        cabinet.wait_for_pack("flag")
    assert len(cabinet.packs()["flag"]["questions"]) == 2  # with no sound card, one is never asked
    with cabinet.panel("joystick"):
        for move, screen in screens.TO_A_PICTURE:
            cabinet.move(move, to=screen)


def test_speech_is_installed(installed):
    assert installed.succeeds("cd /tmp; pico2wave -l de-DE -w hallo.wav Hallo; test -s hallo.wav")
