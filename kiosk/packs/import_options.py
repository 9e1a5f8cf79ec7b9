"""What a teacher has chosen for one file. The choices hold for its later versions too."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.packs.model import Question


class Direction(StrEnum):
    FORWARD = "forward"
    BACKWARD = "backward"
    BOTH = "both"

    @property
    def label(self) -> str:
        """The English label, which the caller translates."""
        labels = (N_("as it is"), N_("turned round"), N_("both ways"))
        return dict(zip(Direction, labels, strict=True))[self]


@dataclass(frozen=True)
class Columns:
    """The two columns of one table that are asked, counted from 0 at the table's first column."""

    sheet: str
    table: int
    """The table's index among the tables of the sheet or the document."""
    prompt: int
    answer: int
    headings: tuple[str, str] = ("", "")
    """The two columns' headings, by which they are found again after a column is inserted."""
    left_out: bool = False


class TableChoice(NamedTuple):
    """The columns that can be chosen for one table, and the current choice."""

    title: str
    names: tuple[str, ...]
    """A name for each column. An empty column has none."""
    headings: tuple[str, ...]
    chosen: Columns
    sheet: int = 0
    lines: range = range(0)

    def holds(self, question: Question) -> bool:
        return question.sheet == self.sheet and question.line in self.lines

    def with_column(self, column: int, *, asked: bool) -> Columns:
        """Taking the other side's column swaps the two."""
        own, other = (self.chosen.prompt, self.chosen.answer)[:: 1 if asked else -1]
        prompt, answer = (column, own if column == other else other)[:: 1 if asked else -1]
        headings = self.headings[prompt], self.headings[answer]
        return replace(self.chosen, prompt=prompt, answer=answer, headings=headings)


@dataclass(frozen=True)
class ImportOptions:
    """What is not given is worked out from the file."""

    layout: str | None = None
    columns: tuple[Columns, ...] = ()
    direction: Direction = Direction.FORWARD
    language: str | None = None
    subject: str | None = None
    accepted: tuple[str, ...] = ()
    """The codes of the doubts that the teacher has seen and overruled."""

    def with_columns(self, new: Columns) -> "ImportOptions":
        others = (c for c in self.columns if (c.sheet, c.table) != (new.sheet, new.table))
        return replace(self, columns=(*others, new))

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> "ImportOptions":
        stored = json.loads(text)
        columns = (
            Columns(**one | {"headings": tuple(one.get("headings", ("", "")))})
            for one in stored.get("columns", ())
        )
        return ImportOptions(
            stored.get("layout"),
            tuple(columns),
            Direction(stored["direction"]),
            stored["language"],
            stored.get("subject"),
            tuple(stored.get("accepted", ())),
        )
