"""Laying word cards in order."""

import math
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from random import Random
from typing import NamedTuple

from kiosk.base.formulas import has_formula
from kiosk.base.i18n import N_
from kiosk.packs import limits, problems
from kiosk.packs.cards import cards_of, pool_of
from kiosk.packs.comparing import as_typed
from kiosk.packs.forms.rules import LONGEST_ODDS_WITH_FEW, Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.other_scripts import VARIANTS
from kiosk.packs.problems import UnusableError

_SHUFFLES = 60
_TIME_FACTOR = 2


class Laid(NamedTuple):
    cards: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.cards)


class SentenceRules(FormRules[Laid]):
    label = N_("word cards")
    pack_names = ("satzbau", "sentence")

    def check(self, question: Question) -> None:
        longest = max(len(cards_of(sentence)) for sentence in question.answers)
        pool = len(pool_of(question.answers, question.extra))
        for count, limit in ((longest, limits.SENTENCE_CARDS), (pool, limits.POOL_CARDS)):
            if count > limit:
                raise UnusableError(problems.TOO_MANY_CARDS, count=count, limit=limit)

    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        cards = _shuffled_cards(question, rng)
        orders = math.perm(len(cards), len(cards_of(question.answer)))
        return Deal(tuple(cards), orders // len(question.answers))

    def deal_few(self, question: Question, rng: Random, known_answers: int) -> Deal:
        plain = replace(question, answers=question.answers[:1], extra=())
        cards, odds = self.deal(plain, rng, known_answers)
        return Deal(cards, min(odds, LONGEST_ODDS_WITH_FEW))

    def read(self, text: str) -> Laid:
        return Laid(tuple(cards_of(text)))

    def judge(self, question: Question, response: Laid) -> Verdict:
        if response.text in question.answers or _is_written_another_way(response.text, question):
            return Verdict(True, response.text, question.answer)
        marks = _misplaced(response.cards, question)
        return Verdict(False, response.text, question.answer, misplaced=marks)

    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        return for_a_choice * _TIME_FACTOR


RULES = SentenceRules()


def _is_written_another_way(text: str, question: Question) -> bool:
    """Formulas may be plain, and vowel marks missing, unless two cards differ only in them."""
    ours, right = as_typed(text), set(map(as_typed, question.answers))
    cards = set(map(as_typed, pool_of(question.answers, question.extra)))
    for plainer in VARIANTS:
        if len(merged := set(map(plainer, cards))) == len(cards):
            ours, right, cards = plainer(ours), set(map(plainer, right)), merged
    if any(map(has_formula, question.answers)):
        return ours.replace(" ", "") in (sentence.replace(" ", "") for sentence in right)
    return ours in right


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


def _misplaced(laid: Sequence[str], question: Question) -> tuple[frozenset[int], frozenset[int]]:
    """The characters of the misplaced cards, in what was laid and in the solution.

    The cards are compared with the right sentence that they come closest to.
    """
    sentences = [cards_of(answer) for answer in question.answers]
    matchers = [SequenceMatcher(None, laid, cards, autojunk=False) for cards in sentences]
    closest = max(matchers, key=SequenceMatcher.ratio)
    changes = [change for change in closest.get_opcodes() if change[0] != "equal"]
    ours = {n for _kind, a, b, _c, _d in changes for n in range(a, b)}
    theirs = {n for _kind, _a, _b, c, d in changes for n in range(c, d)}
    return (
        _characters(" ".join(laid), laid, ours),
        _characters(question.answer, sentences[0], theirs if closest is matchers[0] else set()),
    )


def _characters(text: str, cards: Sequence[str], marked: set[int]) -> frozenset[int]:
    places, start = set[int](), 0
    for number, card in enumerate(cards):
        start = text.find(card, start)
        if number in marked:
            places.update(range(start, start + len(card)))
        start += len(card)
    return frozenset(places)
