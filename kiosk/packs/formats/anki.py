"""Anki's packages, and its “Notes in Plain Text” with their `#key:value` headers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import unescape
from typing import NamedTuple

from kiosk.packs import import_problems
from kiosk.packs.files.document import GAP, Row, Table, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.formulas import LATEX
from kiosk.packs.formats import delimited
from kiosk.packs.formats.entries import MOST_GAPS, OTHER_GAP, Entry, EntryKind, UnplayableError
from kiosk.packs.formats.formula_masks import masked
from kiosk.packs.formats.joining import on_one_line
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables.reader import TableReader
from kiosk.packs.text import tidy

_HEADER = re.compile(
    r'"?#(separator|html|tags|columns|deck|notetype|if matches'
    r'|(?:tags|deck|notetype|guid) column):(.*?)"?[;,\t]*',
    re.I,
)
_ARGUMENT = r"(?<=[\w}^])\{(?!\{c\d)(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\}){0,200}\}"
"""The braces of LaTeX, which do not close a gap."""
_CLOZE = re.compile(
    rf"\{{\{{c(\d+(?:,\d+)*)::((?:(?!\{{\{{c\d)(?>{_ARGUMENT}|.)){{0,600}}?)"
    r"(?:::(.{0,600}?))?\}\}"
)
"""Where gaps are nested, this matches the innermost."""
_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")
_ANSWER_RULE = re.compile(r"<hr id=\W{0,2}answer\W{0,2}>")


class _Note(NamedTuple):
    line: int
    deck: str
    fields: list[str]


class _NoteType(NamedTuple):
    names: list[str]
    """The names of the fields, if the file has them."""
    notes: list[_Note]
    front: frozenset[int] = frozenset()
    """The fields on the front of its first card, if the file says so."""


def propose(source: Source) -> Proposal | None:
    figures = source.document.figures
    if source.document.kind == "apkg":
        kinds = [_from_package(table, figures) for table in source.section.tables()]
    elif any(_HEADER.fullmatch(line) or _CLOZE.search(line) for line in source.lines[:10]):
        kinds = _from_text(source.lines, figures)
    else:
        return None
    proposal = source.proposal("anki", Evidence.MARKED)
    reader = TableReader(source, proposal)
    for names, notes, front in kinds:
        rows = []
        for line, _deck, fields in notes:
            if _CLOZE.search(fields[0]):
                with proposal.entry_at(line):
                    for entry in _gaps(line, tidy(on_one_line(fields[0])), tidy(fields[1])):
                        proposal.add(entry)
            else:
                rows.append(Row(line, [Text(masked(field)) for field in fields]))
        reader.read_fields(Table(rows), names, front)
    decks = {note.line: tidy(note.deck.rpartition("::")[2]) for k in kinds for note in k.notes}
    proposal.entries = sorted(
        (replace(entry, topic=decks[entry.line] or entry.topic) for entry in proposal.entries),
        key=lambda entry: entry.line,
    )
    return proposal


def _fields(cells: Sequence[str], html: str, figures: Figures) -> list[str]:
    """A note's fields as text, padded to at least two. `html` is `true`, `false` or unknown."""
    from kiosk.packs.files.html import plain_text

    def sound(found: re.Match[str]) -> str:
        return figures.at(unescape(found[1]), None)

    texts = (_SOUND.sub(sound, _ANSWER_RULE.split(cell)[-1]) for cell in cells)
    fields = [
        t if html == "false" else plain_text(t, figures.at, surely=html == "true") for t in texts
    ]
    return fields + [""] * (2 - len(fields))


def _from_package(table: Table, figures: Figures) -> _NoteType:
    header, *rows = table.rows
    notes = [_Note(row.line, row.texts[0], _fields(row.texts[1:], "true", figures)) for row in rows]
    front = frozenset(n for n, name in enumerate(header.cells[1:]) if name.mark)
    return _NoteType(header.texts[1:], notes, front)


def _from_text(lines: Sequence[str], figures: Figures) -> list[_NoteType]:
    found = [_HEADER.fullmatch(line) for line in lines[:12]]
    headers = {header[1].lower(): header[2].strip() for header in found if header}
    body = ["" if n < len(found) and found[n] else line for n, line in enumerate(lines)]
    separator = delimited.stated_separator(lines) or "\t"
    if not any(separator in line for line in body) and not any(map(_CLOZE.search, body)):
        separator = delimited.separator_of(body) or separator  # a spreadsheet has saved it again
    special = {
        int(value) - 1: key.split()[0]
        for key, value in headers.items()
        if key.endswith(" column") and re.fullmatch("[0-9]{1,3}", value)
    }

    def own(cells: Sequence[str]) -> list[str]:
        return [cell for n, cell in enumerate(cells) if n not in special]

    kinds: dict[str, list[_Note]] = defaultdict(list)
    for line, cells in delimited.records(body, separator):
        if not cells[0].startswith("#") or any(cells[1:]):
            about = headers | {
                special[n]: cell for n, cell in enumerate(cells) if n in special and cell
            }
            fields = _fields(own(cells), headers.get("html", "").lower(), figures)
            kinds[about.get("notetype", "")].append(_Note(line, about.get("deck", ""), fields))
    names = own(headers["columns"].split(separator)) if "columns" in headers else []
    return [_NoteType(names, notes) for notes in kinds.values()]


def _gaps(line: int, text: str, extra: str) -> Iterator[Entry]:
    """A question for each gap. Gaps with another number are filled in, as Anki shows them."""
    gaps = list(_CLOZE.finditer(text))
    if "image-occlusion:" in text:
        raise UnplayableError(import_problems.NEEDS_PICTURE)
    if len(gaps) > MOST_GAPS:
        raise UnplayableError(import_problems.OTHER_TYPE, text="cloze")
    for gap in gaps:

        def shown(other: re.Match[str], gap: re.Match[str] = gap) -> str:
            if other.start() == gap.start():
                return f"{GAP} ({gap[3]})" if gap[3] else GAP
            return OTHER_GAP if other[1] == gap[1] else other[2]

        prompt = _CLOZE.sub(shown, text)
        for _depth in range(3):
            prompt = _CLOZE.sub(r"\2", prompt)
        prompt, explanation = (extra, "") if prompt == GAP else (prompt, extra)
        in_a_formula = any(f.start() < gap.start() < f.end() for f in LATEX.finditer(text))
        answer = rf"\({gap[2].strip()}\)" if in_a_formula else gap[2].strip()
        yield Entry(line, prompt, (answer,), EntryKind.TYPED, explanation=explanation)
