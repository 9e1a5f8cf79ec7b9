"""Excel's .xlsx files, through openpyxl."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape

from kiosk.packs import limits
from kiosk.packs.files.building import Run, is_coloured, text_of
from kiosk.packs.files.cell_formats import displayed
from kiosk.packs.files.document import PICTURE, Document, Mark, Row, Text
from kiosk.packs.files.workbooks import Sheet, workbook

_POSITIONS = {"superscript": "^", "subscript": "_"}
_GREY_THEME_COLOURS = 4
"""A theme's first four colours are its text and background, and do not count as colour."""


def read(file: IO[bytes], language: str) -> Document:
    book = openpyxl.load_workbook(file, data_only=True, rich_text=True, keep_links=False)
    sheets = (
        Sheet(sheet.title, sheet.sheet_state != "visible", _rows(sheet, language))
        for sheet in book.worksheets
    )
    return workbook("xlsx", sheets)


def _rows(sheet: Any, language: str) -> Iterator[Row]:
    hidden = {
        column
        for group in sheet.column_dimensions.values()
        if group.hidden and group.min
        for column in range(group.min, min(group.max, limits.COLUMNS) + 1)
    }
    texts: dict[int, dict[int, Text]] = defaultdict(dict)
    # `iter_rows` would make every cell up to the furthest one that has a format.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None and column <= limits.COLUMNS and column not in hidden:
            texts[row][column] = text_of(_runs(cell, language))
    for area in sheet.merged_cells.ranges:  # a word beside two meanings belongs to both
        if area.min_col == area.max_col and (text := texts.get(area.min_row, {}).get(area.min_col)):
            for row in texts.keys() & range(area.min_row, area.max_row + 1):
                texts[row][area.min_col] = text
    for picture in sheet._images:
        if (corner := getattr(picture.anchor, "_from", None)) and corner.col < limits.COLUMNS:
            cells = texts[corner.row + 1]
            cells[corner.col + 1] = cells.get(corner.col + 1, Text()) + Text(PICTURE)
    for row, cells in sorted(texts.items()):
        if not (row in sheet.row_dimensions and sheet.row_dimensions[row].hidden):
            yield Row(row, [cells.get(column, Text()) for column in range(1, max(cells) + 1)])


def _is_coloured(colour: Any) -> bool:
    if colour is not None and colour.type == "theme":
        return bool(colour.theme >= _GREY_THEME_COLOURS)
    return colour is not None and colour.type == "rgb" and is_coloured(colour.rgb)


def _runs(cell: Any, language: str) -> Iterator[Run]:
    fill = cell.fill
    filled = getattr(fill, "patternType", None) == "solid" and _is_coloured(fill.fgColor)
    if isinstance(cell.value, CellRichText):
        parts = [(str(part), getattr(part, "font", cell.font)) for part in cell.value]
    else:
        parts = [(displayed(cell.value, cell.number_format, language), cell.font)]
    for text, font in parts:
        found = {
            Mark.BOLD: font.b,
            Mark.UNDERLINE: font.u,
            Mark.COLOUR: _is_coloured(font.color),
            Mark.HIGHLIGHT: filled,
        }
        if not font.strike:
            mark = Mark(sum(mark for mark in found if found[mark]))
            yield Run(unescape(text), mark, _POSITIONS.get(font.vertAlign, ""))
