"""A question's ranges as a text pack writes them: `0,01`, `5 %` or `3,1 .. 3,2`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from kiosk.base.i18n import N_
from kiosk.packs.model import Question
from kiosk.packs.numbers.answers import answer_numbers
from kiosk.packs.numbers.reading import Number, read_number
from kiosk.packs.numbers.writing import as_decimal
from kiosk.packs.problems import UnusableError, skipped

Range = tuple[Fraction, Fraction]

NEEDS_A_NUMBER = skipped(
    "bad-tolerance", N_("{TOLERANCE} needs an answer that is a number. Remove the line.")
)
UNREADABLE = skipped(
    "bad-tolerance",
    N_(
        "“{text}” is no value for {TOLERANCE}. Write an amount in the answer’s unit such as 2,"
        " a share such as 5 %, or a range such as 10 .. 12."
    ),
)
MISSES_THE_ANSWER = skipped(
    "bad-tolerance", N_("The answer is not in the range “{text}”. Correct one of the two.")
)
AMBIGUOUS = skipped(
    "bad-tolerance",
    N_("“{text}” can be read in two ways. Write it without a sign between the thousands."),
)

_TO = re.compile(r"\.{2,}|…| (?:bis|to|à|a) |(?<=[\d%]) ?[-–] ?")
_PLUS_OR_MINUS = re.compile(r"^(?:±|\+/?[-−]) ?")


def with_tolerances(question: Question, entries: Iterable[str], decimal_sign: str) -> Question:
    """Raises `UnusableError`. An amount or a share applies to each answer with its unit."""
    ranged = replace(question, decimal_sign=decimal_sign, ranges=(("0", "0"),))
    if not (answers := answer_numbers(ranged)):
        raise UnusableError(NEEDS_A_NUMBER)
    ranges = [own for entry in entries for own in _ranges(entry, answers, decimal_sign)]
    return replace(ranged, ranges=stored(ranges))


def stored(ranges: Iterable[Range]) -> tuple[tuple[str, str], ...]:
    """As `Question.ranges` has them."""
    return tuple(dict.fromkeys((as_decimal(a, "."), as_decimal(b, ".")) for a, b in ranges))


def tolerance_entries(question: Question, decimal_sign: str) -> list[str]:
    return [" .. ".join(end.replace(".", decimal_sign) for end in ends) for ends in question.ranges]


def _ranges(entry: str, answers: list[Number], decimal_sign: str) -> Iterator[Range]:
    texts = _TO.split(_PLUS_OR_MINUS.sub("", entry), maxsplit=1)
    numbers = [number for text in texts if (number := read_number(text, decimal_sign))]
    if len(numbers) < len(texts):
        raise UnusableError(UNREADABLE, text=entry)
    if any(number.separator in (".", ",") for number in numbers):
        raise UnusableError(AMBIGUOUS, text=entry)
    last = numbers[-1]
    fitting = [own.amount for own in answers if own.unit == last.unit]
    if len(numbers) == 2:
        low, high = sorted(number.amount for number in numbers)
        amounts = fitting if last.unit else [own.amount for own in answers]
        if not any(low <= amount <= high for amount in amounts):
            raise UnusableError(MISSES_THE_ANSWER, text=entry)
        yield low, high
    elif last.unit == "%" and not fitting:
        yield from (around(own.amount, own.amount * last.value) for own in answers)
    elif (
        amounts := fitting
        if last.unit
        else [o.amount for o in answers if o.unit == answers[0].unit]
    ):
        yield from (around(amount, last.amount) for amount in amounts)
    else:
        raise UnusableError(UNREADABLE, text=entry)


def around(amount: Fraction, tolerance: Fraction) -> Range:
    return amount - abs(tolerance), amount + abs(tolerance)
