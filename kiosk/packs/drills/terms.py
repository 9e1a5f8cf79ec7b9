"""A sum as a tree, and its exact value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from kiosk.packs import limits
from kiosk.packs.drills import drill_problems
from kiosk.packs.problems import UnusableError

Value = int | Fraction
"""A whole number is an int, which is many times faster."""

TOO_LARGE: int = 10**limits.DRILL_DIGITS


class Op(Enum):
    PLUS = "+"
    MINUS = "−"
    TIMES = "×"
    DIVIDED = ":"
    POWER = "^"
    PERCENT = "%"
    """The left is so many percent of the right."""
    OF = "of"
    """The left is a fraction of the right."""


@dataclass(frozen=True, slots=True)
class Number:
    """A whole number or a decimal."""

    value: Value


@dataclass(frozen=True, slots=True)
class Slot:
    """Stands for one number from a line's range or list."""

    index: int


@dataclass(frozen=True, slots=True)
class Ratio:
    """A fraction as it is written, or with `whole` a mixed number."""

    above: "Term"
    below: "Term"
    whole: "Term | None" = None


@dataclass(frozen=True, slots=True)
class Negative:
    inner: "Term"


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: "Term"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Term"
    op: Op
    right: "Term"
    sign: str = ""
    """The teacher's own sign for times or divided by."""


Term = Number | Slot | Ratio | Negative | Brackets | Operation


def parts(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Operation):
        return term.left, term.right
    if isinstance(term, Ratio):
        return (term.whole, term.above, term.below) if term.whole else (term.above, term.below)
    return (term.inner,) if isinstance(term, Negative | Brackets) else ()


def walk(term: Term) -> Iterator[Term]:
    yield term
    for part in parts(term):
        yield from walk(part)


def is_a_number(term: Term) -> bool:
    """Whether there is nothing to work out in it."""
    return isinstance(term, Number | Ratio) or (
        isinstance(term, Negative) and isinstance(term.inner, Ratio)
    )


def unsigned(term: Term) -> Term:
    """Without the minus in front, if it has one."""
    if isinstance(term, Number):
        return Number(size_of(term.value))
    return term.inner if isinstance(term, Negative) else term


def filled(term: Term, numbers: Sequence[Term]) -> Term:
    """The sum with a number in each slot. Raises UnusableError."""
    if isinstance(term, Slot):
        return numbers[term.index]
    if isinstance(term, Operation):
        return Operation(
            filled(term.left, numbers), term.op, filled(term.right, numbers), term.sign
        )
    if isinstance(term, Ratio):
        return _ratio(*(value_of(filled(part, numbers)) for part in reversed(parts(term))))
    if isinstance(term, Negative):
        inner = filled(term.inner, numbers)
        is_unsigned = isinstance(inner, Number) and inner.value >= 0
        return Number(-value_of(inner)) if is_unsigned else Negative(inner)
    if isinstance(term, Brackets):
        return bracketed(filled(term.inner, numbers))
    return term


def bracketed(term: Term) -> Term:
    """A number gets its brackets when it is written, and only where it needs them."""
    return term if is_a_number(term) or isinstance(term, Brackets | Slot) else Brackets(term)


def _ratio(below: Value, above: Value, whole: Value = 0) -> Term:
    """With its sign in front."""
    if not below:
        raise UnusableError(drill_problems.BY_ZERO)
    if whole and not 0 < above < below:
        raise UnusableError(drill_problems.BAD_MIXED_NUMBER)
    ratio = Ratio(
        Number(size_of(above)), Number(size_of(below)), Number(size_of(whole)) if whole else None
    )
    return Negative(ratio) if whole < 0 or above * below < 0 else ratio


def size_of(value: Value) -> Value:
    """`abs`, whose type mypy cannot tell for a union."""
    return -value if value < 0 else value


def exact(value: Value) -> Value:
    return value.numerator if value.denominator == 1 else value


def value_of(term: Term, *, natural: bool = False) -> Value:
    """If `natural`, division must come out even and subtraction stay at or above zero.

    Raises UnusableError with the reason why the sum cannot be asked.
    """
    if isinstance(term, Number):
        return term.value
    if isinstance(term, Operation):
        left, right = value_of(term.left, natural=natural), value_of(term.right, natural=natural)
        if natural and term.op is Op.DIVIDED and right and left % right:
            raise UnusableError(drill_problems.UNEVEN)
        if natural and term.op is Op.MINUS and left < right:
            raise UnusableError(drill_problems.BELOW_ZERO)
        return calculated(left, term.op, right)
    if isinstance(term, Ratio):
        part = calculated(value_of(term.above), Op.DIVIDED, value_of(term.below))
        return value_of(term.whole) + part if term.whole else part
    assert not isinstance(term, Slot)
    inner = value_of(term.inner, natural=natural)
    return -inner if isinstance(term, Negative) else inner


def calculated(left: Value, op: Op, right: Value) -> Value:
    """Raises UnusableError."""
    if op is Op.PLUS:
        result = left + right
    elif op is Op.MINUS:
        result = left - right
    elif op is Op.DIVIDED:
        if not right:
            raise UnusableError(drill_problems.BY_ZERO)
        result = Fraction(left, right)
    elif op is Op.POWER:
        result = _power(left, right)
    else:
        result = Fraction(left * right, 100) if op is Op.PERCENT else left * right
    if not fits(result):
        raise UnusableError(drill_problems.TOO_LARGE)
    return exact(result)


def fits(value: Value) -> bool:
    return abs(value.numerator) < TOO_LARGE and value.denominator < TOO_LARGE


def _power(base: Value, exponent: Value) -> Value:
    if exponent.denominator != 1 or not (base or exponent):
        raise UnusableError(drill_problems.BAD_POWER)
    if not base and exponent < 0:
        raise UnusableError(drill_problems.BY_ZERO)
    if size_of(exponent) > TOO_LARGE.bit_length() and base not in (-1, 0, 1):
        raise UnusableError(drill_problems.TOO_LARGE)
    return Fraction(base) ** exponent.numerator
