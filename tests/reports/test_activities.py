"""The last lesson, class quiz or practice test, and the lists of results."""

import io
import zipfile
from itertools import count

import pytest

from kiosk.base.export_files import write_to_folder
from kiosk.base.i18n import translator
from kiosk.games.catalogue import GAME_WORDS
from kiosk.learning.class_quiz import Answering
from kiosk.learning.record import Attempt
from kiosk.learning.spacing import Moment
from kiosk.packs.class_lists.search import possible_lists
from kiosk.packs.search import search
from kiosk.reports.activity_results import answered_activities, results_of
from kiosk.reports.export import export
from kiosk.storage.pupils.activities import (
    Activities,
    Activity,
    ActivityKind,
    ClassAnswer,
    OptionCount,
)
from kiosk.storage.pupils.quiz_answers import Choice, QuizAnswers
from tests.reports.test_export import Page, files, rows
from tests.samples import short_pack
from tests.school import SHOW, School

LESSON, QUIZ, TEST = ActivityKind
CAPITALS = short_pack(
    "".join(
        f"FRAGE: Capital of {land}?\nANTWORT: {city}\nFALSCH: Bern | Oslo\n"
        for land, city in (
            ("France", "Paris"),
            ("Italy", "Rome"),
            ("Peru", "Lima"),
            ("Togo", "Lomé"),
        )
    )
)


class Held:
    """An activity of the 6b with the school's pack. Questions go by their number from 0."""

    def __init__(self, school, kind=QUIZ, answering=Answering.CARDS, planned=4):
        self.school, self._questions, self._seconds = school, school.pack.recorded(), count()
        (own,) = school.database.column("SELECT id FROM classes WHERE name = '6b'")
        plan = tuple(question.id for question in self._questions[:planned])
        self.activity = Activity(
            kind, own, school.pack.key, school.listing.revision, answering, plan
        )
        self.stored = QuizAnswers(school.database, self.activity)
        Activities(school.database).begin(self.activity)

    def cards(self, number, given):
        question, now = self._questions[number], Moment(running=next(self._seconds))
        choices = {
            pupil.id: Choice(Attempt(question.id, now, text == question.answer, 3), text)
            for pupil, text in given.items()
        }
        self.stored.note_pupils(choices, 600)
        return self

    def hands(self, number, counts):
        question = self._questions[number]
        options = [OptionCount(text, n, text == question.answer) for text, n in counts.items()]
        self.stored.note_class(ClassAnswer(question.id, options))
        return self

    def turn(self, pupil, *answers):
        visit = self.school.visit(pupil, *answers)
        self.school.database.run(
            "UPDATE visits SET activity = ? WHERE id = ?", self.activity.id, visit
        )
        return self

    @property
    def results(self):
        return results_of(self.school.database, self.activity)


@pytest.fixture
def school(database):
    return School(database).stock(CAPITALS)


@pytest.fixture
def pupils(school):
    return [school.enrol(name) for name in ("Ada", "Bo", "Cem", "Dalia")]


def report(school):
    return Page(files(school.database)["report.html"]).text


def test_an_unread_card_is_not_wrong_and_a_return_is_no_first_asking(school, pupils):
    ada, bo, cem, _dalia = pupils
    quiz = Held(school).cards(0, {ada: "Paris", bo: "Paris", cem: "Oslo"})
    quiz.cards(1, {ada: "Bern", bo: "Bern"}).cards(1, {cem: "Oslo", ada: "Rome", bo: "Rome"})
    results = quiz.results
    assert [tuple(pupil) for pupil in results.pupils] == [
        ("Ada", (1, 1, 0), (1, 0, 0), [2]),
        ("Bo", (1, 1, 0), (1, 0, 0), [2]),
        ("Cem", (0, 1, 1), (0, 1, 0), [1]),
    ]
    assert [one[2:] for one in results.questions] == [
        ((2, 1, 0), (0, 0, 0), ("Oslo", 1)),
        ((0, 2, 1), (2, 1, 0), ("Bern", 2)),
    ]
    text = report(school)
    assert (
        "6b · The last class quiz · Verbs Date not known · Answer cards · Not finished"
        " · Took part: 3 of 4 · 2 of 5 right (40 %) · Asked again: 2/3"
    ) in text
    assert "Gave no answer: Dalia" in text
    assert "Capital of Italy? Rome Bern (2×) 0 2 1 – 2/3" in text, "two answers get no percentage"
    assert "Planned questions that nobody answered: 2" in text
    assert text.index("Took part") < text.index("Teach these again")


def test_a_show_of_hands_counts_for_the_class_and_for_no_pupil(school, pupils):
    quiz = Held(school, answering=Answering.HANDS).hands(0, {"Paris": 20, "Bern": 0})
    quiz.hands(2, {"Lima": 5, "Bern": 3, "Oslo": 12}).hands(2, {"Lima": 18, "Bern": 2})
    text, found = report(school), files(school.database)
    assert "Recorded for the class, not for pupils · 25 of 40 right (62 %)" in text
    assert "3 Capital of Peru? Lima Oslo (12×) 5 15 25 % 18/20" in text
    assert "Hands and teams: 23 of 40 right Lima Oslo (12×) Bern (5×) 25 % 5/20 0 2" in text
    assert not any(said in text for said in ("Ada", "Who needs help", "Gave no answer"))
    assert {row["Verdict"] for row in rows(found["players.csv"])} == {"Not played yet"}
    assert rows(found["results.csv"]) == []
    hands = [row["Hands and teams right"] for row in rows(found["questions.csv"])]
    assert hands == ["20", "0", "23", "0"]


def test_one_question_is_no_verdict_on_its_topic(school, pupils):
    quiz = Held(school, answering=Answering.HANDS).hands(0, {"Paris": 28})
    assert "Too few answers yet: Simple past (28/28)" in report(school)
    quiz.hands(1, {"Rome": 28}).hands(2, {"Lima": 28})
    assert "Fine: Simple past (84/84)" in report(school)


def test_the_list_of_a_test_at_the_cabinet(school, pupils):
    ada, bo, *_rest = pupils
    test = Held(school, TEST, "").turn(ada, (0, "Paris"), (1, "=1+1"), (2, "Lima"), (3, None))
    test.turn(bo, (0, "Paris")).turn(bo, (0, "Bern"), (1, "=1+1"))
    found = files(school.database)
    columns = ("Name", "Took part", "Right", "Wrong answers", "Not answered")
    columns += ("Right of those given (%)", "Right of all questions (%)", "Wrong at questions")
    assert [[row[key] for key in columns] for row in rows(found["results.csv"])] == [
        ["Ada", "1", "2", "1", "1", "66.7", "50.0", "2"],
        ["Bo", "1", "1", "1", "2", "50.0", "25.0", "2"],
        ["Cem", "0", "0", "0", "4", "", "", ""],
        ["Dalia", "0", "0", "0", "4", "", "", ""],
    ]
    assert [
        (row["Right"], row["Not answered"], row["Commonest wrong answer"], row["Times given"])
        for row in rows(found["results-by-question.csv"])
    ] == [("2", "0", "", ""), ("0", "0", "'=1+1", "2"), ("1", "1", "", ""), ("0", "2", "", "")]
    with zipfile.ZipFile(io.BytesIO(found["tables.xlsx"])) as book:
        assert b'name="Results by question"' in book.read("xl/workbook.xml")


def test_a_lesson_lists_its_hardest_questions_and_leaves_out_other_play(school, pupils):
    ada, bo, cem, _dalia = pupils
    school.visit(cem, (0, "Bern"))
    lesson = Held(school, LESSON, "", planned=0).turn(ada, (0, "Paris"), (2, "Oslo"), (2, "Lima"))
    results = lesson.turn(bo, (1, SHOW), (2, "Oslo")).results
    assert [pupil[:3] for pupil in results.pupils] == [
        ("Ada", (1, 1, 0), (1, 0, 0)),
        ("Bo", (0, 1, 1), (0, 0, 0)),
    ]
    assert [one.question.answer for one in results.questions] == ["Lima", "Paris", "Rome"]
    assert results.absent == ["Cem", "Dalia"]
    assert "results.csv" not in files(school.database)


def test_the_last_test_follows_a_later_lesson_and_an_empty_one_is_passed_over(school, pupils):
    test = Held(school, TEST).cards(0, {pupils[0]: "Paris"})
    lesson = Held(school, LESSON, "", planned=0).turn(pupils[1], (1, "Rome"))
    Held(school, LESSON, "", planned=0).turn(pupils[2])
    held = answered_activities(school.database, test.activity.class_id)
    assert [one.id for one in held] == [lesson.activity.id, test.activity.id]
    text = report(school)
    assert text.index("6b · The last lesson") < text.index("6b · The last practice test")


def test_a_question_that_the_pack_has_lost_stays_in_its_quiz(school, pupils):
    quiz = Held(school).cards(0, {pupils[0]: "Bern"})
    school.stock(short_pack("FRAGE: 1 + 1?\nANTWORT: 2\n"))
    assert [one.question.prompt for one in quiz.results.questions] == ["Capital of France?"]


def test_names_stay_text_and_the_lists_are_no_class_lists(school, tmp_path):
    tom = school.enrol("=<u>Tom")
    Held(school, TEST).cards(0, {tom: "<i>"})
    found = files(school.database)
    assert not Page(found["report.html"]).tags & {"u", "i"}
    assert rows(found["results.csv"])[0]["Name"] == "'=<u>Tom"
    (folder := tmp_path / "stick").mkdir()
    write_to_folder(folder, export(school.database, None, GAME_WORDS, translator("en")))
    assert (folder / "results.csv").exists()
    assert (possible_lists(folder), search(folder).finds) == ([], [])
