"""A teacher's aids for one pupil. Nothing on the screen says that they are on."""

import string
import unicodedata
from dataclasses import dataclass
from random import Random

from kiosk.base import settings
from kiosk.base.settings import Preferences
from kiosk.ui.keys import Key, KeyAction, KeyPage

_THIN_SPACE = "\u2008"
_LONGEST_SPACED = 240
"""A longer text has no room for it, and would only come out smaller."""
_LARGER_BY = 4
_DECOYS, _FEWEST_IN_A_BANK, _MOST_IN_A_BANK = 3, 8, 22
_MORE_TIME = 2


@dataclass(frozen=True)
class Aids:
    clock: str = settings.CLOCK.default
    retry: bool = False
    letter_bank: bool = False
    large_text: bool = False

    @classmethod
    def of(cls, preferences: Preferences) -> "Aids":
        get = preferences.get
        return cls(
            get(settings.CLOCK),
            get(settings.RETRY),
            get(settings.LETTER_BANK),
            get(settings.LARGE_TEXT),
        )

    def time(self, limit: int | None) -> int | None:
        if limit is None or self.clock == "off":
            return None
        return limit * (_MORE_TIME if self.clock == "more" else 1)

    def size(self, usual: int) -> int:
        return usual + _LARGER_BY * self.large_text

    def spaced(self, text: str) -> str:
        """With air between the letters, and more between the words."""
        if not self.large_text or len(text) > _LONGEST_SPACED:
            return text
        words = (
            "".join(
                _THIN_SPACE * bool(n and not unicodedata.combining(c)) + c
                for n, c in enumerate(word)
            )
            for word in text.split(" ")
        )
        return "   ".join(words)


def letter_bank(spelling: str, seed: str) -> tuple[KeyPage, ...] | None:
    """An answer's characters and a few decoys. None if that is no smaller than the keyboard."""
    own = set(spelling)
    pool = sorted(set(string.ascii_lowercase) - own)
    count = max(_FEWEST_IN_A_BANK, len(own) + _DECOYS)
    count += -(count + 2) % (columns := 4 if count <= 14 else 6)
    if count > _MOST_IN_A_BANK:
        return None
    keys: list[Key] = [*sorted([*own, *Random(seed).sample(pool, count - len(own))])]
    return (KeyPage(columns, (*keys, KeyAction.ERASE, KeyAction.DONE)),)
