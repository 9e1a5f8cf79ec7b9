"""A formula as a part of a line: its size, its parts if it is too wide, and its picture."""

import math
import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.engine.formula_shapes import EM, Shapes
from kiosk.engine.runs import Ink, scaled, trimmed

_ENLARGED = 1.1
"""The formulas' type is smaller than the cabinet's at the same size."""
_SMALLEST_SIZE = 12
_SHRUNK_AT_MOST = 0.8
"""A formula that would have to shrink further is rather broken."""
_SMALL_DIGITS = 0.78
"""Below this share of a flat formula's size, a tall one's fractions gain nothing."""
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
    height = shapes.ascent + shapes.descent
    pixels = bytearray(b"\xff") * (4 * shapes.width * height)
    pixels[3::4] = zlib.decompress(shapes.opacity)
    large = pygame.image.frombuffer(pixels, (shapes.width, height), "BGRA")
    if run.heavy:
        large.blit(large.copy(), (1, 0), None, pygame.BLEND_RGBA_MAX)
    ink = scaled(Ink(large, shapes.ascent), scale, run.width, _MARGIN)
    for x, y, width, thickness in shapes.bars:
        rows = max(1, round(thickness * scale))
        top = max(0, round(ink.above + (y + thickness / 2) * scale - rows / 2))
        left = _MARGIN + round(x * scale)
        ink.image.fill("white", (left, top, max(1, round(width * scale)), rows))
    return trimmed(*ink)
