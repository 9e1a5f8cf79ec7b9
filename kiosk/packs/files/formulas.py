"""Formulas as plain text, with the brackets that they need on one line.

Word's equations become LaTeX, and LaTeX becomes MathML, each by a library.
"""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.scripts import script

LATEX = re.compile(
    r"\\\((.{1,600}?)\\\)|\\\[(.{1,600}?)\\\]|\$\$(.{1,600}?)\$\$|\[\$\$?\](.{1,600}?)\[/\$\$?\]"
    r"|\[latex\](.{1,600}?)\[/latex\]"
    r"|(?<!\w)\$(?![^$]{0,200}__)(?=\S)([^$]{1,200})(?<=\S)\$(?!\d)(?:(?!\w)|(?<=[}\d]\$))"
)

_SIGNS = str.maketrans("−⋅∙•∗∘∣′⁄∆", "-···*°|'/Δ", "\u2061\u2062\u2063\u2064")
_SPACED = set("+-=<>≤≥≠≈±×·÷:→")
_OPENING, _CLOSING = "([{", ")]}"
_FUNCTIONS = {"sin", "cos", "tan", "cot", "log", "lg", "ln", "exp"}
_GROUPS = {"math", "mrow", "mstyle", "mpadded", "mtd"}
_OMML = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


class _TooHardError(Exception):
    """The formula cannot be written on one line without changing its meaning."""


class _Kind(Enum):
    ATOM = auto()
    SIGN = auto()
    WORDS = auto()
    FRACTION = auto()
    ROOT = auto()
    PRODUCT = auto()
    SUM = auto()


class _Term(NamedTuple):
    text: str
    kind: _Kind = _Kind.ATOM

    def bracketed(self, *unless: _Kind) -> str:
        plain = self.kind in (_Kind.ATOM, _Kind.SIGN, _Kind.WORDS, *unless)
        return self.text if plain else f"({self.text})"


def with_plain_formulas(text: str) -> str:
    """The text, with each LaTeX formula between its words written as plain text."""
    if "\\" not in text and "$" not in text and "[latex]" not in text:
        return text
    return LATEX.sub(lambda found: from_latex(next(filter(None, found.groups()))), text)


def from_latex(source: str) -> str:
    from latex2mathml.converter import convert

    source = re.sub(r"(?<!\\)%", r"\\%", source.strip("$")).replace("\\sqrt[]", "\\sqrt")
    source = re.sub(r"\\(?:nice|s)frac", r"\\frac", source).replace("\\\\Delta", "\\Delta")
    source = re.sub(r"\\degree\b", "°", source).replace("\\lt ", "<").replace("\\gt ", ">")
    try:
        return from_mathml(convert(source))
    except Exception:  # noqa: BLE001 - the library's errors have no common base
        return FORMULA


def from_word(equation: Any) -> str:
    """Word's `m:oMath` element as plain text. The element is modified."""
    from officemath2latex import process_math_node

    # The library drops round brackets that are named, and the signs between a bracket's parts.
    for named in list(equation.iter(f"{_OMML}begChr", f"{_OMML}endChr")):
        if named.get(f"{_OMML}val") in ("(", ")"):
            named.getparent().remove(named)
    if any(len(bracket.findall(f"{_OMML}e")) > 1 for bracket in equation.iter(f"{_OMML}d")):
        return FORMULA
    return from_latex(process_math_node(equation))


def from_mathml(source: str) -> str:
    from defusedxml.ElementTree import fromstring

    try:
        text = _term(fromstring(source.replace("&nbsp;", " "))).text
    except (_TooHardError, ParseError, ValueError, IndexError):
        return FORMULA
    return FORMULA if "\\" in text else " ".join(text.split())


def _term(node: Element) -> _Term:
    name = node.tag.rpartition("}")[2]
    if name in ("mi", "mn", "mo", "mtext"):
        return _token(name, node.text or "")
    if name == "mspace":
        return _Term(" ", _Kind.WORDS)
    if name == "semantics":
        return _term(node[0])
    parts = [_term(child) for child in node]
    if name in _GROUPS or (name in ("mtable", "mtr") and len(parts) == 1):
        return _row(parts)
    if name == "mfrac" and not node.get("linethickness", "1").startswith("0"):
        above, below = parts
        text = f"{above.bracketed(_Kind.PRODUCT, _Kind.ROOT)}/{below.bracketed(_Kind.ROOT)}"
        return _Term(text, _Kind.FRACTION)
    if name in ("msqrt", "mroot"):
        degree = script("^", parts.pop().text) if name == "mroot" else ""
        if degree.startswith("^"):
            raise _TooHardError
        return _Term(f"{degree}√{_row(parts).bracketed()}", _Kind.ROOT)
    if name in ("msup", "msub", "msubsup") and parts[0].text not in ("∫", "∑", "∏", "lim"):
        positions = {"msup": "^", "msub": "_", "msubsup": "_^"}[name]
        scripts = (script(at, part.text) for at, part in zip(positions, parts[1:], strict=True))
        text = parts[0].bracketed() + "".join(scripts)
        kind = parts[0].kind if parts[0].kind in (_Kind.SIGN, _Kind.WORDS) else _Kind.ATOM
        return _Term(text, _Kind.PRODUCT if re.search("[_^]", text) else kind)
    if name == "mfenced":
        inner = node.get("separators", ",")[:1].join(part.text for part in parts)
        return _Term(node.get("open", "(") + inner + node.get("close", ")"))
    raise _TooHardError


def _token(name: str, text: str) -> _Term:
    styled = (unicodedata.normalize("NFKC", c) if ord(c) > 0xFFFF else c for c in text)
    text = "".join(styled).translate(_SIGNS)
    if name == "mtext" or text in _FUNCTIONS:
        return _Term(text, _Kind.WORDS)
    if text in _SPACED or text in (*_OPENING, *_CLOSING, *",;|/!*"):
        return _Term(text, _Kind.SIGN)
    return _Term(text, _Kind.ATOM if re.fullmatch(r"[\w.,°%']*", text) else _Kind.SUM)


def _with_whole_numbers(parts: Iterable[_Term]) -> list[_Term]:
    """Join the parts of decimal numbers, since LaTeX leaves 1,5 in three pieces."""
    terms: list[_Term] = []
    for part in parts:
        decimal = len(terms) > 1 and terms[-1].text in ",." and terms[-2].text.isdecimal()
        if decimal and part.text[:1].isdecimal() and part.kind is _Kind.ATOM:
            terms[-2:] = [_Term(terms[-2].text + terms[-1].text + part.text)]
        elif part.text:
            terms.append(part)
    return terms


def _row(parts: Iterable[_Term]) -> _Term:
    terms, nothing = _with_whole_numbers(parts), _Term("", _Kind.SIGN)
    if len(terms) == 1:
        return terms[0]
    around = zip([nothing, *terms], terms, [*terms[1:], nothing], strict=False)
    text = "".join(_between(*three) for three in around)
    if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\||[\d.,]*", text):
        return _Term(text)
    single = all(term.kind in (_Kind.ATOM, _Kind.PRODUCT, _Kind.WORDS) for term in terms)
    return _Term(text, _Kind.PRODUCT if single else _Kind.SUM)


def _between(before: _Term, term: _Term, after: _Term) -> str:
    """A term as it is written between its neighbours."""
    left = before.kind not in (_Kind.SIGN, _Kind.WORDS) or before.text[-1:] in tuple(
        _CLOSING + "|!"
    )
    right = after.kind not in (_Kind.SIGN, _Kind.WORDS) or after.text in (*_OPENING, *_FUNCTIONS)
    if term.kind is _Kind.SIGN:
        prefix = term.text in "+-±" and not left and before.kind is _Kind.SIGN
        return f" {term.text} " if term.text in _SPACED and not prefix else term.text
    if before.text in _FUNCTIONS and not term.text.startswith("("):
        return f"({term.text})"
    if term.kind is _Kind.FRACTION:
        if before.text.isdecimal() and re.fullmatch(r"\d+/\d+", term.text) and not right:
            return f" {term.text}"  # a mixed number
        if left or right or {before.text, after.text} & set("÷:/"):
            return f"({term.text})"
    if term.kind is _Kind.ROOT:
        dot_before = "·" if left and term.text[0] != "√" else ""
        return dot_before + term.text + ("·" if right else "")
    if right and re.search(r"[_^]\w+$", term.text):
        return term.text + " "  # so that the next term is not read as part of the exponent
    return term.text
