"""A teacher's aids for one pupil. Nothing on the screen says that they are on."""

from dataclasses import dataclass

from kiosk.base import settings
from kiosk.base.settings import Preferences
from kiosk.base.spacing import spaced_out

_LONGEST_SPACED = 240
"""A longer text is not spaced out: it would have to shrink to fit."""
_LARGER_BY = 4
_MORE_TIME = 2


@dataclass(frozen=True)
class Aids:
    clock: str = settings.CLOCK.default
    retry: bool = False
    letter_bank: bool = False
    large_text: bool = False
    read_aloud: bool = False

    @classmethod
    def of(cls, preferences: Preferences) -> "Aids":
        get = preferences.get
        return cls(
            get(settings.CLOCK),
            get(settings.RETRY),
            get(settings.LETTER_BANK),
            get(settings.LARGE_TEXT),
            get(settings.READ_ALOUD),
        )

    def time(self, limit: int | None) -> int | None:
        if limit is None or self.clock == "off":
            return None
        return limit * (_MORE_TIME if self.clock == "more" else 1)

    def size(self, usual: int) -> int:
        return usual + _LARGER_BY * self.large_text

    def spaced(self, text: str) -> str:
        """For large text, add space between the letters, and more between the words."""
        if not self.large_text or len(text) > _LONGEST_SPACED:
            return text
        return spaced_out(text)
