"""Typing the answer. This is the only form in which an answer can be a near miss."""

import re
from decimal import Decimal
from random import Random
from typing import NamedTuple

from kiosk.base.formulas import has_formula
from kiosk.base.i18n import N_
from kiosk.packs import problems
from kiosk.packs.comparing import comparison_for, strictly
from kiosk.packs.forms.rules import LONGEST_ODDS_WITH_FEW, Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.numbers import answers as numbers
from kiosk.packs.numbers.wanted import WITH_ITS_UNIT, wanted_form
from kiosk.packs.problems import UnusableError
from kiosk.packs.slips import is_a_slip
from kiosk.packs.spelling import exact_fold, fold
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"([-+]?[0-9]*\.?[0-9]+)(\D*)")
_UNIT = re.compile(r"|[%°€]c?|[mcdk]?[mgl]|s|h|min")
_LONG_WORD = re.compile(r"[^\W\d]{4,}")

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

    def deal_few(self, question: Question, rng: Random, known_answers: int) -> Deal:
        return Deal((), min(known_answers, LONGEST_ODDS_WITH_FEW))

    def read(self, text: str) -> Typed:
        return Typed(text)

    def judge(self, question: Question, response: Typed) -> Verdict:
        given = tidy(response.text)
        if not given:
            return Verdict(False, given, question.answer)
        comparison = comparison_for(question)
        if comparison.accepts(given) and not _has_the_wrong_separator(given, question):
            return Verdict(True, given, question.answer)
        is_an_option = comparison.key(given) in map(comparison.key, question.wrong)
        if verdict := _by_value(given, question, is_an_option=is_an_option):
            return verdict
        near = (own for own in question.answers if _is_near(given, own, question))
        close = None if is_an_option else next(near, None)
        return Verdict(False, given, close or question.answer, near=close is not None)

    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        return for_a_choice * _TIME_FACTOR + joystick_characters * _JOYSTICK_SECONDS_A_CHARACTER


RULES = TypedRules()


def lookalike(question: Question) -> str | None:
    """A wrong option that typing cannot tell from a right one, such as Co beside CO."""

    def typed(text: str) -> str:
        return strictly(text) if has_formula(text) else exact_fold(text)

    right = set(map(typed, question.answers)) if question.wrong else set()
    return next((option for option in question.wrong if typed(option) in right), None)


def _has_the_wrong_separator(given: str, question: Question) -> bool:
    """Elsewhere a comma is as good as a point, but 2,500 is not the thousands of 2.500.

    Only a round number is surely meant as thousands: 3.142 may be a decimal in any pack.
    """
    ours, answers = numbers.typed_number(question, given), numbers.answer_numbers(question)
    if not ours or numbers.equal_answer(question, ours):
        return False
    return any(
        own.separator and own.amount == 1000 * ours.amount and own.amount % 10 == 0
        for own in answers
    )


def _by_value(given: str, question: Question, *, is_an_option: bool) -> Verdict | None:
    """None if the values do not settle it, as when a unit is misspelt."""
    ours, answers = numbers.typed_number(question, given), numbers.answer_numbers(question)
    if not (ours and answers):
        return None
    if ours in answers and ours in numbers.numbers_in_prompt(question):
        return None  # the question tests how it is written, as with 5 for ٥
    listed = is_an_option or numbers.is_listed_as_wrong(question, ours)
    in_range = numbers.is_in_range(question, ours)
    if equal := numbers.equal_answer(question, ours):
        any_form = question.any_number_form or in_range or ours in answers  # 1/3 for ⅓
        if any_form and not listed and not numbers.is_copied(question, ours):
            return Verdict(True, given, question.answer)
        wanted = wanted_form(ours, equal, list(numbers.numbers_in_prompt(question)))
        return Verdict(False, given, question.answer, near=not listed, rewrite=wanted)
    if listed or in_range:
        return Verdict(not listed, given, question.answer)
    if numbers.lacks_its_unit(question, ours):
        return Verdict(False, given, question.answer, near=True, rewrite=WITH_ITS_UNIT)
    is_bare = len(answers) == len(question.answers) and not any(n.unit for n in (ours, *answers))
    return Verdict(False, given, question.answer) if is_bare else None


def _is_near(given: str, solution: str, question: Question) -> bool:
    """Whether the pupil knew the answer and slipped."""
    typed, answer = fold(given), fold(solution)
    if typed == answer:  # then the question tests a vowel mark, a power or the like
        return has_formula(solution) or not any(fold(rival) == answer for rival in question.wrong)
    ours, theirs = _NUMBER.fullmatch(typed), _NUMBER.fullmatch(answer)
    if has_formula(solution) and not (theirs and _UNIT.fullmatch(theirs[2])):
        return _is_near_a_formula(given, solution, question)
    if ours and theirs:  # 57 for 56 is a wrong result, and 5 cm for 5 km a wrong unit
        same_unit = ours[2] in ("", theirs[2]) or is_a_slip(ours[2], theirs[2], question)
        return Decimal(ours[1]) == Decimal(theirs[1]) and same_unit
    return re.findall(r"\d", typed) == re.findall(r"\d", answer) and is_a_slip(
        typed, answer, question
    )


def _is_near_a_formula(given: str, solution: str, question: Question) -> bool:
    """Another sign or variable is another result. Brackets and the words around it can slip."""
    typed, answer = map(comparison_for(question).key, (given, solution))
    if re.sub("[()]", "", typed) == re.sub("[()]", "", answer):
        return True
    same_signs = _LONG_WORD.sub("", typed) == _LONG_WORD.sub("", answer)
    return same_signs and is_a_slip(typed, answer, question)
