"""Formulas as one line of plain signs, for a spreadsheet or a terminal. Not for the cabinet."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from kiosk.base.formulas import FORMULA, FormulaError, has_formula, mathml_of

_RAISED = dict(zip("0123456789+−=()nix′″‴°*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣ′″‴°*", strict=True))
_LOWERED = dict(zip("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎", strict=True))
_ACCENTS = {"^": "\u0302", "~": "\u0303", "˙": "\u0307", "→": "\u20d7"}
_LINES = {"mover": "\u0305", "munder": "\u0332"}
_BARS = ("\xaf", "\u2015")
_BETWEEN = frozenset("+−±·⋅×÷=≠≈<>≤≥→←↔⇌⇒⇔∈∉⊂⊆∪∩")
_BINDING = ("/", ":", "÷", ")")
_ONE_THING = re.compile(r"(?:\d+(?:[.,]\d+)?|[^\W\d])[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)")
_LIMITS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")


def plain(text: str) -> str:
    """The text with each formula written out, such as (x + 1)/2. One that is faulty stays."""
    return FORMULA.sub(_written_out, text) if has_formula(text) else text


def _written_out(found: re.Match[str]) -> str:
    return _line(found["latex"]) or found[0]


@lru_cache(maxsize=4096)
def _line(latex: str) -> str:
    try:
        return " ".join(_text(fromstring(mathml_of(latex))).split())
    except FormulaError:
        return ""


def _tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _text(node: Element) -> str:
    tag = _tag(node)
    if tag in ("mspace", "mphantom"):
        return " "
    if not len(node):
        return node.text or ""
    if tag == "mfrac":
        if node.get("linethickness") == "0":  # a binomial coefficient
            return "; ".join(map(_text, node))
        return "/".join(_enclosed(_text(part)) for part in node)
    if tag == "msqrt":
        return "√" + _radicand(_row(node))
    if tag == "mroot":
        radicand, degree = _radicand(_text(node[0])), _text(node[1])
        raised = _small(degree, _RAISED)
        return f"{raised}√{radicand}" if raised else f"{radicand}^(1/{_enclosed(degree)})"
    if tag in _LIMITS:
        return _with_limits(tag, node)
    if tag in ("mtable", "mtr"):
        return ("; " if tag == "mtable" else ", ").join(map(_text, node))
    return _row(node)


def _with_limits(tag: str, node: Element) -> str:
    base, *limits = map(_text, node)
    if tag in _LINES and limits[0] in _BARS:
        return "".join(char + _LINES[tag] for char in base)
    if tag == "mover" and limits[0] in _ACCENTS:
        return base + _ACCENTS[limits[0]]
    if re.search("[ /√+−]", base):
        base = _enclosed(base)
    kinds = [("_", _LOWERED), ("^", _RAISED)][tag in ("msup", "mover") :]
    pairs = [(limit, *kind) for limit, kind in zip(limits, kinds, strict=False) if limit]
    if all(small := [_small(limit, table) for limit, _sign, table in pairs]):
        return base + "".join(small)
    return base + "".join(sign + _enclosed(limit) for limit, sign, _table in pairs) + " "


def _row(node: Element) -> str:
    """A fraction or root gets brackets wherever its neighbour could be read as a part of it."""
    parts = [_unwrapped(child) for child in node]
    texts, line = [*map(_text, parts), ""], ""
    for place, part in enumerate(parts):
        text, before, after = texts[place], line.rstrip()[-1:], texts[place + 1]
        if _tag(part) in ("mfrac", "msqrt", "mroot") and not part.get("linethickness"):
            if re.match(r"[\w(√/!]", after) or (_tag(part) == "mfrac" and before in _BINDING):
                text = f"({text})"
            elif before.isalnum() and _tag(part) != "msqrt":  # as in a mixed number
                text = f" {text}"
        elif text in _BETWEEN and before and before not in {*_BETWEEN, "(", "["}:
            text = f" {text} "
        elif _tag(part) in ("mi", "mo") and text[1:].isalpha() and after[:1].isalnum():
            text += " "  # after the name of a function
        line += text
    return re.sub(r" +(?=[)\]])", "", line)


def _unwrapped(node: Element) -> Element:
    alone = _tag(node) in ("mrow", "mstyle") and len(node) == 1
    return _unwrapped(node[0]) if alone else node


def _enclosed(text: str) -> str:
    text = text.strip()
    return text if _ONE_THING.fullmatch(text) else f"({text})"


def _radicand(text: str) -> str:
    return f"({text})" if text[-1:] in _RAISED.values() else _enclosed(text)


def _small(text: str, table: dict[str, str]) -> str:
    """Empty if a sign has no raised or lowered form."""
    signs = text.replace(" ", "")
    return "".join(map(table.__getitem__, signs)) if table.keys() >= set(signs) else ""
