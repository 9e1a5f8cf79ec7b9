"""Chemistry lab: a night in green and violet, lit by fume hoods and by bottles that glow."""

from random import Random

from kiosk.engine.painting import Field, Layer, curved, gradient, polar, trace
from kiosk.games.labrun.art.zones import fittings
from kiosk.games.labrun.art.zones.parallax import FLOOR, Painting, Plane
from kiosk.games.labrun.art.zones.shapes import (
    arch,
    bulb,
    cone,
    disc,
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

STYLE = TileLook("lozenges", floor="#NPVV", edge="PVvv", pipe="Ooyc", liquid="glyc", splash="glc")

MIDDLE = inks("#NPSS", "GGGg", "SFFT")
NEAR = inks("NNPSS", "PPPV", "SFFT")
GLOWS = ("GGGg", "PPVv", "UUTt", "WWWR")


def wall(rng: Random) -> Painting:
    plane = Plane(384)
    plane.put(tiling(plane.size, (12, 6), "NF", staggered=True))
    plane.put(tiling((384, 22), (16, 22), "NP"), 0, 98)
    plane.put(Layer.of_grid("S P N").tiled((384, 3)), 0, 96)
    fittings.ground(plane, "FFF", "N")
    yield
    for x, moon in ((14, True), (228, False)):
        plane.put(_window(moon, rng), x, 24)
        fittings.sheen(plane, x, 50, "N")
        plane.animate([prop("bubble").flat("m"), Layer((3, 3))], x + 10, 62, 50)
        yield
    plane.put(_periodic_table(), 86, 28)
    plane.put(_blackboard(), 292, 34)
    return plane


def _window(moon: bool, rng: Random) -> Layer:
    size = (44, 64)
    view = gradient(size, "NNPPV", 0.9)
    scenery.speckle(view, "sms", (0, 0, 44, 44), 16, rng)
    if moon:
        view.centre(disc(10, ("S", 0, 0), ("s", 2, 0), ("m", 3, 1)), 29, 19)
        for x, y, radius in ((26, 17, 2), (31, 21, 1.5), (30, 14, 1)):
            view.oval("s", x, y, radius)
    view.centre(scenery.wisp((40, 7), "SP", rng), 16, 29)
    for x in range(0, 44, 8):
        top = rng.randint(48, 58)
        view.fill("N", x, top, 7, 16)
        scenery.speckle(view, "dS", (x + 1, top + 2, 5, 10), 3, rng)
    view.fill("S", 21, 0, 1, 64)
    view.fill("S", 0, 36, 44)
    return view.within(arch(size, "#")).outlined("N").outlined("S").outlined("S").outlined("N")


def _periodic_table() -> Layer:
    chart = panel((118, 62), "NPNS")
    for period in range(9):
        for group in range(18):
            gap = (range(1, 17), range(2, 12), range(2, 12), *[()] * 4, *[(0, 1, 17)] * 2)[period]
            if group not in gap:
                block = "WR" if group < 2 else "UB" if group < 12 else "GT" if group < 17 else "Ss"
                face, mark = tuple("PV" if period > 6 else block)
                x, y = 5 + 6 * group, 4 + 6 * period + (period > 6)
                chart.fill(face, x, y, 5, 5)
                chart.fill(mark, x + 1, y + 1, 1, 3)
                chart.fill(mark, x + 2, y + 1 + (group + period * 2) % 3, 1 + group % 2)
    chart.put(Layer.of_grid("ss.s.sss.ss.s S..S.S.S.S..S").tiled((39, 2)), 27, 8)
    return chart


def _blackboard() -> Layer:
    board = panel((88, 48), "NPPS")
    board.fill("N", 3, 3, 82, 42)
    for centre in ((20, 20), (35.6, 20)):
        board.line("T", [polar(centre, 9, n / 6) for n in range(7)])
        for n in (0, 2, 4):
            board.line("T", [polar(centre, 6, side / 6) for side in (n, n + 1)])
    board.line("T", trace("43,15 50,11 57,15 64,11 64,6"))
    board.put(prop("formula").flat("s"), 12, 35)
    board.put(vessel(cone(7, 16), 5).swapped(("2345678", "NNVVNNN")), 65, 22)
    return board


def furniture(rng: Random) -> Painting:
    plane = Plane(480)
    for x, glow in ((64, "FGgl"), (300, "PVvp")):
        fittings.furnish(plane, _fume_hood(glow), x, MIDDLE, "N")
        plane.animate(fittings.bubbles((8, 18), glow[3], 3, rng), x + 14, 76, 9)
        yield
    for x in (196, 412):
        case = fittings.shelves((50, 56 if x < 300 else 39), GLOWS, rng)
        yield
        fittings.furnish(plane, fittings.bench("cdc", [(case, 26)]), x, MIDDLE, "N")
    things = [(prop("test tubes"), 10), (fittings.glassware(rng), 27)]
    fittings.furnish(plane, fittings.bench("-d", things), 8, MIDDLE, "N")
    return plane


def _fume_hood(glow: str) -> Layer:
    inside = Field.glow((80, 70)).inked("N" + glow[0] * 2 + glow[1], 0.9).part((12, 6, 56, 36))
    inside.line("s", trace("18,18 18,12 40,20 42,26"))
    inside.fill("N", 29, 6, 1, 30)
    for piece, x in ((vessel(bulb(7, 5), 8), 13), (vessel(cone(6, 13), 5), 42)):
        inside.stand(
            piece.swapped(("2345678", glow[1] * 2 + glow[2] * 2 + glow[0] * 2 + glow[2])), x, 36
        )
    inside.put(glinted(inside.part((0, 0, 56, 14)), ("N" + glow[:2], glow[:3])))
    inside.fill("S", 0, 14, 56, 2)
    hood = Layer((68, 112))
    hood.stand(turned("6,0 6,56 26,64").outlined("N"), 34, 64)
    for y in range(6, 56, 8):
        hood.stand(turned("7,0 7,1").outlined("N"), 34, y)
    hood.put(panel((68, 50)), 0, 62)
    hood.put(inside.outlined("N"), 5, 73)
    hood.put(Layer.of_grid("Nm Nm Nm Nm").tiled((40, 4)), 14, 66)
    return fittings.bench("cddc", [(hood, 34)], height=131)


def decoration(rng: Random) -> Painting:
    plane = Plane(640)
    plane.put(_retort().swapped(NEAR), 236, 0)
    plane.animate(fittings.bubbles((16, 17), "v", 3, rng), 254, 90, 7)
    flame = prop("flame")
    plane.animate([flame, flame.mirrored()], 259, 116, 22)
    yield
    plane.put(_burettes().swapped(NEAR), 520, 0)
    plane.animate(fittings.drips(14, "g"), 531, 112, 8)
    yield
    for x in (130, 420):
        plane.put(fittings.pendant(27).swapped(inks("NPPVv", "gggg", "gggg")), x, 0)
    return plane


def _retort() -> Layer:
    """A great flask over a burner, from which a glass spiral winds down."""
    layer = Layer((96, FLOOR))
    for path in ("12,110 6,140", "40,110 46,140"):
        tube(layer, trace(path), 3)
    loops = "26,60 26,40 50,40 88,52 56,62 90,72 56,82 90,92 72,100 72,116"
    tube(layer, curved(trace(loops), 2), 3, "NFTT")
    layer.stand(vessel(bulb(19, 20), 24), 26, 114)
    layer.stand(turned("6,0 4,5").outlined("N"), 26, 58)
    layer.stand(turned("17,0 17,2").outlined("N"), 26, 114)
    layer.stand(turned("2,0 2,10 7,13 7,15").outlined("N"), 26, FLOOR + 1)
    layer.stand(vessel(cone(13, 30), 9), 72, FLOOR + 1)
    return layer


def _burettes() -> Layer:
    layer = Layer((50, FLOOR))
    tube(layer, trace("25,0 25,140"), 3)
    for x, top, liquid in ((11, 34, "FFGG"), (39, 46, "PPPV")):
        tube(layer, [(x, top + 8), (25, top + 8)], 3)
        drop = 110 - top
        profile = f"3,0 2,2 2,12 8,18 9,26 2,44 2,{drop - 8} 4,{drop - 7} 1,{drop - 4} 1,{drop}"
        layer.stand(vessel(profile, drop - 22).swapped(("1234", liquid)), x, 112)
        layer.stand(vessel(cone(10, 30), 6).swapped(("1234", liquid)), x, FLOOR + 1)
    return layer
