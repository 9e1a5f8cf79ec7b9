"""Every page of the self-test, in every language."""

from functools import partial, update_wrapper

import pytest

from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.teacher.maintenance.selftest.camera import CameraStep
from kiosk.teacher.maintenance.selftest.controls import ControlsStep
from kiosk.teacher.maintenance.selftest.hearing import SoundStep, SpeechStep
from kiosk.teacher.maintenance.selftest.notes_page import NotesPage
from kiosk.teacher.maintenance.selftest.overview import Overview
from kiosk.teacher.maintenance.selftest.picture import PictureStep
from kiosk.teacher.maintenance.selftest.speed import SpeedStep
from kiosk.teacher.maintenance.selftest.stick import StickStep
from kiosk.teacher.maintenance.selftest.system import SystemStep
from tests.sweep import shows, sweep
from tests.teacher.test_aiming import picture_of

A, B = Button.A, Button.B


def sheets(room, name):
    for _sheet in range(4):
        yield name
        room.tap(Button.DOWN)
    room.press(A)


@shows(
    *(Overview, NotesPage, PictureStep, SoundStep, SpeechStep, ControlsStep),
    *(StickStep, CameraStep, SystemStep, SpeedStep),
)
def self_test(room, _language, builder):
    room.cabinet.cards = cards = ScriptedCards()
    builder.open(joysticks=2)
    yield "start"
    builder.pick("Test everything")
    for name in "edges", "circle", "small-text":
        yield name
        builder.pick("No")
    yield "picture-notes"
    room.press(A)
    yield "sound"
    builder.pick("No")
    yield "sound-notes"
    room.press(A)
    yield "speech"
    builder.pick("Yes")
    yield "let-go"
    builder.wait_until(lambda: room.scene.wanted)
    room.tap(Button.UP, Button.DOWN, Button.RIGHT, Button.RIGHT, Button.LEFT)
    room.wait(0.1)
    yield "once-more"
    builder.press_each(lambda seat, button: (0, Button.LEFT if button is Button.RIGHT else button))
    yield "controls-notes"
    room.press(A)
    yield "plug-in"
    room.insert({})
    room.wait(0.5)
    yield "stick-is-there"
    cards.trouble = CameraState.UNPLUGGED
    builder.pick("Write the test file")
    yield "no-camera"
    cards.trouble, cards.picture = None, picture_of(7)
    room.wait(0.5)
    yield "camera"
    room.press(A)
    yield "system"
    room.wait(1.5)
    yield from sheets(room, "system-notes")
    yield "games-ahead"
    builder.pi.drawing = (40, 30, 20)
    builder.pi.read(degrees=83, low_voltage=True)
    builder.watch_the_games()
    yield "frames"
    room.press(A)
    yield "verdict"
    room.press(A)
    yield from sheets(room, "remedies")
    builder.pick("Frame rate")
    room.press(A)
    room.wait(4.5)
    yield "game"
    room.press(B, B)
    yield "skipped"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(builder, language):
    tour = update_wrapper(partial(self_test, builder=builder), self_test)
    assert "skipped" in sweep(builder.room, language, tour)
