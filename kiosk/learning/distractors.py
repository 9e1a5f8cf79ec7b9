"""Wrong options for a question that has none, from the other answers of its topic."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from kiosk.packs import limits
from kiosk.packs.model import Form, Question
from kiosk.packs.spelling import fold

FEWEST_DISTRACTORS = 2
_CANDIDATES = 40
_GROUPING = re.compile(r"(?<=\d)[.,\s'’](?=\d{3}(?!\d))")
_QUANTITY = re.compile(r"([-+]?\d{1,9}(?:\.\d{1,9})?)(?:[/:]([1-9]\d{0,8}))?(\D*)")


def _value(text: str) -> tuple[Fraction, str] | None:
    """The number in a text and its unit, if it is a quantity. 0,5 and 1/2 and 50 % are equal."""
    if not (found := _QUANTITY.fullmatch(fold(text))):
        return None
    value = Fraction(found[1]) / int(found[2] or 1)
    return (value / 100, "") if found[3] == "%" else (value, found[3])


def _kind(question: Question) -> tuple[bool, str | None]:
    """Whether the answer is a sentence, and its unit. Options must match in both.

    An option of another kind would stand out, and 100 cm may be as right as 1 m.
    """
    value = _value(question.answer)
    return Form.SENTENCE in question.forms, value and value[1]


def _senses(question: Question) -> set[object]:
    """Every value that the question's answers can mean: 1.000 may be a thousand, or one."""
    spellings = {*question.answers, *(_GROUPING.sub("", answer) for answer in question.answers)}
    return {_value(answer) or fold(answer) for answer in spellings}


def as_choice(question: Question, siblings: Sequence[Question], rng: Random) -> Question | None:
    """The question with wrong options, or None if too few other answers are surely wrong."""
    if question.wrong:
        return question
    kind, right, options = _kind(question), _senses(question), dict[object, str]()
    for other in rng.sample(siblings, min(len(siblings), _CANDIDATES)):
        alike = other.prompt.lower() == question.prompt.lower() or right & _senses(other)
        if not alike and _kind(other) == kind:
            options.setdefault(_value(other.answer) or fold(other.answer), other.answer)
        if len(options) == limits.WRONG_OPTIONS:
            break
    return (
        replace(question, wrong=tuple(options.values()))
        if len(options) >= FEWEST_DISTRACTORS
        else None
    )
