"""An errand that a pupil has accepted, as it is saved."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

STEPS, RIDDLE_HEARTS = 8, 11
"""The right answers that an errand takes, and the hearts of a trainer who sets riddles."""
STEPS_AT_ONCE = 2
"""The right answers that free a lost thing, or drive off a wisp."""
LOST_THINGS = STEPS // STEPS_AT_ONCE


class Kind(StrEnum):
    LOST = "lost"
    RUNAWAY = "runaway"
    PARCEL = "parcel"
    RIDDLE = "riddle"


@dataclass
class Errand:
    """It names no area and no cell, so it follows its trainer when the pack changes."""

    kind: Kind
    seed: int
    questions: list[str]
    """The ids of the weak questions that have yet to be answered rightly."""
    steps: int = 0
    """The right answers so far, or the hearts taken in a riddle duel."""
    found: list[int] = field(default_factory=list)
    """The numbers of the lost things that are found."""

    def state(self) -> dict[str, Any]:
        return {**vars(self), "questions": [*self.questions], "found": [*self.found]}

    @property
    def needed(self) -> int:
        return RIDDLE_HEARTS if self.kind is Kind.RIDDLE else STEPS

    @property
    def is_done(self) -> bool:
        return self.steps >= self.needed
