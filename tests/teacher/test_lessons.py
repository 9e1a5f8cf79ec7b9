"""Lesson mode: the class takes turns."""

import pytest

from kiosk.base.controls import Button
from kiosk.games.catalogue import game_called
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.session.lesson_plans import Planner, Way, seconds_to_enter
from kiosk.shell.lesson import RollCall
from kiosk.storage.pupils.activities import Activities, ActivityKind
from kiosk.storage.pupils.players import Player, Roster
from tests.games.hangman import test_play as hangman
from tests.hardware import models
from tests.samples import pack_text, read
from tools.lessons import play_lesson

A, B, DOWN, LEFT, RIGHT, UP = (Button[name] for name in ("A", "B", "DOWN", "LEFT", "RIGHT", "UP"))
PUPILS = ("Ada", "Bo", "Cem")
GAME, TURN, TIME = 1, 2, 3
PACK, PAIRS = pack_text(header="ZEITDRUCK: aus\n"), "Tug of war in pairs"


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
    room.stock(PACK)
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


def plan_for(room, pupils, joysticks=1):
    room.stock(PACK)
    Roster(room.database).add(*(Player(f"Kid {n}", "cat", "6b") for n in range(pupils)))
    for _ in range(joysticks):
        room.ports.plug(models.zero_delay())
    room.reload()
    room.wait(8)
    room.as_teacher("Lesson", "6b", "Verbs")


@pytest.mark.parametrize("joysticks", [1, 2])
def test_the_proposal_reaches_a_whole_class_and_has_pairs_only_with_two_joysticks(room, joysticks):
    plan_for(room, 28, joysticks)
    assert "Reaches 28 of 28 in 45 min. Each gives about" in room.screen
    room.pick("Start the lesson")
    assert room.cabinet.store.snapshot.lesson.pairs == (joysticks == 2)


def test_the_page_says_when_the_choice_or_the_time_leaves_pupils_out(room):
    plan_for(room, 28)
    set_dial(room, TURN, "3 min")
    assert "Reaches 28" not in room.screen
    assert "This reaches all: " in room.screen
    set_dial(room, TIME, "10 min")
    assert "No game reaches all in this time. In a class quiz" in room.screen
    set_dial(room, GAME, PAIRS)
    assert "Pairs need a second joystick" in room.screen


@pytest.mark.parametrize(
    ("title", "game", "turn", "minutes"),
    [("Practice", "practice", "1 min", 1), (PAIRS, "versus", "45 s", 0.75)],
)
def test_a_lesson_at_a_pupils_pace_gets_as_far_as_was_estimated(room, title, game, turn, minutes):
    begin(room, title, turn, pupils="ABCDEFGH")
    planner = Planner(8, 5, seconds_to_enter(list(read(PACK).pack.questions())))
    planned = planner.estimate(Way(game, game_called(game).pace, title == PAIRS), minutes)
    played = play_lesson(room.cabinet, 5 * 60)
    assert played.reached == planned.reached
    assert played.turn_seconds == pytest.approx(planned.turn_seconds, rel=0.1)
    assert played.answers == pytest.approx(planned.answers, rel=0.3)


def test_the_clock_waits_for_the_games_menu_but_not_for_ever(room):
    begin(room, "Hangman")
    room.press(A)
    for _ in range(4):
        assert room.cabinet.shell.turn.share_left == 1
        room.wait(16)
        room.tap(DOWN)
    assert room.cabinet.shell.turn.share_left < 1


def test_the_question_that_is_open_at_the_end_can_be_answered_but_no_further_one(room):
    begin(room, "Practice", "30 s")
    first = called(room)
    room.press(A)
    room.wait(35)
    room.answer()
    room.wait(1.5)
    assert called(room) != first
    assert [(p.name, p.right) for p in room.statistics().players] == [(first, 1)]


def test_a_lesson_is_an_activity_that_its_visits_name(room):
    begin(room)
    take_turn(room)
    lesson = room.cabinet.store.snapshot.lesson
    room.as_teacher("Lesson", "End the lesson")
    activity = Activities(room.database).latest(lesson.class_id)
    assert (activity.kind, activity.finished) == (ActivityKind.LESSON, True)
    assert room.database.column("SELECT activity FROM visits") == [activity.id]


def pull_and_pass_on(room):
    assert isinstance(room.scene, MatchScene)
    room.tap(UP)
    room.tap(UP, seat=1)
    room.wait(4)
    pass_on(room)


def test_pairs_both_have_their_turn_and_the_odd_pupil_gets_a_partner(room):
    begin(room, PAIRS)
    assert "Ada against Bo!" in room.screen
    room.press(A)
    pull_and_pass_on(room)
    assert "Not played yet: 1" in room.screen
    assert called(room) == "Cem and Ada"
    room.press(A)
    pull_and_pass_on(room)
    assert "Everybody has had a turn." in room.screen


def test_each_of_a_pair_enters_their_secret(room):
    begin(room, PAIRS, secret=(UP,) * 4)
    room.press(A)
    for name in ("Ada", "Bo"):
        assert f"Your secret code, {name}?" in room.screen
        for _ in range(4):
            room.press(UP)
    pull_and_pass_on(room)
    assert "Not played yet: 1" in room.screen


def test_one_of_a_pair_is_skipped_and_the_other_gets_the_next_partner(room):
    begin(room, PAIRS)
    room.press(B)
    room.pick("Bo")
    assert called(room) == "Ada and Cem"


def test_with_one_joystick_a_pair_loses_no_turn_and_one_of_them_plays_the_computer(room):
    begin(room, PAIRS)
    room.press(A)
    room.press(UP)
    room.press(B)
    room.wait(1.5)
    assert "Not played yet: 3" in room.screen
    first, second = called(room).split(" and ")
    room.press(B)
    room.pick(f"{first} plays alone", "The computer")
    room.wait(4)
    pass_on(room)
    assert "Not played yet: 2" in room.screen
    assert second in called(room)


def test_the_turn_of_an_opponent_from_the_lobby_counts(room):
    begin(room, "Tug of war")
    room.press(A)
    room.pick("Somebody else", "Bo")
    pull_and_pass_on(room)
    assert (called(room), "Not played yet: 1" in room.screen) == ("Cem", True)
