"""What stands in curly brackets: a range, a list, or a list of both."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.drills import drill_problems
from kiosk.packs.drills.numerals import NUMERAL, Numerals
from kiosk.packs.drills.terms import (
    Negative,
    Number,
    Ratio,
    Term,
    Value,
    exact,
    filled,
    size_of,
    value_of,
)
from kiosk.packs.problems import UnusableError

_SIGNED = rf"[-+]? ?{NUMERAL}"
_RANGE = re.compile(
    rf"(?:(?:von|from|de) )?({_SIGNED}) ?(?:\.\.|-|bis|to|à|a|hasta) ?({_SIGNED})"
    rf"(?: ?(?:\.\.|step|schritt|pas|paso) ?({NUMERAL}))?"
)
_FRACTION = re.compile(r"(-?) ?(?:([0-9]+) )?([0-9]+) ?/ ?([0-9]+)")
_NUMBER = re.compile(_SIGNED)
_BELOW_ONE = re.compile("-?0,[0-9]*[1-9]")
_LISTED_WITH_SPACES = re.compile(r"-?(?!0[0-9])[0-9.,]*[0-9](?: -?(?!0[0-9])[0-9.,]*[0-9])+")


class Run(NamedTuple):
    """Numbers at equal distances, or a single one."""

    first: Value
    step: Value = 1
    size: int = 1
    fraction: Term | None = None
    """A single one that is written as a fraction."""

    def at(self, place: int) -> Value:
        return exact(self.first + place * self.step)


@dataclass(frozen=True)
class Choices:
    """The numbers of one pair of curly brackets. They are never listed, as they may be many."""

    runs: tuple[Run, ...]
    size: int
    is_whole: bool
    """None is written as a fraction or a decimal."""

    def at(self, place: int) -> Term:
        for run in self.runs:
            if place < run.size:
                break
            place -= run.size
        return run.fraction or Number(run.at(place))

    def between(self, start: int, stop: int) -> tuple[Value, Value]:
        """The least and the greatest from place `start` up to `stop`."""
        ends: list[Value] = []
        for run in self.runs:
            if start < run.size and stop > 0:
                ends += run.at(max(start, 0)), run.at(min(stop, run.size) - 1)
            start, stop = start - run.size, stop - run.size
        return min(ends), max(ends)


def choices_in(braces: str, numerals: Numerals) -> Choices:
    """`braces` has its curly brackets, and `..` for any row of dots. Raises UnusableError."""
    return _Reader(braces, numerals).choices()


class _Reader:
    def __init__(self, braces: str, numerals: Numerals) -> None:
        self._braces, self._numerals = braces, numerals
        self._unreadable = UnusableError(drill_problems.BAD_RANGE, text=braces)
        self._is_whole = True

    def choices(self) -> Choices:
        entries = self._entries(self._braces[1:-1].strip(" ,;|"))
        if len(entries) > limits.LIST_ENTRIES:
            count, limit = len(entries), limits.LIST_ENTRIES
            raise UnusableError(problems.TOO_MANY_ENTRIES, count=count, limit=limit)
        if not entries:
            raise self._unreadable
        continued = any(entry.startswith("..") for entry in entries)
        runs = [self._continued(entries)] if continued else self._runs(entries)
        ordered = tuple(sorted(dict.fromkeys(runs), key=lambda run: run[:3]))
        return Choices(ordered, sum(run.size for run in ordered), self._is_whole)

    def _entries(self, text: str) -> list[str]:
        if _LISTED_WITH_SPACES.fullmatch(text) and ".." not in text and not _RANGE.fullmatch(text):
            return text.split()
        if ";" in text or "|" in text:
            return [entry.strip() for entry in re.split("[;|]|, ", text) if entry.strip()]
        pieces = [piece.strip() for piece in re.split(", | ,", text) if piece.strip()]
        return [entry for piece in pieces for entry in self._at_commas(piece, pieces)]

    def _at_commas(self, text: str, pieces: list[str]) -> list[str]:
        """A comma with no space may part two entries, or be in a number."""
        listed = [entry.strip() for entry in text.split(",") if entry.strip()]
        span = _RANGE.fullmatch(text)
        if len(listed) == 1:
            return listed
        if span and ("," in span[1] or not span[3] or span[3].startswith("0,")):
            return [text] if self._is_one_range(span[1], span[2]) else listed
        is_one_number = bool(_NUMBER.fullmatch(text))
        if is_one_number and re.search(",0[0-9]", text):
            return [text]
        if is_one_number and len(listed) == 2 and len(pieces) > 1:  # as in {0,5, 1,5}
            if sum("," in piece for piece in pieces) == 1 and not _BELOW_ONE.fullmatch(text):
                self._numerals.tip(drill_problems.READ_AS_A_DECIMAL, text=text)
            return [text]
        has_commas = self._numerals.decimal_sign == ","
        if has_commas and _BELOW_ONE.fullmatch(text):
            self._numerals.tip(drill_problems.READ_AS_A_DECIMAL, text=text)
            return [text]
        pairs_up = len(listed) % 2 == 0 and not _rises(listed) and not re.search("[./]", text)
        may_be_decimals = pairs_up or (is_one_number and len(listed) == 2 and text[-1] != "0")
        if (has_commas and may_be_decimals) or self._numerals.has_thousands(text):
            fields = {"text": self._braces, "list": "; ".join(listed)}
            self._numerals.tip(drill_problems.READ_AS_A_LIST, **fields)
        return listed

    def _is_one_range(self, start: str, end: str) -> bool:
        """`{0,5..3}` and `{1..1,000}` are, but `{1..5,10}` is a list."""
        ends = [own for own in (start, end) if "," in own]
        if len(ends) != 1 or _BELOW_ONE.fullmatch(own := ends[0]) or ",0" in own:
            return True
        if self._numerals.has_thousands(own.lstrip("-")):
            return True
        if self._numerals.decimal_sign != "," or own.endswith("0"):
            return False
        self._numerals.tip(drill_problems.READ_AS_A_DECIMAL, text=own)
        return True

    def _number(self, text: str) -> tuple[Value, int]:
        if not _NUMBER.fullmatch(text):
            raise self._unreadable
        value, places = self._numerals.read(text.lstrip("+- "))
        self._is_whole = self._is_whole and not places
        return -value if text.startswith("-") else value, places

    def _run(self, entry: str) -> Run:
        if span := _RANGE.fullmatch(entry):
            (start, places), (end, more_places) = self._number(span[1]), self._number(span[2])
            last_place = exact(Fraction(1, 10 ** max(places, more_places)))
            step = self._number(span[3])[0] if span[3] else last_place
            return self._stepping(start, step if start <= end else -step, end)
        if written := _FRACTION.fullmatch(entry):
            whole, above, below = (Number(self._number(n or "0")[0]) for n in written.groups()[1:])
            fraction = filled(Ratio(above, below, whole), ())
            fraction = Negative(fraction) if written[1] else fraction
            self._is_whole = False
            return Run(value_of(fraction), fraction=fraction)
        return Run(self._number(entry)[0])

    def _runs(self, entries: list[str]) -> list[Run]:
        """`{2, 4, 6 ... 20}` counts on in twos, although no comma stands before its dots."""
        runs = list(map(self._run, entries))
        start, dots, end = (part.strip() for part in entries[-1].partition(".."))
        if not (dots and entries[1:] and all(map(_NUMBER.fullmatch, [*entries[:-1], start, end]))):
            return runs
        *numbers, last = (self._number(text)[0] for text in (*entries[:-1], start, end))
        step, *other_steps = {b - a for a, b in pairwise(numbers)}
        if other_steps or step * (last - numbers[-1]) <= 0 or (last - numbers[0]) % step:
            return runs
        if len(numbers) == 2 and size_of(step) != runs[-1].step:
            counts_on = numbers[0] == step  # {10, 20..100} does, and {1, 3..9} may not
            kind = drill_problems.READ_IN_STEPS if counts_on else drill_problems.READ_AS_A_RANGE
            self._numerals.tip(kind, text=self._braces)
            if not counts_on:
                return runs
        return [self._stepping(numbers[0], step, last)]

    def _continued(self, entries: list[str]) -> Run:
        """`{10, 20, ..., 100}`, or `{1, ..., 10}`."""
        before, _, last = ";".join(entries).partition(";..")
        numbers = [self._number(entry)[0] for entry in before.split(";")]
        if len(numbers) == 1:
            return self._run(f"{before}..{last.strip('; ')}")
        step = numbers[1] - numbers[0]
        if any(number != numbers[0] + n * step for n, number in enumerate(numbers)):
            raise self._unreadable
        return self._stepping(numbers[0], step, self._number(last.strip("; "))[0])

    def _stepping(self, start: Value, step: Value, end: Value) -> Run:
        if not step or (steps := (end - start) // step) < 0:
            raise self._unreadable
        return Run(exact(min(start, start + steps * step)), exact(size_of(step)), steps + 1)


def _rises(entries: list[str]) -> bool:
    keys = [(len(entry), entry) for entry in entries if not entry.startswith("-")]
    return keys == sorted(set(keys))
