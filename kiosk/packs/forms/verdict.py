"""Whether an answer was right, and what to show the pupil if it was not."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from kiosk.packs.spelling import restyled


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    given: str
    solution: str
    """The main answer; after a near miss, the accepted answer that was nearly hit."""
    near: bool = False

    def differences(self) -> tuple[frozenset[int], frozenset[int]]:
        """The places at which what was given and the solution differ, in each of them."""
        given: set[int] = set()
        solution: set[int] = set()
        ours, theirs = (restyled(text.rstrip(".!?… ")) for text in (self.given, self.solution))
        for change, a, b, c, d in SequenceMatcher(None, ours, theirs, False).get_opcodes():
            if change != "equal":
                given.update(n for n in range(a, b) if ours[n])
                solution.update(n for n in range(c, d) if theirs[n])
        return frozenset(given), frozenset(solution)
