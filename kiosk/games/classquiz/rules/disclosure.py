"""What the class may see of its answers, so that nobody's wrong answer can be worked out.

The screen shows who has answered. So a figure gives pupils away if it stems from very few of them,
and also if it says that none of them, or only the one who is looking, was right.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

FEWEST_ANSWERS = 5
FEWEST_RIGHT = 3
FEWEST_IN_A_TEAM = 3


@dataclass(frozen=True)
class Tally:
    right: int = 0
    answers: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.right + other.right, self.answers + other.answers)

    @property
    def share(self) -> float:
        return self.right / self.answers if self.answers else 0

    @property
    def hides_everybody(self) -> bool:
        return self.answers >= FEWEST_ANSWERS and self.right >= FEWEST_RIGHT


def tally_of(counts: Sequence[int], right: Collection[int]) -> Tally:
    return Tally(sum(counts[option] for option in right), sum(counts))


class Roughly(Enum):
    FEW = auto()
    """It may be nobody."""
    SOME = auto()
    MOST = auto()


Spread = Sequence[int | Roughly]
"""For each option, how many chose it. It is empty if that must not be shown."""


def discreet_spread(counts: Sequence[int], right: Collection[int]) -> Spread:
    tally = tally_of(counts, right)
    if tally.hides_everybody:
        return counts
    if tally.answers < FEWEST_ANSWERS:
        return ()
    return [_roughly(count, tally.answers) for count in counts]


def _roughly(count: int, answers: int) -> Roughly:
    if 2 * count > answers:
        return Roughly.MOST
    return Roughly.FEW if count < max(FEWEST_RIGHT, answers / 5) else Roughly.SOME
