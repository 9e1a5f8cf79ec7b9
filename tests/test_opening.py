"""The title takes presses before the rest of the program is loaded."""

import subprocess
import sys

import pytest

from kiosk.app import loop, splash
from kiosk.app.opening import Opening
from kiosk.base.i18n import translator
from kiosk.base.importing import SteppedImport
from kiosk.base.settings import Settings
from kiosk.engine.scenes import SCREEN
from kiosk.packs.reading import read_pack
from kiosk.session.backup_service import BackupService
from kiosk.session.stick_loader import StickLoader
from kiosk.shell.title import TEACHER_TICKS, Title
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.pin import Lock
from kiosk.storage.pupils.classes import Lesson, set_lesson
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui import sounds
from tests.classroom import written_by
from tests.hardware import models
from tests.hardware.fakes import Ports, key
from tests.samples import pack_text
from tests.test_appliance_loop import machine  # noqa: F401 - a fixture

A, B = 288, 289


class SlowStart:
    """A cabinet with a joystick, whose loading takes as many frames as the test says."""

    def __init__(self, devices, monkeypatch, pad):
        self.devices, self._monkeypatch, ports = devices, monkeypatch, Ports()
        self.pad, devices.connect_joysticks = ports.plug(pad), ports.connect
        devices._end = 1000
        self.opening = Opening(devices, devices, translator("en"), Settings({}), {})

    def load_for(self, frames):
        self._monkeypatch.setattr("kiosk.app.opening.advance", lambda *_: True)
        done = iter([False] * (frames - 1) + [True])
        self._monkeypatch.setattr(SteppedImport, "advance", lambda *_: next(done))
        self.opening.load("kiosk.app.loop")
        return [block.text for block in written_by(self.opening.title.draw)[0]]

    def finish(self, seconds=0.5):
        self.devices._end = self.devices.seconds + seconds
        loop.App(self.devices.data, True, "en", self.devices).run(self.opening)
        return self.devices.screen


@pytest.fixture
def start(machine, monkeypatch):  # noqa: F811
    monkeypatch.setattr(StickLoader, "load_examples", lambda *_: None)  # each starts a process
    monkeypatch.setattr(BackupService, "check", lambda *_: None)
    return lambda pad=models.zero_delay: SlowStart(machine, monkeypatch, pad())


def test_a_press_changes_the_next_frame_and_leads_to_the_pupils_once_all_is_loaded(start):
    slow = start()
    with Database(slow.devices.data) as database:
        Roster(database).add(Player("Mia", "fox"))
    assert "Press a button to play!" in slow.load_for(1)
    slow.pad.send(key(A))
    assert "One moment …" in slow.load_for(1)
    assert list(slow.opening.audio.heard) == [sounds.START]
    assert {"Mia", "Guest"} <= set(slow.finish().split("\n"))


def test_without_a_press_the_title_goes_on(start):
    slow = start()
    slow.load_for(3)
    assert "Press a button to play!" in slow.finish()


@pytest.mark.parametrize("frames", [TEACHER_TICKS - 10, TEACHER_TICKS + 10])
def test_a_teacher_who_holds_b_gets_the_pin_whenever_the_loading_ends(start, frames):
    slow = start()
    slow.load_for(1)
    slow.pad.send(key(B))
    slow.load_for(frames)
    assert "PIN" in slow.finish()


def test_in_a_lesson_an_early_press_does_not_begin_a_turn(start):
    slow = start()
    with Database(slow.devices.data) as database:
        Roster(database).add(Player("Mia", "fox", "6b"))
        Library(database).add(read_pack(pack_text().encode()), "verbs.txt")
        (mia,), (pack,) = Roster(database).players(), Library(database).catalogue()
        set_lesson(database, Lesson(mia.class_id, pack.key, "duel", 3))
    slow.load_for(1)
    slow.pad.send(key(A))
    slow.load_for(1)
    screen = slow.finish()
    assert ("Mia" in screen, "Guest" in screen) == (True, False)


def test_an_unknown_controller_that_was_found_early_is_offered_the_wizard(start):
    slow = start(models.oddity)
    slow.load_for(3)
    assert "Oddity" in slow.finish()


def test_a_failure_of_the_early_title_does_not_stop_the_start(start, monkeypatch):
    slow = start()
    with monkeypatch.context() as broken:
        broken.setattr(Title, "update", lambda *_: 1 / 0)
        slow.load_for(3)
    assert "Press a button to play!" in slow.finish()


def printed_by(program):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def beginning_with(starts, modules):
    return [module for module in modules if f"{module}.".startswith(starts)]


_LISTING_MODULES = """
import os, sys, pygame
from kiosk.cli import main
flips = []
def flip():
    flips.append(" ".join(sys.modules))
    if "kiosk.app.loop" in sys.modules:
        print(flips[1], flips[-1], sep="\\n", flush=True)
        os._exit(0)
pygame.display.flip = flip
main(["run"])
"""
NOT_IN_THE_CABINET = (
    *("asyncio.", "ssl.", "_hashlib.", "email.", "xml.", "numpy.", "PIL.", "jinja2.", "docx."),
    *("kiosk.packs.reader.", "kiosk.web.", "kiosk.app.bench.", "kiosk.cli.packs."),
)
ONLY_FOR_A_TEACHER = ("kiosk.teacher.corner.", "kiosk.reports.figures.", "kiosk.games.classquiz.s")
AFTER_THE_TITLE = (
    *("kiosk.games.", "kiosk.teacher.", "kiosk.reports.", "kiosk.ui.forms.", "kiosk.packs.model."),
    *("kiosk.session.store.", "kiosk.storage.packs.", "kiosk.storage.backup."),
)


def test_the_title_and_the_cabinet_import_nothing_heavy_that_they_do_not_need():
    splash.keep(bytes(3 * SCREEN.width * SCREEN.height))
    title, cabinet = (line.split() for line in printed_by(_LISTING_MODULES)[-2:])
    assert {"kiosk.shell.title", "kiosk.hardware.joysticks"} <= set(title)
    assert beginning_with(AFTER_THE_TITLE, title) == []
    assert len(beginning_with("kiosk.", title)) <= 130
    assert beginning_with(NOT_IN_THE_CABINET + ONLY_FOR_A_TEACHER, cabinet) == []


def test_each_step_imports_only_a_few_modules():
    program = """
import sys
from kiosk.base.importing import SteppedImport
steps, done = SteppedImport("kiosk.teacher.corner"), False
while not done:
    done = steps.advance(0)
    print(sum(name.startswith("kiosk.") for name in sys.modules))
"""
    counts = [int(line) for line in printed_by(program) if line.isdecimal()]
    assert counts[-1] > 500
    assert max(map(int.__sub__, counts[1:], counts)) <= 20


def test_the_cabinet_checks_a_pin_without_loading_openssl(tmp_path):
    with Database(tmp_path) as database:
        Lock(database).set_pin("4711")
    program = f"""
import sys, pathlib, kiosk.app
from kiosk.storage.pin import Database, Lock
lock = Lock(Database(pathlib.Path({str(tmp_path)!r})))
print(lock.opens("4711"), lock.opens("4712"), "_hashlib" in sys.modules)
"""
    assert printed_by(program) == ["True False False"]


def test_the_corner_opens_after_its_code_is_loaded_between_ticks(room):
    room.cabinet.store.jobs.threaded = True  # as on a cabinet, though jobs still run at once
    room.as_teacher()
    assert room.scene.heading == "For the teacher"
