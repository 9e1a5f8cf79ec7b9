"""Plugging controllers in, and teaching the cabinet their buttons."""

from random import Random

from kiosk.base.controls import Button
from tests.hardware import models
from tests.hardware.fakes import axis, key
from tests.samples import CHOICES, pack_text, trainer

A, B, UP, NONE = Button.A, Button.B, Button.UP, Button.NONE

ODD = [axis(4, 0), axis(4, 255), axis(3, 0), axis(3, 255), key(256), key(257), key(258)]
SIDEWAYS = [axis(0, 0), axis(0, 255), axis(1, 255), axis(1, 0), key(293), key(294), key(293)]


def work(room, device, *controls, seconds=0.3):
    for kind, code, value in controls:
        device.send((kind, code, value))
        room.wait(seconds)
        device.send((kind, code, 0 if (kind, code, value) == key(code) else 127))
        room.wait(0.1)


def teach(room, device, controls, player=1):
    work(room, device, *controls, controls[1 + player])
    assert "Try everything out." in room.screen
    work(room, device, controls[4], seconds=1.1)
    room.wait(0.5)


def buttons_of(room, device, control):
    if room.scene.kind == "title":
        room.as_teacher("The cabinet", "Controls", "Test the controls")
    device.send(control)
    room.wait(0.1)
    lit = room.scene.lit
    work(room, device, control, seconds=0.05)
    return lit


def test_a_controller_is_greeted_when_it_is_plugged_in_but_not_at_every_start(room):
    pad = room.ports.plug(models.zero_delay())
    room.wait(0.5)
    assert "Controller connected\nPlayer 1: DragonRise Inc. Generic USB Joystick" in room.screen
    room.restart()
    assert "Controller connected" not in room.screen
    work(room, pad, key(288))
    assert room.scene.kind == "player-picker"


def test_an_unknown_controller_is_set_up_with_nothing_but_itself_and_remembered(room):
    pad = room.ports.plug(models.oddity())
    room.wait(0.5)
    assert "Push the stick up" in room.screen
    teach(room, pad, ODD)
    room.restart()
    assert [buttons_of(room, pad, control)[0] for control in ODD] == list(~Button.RUN)
    room.restart()
    pad.plugged = False
    moved = room.ports.plug(models.oddity(), port=4)
    room.wait(0.5)
    assert buttons_of(room, moved, ODD[0]) == [UP, NONE]


def test_the_wizard_sees_through_noise_mirrored_axes_and_slips(room):
    pad, rng = room.ports.plug(models.oddity()), Random(0)
    room.wait(0.5)
    for n in range(120):
        pad.send(axis(2, rng.choice([0, 255]) if n % 3 else 127))
        room.tap(NONE)
    pad.send(axis(2, 127), axis(6, 0))
    work(room, pad, ODD[0])
    pad.send(axis(6, 127))
    work(room, pad, ODD[0])
    assert "Now down.\nThat one is in use already." in room.screen
    work(room, pad, *ODD[1:], ODD[2])
    work(room, pad, ODD[5], seconds=1.1)
    assert "Push the stick up" in room.screen


def test_an_abandoned_wizard_changes_nothing_and_a_button_calls_it_back(room):
    pad = room.ports.plug(models.oddity())
    room.wait(0.5)
    work(room, pad, *ODD[:3])
    room.wait(31)
    assert (room.scene.kind, room.cabinet.store.snapshot.mappings) == ("title", {})
    work(room, pad, key(259))
    assert room.scene.kind == "wizard"
    pad.plugged = False
    room.wait(0.1)
    assert room.scene.kind == "title"


def test_an_unknown_controller_waits_until_the_game_is_over(room):
    room.start_duel(pack_text(trainer(1, CHOICES)))
    work(room, room.ports.plug(models.oddity()), key(256), key(257))
    assert room.scene.kind == "duel-choice"
    room.press(Button.START)
    room.pick("Sign out")
    assert room.scene.kind == "wizard"


def test_twins_stay_as_they_were_set_up_and_one_may_be_mounted_sideways(room):
    left, right = (room.ports.plug(models.zero_delay(), port) for port in (3, 2))
    room.as_teacher("The cabinet", "Controls", "Set up a controller")
    work(room, left, key(289), seconds=1.1)
    teach(room, left, SIDEWAYS, player=1)
    room.restart()
    assert buttons_of(room, left, SIDEWAYS[0]) == [UP, NONE]
    assert buttons_of(room, right, SIDEWAYS[0]) == [NONE, Button.LEFT]
    assert "Player 2: DragonRise" in room.screen
    room.hold(B, 1.6)
    room.pick("Reset all controllers")
    room.pick("Yes, back to the defaults")
    room.pick("Test the controls")
    assert Button.LEFT in buttons_of(room, left, SIDEWAYS[0])


def test_an_encoder_that_passes_for_a_keyboard_stops_typing_once_it_is_set_up(room):
    panel = room.ports.plug(models.keyboard())
    room.wait(0.5)
    assert "Controller" not in room.screen
    room.as_teacher("The cabinet", "Controls", "Set up a controller")
    work(room, panel, key(30), seconds=1.1)
    teach(room, panel, [key(code) for code in (17, 31, 30, 32, 33, 34, 35)])
    assert panel.grabbed


def test_setting_up_one_player_of_an_ipac_keeps_the_other(room):
    panel = room.ports.plug(models.ipac())
    room.as_teacher("The cabinet", "Controls", "Set up a controller")
    work(room, panel, key(36), seconds=1.1)
    teach(room, panel, [key(code) for code in (19, 33, 32, 34, 36, 37, 3)], player=2)
    room.pick("Test the controls")
    assert [buttons_of(room, panel, key(code)) for code in (29, 36, 30)] == [
        [A, NONE],
        [NONE, A],
        [NONE, NONE],
    ]


def test_the_keys_1_and_5_of_any_encoder_start(room):
    room.cabinet.panel.type("5")
    room.wait(0.5)
    assert room.scene.kind == "player-picker"


def test_a_pupil_can_sign_up_and_duel_with_a_finger_alone(room):
    room.stock(pack_text(trainer(1, CHOICES)))
    for place in ((320, 100), "I am new", (60, 120), "a", "l", "OK", "No class", "Pause"):
        (room.click if isinstance(place, str) else room.click_at)(place)
    for place in ("Leave the game", "Back", "Verbs", (34, 250), "Quick duel", "Duel!"):
        (room.click if isinstance(place, str) else room.click_at)(place)
    room.wait(1)
    room.click("Skip")
    room.wait(1)
    room.click(room.scene.panel.task.question.answer)
    room.click("Pause")
    room.click("Sign out")
    assert [(player.name, player.right) for player in room.statistics().players] == [("Al", 1)]


def test_a_finger_can_scroll_a_long_list(room):
    for n in range(30):
        room.enrol(f"Pupil {n}")
    room.press(A)
    room.click("6b")
    room.click_at((632, 300))
    room.click("Pupil 29")
    assert "Hello, Pupil 29!" in room.screen


def test_a_twitching_device_cannot_keep_the_wizard_open_and_a_working_one_can_close_it(room):
    good, twitching = room.ports.plug(models.zero_delay()), room.ports.plug(models.oddity(), 2)
    room.wait(0.5)
    for _ in range(7):
        work(room, twitching, axis(2, 255))
        room.wait(5)
    assert room.scene.kind == "title"
    work(room, twitching, key(256))
    assert room.scene.kind == "wizard"
    work(room, good, key(297))
    assert room.scene.kind == "title"


def test_the_second_player_of_a_one_node_encoder_can_be_added(room):
    both = models.juyao()
    both.keys, both.axes = range(288, 304), dict.fromkeys(range(4), models.BYTE)
    room.ports.plug(both)
    room.as_teacher("The cabinet", "Controls", "Set up a controller")
    work(room, both, key(300), seconds=1.1)
    second = [axis(3, 0), axis(3, 255), axis(2, 0), axis(2, 255), key(300), key(301), key(302)]
    teach(room, both, second, player=2)
    room.pick("Test the controls")
    assert [buttons_of(room, both, key(code)) for code in (288, 300)] == [[A, NONE], [NONE, A]]
