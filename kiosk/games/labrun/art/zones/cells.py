"""Cell-culture lab: mint and pink, with clean benches, incubators and tanks of giant cells."""

from math import cos, sin, tau
from random import Random

from kiosk.engine.painting import Field, Layer, curved, gradient, polar, trace
from kiosk.games.labrun.art.zones import fittings
from kiosk.games.labrun.art.zones.parallax import FLOOR, Painting, Plane
from kiosk.games.labrun.art.zones.shapes import (
    disc,
    glinted,
    inks,
    panel,
    prop,
    tiling,
    tube,
    turned,
)
from kiosk.games.labrun.art.zones.tiles import TileLook

STYLE = TileLook("honeycomb", floor="#FTtt", edge="WRrp", pipe="PVvw", liquid="Rrpw", splash="Rrp")

MIDDLE = inks("smmiw", "rppe", "smiw")
NEAR = inks("TTtiw", "rrpe", "Ttiw")


def wall(rng: Random) -> Painting:
    plane = Plane(384, "t")
    plane.put(prop("hexagons").swapped(("sm", "it")).tiled((384, 100)))
    plane.put(tiling((384, 22), (12, 22), "ep"), 0, 98)
    plane.put(Layer.of_grid("w w e r").tiled((384, 4)), 0, 95)
    fittings.ground(plane, "ttti", "r")
    yield
    for x in (20, 212):
        plane.put(_helix(), x + 74, 38)
        yield
        plane.put(_slide(rng), x, 28)
        fittings.sheen(plane, x + 4, 56, "i")
        yield
    plane.put(Layer.of_grid("iiiiiiit wwwwwwwi iiiiiiit iiiiiiit tttttttt").tiled((384, 5)), 0, 20)
    return plane


def _slide(rng: Random) -> Layer:
    """A round screen that shows tissue under the microscope."""
    tissue = Layer((60, 60), "p")
    for row in range(6):
        for column in range(6):
            x, y = column * 13 - row % 2 * 6 + rng.randint(-1, 1), row * 11 + rng.randint(0, 2)
            tissue.oval("e", x, y, 6, 5)
            tissue.fill("w", x - 3, y - 4, 3)
            tissue.oval("p", x + rng.randint(-1, 1), y, 2)
    screen = disc(30, ("i", 0, 0), ("w", 2, 1), ("m", 4, 0))
    screen.put(tissue.within(disc(30, ("#", 5, 0))))
    for n in range(12):
        screen.fill("m", *polar((30, 30), 28, n / 12))
    return screen


def _helix() -> Layer:
    """A mural of the double helix."""
    mural = panel((104, 40), "iiiw")
    for x in range(6, 98, 4):
        reach = 12 * sin(x / 52 * tau)
        mural.line("t", [(x, 19), (x, 19 + reach)], 2)
        mural.line("p", [(x, 19), (x, 19 - reach)], 2)
    for front in (False, True):
        for side, ink in ((1, "v"), (-1, "b")):
            for x in range(4, 99):
                if (side * cos(x / 52 * tau) > 0) == front:
                    y = 18 + side * 13 * sin(x / 52 * tau)
                    mural.fill(ink if front else "m", x, y, 2, 3)
    return mural


def furniture(rng: Random) -> Painting:
    plane = Plane(480)
    for x in (8, 262):
        fittings.furnish(plane, _clean_bench(), x, MIDDLE, "T")
        plane.animate(fittings.indicators("r", "m"), x + 52, 73, 30)
        yield
    for x, storeys in ((122, 2), (154, 1), (418, 2)):
        for storey in range(storeys):
            fittings.furnish(plane, _incubator(storey), x, MIDDLE, "T")
            plane.animate(fittings.indicators("r", "m"), x + 18, 105 - 29 * storey, 40)
        yield
    plane.stand(prop("microscope").swapped(MIDDLE), 170, 102)
    things = [(prop("microscope"), 12), (prop("dishes"), 30), (fittings.glassware(rng), 44)]
    fittings.furnish(plane, fittings.bench("d-c", things), 346, MIDDLE, "T")
    return plane


def _clean_bench() -> Layer:
    hood = panel((68, 45))
    inside = gradient((58, 27), "wppv", 1)
    for name, x in (("pipettes", 11), ("dishes", 29), ("culture flask", 47)):
        inside.stand(prop(name), x, 27)
    inside.put(glinted(inside.part((0, 0, 58, 15)), ("vp", "pw")))
    inside.fill("i", 0, 15, 58)
    hood.fill("N", 4, 13, 60, 29)
    hood.put(inside, 5, 14)
    hood.put(Layer.of_grid("Nm Nm Nm Nm").tiled((36, 4)), 6, 4)
    hood.fill("3", 1, 10, 66, 2)
    whole = fittings.bench("c--d", [(hood, 34)])
    whole.stand(turned("12,0 20,6").outlined("N"), 34, 28)
    return whole


def _incubator(storey: int) -> Layer:
    """An incubator, with empty room below it if it is stacked on another."""
    box = Layer((31, 30 + 29 * storey))
    box.put(panel((31, 30)))
    box.fill("t", 4, 3, 10, 3)
    inside = gradient((20, 17), "ee4p", 1)
    for y in (8, 17):
        inside.stand(prop("dishes").part((0, 0, 12, 5)), 7 + y // 3, y - 1)
        inside.fill("w", 0, y - 1, 20)
    box.put(glinted(inside, ("e4p", "wwe")).outlined("N"), 3, 8)
    box.fill("N", 27, 13, 1, 8)
    return box


def decoration(rng: Random) -> Painting:
    plane = Plane(640)
    for x, radius, top in ((74, 24, 44), (330, 19, 62), (500, 27, 38)):
        tank = _tank(radius, top, rng)
        yield
        plane.stand(tank.swapped(NEAR), x, FLOOR)
        plane.animate(fittings.bubbles((7, 118 - top), "w", 5, rng), x + radius - 9, top + 4, 7)
        yield
    for x in (190, 590):
        plane.put(fittings.pendant(29).swapped(inks("rrpew", "wwww", "wwww")), x, 0)
    return plane


def _tank(radius: int, top: int, rng: Random) -> Layer:
    size = width, height = 2 * radius, 124 - top
    broth = Field.slope(size, 0.1, 0.7, 0.95, 0.75, 0.4, 0, across=True).inked("rpeec", 0.8)
    if radius > 25:
        broth.centre(_cell([(-2, -17), (2, 17)], 18, rng), radius, height // 2)
    else:
        broth.centre(_cell([(0, 0)], radius - 6, rng), radius - 1, height * 0.36)
        broth.centre(_cell([(0, 0)], radius - 8, rng), radius + 4, height - 2)
    broth.fill("w", 4, 3, 2, height - 18)
    broth.fill("w", 7, 3, 1, height - 30)
    layer = Layer((width + 30, FLOOR))
    middle = layer.width // 2
    for side in (-1, 1):
        hose = trace(f"{side * 10},{top - 6} {side * (radius + 14)},{top - 8} {side * radius},0")
        tube(layer, [(middle + x, y) for x, y in curved(hose, 2)], 3, "rppe")
    tube(layer, [(middle, 0), (middle, top)], 7)
    layer.stand(broth.outlined("r"), middle, 125)
    lid = f"6,0 {radius - 8},3 {radius - 1},8 {radius + 2},9 {radius + 2},13"
    layer.stand(turned(lid).outlined("N"), middle, top + 2)
    foot = f"{radius + 2},0 {radius + 2},3 {radius},4 {radius},11 {radius + 4},15 {radius + 4},17"
    layer.stand(turned(foot).outlined("N"), middle, FLOOR + 1)
    layer.centre(Layer.of_grid("Nm Nm Nm Nm").tiled((radius, 4)), middle, 132)
    return layer


def _cell(centres: list[tuple[int, int]], radius: int, rng: Random) -> Layer:
    """A cell with its organelles. With two centres it is dividing."""
    cell = Layer((64, 88))
    middles = [(32 + x, 44 + y) for x, y in centres]
    for middle in middles:
        edge = [polar(middle, radius * rng.uniform(0.9, 1.2), n / 10) for n in range(10)]
        cell.polygon("p", curved([*edge, *edge[:2]], 2)[2:-2])
    cell.rim(("p", "v"), 2, 3)
    cell.rim(("pv", "wp"), -2, -2)
    for x, y in middles:
        for n in range(6):
            organelle = prop("mitochondrion") if n % 2 else prop("bubble").flat("w")
            cell.centre(organelle, *polar((x, y), radius * 0.66, n / 6 + rng.random() / 12))
        cell.centre(disc(radius // 3 + 1, ("V", 0, 0), ("v", 1, 0)), x - 1, y)
        cell.line("V", [(x - 3, y + 1), (x - 1, y - 1), (x, y + 2), (x + 1, y)])
        cell.fill("w", x - 4, y - 3, 2)
    return cell.outlined("r")
