"""The exact value of a written number, and the form in which it is written."""

import re
import unicodedata
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kiosk.packs.other_scripts import with_western_digits
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.spelling import exact_fold
from kiosk.packs.text import tidy
from kiosk.packs.typed_maths import with_carets

DECIMAL_SIGNS = ",."
_LONGEST = 200
_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×*⋅∙", "·") | {"⁄": "/", "’": "'", "٪": "%"}
)
_VULGAR = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+/[₀-₉]+")
_IN_BRACKETS = re.compile(r"\(([-+]?[\d.,/ ]+)\)")
_PARTS = re.compile(
    r"(?P<variable>(?:[^\W\d_] ?= ?)?)"
    r"(?P<sign>[-+]?) ?(?P<currency>[€$£]?) ?(?P<digits>[.,]?[0-9](?:[-0-9.,'/ ]*[0-9])?)"
    r"(?:(?: ?[·x] ?10\^|[eE])(?P<power>[-+]?[0-9]{1,2}))?"
    r" ?(?P<unit>(?:[^\W\d_]|[%‰°€$£])(?:[^\d+=<>^-]|\^-?[1-4]|(?<=[ms])[23]$)*)?"
)
_FRACTION = re.compile(r"(?:([0-9]+) )?([0-9]+) ?/ ?(-?[0-9]+)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ '.,])[0-9]{3}(?:\1[0-9]{3})*")
_POWER_OF_A_UNIT = re.compile(r"(?<=[ms])\^(?=[23]$)")
_NO_UNIT = re.compile(r"(?:uhr|[ap]\.? ?m|o'clock|takt|time)\b")
_PARTS_OF_ONE = {"%": 100, "‰": 1000}


class Notation(Enum):
    WHOLE = auto()
    DECIMAL = auto()
    FRACTION = auto()
    MIXED = auto()
    POWER_OF_TEN = auto()


class Number(NamedTuple):
    amount: Fraction
    """What stands before the unit: 50 for 50 %."""
    notation: Notation
    unit: str = ""
    """In its plainest spelling. The `x =` of `x = 3` counts as a part of it."""
    places: int = 0
    denominator: int = 1
    """As it is written, which may not be in lowest terms."""
    separator: str = ""
    """What sets the thousands apart."""
    has_plus: bool = False
    zeros_in_front: int = 0
    """Two for 007, none for 0.5, and -1 for .5."""
    digits: str = ""
    """All that were written, without the signs between them."""

    @property
    def value(self) -> Fraction:
        """One half for 50 %."""
        return self.amount / _PARTS_OF_ONE.get(self.unit, 1)

    @property
    def measure(self) -> str:
        """The unit of `value`."""
        return "" if self.unit in _PARTS_OF_ONE else self.unit

    def equals(self, other: "Number") -> bool:
        """Units are not converted: 100 cm does not equal 1 m."""
        return self.value == other.value and self.measure == other.measure


@lru_cache(512)
def read_number(text: str, decimal_sign: str = ",") -> Number | None:
    """The number that is the whole of `text`, with its unit. None for a sum, a time or a date.

    Both a comma and a point are decimal signs. `decimal_sign` decides only whether 1.000 or
    1,000 is a thousand.
    """
    if len(text) > _LONGEST or not (parts := _PARTS.fullmatch(plainly(text))):
        return None
    unit = exact_fold(parts["variable"] + parts["currency"] + (parts["unit"] or ""))
    unit, digits = _POWER_OF_A_UNIT.sub("", unit), parts["digits"]
    number = _fraction(digits) if "/" in digits else _decimal(digits, decimal_sign)
    if number is None or _NO_UNIT.match(unit):
        return None
    amount = -number.amount if parts["sign"] == "-" else number.amount
    if parts["power"]:
        if "/" in digits:
            return None
        amount *= Fraction(10) ** int(parts["power"])
        number = number._replace(notation=Notation.POWER_OF_TEN)
    written = "".join(filter(str.isdecimal, digits))
    return number._replace(amount=amount, unit=unit, has_plus=parts["sign"] == "+", digits=written)


def plainly(text: str) -> str:
    """The text with one spelling for each digit and sign, and no brackets round a number."""
    text = with_western_digits(without_formulas(tidy(text))).translate(_SIGNS)
    text = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = with_carets(text).translate(_SIGNS)
    return " ".join(_IN_BRACKETS.sub(_without_brackets, text).split())


def _without_brackets(found: re.Match[str]) -> str:
    """Those of 2(1/2) and (1/2)/3 stay, since they mean something."""
    before, after = found.string[: found.start()].rstrip(), found.string[found.end() :].lstrip()
    multiplies = before[-1:].isdecimal() or before.endswith(")") or re.match(r"[\d(]", after)
    return found[0] if multiplies else found[1]


def _fraction(digits: str) -> Number | None:
    if not (found := _FRACTION.fullmatch(digits)):
        return None
    whole, above, below = found.groups()
    if not int(below) or (whole and (above.startswith("0") or int(below) < 0)):
        return None
    return Number(
        int(whole or 0) + Fraction(int(above), int(below)),
        Notation.MIXED if whole else Notation.FRACTION,
        denominator=int(below),
        zeros_in_front=max(map(_zeros_in_front, (whole or above, below))),
    )


def _decimal(digits: str, decimal_sign: str) -> Number | None:
    grouped = _GROUPED.fullmatch(digits)
    is_whole = grouped and (grouped[1] != decimal_sign or digits.count(decimal_sign) > 1)
    point = -1 if is_whole else max(map(digits.rfind, DECIMAL_SIGNS))
    whole, decimals = (digits, "") if point < 0 else (digits[:point], digits[point + 1 :])
    grouped = _GROUPED.fullmatch(whole)
    if separator := grouped[1] if grouped else "":
        if point >= 0 and digits[point] == separator:
            return None
        whole = whole.replace(separator, "")
    if not (whole + decimals).isdecimal():
        return None
    return Number(
        Fraction(int(whole + decimals), 10 ** len(decimals)),
        Notation.DECIMAL if decimals else Notation.WHOLE,
        places=len(decimals),
        separator=separator,
        zeros_in_front=_zeros_in_front(whole),
    )


def _zeros_in_front(digits: str) -> int:
    return len(digits) - len(digits.lstrip("0") or "0")
