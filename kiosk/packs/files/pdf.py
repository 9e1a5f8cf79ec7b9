"""PDF with text in it, through pdfplumber: its ruled tables, and the lines around them."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException

from kiosk.packs import import_problems, limits
from kiosk.packs.files.building import Blocks
from kiosk.packs.files.document import Section, Text, joined
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.pdf_lines import (
    Box,
    Decorations,
    PdfLine,
    in_columns,
    inside,
    lines_of,
    unwrapped,
    without_fractions,
)
from kiosk.packs.files.pdf_pictures import PagePictures
from kiosk.packs.files.signs import without_signs
from kiosk.packs.problems import RefusedError

_MARGIN = 0.1
"""The share of a page's height in which its header and its footer stand."""
_PAGE_NUMBER = re.compile(
    r"\W*(?:page|seite|página|p\.|s\.)? ?\d+(?: ?(?:/|of|von|de|sur) ?\d+)?\W*", re.I
)


class _Table(NamedTuple):
    box: Box
    rows: list[list[Text | None]]


class _Page(NamedTuple):
    height: float
    lines: list[PdfLine]
    tables: list[_Table]


def read(data: bytes, figures: Figures) -> Section:
    pictures = PagePictures(data, figures)
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # it remarks on most real files
    try:
        with pdfplumber.open(io.BytesIO(pictures.pdf)) as document:
            if len(document.pages) > limits.PAGES:
                raise RefusedError(import_problems.TOO_MANY_PAGES, limit=limits.PAGES)
            pages = [_page(page, pictures) for page in document.pages]
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise RefusedError(import_problems.PASSWORD) from error
        raise
    texts = (without_signs(line.text.text).strip() for page in pages for line in page.lines)
    if not any(texts) and not any(page.tables for page in pages):
        raise RefusedError(import_problems.SCAN)
    return _joined(_without_margins(pages))


def _page(page: Any, pictures: PagePictures) -> _Page:
    decorations, ruled, tables = Decorations(page), page.find_tables(), []
    characters = [c for c in page.chars if c["upright"]]
    characters += pictures.as_characters(page, [cell for table in ruled for cell in table.cells])
    everything = characters = without_fractions(characters, decorations)
    for table in ruled:
        box = Box(*table.bbox)
        own = [c for c in characters if inside(c, box)]
        rows = [_cells(row, own, decorations) for row in table.rows]
        if sum(sum(bool(cell and cell.text) for cell in row) > 1 for row in rows) > 1:
            tables.append(_Table(box, rows))
            characters = [c for c in characters if not inside(c, box)]
    lines = _lines(characters, decorations, page.width)
    if tables and sum(len(line.cells) > 2 for line in lines) > 1:  # only some rows are ruled
        lines, tables = _lines(everything, decorations, page.width), []
    page.close()
    return _Page(page.height, lines, tables)


def _lines(characters: Sequence[Any], decorations: Decorations, width: float) -> list[PdfLine]:
    columns = in_columns(characters, width)
    own = (unwrapped(lines_of(column, decorations), width / len(columns)) for column in columns)
    return [line for lines in own for line in lines]


def _cells(row: Any, characters: Sequence[Any], decorations: Decorations) -> list[Text | None]:
    whole = Box(*row.bbox)
    own = [c for c in characters if inside(c, whole)]

    def cell(box: Box) -> Text:
        lines = lines_of([c for c in own if inside(c, box)], decorations)
        return joined("\n", [line.text for line in unwrapped(lines, 0, box.right - 6)])

    return [cell(Box(*corners)) if corners else None for corners in row.cells]


def _without_margins(pages: Sequence[_Page]) -> list[_Page]:
    """Drop page numbers, and lines that are repeated at the top or the foot of the pages."""

    def in_margin(page: _Page, line: PdfLine) -> tuple[int, str] | None:
        near = not _MARGIN < line.top / page.height < 1 - _MARGIN
        return (
            (round(line.top / 4), re.sub(r"\d+", "", without_signs(line.text.text)))
            if near
            else None
        )

    seen = Counter(in_margin(page, line) for page in pages for line in page.lines)

    def stays(page: _Page, line: PdfLine) -> bool:
        if (place := in_margin(page, line)) is None:
            return True
        repeated = seen[place] > max(1, len(pages) / 2) and len(place[1]) > 12
        return not (repeated or _PAGE_NUMBER.fullmatch(line.text.text))

    return [page._replace(lines=[n for n in page.lines if stays(page, n)]) for page in pages]


def _in_order(page: _Page) -> Iterator[PdfLine | _Table]:
    tables = sorted(page.tables, key=lambda table: table.box.top)
    for line in page.lines:
        while tables and tables[0].box.top < line.top:
            yield tables.pop(0)
        yield line
    yield from tables


def _joined(pages: Sequence[_Page]) -> Section:
    """Join the pages into one section. A table may continue over a page break."""
    sizes = Counter(round(line.size) for page in pages for line in page.lines)
    usual = sizes.most_common(1)[0][0] if sizes else 0
    blocks, rows = Blocks(), list[list[Text | None]]()
    for page in pages:
        for number, item in enumerate(_in_order(page)):
            goes_on = isinstance(item, _Table) and number == 0 and rows
            if rows and not (goes_on and len(item.rows[0]) == len(rows[0])):  # type: ignore[union-attr]
                blocks.table(rows)
                rows = []
            if isinstance(item, _Table):
                rows += item.rows
                continue
            if item.apart:
                blocks.paragraph(Text())
            blocks.paragraph(item.text, heading=item.size > 1.15 * usual)
    if rows:
        blocks.table(rows)
    return blocks.section()
