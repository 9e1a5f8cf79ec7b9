"""A question as it is put to a pupil this time: in one form, freshly shuffled."""

from dataclasses import dataclass
from random import Random
from typing import Any

from kiosk.learning.judging import Verdict
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.rules import FormRules, Response
from kiosk.packs.model import Form, Question

_LONGEST_ODDS = 100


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
    def rules(self) -> FormRules[Any]:
        return FORM_RULES[self.form]

    @property
    def labels(self) -> tuple[str, ...]:
        return self.rules.labels(self.question, self.pieces)

    def judge(self, response: Response | None) -> Verdict:
        """Judge a response. None means that the time ran out."""
        if response is None:
            return Verdict(False, "", self.question.answer)
        return self.rules.judge(self.question, response)


def deal(
    question: Question,
    rng: Random,
    *,
    known_answers: int = _LONGEST_ODDS,
    again: bool = False,
    choice: bool = False,
) -> Task:
    """`known_answers` is the number of different answers in the question's topic."""
    form = Form.CHOICE if choice else rng.choice(question.forms)
    pieces, odds = FORM_RULES[form].deal(question, rng, known_answers)
    return Task(question, form, pieces, max(2, min(odds, _LONGEST_ODDS)), again)
