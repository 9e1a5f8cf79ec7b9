"""Pick a line's sums: all of them, or a fixed and evenly spread hundred.

The candidates come from a Kronecker sequence in whole numbers, so no version of Python changes
them. Where too few of those work out, a search halves the ranges and drops the hopeless halves.
Changing either gives the packs that teachers have other questions.
"""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product

from kiosk.packs import limits
from kiosk.packs.drills.bounds import HopelessError, span_of
from kiosk.packs.drills.parsing import Drill
from kiosk.packs.drills.terms import Op, Operation, Slot, Term, filled, value_of, walk
from kiosk.packs.problems import Kind, UnusableError

MOST_STEPS = 500_000
"""For one line. A step is a look at one number or sign."""
_CANDIDATES = 600
_BITS = 64
_WHOLE = 1 << _BITS
_PRIMES = [n for n in range(2, 100) if all(n % factor for factor in range(2, n))]
_STRIDES = [math.isqrt(prime << 2 * _BITS) for prime in _PRIMES]

Places = tuple[int, ...]
"""Which number each slot has."""
Box = tuple[tuple[int, int], ...]
"""For each slot, the places from a start up to a stop."""


class Sample:
    def __init__(self, drill: Drill) -> None:
        self.reasons: Counter[Kind] = Counter()
        """Why sums were left out."""
        self.steps = 0
        self._drill, self._sizes = drill, [slot.size for slot in drill.slots]
        self._length = sum(1 for _ in walk(drill.term)) + sum(len(s.runs) // 4 for s in drill.slots)
        self._found: dict[Term, Places] = {}
        self._divisions = [
            part
            for part in walk(drill.term)
            if isinstance(part, Operation) and part.op is Op.DIVIDED
        ]
        self._divisors = [n for division in self._divisions for n in _slots_in(division.right)]
        divided = [n for division in self._divisions for n in _slots_in(division.left)]
        self._order = list(dict.fromkeys(self._divisors + divided + _slots_in(drill.term)))
        """The search settles first what most often makes a sum fail."""
        self._pick()
        self.sums = sorted(self._found, key=self._found.__getitem__)

    @property
    def gave_up(self) -> bool:
        return self.steps > MOST_STEPS and len(self._found) < limits.DRILL_SUMS

    @property
    def _is_over(self) -> bool:
        return self.steps > MOST_STEPS or len(self._found) == limits.DRILL_SUMS

    def _pick(self) -> None:
        if math.prod(self._sizes) <= limits.DRILL_SUMS:
            for places in product(*map(range, self._sizes)):
                self._take(places)
            return
        points = self._points()
        for point in islice(points, _CANDIDATES):
            self._take(
                tuple(at * size >> _BITS for at, size in zip(point, self._sizes, strict=True))
            )
            if self._is_over:
                return
        # A search comes upon 700 : 700 far too easily, so such sums are the last resort.
        natural = self._drill.natural
        for least_quotient in (2, 0) if natural else (None,):
            spent: set[Box] = set()
            while self._search(next(points), spent, least_quotient):
                pass
            if not self._divisions:
                break

    def _points(self) -> Iterator[list[int]]:
        """For each slot a share of `_WHOLE`. Where they start depends on this line alone."""
        ops = [part.op.name for part in walk(self._drill.term) if isinstance(part, Operation)]
        seed = f"{' '.join(ops)} {self._sizes} {' '.join(self._firsts())}".encode()
        start = int.from_bytes(hashlib.sha256(seed).digest()[:4], "big")
        strides = _STRIDES[: len(self._sizes)]
        return ([n * stride % _WHOLE for stride in strides] for n in count(start))

    def _firsts(self) -> list[str]:
        return [str(slot.runs[0].first) for slot in self._drill.slots]

    def _take(self, places: Places) -> bool:
        self.steps += self._length
        numbers = [slot.at(place) for slot, place in zip(self._drill.slots, places, strict=True)]
        try:
            term = filled(self._drill.term, numbers)
            value_of(term, natural=self._drill.natural)
        except UnusableError as reason:
            self.reasons[reason.kind] += 1
            return False
        is_new = term not in self._found
        self._found.setdefault(term, places)
        return is_new

    def _search(self, point: list[int], spent: set[Box], least_quotient: int | None) -> bool:
        """Take one more sum, near `point` if there is one. `spent` boxes are known to have none."""
        point = [at * at >> _BITS if n in self._divisors else at for n, at in enumerate(point)]
        waiting: list[tuple[Box, list[int] | None]] = [(tuple((0, n) for n in self._sizes), point)]
        while waiting and not self._is_over:
            box, aim = waiting.pop()
            if box in spent:
                continue
            slot = next((n for n in self._order if box[n][1] - box[n][0] > 1), None)
            if aim is None or self._is_hopeless(box, least_quotient):
                spent.add(box)
            elif slot is None:
                spent.add(box)
                if self._take(tuple(start for start, _ in box)):
                    return True
            else:
                waiting += (box, None), *_halves(box, slot, aim)
        return False

    def _is_hopeless(self, box: Box, least_quotient: int | None) -> bool:
        self.steps += self._length
        spans = [slot.between(*own) for slot, own in zip(self._drill.slots, box, strict=True)]
        try:
            span_of(self._drill.term, spans, least_quotient)
        except HopelessError:
            return True
        return False


def _slots_in(term: Term) -> list[int]:
    return [part.index for part in walk(term) if isinstance(part, Slot)][::-1]


def _halves(box: Box, slot: int, point: list[int]) -> list[tuple[Box, list[int]]]:
    """The half with the point comes last. In both, the point keeps its place within the half."""
    start, stop = box[slot]
    middle = (start + stop) // 2
    inside = [*point[:slot], point[slot] * 2 % _WHOLE, *point[slot + 1 :]]
    halves = [(*box[:slot], own, *box[slot + 1 :]) for own in ((start, middle), (middle, stop))]
    return [(half, inside) for half in (halves if point[slot] * 2 >= _WHOLE else halves[::-1])]
