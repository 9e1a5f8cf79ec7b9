"""A teacher sets up a class quiz or a practice test in the corner."""

import pytest

from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.classquiz.game import autoplay
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.menu import QuizMenu
from kiosk.games.classquiz.scenes.quiz import Phase, QuizScene
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.learning.class_quiz import Answering
from kiosk.shell.title import Title
from kiosk.teacher.pages import RowsPage
from tests.samples import ANIMALS, pack_text, short_pack, trainer
from tests.sweep import longest_pack, shows, sweep

A, DOWN, LEFT, RIGHT = Button.A, Button.DOWN, Button.LEFT, Button.RIGHT
SUMS = pack_text(trainer(1, "RECHNEN: {2..9} × {2..9}\n", topic="Tables"))
NAMES = "Ada", "Ben", "Cleo", "Dino"


@pytest.fixture
def cards(room):
    room.stock(SUMS)
    room.enrol("Zoe", "5a")
    for name in NAMES:
        room.enrol(name)
    room.cabinet.cards = ScriptedCards()
    return room.cabinet.cards


def next_question(room):
    while not room.scene.task:
        room.tap(A)
        room.wait(0.6)
    room.wait(1.2)
    return room.scene.task


def close_question(room):
    room.press(A)
    if isinstance(room.scene, QuizMenu):  # it asks about the missing answer
        room.press(DOWN, A)


def test_class_pack_and_length_are_chosen_and_the_quiz_runs_after_eight_inputs(room, cards):
    room.stock(pack_text(title="Newer", key="newer"))
    room.as_teacher()
    for press in A, RIGHT, A, RIGHT, A, LEFT, A:
        room.press(press)
    room.wait(1)
    room.press(A)
    room.wait(10)
    plan = room.scene.quiz.plan
    assert (plan.class_name, plan.pack_title, len(plan.tasks)) == ("6b", "Verbs", 10)
    assert (plan.answering, room.scene.phase) == (Answering.CARDS, Phase.ASKING)


def test_the_pack_of_the_last_quiz_comes_first_for_that_class_alone(room, cards):
    room.as_teacher("Class quiz", "6b", "Verbs")
    room.press(A)
    next_question(room)
    cards.hold(1, 0)
    close_question(room)
    room.restart()
    room.stock(pack_text(title="Newer", key="newer"))
    room.as_teacher("Class quiz", "6b")
    assert room.labels == ["Verbs", "Newer"]
    room.press(Button.B)
    room.pick("5a")
    assert room.labels == ["Newer", "Verbs"]


def test_the_length_stays_when_another_row_is_changed(room, cards):
    room.as_teacher("Class quiz", "6b", "Verbs")
    for press in DOWN, RIGHT, Button.UP, A:
        room.press(press)
    assert len(room.scene.quiz.plan.tasks) == 20


def test_a_power_cut_loses_only_the_open_question_and_the_absent_are_not_wrong(room, cards):
    room.as_teacher("Class quiz", "6b", "Verbs")
    room.press(A)
    for closed in True, True, False:
        (right,) = right_options(next_question(room))
        for card, option in (1, right), (2, right), (3, (right + 1) % 4):
            cards.hold(card, option)
        room.wait(1)
        if closed:
            close_question(room)
    stored = room.database.run(
        "SELECT nickname, count(*), sum(correct) FROM answers JOIN players p ON p.id = player"
        " GROUP BY 1"
    )
    assert stored.fetchall() == [("Ada", 2, 2), ("Ben", 2, 2), ("Cleo", 2, 0)]


def test_without_a_camera_hands_are_counted_and_the_page_says_what_cards_need(room, cards):
    cards.trouble = CameraState.UNPLUGGED
    room.as_teacher("Class quiz", "6b", "Verbs")
    assert "Show of hands" in room.screen
    assert "plug in a USB webcam" in room.screen
    cards.trouble = None
    room.wait(1.1)
    assert "Everybody holds up a card." in room.screen


def test_a_quiz_with_no_class_records_nothing_and_ends_at_the_title(room, cards):
    cards.trouble = CameraState.UNPLUGGED
    room.stock(short_pack("RECHNEN: {2..4} × 2\n"))
    before = room.dump()
    room.as_teacher("Class quiz", "No class", "Verbs")
    room.press(A)
    room.do(autoplay(room.cabinet.stage, room.auto))
    assert room.scene.outcome.finished
    room.wait(5)
    room.press(A)
    assert isinstance(room.scene, Title)
    assert room.dump() == before


def test_a_word_list_is_not_offered_and_a_pack_of_orders_says_why_not(room, cards):
    room.stock(ANIMALS, short_pack("FRAGE: Go.\nREIHENFOLGE: a | b | c\n"))
    room.as_teacher("Class quiz", "6b")
    assert room.labels == ["Verbs"]
    room.pick("Verbs")
    assert "options A to D" in room.screen


def test_a_practice_test_is_taken_by_cards_or_at_the_cabinet(room, cards):
    room.as_teacher("Practice test", "6b", "Verbs")
    room.press(A)
    assert isinstance(room.scene, QuizScene)
    assert room.scene.quiz.plan.is_test
    room.restart()
    room.as_teacher("Practice test", "6b", "Verbs")
    assert "At the cabinet" in room.screen
    room.press(A)
    assert any(name in room.screen for name in NAMES)
    room.as_teacher("Practice test")
    assert "Have taken it: 0 of 4" in room.screen


@shows(RowsPage)
def setting_up_a_quiz(room, language):
    _ = translator(language)
    for title in _("Class quiz"), _("Practice test"):
        room.restart()
        room.as_teacher(title)
        yield "classes"
        room.pick("6b")
        room.press(A)
        yield "start"
        for row in range(3):
            room.press(DOWN, RIGHT)
            yield f"row-{row}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(room, cards, language):
    room.stock(longest_pack("deutsch") if language == "de" else SUMS)
    assert "row-2" in sweep(room, language, setting_up_a_quiz)
