"""PowerPoint's slides, through python-pptx. Of the speaker's notes, only answers are read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pptx
from pptx.shapes.group import GroupShape
from pptx.text.text import Font

from kiosk.packs.files.archives import Archive
from kiosk.packs.files.building import Blocks, Run, in_font, is_coloured, list_number, text_of
from kiosk.packs.files.document import BULLET, Mark, Section
from kiosk.packs.files.figures import Figures, Setting
from kiosk.packs.files.formulas import from_word
from kiosk.packs.files.office_pictures import CENTIMETRE, RELATION, Package, is_on, number
from kiosk.packs.files.signs import PICTURE, SOUND
from kiosk.packs.files.slides import Box, Part, Shape, Slide, place_of, read_slides

_NUMBERING = re.compile(r"(alphaLc|alphaUc|romanLc|romanUc)?.*?(ParenBoth|ParenR|Period)?")
_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_FORMS = {"ParenBoth": "({})", "ParenR": "{})"}
_SHORT_NOTE = re.compile(r"^(?:\w+ )?(?:answer|antwort|lösung|réponse|respuesta) ?:.+", re.I | re.M)
_FOOTERS = "./*/p:nvPr/p:ph[@type='sldNum' or @type='ftr' or @type='dt']"
_COVER = "./p:cSld/p:spTree/p:sp/p:nvSpPr/p:nvPr/p:ph[@type='ctrTitle']"


def read(archive: Archive, figures: Figures) -> Section:
    presentation, package = pptx.Presentation(archive.without_media()), Package(archive, figures)
    # The library renames the slides' parts when it is first asked for them.
    parts = {rel.target_part: rel.target_partname.lstrip("/") for rel in _inner(presentation)}
    slides = [
        _Slide(package, parts[slide.part], slide).read()
        for slide in presentation.slides
        if slide.element.get("show") not in ("0", "false")
    ]
    area = (presentation.slide_width or 0) * (presentation.slide_height or 0) / CENTIMETRE**2
    return read_slides(slides, area, figures)


def _inner(presentation: Any) -> Iterator[Any]:
    return (rel for rel in presentation.part.rels.values() if not rel.is_external)


def _write_out_equations(slide: Any) -> None:
    """The library skips a shape with an equation, which comes with a picture of itself."""
    for choice in slide.findall(".//{*}AlternateContent/{*}Choice"):
        if choice.find(".//{*}oMath") is not None:
            for shape in list(choice):
                choice.getparent().addprevious(shape)
            choice.getparent().getparent().remove(choice.getparent())
    for wrapper in slide.findall(".//{*}p/{*}m"):
        text = " ".join(map(from_word, wrapper.iter("{*}oMath")))
        run = wrapper.getparent().add_r(text)
        wrapper.getparent().replace(wrapper, run)


class _Slide:
    def __init__(self, package: Package, part: str, slide: Any) -> None:
        self._package, self._part, self._slide = package, part, slide
        _write_out_equations(slide.element)
        self._title = slide.shapes.title

    def read(self) -> Slide:
        slide = self._slide
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        lines = [text_of([Run(note)]) for note in _SHORT_NOTE.findall(notes.text if notes else "")]
        return Slide(list(self._shapes(slide.shapes)), lines, bool(slide.element.xpath(_COVER)))

    def _shapes(self, shapes: Iterable[Any]) -> Iterator[Shape]:
        for shape in shapes:
            sides = (shape.left, shape.top, shape.width, shape.height)
            box = Box(*((side or 0) / CENTIMETRE for side in sides))
            if is_on(shape.element.find(".//{*}cNvPr"), "hidden") or shape.element.xpath(_FOOTERS):
                continue
            if isinstance(shape, GroupShape):
                for inner in self._shapes(shape.shapes):
                    placed = _on_the_slide(inner.box, shape.element, box)
                    yield replace(inner, box=placed, order=(place_of(box), *inner.order))
                continue
            if sign := self._sign(shape, box):
                yield Shape(Part.FIGURE, box, sign)
            if getattr(shape, "has_table", False):
                yield Shape(Part.BODY, box, "", partial(_table, shape.table))
            elif shape.has_text_frame and (shape.text_frame.text.strip() or not sign):
                heading = shape == self._title
                part = Part.TITLE if heading else Part.BODY if shape.is_placeholder else Part.DRAWN
                write = partial(_paragraphs, shape.text_frame, heading=heading)
                yield Shape(part, box, shape.text_frame.text, write)
            elif not sign:
                yield Shape(Part.DRAWN, box, "")

    def _sign(self, shape: Any, box: Box) -> str:
        element = shape.element
        if element.find(".//{*}videoFile") is not None:
            return SOUND
        for tag in ("media", "audioFile", "wavAudioFile"):
            for sound in element.iterfind(f"./*/{{*}}nvPr//{{*}}{tag}"):
                relation = sound.get(RELATION + "embed") or sound.get(RELATION + "link")
                return self._package.sign(self._part, relation, None)
        if element.tag.endswith("graphicFrame"):
            return "" if getattr(shape, "has_table", False) else PICTURE
        if element.find(".//{*}blipFill") is None:
            return ""
        setting = Setting(round(max(box.width, box.height), 1), floats=True)
        return self._package.picture(self._part, element, setting)


def _on_the_slide(box: Box, group: Any, place: Box) -> Box:
    """A group has measures of its own for what is in it."""
    corner, extent = (group.find(f"{{*}}grpSpPr/{{*}}xfrm/{{*}}{t}") for t in ("chOff", "chExt"))
    across = place.width * CENTIMETRE / (number(extent, "cx") or 1)
    down = place.height * CENTIMETRE / (number(extent, "cy") or 1)
    left = place.left + (box.left - number(corner, "x") / CENTIMETRE) * across
    top = place.top + (box.top - number(corner, "y") / CENTIMETRE) * down
    return Box(left, top, box.width * across, box.height * down)


def _table(table: Any, blocks: Blocks) -> None:
    rows = (row.cells for row in table.rows)
    blocks.table([[_paragraphs(c.text_frame, Blocks()).as_cell() for c in row] for row in rows])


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
