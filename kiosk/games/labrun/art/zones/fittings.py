"""Furniture and apparatus common to all zones, in the placeholder colours of `shapes`."""

from collections.abc import Sequence
from math import sin, tau
from random import Random

from kiosk.engine.painting import Layer, Size, Swap, gradient, veil
from kiosk.games.labrun.art.zones.parallax import FLOOR, FURNITURE_FOOT, WALL_FOOT, Plane
from kiosk.games.labrun.art.zones.shapes import bulb, cone, panel, prop, turned, vessel

BENCH = 19
"""A bench's height."""


def ground(wall: Plane, ramp: str, skirting: str) -> None:
    """The polished floor between the wall and the hero, with its ramp from far to near."""
    wall.put(gradient((64, FLOOR - WALL_FOOT), ramp).tiled((wall.width, 20)), 0, WALL_FOOT)
    wall.fill(skirting, 0, WALL_FOOT - 2, wall.width, 2)


def sheen(wall: Plane, x: int, width: int, ink: str) -> None:
    """A light's reflection in the floor."""
    for n, y in enumerate((1, 3, 5, 8, 11, 15)):
        wall.put(Layer((width - 3 * n, 1), ink), x + 2 * n + n % 2 * 3, WALL_FOOT + y)


def furnish(plane: Plane, thing: Layer, x: int, swap: Swap, shadow: str) -> None:
    """Stand a thing on the floor with its left side at x."""
    plane.put(Layer((thing.width + 3, 2), shadow), x + 1, FURNITURE_FOOT - 1)
    plane.put(thing.swapped(swap), x, FURNITURE_FOOT - thing.height)


def bench(units: str, things: Sequence[tuple[Layer, int]] = (), height: int = 90) -> Layer:
    """A bench of cupboards (c), drawers (d) and knee holes (-).

    Each of the `things` on it comes with the column of its middle.
    """
    width, top = 16 * len(units) + 4, height - BENCH
    layer = Layer((width, height))
    for n, unit in enumerate(units):
        layer.put(prop({"c": "cupboard", "d": "drawers", "-": "stool"}[unit]), 2 + 16 * n, top + 3)
    layer.put(panel((width, 4), "Nssm"), 0, top)
    for thing, x in things:
        layer.stand(thing, x, top + 1)
    return layer


def glassware(rng: Random) -> Layer:
    """A random small piece of glassware."""
    height = rng.randint(8, 12)
    profile = rng.choice(
        (
            cone(4, height),
            bulb(4, height - 7),
            f"2,0 1,1 1,3 3,4 3,{height}",
            f"2,0 2,1 1,2 1,{height} 2,{height} 2,{height + 1}",
            f"4,0 3,1 3,{height - 3}",
        )
    )
    return vessel(profile, rng.randint(3, 5))


def shelves(size: Size, liquids: Sequence[str], rng: Random) -> Layer:
    """A cabinet full of glassware."""
    case = panel(size, "NSsm")
    for y in range(3, size[1] - 15, 17):
        case.fill("N", 3, y, size[0] - 6, 15)
        case.fill("S", 4, y + 2, size[0] - 7, 13)
        x = 4
        while x + (piece := glassware(rng)).width < size[0] - 3:
            case.put(piece.swapped(("1234", rng.choice(liquids))), x, y + 16 - piece.height)
            x += piece.width + rng.randint(0, 1)
    return case


def pendant(drop: int) -> Layer:
    """A lamp that hangs from the ceiling, with its glow."""
    lamp = Layer((40, drop + 30))
    beam = Layer((40, 22))
    beam.polygon("4", [(12, 0), (27, 0), (39, 22), (0, 22)])
    lamp.put(veil(beam.size, "4", 0.4, 0.12, 0).within(beam), 0, drop + 8)
    lamp.fill("N", 19, 0, 1, drop)
    lamp.oval("4", 20, drop + 9, 4, 3)
    lamp.stand(turned("2,0 2,2 6,4 9,7 10,8").outlined("N"), 20, drop + 9)
    return lamp


def coil(height: int, radius: int) -> Layer:
    """A condenser: a glass jacket round a spiral."""
    jacket = vessel(f"1,0 1,3 {radius},6 {radius},{height - 7} 2,{height - 3} 1,{height}")
    for y in range(8, height - 10, 4):
        jacket.line("1", [(3, y + 2), (2 * radius - 2, y + 4)])
        jacket.line("2", [(3, y + 3), (2 * radius - 2, y + 1)])
        jacket.line("4", [(3, y + 2), (2 * radius - 2, y)])
    return jacket


def bubbles(size: Size, ink: str, count: int, rng: Random, frames: int = 8) -> list[Layer]:
    """A loop of bubbles, each of which takes the place of the one above it."""
    width, height = size
    pictures = [Layer(size) for _ in range(frames)]
    phase = rng.random()
    for frame, picture in enumerate(pictures):
        for n in range(count):
            risen = (n + frame / frames) / count
            x = (width - 3) * (1 + sin((risen * 1.7 + phase) * tau)) / 2
            bubble = prop("bubble").flat(ink) if risen > 0.45 else Layer((1, 1), ink)
            picture.put(bubble, x, (height - 1) * (1 - risen))
    return pictures


def drips(fall: int, ink: str) -> list[Layer]:
    frames = [Layer((1, fall)) for _ in range(6)]
    for n, frame in enumerate(frames[:5]):
        frame.fill(ink, 0, (fall - 2) * n * n // 16, 1, 2)
    return frames


def indicators(lit: str, dark: str) -> list[Layer]:
    """A row of three lamps that light in turn."""
    rows = (".".join(2 * (lit if n == on else dark) for n in range(3)) for on in range(3))
    return [Layer.of_grid(row) for row in rows]
