"""A cell's value as Excel displays it: 01067, 1 1/2, 5 cm.

The one library for this, ssf, needs a package that has no wheel, and fails with today's Babel.
"""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.files.document import DATE

_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|_.|\*.|\[[^\]]*\]|(General|.)', re.S)
_DIGITS = re.compile(r"[#?0]* +[#?0]+/[#?\d]+|[#?0]+/[#?\d]+|General|@|[#?0.][#?0,.]*(?:E[+-]0+)?")
_FIRST_DOUBTFUL_YEAR = 2015
_LITERAL = 0xF1000
"""Added to the code of each quoted character, so that it is not read as part of the pattern."""


def is_surely_meant_as_date(year: int) -> bool:
    """Whether a date is too old to be an accident.

    A spreadsheet turns a typed 1/2 or 3.4 into a date in the current year, but never into one long
    past.
    """
    return year < _FIRST_DOUBTFUL_YEAR


def without_needless_zeros(text: str) -> str:
    """LibreOffice shows a typed 50% as 50.00%, which no pupil would type."""
    return re.sub(r"[.,]0+(?=\s?%$)", "", text)


def displayed(value: object, code: str, language: str) -> str:
    """The value as it is shown in the number format `code`. `language` sets the decimal sign."""
    _ = translator(language)
    if isinstance(value, bool):
        return _("True") if value else _("False")
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), code, language)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return _time(*divmod(minutes, 60), seconds, code)
    if isinstance(value, datetime.time):
        return _time(value.hour, value.minute, value.second, code)
    if isinstance(value, datetime.date):
        whole = all(letter in code.lower() for letter in "dmy") or "F800" in code
        if whole and is_surely_meant_as_date(value.year):
            dotted = "." in code or (language == "de" and "/" not in code)
            return value.strftime(
                "%Y-%m-%d" if code[0] == "y" else "%d.%m.%Y" if dotted else "%d/%m/%Y"
            )
        return DATE
    return str(value)


def _time(hours: int, minutes: int, seconds: int, code: str) -> str:
    code = code.lower()
    if "h" not in code:
        return f"{60 * hours + minutes}:{seconds:02}"
    rest = f":{minutes:02}" + (f":{seconds:02}" if seconds else "")
    if "am/pm" in code and "s" not in code:  # with seconds it is what LibreOffice makes of 7:30
        return f"{(hours - 1) % 12 + 1}{rest} {'AM' if hours < 12 else 'PM'}"
    return f"{hours}{rest}"


def _number(value: Decimal, code: str, language: str) -> str:
    def piece(found: re.Match[str]) -> str:
        literal = found[1] or found[2] or found[3] or ""
        return found[4] or "".join(
            c if c == " " or ord(c) > 127 else chr(ord(c) + _LITERAL) for c in literal
        )

    sections = _PIECE.sub(piece, code).split(";")
    own = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    pattern, sign = sections[own], "-" if value < 0 and not own else ""
    size = abs(value) * 100 ** pattern.count("%")
    if re.fullmatch(r"[0#]+(?:[^0#.,/E]+[0#]+)+", pattern):  # such as 000-000
        digits = iter(f"{size:.0f}".zfill(len(re.findall("[0#]", pattern))))
        text = re.sub("[0#]", lambda _place: next(digits), pattern) + "".join(digits)
    else:
        text = _DIGITS.sub(lambda found: _digits(size, found[0], language), pattern, count=1)
    text = without_needless_zeros(text)
    return sign + "".join(chr(ord(c) - _LITERAL) if ord(c) >= _LITERAL else c for c in text).strip()


def _digits(size: Decimal, pattern: str, language: str) -> str:
    if "/" in pattern:
        return _fraction(size, pattern)
    mantissa, exponent = pattern.partition("E")[::2]
    whole, _point, decimals = mantissa.partition(".")
    if pattern in ("General", "@"):
        text = f"{Decimal(f'{size:.10g}') if size % 1 else size:f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    elif exponent:
        digits, power = f"{size:.{len(decimals)}E}".split("E")
        text = f"{digits}E{int(power):+0{len(exponent)}}"
    else:
        rounded = size.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
        before, _point, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
        after = after.rstrip("0").ljust(decimals.count("0"), "0")
        text = before.zfill(whole.count("0")) + (f".{after}" if after else "")
    point = LANGUAGES[language].decimal_sign == "."
    return text if point else text.translate(str.maketrans(".,", ",."))


def _fraction(size: Decimal, pattern: str) -> str:
    places = pattern.partition("/")[2]
    if places.isdecimal() and int(places):
        above, below = round(size * int(places)), int(places)
    else:
        above, below = Fraction(size).limit_denominator(10 ** len(places) - 1).as_integer_ratio()
    whole, above = divmod(above, below) if " " in pattern.strip() else (0, above)
    return " ".join(filter(None, (str(whole or ""), f"{above}/{below}" if above else ""))) or "0"
