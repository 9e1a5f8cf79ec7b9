"""OpenDocument texts, spreadsheets and slides, through odfdo."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

import odfdo

from kiosk.packs import limits
from kiosk.packs.files.archives import Archive
from kiosk.packs.files.building import (
    OVERLINED,
    Blocks,
    Run,
    in_font,
    is_coloured,
    list_number,
    text_of,
)
from kiosk.packs.files.cell_formats import (
    displayed,
    is_surely_meant_as_date,
    without_needless_zeros,
)
from kiosk.packs.files.document import BULLET, DATE, Document, Mark, Row, Section, Text
from kiosk.packs.files.drawn_over import mark_a_picture
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.formulas import from_mathml
from kiosk.packs.files.lengths import centimetres
from kiosk.packs.files.opendocument_pictures import Frames, box_of
from kiosk.packs.files.signs import PICTURE, is_sound, signs_in
from kiosk.packs.files.slides import Part, Shape, Slide, read_slides
from kiosk.packs.files.workbooks import (
    Floating,
    Sheet,
    Sizes,
    add_floating,
    nearest_cell,
    over_cells,
    rows_of,
    workbook,
)

_UNSEEN = {
    "office:annotation", "text:note", "text:tracked-changes", "text:table-of-content",
    "presentation:notes", "svg:title", "svg:desc", "table:shapes", "text:ruby-text",
    "draw:image",
}  # fmt: skip
_SIGNS = {"text:tab": "\t", "text:line-break": "\n"}
_FIGURE = "./draw:image|./draw:object|./draw:object-ole|./draw:plugin"
_TEXT_BOXES = "(.|./text:span)/draw:frame/draw:text-box|./draw:custom-shape"
_DRAWN = "./draw:*|./text:span/draw:*"
_NEIGHBOURS = "|".join(
    f"{way}-sibling::text:p[position() < 12][draw:*][not(text())]|{way}-sibling::*[1][self::text:p]"
    for way in ("preceding", "following")
)
_USUAL = {"row": 0.45, "column": 2.26}
"""In centimetres."""
_PARAGRAPHS = ("text:p", "text:h")
_ROWS = "(./table:table-row|./*/table:table-row|./*/*[not(self::table:table-cell)]/table:table-row)"
_COLUMNS = "./table:table-column|./*/table:table-column"

Look = Mapping[str, str]
"""A style's text properties."""


def read(archive: Archive, figures: Figures) -> Document:
    document = odfdo.Document(archive.without_media())  # type: ignore[arg-type]
    reader, kind = _Reader(document, archive, figures), archive.parts["mimetype"]
    if b"presentation" in kind:
        return Document("odp", [reader.slides(document, figures)])
    if b"spreadsheet" not in kind:
        return Document("odt", [reader.blocks_in(document.body, Blocks()).section()])
    tables = document.body.get_elements("./table:table")
    return workbook("ods", map(reader.sheet, tables))


def _count(element: Any, attribute: str) -> int:
    return int(element.get_attribute_string(attribute) or 1)


def _is_shown(element: Any) -> bool:
    return element.get_attribute_string("table:visibility") in (None, "visible")


class _Reader:
    def __init__(self, document: Any, archive: Archive, figures: Figures) -> None:
        self._parts, self._frames = archive.parts, Frames(archive, figures)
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

        floating = []
        yield run(element.text)
        for child in element.children:
            if child.tag in _SIGNS:
                yield run(_SIGNS[child.tag])
            elif child.tag == "text:s":
                yield run(" " * min(_count(child, "text:c"), 100))
            elif child.tag.startswith("draw:"):
                floats = child.get_attribute_string("text:anchor-type") in ("char", "paragraph")
                framed = run(self._framed(child))
                if floats and signs_in(framed.text):
                    floating.append(framed)
                else:
                    yield framed
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, look)
            yield run(child.tail)
        yield from floating  # where they are tied to the text says nothing

    def _framed(self, outer: Any) -> str:
        """The text for frames with a formula, a picture or a sound.

        A text box is read after its paragraph.
        """
        text = "".join(self._sign(frame) for frame in _ungrouped(outer))
        if not text and sum(not shape.text_recursive.strip() for shape in _ungrouped(outer)) > 1:
            return PICTURE  # a drawing
        if signs_in(text) and not is_sound(signs_in(text)[0]):
            near = outer.get_elements("ancestor::*[self::text:p or self::text:h][1]")
            return PICTURE if near and mark_a_picture(_near(near[0])) else text
        return text

    def _sign(self, frame: Any, adrift: bool | None = None) -> str:
        for embedded in frame.get_elements("./draw:object"):
            folder = embedded.get_attribute_string("xlink:href") or ""
            source = self._parts.get(f"{folder.removeprefix('./').rstrip('/')}/content.xml", b"")
            if b"MathML" in source[:400]:
                around = frame.get_elements("ancestor::text:p[1]")
                return from_mathml(source.decode(), "".join(p.text_recursive for p in around))
        name = frame.get_attribute_string("draw:style-name")
        return self._frames.sign(frame, self._look("graphic", name), adrift=adrift)

    def slides(self, document: Any, figures: Figures) -> Section:
        slides = []
        for page in document.body.get_elements("./draw:page"):
            look = self._look("drawing-page", page.get_attribute_string("draw:style-name"))
            if look.get("presentation:visibility") != "hidden":
                shapes = (shape for child in page.children for shape in _ungrouped(child))
                cover = page.get_elements("./*[@presentation:class = 'subtitle']")
                slides.append(Slide(list(filter(None, map(self._shape, shapes))), (), bool(cover)))
        sizes = document.styles.get_elements("//style:page-layout-properties[@fo:page-width]")
        sides = [
            [centimetres(size.get_attribute_string(f"fo:page-{s}")) for s in ("width", "height")]
            for size in sizes
        ]
        return read_slides(slides, max((w * h for w, h in sides if w > h), default=0), figures)

    def _shape(self, element: Any) -> Shape | None:
        box, role = box_of(element), element.get_attribute_string("presentation:class")
        if role in ("page-number", "footer", "date-time"):
            return None
        is_a_table = bool(element.get_elements("./table:table"))
        if not is_a_table and len(sign := self._sign(element)) == 1:
            return Shape(Part.FIGURE, box, sign)
        part = Part.TITLE if role == "title" else Part.BODY if role or is_a_table else Part.DRAWN
        look = {"heading": "yes"} if role == "title" else {}

        def write(blocks: Blocks) -> None:
            if not is_a_table and sign:
                blocks.paragraph(Text(sign))
            elif is_a_table or text:
                self.blocks_in(element, blocks, look)

        text = "" if is_a_table else self.blocks_in(element, Blocks()).as_cell().text
        return Shape(part, box, text, write)

    def blocks_in(self, container: Any, blocks: Blocks, look: Look | None = None) -> Blocks:
        for child in container.children:
            self._block(child, blocks, look or {})
        return blocks

    def _block(self, element: Any, blocks: Blocks, look: Look, label: str = "") -> None:
        if element.tag in _PARAGRAPHS:
            style = self._look("paragraph", element.get_attribute_string("text:style-name"))
            heading = element.tag == "text:h" or "heading" in style or "heading" in look
            blocks.paragraph(text_of(self._runs(element, look)), label, heading=heading)
            for box in element.get_elements(_TEXT_BOXES):
                self.blocks_in(box, blocks)
        elif element.tag == "text:list":
            self._list(element, blocks, element.get_attribute_string("text:style-name"))
        elif element.tag == "table:table":
            blocks.table([self._cells(row) for row in element.get_elements(_ROWS)])
        elif element.tag == "draw:frame" and element.get_elements(_FIGURE):
            if element.get_attribute_string("text:anchor-type"):  # unlike one over a sheet's cells
                blocks.paragraph(Text(self._sign(element)))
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
        look = self._look("table", table.get_attribute_string("table:style-name"))
        hidden = look.get("table:display") == "false"
        return Sheet(table.name or "", hidden, self._rows(table, columns))

    def _rows(self, table: Any, columns: Sequence[Any]) -> Iterator[Row]:
        styles = {
            n: column.get_attribute_string("table:default-cell-style-name")
            for n, column in enumerate(columns)
        }
        hidden = {n for n, column in enumerate(columns, 1) if not _is_shown(column)}
        texts: dict[int, dict[int, Text]] = defaultdict(dict)
        shapes = [(1, 1, shape) for shape in table.get_elements("./table:shapes/*")]
        starts, heights, line = list[int](), list[float](), 1
        for row in table.get_elements(_ROWS):
            copies, shown = _count(row, "table:number-rows-repeated"), _is_shown(row)
            cells = enumerate(self._cells(row, styles), 1)
            own = {n: cell for n, cell in cells if cell and cell.text and n not in hidden}
            for copy in range(min(copies, limits.ROWS + 1 - len(texts)) if own and shown else 0):
                texts[line + copy] = dict(own)
            shapes += ((line, *found) for found in _shapes_in(row) if shown)
            starts.append(line)
            heights.append(self._size(row, "row", "height") if shown else 0)
            line += copies
        widths = [self._size(column, "column", "width") for column in columns] or [0]
        floating = self._floating(
            shapes,
            lambda row: heights[bisect(starts, row) - 1],
            lambda column: widths[min(column, len(widths)) - 1],
        )
        add_floating(texts, [one for one in floating if one.column not in hidden])
        yield from rows_of(texts)

    def _size(self, element: Any, kind: str, side: str) -> float:
        look = self._look(f"table-{kind}", element.get_attribute_string("table:style-name"))
        return centimetres(look.get(f"style:{kind}-{side}")) or _USUAL[kind]

    def _floating(
        self, shapes: Sequence[tuple[int, int, Any]], height: Sizes, width: Sizes
    ) -> list[Floating]:
        """Each shape comes with the row and the column from which its place is measured."""
        floating, others = [], []
        for row, column, outer in shapes:
            for shape in _ungrouped(outer):
                box = box_of(shape)
                down = nearest_cell(row, box.top, box.height, height)
                across = nearest_cell(column, box.left, box.width, width)
                if shape.get_elements(_FIGURE):
                    sign = partial(self._sign, shape)
                    floating.append((down, across, sign))
                else:
                    others.append((down, across, shape.text_recursive))
        return over_cells(floating, others)


def _shapes_in(row: Any) -> Iterator[tuple[int, Any]]:
    """The shapes that are tied to the row's cells, each with its column."""
    column = 1
    for cell in row.children if row.get_elements("./*/draw:*") else ():
        yield from ((column, shape) for shape in cell.get_elements("./draw:*"))
        column += _count(cell, "table:number-columns-repeated")


def _ungrouped(shape: Any) -> Iterator[Any]:
    if shape.tag in ("draw:g", "draw:a"):
        yield from (inner for child in shape.children for inner in _ungrouped(child))
    elif shape.tag.startswith("draw:"):
        yield shape


def _near(paragraph: Any) -> list[str]:
    """The texts of the shapes that are drawn in a paragraph, or in those round it."""
    paragraphs = [paragraph, *paragraph.get_elements(_NEIGHBOURS)]
    shapes = (s for p in paragraphs for outer in p.get_elements(_DRAWN) for s in _ungrouped(outer))
    return [
        "".join(own.text_recursive for own in shape.get_elements(".//text:p"))
        for shape in shapes
        if shape.get_attribute_string("text:anchor-type") != "as-char"
        and not shape.get_elements(".//draw:image|.//draw:object|.//draw:plugin")
    ]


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
    if look.get("style:text-overline-style", "none") != "none":
        return OVERLINED
    height = look.get("style:text-position", "0%").split()[0]
    return "" if height == "0%" else "_" if height.startswith(("sub", "-")) else "^"
