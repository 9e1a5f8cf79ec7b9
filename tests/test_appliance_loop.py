"""The loop around the cabinet, with a clock that the test supplies."""

import socket
import sqlite3
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from kiosk.app import loop
from kiosk.app.devices import Devices
from kiosk.base.controls import Button
from kiosk.engine.audio import Silence
from kiosk.hardware.window import NoDisplayError
from kiosk.session.stick_loader import StickLoader
from kiosk.storage.database import NewerError
from kiosk.storage.files import FILE_NAME
from tests.classroom import written_by
from tests.storage.test_repair import enrol


class Machine(Devices):
    """A clock, a television and systemd."""

    threaded, refresh_rate = False, 60

    def __init__(self, data, listener):
        self.data, self._listener = data, listener
        self.seconds = self.tv_on_at = 0
        self.messages, self.frames, self.cabinet = [], [], None
        self.closed, self.canvas = False, pygame.Surface((640, 360))
        self.has_overlay, self.exchanged_at, self.openings = False, None, []

    def run(self, seconds, *, fullscreen=True):
        self._end = seconds
        loop.App(self.data, fullscreen, "en", self).run()

    def open_speaker(self):
        return Silence()

    def is_in_memory(self, folder):
        return self.has_overlay

    def connect_joysticks(self, joysticks):
        pass

    def connect_usb(self, cabinet):
        self.cabinet = cabinet

    def now(self):
        return self.seconds

    def sleep(self, seconds):
        try:
            while True:
                self.messages.append((self.seconds, self._listener.recv(100).decode()))
        except BlockingIOError:
            self.seconds += seconds

    def open_window(self, *, fullscreen):
        self.open()
        return self

    def open(self):
        if self.seconds < self.tv_on_at:
            raise NoDisplayError("kmsdrm not available")
        self.openings.append(round(self.seconds))

    def has_other_screen(self):
        return self.exchanged_at and self.openings[-1] < self.exchanged_at <= self.seconds

    def release_keys(self, panel):
        pass

    def show(self):
        self.frames.append(self.seconds)

    def poll(self, panel):
        self.closed = self.seconds >= self._end
        if self.closed:
            self.screen = "\n".join(block.text for block in written_by(self.cabinet.draw)[0])

    def close(self):
        pass


@pytest.fixture
def machine(tmp_path, monkeypatch):
    with (
        tempfile.TemporaryDirectory() as short,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(address := str(Path(short, "notify")))
        systemd.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("KIOSK_GPIO_FILE", str(tmp_path / "gpio.toml"))
        yield Machine(tmp_path / "data", systemd)


def test_a_late_television_gets_a_picture_and_the_watchdog_is_fed_meanwhile(machine):
    machine.tv_on_at = 60
    machine.run(64)
    fed = [time for time, message in machine.messages if message == "WATCHDOG=1"]
    assert (0, "READY=1") in machine.messages
    assert max(later - earlier for earlier, later in zip([0, *fed], [*fed, 64], strict=True)) <= 2
    assert (machine.frames[0], "Press a button" in machine.screen) == (62, True)
    assert machine.openings == [60, 62]  # in between, the kernel sets the mode


def test_another_screen_is_waited_for_and_the_game_stands_still_meanwhile(machine, monkeypatch):
    monkeypatch.setattr(StickLoader, "load_examples", lambda *_: None)  # it starts a process
    machine.exchanged_at = 1
    machine.close = lambda: setattr(machine, "tv_on_at", 41)  # and its cable is loose at first
    machine.run(43)
    fed = [time for time, message in machine.messages if message == "WATCHDOG=1"]
    assert max(later - earlier for earlier, later in pairwise(fed)) < 4
    assert (machine.openings, machine.frames[-1] > 42) == ([0, 42], True)
    assert machine.cabinet.ticks == pytest.approx(180, abs=12)


def test_in_a_window_a_missing_display_is_an_error(machine):
    machine.tv_on_at = 60
    with pytest.raises(NoDisplayError):
        machine.run(1, fullscreen=False)


def test_asleep_it_draws_nothing_but_keeps_time(machine, monkeypatch):
    monkeypatch.setattr("kiosk.app.supervisor.SLEEP_TICKS", 120)
    machine.run(6)
    assert sum(0 < time <= 1 for time in machine.frames) >= 59
    assert max(machine.frames) < 4
    assert machine.cabinet.ticks == pytest.approx(360, abs=8)


@pytest.mark.parametrize("button", [Button.A, Button.B])
def test_the_title_dims_after_ten_minutes_and_the_first_press_only_wakes_it(room, button):
    def brightness():
        return sum(pygame.transform.average_color(written_by(room.cabinet.draw)[1])[:3])

    awake = brightness()
    room.wait(601)
    assert brightness() < awake / 3
    room.press(button)
    assert (room.scene.kind, brightness() > awake * 0.9) == ("title", True)


def test_damage_deep_in_the_file_is_found_after_the_start_and_repaired(machine):
    enrol(machine.data, "Al", "monday")
    with closing(sqlite3.connect(machine.data / FILE_NAME)) as database:
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'answers'"
        ).fetchone()
    with (machine.data / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    machine.run(2)
    assert "the newest backup was restored" in machine.screen
    assert [player.nickname for player in machine.cabinet.store.snapshot.players] == ["Al"]


def test_data_from_a_newer_version_is_left_alone_and_the_screen_says_why(machine):
    machine.data.mkdir()
    with closing(sqlite3.connect(machine.data / FILE_NAME)) as future:
        future.execute("PRAGMA user_version = 999")
    before = (machine.data / FILE_NAME).read_bytes()
    with pytest.raises(NewerError):
        machine.run(1, fullscreen=False)
    machine.run(1)
    assert ("from a newer version" in machine.screen, "storage is full" in machine.screen) == (
        True,
        False,
    )
    assert len(machine.cabinet.store.snapshot.packs) == 10
    assert [(file.name, file.read_bytes()) for file in machine.data.iterdir()] == [
        (FILE_NAME, before)
    ]


def test_an_overlay_and_a_mistake_in_the_gpio_file_are_told(machine):
    machine.has_overlay = True
    (machine.data.parent / "gpio.toml").write_text('preset = "nope"')
    machine.run(1)
    told = [line for notice in machine.cabinet.notices.queue for line in notice.lines]
    assert ["“nope” is not known" in told[0], "is on an overlay" in told[1]] == [True, True]
