"""Reading class lists from a file: a register in any document, or one pupil a line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from kiosk.packs.class_lists.headers import class_in, roles_in
from kiosk.packs.class_lists.nicknames import nicknames
from kiosk.packs.class_lists.person_names import Name
from kiosk.packs.class_lists.registers import Entry, Row, entries
from kiosk.packs.class_lists.search import NameList
from kiosk.packs.files.document import Section, Table
from kiosk.packs.files.opening import open_document
from kiosk.packs.formats.delimited import is_statement, records, stated_separator
from kiosk.packs.formats.people import PRIVATE_TITLE, are_names
from kiosk.packs.text import tidy

MOST_NAMES = 300
"""The most names that one class may have."""
_MOST_ROWS = 5000
_TYPED_COLUMN = re.compile(r"(?<=\S)(?: {2,}|:? (?:[-–] )?(?=\d))")
"""A column break in typed text: several spaces, or the space before a date or a mark."""


def read_names(file: str, data: bytes, longest: int) -> list[NameList]:
    """The file's class lists, one for each sheet and class. Raises RefusedError."""
    document, lists = open_document(data, "en"), []
    for section in document.sections:
        if section.size > _MOST_ROWS:
            continue
        classes: dict[str, list[Entry]] = {}
        for entry in entries(_rows(section), class_in(section.name)):
            classes.setdefault(entry.class_name, []).append(entry)
        sheet = section.name if len(document.sections) > 1 else ""
        for class_name, own in classes.items():
            names = _each_once([entry.name for entry in own if entry.name])
            left_out = tuple(entry.text for entry in own if not entry.name)
            expected = bool(class_name or PRIVATE_TITLE.search(PurePath(file).stem))
            if 0 < len(names) <= MOST_NAMES and _is_a_class(own, document.kind, expected=expected):
                class_label = "" if class_name in sheet else class_name
                part = " · ".join(filter(None, (sheet, class_label)))
                lists.append(NameList(file, part, class_name, nicknames(names, longest), left_out))
    return lists


def _is_a_class(found: Sequence[Entry], kind: str, *, expected: bool) -> bool:
    """Whether the entries look like a class.

    The test is lenient, since the teacher picks a list by its preview. It only keeps out such
    things as a letter or a word table.
    """
    if any(entry.headed for entry in found):
        return True
    names = [" ".join(entry.name).strip().title() for entry in found if entry.name]
    typed_list = kind == "text" and all(name.count(" ") < 3 for name in names)
    return 2 * len(names) > len(found) and (expected or typed_list or are_names(names))


def _each_once(names: list[Name]) -> list[Name]:
    """The names, without repeats if most of them repeat.

    Then each row is a mark or a day, not a pupil. A few repeats are kept, since two pupils may have
    the same name.
    """
    counts = Counter(names)
    repeated = sum(count > 1 for count in counts.values())
    return [*counts] if repeated > 1 and 2 * repeated > len(counts) else names


def _rows(section: Section) -> list[Row]:
    rows = ([tidy(cell) for cell in row] for row in _cells(section))
    return [row for row in rows if any(row)]


def _cells(section: Section) -> Iterator[Row]:
    """The section's rows. If the names are in tables, running text only gives the class's name."""
    lines = [paragraph.content.text for paragraph in section.paragraphs()]
    if not any(roles_in(row.texts) for row in section.rows()) and len(lines) > len(section.rows()):
        yield from _split(lines)
        return
    for block in section.blocks:
        if isinstance(block, Table):
            yield from (row.texts for row in block.rows)
        elif class_in(block.text):
            yield [block.text]


def _split(lines: Sequence[str]) -> list[Row]:
    counts = {sign: sum(sign in line for line in lines) for sign in "\t;|,"}
    if sum(bool(_TYPED_COLUMN.search(line)) for line in lines) > max(
        len(lines) / 2, *counts.values()
    ):
        return [_TYPED_COLUMN.split(line.strip()) for line in lines]
    separator = stated_separator(lines) or next(
        (sign for sign, count in counts.items() if 2 * count >= max(counts.values()) > 0), "\t"
    )
    rows: list[Row] = [record.cells for record in records(lines, separator)]
    header = next((row for row in rows if roles_in(row)), ())
    pairs = all(len(row) < 3 and all(cell[:1] in " " for cell in row[1:]) for row in rows)
    if separator == "," and (len(header) == 1 or (pairs and not header)):
        return [[line.strip('"')] for line in lines if not is_statement(line)]  # “Maier, Jörg”
    return rows
