"""Strokes and movements that both figures are made with."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, radians, sin

from kiosk.engine.painting import DARKER, LIGHTER, Layer, Point, Swap
from kiosk.ui.art.ambience import Placed

STAGE = (120, 161)
"""The part of the screen that belongs to the figure, in art pixels."""

GROUND = 150

Rim = tuple[Swap, int, int]
"""The arguments of `Layer.rim`."""


def cut(layer: Layer) -> Placed:
    """Crop a layer to its painted part, and return that sprite with its position."""
    area = layer.bounds()
    return layer.part(area).sprite(), area[0], area[1]


def moved(placed: Placed, dx: float, dy: float) -> Placed:
    return placed[0], placed[1] + dx, placed[2] + dy


def turned(points: Sequence[Point], degrees: float, at: Point) -> list[Point]:
    """Points turned clockwise about their origin, which is then put at `at`."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(round(at[0] + x * c - y * s), round(at[1] + x * s + y * c)) for x, y in points]


def stroke(layer: Layer, ink: str, path: Sequence[Point], first: float, last: float) -> None:
    """A round-ended line whose radius goes from `first` to `last`."""
    for n, (start, end) in enumerate(pairwise(path)):
        count = max(1, round(dist(start, end) / 2))
        for step in range(count + 1):
            share = step / count
            radius = first + (last - first) * (n + share) / (len(path) - 1)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            layer.oval(ink, x, y, radius)


def lay(layer: Layer, part: Layer, outline: str, shade: int = 1, rims: Sequence[Rim] = ()) -> None:
    """Put a flat part on a layer, lit from the top left, `shade` deep in shadow, and outlined.

    It gets its `rims` here because they are much quicker once it is cropped.
    """
    area = part.bounds()
    part = part.part(area)
    for rim in rims:
        part.rim(*rim)
    if shade:
        part.rim(DARKER, shade, shade)
        part.rim(LIGHTER, -1, -1)
    layer.put(part.outlined(outline), area[0] - 1, area[1] - 1)


def jolt(mood: str, tick: int) -> Point:
    """The figure's offset: two hops when it cheers, or a short shudder when it is frightened."""
    if mood == "cheer" and tick < 36:
        return 0, -round(4 * abs(sin(pi * tick / 18)))
    if mood == "fright" and tick < 24:
        return (1, 0, -1, 0)[tick // 3 % 4], 0
    return 0, 0


def blinks(tick: int) -> bool:
    return tick % 170 >= 162
