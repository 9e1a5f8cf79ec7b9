"""LaTeX on one line of plain characters, with the brackets that it needs there.

The cabinet does this for each answer that is typed, so it reads the few commands that have a plain
form itself, and loads no converter.
"""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kiosk.base.formulas import DEEPEST, FORMULA, LONGEST, has_formula
from kiosk.base.latex import standard
from kiosk.packs.raised import RAISED, script

LONGEST_TO_TYPE = 30
"""Characters of a formula's plain form, without its spaces."""

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "varsigma sigma tau upsilon phi chi psi omega"
)
_SMALL = {name: chr(point) for point, name in enumerate(_GREEK.split(), ord("α"))}
_SYMBOLS = {
    **_SMALL,
    **{name.title(): letter.upper() for name, letter in _SMALL.items()},
    **{f"var{name}": _SMALL[name] for name in ("epsilon", "theta", "rho", "phi")},
    **{sign: sign for sign in "%{}$#&_"},
    "cdot": "·", "bullet": "·", "times": "×", "div": "÷", "ast": "*", "colon": ":", "pm": "±",
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥", "ne": "≠",
    "neq": "≠", "approx": "≈", "to": "→", "rightarrow": "→", "longrightarrow": "→",
    "leftarrow": "←", "leftrightarrow": "↔", "rightleftharpoons": "⇌", "infty": "∞", "prime": "'",
    "ldots": "…", "dots": "…", "mid": "|", "vert": "|", "lvert": "|", "rvert": "|", "lbrack": "[",
    "rbrack": "]", "lbrace": "{", "rbrace": "}", "in": "∈", "notin": "∉", "cup": "∪", "cap": "∩",
    "subset": "⊂", "emptyset": "∅", "varnothing": "∅", "perp": "⊥", "angle": "∠",
}  # fmt: skip
_SIGNS = str.maketrans("−–⋅∙•∗∣′⁄∆", "--···*|'/Δ", "\u2061\u2062\u2063\u2064")
_SPACED = set("+-=<>≤≥≠≈±×·÷:→←↔⇌∈∉∪∩⊂⊥")
_OPENING, _CLOSING = "([{", ")]}"
FUNCTIONS = ("arcsin", "arccos", "arctan", "sin", "cos", "tan", "cot", "log", "lg", "ln", "exp")
_SPACES = {",", ";", ":", " ", "quad", "qquad"}
_NOTHING = re.compile(r"!|left|right|[bB]igg?[lr]?|rm")
_TOKEN = re.compile(r"\s*(\\[A-Za-z]+|\\.|\S)")
_MORE_DIGITS = re.compile(r"\d*(?:(?:[.,]|\{,\})\d+)?")
_WORDS = re.compile(r"\s*\{((?:[^{}\\$]|\\[%&_#$, ])*)\}")
_SCRIPT = re.compile(r"\s*([_^])")
_HALF_A_NUMBER = re.compile(r"[-\d]\d")
_DEGREE = re.compile(r"\s*\[")
_NO_BRACKET = re.compile(r"\s*\.")


class _TooHardError(Exception):
    """The formula cannot be written on one line without changing its meaning."""


class _Kind(Enum):
    ATOM = auto()
    SIGN = auto()
    WORDS = auto()
    FUNCTION = auto()
    FRACTION = auto()
    ROOT = auto()
    PRODUCT = auto()
    SUM = auto()


class _Term(NamedTuple):
    text: str
    kind: _Kind = _Kind.ATOM
    parts: tuple["_Term", ...] = ()
    """The terms of a group. Its braces do not show, so they join the row that it stands in."""

    def bracketed(self, *unless: _Kind) -> str:
        plain = self.kind in (_Kind.ATOM, _Kind.SIGN, _Kind.FUNCTION, *unless)
        one_word = self.kind is _Kind.WORDS and self.text.strip().isalnum()
        return self.text if plain or one_word else f"({self.text})"


class Plain(NamedTuple):
    text: str
    shows_well: bool
    """It has no fraction or root, and all that is raised or lowered has characters of its own."""


@lru_cache(4096)
def plain_form(latex: str) -> Plain | None:
    """None if it has none, as a matrix, a vector or a sum has not."""
    if len(latex) > LONGEST:
        return None
    reader = _Reader(standard(latex))
    try:
        text = " ".join(reader.row("", 0).text.split())
    except _TooHardError:
        return None
    return Plain(text, reader.flat and not re.search("[_^]", text)) if text else None


def can_be_typed(answer: str) -> bool:
    """Whether each of its formulas has a short plain form."""
    if not has_formula(answer):
        return True
    forms = (plain_form(found["latex"]) for found in FORMULA.finditer(answer))
    return all(form and len(form.text.replace(" ", "")) <= LONGEST_TO_TYPE for form in forms)


def without_formulas(text: str) -> str:
    """The text with each formula in its plain form, or else in one standard spelling."""

    def written(found: re.Match[str]) -> str:
        plain = plain_form(found["latex"])
        return plain.text if plain else rf"\({_squeezed(found['latex'])}\)"

    return FORMULA.sub(written, text) if has_formula(text) else text


def _squeezed(latex: str) -> str:
    bare = re.sub(r"(\\\\|\\[A-Za-z]+ (?=[A-Za-z]))|\s|\\[,;! ]", r"\1", standard(latex))
    return re.sub(r"([_^])\{(\w)\}", r"\1\2", bare)


class _Reader:
    def __init__(self, latex: str) -> None:
        self._latex, self._place = latex, 0
        self.flat = True

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._latex, self._place):
            self._place = found.end()
        return found

    def _token(self) -> str:
        return found[1] if (found := self._take(_TOKEN)) else ""

    def row(self, closing: str, depth: int) -> _Term:
        terms: list[_Term] = []
        while (token := self._token()) != closing:
            if token in ("^", "_"):
                self._place -= 1
                term = _Term("")
            elif token.isdecimal() and (rest := self._take(_MORE_DIGITS)):
                term = _Term(token + rest[0].replace("{,}", ","))
            else:
                term = self._term(token, depth)
            *first, last = term.parts or (term,)
            terms += [*first, self._with_scripts(last, depth)]
        return _row([term for term in terms if term.text])

    def _argument(self, depth: int) -> _Term:
        return self._term(self._token(), depth + 1)

    def _with_scripts(self, base: _Term, depth: int) -> _Term:
        scripts: dict[str, str] = {}
        while found := self._take(_SCRIPT):
            if found[1] in scripts or _HALF_A_NUMBER.match(self._latex, self._place):
                raise _TooHardError
            scripts[found[1]] = self._argument(depth).text
        if not scripts:
            return base
        order = "_^" if base.text else "^_"  # an isotope's numbers stand before it
        self.flat &= bool(base.text) or len(scripts) == 1
        is_raised = "^" in base.text or base.text[-1:] in RAISED.values()
        stacked = is_raised or base.kind in (_Kind.FRACTION, _Kind.ROOT)
        text = f"({base.text})" if stacked else base.text
        text += "".join(script(at, scripts.get(at, "")) for at in order)
        if base.kind in (_Kind.SIGN, _Kind.WORDS, _Kind.FUNCTION):
            return _Term(text, base.kind)
        return _Term(text, _Kind.PRODUCT if re.search("[_^]", text) else _Kind.ATOM)

    def _term(self, token: str, depth: int) -> _Term:
        if token in ("", "}", "&", "^", "_", "$", "\\") or depth > 2 * DEEPEST:
            raise _TooHardError
        if token == "{":
            return self.row("}", depth + 1)
        if token == "~":
            return _Term(" ", _Kind.WORDS)
        return self._command(token[1:], depth) if token[0] == "\\" else _character(token)

    def _command(self, name: str, depth: int) -> _Term:
        if name in _SYMBOLS:
            return _character(_SYMBOLS[name])
        if name in FUNCTIONS:
            return _Term(name, _Kind.FUNCTION)
        if name in _SPACES:
            return _Term(" ", _Kind.WORDS)
        if _NOTHING.fullmatch(name):
            if name in ("left", "right"):
                self._take(_NO_BRACKET)
            return _Term("")
        if name in ("mathrm", "mathit", "mathsf"):
            upright = self._argument(depth)
            is_a_unit = upright.text.isalpha() and upright.text not in ("e", "i", "d")
            return _Term(upright.text, _Kind.WORDS) if is_a_unit else upright
        if name in ("text", "textit", "operatorname", "mathbb") and (words := self._take(_WORDS)):
            return _words(name, words[1])
        self.flat = False
        if name == "frac":
            return _fraction(self._argument(depth), self._argument(depth))
        if name == "sqrt":
            degree = script("^", self.row("]", depth + 1).text) if self._take(_DEGREE) else ""
            if not degree.startswith("^") and (radicand := self._argument(depth)).text:
                return _Term(f"{degree}√{radicand.bracketed()}", _Kind.ROOT)
        raise _TooHardError


def _words(command: str, text: str) -> _Term:
    if command == "mathbb":
        if text not in tuple("NZQRC"):
            raise _TooHardError
        return _Term(standard("\\" + text))
    text = re.sub(r"\\([%&_#$])|\\[, ]|~", lambda found: found[1] or " ", text)
    return _Term(text, _Kind.FUNCTION if command == "operatorname" else _Kind.WORDS)


def _character(written: str) -> _Term:
    slanted = "MATHEMATICAL ITALIC" in unicodedata.name(written, "")
    text = (unicodedata.normalize("NFKC", written) if slanted else written).translate(_SIGNS)
    if text in ("∫", "∑", "∏"):
        raise _TooHardError
    is_a_sign = text in _SPACED or text in (*_OPENING, *_CLOSING, *",;|/!*")
    return _Term(text, _Kind.SIGN if is_a_sign else _Kind.ATOM)


def _fraction(above: _Term, below: _Term) -> _Term:
    if not (above.text.strip() and below.text.strip()):
        raise _TooHardError
    negative = re.fullmatch(r"-[\w.,]+", above.text)
    top = above.text if negative else above.bracketed(_Kind.PRODUCT, _Kind.ROOT)
    return _Term(f"{top}/{below.bracketed(_Kind.ROOT)}", _Kind.FRACTION)


def _row(terms: list[_Term]) -> _Term:
    if len(terms) == 1:
        return terms[0]
    nothing = _Term("", _Kind.SIGN)
    around = zip([nothing, *terms], terms, [*terms[1:], nothing], strict=False)
    text = "".join(_between(*three) for three in around)
    if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\||[\d.,]*", text):
        return _Term(text, parts=tuple(terms))
    single = all(term.kind in (_Kind.ATOM, _Kind.PRODUCT, _Kind.WORDS) for term in terms)
    return _Term(text, _Kind.PRODUCT if single else _Kind.SUM, tuple(terms))


def _between(before: _Term, term: _Term, after: _Term) -> str:
    """A term as it is written between its neighbours."""
    apart = (_Kind.SIGN, _Kind.WORDS)
    left = before.kind not in apart or before.text[:1] in (*_CLOSING, *"|!")
    right = after.kind not in apart or after.text in (*_OPENING, "|", "!")
    if term.kind is _Kind.SIGN:
        prefix = term.text in "+-±" and not left and before.kind is _Kind.SIGN
        return f" {term.text} " if term.text in _SPACED and not prefix else term.text
    if term.kind is _Kind.FUNCTION:
        bracket_follows = after.text.startswith("(") or after.kind is _Kind.FRACTION
        return " " * left + term.text + " " * (not bracket_follows)
    if term.kind is _Kind.FRACTION:
        return _fraction_between(before, term, after, touches=left or right)
    if term.kind is _Kind.ROOT:
        dot_before = "·" if left and term.text[0] != "√" else ""
        return dot_before + term.text + ("·" if right else "")
    if right and re.search(r"[_^][\w.,]+$", term.text):
        return term.text + " "  # so that the next term is not read as part of the exponent
    return term.text


def _fraction_between(before: _Term, term: _Term, after: _Term, *, touches: bool) -> str:
    is_mixed = before.text.isdecimal() and re.fullmatch(r"\d+/\d+", term.text)
    if is_mixed and after.kind in (_Kind.SIGN, _Kind.WORDS) and after.text not in tuple(_OPENING):
        return f" {term.text}"
    if is_mixed:
        raise _TooHardError  # a mixed number, or a product?
    divides = {before.text, after.text} & set("÷:/")
    return f"({term.text})" if touches or divides else term.text
