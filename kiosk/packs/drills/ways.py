"""How a pupil works out one step: two numbers and the sign between them."""

import math
from fractions import Fraction
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.packs.drills.terms import (
    Brackets,
    Negative,
    Number,
    Op,
    Operation,
    Ratio,
    Term,
    Value,
    exact,
    unsigned,
    value_of,
    walk,
)
from kiosk.packs.numbers.writing import decimal_places

_MOST_FACTORS = 6
_TABLE = 12


class Way(NamedTuple):
    hint: str
    steps: tuple[Term, ...] = ()
    """Each has the value of the sum."""
    because: Term | None = None
    """An easier sum that is shown first, with its own result."""


def _sum(left: Term | Value, op: Op, right: Term | Value) -> Operation:
    def term(part: Term | Value) -> Term:
        return Number(exact(part)) if isinstance(part, int | Fraction) else part

    return Operation(term(left), op, term(right))


def way_to(term: Operation) -> Way:
    op, a, b = term.op, value_of(term.left), value_of(term.right)
    if op is Op.POWER:
        return _power(term.left, int(b))
    if op in (Op.PERCENT, Op.OF):
        return _share(term, a, b)
    if a < 0 or b < 0 or (op is Op.MINUS and a < b):
        return _with_signs(term, a, b)
    if any(isinstance(part, Ratio) for part in walk(term)):
        return _with_fractions(term, a, b)
    if op in (Op.PLUS, Op.MINUS):
        return _in_parts(a, op, b)
    if a.denominator == b.denominator == 1:
        return _product(int(a), int(b)) if op is Op.TIMES else _quotient(int(a), int(b))
    left, right = (10 ** (decimal_places(Fraction(own)) or 0) for own in (a, b))
    if op is Op.TIMES:
        hint = N_("Multiply whole numbers, then count the decimal places.")
        return Way(hint, because=_sum(a * left, op, b * right))
    if right > 1:
        hint = N_("Shift both numbers by the same places, until the second is whole.")
        return Way(hint, (_sum(a * right, op, b * right),))
    hint = N_("Divide whole numbers, then shift the result back.")
    return Way(hint, (_sum(_sum(a * left, op, b), op, left),))


def _leading(value: Value) -> Value:
    """300 of 347, 2 of 2.5, and 0.2 of 0.25."""
    if value > 1 and value.denominator > 1:
        return int(value)
    scale = 10 ** (decimal_places(Fraction(value)) or 0)
    digits = str(value * scale)
    return exact(Fraction(int(digits[0]) * 10 ** (len(digits) - 1), scale))


def _in_parts(a: Value, op: Op, b: Value) -> Way:
    is_plus = op is Op.PLUS
    value = a + b if is_plus else a - b

    def by(start: Value, first: Value, rest: Value) -> tuple[Term, ...]:
        reached = start + first if is_plus else start - first
        return _sum(_sum(start, op, first), op, rest), _sum(reached, op, rest)

    if is_plus and b > a:
        a, b = b, a
    if b and (first := _leading(b)) != b:
        return Way(N_("Take it in two steps."), by(a, first, b - first))
    scale = 10 ** max(decimal_places(Fraction(own)) or 0 for own in (a, b))
    if scale > 1:
        whole = _sum(a * scale, op, b * scale)
        return Way(N_("Think of it with whole numbers."), because=whole)
    if not b:
        return Way(N_("Zero changes nothing here."))
    unit = 10 ** (len(str(b)) - 1)
    if unit > 1 and (rest := a % unit):
        steps = (_sum(own, Op.PLUS, rest) for own in (_sum(a - rest, op, b), value - rest))
        return Way(N_("Take it in two steps."), tuple(steps))
    if unit > 1:
        return Way(N_("Think of the smaller sum."), because=_sum(a // unit, op, b // unit))
    if 0 < (first := -a % 10 if is_plus else a % 10) < b:
        return Way(N_("Go to the full ten first."), by(a, first, b - first))
    if a > 10 and a % 10:
        return Way(N_("Think of the smaller sum."), because=_sum(a % 10, op, b))
    if not is_plus:
        return Way(N_("Think of the addition."), because=_sum(value, Op.PLUS, b))
    return Way(N_("Count on from the larger number."), _counting(a, int(b)))


def _counting(start: Value, count: int) -> tuple[Term, ...]:
    if count > 4:
        return (_sum(_sum(start, Op.PLUS, count - 2), Op.PLUS, 2),)
    term: Term = Number(start)
    for _ in range(count):
        term = _sum(term, Op.PLUS, 1)
    return (term,)


def _product(a: int, b: int) -> Way:
    small, large = sorted((a, b))
    if small < 2:
        return Way(N_("Times one changes nothing.") if small else N_("Times zero is always zero."))
    bare = [int(str(own).rstrip("0")) for own in (a, b)]
    if bare != [a, b]:
        hint = N_("Multiply without the zeros, then put them back.")
        return Way(hint, because=_sum(bare[0], Op.TIMES, bare[1]))
    if small == 2:
        return Way(N_("Double it."), (_sum(large, Op.PLUS, large),))
    if large > 10:
        split, first = large, int(_leading(large))
    elif 9 in (a, b):
        split, first = 9, 10
    elif small == 5:
        return Way(
            N_("Times five is half of times ten."),
            (_sum(_sum(10, Op.TIMES, large), Op.DIVIDED, 2), _sum(10 * large, Op.DIVIDED, 2)),
        )
    else:
        split, first = small, 5 if small > 5 else 2
    other, op, rest = a * b // split, Op.PLUS if first < split else Op.MINUS, abs(split - first)
    one, two = (
        _sum(own, Op.TIMES, other) if split == a else _sum(other, Op.TIMES, own)
        for own in (first, rest)
    )
    steps = _sum(one, op, two), _sum(first * other, op, rest * other)
    return Way(N_("Split it into easier sums."), steps)


def _quotient(a: int, b: int) -> Way:
    whole, rest = divmod(a, b)
    if rest and not whole:
        return Way(N_("A division is a fraction."), (Ratio(Number(a), Number(b)),))
    if rest:
        steps = _sum(_sum(whole * b, Op.DIVIDED, b), Op.PLUS, _sum(rest, Op.DIVIDED, b))
        return Way(N_("Split it into easier sums."), (steps,))
    if whole > _TABLE and b > 1 and (first := _leading(whole)) != whole:
        steps = _sum(_sum(first * b, Op.DIVIDED, b), Op.PLUS, _sum(a - first * b, Op.DIVIDED, b))
        return Way(N_("Split it into easier sums."), (steps, _sum(first, Op.PLUS, whole - first)))
    return Way(N_("Think of the multiplication."), because=_sum(whole, Op.TIMES, b))


def _with_signs(term: Operation, a: Value, b: Value) -> Way:
    left, op, right = unsigned(term.left), term.op, unsigned(term.right)
    if op in (Op.TIMES, Op.DIVIDED):
        if not (a and b):
            return Way(N_("Zero has no sign."), because=_sum(left, op, right))
        hint = N_("Equal signs give plus.") if a * b > 0 else N_("Different signs give minus.")
        return Way(hint, because=_sum(left, op, right))
    steps: tuple[Term, ...] = ()
    if b < 0:
        op = Op.PLUS if op is Op.MINUS else Op.MINUS
        steps = (_sum(term.left, op, right),)
    if a < 0 and op is Op.MINUS:
        steps += (Negative(Brackets(_sum(left, Op.PLUS, right))),)
    elif value_of(term) < 0:
        larger, smaller = (left, right) if a < 0 else (right, left)
        steps += (Negative(Brackets(_sum(larger, Op.MINUS, smaller))),)
    elif a < 0:
        steps += (_sum(right, Op.MINUS, left),)
    if b < 0 and op is Op.PLUS:
        return Way(N_("Minus a negative number is plus."), steps)
    if op is Op.PLUS:
        return Way(N_("Go to the right on the number line."), steps)
    return Way(N_("Go to the left on the number line."), steps)


def _over(above: Value, below: int) -> Term:
    return Number(exact(above)) if below == 1 else Ratio(Number(exact(above)), Number(below))


def _denominator(term: Term) -> int:
    return int(value_of(term.below)) if isinstance(term, Ratio) else value_of(term).denominator


def _with_fractions(term: Operation, a: Value, b: Value) -> Way:
    op, first, second = term.op, _denominator(term.left), _denominator(term.right)
    if op in (Op.PLUS, Op.MINUS):
        common = math.lcm(first, second)
        alike = _sum(_over(a * common, common), op, _over(b * common, common))
        hint = (
            N_("The denominator stays the same.")
            if first == second
            else N_("Find a common denominator first.")
        )
        return Way(hint, (alike, _over(value_of(term) * common, common)))
    left, above, below = _over(a * first, first), int(b * second), second
    hint = N_("Numerator times numerator, denominator times denominator.")
    if op is Op.DIVIDED:
        hint, above, below = N_("Multiply by the reciprocal."), below, above
    steps = _sum(left, Op.TIMES, _over(above, below)), _over(a * first * above, first * below)
    return Way(hint, steps)


def _power(base: Term, exponent: int) -> Way:
    if exponent == 0:
        return Way(N_("With the exponent 0, the result is always 1."))
    if exponent < 0:
        positive = _sum(1, Op.DIVIDED, _sum(base, Op.POWER, -exponent))
        return Way(N_("A negative exponent gives the reciprocal."), (positive,))
    hint = N_("The exponent says how often the base is a factor.")
    if exponent > _MOST_FACTORS:
        half = exponent // 2
        halves = (_sum(base, Op.POWER, own) for own in (half, exponent - half))
        return Way(hint, (_sum(next(halves), Op.TIMES, next(halves)),))
    product = base
    for _ in range(exponent - 1):
        product = _sum(product, Op.TIMES, base)
    return Way(hint, (product,))


def _share(term: Operation, share: Value, amount: Value) -> Way:
    if term.op is Op.OF:
        hint = N_("Divide by the denominator, then multiply by the numerator.")
        below = _denominator(unsigned(term.left))
        times = exact(share * below)
    else:
        hint, rate = N_("Percent means hundredths."), Fraction(share, 100)
        is_easy = rate.numerator == 1 or rate.denominator == 4
        below = rate.denominator if is_easy else 10 if share % 10 == 0 else 100
        times = exact(rate * below)
    one_part = _sum(term.right, Op.DIVIDED, below)
    if times == 1 or decimal_places(Fraction(times)) is None:
        return Way(hint, (one_part,) if times == 1 else ())
    steps = [_sum(one_part, Op.TIMES, times)]
    if decimal_places(part := Fraction(amount, below)) is not None and term.op is Op.PERCENT:
        steps.append(_sum(part, Op.TIMES, times))
    return Way(hint, tuple(steps))
