"""Each step of the self-test on a cabinet that has something wrong with it."""

import shutil

import pytest

from kiosk.base import hearing, settings
from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button
from kiosk.base.stick import Stick
from kiosk.base.utterances import Said
from kiosk.engine.voice.playing import Clip
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.storage.preferences import store_settings
from kiosk.teacher.maintenance.selftest.results import Step
from kiosk.ui import sounds
from tests.hardware import models
from tests.hardware.fakes import key
from tests.teacher.test_aiming import picture_of

UP, DOWN, LEFT, RIGHT, A, B, START = list(Button)[:7]


# Sound and speech


def test_a_tune_plays_and_the_sentence_is_spoken_as_often_as_wished(builder, room):
    builder.open().pick("Sound")
    assert room.audio.tune is sounds.TITLE
    builder.pick("No")
    assert "ALSA_CARD" in builder.found(Step.SOUND)[1]
    builder.pick("Speech", "Once more", "Yes")
    assert room.heard == [Said("Hello! I can read questions aloud. One, two, three.", "en")] * 2
    assert builder.found(Step.SPEECH)[0] == "OK"


@pytest.mark.parametrize(
    ("lack", "step", "state", "text"),
    [
        ("has_device", Step.SOUND, "Fault", hearing.NO_DEVICE),
        ("has_device", Step.SPEECH, "Not confirmed", hearing.NO_DEVICE),
        ("has_pico", Step.SPEECH, "Fault", hearing.NO_PICO),
        ({settings.VOLUME: 0}, Step.SOUND, "Not confirmed", hearing.MUTED),
        (
            {settings.MUSIC: False, settings.EFFECTS: False},
            Step.SOUND,
            "Not confirmed",
            "Music and sound effects are switched off in the settings.",
        ),
    ],
)
def test_what_the_machine_knows_is_not_asked(builder, room, lack, step, state, text):
    if isinstance(lack, str):
        setattr(room.audio.voice, lack, False)
    else:
        store_settings(room.database, lack)
        room.reload()
    builder.open().pick(step.value)
    assert builder.found(step) == (state, text)


def test_a_speech_program_that_fails(builder, room):
    room.audio.voice._load = lambda source: Clip(source, ready=True, failed=True)
    builder.open().pick("Speech")
    assert "gave no sound" in builder.found(Step.SPEECH)[1]


# Controls


def rewired(changes):
    return lambda *control: changes.get(control, control)


@pytest.mark.parametrize(
    ("wiring", "state", "text"),
    [
        (rewired({(1, LEFT): None}), "Not confirmed", "from: Player 2 (joystick left). Check"),
        (
            rewired({(0, A): (0, B), (0, B): (0, A), (0, START): (0, B)}),
            "Fault",
            "Swapped: Player 1 (button A, button B). Choose",
        ),
        (lambda seat, button: (1 - seat, button), "Fault", "Player 1 and player 2 are swapped. C"),
        (rewired({(1, UP): (0, UP)}), "Fault", "other player: Player 2 (joystick up)."),
        (rewired({(1, A): (1, A | B)}), "Fault", "(button A) arrives as button A + button B."),
        (rewired({(0, UP): (0, UP | LEFT), (1, START): (1, A)}), "OK", "button A, button B)."),
    ],
)
def test_each_control_that_is_missing_or_mixed_up_is_named(builder, wiring, state, text):
    builder.open(joysticks=2).pick("Controls")
    builder.press_each(wiring)
    found = builder.found(Step.CONTROLS)
    assert found[0] == state
    assert text in found[1]


def test_one_slip_of_the_hand_is_no_fault(builder):
    slips = [(0, DOWN)]
    builder.open(joysticks=2).pick("Controls")
    builder.press_each(lambda *control: slips.pop() if slips else control)
    assert builder.found(Step.CONTROLS)[0] == "OK"


def test_buttons_that_are_stuck_since_plugging_in_or_since_later(builder, room):
    early = models.zero_delay()
    early.down.add(289)
    room.ports.plug(early, 1)
    late = room.ports.plug(models.zero_delay(), 2)
    builder.open()
    late.send(key(297))
    room.wait(0.8)  # Start has closed the self-test
    builder.pick("Self-test", "Controls")
    builder.press_each()
    state, text = builder.found(Step.CONTROLS)
    assert state == "Fault"
    assert "Always pressed: Player 1 (button B), Player 2 (button Start)." in text


def test_a_button_that_sticks_when_it_is_pressed(builder, room):
    builder.open(joysticks=2).pick("Controls")
    builder.wait_until(lambda: room.scene.wanted == (0, B))
    builder.pads[0].send(key(289))
    builder.wait_until(lambda: room.scene.wanted == (0, START))
    room.click_at((320, 180))
    builder.pads[0].send(key(289, 0))
    room.wait(0.1)
    assert "Always pressed: Player 1 (button B)." in builder.found(Step.CONTROLS)[1]


def test_holding_b_skips_the_controls_and_is_no_mix_up(builder, room):
    builder.open(joysticks=2).pick("Controls")
    builder.wait_until(lambda: room.scene.wanted)
    room.hold(B, 1.6)
    room.wait(0.8)
    assert builder.found(Step.CONTROLS) == ("Not confirmed", "This step was skipped.")


@pytest.mark.parametrize(("has_a_second", "state"), [("No", "OK"), ("Yes", "Fault")])
def test_a_second_joystick_that_is_not_found(builder, has_a_second, state):
    builder.open(joysticks=1).pick("Controls")
    builder.press_each()
    builder.pick(has_a_second)
    assert builder.found(Step.CONTROLS)[0] == state


# The stick


class Socket:
    """Unlike a folder, a stick in it stays the same until it is plugged in anew."""

    def __init__(self, room):
        self.room, self.folder = room, room.folder / "real"
        self.folder.mkdir()
        self.sticks = [Stick("first time", (self.folder,), "serial")]
        room.cabinet.sticks.append(self)

    def plug_in_anew(self, **changes):
        self.sticks = [self.sticks[0]._replace(name="second time", **changes)]
        self.room.wait(0.8)

    def present(self):
        return self.sticks

    def close(self):
        pass


def test_reading_counts_only_after_the_same_stick_was_out(builder, room):
    socket = Socket(room)
    builder.open().pick("USB stick", "Write the test file")
    assert "Now pull the stick out" in room.screen
    socket.plug_in_anew(identity="another")
    room.wait(30)
    state, text = builder.found(Step.STICK)
    assert state == "Not confirmed"
    assert "reading was not tested" in text


def test_a_stick_that_loses_what_was_written(builder, room):
    socket = Socket(room)
    builder.open().pick("USB stick", "Write the test file")
    (file,) = socket.folder.iterdir()
    file.write_bytes(bytes(file.stat().st_size))
    socket.plug_in_anew()
    assert builder.found(Step.STICK)[0] == "Fault"


def test_a_stick_that_is_pulled_too_early_or_cannot_be_read(builder, room):
    socket = Socket(room)
    builder.open().pick("USB stick")
    shutil.rmtree(socket.folder)
    builder.pick("Write the test file")
    assert "pulled out too early" in builder.found(Step.STICK)[1]
    socket.plug_in_anew(places=())
    builder.pick("USB stick")
    room.press(A)
    assert "FAT32" in builder.found(Step.STICK)[1]


def test_nothing_is_written_unasked_or_with_two_sticks_in(builder, room):
    socket = Socket(room)
    room.insert({})
    builder.open().pick("USB stick")
    assert "Several sticks" in room.screen
    room.pull()
    room.wait(31)
    assert builder.found(Step.STICK)[0] == "Not confirmed"
    assert not any(socket.folder.iterdir())


# The camera


@pytest.mark.parametrize(
    ("trouble", "cards_seen", "answer", "state", "text"),
    [
        (CameraState.UNPLUGGED, (), "No", "Not fitted", "has no camera"),
        (CameraState.UNPLUGGED, (), "Yes", "Fault", "gives no picture"),
        (CameraState.NOT_INSTALLED, (), "Yes", "Fault", "is not installed"),
        (CameraState.FAILED, (), None, "Fault", "gives no picture"),
        (None, (), "Yes", "Warning", "No answer card was seen."),
        (None, (3,), "No", "Fault", "focus ring"),
    ],
)
def test_the_camera(builder, room, trouble, cards_seen, answer, state, text):
    room.cabinet.cards = cards = ScriptedCards()
    cards.trouble, cards.picture = trouble, picture_of(*cards_seen)
    builder.open().pick("Camera", *filter(None, [answer]))
    builder.wait_until(lambda: not cards.on)
    room.wait(0.8)
    found = builder.found(Step.CAMERA)
    assert found[0] == state
    assert text in found[1]
