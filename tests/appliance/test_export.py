"""Writing to sticks."""

import time
from hashlib import sha256
from io import BytesIO

import pdfplumber

from kiosk.base.i18n import translator
from kiosk.reports.printing.cards import cards_pdf
from tests.appliance import screens, sticks
from tests.appliance.image import run
from tests.appliance.machine import until
from tests.appliance.test_sticks import digest, mounted, wait_until_nothing_is_left

AS_KIOSK = "setpriv --reuid kiosk --regid kiosk --clear-groups"
ANY_MOUNT = "grep -E 'kiosk-(usb|export)/' /proc/mounts"
EXFAT_FLAGS, EXFAT_DIRTY = 106, 2


def delivery(cabinet, megabytes=1, pause=0):
    """A command that prints how it went."""
    (place,) = until(lambda: mounted(cabinet), "the mount")
    python = "/opt/arcade-kiosk/current/bin/python"
    return f"{AS_KIOSK} {python} - {place.rpartition('/')[2]} {megabytes} {pause} </root/deliver.py"


def drawn_in(pdf: bytes):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [(page.extract_text(), len(page.rects)) for page in document.pages]


def test_a_teacher_writes_cards_and_a_report_to_a_fat_stick_which_then_passes_fsck(
    cabinet, tmp_path
):
    file = sticks.pack_file(tmp_path, "export")
    stick = sticks.fat(file)
    cabinet.run("kiosk pin 2468")
    with cabinet.plugged(stick), cabinet.panel("joystick"):
        cabinet.wait_for_pack("export")
        cabinet.see(screens.no_news)
        cabinet.move("hold-b", to=screens.pin_pad)
        for digit in "2468":
            cabinet.press("shift", digit)  # on a French keyboard
            time.sleep(1)
        for move, screen in (*screens.TO_THE_CARDS, *screens.ON_TO_A_REPORT):
            cabinet.move(move, to=screen, again_after=90 if screen is screens.success else 45)
        assert not cabinet.succeeds(ANY_MOUNT)
    wait_until_nothing_is_left(cabinet)
    run("fsck.vfat", "-n", stick)
    run("mcopy", "-s", "-i", stick, "::*", copy := tmp_path)
    assert (copy / file.name).read_bytes() == file.read_bytes()
    (folder,) = copy.glob("Rapport Kiosk*")
    assert (folder / "report.html").read_text(encoding="utf-8").rstrip().endswith("</html>")
    assert len(list(folder.glob("*.csv"))) == 4
    assert drawn_in((copy / "Cartes-réponses.pdf").read_bytes()) == drawn_in(
        cards_pdf(translator("fr"))
    )


def test_a_full_stick_is_left_as_it_was_and_can_be_written_again(cabinet, tmp_path):
    stick = sticks.blank(tmp_path / "small.img", 4)
    run("mkfs.vfat", stick)
    with cabinet.plugged(stick):
        too_much, enough = delivery(cabinet, 6), delivery(cabinet, 1)
        assert [cabinet.run(too_much), cabinet.run(enough)] == ["FULL", "Bericht"]
    wait_until_nothing_is_left(cabinet)
    run("fsck.vfat", "-n", stick)


def test_a_locked_stick(cabinet, tmp_path):
    stick = sticks.fat(sticks.pack_file(tmp_path, "locked"))
    before = digest(stick)
    with cabinet.plugged(stick, locked=True):
        assert cabinet.run(delivery(cabinet)) == "LOCKED"
    wait_until_nothing_is_left(cabinet)
    assert digest(stick) == before


def test_ntfs_is_written_too(cabinet, tmp_path):
    stick = sticks.ntfs(sticks.pack_file(tmp_path, "windows"))
    with cabinet.plugged(stick):
        assert cabinet.run(delivery(cabinet)) == "Bericht"
    wait_until_nothing_is_left(cabinet)
    assert run("ntfscat", stick, "Bericht/Übersicht.csv") == "x" * sticks.MEGABYTE


def test_exfat_is_written_too_and_left_clean(cabinet, tmp_path):
    stick = sticks.exfat(sticks.pack_file(tmp_path, "large"), cabinet)
    with cabinet.plugged(stick):
        assert cabinet.run(delivery(cabinet)) == "Bericht"
    wait_until_nothing_is_left(cabinet)
    run("fsck.exfat", "-n", stick)
    assert not stick.read_bytes()[EXFAT_FLAGS] & EXFAT_DIRTY  # or Windows would offer to repair it
    with cabinet.plugged(stick):  # only a kernel reads exFAT
        (place,) = until(lambda: mounted(cabinet), "the mount")
        written = cabinet.run(f"sha256sum <{place}/Bericht/Übersicht.csv").split()[0]
        assert written == sha256(b"x" * sticks.MEGABYTE).hexdigest()
        assert "KENNUNG: large" in cabinet.run(f"cat '{place}/{sticks.FILE_NAME}'")
    wait_until_nothing_is_left(cabinet)


def test_a_stick_that_is_pulled_midway_and_was_never_the_cabinets_to_write(cabinet, tmp_path):
    with cabinet.plugged(sticks.fat(sticks.pack_file(tmp_path, "pulled"))):
        cabinet.start(f"{delivery(cabinet, 30, 1)} >/root/said")
        until(lambda: cabinet.succeeds("ls /run/kiosk-export/*/Bericht"), "the writing to begin")
        place = cabinet.run("echo /run/kiosk-export/*")
        assert "Permission denied" in cabinet.attempt(f"{AS_KIOSK} touch {place}/x").text
    assert until(lambda: cabinet.run("cat /root/said"), "the answer") == "PULLED"
    wait_until_nothing_is_left(cabinet)
    assert not cabinet.succeeds(ANY_MOUNT)
