"""A formula drawn large, so that a frame has only to scale it down. This is a child's work."""

import io
import math
import re
import warnings
import zlib
from typing import Any, NamedTuple

import pygame

from kiosk.base.formulas import FormulaError, outline_of, parts_of

EM = 48
"""The size of the type in which all lengths are given."""

_TALL = 1.5 * EM
_LONG = 5 * EM
_AXIS = 0.258 * EM
"""The height of a minus sign, and of a fraction's main bar."""
_OVERHANG = 0.15 * EM
_STROKE = 0.028 * EM
"""Round each glyph, whose hairlines would vanish beside the cabinet's letters."""
_ROOT = re.compile(r'<svg [^>]*viewBox="(\S+) [^>]*>(.*)</svg>', re.DOTALL)
_BAR = re.compile(r'<rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)" fill="white" />')

Bar = tuple[float, ...]
"""x, y, width and height."""


class Shapes(NamedTuple):
    latex: str
    opacity: bytes
    """A byte for each pixel, compressed."""
    bars: tuple[Bar, ...]
    """The rectangles over roots and in fractions, to be drawn on whole pixels. Baseline: y = 0."""
    width: int
    ascent: int
    descent: int
    flat: "Shapes | None" = None
    """For a tall formula: the same with small fractions, for a low box."""
    parts: "tuple[Shapes, ...]" = ()
    """For a long formula: the same in parts, between which a line may end."""

    @property
    def weight(self) -> int:
        """About how many bytes it takes."""
        others = filter(None, (self.flat, *self.parts))
        return 600 + len(self.opacity) + 200 * len(self.bars) + sum(one.weight for one in others)


def from_json(values: list[Any]) -> Shapes:
    latex, opacity, bars, width, ascent, descent, flat, parts = values
    shapes = Shapes(latex, bytes.fromhex(opacity), tuple(map(tuple, bars)), width, ascent, descent)
    return shapes._replace(flat=flat and from_json(flat), parts=tuple(map(from_json, parts)))


def shapes_of(latex: str) -> Shapes | None:
    """None if it cannot be drawn."""
    try:
        shapes = _plain_shapes(latex, inline=False)
        if shapes.ascent + shapes.descent > _TALL:
            shapes = shapes._replace(flat=_plain_shapes(latex, inline=True))
    except FormulaError:
        return None
    if shapes.width > _LONG and len(sources := parts_of(latex)) > 1:
        parts = tuple(filter(None, map(shapes_of, sources)))
        if len(parts) == len(sources):
            return shapes._replace(parts=parts)
    return shapes


def _plain_shapes(latex: str, *, inline: bool) -> Shapes:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # ziamath's own
        outline = outline_of(latex, EM, inline=inline)
    if not (root := _ROOT.search(outline.svg)):
        raise FormulaError
    # The library's measures leave out some overhangs and accents, so the ink decides.
    x, y = EM - float(root[1]), EM + math.ceil(outline.ascent)
    size = math.ceil(outline.width) + 2 * EM, y + math.ceil(outline.descent) + EM
    image = _drawn(_BAR.sub("", root[2]), size, (x, y))
    bars = [tuple(map(float, bar)) for bar in _BAR.findall(root[2])]
    bars = [_standing_out(bar, bars) for bar in bars]
    area = pygame.Rect(EM, y - 1, math.ceil(outline.width), 2).unionall(
        [pygame.Rect((x + left, y + top), extent).inflate(2, 4) for left, top, *extent in bars]
    )
    area.union_ip(image.get_bounding_rect() or area)
    area = area.clip(image.get_rect())
    opacity = zlib.compress(pygame.image.tobytes(image.subsurface(area), "RGBA")[3::4])
    placed = tuple((x + left - area.left, *rest) for left, *rest in bars)
    return Shapes(latex, opacity, placed, area.width, y - area.top, area.bottom - y)


def _standing_out(bar: Bar, bars: list[Bar]) -> Bar:
    """The main bar of a fraction of fractions is made longer than theirs."""
    x, y, width, height = bar
    rivals = [one for one in bars if one != bar and x - 1 <= one[0] < x + width < 1.6 * one[2] + x]
    is_main = rivals and abs(y + height / 2 + _AXIS) < height
    return (x - _OVERHANG, y, width + 2 * _OVERHANG, height) if is_main else bar


def _drawn(elements: str, size: tuple[int, int], origin: tuple[float, float]) -> pygame.Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="translate({origin[0]} {origin[1]})" stroke="white" '
        f'stroke-width="{_STROKE}" stroke-linejoin="round">{elements}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "formula.svg")
