"""Counts of answers, which tell being shown a solution from giving a wrong answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kiosk.learning.record import Box
from kiosk.storage.pupils.answer_totals import Sums

FEW = 4
"""A share of fewer answers than this gets no colour and no percentage."""


class Tally(NamedTuple):
    """A pupil who meets a question either makes a first try, or asks to be shown it.

    All fields but `answers`, `right` and `shown` count pairs of a pupil and a question.
    """

    answers: int = 0
    """Right, wrong and shown."""
    right: int = 0
    firsts: int = 0
    first_right: int = 0
    missed: int = 0
    """Wrong the last time."""
    known: int = 0
    """Right from memory, the mastered included."""
    mastered: int = 0
    helped: int = 0
    """Neither known nor wrong: shown the last time, or right only with help or by repeating."""
    shown: int = 0
    introduced: int = 0
    """Shown at the first meeting."""
    learnt: int = 0
    """Shown at the first meeting, and known now."""
    stuck: int = 0
    """Shown at the first meeting, and wrong or shown again the last time."""

    @classmethod
    def of(cls, pairs: Sequence[Sums]) -> "Tally":
        if not pairs:
            return cls()
        answers, right, shown, first_right, _first, _last, boxes = zip(*pairs, strict=True)
        introduced = [pair for pair in pairs if pair.first_shown]
        lowest = boxes.count(Box.MISSED)
        just_shown = sum(pair.box == Box.MISSED for pair in pairs if pair.last_miss_shown)
        repeated = boxes.count(Box.REPEATED)
        return cls(
            answers=sum(answers),
            right=sum(right),
            firsts=len(pairs) - len(introduced),
            first_right=sum(first_right),
            missed=lowest - just_shown,
            known=len(pairs) - boxes.count(0) - lowest - repeated,
            mastered=boxes.count(Box.MASTERED) + boxes.count(Box.SETTLED),
            helped=just_shown + repeated,
            shown=sum(shown),
            introduced=len(introduced),
            learnt=sum(pair.box >= Box.SHAKY for pair in introduced),
            stuck=sum(p.box == Box.MISSED and p.answers - p.right > 1 for p in introduced),
        )

    @property
    def wrong(self) -> int:
        return self.answers - self.right - self.shown

    @property
    def misses(self) -> int:
        """Wrong answers, and asking to be shown a question that was not new."""
        return self.answers - self.right - self.introduced

    @property
    def met(self) -> int:
        return self.firsts + self.introduced

    @property
    def passed(self) -> int:
        """Right at the first try, or shown first and learnt since."""
        return self.first_right + self.learnt

    @property
    def failed(self) -> int:
        """Wrong at the first try, or shown first and missed since."""
        return self.firsts - self.first_right + self.stuck

    @property
    def passed_share(self) -> float:
        return self.passed / self.met if self.met else 0

    @property
    def repeats(self) -> int:
        return self.answers - self.met

    @property
    def repeats_right(self) -> int:
        return self.right - self.first_right


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))
