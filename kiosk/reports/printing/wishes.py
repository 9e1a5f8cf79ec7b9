"""What a teacher can ask of worksheets."""

from dataclasses import dataclass

MOST_QUESTIONS = 300
"""On one worksheet."""
MOST_IN_ALL = 1600
"""On all sheets of a class together."""
USUAL_FOR_A_PUPIL = 12


@dataclass(frozen=True)
class Wishes:
    topics: frozenset[str] = frozenset()
    """Their titles. With none, it is the whole pack."""
    questions: int | None = None
    """On each sheet. None is all of them, or the usual number for a pupil's own sheet."""
    in_writing: bool = False
    """Options are left out wherever the pack allows that."""
    two_sided: bool = False
    seed: int = 0
