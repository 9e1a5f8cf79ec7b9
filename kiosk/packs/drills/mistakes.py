"""The results that children get when they make one of their usual mistakes."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from kiosk.packs.drills.terms import (
    Brackets,
    Negative,
    Number,
    Op,
    Operation,
    Ratio,
    Term,
    Value,
    calculated,
    exact,
    is_a_number,
    size_of,
    unsigned,
    value_of,
)
from kiosk.packs.numbers.writing import decimal_places
from kiosk.packs.problems import UnusableError

Mistakes = Iterator[list[Value]]
"""The results of each kind of mistake, the most typical kind first. Some may be right by chance."""

_FROM_EACH_PART = 2


def mistakes_in(term: Term) -> Mistakes:
    if isinstance(term, Brackets):
        yield from mistakes_in(term.inner)
    elif isinstance(term, Negative):
        yield from ([-value for value in kind] for kind in mistakes_in(term.inner))
    elif isinstance(term, Operation):
        yield from _in_the_wrong_order(term)
        left, right = value_of(term.left), value_of(term.right)
        yield from _in_one_step(term, left, right)
        for kind in islice(mistakes_in(term.left), _FROM_EACH_PART):
            yield [result for value in kind for result in _tried(value, term.op, right)]
        for kind in islice(mistakes_in(term.right), _FROM_EACH_PART):
            yield [result for value in kind for result in _tried(left, term.op, value)]


def _tried(left: Value, op: Op, right: Value) -> list[Value]:
    with suppress(UnusableError):
        return [calculated(left, op, right)]
    return []


def _in_the_wrong_order(term: Operation) -> Mistakes:
    """From left to right whatever the signs, without the brackets, or from right to left."""
    left, right = (p.inner if isinstance(p, Brackets) else p for p in (term.left, term.right))
    orders: list[Term] = []
    if isinstance(right, Operation):
        orders.append(Operation(Operation(left, term.op, right.left), right.op, right.right))
    if isinstance(left, Operation):
        orders.append(Operation(left.left, left.op, Operation(left.right, term.op, right)))
    for order in orders:
        with suppress(UnusableError):
            yield [value_of(order)]


def _in_one_step(term: Operation, a: Value, b: Value) -> Mistakes:
    op = term.op
    if op is Op.POWER:
        yield from _powers(a, b)
    elif op is Op.PERCENT:
        yield from _percentages(a, b)
    elif any(isinstance(unsigned(part), Ratio) for part in (term.left, term.right)):
        yield from _fractions(_as_written(term.left), op, _as_written(term.right))
    elif a < 0 or b < 0 or (op is Op.MINUS and a < b):
        yield from _signs(a, op, b)
    elif a.denominator == b.denominator == 1:
        yield from _whole_numbers(int(a), op, int(b))
    else:
        yield from _decimals(Fraction(a), op, Fraction(b))


def _as_written(term: Term) -> tuple[int, int, int]:
    """The wholes, the numerator and the denominator."""
    value, ratio = value_of(term), unsigned(term)
    if not (is_a_number(term) and isinstance(ratio, Ratio)):
        return 0, value.numerator, value.denominator
    whole, below = int(value) if ratio.whole else 0, int(value_of(ratio.below))
    return whole, int((value - whole) * below), below


def _whole_numbers(a: int, op: Op, b: int) -> Mistakes:
    if op is Op.PLUS:
        yield [a + b - place for place in _places(a, b) if a % place + b % place >= place]
        yield [a + b + n * place for place in _places(a, b) for n in (1, -1)]  # a wrong carry
        yield [a + b - 1, a + b + 1]  # counted from the first number, or one too far
        yield [abs(a - b)]
    elif op is Op.MINUS:
        yield [sum(abs(a // p % 10 - b // p % 10) * p for p in [1, *_places(a, b)])]
        yield [a - b + place for place in _places(a, b) if a % place < b % place]
        yield [a - b + n * place for place in _places(b, b) for n in (-1, 1)]
        yield [a - b - 1, a - b + 1]
        yield [a + b]
    elif op is Op.DIVIDED:
        yield [exact(Fraction(a, b) + n) for n in (-1, 1)]
        yield [exact(Fraction(a, b) + n) for n in (-2, 2)]
        if a > 20 * b and not a % b:
            yield [a // b - 10, a // b + 10, int(str(a // b).replace("0", ""))]
        if a % (10 * b) == 0 or a % b:
            yield _shifted(Fraction(a, b))
        if a % b:
            yield [a // b + Fraction(a % b, 10 ** len(str(a % b)))]  # the remainder as decimals
    else:
        yield from _products(*sorted((a, b)))


def _places(a: int, b: int) -> list[int]:
    return [10**n for n in range(1, len(str(max(a, b))))]


def _products(small: int, large: int) -> Mistakes:
    if small > 10 and large > 12 and small % 10 and large % 10:  # only tens by tens, ones by ones
        yield [(small - small % 10) * (large - large % 10) + small % 10 * (large % 10)]
    elif small < 10 and large > 12 and (carry := large % 10 * small // 10):
        yield [small * large - 10 * carry]
    elif large > 12 and not (small % 10 and large % 10):
        yield _shifted(small * large)
    for step in (1, 2):
        yield [small * large + side * step * row for row in (small, large) for side in (-1, 1)]
    yield [(small + one) * (large + other) for one in (-1, 1) for other in (-1, 1)]
    yield [small + large]


def _shifted(value: Value, by: int = 10) -> list[Value]:
    return [exact(Fraction(value, by)), exact(value * by)]


def _decimals(a: Fraction, op: Op, b: Fraction) -> Mistakes:
    result, places = calculated(a, op, b), [decimal_places(a), decimal_places(b)]
    if op in (Op.PLUS, Op.MINUS) and None not in places:
        scales = [10 ** (own or 0) for own in places]
        scale, sign = max(scales), 1 if op is Op.PLUS else -1
        tails = int(a % 1 * scales[0]) + sign * int(b % 1 * scales[1])
        if tails >= 0:  # 0.7 + 0.5 = 0.12, and 0.25 + 0.3 = 0.28
            yield [int(a) + sign * int(b) + Fraction(tails, max(scale, 10 ** len(str(tails))))]
        for kind in _whole_numbers(int(a * scale), op, int(b * scale)):
            yield [Fraction(value, scale) for value in kind]
    else:
        yield _shifted(result)
        yield _shifted(result, 100)
        if op is Op.TIMES:
            yield [int(a) * int(b) + a % 1 * (b % 1), a + b]


def _signs(a: Value, op: Op, b: Value) -> Mistakes:
    """The options themselves offer the result with the other sign."""
    if op in (Op.PLUS, Op.MINUS):
        other = a - b if op is Op.PLUS else a + b
        yield [other, -other]
    else:
        sign = -1 if a * b < 0 else 1
        for kind in mistakes_in(Operation(Number(size_of(a)), op, Number(size_of(b)))):
            yield [sign * value for value in kind]


def _fractions(left: tuple[int, int, int], op: Op, right: tuple[int, int, int]) -> Mistakes:
    (m, a, b), (n, c, d) = left, right

    def over(above: int, below: int, whole: int = 0) -> list[Value]:
        return [whole + Fraction(above, below)] if below else []

    if op in (Op.PLUS, Op.MINUS):
        sign = 1 if op is Op.PLUS else -1
        whole, above = m + sign * n, a + sign * c
        yield over(above, b + sign * d, whole)  # the denominators too
        yield over(above, math.lcm(b, d), whole) + over(above, max(b, d), whole)
        yield over(abs(a * d + sign * c * b), b * d, whole)  # the smaller from the larger
        yield over(above, b * d, whole) + over(a * d - sign * c * b, b * d, m - sign * n)
        common = math.lcm(b, d)
        total = a * common // b + sign * c * common // d
        yield [value for slip in (-1, 1, 2) for value in over(total + slip, common, whole)]
        return
    if m or n:  # the wholes and the fractions each by themselves
        wholes, parts = _tried(m or 1, op, n or 1), _tried(Fraction(a, b), op, Fraction(c, d))
        yield [whole + part for whole in wholes for part in parts]
    a, c = m * b + a, n * d + c
    if op is Op.DIVIDED:
        yield over(a * c, b * d)  # not turned over
        yield over(b * c, a * d) + over(b * d, a * c)  # the wrong one turned over, or both
    elif op is Op.OF:
        yield over(c, b * d) + over((b - a) * c, b * d)  # one part only, or the rest
        yield over(a * c, d) + over(b * c, a * d)
    else:
        if b == d or 1 in (b, d):  # the denominator kept, or multiplied as well
            yield over(a * c, b) if b == d else over(a, b) if d == 1 else over(c, d)
        yield over(a * d, b * c) + over(b * c, a * d)  # crosswise
        yield over(a * c, b + d) + over(a + c, b * d) + over(a * d + c * b, b * d)


def _powers(base: Value, exponent: Value) -> Mistakes:
    yield [base * exponent]
    if exponent < 0:
        yield [sign * value for value in _tried(base, Op.POWER, -exponent) for sign in (1, -1)]
    if base.denominator > 1:
        yield [
            Fraction(top, base.denominator) for top in _tried(base.numerator, Op.POWER, exponent)
        ]
    yield _tried(base, Op.POWER, exponent - 1) + _tried(base, Op.POWER, exponent + 1)
    yield _tried(base - 1, Op.POWER, exponent) + _tried(base + 1, Op.POWER, exponent)
    yield [*_tried(exponent, Op.POWER, base), base + exponent]


def _percentages(rate: Value, whole: Value) -> Mistakes:
    result = Fraction(rate * whole, 100)
    yield [*_shifted(result), whole - result, *_tried(whole, Op.DIVIDED, rate)]
    yield [whole - rate, rate, result / 2, result * 2]
    yield [result + side * Fraction(whole, 10) for side in (-1, 1)]
