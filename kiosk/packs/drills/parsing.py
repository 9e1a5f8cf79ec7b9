"""Read a drill's line into a tree. Nothing in it is ever run."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.drills import drill_problems
from kiosk.packs.drills.numerals import NUMERAL, Numerals
from kiosk.packs.drills.ranges import Choices, choices_in
from kiosk.packs.drills.terms import (
    Negative,
    Number,
    Op,
    Operation,
    Ratio,
    Slot,
    Term,
    bracketed,
    walk,
)
from kiosk.packs.problems import Kind, UnusableError

_PLAINER = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("⋅∙•", "·")
    | dict.fromkeys("✕✖⨯", "×")
    | dict.fromkeys("⁄∕", "/")
    | dict.fromkeys("☹🙁", ":(")  # what autocorrect makes of these two signs
    | {"…": "...", "∗": "*", "∶": ":", "ˆ": "^", "\ufe0f": ""}
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full width
    | {c: " " + unicodedata.normalize("NFKC", c).replace("⁄", "/") for c in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"}
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_TOKEN = re.compile(rf"{NUMERAL}|\{{[^{{}}]*\}}|\*\*|\.\.|von|of|de|\S")
_OPERATORS = {
    "+": (Op.PLUS, ""), "-": (Op.MINUS, ""), "×": (Op.TIMES, "×"), "x": (Op.TIMES, "×"),
    "*": (Op.TIMES, "×"), "·": (Op.TIMES, "·"), ":": (Op.DIVIDED, ":"), "÷": (Op.DIVIDED, "÷"),
    "/": (Op.DIVIDED, ""),
}  # fmt: skip
_POWER, _OF, _CLOSING = ("^", "**"), ("of", "von", "de"), {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Drill:
    term: Term
    slots: tuple[Choices, ...]
    natural: bool
    """The line has no fraction, decimal or negative number."""


class _Token(NamedTuple):
    text: str
    start: int
    end: int


def parse(line: str, numerals: Numerals, *, spaced_fractions: bool = False) -> Drill:
    """`3/4` is a fraction, and `3 / 4` a division unless `spaced_fractions`.

    Raises UnusableError.
    """
    return _Parser(_plain(line), numerals, spaced_fractions).drill()


def _plain(line: str) -> str:
    text = " ".join(line.translate(_PLAINER).lower().split())
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda run: f"^({run[0].translate(_RAISED)})", text)
    text = re.sub(r"\.(?: ?\.)+", "..", text)
    text = re.sub(r"\{[^{}]*%[^{}]*\}", lambda braces: braces[0].replace("%", "") + "%", text)
    return re.sub(r"=[ ?_□.]*$|\?$", "", text).rstrip()


class _Parser:
    """From the loosest bond to the tightest: + −, × :, of, a sign, a power, a fraction bar."""

    def __init__(self, text: str, numerals: Numerals, spaced_fractions: bool) -> None:
        self._text, self._numerals, self._spaced_fractions = text, numerals, spaced_fractions
        self._tokens = [_Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]
        self._tokens += [_Token("", len(text), len(text))] * 4
        self._at = self._depth = self._numbers = 0
        self._slots: list[Choices] = []
        self._natural = True

    def drill(self) -> Drill:
        if not self._text:
            raise UnusableError(drill_problems.NOTHING_TO_DO)
        term = self._sum()
        if self._next():
            raise self._unexpected()
        if isinstance(term, Ratio) and not term.whole:  # nothing else is there to work out
            term = Operation(term.above, Op.DIVIDED, term.below)
        if not any(isinstance(part, Operation) for part in walk(term)):
            raise UnusableError(drill_problems.NOTHING_TO_DO)
        signed = any(isinstance(part, Ratio | Negative) for part in walk(term))
        return Drill(term, tuple(self._slots), self._natural and not signed)

    def _next(self, ahead: int = 0) -> str:
        return self._tokens[self._at + ahead].text

    def _take(self) -> str:
        self._at += 1
        return self._next(-1)

    def _problem(self, kind: Kind, at: int) -> UnusableError:
        return UnusableError(kind, text=self._text[self._tokens[max(at, 0)].start :])

    def _unexpected(self) -> UnusableError:
        token = self._next()
        if not token:
            return UnusableError(drill_problems.UNFINISHED, text=self._text[-20:])
        if token in ("..", ";", "bis") and self._at and self._next(-1)[0].isdigit():
            return self._problem(drill_problems.BARE_RANGE, self._at - 1)
        if token in ("{", "}", ")", "]") and (token in "{}" or not self._depth):
            return self._problem(drill_problems.OPEN_BRACKET, self._at)
        is_a_result = token == "=" and self._at
        kind = drill_problems.HAS_A_RESULT if is_a_result else drill_problems.NOT_UNDERSTOOD
        return self._problem(kind, self._at)

    def _sum(self) -> Term:
        term = self._product()
        while self._next() in ("+", "-"):
            term = Operation(term, _OPERATORS[self._take()][0], self._product())
        return term

    def _product(self) -> Term:
        term = self._share()
        while self._next() in _CLOSING or self._next() in _OPERATORS.keys() - {"+", "-"}:
            op, sign = _OPERATORS["×" if self._next() in _CLOSING else self._take()]
            right = self._share()
            is_a_share = isinstance(right, Operation) and right.op is not Op.POWER
            term = Operation(term, op, bracketed(right) if is_a_share else right, sign)
        return term

    def _share(self) -> Term:
        term = self._signed()
        if self._next() == "%":
            if self._next(1) not in _OF:
                raise self._problem(drill_problems.BARE_PERCENT, self._at - 1)
            self._at += 2
            return Operation(term, Op.PERCENT, self._share())
        if self._next() in _OF and any(map(self._is_a_fraction, walk(term))):
            self._take()
            return Operation(term, Op.OF, self._share())
        return term

    def _is_a_fraction(self, term: Term) -> bool:
        if isinstance(term, Slot):
            return all(run.fraction for run in self._slots[term.index].runs)
        return isinstance(term, Ratio)

    def _signed(self, *, is_an_exponent: bool = False) -> Term:
        sign = self._take() if self._next() in ("+", "-") else ""
        term = self._operand(is_an_exponent)
        if self._next() in _POWER:
            self._take()
            term = Operation(term, Op.POWER, bracketed(self._signed(is_an_exponent=True)))
        return Negative(term) if sign == "-" else term

    def _operand(self, is_an_exponent: bool) -> Term:
        if self._next() in _CLOSING:
            return self._brackets()
        first, is_whole = self._number()
        if is_an_exponent or not is_whole:
            return first
        is_mixed = self._is_a_number(0) and self._next(1) == "/" and self._is_a_number(2)
        if not (is_mixed or self._is_a_bar()):
            return first
        start = self._at
        above, is_whole = self._number() if is_mixed else (first, True)
        self._take()
        below, is_whole_too = self._number()
        if not (is_whole and is_whole_too):
            if is_mixed:
                raise self._problem(drill_problems.NOT_UNDERSTOOD, start)
            self._at, self._numbers = start, self._numbers - 1  # it is a division
            self._slots[len(self._slots) - isinstance(below, Slot) :] = []
            return first
        if self._next() in _POWER or (self._is_a_bar() and not self._spaced_fractions):
            raise self._problem(drill_problems.UNCLEAR_FRACTION, self._at)
        return Ratio(above, below, first if is_mixed else None)

    def _is_a_number(self, ahead: int) -> bool:
        return bool(re.match(r"[0-9]|\{.", self._next(ahead)))

    def _is_a_bar(self) -> bool:
        before, bar, after = self._tokens[self._at - 1 : self._at + 2]
        is_tight = before.end == bar.start and bar.end == after.start
        return bar.text == "/" and self._is_a_number(1) and (is_tight or self._spaced_fractions)

    def _brackets(self) -> Term:
        start, closing = self._at, _CLOSING[self._take()]
        self._depth += 1
        if self._depth > limits.DRILL_BRACKETS:
            raise UnusableError(drill_problems.TOO_MANY_BRACKETS, limit=limits.DRILL_BRACKETS)
        inner = self._sum()
        if self._next() != closing:
            if self._next() in ("", ")", "]"):
                raise self._problem(drill_problems.OPEN_BRACKET, start)
            raise self._unexpected()
        self._take()
        self._depth -= 1
        return bracketed(inner)

    def _number(self) -> tuple[Term, bool]:
        """A number or a slot, and whether it is whole."""
        if not self._is_a_number(0):
            raise self._unexpected()
        self._numbers += 1
        if self._numbers > limits.DRILL_NUMBERS:
            raise UnusableError(drill_problems.TOO_MANY_NUMBERS, limit=limits.DRILL_NUMBERS)
        text = self._take()
        if text.startswith("{"):
            choices = choices_in(text, self._numerals)
            self._slots.append(choices)
            self._natural &= choices.is_whole and choices.runs[0].first >= 0
            return Slot(len(self._slots) - 1), choices.is_whole
        value, places = self._numerals.read(text)
        self._natural &= not places
        return Number(value), not places
