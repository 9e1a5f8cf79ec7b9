"""Typing the answer. This is the only form in which an answer can be a near miss."""

import re
from decimal import Decimal
from itertools import takewhile
from random import Random
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.packs import problems
from kiosk.packs.forms.rules import Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.problems import UnusableError
from kiosk.packs.spelling import fold, unaccented
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"([-+]?[0-9]*\.?[0-9]+)(\D*)")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_SHORTEST_WITH_SLIP = 3
"""In a shorter answer, one wrong letter is another answer altogether."""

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
        close = next((own for own in question.answers if _is_near(typed, fold(own))), None)
        return Verdict(False, given, close or question.answer, near=close is not None)

    def seconds(self, for_a_choice: float, joystick_characters: int) -> float:
        return for_a_choice * _TIME_FACTOR + joystick_characters * _JOYSTICK_SECONDS_A_CHARACTER


RULES = TypedRules()


def lookalike(question: Question) -> str | None:
    """A wrong option that typing cannot tell from a right one, such as Co beside CO."""
    right = set(map(fold, question.answers)) if question.wrong else set()
    return next((option for option in question.wrong if fold(option) in right), None)


def _is_near(typed: str, answer: str) -> bool:
    ours, theirs = _NUMBER.fullmatch(typed), _NUMBER.fullmatch(answer)
    if ours and theirs:  # 57 for 56 is a wrong result, not a slip of the finger
        same_unit = ours[2] in ("", theirs[2]) or _one_slip_apart(ours[2], theirs[2])
        return Decimal(ours[1]) == Decimal(theirs[1]) and same_unit
    if unaccented(typed) == unaccented(answer):
        return True
    if typed.translate(_UMLAUTS_SPELLED_OUT) == answer.translate(_UMLAUTS_SPELLED_OUT):
        return True
    same_digits = re.findall(r"\d", typed) == re.findall(r"\d", answer)
    return same_digits and len(answer) >= _SHORTEST_WITH_SLIP and _one_slip_apart(typed, answer)


def _one_slip_apart(typed: str, answer: str) -> bool:
    """One letter was added, dropped or changed, or two neighbours were swapped."""
    same = sum(
        1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(typed, answer, strict=False))
    )
    ours, theirs = typed[same:], answer[same:]
    swapped = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    return ours != theirs and (
        swapped or theirs in (ours[1:], theirs[:1] + ours, theirs[:1] + ours[1:])
    )
