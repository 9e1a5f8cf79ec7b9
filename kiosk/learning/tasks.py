"""A question as it is put to a pupil this time: in one form, freshly shuffled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kiosk.packs import limits
from kiosk.packs.cards import cards_of, pool_of
from kiosk.packs.model import Form, Question
from kiosk.packs.option_order import letters_in, with_letter

_LONGEST_ODDS = 100
_SHUFFLES = 60


@dataclass(frozen=True, slots=True)
class Task:
    question: Question
    form: Form
    pieces: tuple[str, ...]
    """The options or the cards, in the order shown."""
    odds: int
    """A blind guess is right once in this many tries."""
    again: bool = False
    """The pupil missed this question the last time."""

    @property
    def labels(self) -> tuple[str, ...]:
        """The pieces as they are shown: with their letters, if an option refers to others."""
        lettered = self.form is Form.CHOICE and _is_ordered(self.question)
        options = self.question.options if lettered else ()
        return tuple(with_letter(piece, options) for piece in self.pieces)


def deal(
    question: Question,
    rng: Random,
    *,
    known_answers: int = _LONGEST_ODDS,
    again: bool = False,
    choice: bool = False,
) -> Task:
    """`known_answers` is how many different answers the topic has: `der` is easy to guess."""
    form = Form.CHOICE if choice else rng.choice(question.forms)
    if form is Form.CHOICE and _is_ordered(question):
        pieces = _in_their_order(question, rng)
        odds = len(pieces)
    elif form is Form.CHOICE:
        wrong = rng.sample(question.wrong, min(len(question.wrong), limits.WRONG_OPTIONS))
        pieces = [question.answer, *wrong]
        rng.shuffle(pieces)
        odds = len(pieces)
    elif form is Form.SENTENCE:
        pieces = _shuffled_cards(question, rng)
        odds = math.perm(len(pieces), len(cards_of(question.answer))) // len(question.answers)
    else:
        pieces, odds = [], known_answers
    return Task(question, form, tuple(pieces), max(2, min(odds, _LONGEST_ODDS)), again)


def _is_ordered(question: Question) -> bool:
    """A teacher's correction may have brought in an answer that has no letter."""
    return question.answer in question.options


def _in_their_order(question: Question, rng: Random) -> list[str]:
    """Where there are too many, those stay that “Both A and B” names."""
    named = {letter for option in question.options for letter in letters_in(option)}
    needed = letters_in(question.answer)

    def rank(option: str) -> tuple[bool, bool, bool, float]:
        letter = with_letter(option, question.options)[0]
        return letter not in needed, letter not in named, bool(letters_in(option)), rng.random()

    shown = {question.answer, *sorted(question.wrong, key=rank)[: limits.WRONG_OPTIONS]}
    return [option for option in question.options if option in shown]


def _shuffled_cards(question: Question, rng: Random) -> list[str]:
    pool = pool_of(question.answers, question.extra)
    sentences = [cards_of(answer) for answer in question.answers]
    best, fewest = pool, math.inf
    for _ in range(_SHUFFLES):
        order = rng.sample(pool, len(pool))
        given_away = max(_giveaway(order, sentence) for sentence in sentences)
        if given_away < fewest:
            best, fewest = order, given_away
        if not given_away:
            break
    return best


def _giveaway(order: Sequence[str], sentence: list[str]) -> int:
    """2 if the deal starts with the sentence, 1 if it can be read off by skipping cards."""
    if order[: len(sentence)] == sentence:
        return 2
    rest = iter(order)
    return int(all(card in rest for card in sentence))
