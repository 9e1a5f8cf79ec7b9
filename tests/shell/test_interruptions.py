import sqlite3

import pytest

from kiosk.base.controls import Button
from kiosk.base.settings import LANGUAGE
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.history import History
from tests.samples import CHOICES, EXAMPLES, pack_text, trainer

A, B, DOWN = Button.A, Button.B, Button.DOWN
VERBS = pack_text(trainer(1, CHOICES))


def test_down_with_a_and_b_held_for_a_second_pauses(room):
    room.start_duel(VERBS)
    room.wait(1)
    room.hold(DOWN | A | B, 0.9)
    assert room.scene.kind == "duel-choice"
    room.hold(DOWN | A | B, 2)
    assert room.scene.kind == "pause"
    room.wait(0.5)
    room.pick("Play on")
    assert (room.scene.kind, room.scene.duel.answers) == ("duel-choice", 0)


def test_leaving_from_the_pause_keeps_the_answers_and_closes_the_round(room):
    room.start_duel(VERBS)
    room.answer()
    room.press(Button.START)
    room.pick("Leave the game")
    assert (room.scene.kind, room.statistics().right) == ("game-picker", 1)
    assert room.database.run("SELECT finished, score FROM rounds").fetchall() == [(0, 100)]


def test_an_idle_pupil_is_warned_and_then_signed_out(room):
    room.start_duel(VERBS, room.enrol("Mia"))
    room.answer()
    room.wait(92)
    assert "Are you still there?" in room.screen
    room.press(A)
    assert (room.scene.kind, room.scene.duel.answers) == ("duel-choice", 1)
    room.hold(DOWN, 101)  # a school bag lies on the joystick
    assert room.scene.kind == "title"
    assert room.database.run("SELECT ticks > 190 * 60 FROM visits").fetchall() == [(1,)]
    room.press(A)
    assert "Who is playing?" in room.screen


@pytest.mark.parametrize("presses", range(1, 7))
def test_no_screen_waits_for_ever(room, presses):
    for _ in range(presses):
        room.press(A)
    room.wait(101)
    assert room.scene.kind == "title"


def test_either_joystick_can_start_but_the_other_cannot_meddle_in_a_duel(room):
    room.stock(VERBS)
    for buttons in (A, Button.RIGHT, A, A, Button.LEFT, A, A):
        room.tap(buttons, seat=1)
        room.wait(1)
    for _ in range(6):
        room.tap(A, seat=1)
        room.wait(0.5)
    room.wait(1)
    room.tap(DOWN, A, Button.START, seat=0)
    assert (room.scene.kind, room.scene.duel.answers) == ("duel-choice", 0)
    room.tap(DOWN, A, seat=1)
    assert room.scene.duel.answers == 1


@pytest.mark.parametrize("method", ["update", "draw"])
def test_an_exception_is_logged_and_apologised_for_and_leads_to_the_title(
    room, monkeypatch, caplog, method
):
    room.start_duel(VERBS)
    room.answer()
    room.crashes_expected = 1
    monkeypatch.setattr(DuelScene, method, lambda *_: 1 / 0)
    assert "Oops, sorry!" in room.watch(2)
    assert "ZeroDivisionError" in caplog.text
    room.wait(8)
    assert (room.scene.kind, room.statistics().answers) == ("title", 1)


def test_a_failed_write_is_told_after_the_duel_and_does_not_end_it(room, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    room.start_duel(VERBS)
    monkeypatch.setattr(History, "note_answer", full)
    room.finish_duel()
    assert "Some of this could not be saved." in room.screen
    assert room.scene.outcome.finished


def test_the_cabinet_follows_what_a_command_writes(room):
    room.language = None
    room.restart()
    assert "Drücke einen Knopf!" in room.screen
    with Database(room.folder / "data") as command:
        store_setting(command, LANGUAGE, "fr")
        room.wait(1.1)
        assert "Appuie sur un bouton" in room.screen
        room.press(A)
        room.pick("Invité")
        assert "Pas encore de paquet." in room.screen
        import_packs(Library(command), EXAMPLES[0])
    room.wait(1.1)
    assert "English 6" in room.screen


def test_what_a_command_writes_arrives_during_a_game_too(room):
    room.start_duel(VERBS)
    with Database(room.folder / "data") as command:
        store_setting(command, LANGUAGE, "fr")
    room.wait(5.1)
    assert room.scene.in_game
    assert room.cabinet.store.snapshot.settings.get(LANGUAGE) == "fr"


def test_the_idle_warning_does_not_hand_a_duel_to_the_other_joystick(room):
    room.start_duel(VERBS)
    room.wait(92)
    room.tap(A, seat=1)
    assert room.scene.kind == "idle-warning"
    room.tap(A, seat=0)
    room.answer()
    assert room.scene.duel.right == 1


def test_mashing_out_of_the_pause_does_not_hand_in_the_selected_option(room):
    room.start_duel(VERBS)
    room.wait(1)
    room.press(DOWN, Button.START)
    room.do([A, Button.NONE, Button.NONE] * 20)
    assert (room.scene.kind, room.scene.duel.answers) == ("duel-choice", 0)


def test_a_stick_still_held_from_the_last_screen_counts_as_let_go(room):
    room.start_duel(VERBS)
    room.hold(DOWN | A | B, 1.2)
    room.do([DOWN | A | B | Button.START, *[DOWN | A | B] * 120])
    assert room.scene.kind == "duel-choice"
