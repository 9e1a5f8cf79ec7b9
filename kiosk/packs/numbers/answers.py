"""How a typed number stands to a question's answers."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from kiosk.packs.model import Question
from kiosk.packs.numbers.reading import Number, plainly, read_number

_NO_AMOUNT = re.compile(
    r"vorwahl|(?:telefon|notruf|haus)nummer|postleitzahl|uhrzeit|wie spät|taktart"
    r"|phone number|(?:area|post|zip|country|diall?ing|calling) ?code|what time|time signature"
    r"|indicatif|code postal|quelle heure|prefijo|código postal|qué hora"
    r"|\b(?:plz|datum|date|fecha|takt|version|versión)\b",
    re.I,
)
"""A prompt that asks for digits that only look like a number: 3.10 is not the same day as 3.1."""
_NUMBERING = re.compile(r"^\d+[.)] ")
_TERM = re.compile(r"(?: [x:] |[-+·/÷^()\d%‰ ]|[.,'](?=\d)|(?<=\d)[x:](?=\d))+")
_SURE_UNIT = re.compile(r"[€$£]|ct|chf|°[cf]?|[kdcm]?m[23²³]?|[km]?g|[hcm]?l|min|km/h|m/s", re.I)
_DIVIDED_BY = re.compile(" ?[:÷] ?")


def answer_numbers(question: Question) -> list[Number]:
    """Those of its answers that are amounts. With a zero in front, 030 is a code."""
    read = (read_number(answer, question.decimal_sign) for answer in question.answers)
    numbers = [number for number in read if number and number.zeros_in_front <= 0]
    return [] if numbers and not question.ranges and _NO_AMOUNT.search(question.prompt) else numbers


def typed_number(question: Question, text: str) -> Number | None:
    return read_number(text.rstrip(".?,; "), question.decimal_sign)


def equal_answer(question: Question, given: Number) -> Number | None:
    """The answer with this value. Of several, the one that is written most like it."""
    equal = (own for own in answer_numbers(question) if own.equals(given))
    return min(
        equal,
        key=lambda own: (own.unit != given.unit, own.notation != given.notation),
        default=None,
    )


def lacks_its_unit(question: Question, given: Number) -> bool:
    """Only for sure units: 2 is not the value of 2x, or of 2 million."""
    measured = (own for own in answer_numbers(question) if _SURE_UNIT.fullmatch(own.unit))
    return not given.unit and any(own.amount == given.amount for own in measured)


def is_in_range(question: Question, given: Number) -> bool:
    """A range has the unit of the answers that lie in it, or else that of the main answer."""
    answers = answer_numbers(question) if question.ranges else []
    for ends in question.ranges:
        low, high = map(Fraction, ends)
        for own in [own for own in answers if low <= own.amount <= high] or answers[:1]:
            lowest, highest = (own._replace(amount=end).value for end in (low, high))
            if own.measure == given.measure and lowest <= given.value <= highest:
                return True
    return False


def is_listed_as_wrong(question: Question, given: Number) -> bool:
    options = (read_number(option, question.decimal_sign) for option in question.wrong)
    return _is_among(question, given, filter(None, options))


def is_copied(question: Question, given: Number) -> bool:
    """Whether it is the number that the prompt asks to convert, or the division that it sets."""
    return _is_among(question, given, numbers_in_prompt(question))


def numbers_in_prompt(question: Question) -> Iterator[Number]:
    """Those that stand by themselves. The 2/4 of 1 - 2/4 is part of a sum."""
    for term in _TERM.findall(_NUMBERING.sub("", plainly(question.prompt))):
        text = _DIVIDED_BY.sub("/", term.strip(" (:").removesuffix(")"))
        if number := read_number(text, question.decimal_sign):
            yield number


def _is_among(question: Question, given: Number, numbers: Iterable[Number]) -> bool:
    """A plus, a zero in front or a unit does not make it another way of writing."""

    def way(number: Number) -> object:
        return number.amount, number.value, number.notation, number.places, number.denominator

    return way(given) in set(map(way, numbers)) - set(map(way, answer_numbers(question)))
