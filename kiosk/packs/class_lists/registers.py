"""Finding the pupils in the rows of a class register. Nothing of its other columns is kept."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kiosk.packs.class_lists.headers import Role, class_in, is_class, is_title, roles_in
from kiosk.packs.class_lists.person_names import (
    Name,
    are_first_names,
    first_name_score,
    from_parts,
    from_whole,
    name_in,
    surnames_lead,
)

Row = Sequence[str]

_TITLE_ROWS = 12
_MOSTLY = 0.8
"""A second column that is filled less than this, relative to the first, holds remarks."""
_NUMBER_AND_NAME = re.compile(r"(\d+\.?) (\D.*)")


class Entry(NamedTuple):
    class_name: str
    name: Name | None
    text: str
    """The text of the name's cells, even if it is no name."""
    headed: bool


class _Part(NamedTuple):
    """The rows under one header or one class's title."""

    class_name: str
    roles: Mapping[int, Role]
    rows: list[Row]


def entries(rows: Sequence[Row], class_name: str) -> Iterator[Entry]:
    for part in _parts(rows, class_name):
        yield from _read(part, part.roles) if part.roles else _read_without_header(part)


def _parts(rows: Sequence[Row], class_name: str) -> list[_Part]:
    """Split the rows at each header, and at each title that names a class.

    Rows above the fullest header are only titles, even if one of them says “Name:”.
    """
    headers = [roles_in(row) for row in rows]
    sizes = [len(roles) for roles in headers[:_TITLE_ROWS]]
    start = sizes.index(max(sizes)) if sizes else 0
    parts = [_Part(class_name, {}, [])]
    for n, (row, roles) in enumerate(zip(rows, headers, strict=True)):
        last, filled = parts[-1], [cell for cell in row if cell]
        is_line = len(filled) == 1 or n < start or is_title(filled[0])
        if n >= start and len(roles) >= max(1, min(2, len(last.roles))):
            parts.append(_Part(last.class_name, roles, []))
        elif is_line and (named := class_in(" ".join(filled))):
            parts.append(_Part(named, last.roles, []))
        elif n >= start:
            last.rows.append(row)
    return [part for part in parts if part.rows]


def _cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _side_by_side(roles: Mapping[int, Role]) -> list[dict[Role, int]]:
    """The columns of each list in the table. A header that repeats means lists side by side."""
    lists: list[dict[Role, int]] = [{}]
    for column, role in roles.items():
        if role in lists[-1]:
            lists.append({})
        lists[-1][role] = column
    return [own for own in lists if own.keys() >= lists[0].keys() - {Role.CLASS}]


def _read(part: _Part, roles: Mapping[int, Role], *, leading: bool = False) -> Iterator[Entry]:
    rows = part.rows if 0 in roles else [*map(_with_its_number_apart, part.rows)]
    for columns in _side_by_side(roles):
        whole = columns.get(Role.LAST_AND_FIRST, columns.get(Role.NAME))
        first, last = columns.get(Role.FIRST, columns.get(Role.CALLED)), columns.get(Role.LAST)
        first, last = (whole, last) if first is None else (first, whole if last is None else last)
        split = last is not None or whole is None
        written = [*filter(None, (name_in(_cell(row, first)) for row in rows))]
        leads = surnames_lead(written, otherwise=leading or Role.LAST_AND_FIRST in columns)
        only_first, class_name = are_first_names(written), part.class_name
        for row in rows:
            class_name = _cell(row, columns.get(Role.CLASS)) or class_name
            given = _cell(row, columns.get(Role.CALLED)) or _cell(row, first)
            surname = f"{_cell(row, last)} {_cell(row, columns.get(Role.SECOND_LAST))}".strip()
            text, name = f"{given} {surname}".strip(), None
            if (found := name_in(given)) and not _is_a_remark(found, surname):
                name = (
                    from_parts(found, name_in(surname))
                    if split
                    else from_whole(found, surname_leads=leads, among_first_names=only_first)
                )
            if text:
                yield Entry(class_name, name, text, bool(part.roles))


def _is_a_remark(name: str, surname: str) -> bool:
    """Whether the text is a remark, such as “Average” or “Mrs Smith”. Franz List is a pupil."""
    return (
        not surname
        and is_title(name)
        and not any(first_name_score(w) > 0 for w in name.split()[:1])
    )


def _with_its_number_apart(row: Row) -> Row:
    """Split a leading number from the name. In a PDF, a right-aligned number may touch it."""
    touching = _NUMBER_AND_NAME.fullmatch(row[0])
    return [*touching.groups(), *row[1:]] if touching else row


def _read_without_header(part: _Part) -> Iterator[Entry]:
    rows = _below_the_titles(part.rows)
    columns = [[_cell(row, n) for row in rows] for n in range(max(map(len, rows), default=0))]
    names = {n: [name for cell in own if (name := name_in(cell))] for n, own in enumerate(columns)}
    places = [n for n, own in names.items() if 2 * sum(len(name) > 1 for name in own) >= len(rows)]
    if not places:
        return
    classes = [n for n, own in enumerate(columns) if all(map(is_class, own))]
    roles = dict.fromkeys(classes[:1], Role.CLASS)
    begin_like_pupils = [
        n for n in places if 2 * sum(map(_first_word_score, names[n])) >= len(names[n])
    ]
    numbered = all(later - earlier == 2 for earlier, later in pairwise(places)) and not classes
    full = 2 * sum(" " in name for name in names[places[0]]) > len(names[places[0]])
    sparse = len(places) > 1 and len(names[places[1]]) < _MOSTLY * len(names[places[0]])
    if len(begin_like_pupils) > 2 or (numbered and len(begin_like_pupils) == 2 and full):
        cells = [[name] for n in places for name in names[n]]  # a seating plan, or one long line
        yield from _read(part._replace(rows=[*cells]), {0: Role.NAME})
    elif len(places) == 1 or sparse or (full and not _holds_first_names(names[places[1]])):
        yield from _read(part._replace(rows=rows), roles | {places[0]: Role.NAME})
    else:
        one, other = places[:2]
        lead = sum(map(_first_word_score, names[other])) - sum(map(_first_word_score, names[one]))
        surnames = names[one]
        in_order = len(surnames) > 3 and surnames == sorted(surnames, key=str.casefold)
        first, last = (other, one) if lead > 0 or (lead == 0 and in_order) else (one, other)
        yield from _read(part._replace(rows=rows), roles | {first: Role.FIRST, last: Role.LAST})


def _first_word_score(name: str) -> int:
    return first_name_score(name.split()[0])


def _holds_first_names(column: Sequence[str]) -> bool:
    """Whether a column has the pupils' first names, rather than parents' full names or remarks."""
    return sum(first_name_score(name.split()[-1]) for name in column) > 0 or (
        sum(map(_first_word_score, column)) < 0
    )


def _below_the_titles(rows: list[Row]) -> list[Row]:
    widths = [sum(map(bool, row)) for row in rows]
    is_table = 2 * sum(width > 1 for width in widths) > len(rows)
    for n, row in enumerate(rows):
        name = name_in(next(filter(None, row)))
        if widths[n] > 1 or (not is_table and name and not _is_a_remark(name, "")):
            return rows[n:]
    return []
