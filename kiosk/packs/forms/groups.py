"""Sorting items into two to four groups."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from kiosk.base.formulas import split_outside_formulas
from kiosk.base.i18n import N_
from kiosk.packs import limits, problems
from kiosk.packs.comparing import as_typed
from kiosk.packs.forms.rules import Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.item_lists import entries_of, listed, meant, places_of
from kiosk.packs.model import Bin, Form, Question
from kiosk.packs.problems import UnusableError, skipped

BIN_COUNT = skipped(
    "group-count", N_("Sorting needs {fewest} to {limit} groups. This question has {count}.")
)
BROKEN_BIN = skipped(
    "broken-group",
    N_("The group “{text}” needs a name, a colon and its items, as in “Birds: owl | duck”."),
)
IN_TWO_BINS = skipped(
    "in-two-groups", N_("“{text}” is in both “{first}” and “{second}”. Keep it in one of them.")
)

_BETWEEN, _AFTER_THE_NAME = "; ", ": "
_COLONS = (r"(?:(?<!\d ):|:(?! \d))(?!\S)|：", r":(?!\S)", r"(?<!\d):|:(?!\d)", ":")
"""What may end a group's name, the likeliest first."""
_FEW_ITEMS = 5
_SECONDS_AN_ITEM = 3


class Sorted(NamedTuple):
    text: str
    """Such as `Birds: owl | duck; Fish: cod`."""
    dealt: int = limits.ITEMS_DEALT
    """It must place so many items, or all that the question has."""


def sorted_into(question: Question, placed: Sequence[tuple[str, int]]) -> Sorted:
    """The response that puts each item into the bin with that index."""
    return Sorted(_written(_filled(question, placed)), len(placed))


def with_bins(question: Question, bins: Iterable[Bin]) -> Question:
    """The question as one that asks to sort these. Bins with the same name are joined."""
    joined: dict[str, dict[str, None]] = {}
    for name, items in bins:
        joined.setdefault(name, {}).update(dict.fromkeys(items))
    whole = tuple(Bin(name, tuple(items)) for name, items in joined.items())
    return replace(question, answers=(_written(whole),), forms=(Form.GROUPS,), bins=whole)


def bin_from(text: str) -> Bin:
    """`Birds: owl | duck`. The colon of a time, a ratio or a division is part of the name."""
    for colon in _COLONS:
        name, *rest = split_outside_formulas(text, colon)
        if rest:
            return Bin(name.strip(), tuple(entries_of(text[len(name) + 1 :])))
    return Bin(text.strip(), ())


def line_of(own: Bin) -> str:
    return own.name + _AFTER_THE_NAME + listed(own.items)


def home_of(item: str, question: Question) -> int | None:
    """The index of the bin in which the item belongs."""
    return next((n for n, own in enumerate(question.bins) if item in own.items), None)


def with_item_moved(question: Question, item: str, to: str) -> Question:
    """The question with the item in the bin named `to`."""
    rest = (Bin(name, tuple(i for i in own if i != item)) for name, own in question.bins)
    return with_bins(question, [*rest, Bin(to, (item,))])


def bins_in(text: str, question: Question) -> list[Bin]:
    """A response or a solution, with names and items as the question spells them."""
    names, items = [own.name for own in question.bins], question.items
    spellings = sorted({*names, *map(as_typed, names)}, key=len, reverse=True)
    named = f"({'|'.join(map(re.escape, spellings))})"
    first, *parts = re.split(
        rf"(?:^|;)\s*{named}\s*:",
        text if text.endswith(question.items) else text.rstrip("; "),
        flags=re.IGNORECASE,
    )
    known = (
        Bin(meant(name, names, question), tuple(meant(i, items, question) for i in entries_of(own)))
        for name, own in zip(parts[::2], parts[1::2], strict=True)
    )
    return [*([bin_from(first)] if first else []), *known]


class GroupsRules(FormRules[Sorted]):
    label = N_("sorting")
    pack_names = ("gruppen", "groups")

    def check(self, question: Question) -> None:
        if not question.bins:
            raise UnusableError(problems.FORM_DOES_NOT_FIT)
        homes: dict[str, str] = {}
        for name, items in question.bins:
            if not (name and items):
                raise UnusableError(BROKEN_BIN, text=name or listed(items))
            for item in items:
                if (first := homes.setdefault(question.picture_of(item) or item, name)) != name:
                    raise UnusableError(IN_TWO_BINS, text=item, first=first, second=name)
        if not limits.FEWEST_BINS <= (count := len(question.bins)) <= limits.BINS:
            raise UnusableError(
                BIN_COUNT, count=count, fewest=limits.FEWEST_BINS, limit=limits.BINS
            )

    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        return _drawn(question, rng, limits.ITEMS_DEALT)

    def deal_few(self, question: Question, rng: Random, known_answers: int) -> Deal | None:
        return (
            _drawn(question, rng, _FEW_ITEMS) if len(question.items) > limits.ITEMS_DEALT else None
        )

    def solution(self, question: Question, pieces: tuple[str, ...]) -> str:
        return _written(_at_home(question, pieces))

    def misplaced_items(self, question: Question, given: str) -> list[str]:
        known = [own for own in bins_in(given, question) if own.name in dict(question.bins)]
        return [item for item in _misplaced(known, question) if item in question.items]

    def read(self, text: str) -> Sorted:
        return Sorted(text)

    def read_stored(self, text: str) -> Sorted:
        """The cabinet takes a response only once all that was dealt is placed."""
        return Sorted(text, dealt=1)

    def judge(self, question: Question, response: Sorted) -> Verdict:
        given = bins_in(response.text, question)
        placed, wrong = {i for own in given for i in own.items}, _misplaced(given, question)
        is_whole = len(placed) >= min(response.dealt, len(question.items))
        right = _at_home(question, placed) if is_whole else question.bins
        marks = _places(given, wrong), _places(right, wrong)
        is_right = is_whole and not wrong and all(own.name in dict(right) for own in given)
        return Verdict(is_right, _written(given) or response.text, _written(right), misplaced=marks)

    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        return for_a_choice + pieces * _SECONDS_AN_ITEM


RULES = GroupsRules()


def _misplaced(given: Sequence[Bin], question: Question) -> list[str]:
    right = dict(question.bins)
    return [item for name, items in given for item in items if item not in right.get(name, ())]


def _drawn(question: Question, rng: Random, most: int) -> Deal:
    """Each bin gets an item, so pushing one way is never right. The odds allow for that."""
    items = [rng.choice(own.items) for own in question.bins]
    rest = [item for item in question.items if item not in items]
    items += rng.sample(rest, min(len(rest), most - len(items)))
    rng.shuffle(items)
    bins = len(question.bins)
    ways = sum((-1) ** n * math.comb(bins, n) * (bins - n) ** len(items) for n in range(bins))
    return Deal(tuple(items), ways)


def _filled(question: Question, placed: Sequence[tuple[str, int]]) -> list[Bin]:
    return [
        Bin(own.name, tuple(item for item, index in placed if index == n))
        for n, own in enumerate(question.bins)
    ]


def _at_home(question: Question, items: Iterable[str]) -> list[Bin]:
    wanted = set(items)
    return [Bin(name, tuple(i for i in own if i in wanted)) for name, own in question.bins]


def _written(bins: Iterable[Bin]) -> str:
    return _BETWEEN.join(line_of(own) for own in bins if own.items)


def _places(bins: Sequence[Bin], marked: Sequence[str]) -> frozenset[int]:
    places, start = set[int](), 0
    for own in (own for own in bins if own.items):
        chosen = (n for n, item in enumerate(own.items) if item in marked)
        places |= places_of(own.items, chosen, start + len(own.name + _AFTER_THE_NAME))
        start += len(line_of(own) + _BETWEEN)
    return frozenset(places)
