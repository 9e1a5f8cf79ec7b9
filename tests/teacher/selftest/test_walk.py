"""The self-test from its first page to the report."""

import re
from random import Random

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button, ticks
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.shell.title import Title
from kiosk.storage.pin import Lock
from kiosk.storage.preferences import store_settings
from kiosk.teacher.maintenance.selftest.overview import Overview
from kiosk.teacher.maintenance.selftest.results import Step
from kiosk.teacher.maintenance.selftest.speed import SpeedStep
from kiosk.teacher.maintenance.selftest.walk import KEEPING_TICKS
from tests.monkey import Monkey
from tests.samples import pack_text
from tests.school import School
from tests.teacher.test_aiming import picture_of

A, B = Button.A, Button.B


def up_to_the_games(builder, stick="stick", files=()):
    room = builder.room
    room.cabinet.cards = cards = ScriptedCards()
    cards.picture = picture_of(7)
    builder.pick("Test everything", "Yes", "Yes", "Yes", "Yes", "Yes")
    builder.press_each()
    room.insert(dict(files), stick)
    room.wait(0.5)
    builder.pick("Write the test file")
    room.wait(0.5)
    builder.pick("Yes")
    builder.wait_until(lambda: isinstance(room.scene, SpeedStep))


def words_of(report):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", " ", report, flags=re.S).split())


def test_a_sound_cabinet_is_ready_and_its_report_is_no_pack(builder, room):
    builder.doctor_finds_nothing()
    up_to_the_games(builder.open(joysticks=2))
    builder.watch_the_games()
    room.press(A)
    assert "The cabinet is ready.\nEvery step has passed." in room.screen
    name, report = builder.report()
    assert name == "Kiosk self-test.html"
    for fact in (
        "The cabinet is ready.",
        "Working: Player 1 (joystick up, joystick down, joystick left, joystick right, button A, "
        "button B, button Start), Player 2 (",
        "The file was read back unchanged.",
        "An answer card was recognised.",
        "A screen is connected: HDMI-A-1.",
        "shows 60 of 60 frames a second. The slowest frame took 17 ms.",
        "Raspberry Pi 4 Model B Rev 1.5 Highest temperature 52 °C Low voltage during the test No",
        "Display driver KMSDRM Size of the picture 1920×1080 Refresh rate 60 Hz Arcade Kiosk 0.",
    ):
        assert fact in words_of(report)
    assert re.search(r"Lab run \d+ 60 0 17 ms 30 % complete", words_of(report))
    room.wait(1)
    assert not room.cabinet.store.snapshot.packs
    assert not room.cabinet.loader.needs_the_teacher


def test_nothing_of_the_school_is_shown_or_reported_and_nothing_is_recorded(builder, room):
    school = School(room.database).stock(pack_text(title="Zebrapaket", subject="Zebrafach"))
    school.term([school.enrol(f"Zebrakind {n}", f"Zebra{n % 3}") for n in range(30)], visits=1)
    store_settings(room.database, {settings.NAME: "Zebraschule"})
    room.reload()
    files = {"Zebradatei.txt": pack_text(title="Zebraneu", key="new"), "Zebranoten.pdf": "?"}
    up_to_the_games(builder.open(joysticks=2), "Zebrastick", files)
    assert room.cabinet.notices.queue, "the news of the stick waits"
    before = room.dump()
    builder.wait_until(lambda: room.scene.slide)
    shown = room.watch(8)
    assert "Island adventure" in shown
    builder.watch_the_games()
    room.press(A)
    name, report = builder.report()
    assert "Choose a new PIN" in report
    assert "The database is sound." in report
    about_the_test = report.partition("<th>Arcade Kiosk</th>")[0]  # a version may hold any digits
    assert "1234" not in name + about_the_test
    test_file = (room.folder / "sticks/Zebrastick/Kiosk stick test.html").read_text()
    assert "zebra" not in (shown + name + report + test_file).lower()
    assert room.dump() == before


def test_a_pin_of_the_schools_own_is_not_reported(builder, room):
    builder.open()
    Lock(room.database).set_pin("73914286")
    room.insert({})
    builder.pick("System")
    room.wait(1.5)
    assert "PIN" not in builder.found(Step.SYSTEM)[1]
    assert "73914286" not in "".join(builder.report())


def test_with_no_press_at_all_the_walk_reaches_a_verdict_that_confirms_nothing(builder, room):
    builder.doctor_finds_nothing()
    builder.open(joysticks=2).pick("Test everything")
    builder.wait_until(lambda: isinstance(room.scene, Overview))
    assert "Not everything is confirmed yet." in room.screen
    assert "Not confirmed: Picture, Sound, Speech, Controls, USB stick, Camera, Frame rate." in (
        room.screen
    )
    room.wait(0.5)
    builder.pick("Report to the stick")
    assert "Plug in a stick" in room.screen


def test_skipped_and_untested_steps_are_never_called_fine(builder, room):
    builder.open().pick("Sound", "Yes")
    assert "Not everything is confirmed yet.\nNot tested: Picture, Speech," in room.screen
    builder.pick("Test everything", "Yes", "Yes")
    room.press(B)
    room.press(B)
    room.press(Button.START)
    assert builder.found(Step.PICTURE)[0] == "Not confirmed"
    assert builder.found(Step.SOUND) == ("Not confirmed", "This step was skipped.")
    assert "Not tested: Speech, Controls," in room.screen


def test_a_fault_stays_when_the_rest_is_skipped_and_goes_when_it_is_mended(builder, room):
    builder.open().pick("Picture", "No")
    room.press(B)
    state, text = builder.found(Step.PICTURE)
    assert state == "Fault"
    assert "Switch overscan off" in text
    room.press(B)
    builder.pick("Self-test")
    assert "Something needs mending.\nFault: Picture." in room.screen
    builder.pick("Picture")
    room.press(A)
    builder.pick("Yes", "Yes", "Yes")
    assert builder.found(Step.PICTURE)[0] == "OK"
    room.press(B)
    room.cabinet.store.ticks += KEEPING_TICKS
    builder.pick("Self-test")
    assert "Does everything work?" in room.screen


@pytest.mark.parametrize("label", ["Test everything", "Controls", "Frame rate", "What to do"])
def test_the_monkey_finds_the_way_out(builder, room, label):
    builder.open().pick(label)
    moves = Monkey(room, Random(1)).leave()
    for _tick, _move in zip(range(ticks(60)), moves, strict=False):
        room.cabinet.tick()
    assert isinstance(room.scene, Title)
