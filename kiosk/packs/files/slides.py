"""What the readers of presentations share: a slide's shapes become lines, in reading order."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from kiosk.packs.files.building import Blocks
from kiosk.packs.files.document import Section, Text
from kiosk.packs.files.drawn_over import mark_a_picture
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import PICTURE, is_sound

_ROW_HEIGHT = 0.5
"""Shapes whose tops are within about so many centimetres are read from left to right."""
_SMALL, _BACKGROUND = 0.04, 0.85
"""Shares of a slide's area."""
_CAPTION_GAP = 3


class Box(NamedTuple):
    """In centimetres."""

    left: float
    top: float
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    def meets(self, other: "Box") -> bool:
        across = self.left < other.left + other.width and other.left < self.left + self.width
        return across and self.top < other.top + other.height and other.top < self.top + self.height

    def holds(self, other: "Box") -> bool:
        """Whether the middle of the other lies in this one."""
        return self.is_in_line_with(other) and 0 <= other.middle - self.top <= self.height

    def is_in_line_with(self, other: "Box") -> bool:
        return 0 <= other.left + other.width / 2 - self.left <= self.width

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


class Part(Enum):
    TITLE = auto()
    BODY = auto()
    """A table, or text in a place that the slide's layout provides."""
    DRAWN = auto()
    """A text box, an arrow or any other shape."""
    FIGURE = auto()


@dataclass(frozen=True, eq=False)
class Shape:
    part: Part
    box: Box
    text: str
    """For a figure, its sign."""
    write: Callable[[Blocks], object] | None = None
    order: tuple[tuple[int, float], ...] = ()
    """The places of the groups that it is in."""

    @property
    def is_a_picture(self) -> bool:
        return self.part is Part.FIGURE and not is_sound(self.text)


class Slide(NamedTuple):
    shapes: Sequence[Shape]
    """From back to front."""
    notes: Sequence[Text] = ()
    is_a_cover: bool = False


def place_of(box: Box) -> tuple[int, float]:
    return round(box.top / _ROW_HEIGHT), box.left


def read_slides(slides: Sequence[Slide], area: float, figures: Figures) -> Section:
    def look(shape: Shape) -> tuple[object, ...]:
        return figures.name(shape.text), *(round(side) for side in shape.box)

    covers = sum(slide.is_a_cover for slide in slides)
    seen = Counter(look(s) for slide in slides for s in slide.shapes if s.is_a_picture)

    def is_an_ornament(shape: Shape, slide: Slide) -> bool:
        repeated = seen[look(shape)] > 1 and 2 * seen[look(shape)] >= len(slides)
        behind = any(
            s.part in (Part.TITLE, Part.BODY) and shape.box.holds(s.box) for s in slide.shapes
        )
        behind = behind and shape.box.area > area / 3
        framing = behind or not _SMALL * area < shape.box.area < _BACKGROUND * area
        return (slide.is_a_cover and covers == 1) or (repeated and framing)

    def noting_a_backdrop(shape: Shape, slide: Slide) -> Shape:
        """A picture that fills the slide behind its words may be only for show."""
        fills = shape.is_a_picture and shape.box.area > _BACKGROUND * area
        written_on = any(
            s.write and s.text.strip() and shape.box.holds(s.box) for s in slide.shapes
        )
        return replace(shape, text=figures.adrift(shape.text)) if fills and written_on else shape

    blocks, starts = Blocks(), []
    for slide in slides:
        starts.append(blocks.line + 1)
        shapes = (s for s in slide.shapes if not (s.is_a_picture and is_an_ornament(s, slide)))
        _write([noting_a_backdrop(shape, slide) for shape in shapes], blocks)
        for note in slide.notes:
            blocks.paragraph(note)
        blocks.paragraph(Text())
    has_a_cover = covers == 1 and len(slides) > 1 and slides[0].is_a_cover
    return replace(blocks.section(), slides=starts, cover=starts[1] - 1 if has_a_cover else 0)


def _write(shapes: Sequence[Shape], blocks: Blocks) -> None:
    captions = _captions(shapes)
    ordered = sorted(shapes, key=lambda s: (s.part is not Part.TITLE, *s.order, place_of(s.box)))
    figures = sorted((s for s in shapes if s.part is Part.FIGURE), key=lambda s: is_sound(s.text))
    sounded = [figure.is_a_picture for figure in figures] == [True, False]
    for shape in ordered:
        if sounded and shape in figures:  # a picture and its sound make one line
            if shape.is_a_picture:
                blocks.paragraph(Text(_sign(shape, shapes, captions) + figures[1].text))
        elif shape.part is Part.FIGURE and shape not in captions:
            blocks.paragraph(Text(_sign(shape, shapes, captions)))
        elif shape.write and shape not in captions.values():
            shape.write(blocks)
    for shape in (shape for shape in ordered if shape in captions):
        blocks.paragraph(Text())
        blocks.paragraph(Text(_sign(shape, shapes, captions)))
        blocks.paragraph(Text(" ".join(captions[shape].text.split())))


def _sign(figure: Shape, shapes: Sequence[Shape], captions: dict[Shape, Shape]) -> str:
    over = [
        other.text
        for other in shapes[shapes.index(figure) + 1 :]
        if other.part is Part.DRAWN
        and other not in captions.values()
        and (figure.box.holds(other.box) if other.text.strip() else figure.box.meets(other.box))
    ]
    return PICTURE if figure.is_a_picture and mark_a_picture(over) else figure.text


def _captions(shapes: Sequence[Shape]) -> dict[Shape, Shape]:
    """If there are several pictures, the text below each, or else the text above each."""
    pictures = [shape for shape in shapes if shape.is_a_picture]
    texts = [s for s in shapes if s.part in (Part.DRAWN, Part.BODY) and s.text.strip()]

    def nearest(picture: Shape, way: int) -> Shape | None:
        box = picture.box
        gaps = {
            text: way * (text.box.middle - box.middle) - box.height / 2
            for text in texts
            if box.is_in_line_with(text.box) and text.box.width < 2 * box.width + 2
        }
        near = [t for t, gap in gaps.items() if -box.height / 4 < gap < _CAPTION_GAP]
        return min(near, key=gaps.__getitem__, default=None)

    for way in (1, -1) if 1 < len(pictures) <= len(texts) else ():
        found = {picture: text for picture in pictures if (text := nearest(picture, way))}
        if len(set(found.values())) == len(pictures):
            return found
    return {}
