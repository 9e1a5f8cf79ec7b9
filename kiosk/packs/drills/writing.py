"""Sums and results as a pupil of one language reads them."""

import re
from fractions import Fraction

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.drills.terms import (
    Brackets,
    Negative,
    Number,
    Op,
    Operation,
    Ratio,
    Slot,
    Term,
    Value,
    value_of,
    walk,
)
from kiosk.packs.numbers.writing import as_decimal, as_fraction, decimal_places
from kiosk.packs.raised import script


def without_style(prompt: str) -> str:
    """What is the same in `7 · 8 = ?` and `7×8=`."""
    plain = prompt.rstrip("=?_ ").translate(_ONE_STYLE)
    return re.sub(r"(?<!\d) | (?!\d)", "", plain)


_ONE_STYLE = str.maketrans("·*x÷-–", "×××:−−")


class Writer:
    """Writes one sum, and every number that belongs to it in the form that the sum suggests."""

    def __init__(self, term: Term, language: str) -> None:
        self._ = translator(language)
        self._decimal_sign = LANGUAGES[language].decimal_sign
        inside = list(walk(term))
        ratios = [part for part in inside if isinstance(part, Ratio)]
        numbers = [part.value for part in inside if isinstance(part, Number)]
        operations = [part for part in inside if isinstance(part, Operation)]
        self.result = result = value_of(term)
        self.has_decimals = any(number.denominator > 1 for number in numbers)
        self.is_signed = min(result, *numbers) < 0 or any(isinstance(p, Negative) for p in inside)
        has_fractions = bool(ratios) or any(map(_is_a_reciprocal, operations))
        is_endless = result.denominator > 1 and decimal_places(Fraction(result)) is None
        self.in_fractions = is_endless or (has_fractions and not self.has_decimals)
        self.brings_a_fraction = is_endless and not has_fractions
        """The result is a fraction although nothing in the sum is."""
        self._mixed = any(ratio.whole for ratio in ratios)
        self._signs = {Op.PLUS: "+", Op.MINUS: "−"}
        self._signs[Op.TIMES] = "·" if language == "de" else "×"
        self._signs[Op.DIVIDED] = "÷" if language in ("en", "fr") else ":"
        self._signs |= {part.op: part.sign for part in operations if part.sign}

    def answer(self, value: Value) -> str:
        """As it is typed."""
        if value.denominator == 1:
            return str(value)
        if self.in_fractions:
            return as_fraction(Fraction(value), mixed=self._mixed)
        return as_decimal(Fraction(value), self._decimal_sign)

    def number(self, value: Value) -> Term:
        """A value as a part of a sum."""
        if value.denominator == 1 or (
            not self.in_fractions and decimal_places(Fraction(value)) is not None
        ):
            return Number(value)
        whole, above = divmod(abs(value.numerator), value.denominator)
        ratio = Ratio(Number(abs(value.numerator)), Number(value.denominator))
        if self._mixed and whole:
            ratio = Ratio(Number(above), ratio.below, Number(whole))
        return Negative(ratio) if value < 0 else ratio

    def text(self, term: Term, *, is_first: bool = True) -> str:
        """Only the first number of a sum can have a minus without brackets."""
        if isinstance(term, Operation):
            return self._operation(term, is_first)
        if isinstance(term, Brackets):
            return f"({self.text(term.inner)})"
        if isinstance(term, Ratio):
            fraction = f"{self.text(term.above)}/{self.text(term.below)}"
            return f"{self.text(term.whole)} {fraction}" if term.whole else fraction
        assert not isinstance(term, Slot)
        if isinstance(term, Negative):
            text = "−" + self.text(term.inner, is_first=False)
        elif isinstance(term.value, int):
            text = str(term.value).replace("-", "−")
        else:
            text = as_decimal(term.value, self._decimal_sign).replace("-", "−")
        return text if is_first or text[0] != "−" else f"({text})"

    def _operation(self, term: Operation, is_first: bool) -> str:
        left = self.text(term.left, is_first=is_first and term.op is not Op.POWER)
        right = self.text(term.right, is_first=False)
        if term.op is Op.POWER:
            base = f"({left})" if isinstance(term.left, Ratio) else left
            if isinstance(term.right, Number):
                return base + script("^", str(term.right.value))
            return f"{base}^{right}" if right[0] == "(" else f"{base}^({right})"
        if term.op in (Op.PERCENT, Op.OF):
            share = f"{left} %" if term.op is Op.PERCENT else left
            return self._("{share} of {amount}", share=share, amount=right)
        return f"{left} {self._signs[term.op]} {right}"


def _is_a_reciprocal(term: Operation) -> bool:
    """2⁻³ is 1/8, but 10⁻³ is 0.001."""
    return term.op is Op.POWER and value_of(term.right) < 0 and value_of(term.left) != 10
