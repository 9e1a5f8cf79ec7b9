import re
from contextlib import closing
from pathlib import Path

import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.base.controls import Button, Panel
from kiosk.base.i18n import translator
from kiosk.hardware.gpio import GpioButtons
from kiosk.hardware.gpio_config import PRESETS, read_wiring

SHIPPED = Path(__file__).parents[2] / "systemd" / "gpio.toml"
ALL = [Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.A, Button.B, Button.START]


@pytest.fixture
def pins():
    with closing(MockFactory()) as factory:
        yield factory
        factory.reset()


@pytest.fixture
def wired(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "gpio.toml").write_bytes(text.encode(encoding))
        return read_wiring(tmp_path / "gpio.toml")

    return read


def said(problems):
    return "\n".join(complaint.message(translator("en")) for complaint in problems)


def tap(pins, gpio, pin):
    panel = Panel()
    pins.pin(pin).drive_low()
    pins.pin(pin).drive_high()
    gpio.poll(panel)
    return [seat.pressed for seat in panel.sample(open_seats=False).seats]


@pytest.mark.parametrize(
    ("preset", "seat", "numbers"),
    [
        ("retrogame", 0, [23, 27, 10, 22, 4, 25, 26]),
        ("mk_arcade", 0, [4, 17, 27, 22, 25, 24, 10]),
        ("mk_arcade_two", 1, [11, 5, 6, 13, 21, 20, 19]),
        ("picade", 0, [12, 6, 20, 16, 5, 11, 24]),
    ],
)
def test_presets_work_as_the_shipped_file_says(pins, wired, preset, seat, numbers):
    with closing(GpioButtons(wired(f'preset = "{preset}"'), pins)) as gpio:
        assert [tap(pins, gpio, pin)[seat] for pin in numbers] == ALL
    assert re.search(" +".join(map(str, numbers)), SHIPPED.read_text())


def test_the_shipped_file_uses_no_pin_until_its_examples_are_uncommented(wired):
    wiring = read_wiring(SHIPPED)
    assert (wiring.buttons, wiring.shutdown, wiring.problems) == ({}, None, [])
    wiring = wired(re.sub(r"(?m)^# (\[player|\w+ = \d)", r"\1", SHIPPED.read_text()))
    assert (len(wiring.buttons), wiring.shutdown, wiring.problems) == (8, 3, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pin_can_be_moved_in_a_file_from_any_editor(wired, encoding):
    wiring = wired("# Grün\r\nPreset = “Retrogame”\r\n[Player1]\r\nA = “GPIO17”\r\n", encoding)
    assert (wiring.buttons[17].button, 4 in wiring.buttons, wiring.problems) == (
        Button.A,
        False,
        [],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\npreset = retrogame", "at line 2"),
        ('preset = "retro"', "“retro” is not known. Write one of: " + ", ".join(PRESETS)),
        ("[player3]\nup = 5", "“player3” is not known"),
        ("[player1]\njump = 5", "“player1.jump” is not known"),
        ("[player1]\nup = 40", "player1.up needs a GPIO number"),
        ("[player1]\nup = true", "player1.up needs a GPIO number"),
        ('preset = "retrogame"\nshutdown = 4', "shutdown and player1.a both use GPIO 4"),
        ('preset = "picade"\nshutdown = 4', "GPIO 4 cuts the power"),
    ],
)
def test_a_mistake_is_named_with_its_file(wired, text, message):
    wiring = wired(text)
    assert (message in said(wiring.problems), wiring.shutdown) == (True, None)
    assert "gpio.toml" in said(wiring.problems)


def test_a_busy_pin_leaves_the_others_working(pins, wired):
    with (
        gpiozero.LED(23, pin_factory=pins),
        closing(GpioButtons(wired('preset = "retrogame"'), pins)) as gpio,
    ):
        assert "GPIO 23 cannot be used" in said(gpio.problems)
        assert tap(pins, gpio, 4)[0] == Button.A


def test_a_machine_without_gpio_says_so_once(wired, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "no such board")
    gpio = GpioButtons(wired('preset = "retrogame"'))
    assert said(gpio.problems).count("The GPIO pins cannot be used") == len(gpio.problems) == 1


def test_the_shutdown_button_has_to_be_held(room, pins, wired, tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    room.cabinet.gpio = GpioButtons(wired("shutdown = 3"), pins)
    for seconds, expected in ((2.5, False), (3.5, True)):
        pins.pin(3).drive_low()
        room.wait(seconds)
        pins.pin(3).drive_high()
        room.wait(0.1)
        assert (tmp_path / "poweroff").exists() == expected
