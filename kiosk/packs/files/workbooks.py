"""What the readers of spreadsheets share: sheets become the sections of a document."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.files.document import Document, Row, Section, Table, Text
from kiosk.packs.files.drawn_over import mark_a_picture
from kiosk.packs.files.signs import PICTURE
from kiosk.packs.problems import RefusedError
from kiosk.packs.text import tidy

_FEWEST_ROWS_BESIDE, _MOST_TOUCHED = 3, 100

Texts = dict[int, dict[int, Text]]
"""The filled cells of a sheet, by row and column from 1."""
Sizes = Callable[[int], float]
"""The height of a row or the width of a column, in centimetres."""


class Reach(NamedTuple):
    """The row or column in which a shape stands, and all that it touches."""

    main: int
    touched: range


class Floating(NamedTuple):
    """A picture over the cells of a sheet."""

    row: int
    column: int
    rows: range
    sign: Callable[[bool], str]
    """It is told whether the picture is adrift."""


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: Iterable[Row]
    """The rows that are not hidden. The cells of a hidden column are empty."""


def workbook(kind: str, sheets: Iterable[Sheet]) -> Document:
    sections, hidden, room = [], [], limits.ROWS
    for sheet in sheets:
        if sheet.hidden:
            hidden.append(tidy(sheet.name))
            continue
        rows = []
        for line, cells, _spanning in sheet.rows:
            filled = [n for n, cell in enumerate(cells) if cell.text.strip()]
            if filled:
                rows.append(Row(line, [cell.strip() for cell in cells[: filled[-1] + 1]]))
                if (room := room - 1) < 0:
                    raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
        if rows:
            sections.append(Section([Table(rows)], tidy(sheet.name)))
    return Document(kind, sections or [Section([])], hidden)


def rows_of(texts: Texts) -> Iterator[Row]:
    for row, cells in sorted(texts.items()):
        yield Row(row, [cells.get(column, Text()) for column in range(1, max(cells) + 1)])


def nearest_cell(first: int, offset: float, length: float, size_of: Sizes) -> Reach:
    """For a shape that begins `offset` past the start of the row or column `first`."""
    while offset >= size_of(first) and first < limits.ROWS:
        offset, first = offset - size_of(first), first + 1
    rest, last = size_of(first) - offset, first
    pokes_in = offset > rest and 2 * rest < length
    while rest < length and last < first + _MOST_TOUCHED:
        rest, last = rest + size_of(last + 1), last + 1
    return Reach(first + pokes_in, range(first, last + 1))


def over_cells(
    figures: Iterable[tuple[Reach, Reach, Callable[[bool], str]]],
    shapes: Sequence[tuple[Reach, Reach, str]],
) -> list[Floating]:
    """Each comes with its rows and columns. A shape that is drawn on a picture spoils it."""
    floating = []
    for rows, columns, sign in figures:
        over = [t for r, c, t in shapes if r.main in rows.touched and c.main in columns.touched]
        shown = (lambda _adrift: PICTURE) if mark_a_picture(over) else sign
        floating.append(Floating(rows.main, columns.main, rows.touched, shown))
    return floating


def add_floating(texts: Texts, floating: Sequence[Floating]) -> None:
    """Put each picture into its cell. One that stands beside a whole table comes above it, and
    one of several that is taller than its word's row comes into that row.
    """
    written = {row: set(cells) for row, cells in texts.items()}
    used = set().union(*written.values())
    alone = Counter(one.column for one in floating)
    for row, column, touched, sign in floating:
        beside = row in written and len(written.keys() & touched) >= _FEWEST_ROWS_BESIDE
        adrift = beside and column not in used and alone[column] == 1
        worded = [n for n in touched if n >= row and n in written]
        if alone[column] > 1 and len(worded) == 1 and column not in written[worded[0]]:
            row = worded[0]
        row, column = (0, 1) if adrift else (row, column)
        if column <= limits.COLUMNS:
            cells = texts.setdefault(row, {})
            cells[column] = cells.get(column, Text()) + Text(sign(adrift))
