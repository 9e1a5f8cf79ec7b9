"""Star meadow: an observatory before a huge moon, in a field of shining flowers."""

from random import Random

from kiosk.engine.painting import WIDTH, Field, Layer, curved, jagged, land, shape, trace
from kiosk.games.island.art.arenas.masonry import bricks, rounded
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import streak, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamps

MOON = (150, 68)
CONSTELLATIONS = (
    ((24, 14), (38, 8), (50, 12), (60, 20), (78, 18), (76, 30), (62, 30), (60, 20)),
    ((246, 36), (258, 46), (270, 38), (280, 48), (296, 40)),
)


def paint(rng: Random) -> Painting:
    picture = _heavens(rng)
    yield
    picture.centre(_moon(rng), *MOON)
    _hills(picture, rng)
    yield
    picture.stand(_observatory(rng), 168, 101)
    _meadow(picture, rng)
    yield
    stars = spots((30, 4, 85, 76), 9, rng) + spots((200, 4, 100, 76), 10, rng)
    return picture, [
        twinkle(stamps("spark", "vvviw"), stars, 190),
        streak(props("meteor"), [(196, 38), (56, 40), (220, 6), (120, 4)], (56, 28), 170),
        swarm(stamps("spark", "oooyc")[:2], (0, 92, WIDTH, 80), 12, (2, 0), rng, (8, 6), 45),
    ]


def _heavens(rng: Random) -> Layer:
    size = (WIDTH, 108)
    picture = Layer(ink="N")
    sky = Field.slope(size, 0.05, 0.25, 0.55).lit(Field.glow((150, 140)), *MOON, 0.75)
    picture.put(sky.inked("#NNUUB", 0.9))
    band = (WIDTH, 52)
    dust = Field.noise(band, (16, 8), rng).mixed(Field.noise(band, (5, 3), rng), 0.35)
    galaxy = Field.slope(band, 0, 0.6, 1, 0.6, 0).times(dust).inked("..PPVVvpp", 1.2)
    speckle(galaxy, "vwp", (0, 14, WIDTH, 24), 130, rng)
    for x in range(0, WIDTH, 4):
        picture.put(galaxy.part((x, 0, 4, 52)), x, 44 - x // 4 * 0.85)
    speckle(picture, "SsSmi", (0, 0, WIDTH, 96), 170, rng)
    for figure in CONSTELLATIONS:
        picture.line("s", figure)
        for x, y in figure:
            picture.centre(stamps("spark", "bbbw")[1], x, y)
    return picture


def _moon(rng: Random) -> Layer:
    size = (58, 58)
    disc = Layer(size)
    disc.oval("#", 29, 29, 29)
    seas = Field.noise(size, (8, 7), rng)
    face = Field.slope(size, 0.2, 0.1).lit(Field.glow((104, 104)), 20, 20, 0.9).mixed(seas, 0.35)
    moon = face.inked("maecw", 0.5)
    for x, y, radius in ((14, 20, 4), (30, 9, 3), (11, 37, 2.5), (24, 29, 2), (43, 17, 3.5)):
        moon.oval("w", x + 1, y + 1, radius)
        moon.oval("a", x, y, radius)
        moon.oval("e", x + 0.7, y + 0.7, radius - 0.7)
    return moon.within(disc)


def _hills(picture: Layer, rng: Random) -> None:
    for x, size in ((40, (150, 26)), (262, (160, 40))):
        peak = scenery.mountain(size, "NUSS", rng, snow="SSsm", snowline=0.3)
        picture.stand(scenery.hazy(peak, "U", 12), x, 102)
    firs = [scenery.fir(height, "##NU", rng) for height in (9, 13)]
    scatter(picture, firs, (0, 105, WIDTH, 4), 60, rng)
    skyline = curved(trace("90,112 122,102 146,95 186,95 208,103 240,112"))
    knoll = scenery.ground(92, "TFFFFFFF", rng, patchy=0.15).within(land(skyline))
    knoll.rim(("FT", "Tt"), -1, -1)
    picture.put(knoll)


def _observatory(rng: Random) -> Layer:
    layer = Layer((56, 56))
    dome = Layer(layer.size)
    for ink, reach in (("T", 16), ("F", 11), ("T", 10), ("F", 5), ("T", 4)):
        dome.oval(ink, 22, 33, reach, 17)
    dome.fill(".", 0, 33, 56, 23)
    dome.polygon("#", [(25, 17), (31, 20), (34, 32), (28, 32)])
    layer.put(rounded(dome, 5))
    layer.put(prop("telescope"), 27, 8)
    layer.put(rounded(bricks((32, 21), "NSSss", rng, (6, 3)), 8), 6, 35)
    for ink, y in (("y", 32), ("O", 33), ("#", 34)):
        layer.fill(ink, 4, y, 36)
    for x, y, across, down in ((21, 53, 4, 9), (11, 43, 2, 4), (31, 43, 2, 4)):
        for ink, inset in (("#", -1), ("o", 0), ("c", 1)):
            layer.oval(ink, x, y, across - inset, down - inset)
    return layer.outlined("#")


def _meadow(picture: Layer, rng: Random) -> None:
    edge = land(jagged([(0, 106), (120, 110), (200, 110), (320, 106)], 1.3, rng, 2))
    picture.put(scenery.ground(104, "FTTTFFNN", rng).within(edge))
    for step in range(6):
        picture.stand(prop("flagstone"), 162 - step * step // 2 + step % 2 * 3, 105 + step * 4)
    for x, y in ((124, 110), (203, 111), (42, 116), (282, 116)):
        place(picture, prop("standing stone"), x, y)
    scatter(picture, stamps("tuft", "FTt"), (0, 112, WIDTH, 30), 40, rng)
    scatter(picture, stamps("tuft", "#FT"), (0, 140, WIDTH, 38), 70, rng)
    speckle(picture, "icv", (0, 108, WIDTH, 12), 60, rng)
    for x, y in spots((-20, 132, WIDTH, 30), 14, rng):
        scenery.blades(picture, "FTTt" if y < 146 else "#FFT", (x, y, 30, 4), 16, 8, rng)
    for ramp in ("FTbiw", "FTVvw", "FToyw"):
        large, small = props("star flower", ramp)
        for left, top in spots((0, 132, WIDTH - 30, 16), 3, rng):
            scatter(picture, [small], (left, top, 34, 10), 5, rng)
        scatter(picture, [large, small], (0, 154, WIDTH, 24), 12, rng)
    _blossom_trees(picture, rng)
    scenery.blades(picture, "N#", (0, 180, WIDTH, 4), 120, 12, rng)


def _blossom_trees(picture: Layer, rng: Random) -> None:
    crown = scenery.foliage((42, 26), "NPVvp", rng)
    for x, side in ((12, 1), (310, -1)):
        wood = shape([(x - 8, 122), (x, 108), (x + 8, 122)], "N")
        wood.line("N", curved([(x, 120), (x + side * 5, 100), (x - side * 4, 76)]), 6)
        wood.line("N", curved([(x + side * 2, 100), (x + side * 12, 92), (x + side * 16, 80)]), 3)
        wood.rim(("N", "S"), -2, 0)
        picture.put(wood)
        for dx, y in ((14, 80), (-8, 84), (2, 66)):
            picture.centre(crown, x + side * dx, y)
