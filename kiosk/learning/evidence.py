"""Telling a pupil who knows something from one who guesses."""

from dataclasses import dataclass

KNOWN_SHARE = 0.5
"""The guesser is compared with a pupil who knows this share of the answers and guesses the rest."""
_UNKNOWN_ODDS = 3
"""Assumed where an answer's own odds are unknown, as with borrowed options."""


@dataclass(slots=True)
class Evidence:
    """How much likelier the answers so far are from such a pupil than from a guesser.

    Of `enough` guessers, at most one gets that far without having sunk to `least` before.
    The bounds let old answers fade.
    """

    least: float
    enough: float
    most: float
    _ratio: float = 1

    def weigh(self, *, right: bool, odds: int) -> None:
        """A blind guess would have been right once in `odds` tries."""
        if_known = KNOWN_SHARE * (odds if odds > 1 else _UNKNOWN_ODDS) if right else 0
        ratio = self._ratio * (if_known + 1 - KNOWN_SHARE)
        self._ratio = min(max(self.least, ratio), self.most)

    def reaches(self, ratio: float) -> bool:
        return self._ratio >= ratio

    @property
    def shows_knowledge(self) -> bool:
        return self.reaches(self.enough)

    @property
    def shows_guessing(self) -> bool:
        return self._ratio <= self.least
