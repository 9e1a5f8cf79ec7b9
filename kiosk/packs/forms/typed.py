"""Typing the answer. This is the only form in which an answer can be a near miss."""

import re
from decimal import Decimal
from random import Random
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.packs import problems
from kiosk.packs.forms.rules import Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.problems import UnusableError
from kiosk.packs.slips import is_a_slip
from kiosk.packs.spelling import fold
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"([-+]?[0-9]*\.?[0-9]+)(\D*)")

_TIME_FACTOR = 1.5
_JOYSTICK_SECONDS_A_CHARACTER = 1.5
"""About three inputs at a beginner's pace."""


class Typed(NamedTuple):
    text: str


class TypedRules(FormRules[Typed]):
    label = N_("typed")
    pack_names = ("eintippen", "typed")

    def check(self, question: Question) -> None:
        if option := lookalike(question):
            raise UnusableError(problems.TYPING_CANNOT_TELL, text=option)

    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        """In a topic whose answers are all `der`, `die` or `das`, typing is easy to guess too."""
        return Deal((), known_answers)

    def read(self, text: str) -> Typed:
        return Typed(text)

    def judge(self, question: Question, response: Typed) -> Verdict:
        given = tidy(response.text)
        if not given:
            return Verdict(False, given, question.answer)
        typed = fold(given)
        if typed in map(fold, question.answers):
            return Verdict(True, given, question.answer)
        near = (own for own in question.answers if _is_near(typed, fold(own), question))
        close = next(near, None)
        return Verdict(False, given, close or question.answer, near=close is not None)

    def seconds(self, for_a_choice: float, joystick_characters: int) -> float:
        return for_a_choice * _TIME_FACTOR + joystick_characters * _JOYSTICK_SECONDS_A_CHARACTER


RULES = TypedRules()


def lookalike(question: Question) -> str | None:
    """A wrong option that typing cannot tell from a right one, such as Co beside CO."""
    right = set(map(fold, question.answers)) if question.wrong else set()
    return next((option for option in question.wrong if fold(option) in right), None)


def _is_near(typed: str, answer: str, question: Question) -> bool:
    """Whether the pupil knew the answer and slipped. Both texts are folded."""
    ours, theirs = _NUMBER.fullmatch(typed), _NUMBER.fullmatch(answer)
    if ours and theirs:  # 57 for 56 is a wrong result, and 5 cm for 5 km a wrong unit
        same_unit = ours[2] in ("", theirs[2]) or is_a_slip(ours[2], theirs[2], question)
        near = Decimal(ours[1]) == Decimal(theirs[1]) and same_unit
    else:
        same_digits = re.findall(r"\d", typed) == re.findall(r"\d", answer)
        near = same_digits and is_a_slip(typed, answer, question)
    return near and typed not in map(fold, question.wrong)
