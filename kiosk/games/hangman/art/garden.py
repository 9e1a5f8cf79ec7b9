"""The snowman's garden on a bright winter morning, with a village in the valley behind it."""

from pathlib import Path
from random import Random

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import WIDTH, Layer, curved, gradient, jagged, land, trace
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, swarm, twinkle
from kiosk.ui.art.scenery import fir, mountain, place, scatter, speckle, spots, stamp, stamps

SHEET = Path(__file__).with_name("landscapes.txt")

_SNOW_SHADOW = ("wi", "ib")


def paint(rng: Random) -> Steps[tuple[Layer, list[Motion]]]:
    picture = Layer(ink="i")
    picture.put(gradient((WIDTH, 104), "BBbbbii", 0.9))
    scenery.overcast(picture, "14,34 170,24 262,40", (64, 11), "iw", rng)
    yield
    _valley(picture, rng)
    yield
    _house(picture, 250, 124, rng)
    _fence(picture)
    yield
    _lawn(picture, rng)
    yield
    return picture, [
        swarm([stamp("smoke", SHEET)], (268, 44, 6, 24), 3, (0, -5), rng, wander=(2, 0)),
        twinkle(stamps("spark", "bbbbw")[:2], spots((0, 138, WIDTH, 30), 7, rng), 210),
        swarm([Layer((1, 1), "w")], (0, -2, WIDTH, 150), 14, (-2, 8), rng, wander=(3, 0)),
        swarm([Layer.of_grid("ww wi")], (0, -2, WIDTH, 170), 7, (-4, 14), rng, wander=(5, 0)),
    ]


def _valley(picture: Layer, rng: Random) -> None:
    for x, size in ((24, (120, 36)), (300, (130, 40)), (168, (150, 54))):
        picture.stand(mountain(size, "SSss", rng, snow="smiw", snowline=0.62), x, 104)
    # Pale, so that twig arms stand out against them.
    trees = [fir(height, "sbbi", rng) for height in (9, 13)]
    scatter(picture, trees, (0, 104, WIDTH, 4), 70, rng)
    slope = land(curved(trace("0,108 50,112 110,104 170,100 230,110 320,106")), "i")
    slope.rim(("i", "w"), -2, -3)
    picture.put(slope)
    for x, y, walls in ((138, 111, "rR"), (186, 109, "yo"), (154, 115, "tT"), (200, 116, "rR")):
        picture.stand(stamp("far house", SHEET).swapped(("rR", walls)), x, y)
    picture.stand(stamp("clock tower", SHEET), 170, 110)


def _house(picture: Layer, x: int, y: int, rng: Random) -> None:
    house = Layer((76, 60))
    house.fill("O", 54, 4, 8, 20)
    speckle(house, "Wo", (54, 6, 6, 12), 9, rng, 2)
    house.oval("w", 58, 4, 6, 2)
    house.polygon("R", trace("8,59 8,32 37,8 66,32 66,59"))
    boards = Layer.of_grid("rRRRW").tiled(house.size)
    house.put(boards.within(house.swapped(("OWow", "...."))))
    for left, top in ((14, 38), (50, 38), (32, 20)):
        house.put(stamp("window", SHEET), left, top)
    house.put(stamp("door", SHEET), 31, 39)
    for ink, drop, width in (("W", 5, 4), ("K", 3, 3), ("b", 1, 4), ("w", -1, 4)):
        house.line(ink, [(2, 34 + drop), (37, 5 + drop), (72, 34 + drop)], width + 1)
    for across in range(-33, 34, 5):
        house.fill("i", 37 + across, 9 + abs(across) * 0.83, 1, rng.randint(2, 6))
    place(picture, house.outlined("U"), x, y, _SNOW_SHADOW)


def _fence(picture: Layer) -> None:
    for left, right in ((-2, 232), (268, WIDTH)):
        for y in (122, 129):
            picture.fill("d", left, y, right - left, 3)
            picture.fill("a", left, y, right - left, 2)
            picture.fill("w", left, y - 1, right - left)
        for x in range(left, right, 10):
            picture.put(stamp("picket", SHEET), x, 115 + x * 7 % 3)


def _lawn(picture: Layer, rng: Random) -> None:
    bank = jagged(trace("0,132 60,135 130,133 220,135 250,126 280,135 320,132"), 1.2, rng, 7)
    picture.put(land([(x, y - 1) for x, y in bank], "b"))
    snow = scenery.ground(124, "iwwwiiib", rng, grain=(4, 1), patchy=0.2)
    picture.put(snow.within(land(bank)))
    for step in range(14):
        x, y = 248 - step * step * 2 // 3, 133 + step * 2 - step * step // 18 + step % 2 * 3
        picture.oval("b", x, y, 2.5, 1)
    for x, y, height in ((-7, 134, 70), (128, 128, 30), (310, 146, 92), (208, 132, 40)):
        place(picture, fir(height, "FGiw", rng), x, y, _SNOW_SHADOW)
    place(picture, stamp("sledge", SHEET), 160, 146, _SNOW_SHADOW)
    speckle(picture, "wb", (0, 140, WIDTH, 40), 50, rng, 2)
