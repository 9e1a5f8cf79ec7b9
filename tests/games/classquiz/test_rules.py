"""The fight, the teams, and what the class may see."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kiosk.games.classquiz.rules.disclosure import Roughly
from kiosk.games.classquiz.rules.quiz import MOST_RETURNING, Quiz, reshuffled
from kiosk.games.classquiz.rules.teams import leaders
from kiosk.learning.tasks import deal
from kiosk.packs.model import Form, Question
from tests.games.classquiz.quizzing import Notes, choices, plan_for, right_and_wrong

TRUE_OR_FALSE = Question("Is it so?", ("yes",), (Form.CHOICE,), ("no",))
TWENTY = choices(20)


def quiz_for(*plan, **more):
    return Quiz(plan_for(*plan, **more), Notes(), Random(1))


def close(quiz, right, wrong=()):
    good, bad = right_and_wrong(quiz.task)
    return quiz.close_for_pupils(dict.fromkeys(right, good) | dict.fromkeys(wrong, bad), 60)


def close_with(quiz, right, wrong):
    pupils = [pupil.id for pupil in quiz.plan.pupils]
    return close(quiz, pupils[:right], pupils[right : right + wrong])


def fought(skill, seed, present=28, tasks=TWENTY):
    """The outcome, and the boss's health after each question."""
    quiz, rng, health = quiz_for(28, tasks), Random(seed), []
    while quiz.task or quiz.bring_back_missed():
        right = sum(rng.random() < skill for _ in range(present))
        close_with(quiz, right, present - right)
        health.append(quiz.fight.health)
    return quiz.end(), health


@pytest.mark.parametrize(("skill", "stars"), [(0.25, 0), (0.45, 0), (0.62, 1), (0.8, 2), (0.95, 3)])
def test_more_right_answers_earn_more_stars(skill, stars):
    assert {fought(skill, seed)[0].stars for seed in range(10)} == {stars}


def test_guessing_loses_with_two_options_too():
    tasks = choices(20, [TRUE_OR_FALSE])
    assert not any(fought(0.5, seed, tasks=tasks)[0].won for seed in range(10))


@pytest.mark.parametrize("skill", [0.65, 1])
def test_the_boss_weakens_with_each_question_and_falls_at_the_last(skill):
    _outcome, health = fought(skill, 1)
    assert health == sorted(set(health), reverse=True)
    assert (0.3 < health[9] < 0.6, health[-2] > 0, health[-1]) == (True, True, 0)


def test_absent_pupils_do_not_make_the_boss_harder():
    assert fought(1, 1, present=9)[1] == fought(1, 1)[1]


def test_only_the_hardest_questions_return():
    quiz = quiz_for(28, 8)
    for right in range(8, 0, -1):
        close_with(quiz, right, 28 - right)
    assert quiz.bring_back_missed()
    while quiz.task:
        close_with(quiz, 0, 28)
    returned = {task.question for task in quiz.asked[8:]}
    assert returned == {task.question for task in quiz.asked[8 - MOST_RETURNING : 8]}
    assert not quiz.bring_back_missed()


def test_options_that_name_each_other_keep_their_letters():
    options = ("oak", "ash", "Both A and B")
    task = deal(
        Question("Tree?", options[2:], (Form.CHOICE,), options[:2], options=options), Random(1)
    )
    assert reshuffled(task, Random(1)) == replace(task, pieces=options, again=True)


@pytest.mark.parametrize(("answered", "won"), [(1, False), (10, True)])
def test_a_quiz_that_is_cut_short_can_be_won_from_half_way(answered, won):
    quiz = quiz_for(28, TWENTY)
    for _ in range(answered):
        close_with(quiz, 28, 0)
    assert (quiz.end().finished, quiz.end().won) == (False, won)


@pytest.mark.parametrize("answers", [1, 2, 4])
def test_very_few_answers_look_the_same_whether_right_or_wrong(answers):
    seen = []
    for right in range(answers + 1):
        quiz = quiz_for(28, 1)
        seen.append((close_with(quiz, right, answers - right), quiz.bring_back_missed()))
        assert not quiz.may_show_total
    assert seen == [(((), [0], 0), False)] * (answers + 1)


@pytest.mark.parametrize("answers", [5, 28])
def test_the_class_cannot_tell_that_nobody_was_right(answers):
    none, two = (close_with(quiz_for(28), right, answers - right) for right in (0, 2))
    assert none == two
    assert Counter(none.spread) == {Roughly.FEW: 3, Roughly.MOST: 1}


def test_blows_that_were_saved_up_land_later():
    quiz = quiz_for(28)
    assert [close_with(quiz, right, 28 - right).blows for right in (2, 20, 2)] == [[0], [20], [4]]


@pytest.mark.parametrize(("pupils", "sizes"), [(30, [7, 7, 8, 8]), (7, [3, 4]), (5, [5])])
def test_teams_are_even_and_never_tiny(pupils, sizes):
    assert sorted(Counter(quiz_for(pupils, teams=4).team_of.values()).values()) == sizes


def members(quiz):
    return [[p for p, team in quiz.team_of.items() if team == n] for n in range(len(quiz.teams))]


def test_a_team_with_half_its_pupils_away_wins_by_its_share():
    full, halved = members(quiz := quiz_for(24, teams=2))
    while quiz.task:
        close(quiz, full[:9] + halved[:5], full[9:] + halved[5:6])
    assert ([team.percent() for team in quiz.teams], leaders(quiz.teams)) == ([75, 83], [1])


def test_one_question_does_not_show_that_a_whole_team_was_wrong():
    first, second = members(quiz := quiz_for(12, teams=2))
    assert close(quiz, first, second).blows == [3, 3]
    assert [team.percent() for team in quiz.teams] == [None, None]


def test_a_team_of_which_one_pupil_is_there_gets_no_figure():
    full, alone = members(quiz := quiz_for(12, 9, teams=2))
    for number in range(9):
        close(quiz, full + alone[: number % 2], alone[: 1 - number % 2])
    assert [team.percent(final=True) for team in quiz.teams] == [100, None]
