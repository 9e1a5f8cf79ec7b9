"""PowerPoint's slides, through python-pptx. Of the speaker's notes, only answers are read."""

import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

import pptx
from pptx.shapes.group import GroupShape
from pptx.shapes.picture import Movie, Picture
from pptx.text.text import Font

from kiosk.packs.files.building import Blocks, Run, in_font, is_coloured, list_number, text_of
from kiosk.packs.files.document import BULLET, FORMULA, PICTURE, SOUND, Mark, Section, Text

_NUMBERING = re.compile(r"(alphaLc|alphaUc|romanLc|romanUc)?.*?(ParenBoth|ParenR|Period)?")
_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_FORMS = {"ParenBoth": "({})", "ParenR": "{})"}
_SHORT_NOTE = re.compile(r"^(?:\w+ )?(?:answer|antwort|lösung|réponse|respuesta) ?:.+", re.I | re.M)
_FOOTERS = "./*/p:nvPr/p:ph[@type='sldNum' or @type='ftr' or @type='dt']"
_ROW_HEIGHT = 180_000
"""Shapes whose tops are within about half a centimetre are read from left to right."""


def read(file: IO[bytes]) -> Section:
    blocks = Blocks()
    for slide in pptx.Presentation(file).slides:
        if slide.element.get("show") in ("0", "false"):
            continue
        title = slide.shapes.title
        if title is not None and title.has_text_frame:
            _paragraphs(title.text_frame, blocks, heading=True)
        for shape in _in_reading_order(slide.shapes):
            if shape != title:
                _shape(shape, blocks)
        if slide.element.xpath(".//*[local-name() = 'oMath']"):  # the library skips their shapes
            blocks.paragraph(Text(FORMULA))
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        for note in _SHORT_NOTE.findall(notes.text if notes else ""):
            blocks.paragraph(text_of([Run(note)]))
        blocks.paragraph(Text())
    return blocks.section()


def _in_reading_order(shapes: Iterable[Any]) -> Iterator[Any]:
    for shape in sorted(shapes, key=lambda s: (round((s.top or 0) / _ROW_HEIGHT), s.left or 0)):
        if isinstance(shape, GroupShape):
            yield from _in_reading_order(shape.shapes)
        elif not shape.element.xpath(_FOOTERS):
            yield shape


def _shape(shape: Any, blocks: Blocks) -> None:
    if shape.has_text_frame:
        _paragraphs(shape.text_frame, blocks)
    elif getattr(shape, "has_table", False):
        rows = (row.cells for row in shape.table.rows)
        blocks.table([[_paragraphs(c.text_frame, Blocks()).as_cell() for c in row] for row in rows])
    elif isinstance(shape, Picture | Movie):
        blocks.paragraph(Text(PICTURE if isinstance(shape, Picture) else SOUND))


def _paragraphs(frame: Any, blocks: Blocks, *, heading: bool = False) -> Blocks:
    counts: dict[int, int] = {}
    for paragraph in frame.paragraphs:
        element, depth = paragraph._p, paragraph.level
        text = text_of(map(_run, element.content_children))
        if not text.text.strip():
            continue
        counts = {level: count for level, count in counts.items() if level <= depth}
        label = BULLET if element.xpath("a:pPr/a:buChar") else ""
        for numbering in element.xpath("a:pPr/a:buAutoNum"):
            counts[depth] = counts.get(depth, int(numbering.get("startAt", 1)) - 1) + 1
            kind = _NUMBERING.fullmatch(numbering.get("type", ""))
            style, form = kind.groups() if kind else ("", "")
            label = _FORMS.get(form, "{}.").format(
                list_number(counts[depth], _STYLES.get(style, ""))
            )
        blocks.paragraph(text, label, heading=heading)
    return blocks


def _run(element: Any) -> Run:
    if (look := element.find("{*}rPr")) is None or element.text == "\v":
        return Run(element.text)
    if look.get("strike", "noStrike") != "noStrike":
        return Run("")
    font, height = Font(look), int(look.get("baseline", "0").rstrip("%"))
    colour = look.find("{*}solidFill/*")
    named = "" if colour is None else colour.get("val", "")
    found = {
        Mark.BOLD: font.bold,
        Mark.UNDERLINE: font.underline,
        Mark.HIGHLIGHT: look.find("{*}highlight") is not None,
        Mark.COLOUR: is_coloured(named) or named.startswith("accent"),
    }
    mark = Mark(sum(mark for mark in found if found[mark]))
    return Run(in_font(element.text, font.name), mark, "^" if height > 0 else "_" if height else "")
