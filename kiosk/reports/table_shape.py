"""A table, whichever kind of file it is written to."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kiosk.base.progress import Progress

Row = Sequence[object]
"""A row holds texts, numbers, truth values, dates, and None for an empty cell."""

FIGURE, WORD, NAME, DATE, SENTENCE = 10, 12, 26, 20, 50
"""Widths of columns, in characters. A figure stands at the right of its column."""

_ROWS_A_STEP = 500


class Shaded(str):
    """A text whose cell has a colour in the workbook."""

    __slots__ = ("colour",)
    colour: str

    def __new__(cls, text: str, colour: str) -> "Shaded":
        shaded = super().__new__(cls, text)
        shaded.colour = colour
        return shaded


class Table(NamedTuple):
    name: str
    """The name of its file, which is the same in every language."""
    title: str
    columns: Sequence[tuple[str, int]]
    """Each column's title and width."""
    rows: Callable[[], Iterator[Row]]
    length: int
    """The rough number of rows, for the progress bar."""
    wraps: bool = False
    """In the workbook, a long text makes its row higher."""

    @property
    def header(self) -> list[str]:
        return [title for title, _width in self.columns]


class RowProgress:
    """Reports progress while the rows of some tables are read."""

    def __init__(self, tables: Sequence[Table], progress: Progress) -> None:
        self._progress, self._done = progress, 0
        self._total = max(1, sum(table.length for table in tables))

    def rows(self, table: Table) -> Iterator[Row]:
        for row in table.rows():
            yield row
            self._done += 1
            if self._done % _ROWS_A_STEP == 0:
                self._progress(min(1, self._done / self._total))
