"""Whether an answer was right, and what to show the pupil if it was not."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import count

from kiosk.base.formulas import pieces_of
from kiosk.base.i18n import Phrase
from kiosk.packs.spelling import fold, restyled

_NOWHERE = -1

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
    rewrite: Phrase | None = field(default=None, compare=False)
    """The number has the answer's value, and the pupil may write it again in this form."""

    def marks(self) -> Marks:
        """What to point out: the letters of a near miss, or the cards that were misplaced."""
        return self.differences() if self.near else self.misplaced

    def differences(self) -> Marks:
        """The places at which what was given and the solution differ, in each of them.

        A formula is compared in its plain form, and gets no marks itself.
        """
        loosely = fold(self.given) != fold(self.solution)
        ours, theirs = (_characters(text, loosely=loosely) for text in (self.given, self.solution))
        matcher = SequenceMatcher(None, [c for c, _ in ours], [c for c, _ in theirs], False)
        changes = [change[1:] for change in matcher.get_opcodes() if change[0] != "equal"]
        given = {place for a, b, _c, _d in changes for _, place in ours[a:b]}
        solution = {place for _a, _b, c, d in changes for _, place in theirs[c:d]}
        return frozenset(given - {_NOWHERE}), frozenset(solution - {_NOWHERE})


def _characters(text: str, *, loosely: bool) -> list[tuple[str, int]]:
    """The characters that count, each with its place. `loosely`, vowel marks do not count."""
    found, start = list[tuple[str, int]](), 0
    for written, latex in pieces_of(text.rstrip(".!?… ؟。")):
        if latex:
            found += ((char, _NOWHERE) for char in fold(written))
        else:
            found += zip(restyled(written, loosely=loosely), count(start))
        start += len(written)
    return [(char, place) for char, place in found if char]
