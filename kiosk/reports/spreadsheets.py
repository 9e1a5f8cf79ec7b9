"""CSV as German Excel opens it by a double click, with users' text staying text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER_OR_DATE = re.compile(r"[(€$]?[.,]?\d[\d\s.,:/eE+\-]*[%€)]?|(?i:true|false|wahr|falsch)")
_SHOWN_AS_WRITTEN = re.compile(r"(0|[1-9]\d{0,9})(,\d{0,7}[1-9])?")
_ROWS_A_PIECE = 2000


def cell(value: object) -> object:
    """An apostrophe keeps `=1+1` from being run, and `3/4` from becoming the third of April."""
    if isinstance(value, str):
        altered = _NUMBER_OR_DATE.fullmatch(value) and not _SHOWN_AS_WRITTEN.fullmatch(value)
        return f"'{value}" if altered or _FORMULA.match(value) else value
    if isinstance(value, float):
        return f"{value:.1f}".replace(".", ",")
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return int(value) if isinstance(value, bool) else value


def local(date: str | None) -> datetime | None:
    return datetime.fromisoformat(date).astimezone() if date else None


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8
    batch: list[Sequence[object]] = [header]
    rest = iter(rows)
    while batch:
        text = io.StringIO()
        csv.writer(text, delimiter=";").writerows(map(cell, row) for row in batch)
        yield text.getvalue().encode()
        batch = list(islice(rest, _ROWS_A_PIECE))
