"""CSV that a spreadsheet opens with its default settings, with users' text staying text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

from kiosk.base.languages import LANGUAGES

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER_OR_DATE = re.compile(
    r"[(€$]?[.,]?\d[\d\s.,:/+\-]*(?:[eE][+-]?\d+)?[%€)]?|(?i:true|false|wahr|falsch)"
)
_SHOWN_AS_WRITTEN = re.compile(r"(0|[1-9]\d{0,9})(,(?!\d{3}$)\d{0,7}[1-9])?")
"""In English, a comma before three digits marks the thousands."""
_ROWS_A_PIECE = 2000


def cell(value: object, decimal_sign: str = ",") -> object:
    """An apostrophe keeps `=1+1` from being run, and `3/4` from becoming the third of April."""
    if isinstance(value, str):
        altered = _NUMBER_OR_DATE.fullmatch(value) and not _SHOWN_AS_WRITTEN.fullmatch(value)
        return f"'{value}" if altered or _FORMULA.match(value) else value
    if isinstance(value, float):
        return f"{value:.1f}".replace(".", decimal_sign)
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return int(value) if isinstance(value, bool) else value


def local(date: str | None) -> datetime | None:
    return datetime.fromisoformat(date).astimezone() if date else None


def as_csv(
    header: Sequence[str], rows: Iterable[Sequence[object]], language: str
) -> Iterator[bytes]:
    """Every cell is quoted, since LibreOffice splits at commas as well as at semicolons."""
    sign = LANGUAGES[language].decimal_sign
    yield codecs.BOM_UTF8
    batch: list[Sequence[object]] = [header]
    rest = iter(rows)
    while batch:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL)
        writer.writerows([cell(value, sign) for value in row] for row in batch)
        yield text.getvalue().encode()
        batch = list(islice(rest, _ROWS_A_PIECE))
