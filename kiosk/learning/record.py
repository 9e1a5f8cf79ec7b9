"""What one pupil knows of one pack: a Leitner box for each question.

An offline cabinet has no calendar, so waiting is counted in answers and visits. The record is
never stored; it is rebuilt from the pupil's answers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from kiosk.packs.model import Question


class Box(IntEnum):
    MISSED = 1
    SHAKY = 2
    KNOWN = 3
    MASTERED = 4
    SETTLED = 5


WAIT_ANSWERS = {Box.MISSED: 2, Box.SHAKY: 6}
"""How many other answers must come before a question is due again within one visit.

Questions in higher boxes are never due again in the same visit.
"""
WAIT_VISITS = {Box.MISSED: 1, Box.SHAKY: 1, Box.KNOWN: 1, Box.MASTERED: 2, Box.SETTLED: 5}

CONVINCING_ODDS = 8
"""A first answer that is this hard to guess skips a box."""
MASTERY_ODDS = 50
"""Mastery takes a run of right answers that guessing gives less than once in so many tries."""


class Attempt(NamedTuple):
    """The part of an answer that learning depends on."""

    question: str
    visit: str
    right: bool
    odds: int
    """A blind guess would have been right once in this many tries."""
    helped: bool = False


@dataclass(slots=True)
class Card:
    box: Box
    last_answer: int
    last_visit: int
    odds: int = 1
    """The odds against having guessed every answer since the last miss."""
    ever_missed: bool = False


class Record:
    def __init__(self, history: Iterable[Attempt] = ()) -> None:
        self.cards: dict[str, Card] = {}
        self._answers = 0
        self._visits = 0
        self._visit = ""
        for attempt in history:
            self.note(attempt)

    def begin_visit(self, visit: str) -> None:
        if visit != self._visit:
            self._visit = visit
            self._visits += 1

    def note(self, attempt: Attempt) -> None:
        self.begin_visit(attempt.visit)
        card = self.cards.get(attempt.question)
        box, odds = self._after(attempt, card)
        missed = not attempt.right or bool(card and card.ever_missed)
        self._answers += 1
        self.cards[attempt.question] = Card(box, self._answers, self._visits, odds, missed)

    def _after(self, attempt: Attempt, card: Card | None) -> tuple[Box, int]:
        if not attempt.right:
            return Box.MISSED, 1
        if attempt.helped:
            return (max(card.box, Box.SHAKY), card.odds) if card else (Box.SHAKY, 1)
        if card is None:
            return Box.KNOWN if attempt.odds >= CONVINCING_ODDS else Box.SHAKY, attempt.odds
        if card.box > Box.MISSED and not self.is_due(card):
            return card.box, card.odds  # asked again too soon to prove anything
        odds = min(card.odds * attempt.odds, MASTERY_ODDS)
        highest = Box.SETTLED if odds >= MASTERY_ODDS else Box.KNOWN
        return Box(min(card.box + 1, highest)), odds

    def answers_since(self, card: Card) -> int:
        return self._answers - card.last_answer

    def in_this_visit(self, card: Card) -> bool:
        return card.last_visit == self._visits

    def is_due(self, card: Card) -> bool:
        if self._visits - card.last_visit >= WAIT_VISITS[card.box]:
            return True
        return card.box in WAIT_ANSWERS and self.answers_since(card) >= WAIT_ANSWERS[card.box]

    def count(self, questions: Iterable[Question], at_least: Box) -> int:
        cards = (self.cards.get(question.id) for question in questions)
        return sum(1 for card in cards if card and card.box >= at_least)

    def shares(self, questions: Sequence[Question]) -> tuple[float, float]:
        """The part that was right the last time, and the part that is mastered."""
        total = len(questions)
        return self.count(questions, Box.SHAKY) / total, self.count(questions, Box.MASTERED) / total
