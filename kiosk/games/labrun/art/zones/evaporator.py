"""Evaporator lab: a brick hall at sunset, full of copper, glass coils and rotary evaporators."""

from random import Random

from kiosk.engine.painting import Field, Layer, curved, polar, trace
from kiosk.games.labrun.art.zones import fittings
from kiosk.games.labrun.art.zones.parallax import FLOOR, Painting, Plane
from kiosk.games.labrun.art.zones.shapes import (
    arch,
    bulb,
    cone,
    disc,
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

STYLE = TileLook("clinker", floor="#KWOO", edge="Ddac", pipe="FTti", liquid="Ooyc", splash="Ooy")

MIDDLE = inks("DDOda", "Oooy", "Dmec")
NEAR = inks("DOdda", "Oooy", "Oaee")


def wall(rng: Random) -> Painting:
    plane = Plane(384)
    bricks = tiling((384, 120), (12, 5), "Od", staggered=True)
    for _ in range(70):
        row = rng.randrange(24)
        bricks.fill("a", 12 * rng.randrange(31) + row % 2 * 6 + 1, 5 * row + 1, rng.randint(4, 11))
    plane.put(bricks)
    fittings.ground(plane, "Oddd", "D")
    glow = Field.glow((128, 130)).inked(".#####", 1.5)
    for n, x in enumerate((0, 128, 256)):
        yield
        plane.tint(("Oda", "dae"), glow, x, 2)
        plane.put(_window(n == 1, rng), x + 30, 24)
        fittings.sheen(plane, x + 34, 60, "a")
    yield
    for x in (0, 128, 256, 384):
        tube(plane, [(x - 3, 0), (x - 3, 106), (x - 40, 106), (x - 40, 118)], 3, "OOoa")
        tube(plane, [(x + 4, 0), (x + 4, 117)], 3, "OOoa")
    return plane


def _window(sunny: bool, rng: Random) -> Layer:
    size = (60, 70)
    view = Field.slope(size, 0, 0.5, 0.85).inked("vrrooyyc", 0.8)
    if sunny:
        view.centre(disc(14, ("c", 0, 0), ("w", 3, 0)), 28, 49)
    for y in (18, 34):
        view.centre(scenery.wisp((44, 8), "py", rng), rng.randint(10, 50), y)
    for ink, low in (("o", 54), ("r", 61)):
        for x in range(-3, 60, 9):
            top = low + rng.randint(-3, 4)
            view.polygon(ink, [(x, 70), (x, top), (x + 4, top - 4), (x + 8, top), (x + 8, 70)])
            view.fill(ink, x + 6, top - rng.choice((4, 4, 12)), 2, 12)
            view.fill("y", x + 3, top + 2, 1, 2)
    for x in (19, 40):
        view.fill("O", x, 30, 1, 40)
    for y in (30, 50):
        view.fill("O", 0, y, 60)
    for turn in (-0.13, 0, 0.13):
        view.line("O", [polar((30, 30), reach, turn) for reach in (11, 32)])
    view.line("O", [polar((30, 30), 11, n / 16) for n in range(-4, 5)])
    window = Layer((68, 78))
    window.put(arch((68, 76), "e"))
    for n in range(-6, 7):
        window.coat(_joint(n / 24))
    window.put(view.within(arch(size, "#")).outlined("O"), 3, 3)
    window.put(panel((68, 4), "daee"), 0, 74)
    return window


def _joint(turn: float) -> Layer:
    joint = Layer((68, 40))
    joint.line("d", [(34, 34), polar((34, 34), 36, turn)])
    return joint


def furniture(rng: Random) -> Painting:
    plane = Plane(480)
    for x, units, extra in ((14, "cd-dc", "test tubes"), (250, "dc-cd", "pump")):
        table = fittings.bench(units, [(_rotary(), 32), (prop(extra), 72)])
        fittings.furnish(plane, table, x, MIDDLE, "O")
        plane.animate([_swirl(n) for n in range(4)], x + 42, 91, 9)
        plane.animate(fittings.bubbles((9, 14), "c", 2, rng), x + 52, 84, 9)
        yield
    coils = fittings.bench("cdc", [(_coil_stand(), 26)])
    fittings.furnish(plane, coils, 150, MIDDLE, "O")
    yield
    case = fittings.shelves((44, 39), ["1234", "Rrrp", "oyyc"], rng)
    fittings.furnish(plane, fittings.bench("dcd", [(case, 26)]), 384, MIDDLE, "O")
    return plane


def _rotary() -> Layer:
    """A slanting flask in its bath, the motor, and the condenser over the flask that collects."""
    layer = Layer((62, 62))
    layer.line("N", curved(trace("8,7 0,6 0,40 3,60")))
    layer.put(panel((5, 36), "Nmww"), 21, 24)
    layer.put(panel((24, 6), "Nmww"), 10, 56)
    tube(layer, trace("11,29 26,35 42,44"), 3, "5678")
    layer.stand(fittings.coil(38, 6), 11, 40)
    layer.stand(vessel(bulb(6, 3), 5), 11, 55)
    layer.centre(disc(9, ("5", 0, 0), ("6", 1, 0), ("7", 2, 1)), 46, 45)
    layer.put(disc(9, ("3", 2, 0)).part((0, 9, 18, 9)), 37, 45)
    layer.centre(panel((11, 12), "Ndae"), 25, 34)
    layer.centre(prop("bubble").flat("N"), 25, 34)
    layer.stand(turned("14,0 14,2 13,2 12,8 10,10").outlined("N"), 46, 62)
    layer.fill("y", 44, 57, 4, 2)
    return layer


def _swirl(frame: int) -> Layer:
    """The gleam that runs round a turning flask."""
    gleam = Layer((12, 10))
    gleam.line("w", curved([(1 + frame, 4 - frame), (2 + 3 * frame, 1), (5 + 2 * frame, frame)], 1))
    return gleam


def _coil_stand() -> Layer:
    layer = Layer((52, 62))
    tube(layer, trace("2,62 2,3 49,3 49,62"), 3)
    for x, height in ((13, 42), (26, 34), (39, 40)):
        layer.fill("N", x - 1, 4, 2, 50)
        layer.put(fittings.coil(height, 4), x - 5, 5)
        layer.stand(vessel(bulb(5, 3), 3 + x // 13), x, 62)
    return layer


def decoration(rng: Random) -> Painting:
    plane = Plane(640)
    plane.put(_still().swapped(NEAR), 84, 0)
    plane.animate(fittings.bubbles((10, 13), "a", 2, rng), 109, 108, 8)
    plane.animate(fittings.drips(9, "o"), 168, 123, 8)
    yield
    for x in (270, 560):
        plane.put(fittings.pendant(33).swapped(inks("WDOoa", "cccc", "cccc")), x, 0)
    plane.put(_risers().swapped(NEAR), 400, 0)
    plane.animate(fittings.bubbles((8, 24), "e", 4, rng), 446, 24, 5)
    return plane


def _still() -> Layer:
    """An onion-shaped still of riveted copper, whose curved neck leads to a tall condenser."""
    layer = Layer((104, FLOOR))
    tube(layer, curved(trace("30,64 30,30 50,30 84,40 84,54"), 2), 5)
    onion = "4,0 5,10 10,14 11,18 7,23 8,27 20,34 26,42 28,52 27,62 22,72 25,73 25,82"
    layer.stand(turned(onion).outlined("N"), 30, FLOOR + 1)
    for y, reach in ((75, 12), (100, 27), (131, 26)):
        layer.stand(turned(f"{reach},0 {reach},2").outlined("N"), 30, y)
        for x in range(34 - reach, 28 + reach, 5):
            layer.fill("w", x, y + 1)
    sight = arch((18, 18), "N")
    sight.put(arch((16, 16), "S"), 1, 1)
    sight.fill("s", 1, 10, 16, 7)
    layer.centre(sight.outlined("w"), 30, 113)
    layer.stand(vessel(cone(14, 26), 8), 84, FLOOR + 1)
    layer.stand(fittings.coil(68, 9), 84, 118)
    return layer


def _risers() -> Layer:
    """A loop of pipe that stays high above the hero's head."""
    layer = Layer((56, FLOOR))
    tube(layer, trace("10,0 10,58 18,66 32,66 40,58 40,0"), 7)
    for x in (11, 41):
        layer.centre(turned("6,0 6,3").outlined("N"), x, 46)
    layer.centre(prop("wheel"), 26, 66)
    return layer
