"""Filtration lab: a bright morning behind tall windows, with funnels and suction flasks."""

from random import Random

from kiosk.engine.painting import Layer, curved, gradient, trace, veil
from kiosk.games.labrun.art.zones import fittings
from kiosk.games.labrun.art.zones.parallax import FLOOR, Painting, Plane
from kiosk.games.labrun.art.zones.shapes import (
    cone,
    glinted,
    inks,
    panel,
    prop,
    tiling,
    tube,
    turned,
    vessel,
)
from kiosk.games.labrun.art.zones.tiles import TileLook
from kiosk.ui.art import scenery

STYLE = TileLook("glazed", floor="NUBbi", edge="UBbi", pipe="WRrp", liquid="Bbiw", splash="Bbi")

FAR = inks("bbiww", "bbbi", "biww")
MIDDLE = inks("smmww", "bbbi", "siww")
NEAR = inks("ssmmw", "Bbiw", "Bmww")
PANE = (84, 64)


def wall(rng: Random) -> Painting:
    plane = Plane(384)
    plane.put(tiling(plane.size, (8, 8), "wi"))
    plane.put(tiling((384, 20), (16, 7), "ib", staggered=True), 0, 100)
    plane.put(Layer.of_grid("bbbb wwww wbww bwbw wwww bbbb").tiled((384, 6)), 0, 95)
    fittings.ground(plane, "mmii", "m")
    for x in (8, 136, 264):
        yield
        view = _park(rng)
        yield
        _window(plane, view, x)
        fittings.sheen(plane, x + 12, 80, "w")
    for name, x in (("clock", 116), ("filter chart", 244), ("goggles sign", 372)):
        plane.centre(prop(name).swapped(FAR), x, 52)
    plane.put(Layer.of_grid("i i w i b").tiled((384, 5)), 0, 17)
    return plane


def _park(rng: Random) -> Layer:
    view = gradient(PANE, "bbbiic", 0.9)
    view.put(scenery.cloud((44, 16), "iww", rng), rng.randint(-8, 46), rng.randint(6, 16))
    for x in range(-4, 84, 13):
        view.oval("t", x, 56, 10, rng.randint(8, 15))
    view.fill("l", 0, 57, 84, 7)
    for x in (rng.randint(8, 22), rng.randint(56, 76)):
        y = rng.randint(32, 42)
        view.fill("d", x - 1, y, 3, 61 - y)
        view.fill("a", x - 1, y, 1, 61 - y)
        view.centre(scenery.foliage((36, 30), "gtllc", rng), x, y)
    return view


def _window(plane: Plane, view: Layer, x: int) -> None:
    plane.put(panel((90, 70), "bmww"), x, 23)
    glinted(view, ("bg", "il"))
    for bar in (27, 55):
        view.fill("w", bar, 0, 2, 64)
        view.fill("m", bar + 2, 0, 1, 64)
    view.fill("w", 0, 15, 84, 2)
    view.put(Layer.of_grid("w w m").tiled((84, 6 + x % 5 * 3)))
    plane.put(view, x + 3, 26)
    plane.put(panel((96, 4), "bmww"), x - 3, 91)


def furniture(rng: Random) -> Painting:
    plane = Plane(480)
    pump = prop("pump")
    first = fittings.bench("cd-dc", [(_suction(), 24), (pump, 54), (prop("test tubes"), 73)])
    fittings.furnish(plane, first, 6, MIDDLE, "m")
    plane.animate(fittings.drips(8, "B"), 21, 93, 9)
    yield
    cabinet = fittings.shelves((44, 56), ["2223", "rppe", "ayyc"], rng)
    case = fittings.bench("cdc", [(cabinet.swapped(("NS5", "smb")), 26)])
    fittings.furnish(plane, case, 128, MIDDLE, "m")
    yield
    second = fittings.bench("dc-cd", [(_rack(), 34), (prop("tap"), 74)])
    fittings.furnish(plane, second, 216, MIDDLE, "m")
    for x in (232, 250, 268):
        plane.animate(fittings.drips(8, "B"), x, 99, 10)
    yield
    third = fittings.bench("c-dc", [(prop("balance"), 14), (_suction(), 48)])
    fittings.furnish(plane, third, 356, MIDDLE, "m")
    return plane


def _suction() -> Layer:
    """A porcelain funnel on a flask with a side arm and its hose."""
    layer = Layer((40, 42))
    layer.line("r", curved(trace("18,21 27,20 28,40 39,36")), 2)
    layer.fill("5", 14, 20, 6, 3)
    layer.stand(vessel(cone(10, 25), 8), 12, 42)
    layer.stand(turned("4,0 3,3", "prr"), 12, 18)
    layer.stand(turned("9,0 8,1 8,7 2,12 1,15", "mwwwwmms").outlined("N"), 12, 16)
    layer.fill("m", 5, 6, 14)
    return layer


def _rack() -> Layer:
    """Three funnels with filter papers, over beakers."""
    layer = Layer((62, 36))
    for x in (1, 58):
        layer.put(panel((4, 32), "Nssm"), x, 4)
    layer.put(panel((62, 3), "Nssm"), 0, 11)
    for n, x in enumerate((13, 31, 49)):
        layer.stand(vessel("7,0 6,1 6,12", 3 + 2 * n), x, 36)
        layer.stand(vessel("8,0 1,10 1,17"), x, 23)
        layer.stand(turned("7,0 6,3 1,11", "cwcwcaca"), x, 13)
    return layer


def decoration(rng: Random) -> Painting:
    plane = Plane(640)
    plane.put(_filter_column().swapped(NEAR), 86, 0)
    plane.animate(fittings.bubbles((12, 22), "b", 3, rng), 108, 110, 8)
    yield
    for x in (200, 520):
        plane.put(fittings.pendant(31).swapped(inks("Bbbiw", "wwww", "wwww")), x, 0)
    for x, reach in ((290, 22), (590, 26)):
        plane.stand(scenery.fern(reach, "gtt", rng).swapped(("G", "T")), x, FLOOR - 10)
        plane.stand(turned("8,0 8,3 7,4 5,12").outlined("N").swapped(NEAR), x, FLOOR + 1)
        yield
    plane.put(_great_funnel().swapped(NEAR), 392, 0)
    plane.animate(fittings.drips(20, "B"), 423, 101, 7)
    return plane


def _filter_column() -> Layer:
    """Beds of gravel and sand in glass, through which water runs from the ceiling."""
    layer = Layer((60, FLOOR))
    tube(layer, trace("28,0 28,44"), 5)
    tube(layer, trace("30,128 52,128 52,140"), 5)
    column = vessel("4,0 12,5 14,10 14,92", 84)
    for y, grain in ((22, "smms mwsm ssmm msmw"), (36, "aeee eeae eaee eeea"), (50, "wm mw ww")):
        column.put(Layer.of_grid(grain).tiled((28, 14)), 1, y)
    column.put(veil((2, 70), "8", 1, 1, 0.3), 5, 14)
    layer.stand(column, 28, 136)
    for y in (52, 110, 140):
        layer.stand(turned("16,0 16,3").outlined("N"), 28, y)
    layer.centre(prop("wheel"), 28, 32)
    return layer


def _great_funnel() -> Layer:
    layer = Layer((70, FLOOR))
    tube(layer, trace("62,140 62,36"), 3)
    tube(layer, trace("62,62 44,62"), 3)
    layer.put(panel((8, 7)), 58, 59)
    tube(layer, trace("31,0 31,30"), 5)
    layer.stand(turned("5,0 5,3").outlined("N"), 32, 34)
    layer.put(turned("2,0 1,20", "32"), 30, 34)
    layer.stand(vessel(cone(20, 50), 17), 32, FLOOR + 1)
    for y in range(112, 136, 5):
        layer.fill("5" if y < 123 else "4", 34, y, 5 - y % 2 * 2)
    layer.stand(vessel("24,0 23,2 3,30 2,34 2,52", 44), 32, 101)
    layer.stand(turned("7,0 6,5", "prrr"), 32, 92)
    return layer
