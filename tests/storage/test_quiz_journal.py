"""What a class quiz stores."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kiosk.base.controls import ticks
from kiosk.learning.boards import Contest
from kiosk.learning.record import Box
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.database import Database
from kiosk.storage.pupils import class_goals, recent_contests
from kiosk.storage.pupils.activities import Activities, ActivityKind
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.events import Event, Events
from kiosk.storage.pupils.statistics import pack_totals
from tests.samples import pack_text
from tests.school import School
from tests.storage.quizzes import RIGHT, WRONG, Quiz, held_in


@pytest.fixture
def school(cabinet):
    school = cabinet(text=pack_text())
    school.mia, school.tom, school.zoe = map(school.enrol, ("Mia", "Tom", "Zoe"))
    return school


def results(school):
    (pack,) = pack_totals(school.database)
    return {pupil.name: (pupil.answers, pupil.right) for pupil in pack.players}


def test_steps_count_for_the_goal_once_they_are_more_than_luck(school):
    quiz, goals = Quiz(school), []
    for number in (0, 1, 2, 0, 1):
        quiz.cards(number, {school.mia: RIGHT, school.tom: WRONG})
        goals.append(class_goals.goals(school.database))
    assert goals == [[]] * 2 + [[("6b", 3)]] * 3  # a newcomer needs only three right answers


def test_answers_reach_the_records_and_the_statistics(school):
    mia, tom, database = school.mia, school.tom, school.database
    quiz = Quiz(school)
    quiz.store.ticks = ticks(70)
    quiz.cards(0, {mia: RIGHT, tom: WRONG}).cards(1, {mia: RIGHT}).end()
    assert results(school) == {"Mia": (2, 2), "Tom": (1, 0)}
    assert (
        school.history.record(tom.id, "verbs").cards[quiz.activity.questions[0]].box is Box.MISSED
    )
    stored = database.run("SELECT given, odds, running, game FROM answers WHERE player = ?", tom.id)
    assert stored.fetchall() == [("goed", 3, 70, "class")]
    assert set(database.column("SELECT player FROM answer_totals")) == {mia.id, tom.id}
    visits = "SELECT player, v.ticks, activity, finished FROM visits v JOIN rounds USING (player)"
    assert set(database.run(visits)) == {
        (mia.id, 1200, quiz.activity.id, True),
        (tom.id, 600, quiz.activity.id, True),
    }
    assert Activities(database).latest(quiz.activity.class_id).finished


def test_a_quiz_without_any_answer_leaves_nothing(school):
    Quiz(school).cards(0, {}).cards(1, {school.mia: 3}).hands(2, 0, 0, 0).end()
    assert (held_in(school), school.database.column("SELECT id FROM visits")) == ([], [])


def test_hands_are_recorded_for_the_class_and_not_for_pupils(school):
    quiz = Quiz(school).hands(0, 5, 20, 0).hands(1, 9, 1, 2).hands(0, 24, 1, 0).end(finished=False)
    ((activity, answers),) = held_in(school)
    assert activity == quiz.activity
    assert [(one.right, one.total) for one in answers] == [(5, 25), (9, 12), (24, 25)]
    assert answers[0].options == [("went", 5, True), ("goed", 20, False), ("gone", 0, False)]
    assert results(school) == {}


@pytest.mark.parametrize("kind", [ActivityKind.QUIZ, ActivityKind.TEST])
def test_its_rounds_do_not_displace_those_of_games(school, kind, monkeypatch):
    monkeypatch.setattr(recent_contests, "_RECENT_ROUNDS", 2)
    school.visit(school.mia, (0, "went"))
    Quiz(school, kind=kind).cards(0, {school.mia: RIGHT, school.tom: RIGHT}).end()
    database, game = school.database, "test" if kind is ActivityKind.TEST else "class"
    assert set(database.column("SELECT game FROM rounds")) == {"duel", game}
    assert board(database, "verbs", Contest(game, "cards", 5)) == []
    assert school.history.recently_played(school.mia.id) == [("verbs", "duel")]
    assert [played.game for played in PupilAdmin(database).last_rounds()] == ["duel"]
    assert recent_contests.last_contested(database, "duel", None) == ("verbs", "")


def test_a_pupil_who_is_erased_meanwhile_costs_nobody_else_an_answer(school):
    everybody = dict.fromkeys((school.mia, school.tom, school.zoe), RIGHT)
    quiz = Quiz(school).cards(0, everybody)
    Eraser(school.database).pupils(school.tom.id)
    quiz.cards(1, everybody).end()
    assert results(school) == {"Mia": (2, 2), "Zoe": (2, 2)}


def test_a_quiz_goes_on_without_an_error_when_its_pack_is_deleted(school):
    quiz = Quiz(school).cards(0, {school.mia: RIGHT}).hands(0, 1, 2, 3)
    Eraser(school.database).packs("verbs")
    quiz.cards(1, {school.mia: RIGHT}).hands(1, 1, 2, 3).end()
    assert held_in(school) == school.database.column("SELECT 1 FROM class_answers") == []
    inspect(school.database, Depth.THOROUGH)


def test_an_open_day_does_not_take_the_answers(school):
    events = Events(school.database)
    events.store(fair := Event("Fair", "", ""))
    events.switch_to(fair.id)
    Quiz(school).cards(0, {school.mia: RIGHT}).end()
    assert events.current() == fair
    Eraser(school.database).event(fair.id)
    assert results(school) == {"Mia": (1, 1)}


def play_until_the_power_fails(folder):
    """It fails in the third question, when half of the class's answers have been written."""
    school = School(Database(Path(folder))).stock(pack_text())
    everybody = {school.enrol(f"Pupil {number}"): RIGHT for number in range(40)}
    quiz = Quiz(school).cards(0, everybody).cards(1, everybody)

    def calendar():
        if school.database.column("SELECT count(*) FROM answers") == [100]:
            os._exit(9)

    school.database.calendar = calendar
    quiz.cards(2, everybody)


def test_a_power_cut_loses_only_the_open_question(tmp_path):
    code = f"import sys, {__name__} as t; t.play_until_the_power_fails(sys.argv[1])"
    root = Path(__file__).parents[2]
    assert (
        subprocess.run([sys.executable, "-c", code, tmp_path], cwd=root, check=False).returncode
        == 9
    )
    with Database(tmp_path) as database:
        school = School(database)
        assert list(results(school).values()) == [(2, 2)] * 40
        assert [activity.finished for activity, _answers in held_in(school)] == [False]
        inspect(database, Depth.THOROUGH)
