"""A formula's shapes, from which it can be drawn at any size. Making them is a child's work."""

import re
from typing import Any, NamedTuple

from kiosk.base.formulas import FormulaError, outline_of

EM = 200
"""The size of the type in which all lengths are given."""

_TALL = 1.5 * EM
_LONG = 5 * EM
_ROOT = re.compile(r'<svg [^>]*viewBox="(\S+) [^>]*>(.*)</svg>', re.DOTALL)
_BAR = re.compile(r'<rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)" fill="white" />')
_PATH = re.compile(r'<path d="([^"]*)" fill="white" />')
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
    svg: str
    """Elements of SVG, whose baseline is at y = 0."""
    bars: tuple[tuple[float, ...], ...]
    """The rectangles over roots and in fractions, which are drawn on whole pixels."""
    left: float
    width: float
    ascent: float
    descent: float
    flat: "Shapes | None" = None
    """For a tall formula: the same with small fractions, for a low box."""
    parts: "tuple[Shapes, ...]" = ()
    """For a long formula: the same in parts, between which a line may end."""

    @property
    def weight(self) -> int:
        """About how many bytes it takes."""
        others = filter(None, (self.flat, *self.parts))
        return 600 + len(self.svg) + 200 * len(self.bars) + sum(one.weight for one in others)


def from_json(values: list[Any]) -> Shapes:
    latex, svg, bars, left, width, ascent, descent, flat, parts = values
    shapes = Shapes(latex, svg, tuple(map(tuple, bars)), left, width, ascent, descent)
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
    outline = outline_of(latex, EM, inline=inline)
    if not (root := _ROOT.search(outline.svg)):
        raise FormulaError
    bars = tuple(tuple(map(float, bar)) for bar in _BAR.findall(root[2]))
    svg = _PATH.sub(_shortened, _BAR.sub("", root[2]))
    return Shapes(latex, svg, bars, float(root[1]), *outline[1:])


def _shortened(path: re.Match[str]) -> str:
    steps = re.sub(r"-?\d+\.\d+", lambda number: str(round(float(number[0]))), path[1])
    return '<path d="{}"/>'.format(re.sub(" ?([A-Z]) ?", r"\1", steps))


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
