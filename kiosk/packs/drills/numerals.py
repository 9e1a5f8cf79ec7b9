"""One number in a drill, as teachers type it."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from kiosk.packs import limits
from kiosk.packs.drills import drill_problems
from kiosk.packs.drills.terms import Value, exact
from kiosk.packs.problems import Kind, UnusableError

NUMERAL = (
    r"(?:[1-9][0-9]{0,2}(?:[ '’][0-9]{3})+(?![0-9/])(?:[.,][0-9]+)?"
    r"|[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}(?![0-9])|[1-9][0-9]{0,2}(?:,[0-9]{3}){2,}(?![0-9])"
    r"|[0-9]+(?:[.,][0-9]+)?)"
)
_MAY_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


@dataclass
class Numerals:
    """Reads the numbers of one line, and keeps what the teacher should be told about them."""

    decimal_sign: str
    tips: list[tuple[Kind, dict[str, object]]] = field(default_factory=list)

    def tip(self, kind: Kind, **fields: object) -> None:
        if (kind, fields) not in self.tips:
            self.tips.append((kind, fields))

    def read(self, text: str) -> tuple[Value, int]:
        """The value of a NUMERAL, and how many decimal places are written."""
        digits = re.sub("[^0-9]", "", text)
        if len(digits) > limits.DRILL_DIGITS:
            raise UnusableError(
                drill_problems.NUMBER_TOO_LONG, text=text, limit=limits.DRILL_DIGITS
            )
        _, *rest = re.split("[.,]", text)
        if len(rest) != 1:
            return int(digits), 0
        if self.has_thousands(text):
            if rest != ["000"]:
                decimal = re.sub("[.,]", self.decimal_sign, text)
                self.tip(
                    drill_problems.READ_AS_THOUSANDS, text=text, number=digits, decimal=decimal
                )
            return int(digits), 0
        if rest == ["000"] and _MAY_BE_THOUSANDS.fullmatch(text):
            self.tip(drill_problems.NOT_READ_AS_THOUSANDS, text=text, number=digits)
        return exact(Fraction(int(digits), 10 ** len(rest[0]))), len(rest[0])

    def has_thousands(self, text: str) -> bool:
        """`1.500` in a German pack, and `1,500` in an English one."""
        return bool(_MAY_BE_THOUSANDS.fullmatch(text)) and self.decimal_sign not in text
