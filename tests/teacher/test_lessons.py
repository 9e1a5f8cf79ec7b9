"""Lesson mode: the class takes turns."""

import pytest

from kiosk.base.controls import Button
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.shell.lesson import RollCall
from tests.games.hangman import test_play as hangman
from tests.samples import pack_text

A, B, DOWN, LEFT, RIGHT, UP = (Button[name] for name in ("A", "B", "DOWN", "LEFT", "RIGHT", "UP"))
PUPILS = ("Ada", "Bo", "Cem")
GAME, TURN, TIME = 1, 2, 3


def set_dial(room, row, text):
    """Turn the dial in a row of the page until it shows `text`."""
    menu = room.scene.menu
    room.do(room.auto.steer(menu.index, menu.neighbour, row.__eq__))
    for _ in range(20):
        if text in (menu.items[row].label, menu.items[row].value):
            return
        room.tap(RIGHT)
    raise AssertionError(f"the dial never shows {text}")


def begin(room, game="Quick duel", turn="1 min", secret=None, pupils=PUPILS):
    room.stock(pack_text(header="ZEITDRUCK: aus\n"))
    for name in pupils:
        room.enrol(name, secret=secret)
    room.enrol("Zoe", "5a")
    room.as_teacher("Lesson", "6b", "Verbs")
    set_dial(room, GAME, game)
    set_dial(room, TURN, turn)
    room.pick("Start the lesson")
    room.wait(1.5)


def called(room):
    assert isinstance(room.scene, RollCall)
    return " and ".join(pupil.nickname for pupil in room.scene.called)


def pass_on(room):
    room.press(Button.START)
    assert "Leave the game" not in room.labels
    room.pick("Next player")
    room.wait(1.5)


def take_turn(room):
    name = called(room)
    room.press(A)
    room.wait(1)
    pass_on(room)
    return name


def test_everybody_of_the_class_has_a_turn_before_anybody_has_two(room):
    begin(room)
    assert {"Not played yet: 3", "Ada, Bo, Cem"} <= set(room.screen.split("\n"))
    first = [take_turn(room) for _ in PUPILS]
    assert sorted(first) == list(PUPILS)
    assert "Everybody has had a turn." in room.screen
    assert [take_turn(room) for _ in PUPILS] == first


def test_when_the_turn_is_over_the_answers_are_saved_and_the_next_is_called(room):
    begin(room)
    first = called(room)
    room.press(A)
    room.next_question()
    room.answer()
    room.next_question()
    room.wait(60)
    assert isinstance(room.scene, DuelScene), "there is time to finish the duel"
    room.answer()
    room.wait(12)
    assert called(room) != first
    assert [(p.name, p.right) for p in room.statistics().players] == [(first, 2)]


def test_a_pause_does_not_keep_the_cabinet(room):
    begin(room, game="Hangman")
    room.press(A)
    room.wait(1)
    room.press(A)
    hangman.solve(room)
    room.press(Button.START)
    room.wait(60)
    assert called(room) == "Bo"


def test_an_absent_pupil_is_skipped_and_stays_on_the_list(room):
    begin(room)
    absent = called(room)
    room.press(B)
    room.wait(1)
    assert absent not in {take_turn(room), take_turn(room)}
    room.as_teacher("Lesson")
    assert f"Have played: 2 of 3\n\nNot played yet: 1\n{absent}" in room.screen


def test_it_goes_on_after_a_power_cut_until_the_teacher_ends_it(room):
    begin(room)
    first = take_turn(room)
    room.restart()
    assert called(room) != first
    room.as_teacher("Lesson", "End the lesson")
    room.to_title()
    assert "Press a button to play!" in room.screen


def test_a_secret_is_still_asked_for(room):
    begin(room, secret=(UP,) * 4)
    room.press(A)
    assert "Your secret code, Ada?" in room.screen


def test_a_duel_that_is_won_in_overtime_still_shows_its_outcome(room):
    begin(room)
    room.press(A)
    room.next_question()
    room.wait(45)
    while not room.scene.duel.over:
        room.next_question()
        room.answer()
        room.wait(0.1)
    assert "You win!" in (seen := room.watch(10))
    assert "Time is up!" in seen


def test_it_does_not_wait_for_the_next_mornings_class(room):
    begin(room)
    room.restart()
    room.wait(3 * 60 + 1)
    assert "Press a button to play!" in room.screen


def test_it_ends_when_its_pack_is_removed(room):
    begin(room)
    room.as_teacher("Packs", "Verbs", "Remove", "Yes, remove it")
    assert room.cabinet.store.snapshot.lesson is None


def test_a_forgotten_lesson_ends_by_itself(room):
    begin(room)
    room.wait(20 * 60 + 1)
    assert "Press a button to play!" in room.screen


def test_it_ends_when_its_class_has_no_pupils_left(room):
    room.stock(pack_text())
    room.enrol("Mia")
    room.as_teacher("Lesson", "6b", "Verbs", "Start the lesson")
    room.as_teacher("Pupils", "Find a pupil", "Mia", "Move to another class", "No class")
    room.to_title()
    assert "Press a button to play!" in room.screen


@pytest.mark.parametrize(("answer", "running"), [("No, leave it", True), ("Yes", False)])
def test_a_tournament_ends_a_lesson_only_after_asking(room, answer, running):
    room.stock(pack_text())
    for name in ("Ada", "Ben", "Cem", "Dan"):
        room.enrol(name)
    room.as_teacher("Lesson", "6b", "Verbs", "Start the lesson")
    room.wait(1)
    room.as_teacher("Tournament", "6b", "Verbs", "Draw and start", answer)
    assert bool(room.cabinet.store.snapshot.lesson) == running
