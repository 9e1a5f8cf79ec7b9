"""The heart of the mountain, where Morrow has counted the days and laid the table for a guest.

The right third stays dark and plain, as Morrow fills it.
"""

from random import Random

from kiosk.engine.painting import (
    DARKER,
    WIDTH,
    Field,
    Layer,
    curved,
    jagged,
    land,
    shape,
    trace,
    veil,
)
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import flipbook, sail, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamps

WATERLINE = 78
TABLE = (150, 121)
AMETHYST, AQUA = "PVvpw", "UTtiw"


def paint(rng: Random) -> Painting:
    picture = _depths(rng)
    yield
    _pool(picture, rng)
    yield
    _walls(picture, rng)
    yield
    _floor(picture, rng)
    yield
    _belongings(picture, rng)
    yield
    _foreground(picture, rng)
    yield
    glints = trace("150,42 138,54 166,54 20,84 304,96 36,140 292,146 124,72")
    return picture, [
        twinkle(stamps("spark", "vvviw"), glints, 260),
        twinkle(stamps("glitter", "TTTti"), spots((110, 81, 90, 10), 4, rng), 240, hold=26),
        sail(scenery.mist((130, 12), "S", rng), (150, 74), 2),
        flipbook(props("flame"), (TABLE[0] - 3, TABLE[1] - 32), 22),
        sail(scenery.mist((170, 20), "S", rng), (150, 132), 3),
        sail(scenery.mist((140, 16), "S", rng), (60, 156), 5),
        swarm(stamps("spark", "TTTti")[:2], (20, 30, 170, 80), 9, (0, -2), rng, (5, 0), 50),
    ]


def _depths(rng: Random) -> Layer:
    """One hall behind another, each nearer to the light of the great crystal."""
    size = (WIDTH, WATERLINE)
    picture = Layer(ink="#")
    air = Field.slope(size, 0.1, 0.2).lit(Field.glow((190, 170)), 150, 62, 0.9)
    picture.put(air.inked("#NUUBBb", 0.9))
    for ink, edge, reach, top in (("U", "B", 44, 26), ("N", "U", 62, 12)):
        hall = Layer(size, ink)
        vault = [(-1.1, 90), (-0.9, 62), (-0.8, top + 12), (0, top), (0.7, top + 12), (0.9, 90)]
        hall.polygon(".", jagged([(150 + x * reach, y) for x, y in vault], 2.5, rng, 5))
        for x in range(150 - reach, 144 + reach, 9):
            drop = top + 8 + abs(x - 150) * 0.4 + rng.randint(0, 14)
            hall.polygon(ink, [(x - 5, 0), (x - 2, drop - 8), (x, drop), (x + 5, 0)])
        hall.rim((ink, edge), 1, 1)
        picture.put(hall)
    for x, girth, waist in ((222, 9, 44), (250, 14, 36), (278, 8, 52)):
        west = [(x - girth * 1.6, 0), (x - girth * 0.3, waist), (x - girth * 1.2, WATERLINE)]
        east = [(2 * x - across, y) for across, y in reversed(west)]
        picture.polygon("#", jagged(curved(west, 2) + curved(east, 2), 1, rng))
    picture.stand(_cluster(40, AQUA), 151, WATERLINE + 1)
    for x, height in ((124, 15), (178, 12)):
        picture.stand(_cluster(height, AMETHYST), x, WATERLINE + 1)
    return picture


def _cluster(height: int, ramp: str) -> Layer:
    """A fan of crystals in five tones."""
    edge, shade, body, light, gleam = tuple(ramp)
    layer = Layer((height + 6, height))
    for root, lean, share in (
        (0, -0.02, 1), (-0.13, -0.17, 0.7), (0.14, 0.2, 0.74), (-0.24, -0.2, 0.36),
        (0.26, 0.2, 0.4), (0.04, 0.05, 0.42),
    ):  # fmt: skip
        x, half = layer.width / 2 + root * height, 1.5 + height * share / 10
        tip = (x + lean * height, height * (1 - share) + 1)
        neck, y = x + lean * height * 0.8, tip[1] + half * 1.6
        for ink, west, east in (
            (edge, -1 - 1 / half, 1 + 1 / half), (light, -1, -0.3), (body, -0.3, 0.5),
            (shade, 0.5, 1),
        ):  # fmt: skip
            sides = [(neck + west * half, y), tip, (neck + east * half, y)]
            foot = [(x + side * half * 0.7, height) for side in (east, west)]
            layer.polygon(ink, sides + foot)
        layer.polygon(gleam, [(neck - half, y), tip, (neck - half * 0.3, y + 1)])
        layer.line(gleam, [(neck - half * 0.3, y), ((neck + x) / 2 - half * 0.3, (y + height) / 2)])
    return layer


def _pool(picture: Layer, rng: Random) -> None:
    size = (WIDTH, 34)
    light = Field.slope(size, 0.2, 0.3).lit(Field.glow((230, 90)), 150, 10, 0.72)
    picture.put(light.inked("#NUUB", 1.4, Field.noise(size, (9, 1), rng)), 0, WATERLINE)
    image = Layer((WIDTH, 24))
    image.stand(_cluster(40, "UUTTt").stretched((46, 24)), 151, 24)
    picture.put(scenery.reflection(image, (0, 0, WIDTH, 24), ("", "")), 0, WATERLINE + 1)
    speckle(picture, "UBU", (104, WATERLINE + 3, 90, 24), 16, rng, 12)
    speckle(picture, "Bb", (104, WATERLINE, 90, 1), 14, rng, 9)


def _walls(picture: Layer, rng: Random) -> None:
    slab = shape(jagged(trace("0,0 108,0 98,30 106,56 100,80 108,104 0,110"), 2, rng), "P")
    slab.coat(veil((60, 110), "N", 1, 0.5, 0, across=True), 10)
    slab.rim(("P", "V"), 2, 0)
    tally = prop("tally")
    for row, y in enumerate(range(30, 86, 9)):
        for x in range(34 + row % 2 * 3, rng.randint(70, 94), 12):
            slab.coat(tally.flat("v" if x > 56 and y < 70 else "V"), x, y + rng.randint(-1, 1))
    for x, y in ((88, 78), (92, 48), (62, 86), (76, 90)):
        slab.put(props("note", "NNsmw")[2], x, y)
        slab.fill("R", x + 2, y)
    picture.put(slab)
    for outline in (
        "-8,-8 42,-8 26,40 22,80 34,114 -8,118",
        "330,-8 284,-8 300,50 292,114 330,118",
    ):
        picture.put(scenery.crag(trace(outline), "##NPV", rng))
    roof = Layer((WIDTH, 50))
    for x in sorted(range(0, WIDTH, 9), key=lambda _: rng.random()):
        drop = rng.randint(8, 20) + max(0, abs(x - 190) - 70) * rng.uniform(0, 0.25)
        west = jagged([(x - 7, 0), (x - 3, drop * 0.5), (x, drop)], 0.8, rng)
        roof.polygon("#", [*west, (x + 3, drop * 0.5), (x + 8, 0)])
        roof.polygon("N", [*west, (x - 1, 0)])
        roof.line("P", west)
    picture.put(roof)


def _floor(picture: Layer, rng: Random) -> None:
    bank = land(jagged(curved(trace("0,100 90,102 120,108 200,110 260,104 320,102"), 2), 1, rng))
    size = (WIDTH, 82)
    light = Field.slope(size, 0.45, 0.45, 0.25, 0.1).lit(Field.glow((190, 50)), 138, 22, 0.5)
    floor = Layer()
    mottled = light.mixed(Field.noise(size, (20, 3), rng), 0.2)
    floor.put(mottled.inked("#NPVv", 0.5, Field.noise(size, (3, 1), rng, smooth=False)), 0, 98)
    floor = floor.within(bank)
    floor.rim(("NPV", "SSs"), 0, -1)
    cracks = Layer()
    for x, y in spots((-10, 112, WIDTH, 60), 30, rng):
        cracks.line("#", jagged([(x, y), (x + 14, y + 1), (x + 20, y + 4)], 1, rng))
    floor.tint(DARKER, cracks)
    picture.put(floor)
    scatter(picture, stamps("pebble", "#NPSs"), (0, 128, WIDTH, 48), 22, rng)
    picture.stand(_cluster(34, AMETHYST), 18, 112)
    picture.stand(_cluster(22, "#UBbi"), 304, 114)


def _heap(width: int, ramp: str, rng: Random) -> Layer:
    """A heap of notes that Morrow wrote and never sent."""
    height = width // 2
    layer = Layer((width + 12, height + 6))
    notes = props("note", ramp)
    for y in range(7, height + 7, 4):
        reach = width * (y - 5) // (2 * height)
        for x in range(reach, -reach - 1, -7):
            note = rng.choice(notes).outlined(ramp[1])
            lit = x < reach * rng.uniform(-0.1, 0.7)
            layer.stand(note if lit else note.swapped(DARKER), width // 2 + 5 + x, y)
    return layer


def _belongings(picture: Layer, rng: Random) -> None:
    for x, y, width in ((50, 118, 42), (106, 110, 16), (290, 126, 26)):
        place(picture, _heap(width, "NNSsm" if x > 200 else "SSsmw", rng), x, y)
    x, y = TABLE
    place(picture, prop("chair"), x - 27, y - 1)
    place(picture, prop("chair").mirrored(), x + 27, y - 1)
    place(picture, prop("table"), x, y)
    scatter(picture, props("note", "NNsmw"), (50, 130, 150, 20), 9, rng)
    scatter(picture, props("note", "##Ssm"), (60, 150, 220, 26), 8, rng)


def _foreground(picture: Layer, rng: Random) -> None:
    picture.stand(_heap(44, "##Ssm", rng), 84, 186)
    picture.stand(_cluster(44, AQUA), 30, 180)
    picture.stand(_cluster(38, AMETHYST), 294, 182)
    big, small = stamps("rock", "##NPV")
    for rock, x, y in ((big, 12, 184), (big, 44, 186), (small, 266, 181), (big, 306, 187)):
        picture.stand(rock, x, y)
