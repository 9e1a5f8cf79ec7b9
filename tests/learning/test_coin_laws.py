"""No way of playing earns more than answering right."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.learning.spacing import DAY
from tests.learning.test_coins import QUESTIONS, Learner
from tools.simulation import coins as simulated
from tools.simulation.games import practice

DEEDS = {
    "right": {},
    "wrong": {"right": False},
    "shown": {"right": False, "shown": True},
    "joker": {"helped": True},
    "dawdles": None,
}
TURNS = st.tuples(st.integers(0, 3), st.sampled_from([0, 5, 90]), st.sampled_from([*DEEDS]))
VISITS = st.tuples(st.sampled_from([0, 0.002, 1, 5, 14]), st.lists(TURNS, max_size=16))


@settings(max_examples=100)
@given(st.lists(VISITS, max_size=8), st.sampled_from([2, 4, 100]))
def test_after_every_visit_the_right_answers_have_earned_at_least_as_much(visits, odds):
    honest, other = pupils = Learner(QUESTIONS[:2]), Learner(QUESTIONS[:2])
    for days, turns in visits:
        for pupil in pupils:
            pupil.wait(days)
            pupil.purse.arrive(pupil.now)
        for question, seconds, deed in turns:
            honest.wait(seconds / DAY)
            other.now = honest.now
            honest.answer(question, odds=odds)
            if DEEDS[deed] is not None:
                other.answer(question, odds=odds, **DEEDS[deed])
        other.now = honest.now
        for pupil in pupils:
            pupil.purse.collect(pupil.now)
        assert other.purse.earned <= honest.purse.earned


def so_far(pupil, **how):
    visits = simulated.play_visits(pupil, practice, 1, packs=["mathematics-6"], visits=40, **how)
    return accumulate(visit.coins for visit in visits)


@pytest.mark.parametrize(
    ("pupil", "answers"), [(simulated.TRICKSTERS["fails first"], 20), (simulated.HONEST, 8)]
)
def test_in_one_pack_neither_failing_first_nor_dawdling_ever_gets_ahead(pupil, answers):
    both = zip(so_far(pupil, answers=answers), so_far(simulated.HONEST), strict=True)
    assert all(other <= honest for other, honest in both)


@pytest.mark.parametrize("options", [2, 3, 4])
def test_few_guessers_get_a_newcomers_thing_and_hardly_any_gets_more(options):
    coins = [simulated.choosing(1 / options, options, seed)[0] for seed in range(300)]
    assert sum(own > 0 for own in coins) <= 300 / 6
    assert sum(own > 30 for own in coins) <= 10


def test_most_who_get_half_of_four_options_right_have_a_thing_in_the_first_visit():
    assert sum(simulated.choosing(0.5, 4, seed)[0] >= 25 for seed in range(300)) >= 0.7 * 300
