"""The groups that some rows would give: in columns, in rows, or by ticks."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.files.document import DATE, Mark
from kiosk.packs.files.signs import is_only_signs, without_signs
from kiosk.packs.formats.entries import ANY_GAP
from kiosk.packs.formats.grids import Cells
from kiosk.packs.formats.item_entries import items_in
from kiosk.packs.model import Bin

_LONGEST_NAME = 60
_TICK = re.compile("[xX✓✔☒✗✘+]\ufe0f?")
_NOTHING = "-–—/.…☐ "
_NO_NAME = re.compile(rf"{DATE}|^\(?[A-Ha-h]\) |^[☐☒]")
"""A date, or an option of a quiz."""
_EXAMPLE = re.compile(r"^(?:z\. ?B\.|e\.g\.|p\. ?e[xj]\.|Bsp\.)[:,]? +", re.I)
_ABOVE_THE_NAMES = re.compile(
    r"\w*(?:gruppen?|klassen?)|kategorien?|oberbegriffe?|groupe?s?|grupos?|cat[eé]gor\w+|class",
    re.I,
)
_MOST_NAMES = 8
"""More than a question may have, so that the teacher is told of the limit."""
_ROW_NUMBER = re.compile(r"\d{1,3}[.)]?")
_STANDING_OUT = (Mark.BOLD, Mark.HIGHLIGHT, Mark.UNDERLINE, Mark.COLOUR)


class Way(Enum):
    COLUMNS = auto()
    ROWS = auto()
    """Each row begins with a group's name."""
    TICKS = auto()
    """Each row is an item, with a tick under its group."""


class Shape(NamedTuple):
    way: Way
    bins: list[Bin]
    cells: list[Sequence[str]]
    """Below the headings, each row with a cell for each bin."""
    stands_out: bool = False
    """The headings look unlike the items."""

    @property
    def names(self) -> list[str]:
        return [own.name for own in self.bins]

    @property
    def items(self) -> list[str]:
        return [item for own in self.bins for item in own.items]


def titles_in(rows: Sequence[Cells]) -> list[Cells]:
    return list(takewhile(lambda row: len(row.filled) < 2, rows))


def shapes_of(rows: Sequence[Cells]) -> Iterator[Shape]:
    """`rows` begin with the headings. A bin may be empty, as on the pupils' copy."""
    if not 0 < len(rows) <= 2 * limits.LIST_ENTRIES:
        return
    used = [n for n in range(len(rows[0].texts)) if any(row.texts[n] for row in rows)]
    if rows[1:] and all(_ROW_NUMBER.fullmatch(row.texts[used[0]]) for row in rows[1:]):
        used = used[rows[0].texts[used[0]].lower().strip(".") in ("", "#", "nr", "no") :]
    texts = [[row.texts[n] for n in used] for row in rows]
    marks = [[row.marks[n] for n in used if row.texts[n]] for row in rows]
    is_headed = len(used) == 2 and _head_rows(*texts[0])
    found = (
        [] if is_headed else [_ticked(texts) or _in_columns(texts, stands_out=_stand_out(marks))]
    )
    if 0 < len(named := texts[is_headed:]) <= _MOST_NAMES and len(used) > 1:
        turned = _in_columns(list(zip(*named, strict=True)), stands_out=False)
        found.append(turned and turned._replace(way=Way.ROWS))
    yield from filter(None, found)


def _head_rows(first: str, second: str) -> bool:
    """“Group” and “Examples” are no categories, but stand above rows that begin with one."""
    return bool(_ABOVE_THE_NAMES.fullmatch(first) and not _ABOVE_THE_NAMES.fullmatch(second))


def _stand_out(marks: Sequence[Sequence[Mark]]) -> bool:
    below = [own for row in marks[1:] for own in row]
    return any(
        all(mark in own for own in marks[0]) and 2 * sum(mark in own for own in below) < len(below)
        for mark in _STANDING_OUT
    )


def _names(header: Sequence[str]) -> list[str]:
    """None unless there are a few, and each can be written before a colon."""
    lines = (" ".join(without_signs(text).split()) for text in header)
    names = [re.sub(": ", " – ", name.rstrip(": ")) for name in lines]
    fit = all(0 < len(name) <= _LONGEST_NAME and not _NO_NAME.search(name) for name in names)
    distinct = len(set(names)) == len(names)
    return names if fit and distinct and limits.FEWEST_BINS <= len(names) <= _MOST_NAMES else []


def _in_columns(texts: Sequence[Sequence[str]], *, stands_out: bool) -> Shape | None:
    if not (names := _names(texts[0])):
        return None
    cells: list[Sequence[str]] = [
        [text if text.strip(_NOTHING) and not ANY_GAP.fullmatch(text) else "" for text in row]
        for row in texts[1:]
    ]
    columns = [[row[n] for row in cells if row[n]] for n in range(len(names))]
    plain = [text for column in columns for text in column if not re.search("[,;\n]", text)]
    are_phrases = 2 * sum(" " in text for text in plain) > len(plain)
    bins = [
        Bin(name, tuple(_items(column, among_phrases=are_phrases and len(column) > 1)))
        for name, column in zip(names, columns, strict=True)
    ]
    return Shape(Way.COLUMNS, bins, cells, stands_out)


def _items(cells: Sequence[str], *, among_phrases: bool) -> Iterator[str]:
    """Among phrases, the comma of “thick, elastic walls” parts nothing."""
    for cell in cells:
        text = _EXAMPLE.sub("", "" if is_only_signs(cell) else without_signs(cell)) or cell
        parts = items_in(text)
        is_a_list = ";" in text or len(parts) > 2 or len({len(p.split()) for p in parts}) == 1
        yield from parts if is_a_list or not among_phrases else items_in(text, commas=False)


def _ticked(texts: Sequence[Sequence[str]]) -> Shape | None:
    names, rows = _names(texts[0][1:]), texts[1:]
    ticks = [[n for n, text in enumerate(row[1:]) if text.strip(_NOTHING)] for row in rows]
    placed = [(row[0], own[0]) for row, own in zip(rows, ticks, strict=True) if len(own) == 1]
    signs = (text for row in rows for text in row[1:] if text.strip(_NOTHING))
    if not (names and placed and len(placed) == len(rows) and all(map(_TICK.fullmatch, signs))):
        return None
    bins = [
        Bin(name, tuple(item for item, home in placed if item and home == n))
        for n, name in enumerate(names)
    ]
    return Shape(Way.TICKS, bins, [])
