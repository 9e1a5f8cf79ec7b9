"""Excel's .xls files, through xlrd."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from kiosk.packs import import_problems, limits
from kiosk.packs.files.building import Run, is_coloured, text_of
from kiosk.packs.files.cell_formats import displayed
from kiosk.packs.files.document import Document, Mark, Row, Text
from kiosk.packs.files.workbooks import Sheet, workbook
from kiosk.packs.problems import RefusedError

_POSITIONS = {1: "^", 2: "_"}
_BOLD = 600


def read(data: bytes, language: str) -> Document:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise RefusedError(import_problems.PASSWORD) from error
        raise
    sheets = (Sheet(s.name, bool(s.visibility), _rows(s, language)) for s in book.sheets())
    return workbook("xls", sheets)


def _rows(sheet: Any, language: str) -> Iterator[Row]:
    hidden = {column for column, about in sheet.colinfo_map.items() if about.hidden}
    tops = {
        (row, left): top
        for top, end, left, right in sheet.merged_cells
        for row in range(top, min(end, sheet.nrows))
        if right == left + 1
    }
    for row in range(sheet.nrows):
        if not (row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden):
            cells = [
                Text()
                if column in hidden
                else text_of(_runs(sheet, tops.get((row, column), row), column, language))
                for column in range(min(sheet.row_len(row), limits.COLUMNS))
            ]
            yield Row(row + 1, cells)


def _runs(sheet: Any, row: int, column: int, language: str) -> Iterator[Run]:
    book, cell = sheet.book, sheet.cell(row, column)
    value, style = cell.value, book.xf_list[cell.xf_index]
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment.time() if value < 1 else moment
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code[value]
    text = displayed(value, book.format_map[style.format_key].format_str or "General", language)

    def coloured(index: int) -> bool:
        return is_coloured(bytes(book.colour_map.get(index) or (0, 0, 0)).hex())

    fill = style.background
    starts = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row, column), ())]
    for (start, index), (end, _next) in zip(starts, [*starts[1:], (None, 0)], strict=True):
        font = book.font_list[index]
        found = {
            Mark.BOLD: font.weight >= _BOLD,
            Mark.UNDERLINE: font.underline_type,
            Mark.COLOUR: coloured(font.colour_index),
            Mark.HIGHLIGHT: fill.fill_pattern and coloured(fill.pattern_colour_index),
        }
        if not font.struck_out:
            mark = Mark(sum(mark for mark in found if found[mark]))
            yield Run(text[start:end], mark, _POSITIONS.get(font.escapement, ""))
