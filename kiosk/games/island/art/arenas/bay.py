"""Lighthouse bay: a bright beach, a rock in the surf and the light that sweeps from it."""

from math import cos, sin, tau
from random import Random

from kiosk.engine.painting import WIDTH, Layer, Point, curved, gradient, land, shape, veil
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, Placed, ripple, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamp, stamps

HORIZON = 82
LAMP = (163, 49)
SHORE = curved([(0, 101), (50, 105), (110, 110), (190, 110), (260, 106), (320, 102)])


def paint(rng: Random) -> tuple[Layer, list[Motion]]:
    picture = _sky_and_sea(rng)
    _lighthouse_rock(picture, rng)
    _beach(picture, rng)
    _flotsam_and_palms(picture, rng)
    waves = spots((30, 86, 85, 14), 9, rng) + spots((205, 86, 85, 14), 9, rng)
    return picture, [
        twinkle(stamps("glitter", "bbbiw"), waves, 150, hold=20),
        ripple(_surf(rng), (0, 96), 16, 2, 260),
        _beam(),
        swarm(stamps("gull"), (-12, 40, 344, 26), 4, (11, 0), rng, wander=(0, 4), hold=11),
    ]


def _sky_and_sea(rng: Random) -> Layer:
    picture = Layer()
    picture.put(gradient((WIDTH, HORIZON), "BBBbbbi", 1))
    for x, y, width in ((110, 22, 90), (235, 34, 70), (190, 10, 60)):
        picture.centre(scenery.wisp((width, 8), "bi", rng), x, y)
    for x, size in ((240, (130, 44)), (128, (90, 24))):
        picture.stand(scenery.cloud(size, "biw", rng), x, HORIZON)
    peak = scenery.mountain((150, 50), "BBsm", rng, snow="bbiw")
    picture.stand(scenery.hazy(peak, "b", 18), 62, HORIZON)
    picture.put(scenery.water((WIDTH, 34), "UBBBTTtt", rng), 0, HORIZON)
    for x in range(0, 90, 12):
        picture.stand(
            scenery.foliage((26, 18 - x // 10), "TTTt", rng).part((0, 0, 26, 13 - x // 10)),
            x,
            HORIZON + 1,
        )
    picture.fill("e", 0, HORIZON + 1, 100)
    speckle(picture, "bBb", (0, HORIZON + 2, WIDTH, 14), 70, rng, 6)
    picture.stand(stamp("sailing boat"), 283, HORIZON + 6)
    return picture


def _lighthouse_rock(picture: Layer, rng: Random) -> None:
    outline: list[Point] = [
        (122, 103),
        (128, 92),
        (134, 85),
        (160, 83),
        (182, 85),
        (190, 92),
        (198, 103),
    ]
    scenery.shadow(picture, 164, 103, 42, 4)
    picture.put(scenery.crag(outline, "KDdae", rng, turf="Ggl"))
    picture.stand(stamp("cottage"), 146, 86)
    picture.stand(stamp("lighthouse"), LAMP[0], LAMP[1] + 39)
    picture.stand(scenery.foliage((16, 11), "FGgl", rng), 178, 89)
    for rock, x, y in zip(
        stamps("rock", "KDdae") * 2, (192, 117, 134, 172), (105, 103, 106, 106), strict=True
    ):
        picture.stand(rock, x, y)
    speckle(picture, "wiw", (110, 103, 98, 3), 36, rng, 6)


def _beach(picture: Layer, rng: Random) -> None:
    picture.put(land(SHORE, "d"))
    picture.put(land([(x, y + 2) for x, y in SHORE], "a"))
    dry = land([(x, y + 6 + sin(x / 9)) for x, y in SHORE])
    picture.put(scenery.ground(100, "cceeeaad", rng, grain=(2, 1)).within(dry))
    for x, y in spots((-20, 128, WIDTH, 48), 26, rng):
        crest = curved([(x, y), (x + 8, y - 2), (x + 16, y + 1), (x + 26, y - 1)], 2)
        picture.line("a" if y < 156 else "d", crest)
        picture.line("c" if y < 150 else "e", [(x, y - 1) for x, y in crest])
    speckle(picture, "aw", (0, 116, WIDTH, 40), 110, rng)


def _flotsam_and_palms(picture: Layer, rng: Random) -> None:
    scatter(picture, props("shell") + stamps("pebble", "DDdae"), (0, 132, WIDTH, 44), 20, rng)
    place(picture, prop("rowing boat"), 292, 126)
    scenery.shadow(picture, 36, 122, 26, 3)
    scenery.palm(picture, [(8, 114), (2, 90), (10, 66)], "KDd", "FGg", 22)
    scenery.palm(picture, [(22, 122), (14, 70), (32, 28)], "Dda", "Ggl", 34)
    scenery.palm(picture, [(318, 116), (322, 60), (304, 20)], "Dda", "Ggl", 32)
    picture.stand(scenery.fern(16, "Ggl", rng), 14, 124)
    big, small = stamps("rock", "NSsmw")
    for rock, x, y in ((big, 26, 168), (small, 48, 172), (big, 290, 174)):
        place(picture, rock, x, y)
    for left in (-6, 262):
        scenery.blades(picture, "gGF", (left, 178, 64, 6), 60, 22, rng)


def _surf(rng: Random) -> Layer:
    """The edge of the sea, with enough shallow water behind it to cover the sand it runs over."""
    lip = [(x, SHORE[0][1] - 96) for x in (0,)] + [(x, y - 96 + rng.random()) for x, y in SHORE]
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
