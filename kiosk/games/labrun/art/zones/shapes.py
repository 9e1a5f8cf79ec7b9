"""The forms from which apparatus is built, in stand-in letters that each plane swaps for its own.

`NSsmw` is a thing's body, `1234` a liquid or a glow and `5678` glass, each from dark to light.
"""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from kiosk.engine.painting import Layer, Point, Size, Swap, trace
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("props.txt")

METAL = "smwwmmmsssSSs"
GLASS = "77877777766"
LIQUID = "3343333222"
"""The bands of light across a round thing, from left to right."""


def inks(body: str, liquid: str, glass: str) -> Swap:
    return "NSsmw12345678", body + liquid + glass


def prop(name: str) -> Layer:
    return stamp(name, SHEET)


def turned(profile: str, bands: str = METAL) -> Layer:
    """A shape as from a lathe. The profile is pairs of `radius,row` from the top down."""
    radii = [
        round(r0 + (r1 - r0) * n / (y1 - y0))
        for (r0, y0), (r1, y1) in pairwise(trace(profile))
        for n in range(int(y1 - y0))
    ]
    rows = {
        radius: "".join(bands[len(bands) * (2 * x + 1) // (4 * radius)] for x in range(2 * radius))
        for radius in set(radii)
    }
    width = 2 * max(radii)
    letters = "".join(rows[radius].center(width, ".") for radius in radii)
    return Layer.of_letters((width, len(radii)), letters.encode())


def vessel(profile: str, depth: int = 0) -> Layer:
    """Turned glass with liquid `depth` rows deep."""
    glass = turned(profile, GLASS)
    if depth:
        level = glass.height - depth
        glass.put(turned(profile, LIQUID).part((0, level, glass.width, depth)), 0, level)
        glass.coat(Layer((glass.width, 1), "4"), 0, level)
    return glass.outlined("5")


def bulb(radius: int, neck: int) -> str:
    """The profile of a round flask."""
    bore = max(1, radius // 4)
    belly = (
        f"{max(bore, (radius**2 - (row + 0.5 - radius) ** 2) ** 0.5):.1f},{neck + row}"
        for row in range(2 * radius)
    )
    return f"{bore + 1},0 {bore},1 {' '.join(belly)} 0,{neck + 2 * radius}"


def cone(radius: int, height: int) -> str:
    """The profile of a conical flask."""
    bore = max(1, radius // 3)
    return f"{bore + 1},0 {bore},1 {bore},{height // 3} {radius},{height - 3} {radius - 1},{height}"


def tube(layer: Layer, path: Sequence[Point], girth: int, ramp: str = "NSsw") -> None:
    """A pipe with round elbows: its outline, shade, body and gleam. `girth` is odd."""
    passes = ((girth + 2, 0), (girth, 0), (girth - 2, 1), (1, girth // 3))
    for ink, (width, lift) in zip(ramp, passes, strict=True):
        points = [(x - lift, y - lift) for x, y in path]
        layer.line(ink, points, max(1, width))
        if width > 2:
            for x, y in points[1:-1]:
                layer.oval(ink, x + 0.51, y + 0.51, width / 2)


def panel(size: Size, ramp: str = "Nsmw") -> Layer:
    """A raised plate with clipped corners: its outline, shade, face and lit edge."""
    plate = Layer((size[0] - 2, size[1] - 2), ramp[2])
    plate.rim((ramp[2], ramp[1]), 1, 1)
    plate.rim((ramp[2], ramp[3]), -1, -1)
    return plate.outlined(ramp[0])


def disc(radius: int, *rings: tuple[str, int, int]) -> Layer:
    """A disc of rings, each given by its ink, its inset, and its offset towards the light."""
    layer = Layer((2 * radius, 2 * radius))
    for ink, inset, lift in rings:
        layer.oval(ink, radius - lift, radius - lift, radius - inset)
    return layer


def arch(size: Size, ink: str) -> Layer:
    layer, radius = Layer(size), size[0] / 2
    layer.oval(ink, radius, radius, radius)
    layer.fill(ink, 0, radius, *size)
    return layer


def tiling(size: Size, tile: Size, ramp: str, staggered: bool = False) -> Layer:
    """A tiled surface. `ramp` is the ink of the joints, then that of the tiles."""
    width, height = tile
    pair = Layer((width, 2 * height), ramp[1])
    for y, x in ((0, 0), (height, width // 2 * staggered)):
        pair.fill(ramp[0], 0, y, width)
        pair.fill(ramp[0], x, y, 1, height)
    return pair.tiled(size)


def glinted(pane: Layer, swap: Swap) -> Layer:
    """Add two slanting reflections to a pane."""
    streaks, run = Layer(pane.size), pane.height * 0.7
    for x, width in ((pane.width * 0.5, 4), (pane.width * 0.5 + 7, 1)):
        streaks.line("#", [(x, 0), (x - run, pane.height)], width)
    pane.tint(swap, streaks)
    return pane
