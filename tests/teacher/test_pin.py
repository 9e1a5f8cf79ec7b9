from random import Random

import pytest

from kiosk.base.controls import Button
from kiosk.storage.pin import Lock
from kiosk.teacher.pin.pad import shuffled_table
from tests.samples import pack_text

A, B = Button.A, Button.B


def is_in(room):
    return "For the teacher" in room.screen and room.scene.kind == "list-page"


def test_the_pin_starts_as_1234_with_a_reminder_until_it_is_changed(room):
    room.as_teacher()
    assert "The PIN is still 1234" in room.screen
    room.pick("The cabinet", "Change the PIN")
    room.enter_digits("90817")
    room.enter_digits("90818")
    assert "Those were different." in room.screen
    room.enter_digits("90817")
    room.enter_digits("90817")
    assert "It is still 1234" not in room.screen
    room.restart()
    room.as_teacher()
    assert "That was not right." in room.screen
    room.enter_digits("90817")
    assert is_in(room)


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_the_pin_can_be_entered_with_a_joystick_that_is_mounted_askew(room, turn):
    room.request_pin()
    room.enter_digits("1234", turn)
    assert is_in(room)


def test_the_pin_can_be_typed(room):
    room.request_pin()
    room.cabinet.panel.type("1234")
    room.press(Button.NONE, A)
    assert is_in(room)


@pytest.mark.parametrize("seed", range(20))
def test_no_single_push_gives_a_digit_away_and_two_always_settle_it(seed):
    table = shuffled_table(Random(seed))
    assert sorted(table.values()) == list("0123456789")
    for push in (0, 1):
        assert min(sum(cell[push] == box for cell in table) for box in range(4)) >= 2


def test_the_screen_is_the_same_whichever_way_the_stick_was_pushed(room):
    screens = set()
    for push in (Button.UP, Button.LEFT, Button.DOWN):
        room.restart()
        room.request_pin()
        room.tap(Button.UP, push)
        screens.add(room.picture)
    assert len(screens) == 1


def test_wrong_tries_slow_down_and_a_restart_does_not_help(room):
    room.request_pin()
    for _ in range(3):
        room.enter_digits("0000")
    assert "Wait 15 s." in room.screen
    room.wait(15)
    room.enter_digits("0000")
    room.wait(20)
    room.restart()
    room.as_teacher()
    assert "Too many wrong tries." in room.screen
    room.wait(27)
    room.enter_digits("1234")
    assert (is_in(room), Lock(room.database).state().failures) == (True, 0)


def test_the_recovery_code_leads_to_a_new_pin(room):
    room.request_pin()
    room.press(A)
    assert "There is no recovery code." in room.screen
    _, code = Lock(room.database).generate()
    room.reload()
    room.press(A)
    room.enter_digits(code[::-1] if code != code[::-1] else "0123456789")
    assert "That was not right." in room.screen
    for digits in (code, "2468", "2468"):
        room.enter_digits(digits)
    assert (is_in(room), Lock(room.database).opens("2468")) == (True, True)


def test_the_teachers_page_locks_itself(room):
    room.as_teacher()
    room.wait(101)
    assert room.scene.kind == "title"


def test_packs_can_be_made_to_wait_for_the_pin(room):
    room.as_teacher("The cabinet", "Settings", "Packs load by themselves, or after the PIN", "Save")
    room.press(B, B)
    room.insert({"prank.txt": pack_text(title="Prank", key="prank")}, "pupil")
    assert "The stick is waiting for the PIN." in room.screen
    room.pull("pupil")
    room.insert({"verbs.txt": pack_text()})
    assert room.cabinet.store.snapshot.packs == []
    room.as_teacher("Load the packs from the stick")
    assert [pack.title for pack in room.cabinet.store.snapshot.packs] == ["Verbs"]
