"""Which differences between two spellings do not count."""

import re
import unicodedata

from kiosk.packs.other_scripts import VARIANTS, in_plain_letters
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.text import tidy

_STYLES = str.maketrans(
    dict.fromkeys("’‘‚‛´`ʼ′", "'")
    | dict.fromkeys("„“”‟«»‹›″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("¿¡", "")
    | {"œ": "oe", "µ": "μ", "ς": "σ"}
)
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "₀₁₂₃₄₅₆₇₈₉₊₋"
_ON_THE_LINE = str.maketrans(_RAISED + _LOWERED, "0123456789+-" * 2)
_OFF_THE_LINE = re.compile(f"[{_RAISED}]+|[{_LOWERED}]+")
_CLOSING = ".!?…,;: "
_AROUND_OPERATOR = re.compile(r""" ?([-+*/:=<>^×÷·⋅∙∗±≤≥≠≈'"]) ?""")
_BEFORE_UNIT = re.compile(rf"(?<=[\d{_RAISED}½¼¾]) (?=[^\W\d_{_RAISED}{_LOWERED}½¼¾]|[%‰°€$£])")
_AFTER_TIMES = re.compile(r"(?<=\dx) (?=\d)")
_PLAIN_WORDS = re.compile("[0-9A-Za-z]+|[A-Za-zÄÖÜäöüßéè]+(?: [A-Za-zÄÖÜäöüßéè]+)*")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


def fold(text: str) -> str:
    """The plainest spelling of `text`. Two answers are the same if their folds are equal.

    The fold of an answer is itself a right answer, and needs the fewest different keys.
    """
    if _PLAIN_WORDS.fullmatch(text):  # most answers, and ten times as fast
        return text.lower()
    return exact_fold(loosened(without_formulas(text)))


def loosened(text: str) -> str:
    """The text without what is optional in Arabic, Persian, Hebrew or East Asian writing."""
    if not text.isascii():
        text = in_plain_letters(tidy(text))
        for plainer in VARIANTS:
            text = plainer(text) or text
    return text


def exact_fold(text: str) -> str:
    """Like `fold`, but formulas and other scripts stay as they are written."""
    if _PLAIN_WORDS.fullmatch(text):
        return text.lower()
    text = tidy(text)
    while not _only_punctuation(text):
        plainer = _simplify(text)
        if plainer in (text, ""):
            break
        text = plainer
    return text


def _only_punctuation(text: str) -> bool:
    return all(char in " ´`" or unicodedata.category(char)[0] == "P" for char in text)


def _simplify(text: str) -> str:
    text = tidy(text.lower().translate(_STYLES))  # not casefold(), which turns ß into ss
    body = text.rstrip(_CLOSING)
    if body[-1:].isdigit() and text[len(body) :].startswith("!"):
        body += "!"  # a factorial
    body = _BEFORE_UNIT.sub("", _AROUND_OPERATOR.sub(r"\1", body))
    return _DECIMAL_COMMA.sub(".", _AFTER_TIMES.sub("", _lower_indices(body)))


def _lower_indices(text: str) -> str:
    """H₂O becomes H2O, but 10² must not become 102."""
    result, done = "", 0
    for run in _OFF_THE_LINE.finditer(text):
        result += text[done : run.start()]
        done = run.end()
        joins_a_number = result[-1:].isdecimal() or text[done : done + 1].isdecimal()
        result += run[0] if joins_a_number else run[0].translate(_ON_THE_LINE)
    return result + text[done:]


def restyled(text: str, *, loosely: bool = False) -> list[str]:
    """Each character without its case and style, for comparing two texts place by place."""
    chars = [char.lower().translate(_STYLES) for char in text]
    for plainer in VARIANTS if loosely and not text.isascii() else ():
        chars = list(map(plainer, chars))
    return chars


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text.replace("ß", "ss"))
    return letters.translate({ord(c): None for c in set(letters) if unicodedata.combining(c)})


def sort_key(label: str) -> list[str]:
    """Ä goes with A, and class 5a comes before 10a."""
    digits_apart = "".join(f" {c} " if not c.isdecimal() else c for c in unaccented(label.lower()))
    return [part.zfill(6) if part.isdecimal() else part for part in digits_apart.split()]
