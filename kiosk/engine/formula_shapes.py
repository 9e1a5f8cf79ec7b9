"""A formula drawn large, so that a frame has only to scale it down. This is a child's work."""

import io
import math
import re
import warnings
import zlib
from typing import Any, NamedTuple

import pygame

from kiosk.base.formulas import FormulaError, outline_of

EM = 48
"""The size of the type in which all lengths are given."""

_TALL = 1.5 * EM
_LONG = 5 * EM
_STROKE = 0.028 * EM
"""Round each glyph, whose hairlines would vanish beside the cabinet's letters."""
_ROOT = re.compile(r'<svg [^>]*viewBox="(\S+) [^>]*>(.*)</svg>', re.DOTALL)
_BAR = re.compile(r'<rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)" fill="white" />')
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.")
_OPENING = frozenset(("{", "(", "[", r"\{", r"\left", r"\begin"))
_CLOSING = frozenset(("}", ")", "]", r"\}", r"\right", r"\end"))
_BREAKS = (
    re.compile(
        r"[=<>≈≠≤≥→⇒⇔⇌]|\\(?:approx|neq?|[lg]eq?|[lg]t|equiv|to|[Rr]ightarrow|Leftrightarrow"
        r"|rightleftharpoons|implies|iff|q?quad)"
    ),
    re.compile(r"[-+−±·×]|\\(?:pm|cdot|times|div)"),
)
"""The signs before which a line may end: relations first, and operators if there is none."""


class Shapes(NamedTuple):
    latex: str
    opacity: bytes
    """A byte for each pixel, compressed."""
    bars: tuple[tuple[float, ...], ...]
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
    if shapes.width > _LONG and len(sources := _split(latex)) > 1:
        parts = tuple(filter(None, map(shapes_of, sources)))
        if len(parts) == len(sources):
            return shapes._replace(parts=parts)
    return shapes


def _plain_shapes(latex: str, *, inline: bool) -> Shapes:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # ziamath's own
        outline = outline_of(latex, EM, inline=inline)
    if not (root := _ROOT.search(outline.svg)):
        raise FormulaError
    left, found = float(root[1]), (map(float, bar) for bar in _BAR.findall(root[2]))
    bars = tuple((x - left, y, width, height) for x, y, width, height in found)
    width, ascent, descent = map(math.ceil, (outline.width, outline.ascent, outline.descent))
    ascent, descent = max(1, ascent), max(1, descent)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{ascent + descent}">'
        f'<g transform="translate({-left} {ascent})" stroke="white" stroke-width="{_STROKE}" '
        f'stroke-linejoin="round">{_BAR.sub("", root[2])}</g></svg>'
    )
    pixels = pygame.image.tobytes(pygame.image.load(io.BytesIO(svg.encode()), "f.svg"), "RGBA")
    return Shapes(latex, zlib.compress(pixels[3::4]), bars, width, ascent, descent)


def _split(latex: str) -> list[str]:
    """Each part but the first begins with its sign, after `{}`, which keeps the space before it."""
    for sign in _BREAKS:
        parts, depth, previous = [""], 0, ""
        for token in _TOKEN.findall(latex):
            follows_a_term = previous not in ("", "^", "_", r"\not") and parts[-1].strip() != "{}"
            after_a_sign = any(other.fullmatch(previous) for other in _BREAKS)
            if not depth and sign.fullmatch(token) and follows_a_term and not after_a_sign:
                parts.append("{}")
            parts[-1] += token
            depth += (token in _OPENING) - (token in _CLOSING)
            previous = token.strip() or previous
        if len(parts) > 1:
            return parts
    return [latex]
