"""Pictures that each have a word above, below or beside them become the rows of a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kiosk.packs.files.document import Block, Mark, Paragraph, Row, Section, Table, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import is_only_signs, is_sound, signs_in, without_signs
from kiosk.packs.formats import remarks
from kiosk.packs.formats.categories.finding import categories_in
from kiosk.packs.formats.categories.likelihood import Likelihood
from kiosk.packs.formats.entries import ANY_GAP

_LETTER = re.compile(r"\(?([A-Ha-h])[.)]?")
_NUMBERING = re.compile(r"^(?:\d{1,3}[.)]|[-–•=:→])\s+")
_NO_CAPTION = re.compile(
    r"[?:=\t{}|→;]|\s[-–—]\s|^\(?[A-Ha-h][.)]\s|^(?:abb|abbildung|fig|figure|figura|bild|picture"
    r"|foto|photo|quelle|source)\b\.? ?\d|©|^[\[#]",
    re.I,
)
_LONGEST_IN_WORDS = 9
_FEWEST = 3


class _Pair(NamedTuple):
    line: int
    sign: str
    caption: Text


def with_captions_in_rows(section: Section, figures: Figures) -> Section:
    """A table of categories stays as it is."""
    found = categories_in(section, section.tables())
    kept = {one.rows[0].line for one in found if one.likelihood is Likelihood.LIKELY}
    blocks: list[Block] = []
    for are_tables, own in groupby(section.blocks, lambda block: isinstance(block, Table)):
        run = Section(list(own))
        if are_tables:
            for table in run.tables():
                stays = any(row.line in kept for row in table.rows)
                blocks += [table] if stays else _in_a_table(table, figures)
        else:
            blocks += _in_paragraphs(run.paragraphs(), figures)
    return replace(section, blocks=blocks)


def _caption(text: Text) -> Text:
    return Text(_NUMBERING.sub("", without_signs(text.text).strip()))


def _is_a_caption(text: Text) -> bool:
    words = _caption(text).text
    if not any(map(str.isalnum, words)) or len(words.split()) > _LONGEST_IN_WORDS:
        return False
    remark = remarks.is_instruction(words) or remarks.is_title(words)
    return not (remark or _NO_CAPTION.search(words) or ANY_GAP.search(words))


def _has_both(text: Text) -> bool:
    return len(signs_in(text.text)) == 1 and _is_a_caption(text)


def _as_blocks(pairs: Sequence[_Pair]) -> list[Block]:
    """With letters for captions, the pictures are a question's options."""
    if all(_LETTER.fullmatch(pair.caption.text) for pair in pairs) and len(pairs) <= 6:
        return [
            Paragraph(pair.line, Text(pair.sign), pair.caption.text.strip("().") + ")")
            for pair in pairs
        ]
    return [Table([Row(pair.line, [Text(pair.sign), pair.caption]) for pair in pairs])]


def _differ(pairs: Sequence[_Pair], figures: Figures) -> bool:
    """The same flag before each word of a column is no picture of that word."""
    names = {figures.name(pair.sign) or place for place, pair in enumerate(pairs)}
    return 4 * len(names) >= 3 * len(pairs)


# Tables


def _in_a_table(table: Table, figures: Figures) -> Iterator[Block]:
    if not any(signs_in(text) for row in table.rows for text in row.texts):
        yield table
        return
    titles = [row for row in table.rows if _is_a_title(row)]
    rows = [row for row in table.rows if not _is_a_title(row)]
    found = (way(rows) for way in (_in_cells, _in_alternate_rows, _in_alternate_columns))
    pairs = next((own for own in found if len(own) > 1 and _differ(own, figures)), None)
    if pairs is None:
        yield table
    elif not titles:
        yield from _as_blocks(pairs)
    else:
        paired = (Row(pair.line, [Text(pair.sign), pair.caption]) for pair in pairs)
        yield Table(sorted([*titles, *paired], key=lambda row: row.line))


def _is_a_title(row: Row) -> bool:
    return row.spanning and len(row.cells) > 1 and not signs_in("".join(row.texts))


def _in_cells(rows: Sequence[Row]) -> list[_Pair]:
    """Each cell has a picture and its word."""
    cells = [(row.line, cell) for row in rows for cell in row.cells if cell.text]
    if 5 * sum(_has_both(cell) for _line, cell in cells) < 4 * len(cells):
        return []
    return [_Pair(line, signs_in(cell.text), _caption(cell)) for line, cell in cells]


def _in_alternate_rows(rows: Sequence[Row]) -> list[_Pair]:
    """A row of pictures, and a row of their words."""

    def pictured(row: Row) -> bool:
        return all(is_only_signs(text) for text in row.texts if text)

    if len(rows) % 2 and not pictured(rows[0]):
        rows = rows[1:]  # a title
    twos = list(zip(rows[::2], rows[1::2], strict=False))
    if twos and pictured(twos[0][1]):
        twos = [(below, above) for above, below in twos]
    if len(rows) % 2 or not all(
        pictured(ours) and not signs_in("".join(words.texts)) for ours, words in twos
    ):
        return []
    pairs = [
        _Pair(ours.line, signs_in(cell.text), _caption(word))
        for ours, words in twos
        for cell, word in zip(ours.cells, [*words.cells, *[Text()] * len(ours.cells)], strict=False)
        if cell.text or word.text
    ]
    whole = sum(bool(pair.sign) and _is_a_caption(pair.caption) for pair in pairs)
    return pairs if 5 * whole >= 4 * len(pairs) else []


def _in_alternate_columns(rows: Sequence[Row]) -> list[_Pair]:
    """Picture, word, picture, word."""
    used = sorted({n for row in rows for n, text in enumerate(row.texts) if text})
    if len(used) < 4 or len(used) % 2:
        return []
    pairs = []
    for row in rows:
        cells = [row.cells[n] if n < len(row.cells) else Text() for n in used]
        for one, other in zip(cells[::2], cells[1::2], strict=True):
            picture, word = (one, other) if is_only_signs(one.text) else (other, one)
            if is_only_signs(picture.text) and _is_a_caption(word) and not signs_in(word.text):
                pairs.append(_Pair(row.line, signs_in(picture.text), _caption(word)))
            elif one.text or other.text:
                return []
    return pairs


# Running text


def _in_paragraphs(paragraphs: Sequence[Paragraph], figures: Figures) -> list[Block]:
    lines = [p for p in paragraphs if p.content.text.strip()]
    if not any(signs_in(p.text) for p in lines):
        return list(paragraphs)
    ways = (_apart(lines), _alternating(lines), _in_one_line(lines), _in_two_lines(lines))
    found = max(ways, key=lambda way: sum(map(len, way.values())))
    pairs = [pair for own in found.values() for pair in own]
    taken = {line for own in found for line in own}
    rest = [p for p in lines if p.line not in taken and without_signs(p.text) and not p.heading]
    lettered = all(_LETTER.fullmatch(pair.caption.text) for pair in pairs)
    mainly = len(pairs) >= max(_FEWEST - (not rest), len(rest)) and _differ(pairs, figures)
    if not pairs or not (lettered or mainly):
        return list(paragraphs)
    starts = {min(own): these for own, these in found.items()}
    blocks, waiting = list[Block](), list[_Pair]()
    for paragraph in paragraphs:
        if paragraph.line in taken:
            waiting += starts.pop(paragraph.line, [])
        elif paragraph.content.text.strip() or not waiting:
            blocks += [*(_as_blocks(waiting) if waiting else ()), paragraph]
            waiting = []
    return blocks + (_as_blocks(waiting) if waiting else [])


_Found = dict[tuple[int, ...], list[_Pair]]
"""The pairs, by the lines that they are made of."""


def _is_a_picture(line: Paragraph) -> bool:
    """A sound may come with it."""
    kinds = sorted(map(is_sound, signs_in(line.text)))
    return is_only_signs(line.content.text) and (len(kinds) == 1 or kinds == [False, True])


def _is_a_word(line: Paragraph) -> bool:
    return not signs_in(line.text) and _is_a_caption(line.shown)


def _paired(one: Paragraph, other: Paragraph) -> _Found:
    picture, word = (one, other) if _is_a_picture(one) else (other, one)
    if not (_is_a_picture(picture) and _is_a_word(word)):
        return {}
    sign, *spoken = sorted(signs_in(picture.text), key=is_sound)
    caption = _caption(word.shown) + Text("".join(spoken))
    return {(one.line, other.line): [_Pair(one.line, sign, caption)]}


def _apart(lines: Sequence[Paragraph]) -> _Found:
    """Empty lines part the pairs, as they part slides."""
    found: _Found = {}
    for _offset, own in groupby(enumerate(lines), lambda one: one[1].line - one[0]):
        if len(block := [line for _place, line in own]) == 2:
            found |= _paired(*block)
    return found


def _alternating(lines: Sequence[Paragraph]) -> _Found:
    """One word too many must be a title, or else nothing says whose the words are."""
    runs: list[list[Paragraph]] = [[]]
    for line in lines:
        fits = _is_a_picture(line) or _is_a_word(line)
        if not fits or (runs[-1] and _is_a_picture(runs[-1][-1]) == _is_a_picture(line)):
            runs.append([])
        runs[-1] += [line] if fits else []
    found: _Found = {}
    for run in (run for run in runs if len(run) > 3):
        if len(run) % 2 == 0 and _is_a_title_above(run):
            continue  # a title, and a picture too many
        start = len(run) % 2
        if not start or (_is_a_word(run[0]) and (run[0] is lines[0] or _is_a_title_above(run))):
            for one, other in zip(run[start::2], run[start + 1 :: 2], strict=True):
                found |= _paired(one, other)
    return found


def _is_a_title_above(run: Sequence[Paragraph]) -> bool:
    """Whether the first of its words looks unlike the next. A logo may stand above it."""
    first, second = [line for line in run if _is_a_word(line)][:2]
    bold = [Mark.BOLD in line.content.mark for line in (first, second)]
    return first.heading > second.heading or bold[0] > bold[1]


def _in_one_line(lines: Sequence[Paragraph]) -> _Found:
    return {
        (line.line,): [_Pair(line.line, signs_in(line.text), _caption(line.shown))]
        for line in lines
        if _has_both(line.shown) and not _LETTER.fullmatch(without_signs(line.text))
    }


def _in_two_lines(lines: Sequence[Paragraph]) -> _Found:
    """Pictures side by side, and their words in the next line with tabs between them."""
    found: _Found = {}
    for above, below in pairwise(lines):
        signs = signs_in(above.text) if is_only_signs(above.text) else ""
        words = [Text(word) for word in re.split(r"\s*\t\s*| {3,}", below.text.strip())]
        if 1 < len(signs) == len(words) and all(map(_is_a_caption, words)):
            found[above.line, below.line] = [
                _Pair(above.line, sign, _caption(word))
                for sign, word in zip(signs, words, strict=True)
                if not signs_in(word.text)
            ]
    return found
