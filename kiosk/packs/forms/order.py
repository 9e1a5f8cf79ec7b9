"""Putting three to eight steps in order."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.packs import limits, problems
from kiosk.packs.forms.rules import Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.item_lists import entries_of, listed, meant, places_of
from kiosk.packs.media.names import PICTURES, has_suffix
from kiosk.packs.model import Form, Question
from kiosk.packs.ordinals import AFTER_AN_ORDINAL
from kiosk.packs.problems import UnusableError, skipped

STEP_COUNT = skipped(
    "step-count",
    N_("An order needs {fewest} to {limit} steps with | between them. This one has {count}."),
)

_SECONDS_A_STEP = 4
_NUMBERED = re.compile(r"\(?([1-8a-h])[.)] +(.+)")


class Ordered(NamedTuple):
    steps: tuple[str, ...]

    @property
    def text(self) -> str:
        return listed(self.steps)


def with_steps(question: Question, steps: Sequence[str]) -> Question:
    """The question as one that asks for this order."""
    return replace(question, answers=(listed(steps),), forms=(Form.ORDER,), steps=tuple(steps))


def unnumbered(steps: Sequence[str]) -> Sequence[str]:
    """Without the numbers of `1. egg | 2. larva | 3. beetle`, which would give the order away."""
    found = [own for step in steps if (own := _NUMBERED.fullmatch(step))]
    labels, bare = "".join(own[1] for own in found), [own[2] for own in found]
    counts = labels in ("12345678"[: len(steps)], "abcdefgh"[: len(steps)])
    if not counts or len(set(bare)) < len(steps):  # as in `1. Klasse | 2. Klasse`
        return steps
    are_names = any(AFTER_AN_ORDINAL.match(text) or has_suffix(text, PICTURES) for text in bare)
    return steps if are_names else bare


class OrderRules(FormRules[Ordered]):
    label = N_("order")
    pack_names = ("reihenfolge", "order")

    def check(self, question: Question) -> None:
        if not question.steps:
            raise UnusableError(problems.FORM_DOES_NOT_FIT)
        count = len(question.steps) if len(set(_looks(question))) > 1 else 1
        if not limits.FEWEST_STEPS <= count <= limits.STEPS:
            raise UnusableError(
                STEP_COUNT, count=count, fewest=limits.FEWEST_STEPS, limit=limits.STEPS
            )

    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        """Any order but a right one, which leaves a guesser one order fewer to try."""
        steps, right = list(question.steps), _right_orders(question)
        repeats = math.prod(map(math.factorial, Counter(_looks(question)).values()))
        orders = math.factorial(len(steps)) // repeats
        while len(right) < orders and tuple(_looks(question, steps)) in right:
            rng.shuffle(steps)
        return Deal(tuple(steps), (orders - 1) // len(right))

    def misplaced_items(self, question: Question, given: str) -> list[str]:
        steps = self.read(given).steps
        return [steps[n] for n in misplaced(steps, question) if steps[n] in question.steps]

    def read(self, text: str) -> Ordered:
        return Ordered(tuple(entries_of(text)))

    def judge(self, question: Question, response: Ordered) -> Verdict:
        steps = [meant(step, question.steps, question) for step in response.steps]
        if tuple(_looks(question, steps)) in _right_orders(question):
            return Verdict(True, listed(steps), question.answer)
        ours = misplaced(steps, question)
        theirs = _out_of_line(_looks(question), _looks(question, steps[: limits.STEPS]))
        marks = places_of(steps, ours), places_of(question.steps, theirs)
        return Verdict(False, listed(steps), question.answer, misplaced=marks)

    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        return for_a_choice + pieces * _SECONDS_A_STEP


RULES = OrderRules()


def misplaced(steps: Sequence[str], question: Question) -> list[int]:
    """The indexes of those of the `steps` that are out of place.

    One step that was put too early does not make all that follow it wrong. Of two neighbours
    that were swapped, both are marked. A step that has its right number never is.
    """
    looks = _looks(question, steps[: limits.STEPS])
    return [*_out_of_line(looks, _looks(question)), *range(limits.STEPS, len(steps))]


def _out_of_line(ours: Sequence[str], theirs: Sequence[str]) -> list[int]:
    """The indexes that some longest selection of `ours` in their order leaves out."""

    def is_in_order(indexes: Sequence[int]) -> bool:
        rest = iter(theirs)
        return all(ours[n] in rest for n in indexes)

    places = range(len(ours))
    sizes = ([*filter(is_in_order, combinations(places, n))] for n in range(len(ours), -1, -1))
    longest = next(filter(None, sizes))
    moved = (n for n in places if theirs[n : n + 1] != ours[n : n + 1])
    return [n for n in moved if not all(n in selection for selection in longest)]


def _right_orders(question: Question) -> set[tuple[str, ...]]:
    """The teacher may accept further ones, such as a cycle that begins at another step."""
    orders = (question.steps, *map(entries_of, question.answers[1:]))
    return {tuple(_looks(question, steps)) for steps in orders}


def _looks(question: Question, steps: Sequence[str] | None = None) -> list[str]:
    """Steps that look the same can change places."""
    return [question.picture_of(s) or s for s in (question.steps if steps is None else steps)]
