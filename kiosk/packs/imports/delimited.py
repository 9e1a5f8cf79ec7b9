"""Text as a table: CSV, TSV, and Quizlet's exports with whatever the user put between the sides.

The `csv` module takes only one-character separators, and lets one stray quote swallow all the rows
after it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.imports.headings import is_header


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


SEPARATORS = (
    "\t",
    ";",
    "|",
    "---",
    "::",
    "=>",
    "->",
    "→",
    "=",
    " – ",
    " — ",
    " - ",
    " -- ",
    ",",
    ": ",
    ", ",
    "   ",
)
"""Of two that fit, the earlier is meant: a comma in a list with semicolons is part of a cell."""

_NAMED = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_STATED = re.compile(r'"?(?:sep=|#separator:)\s*?([a-z]+|[^a-z"])"?[;,\t]*', re.I)
_SAMPLE = 300
_PAIRS_ONLY = {"=", " – ", " — ", " - ", " -- ", ": ", "---"}
"""After the first of these, the rest of the line is the answer."""


def split(lines: Sequence[str], separator: str) -> Iterator[Row]:
    between = re.escape(separator) + " *" * (separator == "   ")
    pad = "" if " " in separator else " *"
    cell = re.compile(rf'(?:{pad}"((?:[^"]|"")*+)"{pad}(?={between}|\n)|(.*?))(?:({between})|\n)')
    unquoted = re.compile(rf"(?:(?!)()|(.*?))(?:({between})|\n)")
    text, start, line = "\n".join(lines) + "\n", 0, 1
    while start < len(text):
        cells, end = [], start
        while found := cell.match(text, end):
            if found[1] and separator != "," and _swallows_rows(found[1], separator):
                found = unquoted.match(text, end) or found
            cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
            end = found.end()
            if found[3] is None:
                break
        if separator in _PAIRS_ONLY and cells[2:]:
            cells = [cells[0], separator.join(cells[1:])]
        if any(map(str.strip, cells)) and not _STATED.fullmatch(text[start : end - 1]):
            yield Row(line, cells)
        start, line = end, line + text.count("\n", start, end)


def _swallows_rows(quoted: str, separator: str) -> bool:
    *rows, _last = quoted.split("\n")
    return bool(rows) and all(separator in row for row in rows)


def stated_separator(lines: Sequence[str]) -> str | None:
    found = next(filter(None, map(_STATED.fullmatch, lines[:10])), None)
    return found and _NAMED.get(found[1].lower(), found[1] if len(found[1]) == 1 else None)


def separator_of(lines: Sequence[str]) -> str | None:
    """None if the text is no table."""
    if stated := stated_separator(lines):
        return stated
    sample = [line for line in lines if line.strip(" \t;,") and not line.startswith(("# ", "###"))][
        :_SAMPLE
    ]
    joined = "\n".join(sample)
    fits = {sign: _fit(sample, sign) for sign in SEPARATORS if sign in joined}
    if re.search(",[^ \n]", joined) is None and not any(
        is_header(line.split(",")) for line in sample[:3]
    ):
        fits.pop(",", None)
    best = max(fits.values(), default=0)
    return next((sign for sign, fit in fits.items() if fit >= max(0.5, 0.8 * best)), None)


def _fit(sample: Sequence[str], separator: str) -> float:
    """The share of rows that it cuts cleanly, not counting the titles above the first."""
    rows = list(split(sample, separator))
    good = [_is_clean(row, separator) for row in rows]
    if separator in (", ", ": ") and sum(good) < 3:
        return 0
    first = good.index(True) if True in good[:6] else 0
    titles = min(first, sum(good))
    return sum(good) / (len(rows) - titles) if rows else 0


def _is_clean(row: Row, separator: str) -> bool:
    filled = [cell.strip() for cell in row.cells if cell.strip()]
    if any(cell.count('"') % 2 and (cell[0] == '"' or cell[-1] == '"') for cell in filled):
        return False
    if separator in (", ", ": ") and filled:  # as in any letter
        return len(filled) == 2 and len(filled[0].split()) <= 4 and len(filled[1].split()) <= 6
    return len(filled) > 1 or (separator in "\t;," and len(row.cells) > 1)


def table_of(lines: Sequence[str]) -> tuple[str, list[Row]] | None:
    """The separator and the rows."""
    text = [line for line in lines if line.strip()]
    if len(text) == 1 and (cards := text[0].strip("; ").split(";"))[2:] and separator_of(cards):
        found = table_of(cards)  # Quizlet's export with semicolons between the cards
        return found and (
            found[0],
            [row._replace(line=lines.index(text[0]) + 1) for row in found[1]],
        )
    if (separator := separator_of(lines)) is None:
        return None
    if separator == "|":  # a Markdown table has a rule under its header
        lines = ["" if re.fullmatch(r"[|:\- ]+", line) else line for line in lines]
    rows = list(islice(split(lines, separator), 2 * limits.QUESTIONS))
    return separator, _mend_commas(rows) if separator == "," else rows


def _mend_commas(rows: list[Row]) -> list[Row]:
    """Where the separating commas have no space after them, one that has is part of its cell."""
    usual = Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0
    if 2 * sum(cell.startswith(" ") for row in rows for cell in row.cells[1:]) > len(rows) * (
        usual - 1
    ):
        return rows
    mended = []
    for row in rows:
        cells = list(row.cells[:1])
        for cell in row.cells[1:]:
            if cell.startswith(" "):
                cells[-1] += "," + cell
            else:
                cells.append(cell)
        mended.append(row._replace(cells=cells) if len(cells) == usual < len(row.cells) else row)
    return mended
