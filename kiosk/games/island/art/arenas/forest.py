"""Whispering forest: ranks of trunks in green haze, and a door in the oldest tree."""

from random import Random

from kiosk.engine.painting import (
    LIGHTER,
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
from kiosk.ui.art.ambience import swarm, twinkle
from kiosk.ui.art.scenery import foliage, place, scatter, spots, stamps

SUNLIT = ("#FGgTtiDd", "FGglticda")
SHAFTS = ((26, 5), (68, 9), (174, 4), (214, 8))
"""Where each shaft of light leaves the canopy, and how wide it is."""


def paint(rng: Random) -> Painting:
    picture = _depths(rng)
    yield
    _floor(picture, rng)
    yield
    _light_shafts(picture)
    _old_tree(picture, rng)
    yield
    _near_trees(picture, rng)
    yield
    _undergrowth(picture, rng)
    yield
    motes = [
        (x + (y - 20) * 0.45, y)
        for left, width in SHAFTS
        for x, y in spots((left, 44, width, 66), 4, rng)
    ]
    return picture, [
        twinkle(stamps("spark", "lllcw")[:2], motes, 130, hold=24),
        swarm(props("leaf", "OOoy"), (-8, -6, 336, 190), 9, (7, 15), rng, wander=(7, 0)),
        swarm(props("leaf", "GGgl"), (-8, -6, 336, 190), 9, (5, 11), rng, wander=(6, 0)),
    ]


def _depths(rng: Random) -> Layer:
    picture = Layer()
    air = Field.slope((WIDTH, 112), 0, 0.35, 0.6, 0.4).lit(Field.glow((300, 130)), 140, 70, 0.45)
    picture.put(air.inked("FTTTtti"))
    for ink, lit, pitch, girth, foot in (
        ("t", "t", 19, 3, 100),
        ("T", "T", 27, 4, 103),
        ("F", "G", 58, 7, 108),
    ):
        rank = Layer((WIDTH, 112))
        for left in range(0, WIDTH, pitch):
            _slim_tree(rank, left + rng.randrange(pitch // 2), foot, girth, ink, rng)
        rank.rim((ink, lit), -2, 0)
        picture.put(rank)
        crowns = [foliage((44, 26), ink * 3 + lit, rng) for _ in range(2)]
        scatter(picture, crowns, (0, 62 - girth * 4, WIDTH, 16), 14, rng)
        if ink != "F":
            scatter(picture, crowns, (0, foot + 10, WIDTH, 8), 16, rng)
    return picture


def _slim_tree(layer: Layer, x: int, foot: int, girth: int, ink: str, rng: Random) -> None:
    lean = rng.uniform(-6, 6)
    layer.line(ink, curved([(x, foot), (x - lean / 2, 60), (x + lean, 0)], 2), girth)
    layer.polygon(ink, [(x - girth, foot), (x, foot - 3 * girth), (x + girth + 1, foot)])
    for side in (-1, 1):
        y = rng.randint(48, 76)
        layer.line(
            ink, curved([(x, y), (x + side * 10, y - 8), (x + side * 13, y - 30)], 2), girth // 2
        )


def _floor(picture: Layer, rng: Random) -> None:
    bushes = [foliage((34, 20), "FFGg", rng) for _ in range(2)]
    scatter(picture, bushes, (0, 112, WIDTH, 5), 18, rng)
    edge = land(jagged([(0, 107), (WIDTH, 107)], 1.4, rng, 2))
    picture.put(scenery.ground(104, "GgggGGFF", rng).within(edge))
    picture.put(scenery.clearing((10, 110, 300, 44), "DDddda", rng))
    scatter(picture, stamps("tuft", "Ggl"), (0, 112, WIDTH, 6), 26, rng)
    scatter(picture, stamps("tuft", "FGg"), (0, 142, WIDTH, 36), 70, rng)
    scatter(picture, props("leaf", "DDOo") + stamps("pebble", "KDdae"), (30, 126, 260, 30), 30, rng)


def _barked(trunk: Layer, ramp: str, rng: Random) -> Layer:
    """Furrow a silhouette in five tones, and round it with light and shade."""
    area = trunk.bounds()
    furrows = Field.noise(area[2:], (2, 13), rng).inked("SSsssm", blend=0)
    wood = furrows.within(trunk.part(area))
    wood.rim(("Ssm", "NSs"), 12, 2)
    wood.rim(("Ssm", "NNS"), 4, 2)
    wood.rim(("NSsm", "Ssmw"), -4, -1)
    whole = Layer()
    whole.put(wood.toned(ramp).outlined(ramp[0]), area[0] - 1, area[1] - 1)
    return whole


def _old_tree(picture: Layer, rng: Random) -> None:
    west = trace("112,113 134,106 145,90 140,70 132,58 104,46")
    east = trace("218,44 190,56 178,72 178,94 190,107 210,113")
    forks = trace("112,40 148,54 152,30 166,30 170,54 208,38")
    toes = trace("192,113 180,109 183,116 170,112 150,112 134,117 139,109 128,113")
    scenery.shadow(picture, 168, 114, 52, 5)
    picture.put(_barked(shape([*curved(west), *forks, *curved(east), *toes]), "#KDda", rng))
    picture.stand(prop("tree door"), 160, 115)
    for x, y in ((153, 78), (167, 68)):
        picture.centre(prop("round window"), x, y)
    for x, y, drop in ((124, 56, 12), (197, 55, 18)):
        picture.fill("K", x, y, 1, drop)
        picture.centre(prop("lantern"), x, y + drop + 2)
    scatter(picture, stamps("leaves", "FGg"), (126, 106, 18, 8), 4, rng)
    crowns = [foliage((54, 30), "FFGgl", rng) for _ in range(2)]
    for n, (x, y) in enumerate(
        ((160, 38), (108, 40), (212, 38), (134, 30), (188, 28), (112, 14), (206, 12), (160, 12))
    ):
        picture.centre(crowns[n % 2], x, y)


def _light_shafts(picture: Layer) -> None:
    """Paint shafts of light with dithered edges, solid cores and a pool on the ground."""
    halo, core = Layer(), Layer()
    for x, width in SHAFTS:
        for layer, grow in ((halo, 3), (core, 0)):
            west, east = x - grow, x + width + grow
            layer.polygon("#", [(west, 20), (east, 20), (east + 50, 120), (west + 45, 120)])
        scenery.shadow(picture, x + width // 2 + 49, 121, width + 6, 3, LIGHTER)
    light = veil((WIDTH, 122), "#", 0.5, 0.5, 0.5, 0.5, 0.1).within(halo)
    light.put(veil((WIDTH, 112), "#", 1, 1, 1, 1, 0).within(core))
    picture.tint(SUNLIT, light)


def _near_trees(picture: Layer, rng: Random) -> None:
    edge = curved(trace("40,0 18,26 16,80 20,118 46,132"))
    trunk = shape([(0, 0), *edge, (24, 130), (22, 137), (8, 131), (0, 136)])
    for side in (trunk, trunk.mirrored()):
        picture.put(_barked(side, "#KKDd", rng))
    crowns = [foliage((56, 32), "#FFGg", rng) for _ in range(2)]
    for n, (x, y) in enumerate(
        ((4, 30), (316, 32), (40, 16), (280, 18), (76, 6), (246, 4), (10, 4), (310, 4))
    ):
        picture.centre(crowns[n % 2], x, y)
    for x in (28, 37, 58, 268, 289):
        for y in range(28, rng.randint(46, 70), 4):
            picture.put(props("leaf", "FFGg")[y // 4 % 3], x - y // 4 % 2, y)


def _undergrowth(picture: Layer, rng: Random) -> None:
    scatter(picture, stamps("flower", "FGmwy"), (20, 146, 280, 26), 16, rng)
    for x, y in ((36, 124), (196, 118), (290, 138), (70, 160), (122, 117)):
        picture.stand(rng.choice(props("toadstool", "KWRrw")), x, y)
    place(picture, stamps("rock", "#NSsg")[0], 248, 164)
    small, large = scenery.fern(20, "Ggl", rng), scenery.fern(34, "FGg", rng)
    for fern, x, y in ((small, 12, 142), (small, 308, 144), (large, 22, 186), (large, 300, 188)):
        picture.stand(fern, x, y)
