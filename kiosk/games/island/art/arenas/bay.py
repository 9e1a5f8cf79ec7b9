"""Lighthouse bay: a bright beach, a rock in the surf and the light that sweeps from it."""

from math import cos, sin, tau
from random import Random

from kiosk.engine.painting import WIDTH, Field, Layer, curved, land, shape, trace, veil
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, Placed, cover, ripple, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamp, stamps

HORIZON = 82
LAMP = (163, 49)
SHORE = curved(trace("0,101 50,105 110,110 190,110 260,106 320,102"))


def paint(rng: Random) -> Painting:
    picture = _sky_and_sea(rng)
    yield
    _lighthouse_rock(picture, rng)
    yield
    _beach(picture, rng)
    yield
    _flotsam(picture, rng)
    yield
    palms = _palms(rng)
    yield
    picture.put(palms)
    waves = spots((30, 86, 85, 14), 9, rng) + spots((205, 86, 85, 14), 9, rng)
    return picture, [
        twinkle(stamps("glitter", "bbbiw"), waves, 150, hold=20),
        ripple(_surf(rng), (0, 96), 16, 2, 260),
        cover(palms, (0, 90, 32, 22)),
        cover(palms, (308, 90, 12, 22)),
        _beam(),
        swarm(stamps("gull"), (-12, 40, 344, 26), 4, (11, 0), rng, wander=(0, 4), hold=11),
    ]


def _sky_and_sea(rng: Random) -> Layer:
    picture = Layer()
    picture.put(Field.slope((WIDTH, HORIZON), 0, 0.22, 0.5, 0.8).inked("Bbi", 0.7))
    scenery.overcast(picture, "104,22 236,30 190,9", (86, 11), "ib", rng)
    for x, size in ((252, (130, 32)), (22, (100, 34))):
        picture.stand(scenery.cloud(size, "biw", rng), x, HORIZON)
    picture.stand(scenery.mountain((130, 42), "BBsm", rng, snow="biiw"), 92, HORIZON)
    picture.put(scenery.water((WIDTH, 34), "UBBBTTtt", rng), 0, HORIZON)
    coast = Layer((WIDTH, HORIZON + 1))
    woods = [scenery.foliage((24, 14), "TTTt", rng) for _ in range(2)]
    scatter(coast, woods, (0, HORIZON + 6, 125, 4), 22, rng)
    picture.put(coast)
    picture.fill("e", 0, HORIZON + 1, 130)
    speckle(picture, "bBb", (0, HORIZON + 2, WIDTH, 14), 70, rng, 6)
    picture.stand(stamp("sailing boat"), 283, HORIZON + 6)
    return picture


def _lighthouse_rock(picture: Layer, rng: Random) -> None:
    outline = trace("122,103 128,92 134,85 160,83 182,85 190,92 198,103")
    scenery.shadow(picture, 164, 103, 42, 4)
    picture.put(scenery.crag(outline, "KDdae", rng, turf="Ggl"))
    picture.stand(stamp("cottage"), 146, 86)
    picture.stand(stamp("lighthouse"), LAMP[0], LAMP[1] + 39)
    picture.stand(scenery.foliage((16, 11), "FGgl", rng), 178, 89)
    big, small = stamps("rock", "KDdae")
    for rock, x, y in ((big, 192, 105), (small, 117, 103), (big, 134, 106), (small, 172, 106)):
        picture.stand(rock, x, y)
    speckle(picture, "wiw", (110, 103, 98, 3), 36, rng, 6)


def _beach(picture: Layer, rng: Random) -> None:
    picture.put(land(SHORE, "d"))
    picture.put(land([(x, y + 2) for x, y in SHORE], "a"))
    dry = land([(x, y + 6 + sin(x / 9)) for x, y in SHORE])
    picture.put(scenery.ground(100, "eceeaaad", rng, grain=(2, 1)).within(dry))
    for x, y in spots((-20, 128, WIDTH, 48), 26, rng):
        crest = curved([(x, y), (x + 8, y - 2), (x + 16, y + 1), (x + 26, y - 1)], 2)
        picture.line("a" if y < 156 else "d", crest)
        picture.line("c" if y < 150 else "e", [(x, y - 1) for x, y in crest])
    speckle(picture, "aw", (0, 116, WIDTH, 40), 110, rng)


def _palms(rng: Random) -> Layer:
    palms = Layer()
    scenery.palm(palms, [(8, 114), (2, 90), (10, 66)], "KDd", "FGg", 22)
    scenery.palm(palms, [(22, 122), (14, 70), (32, 28)], "Dda", "Ggl", 34)
    scenery.palm(palms, [(316, 118), (321, 60), (304, 20)], "Dda", "Ggl", 32)
    bush = scenery.foliage((34, 18), "FGgl", rng)
    palms.stand(bush, 12, 126)
    palms.stand(bush, 326, 124)
    return palms


def _flotsam(picture: Layer, rng: Random) -> None:
    scatter(picture, props("shell") + stamps("pebble", "DDdae"), (0, 132, WIDTH, 44), 20, rng)
    place(picture, prop("rowing boat"), 288, 128)
    shade = Layer()
    for tip in ((8, 134), (26, 143), (58, 144), (78, 137), (72, 129)):
        scenery.frond(shade, [(40, 132), (tip[0], 132), tip], "###", 3)
    shade.line("#", [(22, 122), (40, 132)], 3)
    picture.tint(("cead", "aadD"), shade)
    big, small = stamps("rock", "NSsmw")
    for rock, x, y in ((big, 58, 172), (small, 80, 175), (big, 256, 176)):
        place(picture, rock, x, y)
    for left in (-6, 262):
        scenery.blades(picture, "gGF", (left, 178, 64, 6), 60, 22, rng)


def _surf(rng: Random) -> Layer:
    """The edge of the sea, with enough shallow water behind it to cover the sand it runs over."""
    lip = [(x, y - 96 + rng.random()) for x, y in SHORE]
    foam = Layer((WIDTH, 20))
    foam.line("t", [(x, y - 1) for x, y in lip], 3)
    foam.line("w", [(x, y + 1) for x, y in lip])
    for x, y in lip:
        foam.oval("w", x, y + 1, rng.uniform(3, 6), 1)
        foam.fill("i", x + rng.randint(-5, 5), y - 2, 4)
    return foam


def _beam() -> Motion:
    """Seen from the side, a turning beam shortens, flares at the viewer and grows the other way."""
    steps, reach = 9, 96
    cones = []
    for step in range(1, steps + 1):
        length = reach * step // steps
        spread = 12 - 4 * step / steps
        cone = shape(
            [(0, 11), (length, 12 - spread), (length, 12 + spread), (0, 13)], size=(length, 25)
        )
        cones.append(veil(cone.size, "c", 0.9, 0.5, 0.25, 0, across=True).within(cone))
    rightwards = [cone.sprite() for cone in cones]
    leftwards = [cone.mirrored().sprite() for cone in cones]
    flare = stamps("spark", "cccww")[-1].outlined("c").sprite()

    def place_beam(tick: int) -> list[Placed]:
        angle = tick / 420 * tau
        step = round(cos(angle) * steps)
        x, y = LAMP
        if step > 0:
            return [(rightwards[step - 1], x + 5, y - 12)]
        if step < 0:
            return [(leftwards[-step - 1], x - 4 - cones[-step - 1].width, y - 12)]
        return [(flare, x - 4, y - 4)] if sin(angle) > 0 else []

    return place_beam
