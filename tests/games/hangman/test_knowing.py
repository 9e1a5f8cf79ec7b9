"""Guessing letters without reading must not pass for knowing the word."""

from random import Random

import pytest

from kiosk.games.hangman.rules.guessing import Joker, Mode, Riddle, Round
from kiosk.games.hangman.rules.knowing import LONG_WORD, was_known
from tests.games.hangman import guessers


@pytest.fixture(scope="module")
def sample():
    """A quarter of each example pack's words."""
    packs = guessers.examples()
    return [(w, language, letters) for _, language, words, letters in packs for w in words[::4]]


@pytest.mark.parametrize("guesser", guessers.BLIND)
def test_a_blind_guesser_solves_many_words_and_knows_hardly_any(sample, guesser):
    rng = Random(1)
    riddles = [guessers.play_blind(guesser, *each, rng) for each in sample]
    assert sum(riddle.solved for riddle in riddles) > 0.4 * len(riddles)
    assert sum(map(was_known, riddles)) < 0.04 * len(riddles)


def test_a_word_with_a_joker_is_never_known(sample):
    rng, guesser = Random(1), guessers.by_frequency
    riddles = [guessers.play_blind(guesser, *each, rng, jokers=True) for each in sample]
    assert not any(map(was_known, riddles))
    word, language, _ = sample[0]
    for joker in Joker:
        played = Round(Mode.FUN, riddle := Riddle(word, language))
        played.play(joker, rng)
        for slot in riddle.slots:
            played.guess(slot.key)
        assert (riddle.solved, riddle.mistakes, was_known(riddle)) == (True, 0, False)


def test_a_pupil_who_spells_the_word_knows_it_even_with_a_slip_in_a_long_one(sample):
    rng = Random(1)
    for word, language, _ in sample:
        assert was_known(guessers.play_knowing(word, language, rng))
        riddle = guessers.play_knowing(word, language, rng, slip=True)
        assert was_known(riddle) == (sum(bool(slot.key) for slot in riddle.slots) >= LONG_WORD)


def test_the_letters_may_come_in_another_order(sample):
    riddles = [guessers.play_knowing(*each[:2], Random(1), order=sorted) for each in sample]
    assert sum(map(was_known, riddles)) > 0.9 * len(riddles)
