"""The ways into the teacher's corner, and out of it."""

import pygame
import pytest

from kiosk.base.controls import Button
from kiosk.hardware.window import Window
from kiosk.shell.title import Title
from kiosk.teacher.pin.prompt import PinPrompt
from tests.games.hangman import test_play as hangman
from tests.samples import ANIMALS, pack_text

A, B = Button.A, Button.B
LOGO = (320, 60)


def test_holding_b_on_a_result_leads_to_the_pin_and_signs_the_pupil_out(room):
    room.start_duel(pack_text(), room.enrol("Mia"))
    room.finish_duel()
    room.as_teacher()
    assert "Topics for a class" in room.labels
    room.press(B)
    assert isinstance(room.scene, Title)


def test_giving_up_at_the_pin_leads_back_to_the_result(room):
    room.start_duel(pack_text(), room.enrol("Mia"))
    room.finish_duel()
    result = room.scene
    room.request_pin()
    room.press(B)
    assert room.scene is result


def test_holding_b_on_a_board_leads_to_the_pin(room):
    hangman.sit_down(room, ANIMALS, mode=1)
    room.pick("Top five")
    room.request_pin()
    assert isinstance(room.scene, PinPrompt)


def test_holding_b_in_a_game_does_not_lead_to_the_pin(room):
    room.start_duel(pack_text())
    room.request_pin()
    assert not isinstance(room.scene, PinPrompt)


@pytest.mark.parametrize(
    ("held", "opens"), [(pygame.KMOD_CTRL | pygame.KMOD_SHIFT, True), (pygame.KMOD_SHIFT, False)]
)
@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_ctrl_shift_a(room, held, opens):
    window = Window()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=held))
    window.poll(room.cabinet.panel)
    window.close()
    room.wait(0.3)
    assert isinstance(room.scene, PinPrompt) == opens


@pytest.mark.parametrize(("seconds", "says"), [(2.2, "PIN"), (0.2, "Who is playing?")])
def test_a_finger_on_the_logo(room, seconds, says):
    room.cabinet.panel.point(LOGO)
    room.cabinet.panel.touch(1, LOGO)
    room.wait(seconds)
    room.cabinet.panel.touch(1, None)
    room.wait(1)
    assert says in room.screen


@pytest.mark.parametrize(
    "way", [(), ("The cabinet", "Settings"), ("The cabinet", "Erase everything")]
)
def test_it_locks_itself_when_idle(room, way):
    room.as_teacher(*way)
    room.wait(105)
    assert room.stage.scenes == [room.scene]
    assert isinstance(room.scene, Title)
