"""Excel's .xlsx files, through openpyxl."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape

from kiosk.packs import limits
from kiosk.packs.files.archives import Archive
from kiosk.packs.files.building import Run, is_coloured, text_of
from kiosk.packs.files.cell_formats import displayed
from kiosk.packs.files.document import Document, Mark, Row, Text
from kiosk.packs.files.excel_pictures import SheetPictures
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.office_pictures import Package
from kiosk.packs.files.workbooks import Sheet, add_floating, rows_of, workbook

_POSITIONS = {"superscript": "^", "subscript": "_"}
_GREY_THEME_COLOURS = 4
"""A theme's first four colours are its text and background, and do not count as colour."""


def read(archive: Archive, figures: Figures, language: str) -> Document:
    file, pictures = archive.without_media(), SheetPictures(Package(archive, figures))
    book = openpyxl.load_workbook(file, data_only=True, rich_text=True, keep_links=False)
    sheets = (
        Sheet(sheet.title, sheet.sheet_state != "visible", _rows(sheet, pictures, language))
        for sheet in book.worksheets
    )
    return workbook("xlsx", sheets)


def _rows(sheet: Any, pictures: SheetPictures, language: str) -> Iterator[Row]:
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
    for (row, column), sign in pictures.in_cells(sheet.title).items():
        if column in texts.get(row, ()):
            texts[row][column] = Text(sign)
    add_floating(texts, [one for one in pictures.floating(sheet) if one.column not in hidden])
    for area in sheet.merged_cells.ranges:  # a word beside two meanings belongs to both
        if area.min_col == area.max_col and (text := texts.get(area.min_row, {}).get(area.min_col)):
            for row in texts.keys() & range(area.min_row, area.max_row + 1):
                texts[row][area.min_col] = text
    for row in rows_of(texts):
        if not (row.line in sheet.row_dimensions and sheet.row_dimensions[row.line].hidden):
            yield row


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
