"""The tables of categories in a section, each with the task above it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kiosk.packs import limits
from kiosk.packs.files.document import Mark, Paragraph, Section, Table, Text
from kiosk.packs.files.signs import without_signs
from kiosk.packs.formats import remarks
from kiosk.packs.formats.categories import words
from kiosk.packs.formats.categories.likelihood import Likelihood, likelihood_of
from kiosk.packs.formats.categories.shapes import Shape, shapes_of, titles_in
from kiosk.packs.formats.grids import Cells, cleaned
from kiosk.packs.formats.headings import is_header
from kiosk.packs.text import tidy

_LINES_ABOVE = 4
_MOST_ROWS = 2000
_NUMBERING = re.compile(
    r"^(?:(?:aufgabe|task|exercise|exercice|ejercicio|übung|nr\.) ?\d+[a-z]?[.:)]?|\d{1,2}[.)]"
    r"|[a-h]\)) +(?:[-–] )?",
    re.I,
)
_NO_PROMPT = re.compile(
    r"\W*(?:lösung(?:en|sblatt)?|solutions?|answers?(?: key)?|key|corrigé|soluci\w+)\W*"
    r"|\W*(?:answer|antwort|lösung|réponse|respuesta) ?:.*|\W*sep=.*",
    re.I,
)


class Found(NamedTuple):
    shape: Shape
    likelihood: Likelihood
    rows: Sequence[Cells]
    """From the headings on."""
    prompt: str
    above: list[int]
    """The lines of its task, and of a list of the words to be sorted."""
    is_a_copy: bool = False
    """It is the pupils' empty copy of another."""

    @property
    def lines(self) -> set[int]:
        return {*self.above, *(row.line for row in self.rows)}


def categories_in(section: Section, tables: Sequence[Table]) -> list[Found]:
    """Those that are at least possible. `tables` are the section's own, or made of its lines."""
    parts = [p for t in tables if len(t.rows) <= _MOST_ROWS for p in _parts(cleaned(t.rows))]
    taken = {row.line for table in tables for row in table.rows}
    loose = [
        p for p in section.paragraphs() if p.line not in taken and without_signs(p.text).strip()
    ]
    loose = [p for p in loose if not remarks.is_worksheet_head(p.text)] if parts else []
    lines, found, end = [paragraph.line for paragraph in loose], list[Found](), 0
    for rows in parts:
        above = loose[bisect_left(lines, end) : bisect_left(lines, rows[0].line)]
        sides, end = [_likeliest(side, above) for side in _side_by_side(rows)], rows[-1].line
        least = min(side.likelihood if side else Likelihood.NO for side in sides)
        found += (side._replace(likelihood=least) for side in sides if side)
    return [one for one in _with_copies(found) if one.likelihood]


def _likeliest(rows: Sequence[Cells], above: Sequence[Paragraph]) -> Found | None:
    titles = [Paragraph(r.line, Text(r.filled[0]), heading=True) for r in titles_in(rows)]
    rows, above = rows[len(titles) :], [*above, *titles]
    own = (_judged(s, rows, above[-_LINES_ABOVE:], alone=len(above) == 1) for s in shapes_of(rows))
    best = max(own, key=lambda one: one.likelihood, default=None)
    return best and best._replace(above=[*best.above, *(title.line for title in titles)])


def _side_by_side(rows: Sequence[Cells]) -> list[Sequence[Cells]]:
    """An empty column parts tables that each have several columns."""
    used = [any(column) for column in zip(*(row.texts for row in rows), strict=True)]
    runs = [list(run) for filled, run in groupby(range(len(used)), used.__getitem__) if filled]
    if len(runs) < 2 or min(map(len, runs)) < 2:
        return [rows]
    return [[p for row in rows if (p := row.part(run[0], run[-1] + 1)).filled] for run in runs]


def _parts(rows: Sequence[Cells]) -> Iterator[Sequence[Cells]]:
    """On a sheet, an empty row parts two tables if the second has a title or plain headings."""

    def begins(place: int) -> bool:
        row, below = rows[place], rows[place + 1 : place + 2]
        if not below or not (row.spanning or row.line > rows[place - 1].line + 1):
            return False
        if len(row.filled) == 1:
            return len(below[0].filled) > 1
        bold = all(mark for text, mark in zip(row.texts, row.marks, strict=True) if text)
        known = words.are_categories(row.filled) or is_header(row.texts)
        return known or (bold and not any(below[0].marks))

    first = len(titles_in(rows)) + 1
    starts = [0, *filter(begins, range(first, len(rows))), len(rows)]
    starts = [a for before, a in pairwise([-2, *starts]) if a > before + 1 or a == len(rows)]
    return (rows[start:end] for start, end in pairwise(starts) if end > start)


def _judged(shape: Shape, rows: Sequence[Cells], above: list[Paragraph], *, alone: bool) -> Found:
    """`alone`: one line is all that stands between this table and the one before."""
    banks = [paragraph for paragraph in above if _lists_the_items(paragraph.text, shape)]
    texts = {p.line: tidy(without_signs(p.text)) for p in above if p not in banks}
    near = [p for p in reversed(above) if p not in banks and len(p.text) <= limits.PROMPT]
    near = [p for p in near if not _NO_PROMPT.fullmatch(texts[p.line])]
    # What stands above a heading belongs to something else.
    near = near[: next((n + 1 for n, p in enumerate(near) if p.heading), None)]
    tasks = [p for p in near if _is_a_task(texts[p.line])]
    titles = [p for p in near[:1] if alone or _is_a_title(p, texts[p.line])]
    chosen = (tasks or titles)[:1]
    prompt = "".join(_NUMBERING.sub("", texts[paragraph.line]) for paragraph in chosen)
    told = " ".join([prompt, *(texts[p.line] for p in near if p.heading)]).strip()
    own = [paragraph.line for paragraph in (*banks, *chosen) if not paragraph.heading]
    return Found(shape, likelihood_of(shape, told), rows, prompt, own)


def _lists_the_items(text: str, shape: Shape) -> bool:
    if len(text) > 2 * limits.PROMPT or _is_a_task(text):
        return False
    return 2 * sum(item in text for item in shape.items) > len(shape.items) > 0


def _is_a_task(text: str) -> bool:
    return words.asks_for_groups(text) or remarks.asks_to_sort(text) or remarks.is_instruction(text)


def _is_a_title(paragraph: Paragraph, text: str) -> bool:
    stands_out = paragraph.heading or paragraph.content.mark & (Mark.BOLD | Mark.UNDERLINE)
    is_an_option = re.match(r"\(?[A-Ha-h][.)] ", text)
    return not is_an_option and (bool(stands_out) or text.endswith((":", "?")))


def _with_copies(found: list[Found]) -> list[Found]:
    """The task may stand above the pupils' copy, which has at most an example filled in."""
    last: dict[tuple[str, ...], int] = {}
    for place, one in enumerate(found):
        earlier = last.get(names := tuple(one.shape.names))
        last[names] = place
        if earlier is None:
            continue
        copy = found[earlier]
        if not set(copy.shape.items) < set(one.shape.items):
            continue
        prompt = copy.prompt or one.prompt
        if likelihood := max(one.likelihood, likelihood_of(one.shape, prompt)):
            found[place] = one._replace(likelihood=likelihood, prompt=prompt)
            found[earlier] = copy._replace(likelihood=likelihood, is_a_copy=True)
    return found
