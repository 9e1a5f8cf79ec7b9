"""The page for aiming the camera."""

import pytest

from kiosk.app.films.room import FilmedRoom
from kiosk.base.answer_cards import CameraState, CameraView, SeenCard
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.engine.scenes import Scene
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.teacher.classroom.aiming import AimingPage
from tests.sweep import shows, sweep


def picture_of(*numbers):
    cards = [
        SeenCard(number, [(x, 40), (x + 9, 40), (x + 9, 49), (x, 49)])
        for x, number in zip(range(0, 400, 50), numbers, strict=False)
    ]
    return CameraView((416, 234), bytes([90]) * (416 * 234 * 3), cards)


def aim(room, cards):
    room.cabinet.cards = cards
    room.as_teacher()
    room.stage.push(AimingPage(room.scene.ui, cards, room.stage.pop))
    room.wait(0.3)
    return cards


def test_the_camera_runs_only_while_the_page_is_on_top(room):
    cards = aim(room, ScriptedCards())
    assert cards.aiming
    room.stage.push(Scene())
    assert not cards.on
    room.stage.pop()
    assert cards.aiming
    room.press(Button.B)
    assert not cards.on


def test_it_counts_a_card_that_one_frame_misses_but_not_one_that_has_gone(room):
    cards = aim(room, ScriptedCards())
    for numbers, seconds, count in (((11, 12, 13), 0.1, 3), ((11,), 1.2, 3), ((11,), 0.1, 1)):
        cards.picture = picture_of(*numbers)
        room.wait(seconds)
        assert f"{count} Cards in view" in " ".join(room.screen.split())


def test_the_picture_goes_when_the_camera_is_pulled(room):
    cards = aim(room, ScriptedCards())
    cards.picture = picture_of(7, 8, 7)
    room.wait(0.1)
    assert "Card 7 is there twice" in room.screen
    cards.trouble = CameraState.UNPLUGGED
    room.wait(0.1)
    assert "Plug in a USB webcam" in room.screen
    assert "twice" not in room.screen


@shows(AimingPage)
def aiming(room, _language):
    cards = aim(room, ScriptedCards())
    yield "starting"
    for name, change in {
        "cards": {"picture": picture_of(1, 40)},
        "twins": {"picture": picture_of(40, 40)},
        "failed": {"trouble": CameraState.FAILED},
        "unplugged": {"trouble": CameraState.UNPLUGGED},
        "not-installed": {"trouble": CameraState.NOT_INSTALLED},
    }.items():
        vars(cards).update(change)
        room.wait(0.1)
        yield name
    room.press(Button.A)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(room, language):
    assert "twins" in sweep(room, language, aiming)


def test_a_filmed_class_is_counted(room):
    cards = FilmedRoom(seed=1)
    for card in range(1, 29):
        cards.hold(card, card % 4)
    aim(room, cards)
    room.wait(1.8)
    assert "28 Cards in view" in " ".join(room.screen.split())
