"""The self-test's frames, in the real loop, on displays and Pis of any speed."""

import shutil
from itertools import chain, repeat

import pytest

from kiosk.base.controls import Button, ticks
from kiosk.games.labrun.game import LAB_RUN
from kiosk.hardware.board import Board, read_board
from kiosk.teacher.maintenance.selftest.results import Step
from tests.teacher.selftest.builder import PACKAGE

TO_720P = "--hdmi 1280x720@60"


@pytest.fixture
def measure(builder, monkeypatch):
    monkeypatch.setattr(f"{PACKAGE}.speed.GAMES", [LAB_RUN])
    monkeypatch.setattr(f"{PACKAGE}.speed.GAME_TICKS", ticks(8))

    def measuring(**pi):
        vars(builder.pi).update(pi)
        builder.open().pick("Frame rate")
        builder.watch_the_games()
        return builder.found(Step.SPEED)

    return measuring


@pytest.mark.parametrize("tells", [True, False])
def test_a_display_of_50_hz_is_no_fault(measure, tells):
    state, text = measure(hertz=50, tells_hertz=tells, drawing=(4, 4, 4))
    assert state == "OK"
    assert "50 of 50 frames" in text


@pytest.mark.parametrize("tells", [True, False])
def test_a_display_of_30_hz_is_not_taken_for_a_slow_pi(measure, tells):
    state, text = measure(hertz=30, tells_hertz=tells, size=(3840, 2160))
    assert state == "Warning"
    assert "runs at only 30 Hz" in text
    assert TO_720P in text
    assert "too slow" not in text


def test_a_slow_flip_counts(measure):
    state, text = measure(drawing=(2, 2, 2), flipping=lambda: 20)
    assert state == "Warning"
    assert "too slow. The slowest game shows 30 of 60" in text
    assert TO_720P in text


def test_a_rate_that_holds_only_with_less_decoration(measure):
    state, text = measure(drawing=(15, 13, 9), size=(1280, 720))
    assert state == "Warning"
    assert "Decoration had to be left out" in text
    assert "use a newer Pi" in text
    assert TO_720P not in text


def test_one_stall_is_named(measure):
    state, text = measure(flipping=chain(repeat(2, 400), [190], repeat(2)).__next__)
    assert state == "Warning"
    assert "stutters" in text
    assert "took 200 ms" in text


def test_a_hot_pi_needs_cooling_and_not_a_successor(measure, builder):
    builder.pi.read(degrees=84, low_voltage=False)
    state, text = measure(drawing=(40, 40, 40), size=(1280, 720))
    assert state == "Fault"
    assert "84 °C. It slows down" in text
    assert "newer Pi" not in text


def test_frames_that_no_screen_shows_confirm_nothing(measure):
    assert measure(driver="offscreen")[0] == "Not confirmed"


def test_a_short_drop_of_the_voltage_in_another_step_is_a_fault(builder, room):
    builder.open().pick("Sound")
    builder.pi.read(degrees=50, low_voltage=True)
    room.wait(2)
    builder.pi.read(degrees=50, low_voltage=False)
    room.wait(2)
    room.press(Button.A)
    state, text = builder.found(Step.SPEED)
    assert state == "Fault"
    assert "official power supply" in text


def test_what_a_machine_does_not_tell_is_not_known(builder):
    pi = builder.pi
    shutil.rmtree(pi.folder / "class/hwmon/hwmon1")
    pi.write("class/thermal/thermal_zone0/temp", "")
    assert read_board() == Board("Raspberry Pi 4 Model B Rev 1.5")
    pi.read(degrees=95, low_voltage=True)
    shutil.rmtree(pi.folder / "firmware")
    assert read_board() == Board()
