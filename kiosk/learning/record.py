"""What one pupil knows of one pack: a Leitner box for each question.

The record is never stored. It is rebuilt from the pupil's answers.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from kiosk.learning.evidence import Evidence
from kiosk.learning.spacing import Moment, Timeline
from kiosk.packs.model import Question


class Box(IntEnum):
    MISSED = 1
    """The last answer was wrong, or the pupil asked to be shown it."""
    REPEATED = 2
    """The last answer was right, but with help, or just after seeing the solution."""
    SHAKY = 3
    KNOWN = 4
    MASTERED = 5
    SETTLED = 6


NIGHT = 0.5
"""After so many days it is another day."""
WAIT_DAYS = {
    Box.MISSED: NIGHT,
    Box.REPEATED: NIGHT,
    Box.SHAKY: NIGHT,
    Box.KNOWN: 4.5,
    Box.MASTERED: 13.5,
    Box.SETTLED: 34.5,
}
"""The days before a question is due again. The halves allow for lessons at any time of day."""
NEVER_MISSED_FACTOR = 6
"""A question that was always right waits so many times as long."""
LONGER, SHORTER, LONGEST_STRETCH = 1.05, 0.82, 4
"""Each review on a later day stretches or shrinks all of a pupil's waits.

The two factors balance when four reviews in five are right.
"""
WAIT_AFTER_MISSES = (3, 12, 24)
"""The other answers before a missed question is due, after one, two, and more misses in a row."""
A_BREAK = 5 / (24 * 60)
"""After five minutes, a question that was missed once is due even with no answers between."""
WAIT_AFTER_REPEATING = 24
"""The other answers before a question that was only repeated is due."""
FRESH_ANSWERS = 6
"""A right answer after fewer other answers than this only repeats what was on the screen."""

CONVINCING_ODDS = 8
"""A first answer that is this hard to guess skips a box."""
MASTERY_ODDS = 50
"""Mastery takes a run of right answers that guessing gives less than once in so many tries."""

RECENT = 5
"""A pupil is struggling if more than one of so many answers was wrong."""
FLYING_START = 4
"""After so many right first answers in a row, the pupil seems to know the subject."""


class Attempt(NamedTuple):
    """The part of an answer that learning depends on."""

    question: str
    moment: Moment
    right: bool
    odds: int
    """A blind guess would have been right once in this many tries."""
    helped: bool = False
    shown: bool = False
    """The pupil asked for the solution."""
    by_letters: bool = False
    """A word was guessed letter by letter. Its odds are 1, but luck rarely makes it right."""

    @property
    def odds_of_luck(self) -> int:
        return CONVINCING_ODDS if self.by_letters else self.odds


@dataclass(slots=True)
class Card:
    box: Box
    last_answer: int
    """The number of answers that the pupil had given in the pack by then."""
    last_day: float
    odds: int = 1
    """The odds against guessing every answer since the last miss."""
    ever_missed: bool = False
    misses: int = 0
    """The misses in a row."""


class Record:
    def __init__(self, history: Iterable[Attempt] = ()) -> None:
        self.cards: dict[str, Card] = {}
        self.timeline = Timeline()
        self._answers = self._right_first_answers = 0
        self._stretch = 1.0
        self._evidence = Evidence(least=0.2, enough=200, most=200_000)
        self._recent: deque[bool] = deque(maxlen=RECENT)
        for attempt in history:
            self.note(attempt)

    def note(self, attempt: Attempt) -> None:
        self.timeline.advance(attempt.moment)
        card = self.cards.get(attempt.question)
        box, odds = self._after(attempt, card)
        misses = (card.misses if card else 0) + 1 if box is Box.MISSED else 0
        missed = not attempt.right or bool(card and card.ever_missed)
        if card is None:
            self._right_first_answers = self._right_first_answers + 1 if box >= Box.SHAKY else 0
        if card or not attempt.shown:  # being shown something new is no failure
            self._recent.append(attempt.right)
            if not (attempt.right and attempt.helped):
                self._evidence.weigh(right=attempt.right, odds=attempt.odds_of_luck)
        if card and card.box > Box.MISSED and not (self.is_from_today(card) or attempt.helped):
            stretch = self._stretch * (LONGER if attempt.right else SHORTER)
            self._stretch = min(max(1, stretch), LONGEST_STRETCH)
        self._answers += 1
        self.cards[attempt.question] = Card(
            box, self._answers, self.timeline.days, odds, missed, misses
        )

    @property
    def beats_chance(self) -> bool:
        """The recent answers are too good for blind guesses."""
        return self._evidence.shows_knowledge

    def _after(self, attempt: Attempt, card: Card | None) -> tuple[Box, int]:
        """The card's next box and odds."""
        if not attempt.right:
            return Box.MISSED, 1
        if card is None:
            if attempt.helped:
                return Box.REPEATED, 1
            return Box.KNOWN if attempt.odds >= CONVINCING_ODDS else Box.SHAKY, attempt.odds
        if attempt.helped:
            guessable = attempt.odds == 1
            return card.box if guessable else max(card.box, Box.REPEATED), card.odds
        if card.box <= Box.REPEATED:
            fresh = self.is_from_today(card) and self.answers_since(card) < FRESH_ANSWERS
            return (Box.REPEATED, 1) if fresh else (Box.SHAKY, attempt.odds)
        if self._days_since(card) < WAIT_DAYS[card.box]:
            return card.box, card.odds  # asked again too soon to prove anything
        odds = min(card.odds * attempt.odds, MASTERY_ODDS)
        highest = Box.SETTLED if odds >= MASTERY_ODDS else Box.KNOWN
        return Box(min(card.box + 1, highest)), odds

    @property
    def struggling(self) -> bool:
        return self._recent.count(False) > 1

    @property
    def needs_a_success(self) -> bool:
        """The pupil is struggling, and the last answer was wrong too."""
        return self.struggling and not self._recent[-1]

    @property
    def knows_the_subject(self) -> bool:
        return self._right_first_answers >= FLYING_START

    def answers_since(self, card: Card) -> int:
        return self._answers - card.last_answer

    def _days_since(self, card: Card) -> float:
        return self.timeline.days - card.last_day

    def is_from_today(self, card: Card) -> bool:
        return self._days_since(card) < NIGHT

    def is_due(self, card: Card) -> bool:
        wait = A_BREAK if card.misses == 1 else WAIT_DAYS[card.box]
        if card.box >= Box.SHAKY:
            wait *= self._stretch * (1 if card.ever_missed else NEVER_MISSED_FACTOR)
        if self._days_since(card) >= wait:
            return True
        if card.box is Box.MISSED:
            return self.answers_since(card) >= WAIT_AFTER_MISSES[: card.misses][-1]
        return card.box is Box.REPEATED and self.answers_since(card) >= WAIT_AFTER_REPEATING

    def count(self, questions: Iterable[Question], at_least: Box) -> int:
        cards = (self.cards.get(question.id) for question in questions)
        return sum(1 for card in cards if card and card.box >= at_least)

    def shares(self, questions: Sequence[Question]) -> tuple[float, float]:
        """The share of the questions that are known, and the share that are mastered."""
        total = len(questions)
        return self.count(questions, Box.SHAKY) / total, self.count(questions, Box.MASTERED) / total
