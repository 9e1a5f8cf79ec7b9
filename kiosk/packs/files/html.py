"""HTML: a whole page, or the little of it in a field of Moodle's or Anki's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kiosk.packs import import_problems, limits
from kiosk.packs.files.building import (
    OVERLINED,
    Blocks,
    Run,
    in_font,
    is_coloured,
    list_number,
    text_of,
)
from kiosk.packs.files.document import BULLET, Mark, Section, Text
from kiosk.packs.files.figures import Locate, Setting
from kiosk.packs.files.html_formulas import formula_of, with_mathtype_formulas
from kiosk.packs.files.lengths import centimetres, declarations
from kiosk.packs.files.signs import PICTURE, SOUND
from kiosk.packs.media.names import PICTURES, SOUNDS, has_suffix
from kiosk.packs.problems import RefusedError
from kiosk.packs.raised import script
from kiosk.packs.text import tidy

_UNSEEN = {
    "head", "style", "template", "noscript", "nav", "button", "select", "textarea",
    "s", "del", "strike", "rp", "rt", "-comment",
}  # fmt: skip
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BLOCKS = _HEADINGS | {
    "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "hr", "pre", "blockquote", "section", "article",
    "header", "footer", "main", "details", "summary", "form", "fieldset", "legend", "figure",
    "figcaption",
}  # fmt: skip
_MARKS = {"b": Mark.BOLD, "strong": Mark.BOLD, "th": Mark.BOLD, "mark": Mark.HIGHLIGHT}
_NOT_SHOWN = {"svg", "object", "embed", "iframe", "canvas"}
_HIDING_STYLE = re.compile(r"display: ?none|visibility: ?hidden|line-through")
_LIST_STYLES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_NOT_A_TAG = re.compile(
    r"<(?!/?(?:a|b|i|u|s|p|br|hr|em|strong|span|font|code|small|su[bp]|div|img|audio|[uo]l|li|pre"
    r"|source|table|tbody|t[rdh]|h[1-6])(?:\s[^<>]*=[^<>]*)?\s*/?>)",
    re.I,
)
_MATHJAX = re.compile(r"\\\(.{1,600}?\\\)|\\\[.{1,600}?\\\]|\$\$.{1,600}?\$\$")
_LESS_THAN = re.compile(r"<(?!/?[A-Za-z]+(?: [^<>]*=[^<>]*)? ?/?>)")
"""In a formula, a < that opens no whole tag."""
_SPACES = re.compile("[ \t\r\n]+")
_DEEPEST = 150


class _Look(NamedTuple):
    mark: Mark = Mark.NONE
    position: str = ""
    depth: int = 0
    keeps_spaces: bool = False
    font: str | None = None


def read_page(source: str, locate: Locate) -> Section:
    return _Reader(locate).read(LexborHTMLParser(source).body).section()


def marked_text(source: str, locate: Locate) -> Text:
    """The text and marks of an HTML fragment, with a line for each of its paragraphs."""
    reader = _Reader(locate, _Look(keeps_spaces=True))
    return reader.read(LexborHTMLParser(f"<body>{source}").body).as_cell()


def plain_text(source: str, locate: Locate, *, surely: bool = True) -> str:
    """Like `marked_text`, but without marks.

    Unless the source is `surely` HTML, only known tags are removed, so `a<x and y>b` keeps its
    middle.
    """
    if "<" not in source and "&" not in source:
        return tidy(with_mathtype_formulas(source))
    source = _MATHJAX.sub(lambda formula: _LESS_THAN.sub("&lt;", formula[0]), source)
    source = source if surely else _NOT_A_TAG.sub("&lt;", source)
    lines = marked_text(" ".join(source.split()), locate).text.split("\n")
    return "\n".join(map(tidy, lines))


def has_a_table(source: str) -> bool:
    """Whether it has words in rows and columns. Fewer are only a frame."""
    if "<table" not in source.lower():
        return False
    rows = LexborHTMLParser(source).css("tr")
    return sum(sum(bool(cell.text().strip()) for cell in row.iter()) > 1 for row in rows) > 1


def _style(node: LexborNode) -> str:
    return (node.attributes.get("style") or "").lower()


def _is_unseen(node: LexborNode) -> bool:
    if node.tag in _UNSEEN or "hidden" in node.attributes or _HIDING_STYLE.search(_style(node)):
        return True
    # Moodle shows one of several languages that stand side by side.
    before = node.prev
    while before is not None and before.is_text_node and not before.text().strip():
        before = before.prev
    return _is_translated(node) and before is not None and _is_translated(before)


def _is_translated(node: LexborNode) -> bool:
    return node.is_element_node and "multilang" in (node.attributes.get("class") or "")


def _position(node: LexborNode) -> str:
    style = _style(node)
    if node.tag == "sup" or re.search("vertical-align: ?super", style):
        return "^"
    if node.tag == "sub" or re.search("vertical-align: ?sub", style):
        return "_"
    return OVERLINED if "overline" in style else ""


def _look_inside(node: LexborNode, look: _Look) -> _Look:
    if look.depth > _DEEPEST:
        raise RefusedError(import_problems.TOO_INTRICATE)
    style, mark = _style(node), look.mark | _MARKS.get(node.tag or "", Mark.NONE)
    if re.search(r"font-weight: ?(?:bold|[6-9]00)", style):
        mark |= Mark.BOLD
    if node.tag == "u" or "underline" in style:
        mark |= Mark.UNDERLINE
    for background, colour in re.findall(r"(background[\w-]*|color): ?(#?\w+)", style):
        if is_coloured(colour) or colour in ("red", "green", "blue", "yellow", "lime"):
            mark |= Mark.COLOUR if background == "color" else Mark.HIGHLIGHT
    position = _position(node) or look.position
    family = re.search(r"font-family: ?['\"]?([\w ]+)", style)
    font = (
        family[1] if family else (node.attributes.get("face") or "").partition(",")[0] or look.font
    )
    return _Look(mark, position, look.depth + 1, look.keeps_spaces or node.tag == "pre", font)


def _sign(node: LexborNode, locate: Locate) -> str | None:
    """The sign for a picture, a sound, or a link to one. Else None."""
    attributes = node.attributes
    if node.tag == "img":
        sizes = attributes | declarations(_style(node))
        setting = Setting(round(max(centimetres(sizes.get(s)) for s in ("width", "height")), 1))
        return locate(attributes.get("src") or "", setting.described_as(attributes.get("alt")))
    if node.tag == "audio":
        sources = (own.attributes.get("src") for own in (node, *node.css("source")))
        return locate(next(filter(None, sources), ""), None)
    link = (attributes.get("href") or "").partition("?")[0] if node.tag == "a" else ""
    if has_suffix(link, SOUNDS) or (has_suffix(link, PICTURES) and node.css_first("img") is None):
        words = "" if has_suffix(text := tidy(node.text()), SOUNDS + PICTURES) else text
        return f"{words} {locate(link, Setting(label=words))}".strip()
    if node.tag == "video" or has_suffix(link, (".mp4",)):
        return SOUND
    return PICTURE if node.tag in _NOT_SHOWN else None


def _stand_in(node: LexborNode, locate: Locate) -> str | None:
    """The text that replaces a picture, sound, formula, check box or line break. Else None."""
    attributes = node.attributes
    if (formula := formula_of(node)) is not None:
        return formula
    if node.tag == "script":
        return ""
    if sign := _sign(node, locate):
        return sign
    if node.tag == "input" and attributes.get("type") in ("checkbox", "radio"):
        return "[x] " if "checked" in attributes else "[ ] "
    return "\n" if node.tag == "br" else None


def _follows_text(node: LexborNode) -> bool:
    """A power of a power has a base. Without one, an editor has only doubled its tags."""
    return node.prev is not None and bool(node.prev.text().strip())


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,5}", text) else 1


def _labels(node: LexborNode) -> Iterator[str]:
    """The numbers or bullets for the items of a list."""
    named = next((kind for name, kind in _LIST_STYLES.items() if name in _style(node)), None)
    style, number = (
        named or node.attributes.get("type") or "1",
        _number(node.attributes.get("start")),
    )
    while True:
        yield f"{list_number(number, style)}." if node.tag == "ol" else BULLET
        number += 1


class _Reader:
    def __init__(self, locate: Locate, look: _Look | None = None) -> None:
        self._blocks, self._locate, self._look = Blocks(), locate, look or _Look()
        self._runs: list[Run] = []
        self._label = ""

    def read(self, node: LexborNode | None) -> Blocks:
        if node is not None:
            self._children(node, self._look)
            self._end_paragraph()
        return self._blocks

    def _end_paragraph(self, *, heading: bool = False) -> None:
        text, self._runs = text_of(self._runs).strip(), []
        if text.text:
            self._blocks.paragraph(text, self._label, heading=heading)
            self._label = ""

    def _children(self, parent: LexborNode, look: _Look) -> None:
        labels = _labels(parent)
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                gap = Mark.UNDERLINE in look.mark and not node.text().strip(" \t")
                text = node.text() if look.keeps_spaces or gap else _SPACES.sub(" ", node.text())
                text = in_font(with_mathtype_formulas(text), look.font)
                self._runs.append(Run(text, look.mark, look.position))
            elif not node.is_element_node or _is_unseen(node):
                continue
            elif (text_instead := _stand_in(node, self._locate)) is not None:
                self._runs.append(Run(text_instead, look.mark))
            elif look.position and (inner := _position(node)) in ("^", "_") and _follows_text(node):
                self._runs.append(Run(script(inner, node.text()), look.mark, look.position))
            elif node.tag == "table":
                self._end_paragraph()
                self._table(node, _look_inside(node, look))
            elif node.tag in _BLOCKS:
                self._end_paragraph()
                self._label = next(labels) if node.tag == "li" else self._label
                self._children(node, _look_inside(node, look))
                self._end_paragraph(heading=node.tag in _HEADINGS)
            else:
                self._children(node, _look_inside(node, look))

    def _table(self, table: LexborNode, look: _Look) -> None:
        rows, covered = list[list[Text | None]](), dict[int, int]()
        for row in (row for part in table.iter() for row in part.iter() if row.tag == "tr"):
            if _is_unseen(row):
                continue
            cells: list[Text | None] = []
            for cell in (cell for cell in row.iter() if cell.tag in ("td", "th")):
                while covered.get(len(cells), 0) > len(rows):
                    cells.append(rows[-1][len(cells)] if len(cells) < len(rows[-1]) else None)
                covered[len(cells)] = len(rows) + _number(cell.attributes.get("rowspan"))
                cells.append(_Reader(self._locate, _look_inside(cell, look)).read(cell).as_cell())
                span = min(_number(cell.attributes.get("colspan")), limits.COLUMNS)
                cells += [None] * (span - 1)
            rows.append(cells)
        self._blocks.table(rows)
