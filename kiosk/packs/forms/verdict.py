"""Whether an answer was right, and what to show the pupil if it was not."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher

from kiosk.packs.spelling import restyled

Marks = tuple[frozenset[int], frozenset[int]]
"""Places in what was given, and places in the solution."""


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    given: str
    solution: str
    """The main answer; after a near miss, the accepted answer that was nearly hit."""
    near: bool = False
    shown: bool = False
    """The pupil asked for the solution."""
    free: bool = False
    """That was at the first meeting, so a game must not count it against the pupil."""
    misplaced: Marks = field(default=(frozenset(), frozenset()), compare=False)

    def marks(self) -> Marks:
        """What to point out: the letters of a near miss, or the cards that were misplaced."""
        return self.differences() if self.near else self.misplaced

    def differences(self) -> Marks:
        """The places at which what was given and the solution differ, in each of them."""
        given: set[int] = set()
        solution: set[int] = set()
        ours, theirs = (restyled(text.rstrip(".!?… ")) for text in (self.given, self.solution))
        for change, a, b, c, d in SequenceMatcher(None, ours, theirs, False).get_opcodes():
            if change != "equal":
                given.update(n for n in range(a, b) if ours[n])
                solution.update(n for n in range(c, d) if theirs[n])
        return frozenset(given), frozenset(solution)
