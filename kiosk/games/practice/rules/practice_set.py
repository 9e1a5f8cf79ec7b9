"""One set: a lantern for each of ten questions, and a few more tries for those left unlit."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Question

GAME = "practice"
LANTERNS = 10
MOST_EXTRA_QUESTIONS = 3
MOST_PRODUCED = 2
"""After so many typed or built answers, a set asks for choices wherever the pack allows them."""
POINTS = 100

_STAR_SHARES = (0.45, 0.65, 0.85)
_FEWEST_COUNTED = 4
"""Stars are worked out over at least so many answers, so that one lucky guess earns none."""


class Light(Enum):
    LIT = auto()
    SHOWN = auto()
    OUT = auto()


@dataclass
class Lantern:
    question: Question
    light: Light


class PracticeSet:
    def __init__(self, tutor: Tutor, rng: Random) -> None:
        self._tutor, self._rng = tutor, rng
        self.lanterns: list[Lantern] = []
        self.answers = self.right = self.shown = 0
        self.counted = 0
        """The answers, without the new questions that the pupil asked to be shown."""
        self._produced = 0
        self._expected_by_chance = 0.0
        self._learnt: set[str] = set()

    @property
    def across(self) -> bool:
        return len(self.lanterns) == LANTERNS

    @property
    def over(self) -> bool:
        spent = self.answers >= LANTERNS + MOST_EXTRA_QUESTIONS
        return self.across and (spent or not self._due_again())

    @property
    def missed(self) -> list[Question]:
        """The questions that have not been put right."""
        unlit = (lantern.question for lantern in self.lanterns if lantern.light is not Light.LIT)
        return list({question.id: question for question in unlit}.values())

    def _due_again(self) -> list[Question]:
        record, is_left_out = self._tutor.record, self._tutor.is_left_out
        return [q for q in self.missed if record.is_due(record.cards[q.id]) and not is_left_out(q)]

    def next_task(self) -> Task:
        if self.across:
            return self._tutor.draw_among(self._due_again(), self._rng)
        return self._tutor.draw_anywhere(self._rng, prefer_choice=self._produced >= MOST_PRODUCED)

    def note(self, task: Task, verdict: Verdict) -> list[int]:
        """Take an answer. Returns the places of the lanterns that stand for its question."""
        self.answers += 1
        self.right += verdict.right
        self.shown += verdict.shown
        self._produced += task.rules.produces
        if not verdict.free:
            self.counted += 1
            self._expected_by_chance += 1 / max(2, task.odds)
        if not verdict.right:
            self._learnt.discard(task.question.id)
        elif task.again or task.new:
            self._learnt.add(task.question.id)
        light = Light.LIT if verdict.right else Light.SHOWN if verdict.shown else Light.OUT
        places = [
            place
            for place, lantern in enumerate(self.lanterns)
            if lantern.question.id == task.question.id and lantern.light is not Light.LIT
        ]
        for place in places:
            self.lanterns[place].light = light
        if not self.across:
            places.append(len(self.lanterns))
            self.lanterns.append(Lantern(task.question, light))
        return places

    @property
    def lit(self) -> int:
        return sum(lantern.light is Light.LIT for lantern in self.lanterns)

    @property
    def learnt(self) -> int:
        """The questions that were new or last missed, and have now been answered right."""
        return len(self._learnt)

    @property
    def score(self) -> int:
        return POINTS * self.right

    @property
    def stars(self) -> int:
        """Stars are for the right answers beyond those that guessing would give."""
        chance = self._expected_by_chance
        share = (self.right - chance) / (max(self.counted, _FEWEST_COUNTED) - chance)
        return sum(share >= least for least in _STAR_SHARES)
