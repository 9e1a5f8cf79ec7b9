"""Moodle's numerical questions, which compare values and may allow a tolerance."""

import math
import re
from collections.abc import Sequence
from decimal import Context, Decimal
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems, limits
from kiosk.packs.files.xml_tree import text_at
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.numbers.reading import read_number
from kiosk.packs.numbers.tolerances import Range, around, stored
from kiosk.packs.numbers.writing import as_decimal
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"[-+]?(?:\d{1,30}[.,]?\d{0,30}|[.,]\d{1,30})(?:[eE][-+]?\d{1,2})?")
_WITHOUT_NOISE = Context(prec=13)
"""Moodle computes with floats: it exports 3.141..3.142 with a tolerance of 0.00049999999999994."""
_LONGEST_PLAIN = 12
_MOST_ANSWERS = 8
_NO_UNITS = "3"
"""In `showunits`."""


class Unit(NamedTuple):
    name: str
    factor: Fraction = Fraction(1)
    """100 for centimetres, if the answer is in metres."""


_BARE = (Unit(""),)


def units_of(question: Element) -> Sequence[Unit]:
    """The ways to give the answer. A unit may be left out, unless that costs marks."""
    units = [
        Unit(name, factor)
        for unit in question.findall("units/unit")[:_MOST_ANSWERS]
        if (name := tidy(text_at(unit, "unit_name"))) and read_number(f"1 {name}")
        if (factor := _value(text_at(unit, "multiplier") or "1")) and factor > 0
    ]
    if not units or text_at(question, "showunits").strip() == _NO_UNITS:
        return _BARE
    is_graded = all(_value(text_at(question, tag)) for tag in ("unitgradingtype", "unitpenalty"))
    return units if is_graded else [*_BARE, *units]


def numerical(
    line: int,
    prompt: str,
    options: Sequence[tuple[str, bool]],
    language: str,
    units: Sequence[Unit] = _BARE,
) -> Entry:
    """Each option is `value`, `value:tolerance` or `lowest..highest`, and whether it is right.

    In Moodle the first one that fits decides, so a wrong value can lie in a later right range.
    """
    right = [text for text, is_right in options if is_right]
    sign, read = LANGUAGES[language].decimal_sign, [_read(t, prompt) for t in right[:_MOST_ANSWERS]]
    answers, ranges = list[str](), dict[Range, Fraction]()
    for name, factor in units:
        own = {(_clean(low * factor), _clean(high * factor)): factor for _, (low, high) in read}
        if any(
            _overlap(ours, theirs) for ours in own for theirs in ranges if ranges[theirs] != factor
        ):
            continue  # a range cannot tell which of the two units it is for
        ranges |= own
        answers += (f"{_written(value * factor, sign)} {name}".strip() for value, _ends in read)
    if units is _BARE:
        answers += (t.replace(".", sign) for text in right if (t := _as_given(text)))
    wide = stored((low, high) for low, high in ranges if low < high)[: limits.LIST_ENTRIES]
    before = (
        _value(text.partition(":")[0]) for text, _right in takewhile(lambda o: not o[1], options)
    )
    traps = (
        v for v in before if v is not None and any(a <= v <= b and v != own for own, (a, b) in read)
    )
    wrong = tuple(_written(value, sign) for value in traps)
    return Entry(
        line,
        prompt,
        tuple(answers),
        EntryKind.TYPED,
        wrong=wrong,
        any_number_form=True,
        ranges=wide,
    )


def _as_given(text: str) -> str:
    """The teacher's own spelling, if it ends in zeros."""
    value = text.partition(":")[0].strip().replace(",", ".")
    return value if re.fullmatch(r"-?\d+\.\d*0", value) else ""


def _overlap(ours: Range, theirs: Range) -> bool:
    return ours[0] <= theirs[1] and theirs[0] <= ours[1]


def _read(text: str, prompt: str) -> tuple[Fraction, Range]:
    first, is_a_range, second = text.partition("..")
    if not is_a_range:
        first, _colon, second = text.partition(":")
    one, other = _value(first), _value(second) if is_a_range or second.strip() else Fraction()
    if one is None or other is None:
        raise UnplayableError(import_problems.NO_NUMBER, text=prompt)
    if not is_a_range:
        return one, around(one, other)
    low, high = sorted((one, other))
    middle = (low + high) / 2
    is_whole = low.denominator == high.denominator == 1 and high - low > 1
    return Fraction(math.floor(middle)) if is_whole else middle, (low, high)


def _value(text: str) -> Fraction | None:
    text = text.strip().replace("−", "-")
    return Fraction(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _clean(value: Fraction) -> Fraction:
    if value.denominator == 1:
        return value
    return Fraction(_WITHOUT_NOISE.divide(value.numerator, value.denominator))


def _written(value: Fraction, sign: str) -> str:
    """With a power of ten where that saves many zeros."""
    plain = as_decimal(value := _clean(value), sign)
    if len(plain) <= _LONGEST_PLAIN:
        return plain
    power = Decimal(as_decimal(value, ".")).adjusted()
    return min(plain, f"{as_decimal(value / Fraction(10) ** power, sign)}·10^{power}", key=len)
