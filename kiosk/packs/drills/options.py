"""Choose three wrong options among which the answer cannot be found without working it out.

The answer's place among the four is thrown by lot, with a bias for those that leave room for the
sum's most typical mistake. The answer neither stands out nor is what the others have in common.
"""

import hashlib
import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise

from kiosk.packs import limits
from kiosk.packs.drills.mistakes import mistakes_in
from kiosk.packs.drills.terms import Term, Value, exact, fits, size_of
from kiosk.packs.drills.writing import Writer, without_style
from kiosk.packs.numbers.writing import decimal_places

_SLIP, _TWO_SLIPS = 3, 4
"""What such an option costs. A usual mistake costs less, and a trait that gives a hint more."""
_HINTS = {(1, 2): 30, (2, 3): 14, (3, 2): 4, (1, 3): 3}
"""By how many of the four share a trait with the answer, and how many kinds of it there are."""
_STANDS_OUT = 8
_SECONDS_TRIED = 3


def wrong_options(term: Term, writer: Writer, prompt: str) -> tuple[str, ...]:
    """They depend on nothing but the sum."""
    return tuple(map(writer.answer, _Options(term, writer, prompt).chosen()))


class _Options:
    def __init__(self, term: Term, writer: Writer, prompt: str) -> None:
        self._writer, self._answer = writer, writer.result
        self._dice = int.from_bytes(hashlib.sha512(without_style(prompt).encode()).digest(), "big")
        self._text = cache(writer.answer)
        self._traits: dict[Value, tuple[object, ...]] = {}
        self._places = decimal_places(Fraction(self._answer)) or 0
        kinds = [kind for kind in map(self._usable, mistakes_in(term)) if kind]
        self._typical = kinds[0] if kinds else []
        self._costs: dict[Value, int] = {}
        for place, kind in enumerate(kinds):
            self._offer(kind, min(place, 1))
        self._offer(self._near(self._answer), _SLIP)
        self._is_in_the_closest_pair = bool(self._roll(2))
        self._may_be_the_mean, self._may_be_longest = not self._roll(4), not self._roll(4)

    def _roll(self, sides: int) -> int:
        self._dice, thrown = divmod(self._dice, sides)
        return thrown

    def _usable(self, values: Iterable[Value]) -> list[Value]:
        """Those that look as if they could be the result."""
        return [exact(value) for value in values if value != self._answer and self._may_be(value)]

    def _may_be(self, value: Value) -> bool:
        writer = self._writer
        if not fits(value) or (value.numerator < 0 and not writer.is_signed):
            return False
        if value.denominator == 1 or writer.in_fractions:
            return True
        has_decimals = self._places or writer.has_decimals
        return bool(has_decimals) and 10 ** (self._places + 2) % value.denominator == 0

    def _offer(self, values: Iterable[Value], cost: int) -> None:
        for value in values:
            if value not in self._costs:
                self._costs[value] = cost + self._roll(3)

    def _near(self, value: Value) -> list[Value]:
        """Slips in the last digit that counts, or in the one before it."""
        if self._writer.in_fractions and value.denominator > 1:
            above, below = value.numerator, value.denominator
            tops = (n for n in range(-6, 7) if abs(n) < 3 or math.gcd(above + n, below) == 1)
            slips = [Fraction(above + step, below) for step in tops]
            slips += (Fraction(above, below + step) for step in (-1, 1, 2))
            return self._usable([*slips, value - 1, value + 1] if size_of(value) > 1 else slips)
        unit = exact(Fraction(1, 10 ** (decimal_places(Fraction(value)) or 0)))
        while size_of(value) >= 100 * unit and value % (10 * unit) == 0:
            unit *= 10
        steps = (1, 2, 3, 10, 20) if size_of(value) > 20 * unit else (1, 2, 3)
        return self._usable(value + side * step * unit for step in steps for side in (-1, 1))

    def chosen(self) -> list[Value]:
        answer, counts = self._answer, list(range(limits.WRONG_OPTIONS + 1))
        if self._writer.is_signed and answer:
            if self._roll(3):
                return self._with_both_signs()
            counts = [0, 1, 1] if answer > 0 else [2, 2, 3]  # what both signs never give
            self._costs.pop(-answer, None)
            self._typical = [value for value in self._typical if value != -answer]
        # How many options lie below the answer is settled first.
        counts += (count for count in list(counts) if self._fitting(self._typical, [], count))
        wanted = counts[self._roll(len(counts))]
        for below in sorted(range(limits.WRONG_OPTIONS + 1), key=lambda n: abs(n - wanted)):
            if options := self._with_so_many_below(below):
                return options
        return [answer + step * (-1 if answer > 3 else 1) for step in (1, 2, 3)]

    def _with_both_signs(self) -> list[Value]:
        """The wrong sign, and another mistake with each sign."""
        size, larger = size_of(self._answer), bool(self._roll(2))
        others = [value for value in self._costs if size_of(value) not in (0, size)] or [2 * size]
        other = min(others, key=lambda v: ((size_of(v) > size) != larger, self._costs.get(v)))
        return [-self._answer, other, -other]

    def _fitting(self, values: Iterable[Value], taken: list[Value], below: int) -> list[Value]:
        """Those that can join `taken`, if so many options are to lie below the answer."""
        lower = sum(value < self._answer for value in taken)
        room = {True: lower < below, False: len(taken) - lower < limits.WRONG_OPTIONS - below}
        return [value for value in values if room[value < self._answer] and value not in taken]

    def _with_so_many_below(self, below: int) -> list[Value]:
        answer, fitting = self._answer, partial(self._fitting, below=below)
        firsts = fitting(self._typical, []) or fitting(self._costs, [])
        if not firsts:
            return []
        first = min(firsts, key=self._costs.__getitem__)
        self._offer(self._near(first), _TWO_SLIPS)
        trios: list[list[Value]] = []
        seconds = sorted(fitting(self._costs, [first]), key=self._costs.__getitem__)
        for second in seconds[:_SECONDS_TRIED]:
            both = [
                first + second - answer,
                *([Fraction(first * second, answer)] if answer else []),
            ]
            self._offer(self._usable(both[: 1 + self._is_a_shift(first)]), _SLIP)
            trios += ([first, second, third] for third in fitting(self._costs, [first, second]))
        return min(trios, key=self._cost, default=[])

    def _is_a_shift(self, value: Value) -> bool:
        return self._traits_of(value)[0] == self._traits_of(self._answer)[0]

    def _traits_of(self, value: Value) -> tuple[object, ...]:
        """What a pupil sees at a glance. The first are its digits, wherever the comma is."""
        if (traits := self._traits.get(value)) is None:
            text = self._text(value)
            above, bar, below = text.partition("/")
            digits = "".join(filter(str.isdigit, text))
            traits = self._traits[value] = (
                digits.strip("0"),
                len(text),
                text[-1],
                above if bar else digits[0],
                below if bar else self._writer.in_fractions or int(text[-1]) % 2,
                value.denominator == 1,
                value.numerator < 0,
            )
        return traits

    def _cost(self, trio: list[Value]) -> int:
        four = [self._answer, *trio]
        cost = sum(map(self._costs.__getitem__, trio))
        for trait in zip(*map(self._traits_of, four), strict=True):
            cost += _HINTS.get((trait.count(trait[0]), len(set(trait))), 0)
        common = math.lcm(*(value.denominator for value in four))
        own, *others = (value.numerator * (common // value.denominator) for value in four)
        nearest = min(abs(other - own) for other in others)
        closest = min(high - low for low, high in pairwise(sorted(others)))
        if nearest != closest and (nearest < closest) != self._is_in_the_closest_pair:
            cost += _STANDS_OUT
        total = own + sum(others)
        if not self._may_be_the_mean:
            cost += _STANDS_OUT * all(abs(4 * own - total) <= abs(4 * n - total) for n in others)
        if not self._may_be_longest:
            length, *lengths = (len(self._text(value)) for value in four)
            cost += _STANDS_OUT * (length > min(lengths) and length >= max(lengths))
        return cost
