"""A teacher runs a class quiz."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button, ticks
from kiosk.games.classquiz.game import autoplay
from kiosk.games.classquiz.scenes.controls import DIRECTIONS
from kiosk.games.classquiz.scenes.view import Phase
from kiosk.hardware.window import Window
from kiosk.learning.class_quiz import Answering
from kiosk.session.notice import Notice
from kiosk.shell.interruptions import IdleWarning
from kiosk.shell.title import Title
from kiosk.ui.autoplay import AutoInput
from tests.games.classquiz.quizzing import Lesson, choices, plan_for, right_and_wrong

A, B, NONE = Button.A, Button.B, Button.NONE
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT


def asking(room, *plan, **more):
    return Lesson(room, plan_for(*plan, **more)).to_question()


def with_question(**changes):
    first, second = choices(2)
    return [replace(first, question=replace(first.question, **changes)), second]


def test_a_question_is_followed_by_spread_solution_and_blows(room):
    lesson = asking(room, 12, with_question(explanation="It is irregular."))
    lesson.answer(7, 4)
    assert {"7", "4"} <= set(room.screen.split("\n"))
    assert ("irregular" in room.screen, "Mia" in room.screen) == (False, False)
    lesson.step(RIGHT)
    assert ("irregular" in room.screen, "Mia" in room.screen) == (True, False)
    lesson.step(RIGHT)
    room.wait(8)
    assert "Question 2 of 2" in room.screen
    lesson.answer(12)
    lesson.until(Phase.RESULT)
    assert "19 of 23 right" in room.screen
    outcome = lesson.scene.outcome
    assert (outcome.finished, outcome.stars, outcome.pupils) == (True, 2, 12)
    assert (lesson.cards.switched, lesson.notes.ends, lesson.left) == ([True, False], [True], 0)
    lesson.step()
    assert (lesson.cards.switched, lesson.notes.ends, lesson.left) == ([True, False], [True], 1)
    assert isinstance(room.scene, Title)


def test_the_last_reading_counts_and_strange_cards_do_not(room):
    lesson = asking(room, 12, [replace(task := choices(1)[0], pieces=task.pieces[:3])])
    lesson.hold_up({1: 0, 2: 1, 3: 3, 30: 2})
    assert "2 / 12" in room.screen
    lesson.hold_up({1: 2})
    lesson.step()
    lesson.hold_up({4: 0})
    assert lesson.notes.pupils == [{"pupil 1": 2, "pupil 2": 1}]


def test_an_avatar_lights_up_the_same_for_every_letter(room):
    lesson = asking(room)
    pictures = [room.picture]
    for letter in range(4):
        lesson.hold_up({5: letter})
        pictures.append(room.picture)
    roster = [picture[3 * 640 * lesson.scene.collector.top :] for picture in pictures]
    assert (roster[0] != roster[1], len(set(roster[1:]))) == (True, 1)


@pytest.mark.parametrize("button", [A, RIGHT])
def test_a_held_or_bouncing_switch_makes_one_step(room, button):
    lesson = asking(room)
    lesson.hold_up(dict.fromkeys(range(1, 13), 0))
    room.do([button, NONE, button, NONE, *[button] * ticks(2), NONE, button, NONE, button])
    room.wait(1)
    assert lesson.scene.phase is Phase.SPREAD


def test_a_closed_question_cannot_be_opened_again(room):
    lesson = asking(room)
    lesson.answer(8)
    for button in (LEFT, UP, DOWN, B, B):
        room.press(button)
    assert (lesson.scene.phase, lesson.cards.options) == (Phase.SPREAD, 0)


def test_a_missing_answer_takes_three_inputs_and_its_letter_never_shows(room):
    pictures = set()
    for letter, push in enumerate(DIRECTIONS):
        lesson = asking(room)
        lesson.hold_up({card: 0 for card in range(1, 13) if card != 7})
        for button in (DOWN, A, push):
            lesson.step(button)
        pictures.add(room.picture[3 * 640 * 48 :])
        lesson.step()
        assert lesson.notes.pupils[0]["pupil 7"] == letter
    assert len(pictures) == 1


def test_an_entry_for_the_wrong_pupil_can_be_taken_back(room):
    lesson = asking(room, 3)
    lesson.hold_up({1: 1, 2: 1})
    for button in (DOWN, A, UP, DOWN, RIGHT, A, A, A):
        lesson.step(button)
    assert lesson.notes.pupils == [{"pupil 1": 1, "pupil 2": 1}]


def test_a_pupil_without_a_card_is_entered_by_hand(room):
    lesson = asking(room, 50)
    lesson.hold_up(dict.fromkeys(range(1, 41), 0))
    for button in (DOWN, LEFT):
        lesson.step(button)
    assert "Enter an answer for Mia" in room.screen
    for button in (A, DOWN, A):
        lesson.step(button)
    assert lesson.notes.pupils[0]["pupil 50"] == 2


def test_readings_stay_when_the_camera_is_pulled_and_the_quiz_goes_on(room):
    lesson = asking(room, 4)
    lesson.hold_up({1: 0, 2: 1})
    lesson.cards.trouble = CameraState.UNPLUGGED
    lesson.cards.readings.clear()
    assert "Plug in the camera" in room.screen
    for button in (DOWN, A, LEFT, A, UP):
        lesson.step(button)
    lesson.choose("Change to a show of hands")
    lesson.step()
    assert [list(chosen.values()) for chosen in lesson.notes.pupils] == [[0, 1, 3, 0]]
    lesson.to_question()
    assert ("Count hands" in room.screen, lesson.cards.on) == (True, False)
    lesson.choose("Change to cards")
    assert (lesson.scene.task, lesson.cards.on) == (lesson.plan.tasks[1], True)


def test_a_question_that_nobody_answered_is_skipped_only_on_purpose(room):
    lesson = asking(room)
    for _ in range(4):
        lesson.step()
    assert "Question 1 of 3" in room.screen
    lesson.step()
    room.pick("Skip this question")
    assert "Question 2 of 3" in room.screen
    assert (lesson.notes.pupils, lesson.scene.quiz.fight.health) == ([], 1)


def test_hands_are_counted_in_fives_and_ones_and_nothing_is_filled_in(room):
    lesson = asking(room, 28, answering=Answering.HANDS)
    for button in (RIGHT, RIGHT, RIGHT, DOWN, A, UP, B, UP, UP, A, A, A, A):
        lesson.step(button)
    assert (lesson.notes.classes, lesson.notes.pupils) == ([[11, 1, 0, 0]], [])
    assert lesson.cards.switched == []


def test_hands_can_be_typed(room):
    lesson = asking(room, 0, answering=Answering.HANDS)
    lesson.step()
    for digits in ("1", "7"):
        room.cabinet.panel.type(digits)
        room.wait(0.1)
    lesson.until(Phase.SPREAD)
    assert lesson.notes.classes == [[17, 0, 0, 0]]


def test_teams_answer_unseen_at_the_joysticks_and_may_change(room):
    lesson = asking(room, answering=Answering.JOYSTICKS)
    pictures = set()
    for push in DIRECTIONS:
        room.press(push)
        pictures.add(room.picture[3 * 640 * 48 :])
    assert len(pictures) == 1
    lesson.step()
    assert "One team has not answered" in room.screen
    room.press(B)
    room.tap(RIGHT, seat=1)
    room.wait(0.5)
    room.tap(A, seat=1)
    room.wait(0.5)
    room.tap(RIGHT, seat=1)
    assert (lesson.notes.classes, lesson.scene.phase) == ([[0, 1, 0, 1]], Phase.SPREAD)


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_teams_can_share_a_keyboard(room):
    lesson, window = asking(room, answering=Answering.JOYSTICKS), Window()
    for key in (pygame.K_a, pygame.K_UP, pygame.K_RETURN):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
            window.poll(room.cabinet.panel)
            room.wait(0.2)
    window.close()
    assert lesson.notes.classes == [[1, 0, 0, 1]]


def test_what_most_got_wrong_returns_once_under_another_letter(room):
    lesson = asking(room, 12, 2)
    first = lesson.answer(4, 8)
    lesson.answer(8, 4)
    lesson.to_question()
    assert "Once more: 1 of 1" in room.screen
    again = lesson.answer(4, 8)
    assert again.question == first.question
    assert right_and_wrong(again) != right_and_wrong(first)
    assert lesson.until(Phase.RESULT, Phase.ASKING).scene.outcome.won is False
    assert "Next time" in room.screen


def test_the_result_does_not_give_away_what_a_spread_kept_back(room):
    lesson = asking(room, 12, 2)
    lesson.answer(12)
    lesson.answer(0, 4)
    assert lesson.scene.phase is Phase.SOLUTION
    lesson.until(Phase.RESULT)
    assert "About 80 % right" in room.screen


def test_a_test_shows_no_solution_until_the_teacher_goes_through_them(room):
    lesson = asking(room, 12, with_question(explanation="It is irregular."), is_test=True)
    lesson.answer(0, 12)
    assert "Question 2 of 2" in room.screen
    lesson.answer(12)
    assert ("The test is over" in room.screen, "Mia" in room.screen) == (True, False)
    assert (lesson.notes.ends, lesson.cards.on) == ([True], False)
    for button, shows_first in ((A, True), (RIGHT, False), (UP, True), (B, False)):
        lesson.step(button)
        assert ("irregular" in room.screen) == shows_first
    lesson.step(B)
    assert (lesson.left, len(lesson.notes.pupils)) == (1, 2)


def test_ending_early_asks_first_and_keeps_what_was_closed(room):
    lesson = asking(room)
    lesson.answer(8, 2)
    lesson.to_question().hold_up({1: 0})
    lesson.choose("End the quiz", "Go on")
    assert (lesson.notes.ends, "1 / 12" in room.screen) == ([], True)
    lesson.choose("End the quiz", "Yes, end now")
    assert (lesson.notes.ends, len(lesson.notes.pupils), lesson.cards.on) == ([False], 1, False)
    lesson.until(Phase.OVER)
    assert (lesson.notes.ends, lesson.left) == ([False], 1)


def test_a_class_may_think_for_long_but_a_forgotten_quiz_ends(room):
    lesson = asking(room)
    room.cabinet.notices.post(Notice("A stick!"))
    assert room.scene.idle_ticks >= ticks(10 * 60)
    room.scene.idle_ticks = ticks(120)
    room.wait(110)
    assert (room.scene, "A stick!" in room.screen) == (lesson.scene, False)
    room.wait(11)
    assert isinstance(room.scene, IdleWarning)
    assert ("The quiz will end in" in room.screen, "signed out" in room.screen) == (True, False)
    room.wait(11)
    assert isinstance(room.scene, Title)
    assert (lesson.notes.ends, lesson.cards.switched, lesson.left) == ([False], [True, False], 0)


@pytest.mark.parametrize("lost", ["picture", "sound"])
def test_a_lost_picture_or_sound_skips_its_question(room, lost):
    lesson = Lesson(room, plan_for(12, with_question(**{lost: "gone"}))).until(Phase.LEFT_OUT)
    assert f"The {lost} is" in room.screen
    room.wait(5)
    assert ("Question 2 of 2" in room.screen, lesson.notes.pupils) == (True, [])


def test_the_teacher_plays_a_spoken_question_again(room):
    lesson = asking(room, 12, with_question(speak="because"))
    room.wait(3)
    lesson.step(LEFT)
    assert [said.text for said in room.heard] == ["because"] * 2


@pytest.mark.parametrize("answering", Answering)
def test_the_autoplayer_runs_a_quiz_to_its_result(room, answering):
    lesson = Lesson(room, plan_for(12, 2, answering, teams=2))

    def with_pupils(moves):
        for move in moves:
            if task := lesson.scene.task:
                for card in range(1, 13):
                    lesson.cards.hold(card, right_and_wrong(task)[0])
            yield move

    room.do(with_pupils(autoplay(room.stage, AutoInput(Random(1), pace=2))))
    answers = 2 if answering is Answering.JOYSTICKS else 24
    assert (lesson.scene.outcome.right, lesson.scene.outcome.stars) == (answers, 3)
