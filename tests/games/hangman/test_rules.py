from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kiosk.base.languages import LANGUAGES
from kiosk.games.hangman.rules.deck import REST, Deck
from kiosk.games.hangman.rules.guessing import (
    ALL_GROUPS,
    RANDOM_GROUP,
    Joker,
    Memory,
    Mode,
    Riddle,
    Round,
)
from kiosk.games.hangman.scenes.keypad import Keypad
from kiosk.games.hangman.scenes.word_board import AREA, WordBoard
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Question
from kiosk.packs.reading import read_pack
from kiosk.packs.words import Word, words_of
from kiosk.ui.autoplay import AutoInput
from tests.contexts import QUIET
from tests.samples import ANIMALS, read, short_pack

ELEVEN_WRONG = "BCFGJKLMPQR"


def riddle(text, language="de", clue=""):
    return Riddle(Word("Group", Question(text, (text,), ()), clue), language)


def tutor_for(text):
    pack = read(text).pack.with_questions(lambda question: replace(question, id=question.prompt))
    return Tutor(pack, Record(), {}, NullJournal())


def guess(played, keys):
    return [played.guess(key) for key in keys]


@pytest.mark.parametrize(
    ("language", "text", "keys", "at_first", "at_last"),
    [
        ("de", "Größe", "GROES", "_______", "GROESSE"),
        ("de", "Café", "CAFE", "____", "CAFÉ"),
        ("de", "T-Shirt", "TSHIR", "_-_____", "T-SHIRT"),
        ("de", "3D-Drucker", "DRUCKE", "3_-_______", "3D-DRUCKER"),
        ("fr", "s'il vous plaît", "SILVOUPAT", "_'__ ____ _____", "S'IL VOUS PLAÎT"),
        ("fr", "cœur, aigüe", "COEURAIG", "_____, _____", "COEUR, AIGÜE"),
        ("es", "año y nube", "AÑOYNUBE", "___ _ ____", "AÑO Y NUBE"),
        ("en", "piñata", "PINAT", "______", "PIÑATA"),
        ("de", "θάλασσας", "ΘΑΛΣ", "________", "ΘΑΛΑΣΣΑΣ"),
        ("de", "ёжик й", "ЕЖИКЙ", "____ _", "ЁЖИК Й"),
        ("de", "α-Strahl", "STRAHL", "Α-______", "Α-STRAHL"),
    ],
)
def test_spelling(language, text, keys, at_first, at_last):
    played = Round(Mode.FUN, riddle(text, language))
    assert played.riddle.shown == at_first
    assert guess(played, keys) == [True] * len(keys)
    assert (played.riddle.shown, played.riddle.solved) == (at_last, True)


def test_each_script_has_its_alphabet():
    words = (("Hund", "de"), ("perro", "es"), ("σκύλος", "de"), ("собака", "de"), ("їжак", "de"))
    assert [len(riddle(*word).keys) for word in words] == [26, 27, 24, 32, 33]


def test_guessing_a_letter_again_costs_nothing():
    played = Round(Mode.FUN, riddle("Hund"))
    assert guess(played, "XXHH3") == [False, None, True, None, None]
    assert played.mistakes == 1


def test_for_fun_each_word_has_a_fresh_figure_until_one_is_lost():
    played = Round(Mode.FUN, riddle("Hund"))
    guess(played, ELEVEN_WRONG[:10] + "HUND")
    played.go_on(riddle("Hund"))
    guess(played, ELEVEN_WRONG[:10])
    assert not played.over
    guess(played, ELEVEN_WRONG[10:] + "HUND")
    assert (played.over, played.words, played.solved, played.score) == (True, 2, 1, 0)


def test_in_sudden_death_eleven_mistakes_count_across_all_words():
    played = Round(Mode.SUDDEN_DEATH, riddle("Hund"))
    guess(played, "HUND")
    played.go_on(riddle("Hunde"))
    guess(played, ELEVEN_WRONG[:6] + "HUNDE")
    played.go_on(riddle("Hund"))
    guess(played, ELEVEN_WRONG[:4])
    assert not played.over
    guess(played, "Z")
    assert (played.over, played.score) == (True, (100 + 40 + 50) + (100 + 50))


@pytest.mark.parametrize("seconds", [30, 90, 180])
def test_against_the_clock_a_failed_word_costs_nothing(seconds):
    played = Round(Mode(f"clock-{seconds}"), riddle("Hund"))
    guess(played, "HUND")
    played.go_on(riddle("Hund"))
    guess(played, ELEVEN_WRONG)
    played.tick()
    assert (played.word_over, played.over, played.ticks_left) == (True, False, seconds * 60)
    played.go_on(riddle("Hund"))
    for _ in range(seconds * 60):
        assert (played.over, played.mistakes) == (False, 0)
        played.tick()
    assert (played.over, played.guess("H"), played.score) == (True, None, 190)


def test_each_joker_works_once_a_round_and_is_no_mistake():
    played, rng = Round(Mode.SUDDEN_DEATH, riddle("Aa")), Random(1)
    assert played.play(Joker.STRIKE, rng) not in (None, "A")
    assert (played.play(Joker.REVEAL, rng), played.solved, played.mistakes) == ("A", 1, 0)
    played.go_on(riddle("Hund"))
    assert [played.play(joker, rng) for joker in Joker] == [None, None]


@pytest.mark.parametrize(("group", "count"), [(ALL_GROUPS, 6), ("=Wald", 3)])
def test_no_word_repeats_until_its_group_is_used_up_even_in_later_rounds(group, count):
    tutor = tutor_for(ANIMALS)
    words, memory, drawn = words_of(tutor.pack), Memory(group=group), []
    for seed in range(4 * count):
        memory = Memory.from_save(memory.to_save())
        drawn.append(Deck(words, memory, Random(seed), tutor).draw().text)
    assert [len(set(drawn[n : n + count])) for n in range(0, 4 * count, count)] == [count] * 4
    assert all(one != other for one, other in pairwise(drawn))


def test_a_random_group_holds_for_the_whole_round():
    tutor = tutor_for(ANIMALS)
    words = words_of(tutor.pack)
    decks = (Deck(words, Memory(group=RANDOM_GROUP), Random(seed), tutor) for seed in range(8))
    groups = {frozenset(deck.draw().group for _ in range(9)) for deck in decks}
    assert groups == {frozenset({"Wald"}), frozenset({"Meer"})}


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_question_comes_first_once_a_round_and_not_straight_back(seed):
    tutor = tutor_for(short_pack("".join(f"FRAGE: {n}?\nANTWORT: word {n}\n" for n in range(20))))
    for question in ("7?", *["0?"] * 30):
        tutor.record.note(Attempt(question, Moment(), right=question != "7?", odds=50))
    words, memory, rng = words_of(tutor.pack), Memory(), Random(seed)
    rounds = [Deck(words, memory, rng, tutor).draw().text for _ in range(REST + 2)]
    assert [n for n, text in enumerate(rounds) if text == "word 7"] == [0, REST + 1]
    deck = Deck(words, memory, rng, tutor)
    assert len({deck.draw().text for _ in range(20)}) == 20


def test_guessing_does_not_trap_the_pupil_in_a_lists_first_words():
    tutor = tutor_for("[A]\n" + "".join(f"Wort {n}\n" for n in range(20)))
    tutor.begin_round("hangman")
    memory, drawn = Memory(), set()
    for seed in range(20):
        word = Deck(words_of(tutor.pack), memory, Random(seed), tutor).draw()
        tutor.report_word(word.entry, word.text, 1, solved=True)
        drawn.add(word.text)
    assert len(drawn) == 20


def test_a_save_from_before_words_rested_still_opens():
    save = Memory(used=[5]).to_save()
    del save.state["recent"]
    assert Memory.from_save(save) == Memory(used=[5])


ODD = "ßẞŉǰΐİıſﬁæŒøŁÐþñÑµςѓїўёǅªⅧ漢\u0301 -'3"
TERMS = st.text(st.sampled_from(ODD) | st.characters(max_codepoint=0x52F), min_size=1, max_size=61)


@settings(max_examples=300)
@given(st.lists(TERMS, min_size=1, max_size=3), st.sampled_from(list(LANGUAGES)), st.booleans())
def test_every_word_of_any_list_fits_and_can_be_won_with_the_keys_on_screen(terms, language, clue):
    text = "\n".join(["[A]", *terms, *["Wort"] * 9])
    pack = read_pack(text.encode(errors="replace"), language=language).pack
    assume(pack)  # control characters make it no text file
    for word in words_of(pack):
        played = Round(Mode.FUN, Riddle(word._replace(clue="?" * clue), language, text))
        keypad = Keypad(QUIET, played, language)
        assert not played.riddle.solved
        for key in sorted(played.riddle.needed):
            pushes = AutoInput(Random(1), pace=1).steer(
                keypad.index, keypad.neighbour, lambda n, pad=keypad, key=key: pad.keys[n] == key
            )
            assert len(list(pushes)) <= 2 * 8
            keypad.index = keypad.keys.index(key)
            played.guess(keypad.key)
        assert (played.riddle.solved, played.mistakes) == (True, 0)
        word_board = WordBoard(played.riddle, QUIET)
        word_board.draw(pygame.Surface((640, 360)))
        tiles = list(word_board.rects.values())
        assert all(
            AREA.contains(tile) and tile.collidelistall(tiles) == [n]
            for n, tile in enumerate(tiles)
        )
        assert all(
            n in word_board.rects for n, slot in enumerate(played.riddle.slots) if slot.shown != " "
        )
