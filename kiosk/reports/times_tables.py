"""The times-table facts that a pack asks, and how well a pupil or a class knows each."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from kiosk.learning.record import Box
from kiosk.packs.model import Question
from kiosk.packs.plain_formulas import without_formulas
from kiosk.reports.tally import FEW
from kiosk.storage.pupils.answer_totals import Sums

FEWEST_FACTS = 8
USUAL_FACTOR, LARGEST_FACTOR = 12, 20

_TIMES = r"[×✕✖⨯xх*∗·⋅∙•]\ufe0f?|\s\.\s|mal|times|multiplied by|fois|por"
_PRODUCT = re.compile(
    r"(?:\(?\d{1,3}(?:\)|\.\s)|[^\W\d]+ \d{1,3}:)?"  # the number of the exercise
    rf"\D*(\d{{1,9}})\s*(?:{_TIMES})\s*(\d{{1,9}})\D*",
    re.IGNORECASE,
)
_RESULT = re.compile(r"(\d{1,18})\.?")


class Fact(NamedTuple):
    first: int
    second: int

    @property
    def product(self) -> int:
        return self.first * self.second

    def __str__(self) -> str:
        return f"{self.first} × {self.second}"


class Level(IntEnum):
    """Where several questions ask one fact, the highest of their levels counts."""

    NOT_ASKED = 0
    TOO_FEW = 1
    KNOWN = 2
    WEAK = 3


class Cell(NamedTuple):
    level: Level
    known: int
    """For how many pupils it is known. `weak` and `asked` count pupils too."""
    weak: int
    asked: int


Grid = Mapping[Fact, Cell]


def fact_of(question: Question) -> Fact | None:
    """The prompt has two numbers with a times sign between them, and their product is right."""
    prompt, answer = (
        unicodedata.normalize("NFKC", without_formulas(text))
        for text in (question.prompt, question.answer)
    )
    asked, result = _PRODUCT.fullmatch(prompt), _RESULT.fullmatch(answer)
    if not (asked and result):
        return None
    fact = Fact(int(asked[1]), int(asked[2]))
    return fact if fact.product == int(result[1]) else None


def facts_in(questions: Iterable[Question]) -> dict[Fact, list[str]]:
    """The ids of the questions that ask each fact. It is empty if they are too few for a grid.

    Where a pack practises long multiplication, the odd 13 × 4 among it is no fact to learn.
    """
    found = defaultdict(list)
    for question in questions:
        if fact := fact_of(question):
            found[fact].append(question.id)
    are_long = [max(fact) > LARGEST_FACTOR for fact in found if max(fact) > USUAL_FACTOR]
    largest = USUAL_FACTOR if 2 * sum(are_long) > len(are_long) else LARGEST_FACTOR
    facts = {fact: ids for fact, ids in sorted(found.items()) if max(fact) <= largest}
    return facts if len(facts) >= FEWEST_FACTS else {}


def _level(sums: Sums) -> Level:
    """The box allows for the odds of guessing: one right choice of four only makes it shaky."""
    misses = sums.answers - sums.right - sums.first_shown
    if sums.box >= Box.KNOWN or (sums.box == Box.SHAKY and sums.right > max(1, misses)):
        return Level.KNOWN
    if misses > (1 if sums.box == Box.SHAKY else 0) and sums.box:
        return Level.WEAK
    return Level.TOO_FEW


def _cell(levels: Sequence[Level]) -> Cell:
    """There is a level for each pupil, also for those who have not played."""
    count = Counter(levels)
    known, weak = count[Level.KNOWN], count[Level.WEAK]
    asked = len(levels) - count[Level.NOT_ASKED]
    if asked < min(FEW, len(levels) // 2 + 1):
        level = Level.TOO_FEW if asked else Level.NOT_ASKED
    elif 3 * weak >= asked:
        level = Level.WEAK
    else:
        level = Level.KNOWN if 2 * known > len(levels) else Level.TOO_FEW
    return Cell(level, known, weak, asked)


_OF_ONE_PUPIL = {level: _cell([level]) for level in Level}


class TimesTables:
    """The shorter side is the rows, so that the seven times table is one row."""

    def __init__(
        self, facts: Mapping[Fact, Sequence[str]], answers: Mapping[str, Mapping[str, Sums]]
    ) -> None:
        """`answers` has each pupil of the class by id, with their sums by question."""

        def cell(own: Mapping[str, Sums], ids: Sequence[str]) -> Cell:
            levels = (_level(own[question]) for question in ids if question in own)
            return _OF_ONE_PUPIL[max(levels, default=Level.NOT_ASKED)]

        self.of_pupil: Mapping[str, Grid] = {
            pupil: {fact: cell(own, ids) for fact, ids in facts.items()}
            for pupil, own in answers.items()
        }
        self.of_class: Grid = {
            fact: _cell([grid[fact].level for grid in self.of_pupil.values()]) for fact in facts
        }
        firsts, seconds = (sorted({*factors}) for factors in zip(*facts, strict=True))
        self._turned = len(firsts) > len(seconds)
        self.rows, self.columns = (seconds, firsts) if self._turned else (firsts, seconds)

    def fact_at(self, row: int, column: int) -> Fact:
        """`row` and `column` are factors. The pack may not have the fact."""
        return Fact(column, row) if self._turned else Fact(row, column)

    def legend(self, grid: Grid) -> list[tuple[Level | None, int]]:
        """How many cells have each level. None stands for the facts that the pack has not."""
        count = Counter(cell.level for cell in grid.values())
        gaps = len(self.rows) * len(self.columns) - len(grid)
        levels = Level.KNOWN, Level.WEAK, Level.TOO_FEW, Level.NOT_ASKED
        return [*((level, count[level]) for level in levels), *([(None, gaps)] if gaps else [])]
