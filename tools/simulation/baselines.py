"""The ways of choosing that the tutor is compared with."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import ClassVar
from weakref import WeakKeyDictionary

from kiosk.learning.record import Attempt, Record
from kiosk.learning.tasks import Task, deal
from kiosk.learning.tutor import Fitting, Tutor
from kiosk.packs.model import Form, Question


class AtRandom(Tutor):
    """Any question of the open topics, in the form that the tutor would ask it in."""

    def _choose(
        self, pool: Sequence[Question], reviewed: Fitting, rng: Random, **how: bool
    ) -> Question:
        return rng.choice(pool)

    def pick(self, entries: Sequence[Question], rng: Random) -> Question:
        return rng.choice(entries)


@dataclass
class _Card:
    box: int
    answer: int
    visit: int


class NewFirst(Tutor):
    """Missed questions first, then new and due ones alike, with waits counted in visits.

    A topic opens when half of the one before was right the last time. The form is drawn by lot,
    not knowing a new question costs a heart, and a failed word in hangman is not noted.
    """

    _WAIT_ANSWERS: ClassVar = {1: 2, 2: 6}
    _WAIT_VISITS: ClassVar = {1: 1, 2: 1, 3: 1, 4: 2, 5: 5}
    _histories: ClassVar = WeakKeyDictionary[Record, dict[str, _Card]]()

    @property
    def _cards(self) -> dict[str, _Card]:
        return self._histories.setdefault(self.record, {})

    def _since(self, card: _Card) -> int:
        return max(other.answer for other in self._cards.values()) - card.answer

    def _is_due(self, card: _Card, since: int) -> bool:
        visits = self._now().switch_on - card.visit
        return visits >= self._WAIT_VISITS[card.box] or since >= self._WAIT_ANSWERS.get(
            card.box, inf
        )

    def _learn(self, attempt: Attempt) -> None:
        super()._learn(attempt)
        card = self._cards.get(attempt.question)
        if not attempt.right:
            box = 1
        elif attempt.helped or card is None:
            box = max(card.box if card else 2, 3 if attempt.odds >= 8 else 2)
        else:
            box = min(5, card.box + (card.box == 1 or self._is_due(card, self._since(card))))
        answers = 1 + max((other.answer for other in self._cards.values()), default=0)
        self._cards[attempt.question] = _Card(box, answers, attempt.moment.switch_on)

    def open_questions(self) -> list[Question]:
        pool: list[Question] = []
        for topic in self.pack.topics:
            pool += topic.questions
            right = sum(q.id in self._cards and self._cards[q.id].box > 1 for q in topic.questions)
            if 2 * right < len(topic.questions):
                break
        return pool

    def _choose(
        self, pool: Sequence[Question], reviewed: Fitting, rng: Random, **how: bool
    ) -> Question:
        cards = self._cards
        answers = max((card.answer for card in cards.values()), default=0)

        def rank(question: Question) -> tuple[int, int]:
            if (card := cards.get(question.id)) is None:
                return 1, 0
            due = self._is_due(card, since := answers - card.answer)
            if card.box == 1 and (due or (how.get("last") and since)):
                return 0, card.answer
            if since < 2:
                return 5, card.answer
            if card.box < 4:
                return (1, 0) if due else (2, card.answer)
            return 3 if due else 4, card.answer

        missed = [q for q in self._reviews.values() if reviewed(q) and rank(q)[0] == 0]
        return min([*missed, *rng.sample(pool, len(pool))], key=rank)

    def _draw(
        self,
        pool: Sequence[Question],
        reviewed: Fitting,
        rng: Random,
        *,
        last: bool = False,
        prefer_choice: bool = False,
    ) -> Task:
        question = self._choose(pool, reviewed, rng, last=last)
        choice = prefer_choice and Form.CHOICE in question.forms
        return deal(question, rng, Form.CHOICE if choice else rng.choice(question.forms))

    def report_word(self, entry: Question, shown: str, ticks: int, **how: bool) -> None:
        super().report_word(entry, shown, ticks, solved=how["solved"])

    def pick(self, entries: Sequence[Question], rng: Random) -> Question:
        return self._choose(entries, lambda question: True, rng)
