"""Text as rows: CSV, TSV, Quizlet's exports, and lists that are typed with a dash or a sign."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.packs.formats.headings import is_header

_CSV = ("\t", ";", "|", ",")
_DASH, _BRACKETS, _QUESTION_MARK = " - ", "()", "? "
_PATTERNS = {
    "\t": "\t",
    ";": ";",
    "|": r"\|",
    "---": "-{3,}(?!>)",
    "::": "::",
    "→": r"[-=–]+>|[→⇒⟶➔➡]|<-+>|↔",
    "=": "==?",
    _DASH: r"(?<=\S) +(?:[-–—]|--)(?: +|$)",
    ",": ",",
    ": ": r":(?: |$)|(?<=[^\W\d]):(?=[^\W\d])",
    ", ": ", ",
    "   ": r"(?<=\S)(?: {3,}| ?\.{4,} ?)(?=\w)",
    _QUESTION_MARK: r"(?<=\?) +(?=\S[^?]*$)",
    "-": r"(?<=\w) ?[-–—] ?(?=\w)",
    "/": " ?/ ?",
    _BRACKETS: r" \((?=[^()]+\)$)",
}
"""If two separators fit, the earlier wins: in a list with semicolons, a comma is part of a cell."""
SEPARATORS = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
UNCERTAIN = ("-", "/", _BRACKETS)
"""These are as likely to be part of a term."""
_TYPED = ("\t", "→", "=", _DASH, "   ")
"""People who type a list switch between these separators without noticing."""
_UNEVEN_DASH = re.compile(
    r"(?<=[\w.)!?]) [-–—](?=\w{3})|(?<=[\w.)!?])(?:[-–—] (?!und|oder)|[–—](?=\w))"
)

_NAMED = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_STATED = re.compile(r'"?(?:sep=|#separator:)\s*?([a-z]+|[^a-z"])"?[;,\t]*', re.I)
_LABEL = re.compile(r"\s*(?:\d{1,4}[.)]|[-–•*])[ \t]+(?=\S)")
_SAMPLE, _MOST_LINES_IN_A_CELL = 300, 100


class Record(NamedTuple):
    line: int
    cells: list[str]


def stated_separator(lines: Sequence[str]) -> str | None:
    found = next(filter(None, map(_STATED.fullmatch, lines[:10])), None)
    return found and _NAMED.get(found[1].lower(), found[1] if len(found[1]) == 1 else None)


def is_statement(line: str) -> bool:
    return bool(_STATED.fullmatch(line))


def records(lines: Sequence[str], separator: str) -> Iterator[Record]:
    """The rows of a file with one character between its cells. The cells may be quoted."""
    start = 0
    while start < len(lines):
        line, length = lines[start], 1
        cells = line.split(separator) if len(separator) == 1 else _typed_cells(line, separator)
        if '"' in line and len(separator) == 1:
            cells, length = _quoted(lines[start : start + _MOST_LINES_IN_A_CELL], separator)
        if any(map(str.strip, cells)) and not is_statement(line):
            yield Record(start + 1, cells)
        start += length


def _quoted(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The cells that begin in the first line, and how many lines they take.

    A stray quote would swallow the rows after it, so then that line is taken as it stands.
    """
    padded = (line.replace(f'" {separator}', f'"{separator}').rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(padded, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        cells = []
    inner = [row for cell in cells for row in cell.split("\n")[:-1]]
    if cells and not (inner and separator != "," and all(separator in row for row in inner)):
        return cells, reader.line_num
    return [re.sub(r'^ *"([^"]*)" *$', r"\1", cell) for cell in lines[0].split(separator)], 1


def _typed_cells(line: str, separator: str, *, mixed: bool = False) -> list[str]:
    """A list's number or bullet stays with the first cell."""
    start = label.end() if (label := _LABEL.match(line)) else 0
    others = [*(SEPARATORS[name] for name in _TYPED), _UNEVEN_DASH] if mixed else []
    for pattern in (SEPARATORS[separator], *others):
        first, *rest = pattern.split(line[start:].strip(" "))
        if rest and first.strip():
            rest = [rest[0].removesuffix(")")] if separator == _BRACKETS else rest
            return [line[:start].replace("\t", " ") + first, *rest]
    return [line]


def separator_of(lines: Sequence[str]) -> str | None:
    """None if the text is no list of pairs and no table."""
    if stated := stated_separator(lines):
        return stated
    sample = [line for line in lines if line.strip(" \t;,") and not line.startswith("# ")]
    sample = sample[:_SAMPLE]
    joined = "\n".join(sample)
    fits = {name: _fit(sample, name) for name, sign in SEPARATORS.items() if sign.search(joined)}
    if not re.search(",[^ \n]", joined) and not any(is_header(s.split(",")) for s in sample[:3]):
        fits.pop(",", None)
    if any("|" not in line and is_header(line.split(",")) for line in sample[:3]):
        fits.pop("|", None)  # the bars part the steps or options in a cell
    if sum(typed := [fits.get(name, 0) for name in _TYPED]) > 0.9 > max(typed):
        fits[_TYPED[typed.index(max(typed))]] = _fit(sample, "\t", mixed=True)
    best = max((fit for name, fit in fits.items() if name not in UNCERTAIN), default=0)
    least = {name: max(0.6, best) if name in UNCERTAIN else max(0.3, 0.8 * best) for name in fits}
    return next((name for name, fit in fits.items() if fit >= least[name]), None)


def _fit(sample: Sequence[str], separator: str, *, mixed: bool = False) -> float:
    """The share of rows that the separator cuts cleanly, not counting titles above the first."""
    if separator in _CSV and not mixed:
        rows = [cells for _line, cells in records(sample, separator)]
    else:
        rows = [_typed_cells(line, separator, mixed=mixed) for line in sample]
    good = [_is_clean(cells, separator) for cells in rows]
    if separator in (", ", ": ", *UNCERTAIN) and sum(good) < 3:
        return 0
    first = good.index(True) if True in good[:6] else 0
    return sum(good) / (len(rows) - min(first, sum(good))) if rows else 0


def _is_clean(cells: Sequence[str], separator: str) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip()]
    if any(cell.count('"') % 2 and (cell[0] == '"' or cell[-1] == '"') for cell in filled):
        return False
    if separator == ", " and filled:  # ordinary prose has these too
        return len(filled) > 1 and all(len(cell.split()) <= 4 for cell in filled)
    if separator == ": " and filled:
        return len(filled) > 1 and len(filled[0].split()) <= 6
    if separator in (";", ",") and any(cell.count("(") != cell.count(")") for cell in filled[:1]):
        return False
    if separator == "\t" and filled and re.fullmatch(r"\d+[.)]|[-–•*]", filled[0]):
        return len(filled) > 2
    return len(filled) > 1 or (separator in _CSV and len(cells) > 1 and bool(cells[0].strip()))


def rows_of(lines: Sequence[str], separator: str, *, typed: bool) -> list[Record]:
    """A line without the separator is a row of one cell. `typed` text has no quoted cells."""
    if len(separator) == 1 and separator not in SEPARATORS:
        return list(records(lines, separator))
    if separator in _CSV and not (typed and separator == "\t"):
        rows = list(records(lines, separator))
        if separator == ",":
            return _with_mended_commas(rows)
        if separator == "\t" and _is_aligned_by_tabs(rows):
            return rows_of(
                [re.sub(r'(^|\t)"([^"\t]*)"(?=\t|$)', r"\1\2", line) for line in lines],
                "\t",
                typed=True,
            )
        return rows
    mixed = separator in _TYPED
    rows = [
        Record(number, _typed_cells(line, separator, mixed=mixed))
        for number, line in enumerate(lines, 1)
        if line.strip()
    ]
    if separator == "\t":
        return [Record(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]
    widths = Counter(len(cells) for _line, cells in rows if cells[1:])
    if widths and widths.most_common(1)[0][0] > 2:
        return rows
    return [row if len(row.cells) < 3 else _as_pair(lines[row.line - 1], row) for row in rows]


def _as_pair(line: str, row: Record) -> Record:
    """After the first separator, the rest of the line is the answer."""
    start = line.find(row.cells[1], len(row.cells[0]))
    return Record(row.line, [row.cells[0], line[start:]])


def _is_aligned_by_tabs(rows: Sequence[Record]) -> bool:
    """Whether the tabs only line up two texts a line, and do not stand for empty cells."""
    pairs = all(sum(bool(cell.strip()) for cell in cells) <= 2 for _line, cells in rows)
    seconds = {
        next((n for n, c in enumerate(cells) if n and c.strip()), 0) for _line, cells in rows
    }
    return (
        pairs and len(seconds) > 1 and not any("\n" in cell for row in rows for cell in row.cells)
    )


def _with_mended_commas(rows: list[Record]) -> list[Record]:
    """Where the separating commas have no space after them, one that has is part of its cell."""
    usual = Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0
    spaced = sum(cell.startswith(" ") for row in rows for cell in row.cells[1:])
    if 2 * spaced > len(rows) * (usual - 1):
        return rows
    mended = []
    for row in rows:
        cells = row.cells[:1]
        for cell in row.cells[1:]:
            if cell.startswith(" "):
                cells[-1] += "," + cell
            else:
                cells.append(cell)
        mended.append(row._replace(cells=cells) if len(cells) == usual < len(row.cells) else row)
    return mended
