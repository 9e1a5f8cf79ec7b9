"""Wrong options for a whole list at once, which are stored with its pack.

A question's options depend only on itself and on a few entries near it. So the same list always
gives the same options, a new line changes few of them, and the time grows evenly with the list.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from kiosk.packs.model import Question
from kiosk.packs.wrong_options.distractors import words_or_numbers
from kiosk.packs.wrong_options.option_looks import shape
from kiosk.packs.wrong_options.sameness import CACHED

_NEIGHBOURS = 12
_SHARED_LETTERS = 4


class Listed(NamedTuple):
    question: Question
    senses: frozenset[str]
    """The meanings of its prompt. Entries that share one do not lend to each other."""
    is_a_translation: bool = False
    forms: Sequence[str] | None = None
    """Wrong forms of its answer. With None, they are worked out from the prompt."""


def options_for(entries: Sequence[Listed]) -> list[tuple[str, ...]]:
    """Up to three wrong options for each entry."""
    order = sorted(range(len(entries)), key=lambda n: shape(entries[n].question.answer))
    marks = [crc32(f"{q.prompt}\n{q.answer}".encode(errors="replace")) for q, *_rest in entries]
    options: list[tuple[str, ...]] = [()] * len(entries)
    for place, own in enumerate(order):
        question, senses, is_a_translation, forms = entries[own]
        start = max(0, min(place - _NEIGHBOURS // 2, len(order) - _NEIGHBOURS - 1))
        near = order[start : start + _NEIGHBOURS + 1]
        # Unlike a shuffle, this leaves the others in their order when one is added.
        near.sort(key=lambda n: marks[n] * marks[own] % 65_521)
        lenders = [entries[n] for n in near if senses.isdisjoint(entries[n].senses)]
        if is_a_translation:
            lenders = [other for other in lenders if not _may_translate(other.question, question)]
        others = [other.question for other in lenders]
        options[own] = tuple(words_or_numbers(question, others, Random(marks[own]), forms=forms))
    return options


@lru_cache(CACHED)
def _word(text: str) -> str:
    """A word without its article, or nothing for a longer phrase."""
    words = text.lower().split()
    return words[-1] if 0 < len(words) <= 2 else ""


def _may_translate(other: Question, question: Question) -> bool:
    """“begin” is right for “beginnen” though the list says “start”, and “leave” for “lassen”
    though the list has it for “verlassen”.
    """
    ours, theirs = _word(question.prompt), _word(other.prompt)
    if len(ours) < _SHARED_LETTERS:
        return False
    is_a_cognate = _word(other.answer).startswith(ours[:_SHARED_LETTERS])
    is_the_root = len(theirs) >= _SHARED_LETTERS and ours.endswith(theirs)
    return is_a_cognate or is_the_root or theirs.endswith(ours)
