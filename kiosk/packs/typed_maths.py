"""The ways in which one formula can be typed on a line."""

import re

from kiosk.packs.plain_formulas import FUNCTIONS
from kiosk.packs.raised import LOWERED, RAISED

_ON_THE_LINE = str.maketrans({off: on for on, off in (RAISED | {"-": "⁻"}).items() if on != "−"})
_INDICES = str.maketrans({off: on for on, off in LOWERED.items() if on != "−"})
_RAISED_RUN = re.compile(f"[{''.join(RAISED.values())}]+")
_EXPONENT = re.compile(r"\^(?:\(([^()]+)\)|(-?\d+(?:[.,]\d+)?))")
_CHARGE = re.compile(r"\^(?:\((\d*[+-])\)|(\d*[+-])(?![\w(√]|\s[\w(√]))")
_NUMBER = r"\d+(?:\.\d+)?"
_ATOM = rf"(?:√?(?:{_NUMBER}|[^\W\d])(?:\^-?(?:{_NUMBER}|[^\W\d]))?)"
_OTHER_SIGNS = {
    "*": "·", "×": "·", "⋅": "·", "∙": "·", "÷": ":", "<=": "≤", ">=": "≥", "+-": "±", "->": "→",
    "<=>": "⇌", "sqrt": "√", "∛": "^3√", "∜": "^4√", "π": "pi", "½": " 1/2", "¼": " 1/4",
    "¾": " 3/4", "⁄": "/", **dict(zip("ℕℤℚℝℂ", "nzqrc", strict=True)),
}  # fmt: skip
_OTHER_SIGN = re.compile("|".join(map(re.escape, sorted(_OTHER_SIGNS, key=len, reverse=True))))
_SIMPLER = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<!\d) | (?!\d)", ""),  # the space of 2 1/2 stays
        (r"(?<=[^\W\d])_", ""),
        (rf"(?<=[/^√])\((-?{_NUMBER})\)(?![\d^])", r"\1"),
        (r"(?<=\^)\(([^\W\d])\)(?![\w^])", r"\1"),
        (rf"(/|√|{'|'.join(FUNCTIONS)})\(({_ATOM})\)(?![\w(^√])", r"\1\2"),
        (rf"(?<![\w)^√/])\((-?{_ATOM})\)(?=/)", r"\1"),
        (rf"(?<![\w)^√/])\((-?{_ATOM}/{_ATOM})\)(?=[^\W\d]|[(√])", r"\1·"),
        (rf"(?<![\w)^√/])\((-?{_ATOM}/{_ATOM})\)(?![\w^/!])", r"\1"),
        (r"(?<=\d)\(([^\W\d]+/[^\W\d]+(?:\^\d)?)\)$", r"\1"),  # a unit
    )
]
_TIMES = re.compile(
    r"((?:/[\d.]*(?:[^\W\d]|[√^])[\w.√^]*|\^[^\W\d]+)·)|(?<=[\w)])·(?=[^\W\d]|[(√])"
)


def with_carets(text: str) -> str:
    """x² becomes x^2, and 2ⁿ⁺¹ becomes 2^(n+1)."""

    def written(run: re.Match[str]) -> str:
        power = run[0].translate(_ON_THE_LINE)
        needs_no_brackets = re.fullmatch(r"-?\d+|\d*[+-]", power) or len(power) == 1
        follows = text[run.end() : run.end() + 1]
        joins = follows.isdecimal() or (follows.isalpha() and not power.isdecimal())
        return f"^{power}" if needs_no_brackets and not joins else f"^({power})"

    return text if text.isascii() else _RAISED_RUN.sub(written, text)


def on_the_keys(text: str) -> str:
    """With few different keys: squares and cubes stay raised, and indices come onto the line."""
    text = re.sub(r"\^([23])(?![\d.,+-])", lambda power: RAISED[power[1]], with_carets(text))
    return re.sub(r"(?<![\d₀-₉])[₀-₉]+(?!\d)", lambda index: index[0].translate(_INDICES), text)


def with_usual_powers_on_the_line(text: str) -> str:
    """Everybody types Ca2+ and 5 cm2."""
    text = _CHARGE.sub(lambda charge: charge[1] or charge[2], text)
    return re.sub(r"(\d(?:[mcdk]?m|m/s))\^([23])$", r"\1\2", text)


def with_powers_on_the_line(text: str) -> str:
    """x^2 becomes x2, but 10^2 must not become 102."""

    def lowered(power: re.Match[str]) -> str:
        beside = text[: power.start()][-1:] + text[power.end() : power.end() + 1]
        exponent = power[1] or power[2]
        is_simple = re.fullmatch(r"-?\d+", exponent) and not re.search(r"[\d√]", beside)
        return exponent if is_simple else power[0]

    return _EXPONENT.sub(lowered, text)


def with_usual_signs(text: str) -> str:
    """2*3 is 2 · 3, and sqrt(2) is √2."""
    return _OTHER_SIGN.sub(lambda sign: _OTHER_SIGNS[sign[0]], text).strip()


def without_needless_signs(text: str) -> str:
    """Without spaces, and without the brackets that change nothing. `text` is folded."""
    for pattern, replacement in _SIMPLER:
        text = pattern.sub(replacement, text)
    return text


def without_times(text: str) -> str:
    """2·x is 2x, but a/b·c is not a/bc, which is read in two ways."""
    return _TIMES.sub(r"\1", text)
