"""Choosing options among which the answer does not stand out by its looks."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from kiosk.packs import limits
from kiosk.packs.wrong_options.sameness import CACHED

_COMPARED = 80
"""Characters of a text that count for its looks."""


@lru_cache(CACHED)
def _pieces(text: str) -> frozenset[str]:
    text = f" {text[:_COMPARED].lower()} "
    return frozenset([*text.strip(), *(text[n : n + 2] for n in range(len(text) - 1))])


def likeness(text: str, other: str) -> float:
    """The share of letters and pairs of letters that both have, from 0 to 1."""
    ours, theirs = _pieces(text), _pieces(other)
    shared = len(ours & theirs)
    return shared / (len(ours) + len(theirs) - shared)


@lru_cache(CACHED)
def shape(text: str) -> tuple[int, bool, str, str]:
    return (
        min(text.count(" "), 2),
        text.lstrip("¿¡")[:1].isupper(),
        text[-1] if text[-1] in ".!?" else "",
        "0" + re.sub(r"[^-/.,]", "", text) if text[-1].isdigit() else "",
    )


def unlikeness_of_shape(text: str, other: str) -> int:
    """Counts differences in number of words, capital letter, closing sign and kind of number."""
    return sum(a != b for a, b in zip(shape(text), shape(other), strict=True))


def _distance(ratings: Sequence[float], place: int) -> float:
    """How far the first rating is from taking this place, counted from the top."""
    own, a, b, c = ratings
    above = (a > own) + (b > own) + (c > own)
    return abs(above + ((a == own) + (b == own) + (c == own)) / 2 - place)


def disguising(
    prompt: str, answer: str, options: Sequence[str], kept: int, rng: Random
) -> list[str]:
    """Three of the options, always with the first `kept`.

    Lots decide which place the answer should take in length, in likeness to the prompt and in
    likeness to the others. Never to be first would give it away as surely as always to be.
    """
    if len(options) <= limits.WRONG_OPTIONS:
        return list(options)
    texts = [answer, *options]
    alike = [[0.0] * len(texts) for _text in texts]
    for a, b in combinations(range(len(texts)), 2):
        alike[a][b] = alike[b][a] = likeness(texts[a], texts[b])
    lengths, echoes = [len(t) for t in texts], [likeness(t, prompt) for t in texts]
    by_length, by_prompt, by_others = (rng.randrange(4) for _lot in range(3))

    def misfit(chosen: tuple[int, ...]) -> float:
        a, b, c = chosen
        four = 0, a, b, c
        together = [(row := alike[n])[0] + row[a] + row[b] + row[c] for n in four]
        return (
            _distance([lengths[n] for n in four], by_length)
            + _distance([echoes[n] for n in four], by_prompt)
            + 1.5 * _distance(together, by_others)
            + (a + b + c) / 10  # the likeliest mistakes come first
        )

    fixed = tuple(range(1, kept + 1))
    free = combinations(range(kept + 1, len(texts)), limits.WRONG_OPTIONS - kept)
    return [texts[n] for n in min((fixed + rest for rest in free), key=misfit)]
