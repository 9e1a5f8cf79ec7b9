"""Words for sums, signs and simple formulas. Pico would read 3/4 as a date, and skip a minus."""

import re

from kiosk.base.formulas import FORMULA
from kiosk.base.i18n import N_, Translator

GAP = "___"

_OPERATORS = {
    "+": N_("{before} plus {after}"),
    "-−–": N_("{before} minus {after}"),
    "×·⋅∙*": N_("{before} times {after}"),
    ":÷/": N_("{before} divided by {after}"),
    "=": N_("{before} equals {after}"),
    "≠": N_("{before} does not equal {after}"),
    "≈": N_("{before} is about {after}"),
    "<": N_("{before} is less than {after}"),
    ">": N_("{before} is greater than {after}"),
    "≤": N_("{before} is at most {after}"),
    "≥": N_("{before} is at least {after}"),
    "^": N_("{before} to the power of {after}"),
}
_WORDS = {sign: words for signs, words in _OPERATORS.items() for sign in signs}
_ONE_PART = N_(
    "one half|one third|one quarter|one fifth|one sixth|one seventh|one eighth|one ninth"
    "|one tenth|one eleventh|one twelfth"
)
_PARTS = N_(
    "halves|thirds|quarters|fifths|sixths|sevenths|eighths|ninths|tenths|elevenths|twelfths"
)
_UNITS = ("mm", "cm", "dm", "m", "km")
_LENGTHS = N_("millimetres|centimetres|decimetres|metres|kilometres")

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ"
_DIGITS = str.maketrans(_RAISED + "₀₁₂₃₄₅₆₇₈₉", "0123456789−n0123456789")
_VULGAR = str.maketrans(
    dict(zip("½⅓⅔¼¾⅕⅛", (" 1/2", " 1/3", " 2/3", " 1/4", " 3/4", " 1/5", " 1/8"), strict=True))
)
_COMMANDS = {
    "cdot": "·", "times": "×", "div": "÷", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",
    "ne": "≠", "neq": "≠", "approx": "≈", "pi": "π", "%": "%", "square": GAP, "dots": GAP,
    "ldots": GAP, "left": "", "right": "", "displaystyle": "", ",": " ", ";": " ", " ": " ",
    "quad": " ", "alpha": " alpha ", "beta": " beta ", "gamma": " gamma ", "delta": " delta ",
}  # fmt: skip
_ATOM = r"\{ *(-?[0-9A-Za-zπ.,]+) *\}"
_LATEX = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\{,\}", ","),
        (r"\^\{?\\circ\}?", "°"),
        (r"\\(?:mathrm|text|mathit|mathbf)\{((?:[^{}\\]|_\{\d+\})*)\}", r" \1"),
        (r"\\[dt]?frac(\d)(\d)", r" \1/\2 "),
        (rf"\\[dt]?frac{_ATOM}{_ATOM}(?!\^)", r" \1 ⁄ \2 "),
        (r"(\d) ⁄ (\d+ )", r"\1/\2"),
        ("⁄", "÷"),
        (rf"\\sqrt{_ATOM}(?=\s*$|\s*[=≈])", r"√\1"),
        (rf"\^{_ATOM}", r"^\1 "),
        (rf"(?<!_)_(?:{_ATOM}|([^\W_]))", r" \1\2 "),
    )
]
_TERM_BEFORE = r"[\d)°%€_π?□²]|(?<![^\W\d_])[^\W\d_]|\d ?[^\W\d_]{1,3}"
_TERM_AFTER = r"[-−]?(?:[\d(√_π?□]|[^\W\d_](?![^\W\d_]|['’]| [^\W\d_]{2}))"
_OPERATOR = re.compile(
    rf"(?P<before>{_TERM_BEFORE})(?P<sign> *[+−×·⋅∙*÷=≠≈<>≤≥^] *| +[-–:/] +)(?= *{_TERM_AFTER})"
)
_FRACTION = re.compile(r"(?<![\d/.,])(\d+)/(\d+)(?![\d/]|[.,]\d)")
_MIXED_NUMBER = re.compile(r"(?<![\d/.,^])(\d+) +(?=\d+/\d+(?![\d/]))")
_A_BASE = re.compile(r"\(([-−][\d.,/ ]+|[\d ]+/\d+)\)(?=[\^²])")
_AREA = re.compile(rf"(?<![^\W\d])({'|'.join(_UNITS)})(?:([²³])|\^([23])\b)")
_IS_A_SUM = re.compile(r"[\d\s.,+\-−:/*x×·=_?()]+")


def in_words(text: str, _: Translator) -> str:
    """A formula that cannot be said without doubt becomes a gap."""

    def formula(found: re.Match[str]) -> str:
        return f" {_signs(_plain(found['latex']), _, is_a_formula=True)} "

    if (sign := text.strip()) in _WORDS and sign in "+−×÷=≠≈<>≤≥":
        return _(_WORDS[sign], before="", after="")
    parts: list[str] = []
    start = 0
    for found in FORMULA.finditer(text):
        parts += _signs(text[start : found.start()], _), formula(found)
        start = found.end()
    return "".join([*parts, _signs(text[start:], _)])


def _plain(latex: str) -> str:
    text = re.sub(r"\\([A-Za-z]+|.)", lambda found: _COMMANDS.get(found[1], found[0]), latex)
    for pattern, plain in _LATEX:
        text = pattern.sub(plain, text)
    return GAP if re.search(r"[\\{}&|]", text) else " ".join(text.split())


def _signs(text: str, _: Translator, *, is_a_formula: bool = False) -> str:
    def named(sign: str) -> str:
        return _(_WORDS[sign], before="", after="")

    text = _AREA.sub(lambda found: _area(found, _), text.translate(_VULGAR))
    text = re.sub(f"[{_RAISED}]+", lambda found: f"^{found[0]} ", text).translate(_DIGITS)
    if is_a_formula or ("=" in text and _IS_A_SUM.fullmatch(text)):
        text = re.sub(r"(?<=[\w)])([-:]|(?<!\d)/|/(?!\d))", r" \1 ", text)
    text = re.sub(r"(?<=\d) ?x ?(?=\d)", " × ", text)
    text = re.sub(r"\^2(?![.,]?\d) ?", "² ", text)
    text = re.sub(r"(?<=[\d)]) ?= ?$", f" = {GAP}", text)
    are_said = is_a_formula or bool(re.search(r"\(+[-−]?\d", text))
    bases = [bool(_A_BASE.match(text, found.start())) for found in re.finditer(r"\(", text)]
    if is_a_formula:
        text = re.sub(r"(?<!^)[+−×·÷=≠≈<>≤≥^]|(?<= )[-:/](?= )", lambda s: named(s[0]), text)
    text = _OPERATOR.sub(lambda found: found["before"] + named(found["sign"].strip()), text)
    text = re.sub(r"(?<![\w)])[-−](?=\d)|−", named("-"), text)
    text = _MIXED_NUMBER.sub(_("{whole} and {fraction}", whole=r"\1", fraction=""), text)
    text = _FRACTION.sub(lambda found: _fraction(found[1], found[2], _), text)
    text = text.replace("²", _("{before} squared", before=""))
    text = text.replace("√", " " + _("the square root of {after}", after="")).replace("π", " pi ")
    return _with_brackets(text, bases, _) if are_said else text


def _with_brackets(text: str, bases: list[bool], _: Translator) -> str:
    """Brackets around a sum change its result, so they are said. So do those of (−2)²."""
    starts = [found.start() for found in re.finditer(r"\(", text)]
    for start, is_a_base in reversed(list(zip(starts, bases, strict=True))):
        inside, closed, rest = text[start + 1 :].partition(")")
        if closed and (is_a_base or re.search(r"\w \D+ \w", inside.strip())):
            inside = _("open bracket, {sum}, close bracket", sum=inside)
        text = f"{text[:start]} {inside} {rest}"
    return text


def _area(found: re.Match[str], _: Translator) -> str:
    length = _(_LENGTHS).split("|")[_UNITS.index(found[1])]
    is_square = (found[2] or found[3]) in "²2"
    return " " + (_("square {unit}", unit=length) if is_square else _("cubic {unit}", unit=length))


def _fraction(above: str, below: str, _: Translator) -> str:
    parts = _ONE_PART if above == "1" else _PARTS
    names = dict(zip(map(str, range(2, 13)), _(parts).split("|"), strict=True))
    if name := names.get(below):
        return name if above == "1" else f"{above} {name}"
    return _("{before} over {after}", before=above, after=below)
