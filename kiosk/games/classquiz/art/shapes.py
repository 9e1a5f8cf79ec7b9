"""Large figures from text: each line is one shape, which is shaded and outlined as it is painted.

    limb both dacw 22,38,7 38,32,6 50,12,1

A line has a form, any options, a paint and points. x counts from the middle of the screen.

| Form    | Points                                  |
|---------|-----------------------------------------|
| `round` | An outline whose corners are smoothed   |
| `sharp` | An outline with corners                 |
| `limb`  | A smooth path; each point has a radius  |
| `oval`  | Any number of x,y,radius or x,y,across,down |
| `line`  | A path one pixel wide                   |

`both` adds the mirror image, and `whole` joins it to make one outline. `on` paints only over what
is there. `scaly`, `spotty`, `hearts` and `striped` are patterns, and `suckers` suit a limb.
The paint is a ramp from dark to light, or one letter for a flat shape, or `shade` or `light`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, dist, floor
from typing import NamedTuple

import pygame

from kiosk.engine.painting import DARKER, LIGHTER, WIDTH, Field, Layer, Point, Size, curved

Spot = tuple[float, ...]
"""x and y, and then any radii."""

_TINTS = {"shade": DARKER, "light": LIGHTER}
_PATTERNS = {
    "scaly": "#....... #.....#. .#...#.. ..###... ....#... ..#.#... ...#.#.. ##....##",
    "spotty": """.##............. ####............ .##.......#..... ................
                 ................ ......##........ ......##.....##. .............##.
                 ..#............. ................ ........###..... ........###.....
                 ................""",
    "hearts": """.R.R.......... RRRRR......... .RRR.......... ..R........... ..............
                 ........R.R... .......RRRRR.. ........RRR... .........R.... ..............""",
    "striped": "####.... ###....# ##....## #....### ....#### ...####. ..####.. .####...",
}
_SHADED_PATTERNS = ("scaly", "spotty")


class Shape(NamedTuple):
    form: str
    options: frozenset[str]
    paint: str
    spots: tuple[Spot, ...]

    def moved(self, move: Callable[[Point], Point]) -> "Shape":
        return self._replace(spots=tuple((*move((x, y)), *rest) for x, y, *rest in self.spots))


def read_shapes(text: str) -> list[Shape]:
    shapes = []
    for line in text.splitlines():
        form, *options, paint = (word for word in line.split() if "," not in word)
        spots = [tuple(map(float, word.split(","))) for word in line.split() if "," in word]
        if "whole" in options:
            spots += [(-x, *rest) for x, *rest in reversed(spots) if x]
        for group in [[spot] for spot in spots] if form == "oval" else [spots]:
            shapes.append(Shape(form, frozenset(options), paint, tuple(group)))
            if "both" in options:
                shapes.append(shapes[-1].moved(lambda at: (-at[0], at[1])))
    return shapes


def paint_shape(layer: Layer, shape: Shape) -> None:
    """`layer` is as wide as the screen."""
    reach = max((radius for spot in shape.spots for radius in spot[2:]), default=0) + 3
    xs, ys = [spot[0] for spot in shape.spots], [spot[1] for spot in shape.spots]
    left, top = floor(min(xs) - reach), floor(min(ys) - reach)
    size = (ceil(max(xs) + reach) - left, ceil(max(ys) + reach) - top)
    local = shape.moved(lambda at: (at[0] - left, at[1] - top))
    body, left = _silhouette(local, size), left + WIDTH // 2
    if shape.paint in _TINTS:
        layer.tint(_TINTS[shape.paint], body, left, top)
        return
    shaded = len(shape.paint) > 1
    picture = _shaded(body, shape.paint, shape.form) if shaded else body.flat(shape.paint)
    _decorate(picture, local)
    if "on" in shape.options:
        layer.coat(picture, left, top)
    elif shaded:
        layer.tint(DARKER, body, left + 1, top + 3)
        layer.put(picture.outlined("#"), left - 1, top - 1)
    else:
        layer.put(picture, left, top)


def _silhouette(shape: Shape, size: Size) -> Layer:
    body, points = Layer(size), [(spot[0], spot[1]) for spot in shape.spots]
    if shape.form == "oval":
        body.oval("w", *shape.spots[0])
    elif shape.form == "limb":
        for x, y, radius in _along(shape.spots):
            body.oval("w", x, y, max(1, radius))
    elif shape.form == "line":
        body.line("w", curved(points, 2))
    else:
        body.polygon("w", _smoothed(points) if shape.form == "round" else points)
    return body


def _smoothed(points: Sequence[Point]) -> list[Point]:
    (x0, y0), (x1, y1) = points[-1], points[0]
    seam = ((x0 + x1) / 2, (y0 + y1) / 2)
    return curved([seam, *points, seam])


def _along(spots: Sequence[Spot]) -> list[tuple[float, float, float]]:
    """Discs that overlap to make a limb."""
    path = curved([(x, y) for x, y, _ in spots], 2)
    radii = [radius for radius, _ in curved([(spot[2], 0) for spot in spots], 2)]
    discs = []
    for (a, thick), (b, thin) in pairwise(zip(path, radii, strict=True)):
        count = ceil(dist(a, b) / max(0.7, thin / 3)) or 1
        for share in (n / count for n in range(count)):
            x, y = a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
            discs.append((x, y, thick + (thin - thick) * share))
    return [*discs, (*path[-1], radii[-1])]


def _shaded(body: Layer, ramp: str, form: str) -> Layer:
    """The silhouette is blurred into a hill, which is lit from the upper left."""
    size = body.size
    mask = pygame.Surface(size, depth=32)
    mask.blit(body.keyed(), (0, 0))
    girth = pygame.transform.average_color(mask)[1] / 255 * min(size)
    depth = 1 if form == "sharp" else max(1, min(6, round(girth / 5)))
    hill = pygame.transform.box_blur(mask, depth + (depth > 1))
    lit, shadow = pygame.Surface(size, depth=32), pygame.Surface(size, depth=32)
    lit.blit(hill, (-ceil(depth * 0.6), -depth))
    shadow.fill("white")
    shadow.blit(hill, (ceil(depth * 0.6), depth), special_flags=pygame.BLEND_RGB_SUB)
    light = Field(lit).mixed(Field(shadow), 0.42).mixed(Field.slope(size, 0.85, 0.3), 0.24)
    return light.inked(ramp, 0.22).within(body)


def _decorate(picture: Layer, shape: Shape) -> None:
    for name in shape.options & _PATTERNS.keys():
        pattern = Layer.of_grid(_PATTERNS[name]).tiled(picture.size)
        if name in _SHADED_PATTERNS:
            picture.tint(DARKER, pattern)
        else:
            picture.coat(pattern)
    if "suckers" in shape.options:
        last = (-99.0, -99.0)
        for (x, y, radius), (x1, y1, _) in pairwise(_along(shape.spots)):
            if radius > 2.5 and dist((x, y), last) > radius * 0.8 + 3:
                last, aside = (x, y), 0.55 * radius / (dist((x, y), (x1, y1)) or 1)
                at = (x + (y1 - y) * aside, y - (x1 - x) * aside)
                for ink, share in (("W", 0.5), ("p", 0.36), ("r", 0.14)):
                    picture.oval(ink, *at, max(0.6, radius * share))
