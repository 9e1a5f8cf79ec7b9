"""The cells of xlsx, xls and ods files, as text.

calamine makes room for every cell up to the furthest, and takes the process down if there is none.
So it runs in a process of its own.
"""

import datetime
import io
from functools import partial
from itertools import islice
from typing import NamedTuple

from kiosk.child import ChildError, in_child
from kiosk.i18n import translator
from kiosk.packs import limits, problems
from kiosk.packs.imports import troubles
from kiosk.packs.imports.archives import pack_again
from kiosk.packs.imports.cell_formats import as_displayed, number_as_text
from kiosk.packs.imports.delimited import Row
from kiosk.packs.imports.entries import RefusedError
from kiosk.packs.imports.tables import DATE

_SECONDS, _MEGABYTES = 60, 240
_MOST_ROWS, _MOST_COLUMNS = 2 * limits.QUESTIONS, 60


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row]
    decimal_at: int | None
    """The first row with a number that may be shown as a percentage or fraction."""


def sheets_of(source: bytes | dict[str, bytes], language: str) -> list[Sheet]:
    """Of an xls file, or of an archive's members."""
    data = source if isinstance(source, bytes) else pack_again(as_displayed(source, language))
    try:
        found = in_child(partial(_read, data, language), seconds=_SECONDS, megabytes=_MEGABYTES)
    except ChildError as error:
        raise RefusedError(troubles.SHEET_UNREADABLE) from error
    if found is None:
        raise RefusedError(troubles.PASSWORD)
    if sum(len(sheet.rows) for sheet in found) > _MOST_ROWS:
        raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
    return found


def _read(data: bytes, language: str) -> list[Sheet] | None:
    """None if it has a password."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        return None
    sheets, room = [], _MOST_ROWS + 1
    for about in book.sheets_metadata:
        if (
            about.typ == SheetTypeEnum.WorkSheet
            and (sheet := book.get_sheet_by_name(about.name)).start
        ):
            margin = [""] * sheet.start[1]
            filled = (
                (n, cells)
                for n, cells in enumerate(sheet.iter_rows(), 1)
                if cells.count("") < len(cells)
            )
            kept = list(islice(filled, room))
            decimals = (
                n for n, cells in kept if any(isinstance(c, float) and c % 1 for c in cells)
            )
            rows = [
                Row(n, [*margin, *(_text(cell, language) for cell in cells[:_MOST_COLUMNS])])
                for n, cells in kept
            ]
            room -= len(rows)
            sheets.append(
                Sheet(
                    about.name,
                    about.visible != SheetVisibleEnum.Visible,
                    rows,
                    next(decimals, None),
                )
            )
    return sheets


def _text(cell: object, language: str) -> str:
    _ = translator(language)
    if isinstance(cell, bool):
        return _("True") if cell else _("False")
    if isinstance(cell, int | float):
        return number_as_text(cell, language)
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell:%M:%S}".removesuffix(":00")
    return DATE if isinstance(cell, datetime.date | datetime.timedelta) else str(cell)
