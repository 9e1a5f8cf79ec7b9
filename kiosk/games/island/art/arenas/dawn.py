"""The ending: sunrise from the mountain's shoulder, with a beacon burning in every region.

The grass is kept plain from row 105 down, for a crowd to stand on.
"""

from random import Random

from kiosk.engine.painting import (
    LIGHTER,
    WIDTH,
    Field,
    Layer,
    curved,
    jagged,
    land,
    polar,
    trace,
    veil,
)
from kiosk.games.island.art import island_map
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, flipbook, sail, swarm, twinkle
from kiosk.ui.art.scenery import scatter, speckle, spots, stamp, stamps

HORIZON = 54
SUN = (160, HORIZON - 3)
REGIONS = (
    (32, 86, "daee"), (68, 91, "FGGg"), (106, 87, "NPPV"), (141, 94, "daae"),
    (181, 90, "Ggll"), (215, 86, "DDdd"), (251, 91, "bbiw"), (284, 87, "FTTT"),
)  # fmt: skip
"""Where each landmark stands, and the colours of the land round it."""


def paint(rng: Random) -> Painting:
    picture = _sky(rng)
    yield
    _sea(picture, rng)
    yield
    _lowlands(picture, rng)
    yield
    fires = _beacons(picture)
    _shoulder(picture, rng)
    yield
    birds = [gull.swapped(("wms", "PPV")) for gull in stamps("gull")]
    petals = [Layer.of_grid("wp"), Layer.of_grid("w p")]
    return picture, [
        sail(scenery.wisp((96, 11), "pc", rng), (30, 12), 1.2),
        sail(scenery.wisp((80, 10), "ve", rng), (220, 3), 0.8),
        twinkle(stamps("glitter", "yyycw"), spots((134, HORIZON + 2, 52, 12), 9, rng), 130),
        *fires,
        swarm(birds, (-12, 16, 344, 22), 6, (9, 0), rng, wander=(0, 3), hold=11),
        swarm(petals, (0, 96, WIDTH, 80), 8, (12, 2), rng, wander=(3, 4)),
    ]


def _sky(rng: Random) -> Layer:
    size = (WIDTH, HORIZON)
    picture = Layer()
    light = Field.slope(size, 0, 0.3, 0.58).lit(Field.glow((300, 110)), *SUN, 0.45)
    picture.put(light.inked("Bbvpryc", 0.8))
    rays = Layer(size)
    for ray in range(-4, 5):
        rays.polygon("#", [SUN, *(polar(SUN, 190, ray / 17 + side) for side in (-0.01, 0.01))])
    picture.tint(("Bbvpry", "bipepc"), veil(size, "#", 0.2, 0.6, 1).within(rays))
    picture.oval("c", *SUN, 17)
    picture.oval("w", *SUN, 14)
    for x, extent in ((24, (110, 24)), (296, (120, 28))):
        picture.stand(scenery.cloud(extent, "vpc", rng), x, HORIZON)
    scenery.overcast(picture, "108,38 216,32", (64, 10), "vc", rng)
    return picture


def _sea(picture: Layer, rng: Random) -> None:
    size = (WIDTH, 56)
    light = Field.slope(size, 0.5, 0.2, 0.1, 0).lit(Field.glow((130, 110)), SUN[0], 0, 0.6)
    picture.put(light.inked("BBbvpeyc", 1.8, Field.noise(size, (7, 1), rng)), 0, HORIZON)
    speckle(picture, "wc", (SUN[0] - 18, HORIZON, 30, 12), 22, rng, 8)
    picture.stand(stamp("sailing boat"), 12, HORIZON + 16)


def _lowlands(picture: Layer, rng: Random) -> None:
    coast = trace("4,110 20,94 10,82 44,78 60,72 110,72 136,80 166,76 210,70 250,76 312,77 302,92")
    outline = land(jagged(curved([*coast, (318, 110)], 2), 0.8, rng), bottom=112)
    for ink, lift in (("t", 3), ("w", 2), ("e", 1)):
        picture.put(outline.outlined(ink).flat(ink), -1, -lift)
    plain = scenery.ground(68, "lggGGTTF", rng, grain=(2, 1), patchy=0.12)
    grain = Field.noise((64, 36), (2, 1), rng, smooth=False)
    level = Field.slope(grain.size, 1, 1)
    for x, y, ramp in REGIONS:
        patch = Field.glow(grain.size).times(Field.noise(grain.size, (9, 2), rng).mixed(level, 0.5))
        plain.centre(patch.inked(".." + ramp[1:] + ramp[-1] * 3, 0.6, grain), x, y - 3)
    plain.oval("B", 248, 95, 13, 3)
    speckle(plain, "bp", (238, 93, 16, 4), 6, rng, 5)
    picture.put(plain.within(outline))
    trees = [stamp("tree", island_map.SHEET).toned(ramp) for ramp in ("FFGgl", "FFGGg")]
    scatter(picture, trees, (50, 78, 36, 12), 14, rng)
    scatter(picture, [stamp("fir", island_map.SHEET)], (234, 80, 34, 4), 7, rng)
    for area, (x, y, _) in enumerate(REGIONS, 1):
        scenery.place(picture, island_map.landmark(area), x, y)
    picture.centre(island_map.sails(0.1), REGIONS[4][0], REGIONS[4][1] - 11)
    slope = [stamp("tree", island_map.SHEET).toned("FFFGT")]
    scatter(picture, slope, (10, 103, 300, 5), 90, rng)


def _beacons(picture: Layer) -> list[Motion]:
    flames = props("blaze")
    halo = Field.glow((26, 26)).inked(".##", 1.6)
    fires = []
    for n, (x, y, _) in enumerate(REGIONS):
        x, y = x + 16, y + 4
        picture.put(veil((3, 56), "c", 0, 0.4, 1), x - 1, y - 68)
        picture.tint(LIGHTER, halo, x - 13, y - 24)
        picture.stand(prop("beacon"), x, y)
        fires.append(flipbook(flames[n % 3 :] + flames[: n % 3], (x - 4, y - 17), 21 + n % 3))
    return fires


def _shoulder(picture: Layer, rng: Random) -> None:
    brow = jagged(curved(trace("0,99 70,104 160,105 250,104 320,99"), 2), 0.8, rng, 2)
    grass = scenery.ground(98, "llggggGG", rng, patchy=0.16).within(land(brow))
    grass.rim(("lg", "cc"), 0, -1)
    picture.put(grass)
    for x, y in spots((-10, 112, WIDTH, 50), 16, rng):
        scenery.blades(picture, "gl" if y < 140 else "Gg", (x, y, 26, 3), 12, 5, rng)
    scatter(picture, stamps("tuft", "Ggl"), (0, 116, WIDTH, 60), 44, rng)
    speckle(picture, "cwy", (0, 108, WIDTH, 60), 40, rng)
    big, small = stamps("rock", "NSsme")
    for rock, x, y in ((big, 4, 110), (small, 20, 111), (big, 316, 109)):
        scenery.place(picture, rock, x, y)
    scenery.blades(picture, "gGF", (0, 181, WIDTH, 3), 130, 11, rng)
    for ramp in ("FGrpw", "FGoyc"):
        scatter(picture, stamps("flower", ramp), (0, 170, WIDTH, 10), 16, rng)
