"""Which question a picture, a recording or a spoken text belongs to, if it stands between two.

A person goes by the blank lines first, then by which question still lacks one, and then by how
the rest of the file does it.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise, takewhile
from typing import Protocol

from kiosk.packs.lumara.vocabulary import ANSWER_KEYS, CUE_KEYS, QUESTION_KEYS, Key, goes_on


class Line(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def key(self) -> Key | None: ...
    @property
    def value(self) -> str: ...
    @property
    def heading(self) -> str | None: ...


class _Habit(Enum):
    ABOVE_THE_QUESTION = auto()
    BELOW_THE_ANSWER = auto()


class Cues:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.opening: set[Line] = set()
        """The lines with which a question starts."""
        self.unclear: set[Line] = set()
        """Those of them that may as well end the question above."""
        if any(line.key in CUE_KEYS for line in lines):
            numbers = {n for line in lines for n in range(line.number, line.end + 1)}
            filled = enumerate(sorted(numbers))
            self._blanks_above = {number: number - place for place, number in filled}
            sections = [
                [line for line in section if _counts(line)]
                for is_heading, section in groupby(lines, lambda line: line.heading is not None)
                if not is_heading
            ]
            self._habits = {habit for section in sections for habit in _habits_of(section)}
            for section in sections:
                self._share_out(section)

    def _share_out(self, lines: Sequence[Line]) -> None:
        above: set[Key | None] = set()
        at = 0
        while at < len(lines):
            if (key := lines[at].key) not in CUE_KEYS:
                answered = above & ANSWER_KEYS
                asks_anew = key is Key.QUESTION and (answered or Key.QUESTION in above)
                answers_anew = answered and key in ANSWER_KEYS and not goes_on(key, above)
                above = set() if asks_anew or answers_anew else above
                above.add(key)
                at += 1
                continue
            end = next((n for n in range(at, len(lines)) if lines[n].key not in CUE_KEYS), None)
            run = lines[at:end]
            staying = self._staying(lines, at, end, above) if above and end else len(run)
            if staying is None:
                self.unclear.add(run[0])
            if rest := run[staying or 0 :]:
                self.opening.add(rest[0])
            above = {line.key for line in rest} or above | {line.key for line in run}
            at += len(run)

    def _staying(
        self, lines: Sequence[Line], at: int, end: int, above: Collection[Key | None]
    ) -> int | None:
        """How many of the lines from `at` to `end` stay with the question above."""
        count, below = end - at, lines[end].key
        answered = not ANSWER_KEYS.isdisjoint(above)
        if not (below is Key.QUESTION or (answered and _has_an_answer(lines, end))):
            return count
        blanks = (self._blanks_above[line.number] for line in lines[at - 1 : end + 1])
        gaps = [later - earlier for earlier, later in pairwise(blanks)]
        if max(gaps) > 0 and gaps.count(max(gaps)) == 1:
            return gaps.index(max(gaps))
        if below is not Key.QUESTION:
            asks = Key.QUESTION in above or not CUE_KEYS.isdisjoint(above)
            return 0 if asks else count
        keys = [line.key for line in lines[at:end]]
        if all(key in above for key in keys):
            return 0
        own = takewhile(lambda line: line.key in CUE_KEYS, lines[end + 1 : end + 4])
        if {line.key for line in own} >= set(keys):
            return count
        if len(self._habits) == 1:
            return 0 if _Habit.ABOVE_THE_QUESTION in self._habits else count
        return None


def _has_an_answer(lines: Sequence[Line], start: int) -> bool:
    """Whether an answer comes before the next question does, perhaps after WRONG or FORM."""
    keys = (lines[n].key for n in range(start, len(lines)))
    own = takewhile(lambda key: key is not Key.QUESTION and key not in CUE_KEYS, keys)
    return not ANSWER_KEYS.isdisjoint(own)


def _counts(line: Line) -> bool:
    if line.key is Key.NUMBERS:  # it may stand above a section's first question
        return False
    return line.key in QUESTION_KEYS and bool(line.value or line.key is Key.QUESTION)


def _habits_of(lines: Sequence[Line]) -> set[_Habit]:
    """A section's first and last lines can belong to one question only."""
    habits, asked = set(), [line for line in lines if line.value]
    if asked and asked[0].key in CUE_KEYS:
        habits.add(_Habit.ABOVE_THE_QUESTION)
    if asked and asked[-1].key in CUE_KEYS:
        habits.add(_Habit.BELOW_THE_ANSWER)
    return habits
