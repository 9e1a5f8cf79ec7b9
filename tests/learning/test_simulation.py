"""A small part of the simulation, so that a scheduler that stops teaching is noticed."""

import pytest

from kiosk.learning.tutor import Tutor
from tools.simulation.baselines import AtRandom, NewFirst
from tools.simulation.games import island, practice
from tools.simulation.memories import KINDS, HalfLife
from tools.simulation.term import play_term


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_tutor_teaches_more_than_chance_and_than_new_questions_first(kind):
    ours, at_random, new_first = (
        sum(play_term(tutor, game, HalfLife, kind, seed=1).learnt for game in (practice, island))
        for tutor in (Tutor, AtRandom, NewFirst)
    )
    assert ours > 1.2 * at_random
    assert ours > 1.5 * new_first
