"""OpenDocument texts, spreadsheets and slides, through odfdo."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import IO, Any

import odfdo

from kiosk.packs import limits
from kiosk.packs.files.building import Blocks, Run, in_font, is_coloured, list_number, text_of
from kiosk.packs.files.cell_formats import (
    displayed,
    is_surely_meant_as_date,
    without_needless_zeros,
)
from kiosk.packs.files.document import BULLET, DATE, PICTURE, SOUND, Document, Mark, Row, Text
from kiosk.packs.files.formulas import from_mathml
from kiosk.packs.files.workbooks import Sheet, workbook

_UNSEEN = {
    "office:annotation", "text:note", "text:tracked-changes", "text:table-of-content",
    "presentation:notes", "svg:title", "svg:desc", "table:shapes", "text:ruby-text",
}  # fmt: skip
_SIGNS = {"text:tab": "\t", "text:line-break": "\n", "draw:plugin": SOUND}
_PARAGRAPHS = ("text:p", "text:h")
_ROWS = "(./table:table-row|./*/table:table-row|./*/*[not(self::table:table-cell)]/table:table-row)"
_COLUMNS = "./table:table-column|./*/table:table-column"

Look = Mapping[str, str]
"""A style's text properties."""


def read(file: IO[bytes], parts: Mapping[str, bytes]) -> Document:
    document = odfdo.Document(file)  # type: ignore[arg-type]
    reader = _Reader(document, parts)
    if b"spreadsheet" not in parts["mimetype"]:
        return Document("odt", [reader.blocks_in(document.body, Blocks()).section()])
    tables = document.body.get_elements("./table:table")
    return workbook("ods", map(reader.sheet, tables))


def _count(element: Any, attribute: str) -> int:
    return int(element.get_attribute_string(attribute) or 1)


def _is_shown(element: Any) -> bool:
    return element.get_attribute_string("table:visibility") in (None, "visible")


class _Reader:
    def __init__(self, document: Any, parts: Mapping[str, bytes]) -> None:
        self._parts = parts
        styles = (s for part in (document.styles, document.content) for s in part.get_styles())
        self._styles = {
            (
                style.get_attribute_string("style:family"),
                style.get_attribute_string("style:name"),
            ): style
            for style in styles
        }
        self._look = cache(self._look_of)
        self._merged: dict[int, Text | None] = {}
        """By column, the text of a cell that is merged with those below it."""
        self._counts: dict[object, dict[int, int]] = {}
        self._last_list: dict[str | None, object] = {}

    # Text

    def _look_of(self, family: str, name: str | None, generation: int = 0) -> Look:
        if (style := self._styles.get((family, name))) is None or not name or generation > 20:
            return {}
        parent = style.get_attribute_string("style:parent-style-name")
        own = {k: v for part in style.children for k, v in part.attributes.items()}
        heading = {"heading": "yes"} if name in ("Title", "Subtitle") else {}
        return {**self._look(family, parent, generation + 1), **own, **heading}

    def _runs(self, element: Any, look: Look) -> Iterator[Run]:
        family = "paragraph" if element.tag in _PARAGRAPHS else "text"
        look = {**look, **self._look(family, element.get_attribute_string("text:style-name"))}
        line = look.get("style:text-line-through-style") or look.get("style:text-line-through-type")
        struck = line not in (None, "none")
        seen = not struck and look.get("text:display") != "none"

        def run(text: str | None) -> Run:
            shown = in_font(text or "", look.get("style:font-name")) if seen else ""
            return Run(shown, _mark(look), _position(look))

        yield run(element.text)
        for child in element.children:
            if child.tag in _SIGNS:
                yield run(_SIGNS[child.tag])
            elif child.tag == "text:s":
                yield run(" " * min(_count(child, "text:c"), 100))
            elif child.tag.startswith("draw:"):
                yield run(self._framed(child))
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, look)
            yield run(child.tail)

    def _framed(self, frame: Any) -> str:
        """The text for a frame with a formula or a picture.

        A text box is read after its paragraph.
        """
        for embedded in frame.get_elements(".//draw:object"):
            folder = embedded.get_attribute_string("xlink:href") or ""
            source = self._parts.get(f"{folder.removeprefix('./')}/content.xml", b"")
            if b"MathML" in source[:400]:
                return from_mathml(source.decode())
        return PICTURE if frame.get_elements(".//draw:image|.//draw:object") else ""

    def blocks_in(self, container: Any, blocks: Blocks, look: Look | None = None) -> Blocks:
        for child in container.children:
            self._block(child, blocks, look or {})
        return blocks

    def _block(self, element: Any, blocks: Blocks, look: Look, label: str = "") -> None:
        if element.tag in _PARAGRAPHS:
            style = self._look("paragraph", element.get_attribute_string("text:style-name"))
            heading = element.tag == "text:h" or "heading" in style or "heading" in look
            blocks.paragraph(text_of(self._runs(element, look)), label, heading=heading)
            for box in element.get_elements("./draw:frame/draw:text-box|./draw:custom-shape"):
                self.blocks_in(box, blocks)
        elif element.tag == "text:list":
            self._list(element, blocks, element.get_attribute_string("text:style-name"))
        elif element.tag == "table:table":
            blocks.table([self._cells(row) for row in element.get_elements(_ROWS)])
        elif element.tag == "draw:image":
            blocks.paragraph(Text(PICTURE))
        elif element.get_attribute_string("presentation:class") == "title":
            self.blocks_in(element, blocks, {"heading": "yes"})
        elif element.tag not in _UNSEEN and element.get_attribute_string("text:display") != "none":
            self.blocks_in(element, blocks, look)

    # Lists

    def _list(self, element: Any, blocks: Blocks, style: str | None) -> None:
        continued: object = element.get_attribute_string("text:continue-list")
        if not continued and element.get_attribute_string("text:continue-numbering") == "true":
            continued = self._last_list.get(style)
        name = self._last_list[style] = element.get_attribute_string("xml:id") or object()
        self._counts[name] = self._counts.get(continued, {})
        self._items(element, blocks, self._styles.get((None, style)), self._counts[name], 1)

    def _items(
        self, element: Any, blocks: Blocks, style: Any, counts: dict[int, int], depth: int
    ) -> None:
        level = style and style.get_element(f"./*[@text:level='{depth}']")
        for item in element.children:
            label = ""
            first = next(iter(item.children), None)
            if item.tag == "text:list-item" and first is not None and first.tag != "text:list":
                start = level.get_attribute_string("text:start-value") if level else None
                restart = item.get_attribute_string("text:start-value")
                counts[depth] = int(restart or counts.get(depth, int(start or 1) - 1) + 1)
                for deeper in [other for other in counts if other > depth]:
                    del counts[deeper]
                label = _label(level, counts[depth])
            for child in item.children:
                if child.tag == "text:list":
                    self._items(child, blocks, style, counts, depth + 1)
                else:
                    self._block(child, blocks, {}, label)
                label = ""

    # Tables

    def _cells(self, row: Any, styles: Mapping[int, str | None] | None = None) -> list[Text | None]:
        cells: list[Text | None] = []
        for cell in row.children:
            own = cell.get_attribute_string("table:style-name") or (styles or {}).get(len(cells))
            text = self.blocks_in(cell, Blocks(), self._look("table-cell", own)).as_cell()
            if day := cell.get_attribute_string("office:date-value"):
                whole = len(re.findall(r"\w+", text.text)) > 2
                text = text if whole and is_surely_meant_as_date(int(day[:4])) else Text(DATE)
            if (
                cell.get_attribute_string("office:value-type") == "time"
                and text.text.count(":") > 1
            ):
                text = Text(displayed(cell.get_value(), "h:mm", "en"))
            if cell.get_attribute_string("office:value-type") == "percentage":
                text = Text(without_needless_zeros(text.text))
            shown = self._merged.get(len(cells))
            if cell.tag != "table:covered-table-cell":
                spans = (
                    _count(cell, f"table:number-{way}-spanned") > 1 for way in ("rows", "columns")
                )
                shown, self._merged[len(cells)] = (
                    text,
                    text if tuple(spans) == (True, False) else None,
                )
            cells += [shown] * min(_count(cell, "table:number-columns-repeated"), limits.COLUMNS)
        return cells[: limits.COLUMNS]

    def sheet(self, table: Any) -> Sheet:
        columns = [
            column
            for column in table.get_elements(_COLUMNS)[: limits.COLUMNS]
            for _copy in range(min(_count(column, "table:number-columns-repeated"), limits.COLUMNS))
        ]
        styles = {
            n: column.get_attribute_string("table:default-cell-style-name")
            for n, column in enumerate(columns)
        }
        hidden = {n for n, column in enumerate(columns) if not _is_shown(column)}

        def rows() -> Iterator[Row]:
            line = 1
            for row in table.get_elements(_ROWS):
                copies = _count(row, "table:number-rows-repeated")
                cells = [
                    c if c and n not in hidden else Text()
                    for n, c in enumerate(self._cells(row, styles))
                ]
                if _is_shown(row) and any(cell.text for cell in cells):
                    yield from (Row(line + n, cells) for n in range(copies))
                line += copies

        look = self._look("table", table.get_attribute_string("table:style-name"))
        return Sheet(table.name or "", look.get("table:display") == "false", rows())


def _label(level: Any, number: int) -> str:
    if not level or level.tag != "text:list-level-style-number":
        return BULLET
    prefix, style, suffix = (
        level.get_attribute_string(f"style:num-{part}") or ""
        for part in ("prefix", "format", "suffix")
    )
    return f"{prefix}{list_number(number, style)}{suffix}".strip() if style else ""


def _mark(look: Look) -> Mark:
    found = {
        Mark.BOLD: look.get("fo:font-weight") in ("bold", "600", "700", "800", "900"),
        Mark.UNDERLINE: look.get("style:text-underline-style", "none") != "none",
        Mark.HIGHLIGHT: is_coloured(look.get("fo:background-color")),
        Mark.COLOUR: is_coloured(look.get("fo:color")),
    }
    return Mark(sum(mark for mark in found if found[mark]))


def _position(look: Look) -> str:
    height = look.get("style:text-position", "0%").split()[0]
    return "" if height == "0%" else "_" if height.startswith(("sub", "-")) else "^"
