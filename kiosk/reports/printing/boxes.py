"""Rectangles that know their size before they are drawn, and ways to put them together.

Lengths are millimetres. With `mirrored`, things run from the right.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from fpdf import FPDF

GREY, PALE, _LIGHT = 90, 165, 222


class Box(NamedTuple):
    width: float
    height: float
    baseline: float = 0
    """Of its first line, from its top."""
    draw: Callable[[FPDF, float, float], object] = lambda _pdf, _x, _y: None


Placed = tuple[float, float, Box]


def together(placed: Sequence[Placed], width: float = 0, *, mirrored: bool = False) -> Box:
    """It is at least `width` wide."""
    width = max([width, *(x + box.width for x, _y, box in placed)])
    height = max((y + box.height for _x, y, box in placed), default=0)

    def draw(pdf: FPDF, left: float, top: float) -> None:
        for x, y, box in placed:
            box.draw(pdf, left + (width - x - box.width if mirrored else x), top + y)

    return Box(width, height, placed[0][1] + placed[0][2].baseline if placed else 0, draw)


def widened(box: Box, width: float, *, mirrored: bool = False) -> Box:
    return together([(0, 0, box)], width, mirrored=mirrored)


def row(boxes: Sequence[Box], gap: float = 0, *, mirrored: bool = False) -> Box:
    """Side by side, on one baseline."""
    baseline, x, placed = max((box.baseline for box in boxes), default=0), 0.0, []
    for box in boxes:
        placed.append((x, baseline - box.baseline, box))
        x += box.width + gap
    return together(placed, mirrored=mirrored)


def stack(boxes: Iterable[Box], gap: float = 0, *, mirrored: bool = False) -> Box:
    y, placed = 0.0, list[Placed]()
    for box in boxes:
        if box.height:
            placed.append((0, y, box))
            y += box.height + gap
    return together(placed, mirrored=mirrored)


def filled(widths: Sequence[float], room: float, gap: float) -> Iterator[slice]:
    """Which of the things with these widths share a line."""
    first, used = 0, 0.0
    for place, width in enumerate(widths):
        if place > first and used + width > room + 0.001:
            yield slice(first, place)
            first, used = place, 0
        used += width + gap
    if widths:
        yield slice(first, None)


def flow(
    boxes: Sequence[Box], width: float, gap: float, leading: float, *, mirrored: bool = False
) -> Box:
    """In as many rows as they need."""
    lines = filled([box.width for box in boxes], width, gap)
    rows = (row(boxes[line], gap, mirrored=mirrored) for line in lines)
    return stack(rows, leading, mirrored=mirrored)


def framed(box: Box, padding: float = 0, rounding: float = 0, shade: int = GREY) -> Box:
    width, height = box.width + 2 * padding, box.height + padding

    def draw(pdf: FPDF, x: float, y: float) -> None:
        box.draw(pdf, x + padding, y + padding / 2)
        _take_pen(pdf, shade)
        pdf.rect(x, y, width, height, round_corners=bool(rounding), corner_radius=rounding)

    return Box(width, height, box.baseline + padding / 2, draw)


def shaded(box: Box, width: float) -> Box:
    """In the middle of a light grey field."""

    def draw(pdf: FPDF, x: float, y: float) -> None:
        pdf.set_fill_color(_LIGHT)
        pdf.rect(x, y, width, box.height, "F", round_corners=True, corner_radius=box.height / 4)
        box.draw(pdf, x + (width - box.width) / 2, y)

    return Box(width, box.height, box.baseline + 0.2, draw)


def rule(width: float, above: float = 0, shade: int = GREY) -> Box:
    """A line, with room `above` it to write in."""

    def draw(pdf: FPDF, x: float, y: float) -> None:
        _take_pen(pdf, shade)
        pdf.line(x, y + above, x + width, y + above)

    return Box(width, above + 0.2, max(0, above - 0.8), draw)


def _take_pen(pdf: FPDF, shade: int) -> None:
    pdf.set_draw_color(shade)
    pdf.set_line_width(0.2)
