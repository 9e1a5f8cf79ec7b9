"""The last lesson, class quiz or practice test in the teacher's corner."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.learning.class_quiz import Answering
from kiosk.teacher.results.activities import ResultsChart
from tests.reports.test_activities import CAPITALS, LESSON, TEST, Held
from tests.school import School
from tests.sweep import longest_pack, shows, sweep
from tests.teacher.test_pages import back_to, visit
from tests.teacher.test_results import KNOWS

ALL = "Lessons, quizzes and tests"


def test_the_last_quiz_comes_first_and_an_earlier_test_can_be_opened(room):
    school = School(room.database).stock(CAPITALS)
    ada, bo, _cem = (school.enrol(name) for name in ("Ada", "Bo", "Cem"))
    test = Held(school, TEST, "").turn(bo, (0, "Paris"))
    test.turn(ada, (0, "Paris"), (1, "Rome"), (2, "Lima"), (3, "Oslo"))
    Held(school).cards(0, {ada: "Bern", bo: "Bern"})
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert (room.labels[0], room.labels[-1]) == ("The last class quiz", ALL)
    room.pick("The last class quiz")
    assert "Took part: 2 of 3\n0 of 2 right\nToo few answers yet" in room.screen
    assert "Ada" not in room.screen
    room.pick("Questions")
    assert "Right: Paris\nCommonest wrong answer:\nBern (2×)" in room.screen
    room.press(Button.B)
    room.press(Button.B)
    room.pick(ALL, "1. Practice test", "Pupils")
    assert "3\n1\n0\n75 %\n1\n0\n3\n–\nGave no answer" in room.screen
    assert "Ada\nBo\nCem" in room.screen


def test_the_way_to_the_last_quiz_names_no_weak_pupil(room):
    school = School(room.database).stock(CAPITALS)
    ada, quiz = school.enrol("Ada"), Held(school)
    for number in range(4):
        quiz.cards(number, {ada: "Bern"})
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert "Ada" not in room.screen
    room.press(Button.DOWN)
    assert "Weak so far: Ada" in room.screen


def test_a_pack_with_only_a_show_of_hands_is_listed(room):
    school = School(room.database).stock(CAPITALS.replace("Verbs", "Old").replace("verbs", "old"))
    school.visit(school.enrol("Ada"), (0, "Paris"))
    Held(school.stock(CAPITALS), answering=Answering.HANDS).hands(1, {"Rome": 4, "Oslo": 9})
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert room.labels == ["The last class quiz", "Old", "Verbs"]
    room.pick("Verbs")
    assert room.labels == ["Teach these again"]
    room.pick("Teach these again")
    assert "Oslo (9×)" in room.screen
    assert "Hands and teams: 4 of 13 right" in room.screen


@shows(ResultsChart)
def activities(room, language):
    _, school = translator(language), School(room.database).stock(longest_pack(language))
    pupils = [school.enrol(name) for name in ("W" * 24, *(f"Kind {n}" for n in range(11)))]
    question = school.pack.recorded()[1]
    Held(school, answering=Answering.JOYSTICKS).hands(1, {question.wrong[0]: 2})
    Held(school, LESSON, "", planned=0).turn(pupils[0], (0, "no"), (0, "no"))
    quiz = Held(school)
    for number in (0, 1, 2, 1):
        quiz.cards(number, dict.fromkeys(pupils[:-6], question.wrong[0]))
    room.reload()
    room.as_teacher(_(KNOWS), "6b")
    yield "first"
    room.pick(_(ALL))
    yield "all"
    listed = room.scene
    for label in room.labels:
        room.pick(label)
        yield "summary"
        for page in room.labels:
            yield from visit(room, "page", page)
        back_to(room, listed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(room, language):
    assert "page" in sweep(room, language, activities)
