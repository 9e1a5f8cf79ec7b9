"""A question as it is put to a pupil this time: in one form, freshly shuffled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from kiosk.learning.judging import Verdict
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.rules import FormRules, Response
from kiosk.packs.model import Form, Question
from kiosk.packs.wrong_options.distractors import as_choice

_LONGEST_ODDS = 100


class _ShowMe:
    text = ""


SHOW_ME: Response = _ShowMe()
"""The response of a pupil who asks for the solution. Every form accepts it."""


@dataclass(frozen=True, slots=True)
class Task:
    question: Question
    form: Form
    pieces: tuple[str, ...]
    """The options, cards or items, in the order shown."""
    odds: int
    """A blind guess is right once in this many tries."""
    again: bool = False
    """The pupil missed this question the last time."""
    new: bool = False
    """The pupil meets this question for the first time."""
    few: bool = False
    """It is made easier by a few letters or items, or by leaving out misleading cards."""

    @property
    def rules(self) -> FormRules[Any]:
        return FORM_RULES[self.form]

    @property
    def labels(self) -> tuple[str, ...]:
        return self.rules.labels(self.question, self.pieces)

    def judge(self, response: Response | None) -> Verdict:
        """Judge a response. None means that the time ran out."""
        if response is None or response is SHOW_ME:
            solution, shown = self.rules.solution(self.question, self.pieces), response is SHOW_ME
            return Verdict(False, "", solution, shown=shown, free=shown and self.new)
        return self.rules.judge(self.question, response)


def deal(
    question: Question,
    rng: Random,
    form: Form | None = None,
    *,
    known_answers: int = _LONGEST_ODDS,
    few: bool = False,
) -> Task:
    """Without a `form` it is the question's first.

    `known_answers` is the number of different answers in the question's topic.
    """
    form = form or question.forms[0]
    rules = FORM_RULES[form]
    easier = rules.deal_few(question, rng, known_answers) if few else None
    pieces, odds = easier or rules.deal(question, rng, known_answers)
    return Task(question, form, pieces, max(2, min(odds, _LONGEST_ODDS)), few=easier is not None)


def deal_choice(
    question: Question, siblings: Sequence[Question], rng: Random, mistakes: Sequence[str] = ()
) -> Task | None:
    """A question without options borrows some. None if too few are surely wrong."""
    if (choice := as_choice(question, siblings, rng, mistakes)) is None:
        return None
    task = deal(choice, rng, Form.CHOICE)
    # Borrowed options are easier to see through, and so are no proof of mastery.
    return task if question.wrong else replace(task, odds=1)
