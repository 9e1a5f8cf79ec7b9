"""A formula as a part of a line: its size, its parts if it is too wide, and its picture."""

import io
import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.engine.formula_outlines import EM, Shapes
from kiosk.engine.runs import Ink

_ENLARGED = 1.1
"""The formulas' type is smaller than the cabinet's at the same size."""
_SMALLEST_SIZE = 12
_SHRUNK_AT_MOST = 0.8
"""A formula that would have to shrink further is rather broken."""
_SMALL_DIGITS = 0.78
"""Below this share of a flat formula's size, a tall one's fractions gain nothing."""
_THICKER, _THICKER_IF_HEAVY = 0.028, 0.05
"""Strokes round the glyphs, in ems. Their hairlines would vanish beside the cabinet's letters."""
_MARGIN = 1


class FormulaRun(NamedTuple):
    shapes: Shapes
    size: float
    heavy: bool

    @property
    def scale(self) -> float:
        return self.size * _ENLARGED / EM

    @property
    def width(self) -> int:
        return math.ceil(self.shapes.width * self.scale) + 2 * _MARGIN

    def ink(self) -> Ink:
        return _ink(self)

    def reach(self, count: int) -> int:
        return self.width if count > 0 else 0

    def no_taller_than(self, height: int) -> "FormulaRun":
        def shrunk(shapes: Shapes) -> FormulaRun:
            room = max(1, height - 2) / ((shapes.ascent + shapes.descent) * self.scale)
            return FormulaRun(shapes, self.size * min(1, room), self.heavy)

        tall, flat = shrunk(self.shapes), shrunk(self.shapes.flat or self.shapes)
        return flat if tall.size < flat.size * _SMALL_DIGITS else tall

    def no_wider_than(self, width: int) -> tuple[list["FormulaRun"], bool]:
        """It shrinks a little, or else falls into parts. True if one had to shrink a lot."""
        if self.width <= width:
            return [self], False
        size = self.size * max(1, width - 2 * _MARGIN - 0.01) / (self.shapes.width * self.scale)
        if size >= max(_SMALLEST_SIZE, self.size * _SHRUNK_AT_MOST):
            return [self._replace(size=size)], False
        if not self.shapes.parts:
            return [self._replace(size=size)], True
        fitted = [self._replace(shapes=part).no_wider_than(width) for part in self.shapes.parts]
        return [run for runs, _ in fitted for run in runs], any(tiny for _, tiny in fitted)


@lru_cache(maxsize=32)
def _ink(run: FormulaRun) -> Ink:
    shapes, scale = run.shapes, run.scale
    above, below = (math.ceil(length * scale) for length in (shapes.ascent, shapes.descent))
    left, height = _MARGIN - shapes.left * scale, max(1, above + below)
    stroke = (_THICKER_IF_HEAVY if run.heavy else _THICKER) * EM
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{run.width}" height="{height}">'
        f'<g transform="translate({left:.3f} {above}) scale({scale:.6f})" fill="white" '
        f'stroke="white" stroke-width="{stroke}" stroke-linejoin="bevel">{shapes.svg}</g></svg>'
    )
    image = pygame.image.load(io.BytesIO(svg.encode()), "formula.svg")
    for x, y, width, thickness in shapes.bars:
        rows = max(1, round(thickness * scale))
        top = max(0, round(above + (y + thickness / 2) * scale - rows / 2))
        image.fill("white", (round(left + x * scale), top, max(1, round(width * scale)), rows))
    return Ink(image, above)
