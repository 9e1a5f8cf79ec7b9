"""Choose three wrong options among which the answer cannot be found without working it out.

The answer's place among the four is drawn by lot, with a bias for those that leave room for the
sum's most typical mistake. The answer neither stands out nor is what the others have in common.
"""

import hashlib
import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.drills.mistakes import mistakes_in
from kiosk.packs.drills.terms import Term, Value, exact, fits, size_of
from kiosk.packs.drills.writing import Writer, without_style
from kiosk.packs.numbers.writing import decimal_places

_TYPICAL, _USUAL, _SLIP, _TWO_SLIPS = 0, 1, 8, 10
"""What an option of each kind costs. The cheapest three are offered."""
_STANDS_OUT = 8
_SHARED_TRAIT = {(1, 2): 30, (2, 3): 12, (3, 2): 3, (1, 3): 2}
"""What it costs if so many of the four look like the answer, and there are so many looks."""
_SECONDS_TRIED = 3
_COST = attrgetter("cost")


class _Option(NamedTuple):
    text: str
    value: Value
    ratio: tuple[int, int]
    is_lower: bool
    """Than the answer."""
    cost: int
    traits: tuple[object, ...]
    """What a pupil sees at a glance. The first is its digits, wherever the comma is."""


def wrong_options(term: Term, writer: Writer, prompt: str) -> tuple[str, ...]:
    """They depend on nothing but the sum."""
    return tuple(map(writer.answer, _Options(term, writer, prompt).chosen()))


class _Options:
    def __init__(self, term: Term, writer: Writer, prompt: str) -> None:
        self._writer = writer
        self._dice = int.from_bytes(hashlib.sha512(without_style(prompt).encode()).digest(), "big")
        self._is_in_the_closest_pair = bool(self._roll(2))
        self._may_be_the_mean, self._may_be_longest = not self._roll(4), not self._roll(4)
        self._answer = self._option(writer.result, 0)
        self._places = decimal_places(Fraction(writer.result)) or 0
        self._offered: dict[tuple[int, int], _Option] = {}
        self._typical: list[_Option] = []
        for kind in mistakes_in(term):
            self._offer(kind, _USUAL if self._typical else _TYPICAL)
            self._typical = self._typical or list(self._offered.values())
        self._offer(self._near(writer.result), _SLIP)

    def _roll(self, sides: int) -> int:
        self._dice, thrown = divmod(self._dice, sides)
        return thrown

    def _option(self, value: Value, cost: int) -> _Option:
        text = self._writer.answer(value)
        above, bar, below = text.partition("/")
        digits = "".join(filter(str.isdigit, text))
        traits = (
            digits.strip("0"),
            len(text),
            text[-1],
            above if bar else digits[0],
            below if bar else self._writer.in_fractions or int(text[-1]) % 2,
            value.denominator == 1,
            text[0] == "-",
        )
        is_lower = value < self._writer.result
        return _Option(text, value, value.as_integer_ratio(), is_lower, cost, traits)

    def _offer(self, values: Iterable[Value], cost: int) -> None:
        for value in values:
            ratio = value.as_integer_ratio()
            if ratio not in self._offered and ratio != self._answer.ratio and self._may_be(value):
                self._offered[ratio] = self._option(exact(value), cost + self._roll(3))

    def _may_be(self, value: Value) -> bool:
        """Whether it looks as if it could be the result."""
        writer = self._writer
        if not fits(value) or (value.numerator < 0 and not writer.is_signed):
            return False
        if value.denominator == 1 or writer.in_fractions:
            return True
        has_decimals = self._places or writer.has_decimals
        return bool(has_decimals) and 10 ** (self._places + 2) % value.denominator == 0

    def _near(self, value: Value) -> list[Value]:
        """Slips in the last digit that counts, or in the one before it."""
        above, below = value.as_integer_ratio()
        if self._writer.in_fractions and below > 1:
            tops = (n for n in range(-4, 5) if abs(n) < 2 or math.gcd(above + n, below) == 1)
            slips: list[Value] = [Fraction(above + step, below) for step in tops]
            slips += (Fraction(above, below + step) for step in (-1, 1, 2))
            return [*slips, value - 1, value + 1] if abs(above) > below else slips
        scale, unit = 10 ** (decimal_places(Fraction(value)) or 0), 1
        digits = above * scale // below
        while abs(digits) >= 100 * unit and digits % (10 * unit) == 0:
            unit *= 10
        steps = (1, 2, 3, 10, 20) if abs(digits) > 20 * unit else (1, 2, 3)
        near = [digits + side * step * unit for step in steps for side in (-1, 1)]
        return [Fraction(own, scale) if scale > 1 else own for own in near]

    def chosen(self) -> list[Value]:
        answer, counts = self._answer.value, list(range(limits.WRONG_OPTIONS + 1))
        if self._writer.is_signed and answer:
            if self._roll(5) < 3:
                return self._with_both_signs()
            counts = [0, 1, 1] if answer > 0 else [2, 2, 3]  # the places that both signs never give
            self._offered = {
                ratio: option for ratio, option in self._offered.items() if ratio[0] * answer >= 0
            }
            self._typical = [option for option in self._typical if option.ratio in self._offered]
        else:
            counts += [below for below in counts if _fitting(self._typical, [], below)]
        wanted = counts[self._roll(len(counts))]
        for below in sorted(range(limits.WRONG_OPTIONS + 1), key=lambda n: abs(n - wanted)):
            if options := self._with_so_many_below(below):
                return [option.value for option in options]
        return [answer + step * (-1 if answer > 3 else 1) for step in (1, 2, 3)]

    def _with_both_signs(self) -> list[Value]:
        """The wrong sign, and another mistake with each sign."""
        size, larger = size_of(self._answer.value), bool(self._roll(2))

        def cost(option: _Option) -> tuple[bool, int]:
            longer = len(option.text.lstrip("-")) - len(self._answer.text.lstrip("-"))
            return (size_of(option.value) > size) != larger, option.cost + 4 * abs(longer)

        others = (one for one in self._offered.values() if size_of(one.value) not in (0, size))
        other = min(others, key=cost, default=self._option(2 * size, 0)).value
        return [-self._answer.value, other, -other]

    def _with_so_many_below(self, below: int) -> list[_Option]:
        offered = self._offered.values()
        firsts = _fitting(self._typical, [], below) or _fitting(offered, [], below)
        if not firsts:
            return []
        first = min(firsts, key=_COST)
        self._offer(self._near(first.value), _TWO_SLIPS)
        trios: list[list[_Option]] = []
        for second in sorted(_fitting(offered, [first], below), key=_COST)[:_SECONDS_TRIED]:
            # With both mistakes at once, any of the four could be the one that has none.
            self._offer(self._both(first, second), _SLIP)
            trios += ([first, second, third] for third in _fitting(offered, [first, second], below))
        return min(trios, key=self._cost, default=[])

    def _both(self, first: _Option, second: _Option) -> list[Value]:
        """A shifted comma multiplies the other mistake, and two small ones add up."""
        answer = self._answer
        if answer.value and answer.traits[0] in (first.traits[0], second.traits[0]):
            return [Fraction(first.value * second.value, answer.value)]
        errors = [option.value - answer.value for option in (first, second)]
        is_small = max(map(size_of, errors)) <= size_of(answer.value)
        return [answer.value + sum(errors)] if is_small else []

    def _cost(self, trio: list[_Option]) -> int:
        four = [self._answer, *trio]
        cost = sum(map(_COST, trio))
        for trait in zip(*(option.traits for option in four), strict=True):
            cost += _SHARED_TRAIT.get((trait.count(trait[0]), len(set(trait))), 0)
        common = math.lcm(*(option.ratio[1] for option in four))
        own, *others = (option.ratio[0] * common // option.ratio[1] for option in four)
        nearest = min(abs(other - own) for other in others)
        closest = min(high - low for low, high in pairwise(sorted(others)))
        if nearest != closest and (nearest < closest) != self._is_in_the_closest_pair:
            cost += _STANDS_OUT
        total = own + sum(others)
        if not self._may_be_the_mean:
            cost += _STANDS_OUT * all(abs(4 * own - total) <= abs(4 * n - total) for n in others)
        length, *lengths = (len(option.text) for option in four)
        if not self._may_be_longest and min(lengths) < length >= max(lengths):
            cost += _STANDS_OUT * (3 - lengths.count(length))
        return cost


def _fitting(options: Iterable[_Option], taken: list[_Option], below: int) -> list[_Option]:
    """Those that can join `taken`, if so many options are to lie below the answer."""
    lower = sum(option.is_lower for option in taken)
    room = {True: lower < below, False: len(taken) - lower < limits.WRONG_OPTIONS - below}
    return [option for option in options if room[option.is_lower] and option not in taken]
