"""Which characters stand nearest to the cursor on a pack's keyboard.

Vowels and consonants tend to take turns, so the cursor rests on one of two keys: on the right one
after a vowel, and otherwise on the left one. Only counts over the whole pack decide the places.
"""

import re
import string
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from kiosk.packs.spelling import unaccented

Cell = tuple[int, int]
"""Column and row."""


class Zone(NamedTuple):
    """Keys that are equally far from the resting keys."""

    cells: tuple[Cell, ...]
    from_left: float
    from_right: float


LEFT_REST, RIGHT_REST = (2, 2), (3, 2)
ZONES = (
    Zone((LEFT_REST,), 0, 1),
    Zone((RIGHT_REST,), 1, 0),
    Zone(((2, 1), (3, 1), (2, 3), (3, 3)), 1, 1),
    Zone(((1, 1), (1, 2), (1, 3)), 1, 2),
    Zone(((4, 1), (4, 2), (4, 3)), 2, 1),
    Zone(((1, 0), (2, 0), (3, 0), (4, 0), (1, 4), (2, 4), (3, 4)), 2, 2),
)
_SIDES = Zone((), 2.6, 2.6)
"""Every other key. It is two or three pushes away, and seldom more."""

_VOWELS = frozenset("aeiouαεηιουωаеиоуыэюяіє")
_FEWEST_ANSWERS = 12
"""With fewer answers than this, their commonest letters would hint at each of them."""
_USUAL_FROM_LEFT = "eaiotshrulndcmpbfgwkvzyjqx"
_USUAL_FROM_RIGHT = "nrsltemiucdhagobpfvwkzyjxq"
_SHARE_OF_A_TO_Z = 0.01
_ROUNDING = 1e-6


def ends_in_vowel(text: str) -> bool:
    return unaccented(text[-1:].lower()) in _VOWELS


class CharacterCounts:
    """How often a pack's answers need each character, from each of the two resting keys."""

    def __init__(self, spellings: Collection[str]) -> None:
        text = "\n".join(spellings) if len(set(spellings)) >= _FEWEST_ANSWERS else ""
        vowels = "".join(filter(ends_in_vowel, set(text)))
        self._all = Counter(text.replace("\n", ""))
        self._from_right = Counter(re.findall(f"(?<=[a{vowels}]).", text))
        self._from_left = self._all - self._from_right

    def by_need(self, characters: Collection[str]) -> list[str]:
        """The commonest first. In a pack in Latin letters, A to Z come before other rare ones."""
        latin = sum(self._all[c] for c in string.ascii_lowercase)
        floor = (latin + 1) * _SHARE_OF_A_TO_Z
        return sorted(
            characters, key=lambda c: -max(self._all[c], floor if c in string.ascii_letters else 0)
        )

    def share_out(self, characters: Sequence[str]) -> list[list[str]]:
        """The characters of each of the `ZONES`, and then those that are left for the sides."""
        left = {c: self._from_left[c] + _usual(c, _USUAL_FROM_LEFT) for c in characters}
        right = {c: self._from_right[c] + _usual(c, _USUAL_FROM_RIGHT) for c in characters}
        places = [zone for zone in ZONES for _ in zone.cells]
        ranked = sorted(characters, key=lambda c: (-left[c] - right[c], c))
        zones = dict.fromkeys(ranked, _SIDES) | dict(zip(ranked, places, strict=False))

        def pushes(character: str, zone: Zone) -> float:
            return left[character] * zone.from_left + right[character] * zone.from_right

        swapped = True
        while swapped:
            swapped = False
            for a, b in combinations(ranked, 2):
                here, there = zones[a], zones[b]
                saved = pushes(a, here) + pushes(b, there) - pushes(a, there) - pushes(b, here)
                if saved > _ROUNDING:
                    zones[a], zones[b], swapped = there, here, True
        return [[c for c in ranked if zones[c] is zone] for zone in (*ZONES, _SIDES)]


def _usual(character: str, order: str) -> float:
    """Less than one use, by the order in European languages. It decides where counts do not."""
    return 3 / (4 + order.index(character)) if character in order else 0
