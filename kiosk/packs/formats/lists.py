"""Lines with a separator in each: a CSV file, or pairs that are typed with a dash or a tab."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kiosk.packs import import_problems, limits
from kiosk.packs.files.document import Row, Table, Text
from kiosk.packs.files.signs import is_only_signs
from kiosk.packs.formats import delimited, remarks
from kiosk.packs.formats.entries import EntryKind, UnplayableError
from kiosk.packs.formats.languages import sides_differ
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables.reader import TableReader, Variant

_SETTINGS_SECTION = re.compile(r"\[[^\[\]]+\]\s*")
_RULE = re.compile(r"[|:+\-=_ ]*")
_CODE = re.compile(r"\s*(?:<\w[^>]*>|[{}\[\]],?\s*$|\"\w+\": )")
_FEWEST_COLUMNS_OF_A_QUIZ = 4


class _List(NamedTuple):
    separator: str
    table: Table
    other_lines: set[int]
    """Lines that belong to the list but are not rows: a cell's further lines, and `sep=`."""
    overfull: list[int]
    """Rows with a comma too many."""


def propose(source: Source, variant: Variant = Variant.AS_LABELLED) -> Proposal | None:
    if (found := _list_in(source)) is None:
        return None
    weak = found.separator in delimited.UNCERTAIN
    proposal = source.proposal("table", Evidence.WEAK if weak else Evidence.REGULAR)
    proposal.explained |= found.other_lines
    for line in found.overfull:
        proposal.skip(line, UnplayableError(import_problems.EXTRA_COMMA))
    reader = TableReader(source, proposal, variant)
    is_typed = source.document.kind != "text" and found.separator == "\t"
    if is_typed and len({len(row.cells) for row in found.table.rows}) > 1:
        reader.read(found.table)  # typed tabs do not say under which heading an item stands
    else:
        reader.read_all([found.table])
    if weak and all(entry.style is EntryKind.CHOICE for entry in proposal.entries[:9]):
        proposal.evidence = Evidence.REGULAR  # statements with (true) and (false)
    pairs = [(entry.prompt, entry.answers[0]) for entry in proposal.entries if entry.answers]
    if found.separator == "/" and sides_differ(pairs):
        proposal.evidence = Evidence.REGULAR
    return proposal


def tables_of(source: Source) -> list[Table]:
    found = _list_in(source)
    return [found.table] if found else []


@lru_cache(maxsize=1)  # several layouts ask for it, one after the other
def _list_in(source: Source) -> _List | None:
    lines, places = _lines(source)
    typed = source.document.kind != "text"
    separator = delimited.separator_of(lines)
    if separator is None or _is_something_else(lines, separator, typed=typed):
        return None
    records = delimited.rows_of(lines, separator, typed=typed)[: limits.ROWS + 1]
    widths = Counter(len(cells) for _line, cells in records if cells[1:])
    usual = widths.most_common(1)[0][0] if widths else 0
    rows, overfull = list[Row](), list[int]()
    others = {
        n for n, line in zip(places, lines[:10], strict=False) if delimited.is_statement(line)
    }
    for line, cells in records:
        if separator == "," and any(cells[usual:]) and usual < _FEWEST_COLUMNS_OF_A_QUIZ:
            overfull.append(places[line - 1])
        elif len(cells) > 1:  # a line without the separator may be a title, and is left to others
            rows.append(Row(places[line - 1], list(map(Text, cells))))
            others.update(places[line : line + sum(cell.count("\n") for cell in cells)])
    return _List(separator, Table(rows), others, overfull)


def _is_something_else(lines: Sequence[str], separator: str, *, typed: bool) -> bool:
    """Whether the lines are settings, program code, or prose with commas."""
    if separator == "=":
        return any(map(_SETTINGS_SECTION.fullmatch, lines))
    text = "\n".join(sample := lines[:100])
    if separator == "," and typed and 4 * text.count(", ") > 3 * text.count(","):
        return True
    return separator != "\t" and 4 * sum(bool(_CODE.match(line)) for line in sample) > len(sample)


def _lines(source: Source) -> tuple[Sequence[str], Sequence[int]]:
    """The running text without its headings, and the number of each line."""
    paragraphs = [p for p in source.section.paragraphs() if not p.heading and p.text.strip()]
    paragraphs = [
        p for p in paragraphs if not (remarks.is_example(p.text) or is_only_signs(p.text))
    ]
    cards = paragraphs[0].text.strip("; ").split(";") if len(paragraphs) == 1 else []
    if len(cards) > 2 and delimited.separator_of(cards):  # Quizlet, with semicolons between cards
        return cards, [paragraphs[0].line] * len(cards)
    lines, places = list[str](), list[int]()
    for paragraph in paragraphs:
        blank = range(places[-1] + 1 if places else 1, paragraph.line)[:3]
        pieces = _side_by_side("" if _RULE.fullmatch(paragraph.text) else paragraph.text)
        lines += [*[""] * len(blank), *pieces]
        places += [*blank, *[paragraph.line] * len(pieces)]
    return lines, places


def _side_by_side(line: str) -> list[str]:
    """Two pairs may share a line, with tabs between them."""
    pieces = re.split(r"\t+| {3,}", line.strip())
    return pieces if all(re.search(r"[^\W\d] [-–=] [^\W\d]", piece) for piece in pieces) else [line]
