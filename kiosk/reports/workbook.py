"""All tables in one .xlsx file. It is written row by row, so that a year fits into memory."""

import io
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

import xlsxwriter

from kiosk.base.progress import Progress, part_of
from kiosk.reports.table_shape import FIGURE, Row, RowProgress, Shaded, Table

ROWS_A_SHEET = 1_048_575
"""Excel's limit, not counting the header row."""
_PACKED_BYTES_A_CELL = 4
_ROWS_SHARE = 0.8
"""The share of the time that writing the rows takes. Packing the file takes the rest."""


class _WatchedFile(io.FileIO):
    """Reports progress by the bytes written, since XlsxWriter reports none while it packs."""

    def __init__(self, path: Path, expected: int, progress: Progress) -> None:
        super().__init__(path, "w")
        self._expected, self._progress, self._written = expected, progress, 0

    def write(self, data: Any, /) -> int:
        self._written += len(data)
        self._progress(min(1, self._written / self._expected))
        return super().write(data)


def write_workbook(scratch: Path, tables: Sequence[Table], progress: Progress) -> Path:
    """All its files, some 280 MB for a year, are made in the folder `scratch`. Raises OSError."""
    path, row_progress = (
        scratch / "tables.xlsx",
        RowProgress(tables, part_of(progress, 0, _ROWS_SHARE)),
    )
    cells = sum((table.length + 1) * len(table.columns) for table in tables)
    packing = part_of(progress, _ROWS_SHARE, 1)
    options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
    with io.BufferedWriter(_WatchedFile(path, cells * _PACKED_BYTES_A_CELL, packing)) as file:
        book = xlsxwriter.Workbook(file, options)
        sheets = _Sheets(book)
        for table in tables:
            sheets.add(table, row_progress.rows(table))
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise OSError(str(error)) from error
    return path


class _Sheets:
    def __init__(self, book: Any) -> None:
        self._book = book
        header = {"bold": True, "bg_color": "#FFC93F", "text_wrap": True, "valign": "top"}
        self._header = book.add_format(header)
        self._figure_header = book.add_format(header | {"align": "right"})
        self._text = cache(self._text_format)
        self._decimal = book.add_format({"num_format": "0.0"})
        self._date = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss", "align": "left"})

    def _text_format(self, colour: str, *, wraps: bool) -> Any:
        shade = {"bg_color": colour, "border": 1, "border_color": "#FFFFFF"} if colour else {}
        return self._book.add_format({"num_format": "@", "text_wrap": wraps} | shade)

    def add(self, table: Table, rows: Iterator[Row]) -> None:
        """What one sheet cannot hold goes on in the next."""
        self._fill(table.title, table, rows)
        for number, first in zip(count(2), rows):
            self._fill(f"{table.title} {number}", table, chain([first], rows))

    def _fill(self, title: str, table: Table, rows: Iterator[Row]) -> None:
        sheet, line = self._book.add_worksheet(title), 0
        sheet.freeze_panes(1, 0)
        sheet.set_row(0, 46)  # two lines, and the filter's button below them
        for column, (heading, width) in enumerate(table.columns):
            longest_word = max(map(len, heading.split()))
            fitting = max(width, longest_word + 4, len(heading) // 2 + 5)
            sheet.set_column(column, column, fitting)
            style = self._figure_header if width == FIGURE else self._header
            sheet.write_string(0, column, heading, style)
        for line, row in enumerate(islice(rows, ROWS_A_SHEET), 1):
            for column, value in enumerate(row):
                self._write(sheet, line, column, value, wraps=table.wraps)
        sheet.autofilter(0, 0, line, len(table.columns) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A:Z"})

    def _write(self, sheet: Any, line: int, column: int, value: object, *, wraps: bool) -> None:
        if isinstance(value, str):
            style = self._text(value.colour if isinstance(value, Shaded) else "", wraps=wraps)
            if value.startswith("<r>"):  # XlsxWriter would take it for XML of its own
                sheet.write_rich_string(line, column, "<", "r", value[2:], style)
            elif value:
                sheet.write_string(line, column, value, style)
        elif isinstance(value, datetime):
            sheet.write_datetime(line, column, value.replace(tzinfo=None), self._date)
        elif isinstance(value, float):
            sheet.write_number(line, column, round(value, 3), self._decimal)
        elif isinstance(value, int):
            sheet.write_number(line, column, int(value))
