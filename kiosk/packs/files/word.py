"""Word's files, through python-docx.

Its `Paragraph.runs` leaves out tracked insertions, form fields and equations, so runs are looked
up by XPath. mammoth has those, but neither hidden text, colours nor a list's letters.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import docx
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml.ns import nsmap, qn
from docx.text.font import Font
from lxml.etree import XPath

from kiosk.packs.files.archives import Archive
from kiosk.packs.files.building import Blocks, Run, in_font, is_coloured, text_of
from kiosk.packs.files.document import FORMULA, Mark, Section, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.formulas import from_word
from kiosk.packs.files.office_pictures import Package
from kiosk.packs.files.word_numbering import Numbering
from kiosk.packs.files.word_pictures import Drawings

_NAMES = nsmap | {
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "o": "urn:schemas-microsoft-com:office:office",
}


def _path(expression: str) -> Any:
    return XPath(expression, namespaces=_NAMES)


def _children(*names: str) -> Any:
    """An XPath for the children with these names, including those inside a form field."""
    return _path("|".join(f"./{name}|./w:sdt/w:sdtContent/{name}" for name in names))


_BLOCKS = _children("w:p", "w:tbl", "w:sdt[w:sdtContent/w:sdt]")
_ROWS = _children("w:tr[not(w:trPr/w:del)]")
_CELLS = _children("w:tc")
_RUNS = _path(
    "(.//w:r[not(ancestor::m:oMath)]|.//m:oMath)[count(ancestor::w:p) = $depth]"
    "[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:rt)]"
)
_DEPTH = _path("count(ancestor-or-self::w:p)")
_TEXT_BOXES = _path(".//w:txbxContent[count(ancestor::w:p) = $depth][not(ancestor::mc:Fallback)]")
_MARK_IS_GONE = _path("boolean(w:pPr/w:rPr[w:del or w:moveFrom or w:vanish])")
_FLOATS = _path("boolean(.//wp:anchor|./*[contains(@style, 'absolute')])")
_OLD_EQUATION = _path("boolean(.//o:OLEObject[starts-with(@ProgID, 'Equation')])")
_CHECK_BOX = _path("w:ffData/w:checkBox")
_TICKED = _path("boolean(w:checked[not(@w:val = '0')]|w:default[@w:val = '1'][not(../w:checked)])")
_FILL = _path("string((w:rPr|w:pPr|w:tcPr)/w:shd/@w:fill)")
_LOOK = _path("w:rPr/*")
_SIGNS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_HEADINGS = ("heading", "title", "subtitle")
"""Word stores its own styles under their English names."""


def read(archive: Archive, figures: Figures) -> Section:
    document = docx.Document(archive.without_media())
    drawings = Drawings(Package(archive, figures), document.part.partname.lstrip("/"))
    return _Reader(document, drawings).blocks_in(document.element.body).section()


def _value(font: Font, name: str) -> Any:
    """A property of the font. None if it is not set, or has a value unknown to the library."""
    try:
        return font.color.rgb if name == "colour" else getattr(font, name)
    except (ValueError, KeyError):
        return None


class _Reader:
    def __init__(self, document: Any, drawings: Drawings) -> None:
        self._drawings = drawings
        self._styles = {style.styleId: style for style in document.styles.element.style_lst}
        self._numbering = Numbering(document)
        self._style_chain = cache(self._with_parents)
        self._looks: dict[object, tuple[Run, str | None] | None] = {}

    def _with_parents(self, style_id: str | None) -> list[Any]:
        styles: list[Any] = []
        while (style := self._styles.get(style_id)) is not None and style not in styles:
            styles.append(style)
            style_id = style.basedOn_val
        return styles

    def blocks_in(self, container: Any, blocks: Blocks | None = None) -> Blocks:
        blocks = blocks or Blocks()
        runs: list[Run] = []
        for block in _BLOCKS(container):
            if block.tag == qn("w:tbl"):
                rows: list[list[Text | None]] = []
                for row in _ROWS(block):
                    rows.append(self._cells(row, rows[-1] if rows else []))
                blocks.table(rows)
            elif block.tag == qn("w:sdt"):
                self.blocks_in(block.find(qn("w:sdtContent")), blocks)
            else:
                depth, styles = _DEPTH(block), self._style_chain(block.style)
                runs += self._runs(block, depth)
                text = text_of(runs)
                if _MARK_IS_GONE(block) and (not text.text or block.getnext() is not None):
                    continue  # what is left of it joins the next paragraph
                heading = any((s.name_val or "").lower().startswith(_HEADINGS) for s in styles[:2])
                blocks.paragraph(text, self._numbering.label(block, styles), heading=heading)
                runs = []
                for box in _TEXT_BOXES(block, depth=depth):
                    self.blocks_in(box, blocks)
        return blocks

    def _cells(self, row: Any, above: Sequence[Text | None]) -> list[Text | None]:
        cells: list[Text | None] = [Text()] * min(row.grid_before, 64)
        for cell in _CELLS(row):
            text = self.blocks_in(cell).as_cell()
            if cell.vMerge == "continue" and len(cells) < len(above):
                text = above[len(cells)] or text
            elif is_coloured(_FILL(cell)):
                marks = text.marks or bytes(len(text.text))
                text = Text(text.text, bytes(mark | Mark.HIGHLIGHT for mark in marks))
            cells += [text, *[None] * (min(cell.grid_span, 64) - 1)]
        return cells

    def _runs(self, paragraph: Any, depth: float) -> Iterator[Run]:
        shaded = Mark.HIGHLIGHT if is_coloured(_FILL(paragraph)) else Mark.NONE
        style, floating = paragraph.style, list[Run]()
        for run in _RUNS(paragraph, depth=depth):
            if run.tag == qn("m:oMath"):
                yield Run(from_word(run), shaded)
                continue
            alike = (style, *((part.tag, *part.values()) for part in _LOOK(run)))
            if alike not in self._looks:
                self._looks[alike] = self._look(run, style)
            if look := self._looks[alike]:
                for part in run:
                    if (text := _piece(part, look[1])) is not None:
                        yield Run(text, look[0].mark | shaded, look[0].position)
                    elif signs := self._drawings.signs(part, paragraph, depth):
                        if _FLOATS(part):
                            floating.append(Run(signs))
                        else:
                            yield Run(signs, look[0].mark | shaded)
        yield from floating  # where they are tied to the text says nothing

    def _look(self, run: Any, paragraph_style: str | None) -> tuple[Run, str | None] | None:
        """A run's formatting, as a `Run` without text, and its font.

        None if hidden or struck out.
        """
        holders = (run, *self._style_chain(run.style), *self._style_chain(paragraph_style))
        fonts = [Font(holder) for holder in holders]

        def has(name: str) -> Any:
            return next((v for font in fonts if (v := _value(font, name)) is not None), None)

        if has("hidden") or has("strike") or has("double_strike"):
            return None
        highlighted = has("highlight_color") not in (None, WD_COLOR_INDEX.WHITE)
        found = {
            Mark.BOLD: has("bold"),
            Mark.UNDERLINE: has("underline"),
            Mark.HIGHLIGHT: highlighted or is_coloured(_FILL(run)),
            Mark.COLOUR: is_coloured(str(has("colour"))),
        }
        position = "^" if has("superscript") else "_" if has("subscript") else ""
        return Run("", Mark(sum(mark for mark in found if found[mark])), position), has("name")


def _piece(part: Any, font: str | None) -> str | None:
    """The text of one of a run's children. None if it may be a drawing."""
    if part.tag == qn("w:t"):
        return in_font(part.text or "", font)
    if part.tag in _SIGNS:
        return _SIGNS[part.tag]
    if part.tag == qn("w:sym"):
        return in_font(chr(int(part.get(qn("w:char")), 16)), part.get(qn("w:font")))
    if part.tag == qn("w:rPr"):
        return ""
    if boxes := _CHECK_BOX(part):
        return "☒" if _TICKED(boxes[0]) else "☐"
    return FORMULA if _OLD_EQUATION(part) else None if len(part) else ""
