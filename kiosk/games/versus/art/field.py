"""The still picture: a school's sports day, with a pond in the middle of the lawn."""

from random import Random

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import DARKER, LIGHTER, Field, Layer, curved, land, polar, trace
from kiosk.games.versus.art.ground_plan import (
    FEET,
    FENCE,
    GOAL,
    HEIGHT,
    LAWN,
    MIDDLE,
    OUTWARDS,
    POND,
    SHEET,
    TEAMS,
    WIDTH,
)
from kiosk.ui.art import scenery
from kiosk.ui.art.scenery import scatter, speckle, stamp, stamps

POST_TOP = 43
_BOTTOM = HEIGHT + 1
"""The picture has one spare row, which shows when it shakes."""


def paint() -> Steps[Layer]:
    picture, rng = Layer((WIDTH, _BOTTOM)), Random(3)
    for stage in (_distance, _fair, _lawn, _pond, _marks):
        yield from stage(picture, rng)
    return picture


def _distance(picture: Layer, rng: Random) -> Steps[None]:
    picture.put(Field.slope((8, 44), 0, 0.3, 0.62, 1).inked("Bbi", 0.5).tiled((WIDTH, 44)))
    yield
    for x, y, size in ((26, 40, (64, 15)), (118, 39, (52, 14)), (222, 40, (70, 16))):
        picture.stand(scenery.cloud(size, "iww", rng), x, y)
        yield
    far = curved(trace("0,38 30,32 70,41 110,35 160,40 215,38 262,31 300,37 320,35"))
    picture.put(land(far, "t", LAWN))
    yield
    _big_wheel(picture, 304, 38)
    near = curved(trace("0,41 40,44 90,38 160,45 230,39 280,45 320,42"))
    picture.put(land(near, "T", LAWN))
    yield


def _big_wheel(picture: Layer, x: int, y: int) -> None:
    rim = [polar((x, y), 12, n / 20) for n in range(21)]
    picture.line("V", rim)
    for n, spoke in enumerate(rim[:-1:2]):
        picture.line("v", [(x, y), spoke])
        picture.fill("PV"[n % 2], spoke[0] - 1, spoke[1], 3, 2)
    picture.line("V", [(x - 6, y + 14), (x, y), (x + 6, y + 14)])


def _fair(picture: Layer, rng: Random) -> Steps[None]:
    for x, y, size in (
        *((4, 51, (30, 22)), (80, 51, (28, 19)), (103, 53, (30, 23))),
        *((217, 53, (30, 22)), (236, 51, (24, 16)), (318, 55, (26, 14))),
    ):
        picture.stand(scenery.foliage(size, "TGgl", rng), x, y)
        yield
    picture.stand(_school(), MIDDLE, LAWN - 2)
    yield
    for side, x in enumerate((44, 262)):
        picture.stand(_tent().swapped(TEAMS[side]), x, LAWN - 2)
        yield
    for x in (98, 222):
        picture.stand(stamp("balloons", SHEET), x, 45)
    hedge = scenery.foliage((22, 11), "GGgl", rng)
    for x in (*range(4, 145, 14), *range(WIDTH - 4, 175, -14)):
        picture.stand(hedge, x, FENCE + 8)
    yield


def _school() -> Layer:
    school = Layer((84, 26))
    school.fill("e", 3, 12, 78, 14)
    school.fill("a", 3, 12, 78, 2)
    school.polygon("O", trace("0,11 6,5 77,5 83,11"))
    school.fill("o", 6, 5, 72)
    for x in range(5, 80, 4):
        school.fill("D", x, 8, 2)
    school.fill("D", 0, 11, 84)
    for x in (7, 15, 23, 56, 64, 72):
        school.put(stamp("window", SHEET), x, 15)
    school.fill("a", 52, 12, 2, 14)
    school.polygon("c", trace("32,25 32,9 41,1 42,1 51,9 51,25"))
    school.line("D", trace("30,10 41,1 42,1 53,10"))
    school.line("O", trace("30,9 41,0 42,0 53,9"))
    school.oval("s", 42, 11, 4)
    school.oval("w", 42, 11, 3)
    school.line("N", trace("42,9 42,11 40,11"))
    school.fill("D", 38, 18, 8, 8)
    school.fill("D", 39, 17, 6)
    school.fill("d", 39, 19, 2, 7)
    school.fill("d", 43, 19, 2, 7)
    return school


def _tent() -> Layer:
    tent = Layer((64, 24))
    tent.fill("U", 3, 11, 58, 13)
    for n in range(8):
        ink, left = "bw"[n % 2], 8 * n
        tent.polygon(ink, [(24 + 2 * n, 1), (26 + 2 * n, 1), (left + 7, 9), (left, 9)])
        tent.fill("Bm"[n % 2], left, 10, 8, 2)
        tent.fill("Bm"[n % 2], left + 1, 12, 6)
    tent.fill("B", 24, 0, 17)
    return tent.outlined("B")


def _lawn(picture: Layer, rng: Random) -> Steps[None]:
    depth = _BOTTOM - LAWN
    grain = Field.noise((80, depth), (1, 2), rng, smooth=False)
    turf = Field.slope((80, depth), 0.1, 0.5, 0.6, 0.68).inked("lgggG", 0.9, grain)
    picture.put(turf.tiled((WIDTH, depth)), 0, LAWN)
    picture.fill("G", 0, LAWN, WIDTH)
    picture.polygon("a", [(156, LAWN - 2), (163, LAWN - 2), (168, 63), (151, 63)])
    yield
    size = (126, 13)
    for x in (2, WIDTH - 2 - size[0]):
        worn = Field.slope(size, 0, 1, 1, 0).times(Field.slope(size, 0, *[1] * 8, 0.6, across=True))
        picture.put(worn.inked(".daa", 1, Field.noise(size, (3, 1), rng)), x, FEET - 8)
        speckle(picture, "de", (x + 12, FEET - 4, 100, 5), 16, rng, 5)
        yield
    for area in ((0, 63, 124, 4), (196, 63, 124, 4), (0, 81, 124, 2), (196, 81, 124, 2)):
        scatter(picture, stamps("tuft", "FGGgl"), area, 7, rng)
        speckle(picture, "wyp", area, 9, rng)
    yield


def _pond(picture: Layer, rng: Random) -> Steps[None]:
    size = (2 * POND + 8, 26)
    x, y = POND + 4, 13
    pond, basin = Layer(size), Layer(size)
    pond.oval("G", x, y, POND + 4, 13)
    pond.oval("D", x, y, POND + 2, 12)
    pond.rim(LIGHTER, 0, -1)
    speckle(pond, "Kd", (x - 22, 2, 44, 2), 12, rng, 3)
    basin.oval("#", x, y + 2, POND, 11)
    water = scenery.water(size, "UBBbBB", rng).within(basin)
    water.rim(DARKER, 0, -2)
    pond.put(water)
    picture.put(pond, MIDDLE - x, 60)
    yield
    picture.stand(stamp("lily", SHEET), MIDDLE - 21, 79)
    picture.stand(stamp("lily", SHEET).swapped(("pwy", "..g")), MIDDLE + 22, 71)
    reeds = stamp("reeds", SHEET)
    picture.stand(reeds, MIDDLE - 29, 69)
    picture.stand(reeds.mirrored(), MIDDLE + 29, 68)
    scatter(picture, stamps("pebble", "NSsmw"), (MIDDLE - POND - 4, 78, 5, 4), 2, rng)
    scatter(picture, stamps("pebble", "NSsmw"), (MIDDLE + POND, 78, 5, 4), 2, rng)
    yield


def _marks(picture: Layer, _rng: Random) -> Steps[None]:
    """A striped post and a painted line at each goal."""
    mark = Layer((5, _BOTTOM - POST_TOP + 3))
    mark.fill("w", 0, 24, 5, 20)
    mark.fill("B", 1, 24, 3, 20)
    mark.fill("b", 1, 24, 2, 20)
    mark.fill("U", 0, 2, 4, 23)
    for n, y in enumerate(range(3, 24, 3)):
        mark.fill("wb"[n % 2], 1, y, 2, 3)
    mark.oval("O", 2, 2, 2)
    mark.fill("y", 1, 1, 2, 2)
    for side, team in enumerate(TEAMS):
        picture.put(mark.swapped(team), MIDDLE + OUTWARDS[side] * GOAL - 2, POST_TOP - 3)
    yield
