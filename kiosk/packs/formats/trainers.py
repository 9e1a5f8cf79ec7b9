"""Sharing a file's topics out among at most eight trainers."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from kiosk.packs import limits

T = TypeVar("T")

NAMES = ("Kim", "Robin", "Sam", "Alex", "Toni", "Luca", "Noa", "Charlie")
LONG_TOPIC, A_PART = 40, 25


def _shares(items: Sequence[T], parts: int) -> list[Sequence[T]]:
    bounds = [len(items) * n // parts for n in range(parts + 1)]
    return [items[start:end] for start, end in pairwise(bounds)]


def share_out(topics: dict[str, list[T]]) -> list[tuple[str, Sequence[T]]]:
    """Merge adjacent topics, or split long ones. More entries never mean fewer trainers."""
    if len(topics) > limits.TRAINERS:
        return [
            (_joined(titles), [item for title in titles for item in topics[title]])
            for titles in _shares(list(topics), limits.TRAINERS)
        ]
    parts = dict.fromkeys(topics, 1)
    while sum(parts.values()) < limits.TRAINERS:
        crowded = [
            t for t, items in topics.items() if len(items) > max(LONG_TOPIC, A_PART * parts[t])
        ]
        if not crowded:
            break
        parts[max(crowded, key=lambda title: len(topics[title]) / parts[title])] += 1
    return [
        (f"{title} ({n})" if n > 1 else title, share)
        for title, items in topics.items()
        for n, share in enumerate(_shares(items, parts[title]), 1)
    ]


def _joined(titles: Sequence[str]) -> str:
    return " + ".join(titles) if len(titles) < 3 else f"{titles[0]} … {titles[-1]}"
