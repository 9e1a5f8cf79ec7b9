"""What the readers of spreadsheets share: sheets become the sections of a document."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.files.document import Document, Row, Section, Table
from kiosk.packs.problems import RefusedError
from kiosk.packs.text import tidy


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
