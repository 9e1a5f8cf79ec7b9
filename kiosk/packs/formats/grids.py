"""The tables in some rows, each with its header: one below the other, or side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.files.document import Mark, Row
from kiosk.packs.files.signs import SIGN, is_only_signs, signs_in, without_signs
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP
from kiosk.packs.formats.headings import Role, heading, is_header
from kiosk.packs.media.names import PICTURES, SOUNDS, has_suffix
from kiosk.packs.text import tidy

_HEADER_WITHIN = 15
_FEWEST_LINES_IN_A_LIST = 4
_NUMBER = re.compile(r"[-+]?[\d.,]+[.)]?")
PERSON = re.compile(
    r"(?:(?:ich|du|er|sie|es|wir|ihr|I|you|he|she|it|we|they|je|j['’]|tu|ils?|elles?|on|nous|vous|yo"
    r"|tú|él|ellos|ellas?|usted(?:es)?|[nv]osotr[oa]s|as|io|lui|lei|noi|voi|loro)(?:[ /,]+|$))+",
    re.I,
)
_SIDES = (Role.WORDS, Role.QUESTION, Role.ANSWER, Role.DEFINITION, Role.BASE_FORM, Role.PERSON)


class Cells(NamedTuple):
    """A row with clean texts, as wide as its table."""

    line: int
    texts: Sequence[str]
    marks: Sequence[Mark]
    spanning: bool = False

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.texts))

    def part(self, start: int, end: int) -> "Cells":
        return Cells(self.line, self.texts[start:end], self.marks[start:end], self.spanning)


@dataclass(frozen=True)
class Grid:
    header: Sequence[str]
    """The column headings, which are all empty if the table has no header."""
    rows: Sequence[Cells]
    first_column: int = 0
    header_line: int | None = None
    titles: Sequence[Cells] = field(default=())
    """The rows above the header."""
    front: frozenset[int] = frozenset()
    """The columns on the front of a flash card, if the file says so."""

    @property
    def width(self) -> int:
        return len(self.header)

    def full_rows(self) -> list[Cells]:
        return [row for row in self.rows if len(row.filled) > 1]

    def part(self, start: int, end: int) -> "Grid":
        rows = [part for row in self.rows if (part := row.part(start, end)).filled]
        first = self.first_column + start
        return replace(self, header=self.header[start:end], rows=rows, first_column=first)


def are_persons(texts: Sequence[str]) -> bool:
    """Whether the texts are the persons of a conjugation: je, tu, il …"""
    return len(texts) > 3 and all(map(PERSON.fullmatch, texts))


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cleaned(rows: Sequence[Row]) -> list[Cells]:
    width = min(limits.COLUMNS, max((len(row.cells) for row in rows), default=0))
    result = []
    for row in rows:
        cells, missing = row.cells[:width], width - len(row.cells)
        texts = [*(_clean(cell.text) for cell in cells), *[""] * missing]
        marks = [*(cell.mark for cell in cells), *[Mark.NONE] * missing]
        if any(texts):
            result += _as_rows(Cells(row.line, texts, marks, row.spanning))
    return result


def _clean(text: str) -> str:
    """A cell with only a line to write on is empty."""
    lines = "\n".join(filter(None, map(tidy, text.split("\n")))) if "\n" in text else tidy(text)
    if signs := signs_in(lines) if "\n" in lines else "":  # they are no lines of their own
        lines = f"{without_signs(lines)} {signs}".strip()
    return "" if ANY_GAP.fullmatch(lines) else lines


def _as_rows(row: Cells) -> list[Cells]:
    """A whole list may be typed into two cells, one beside the other."""
    if "\n" not in "".join(row.texts):
        return [row]
    lengths = {text.count("\n") + 1 for text in row.filled}
    if len(row.filled) < 2 or len(lengths) > 1 or min(lengths) < _FEWEST_LINES_IN_A_LIST:
        return [row]
    columns = [text.split("\n") if text else [""] * min(lengths) for text in row.texts]
    return [row._replace(texts=texts) for texts in zip(*columns, strict=True)]


def grids_of(rows: Sequence[Cells]) -> Iterator[Grid]:
    for stacked in _one_below_the_other(rows):
        yield from _side_by_side(stacked)


def _one_below_the_other(rows: Sequence[Cells]) -> Iterator[Grid]:
    if not rows:
        return
    place = _header_place(rows)
    header = [""] * len(rows[0].texts) if place is None else _header_at(rows, place)
    grid = Grid(header, [])
    if place is not None:
        grid = Grid(header, [], 0, rows[place].line, rows[:place])
    own: list[Cells] = []
    rest = rows if place is None else rows[place + 1 :]
    for before, row in zip([None, *rest], rest, strict=False):
        apart = before is not None and (row.line > before.line + 1 or len(before.filled) == 1)
        if row.texts != header and apart and _is_clear_header(row):
            titles = [own.pop()] if own and len(own[-1].filled) == 1 else []
            yield replace(grid, rows=own)
            grid, own, header = Grid(row.texts, [], 0, row.line, titles), [], list(row.texts)
        else:
            own.append(row)
    yield replace(grid, rows=own)


def _is_clear_header(row: Cells) -> bool:
    return (
        all(len(text) < 40 for text in row.filled)
        and all(map(heading, row.filled))
        and is_header(row.texts)
    )


def _header_place(rows: Sequence[Cells]) -> int | None:
    """The index of the header row.

    Below rows of data, `Frage;Antwort` counts as vocabulary, but a quiz platform's header is still
    recognised.
    """
    full = 0
    for place, row in enumerate(rows[:_HEADER_WITHIN]):
        if remarks.is_worksheet_head(" ".join(row.filled)):
            continue
        if is_header(row.texts) and not any(map(is_only_signs, row.texts)):
            below = rows[place + 1].filled if place + 1 < len(rows) else []
            if len(below) > 1 and all(
                (h := heading(t)) and h.role is Role.OPTION and t[1:] for t in below
            ):
                continue  # its second row names the options
            roles = [found.role for text in _header_at(rows, place) if (found := heading(text))]
            if full <= 2 or (Role.QUESTION in roles and len(roles) > 3):
                return place
        full += len(row.filled) > 1
    first = next((n for n, row in enumerate(rows[:_HEADER_WITHIN]) if len(row.filled) > 1), None)
    if first is not None and _looks_like_a_header(rows[first], rows[first + 1 :]):
        return first
    return None


def _header_at(rows: Sequence[Cells], place: int) -> list[str]:
    """A header may take two rows, as in Socrative's sheet."""
    row, above = rows[place], rows[place - 1]
    if not place or above.line != row.line - 1 or len(row.filled) < 3:
        return list(row.texts)
    return [text or over for text, over in zip(row.texts, above.texts, strict=True)]


def _looks_like_a_header(row: Cells, rest: Sequence[Cells]) -> bool:
    """Recognise a header by how it differs from the rows, when not all its words are known."""
    below = [other for other in rest[:200] if len(other.filled) > 1]
    if len(below) < 2 or any(len(text) > 40 or text.endswith("?") for text in row.filled):
        return False
    if any(map(is_only_signs, row.filled)):
        return False
    columns = [n for n, text in enumerate(row.texts) if text]

    def differs(column: int, test: re.Pattern[str]) -> bool:
        values = [other.texts[column] for other in below if other.texts[column]]
        others = sum(bool(test.fullmatch(value)) for value in values)
        return others >= max(3, 0.9 * len(values)) and not test.fullmatch(row.texts[column])

    if any(differs(n, SIGN) and not has_suffix(row.texts[n], PICTURES + SOUNDS) for n in columns):
        return True
    for mark in (Mark.BOLD, Mark.HIGHLIGHT, Mark.UNDERLINE):
        alike = sum(all(mark in other.marks[n] for n in columns) for other in below)
        if all(mark in row.marks[n] for n in columns) and 3 * alike < len(below):
            return True
    if are_persons([other.texts[0] for other in below]) and not PERSON.fullmatch(row.texts[0]):
        return True
    if any(map(_NUMBER.fullmatch, row.filled)):
        return False
    if any(differs(n, _NUMBER) and any(map(str.isalpha, row.texts[n])) for n in columns):
        return True
    known = [found for text in row.filled if text[1:] and (found := heading(text))]
    named = (
        len(known) == 1 and known[0].role in (*_SIDES, Role.GROUP, Role.OFFICE, Role.PRIVATE)
    ) or len({one.sense for one in known}) > 1
    capitals = all(not text[0].islower() for text in row.filled)
    if named and (
        capitals or known[0].language or known[0].role is Role.QUESTION or len(known) > 1
    ):
        return True
    shouted = all(map(str.isupper, row.filled)) and not any(
        all(map(str.isupper, other.filled)) for other in below
    )
    return shouted or (
        capitals and all(differs(n, re.compile(r"[^A-ZÀ-Þ].*", re.S)) for n in columns)
    )


def _side_by_side(grid: Grid) -> list[Grid]:
    senses = [found and found.sense for found in map(heading, grid.header)]
    first = next(filter(None, senses), None)
    starts = [n for n, sense in enumerate(senses) if first and sense == first]
    used = [
        bool(grid.header[n]) or any(row.texts[n] for row in grid.rows) for n in range(grid.width)
    ]
    # A column without a heading, after an empty one, has the next list's numbers or its title.
    starts = [
        n - (n > 1 and used[n - 1] and not (grid.header[n - 1] or used[n - 2])) for n in starts
    ]
    parts = [grid.part(a, b) for a, b in pairwise([0, *starts[1:], grid.width])]
    if len(parts) > 1 and all(is_header(part.header) for part in parts):
        return parts
    runs = [list(run) for filled, run in groupby(range(grid.width), used.__getitem__) if filled]
    parts = [grid.part(run[0], run[-1] + 1) for run in runs]
    return parts if len(parts) > 1 and all(map(_is_a_list_of_its_own, parts)) else [grid]


def _is_a_list_of_its_own(part: Grid) -> bool:
    if any(part.header):
        roles = {found.role for text in part.header if (found := heading(text))}
        return (
            is_header(part.header)
            and not roles & {Role.OPTION, Role.WRONG}
            and (sum(found.role in _SIDES for text in part.header if (found := heading(text))) > 1)
        )
    numbered = all(_NUMBER.fullmatch(row.texts[0]) for row in part.full_rows())
    return part.width - numbered == 2


def in_twos(grid: Grid) -> list[Grid]:
    """Split a grid with four or six columns of words into lists of pairs, side by side."""
    rows = grid.full_rows()
    used = [n for n in range(grid.width) if any(any(map(str.isalpha, r.texts[n])) for r in rows)]
    if len(used) not in (4, 6):
        return []
    return [grid.part(a, b + 1) for a, b in zip(used[::2], used[1::2], strict=True)]
