from random import Random

import pytest

from kiosk.learning.bracket import FEWEST, MOST, bracket


@pytest.mark.parametrize("size", range(FEWEST, MOST + 1))
def test_everybody_but_the_champion_loses_once_and_byes_come_first(size):
    pupils, results, rng = [f"pupil {n}" for n in range(size)], [], Random(size)
    while opponents := (tree := bracket(pupils, results, pupils)).opponents:
        results.append(tuple(rng.sample(opponents, 2)))
    assert sorted([tree.champion, *(loser for _, loser in results)]) == sorted(pupils)
    assert all(all(names) for names in tree.rounds[1:])


def test_the_opponent_of_an_erased_pupil_goes_through():
    assert bracket("abcd", [], set("abcd")).opponents == ("a", "d")
    assert bracket("abcd", [("b", "c")], ["a", "b", "c"]).opponents == ("a", "b")


def test_erasing_a_finalist_who_had_a_bye_brings_nobody_back():
    results = [("d", "e"), ("d", "a"), ("b", "c"), ("d", "b")]
    assert bracket("abcde", results, set("acde")).champion == "d"
