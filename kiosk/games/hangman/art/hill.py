"""A hilltop at dusk, above fields and a windmill."""

from pathlib import Path
from random import Random

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import WIDTH, Field, Layer, curved, land, polar, trace, veil
from kiosk.games.hangman.art.brush import turned
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, flipbook, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamp, stamps

SHEET = Path(__file__).with_name("landscapes.txt")

_SUN = (150, 100)
_MILL = (246, 108)


def paint(rng: Random) -> Steps[tuple[Layer, list[Motion]]]:
    picture = _sky(rng)
    yield
    _fields(picture, rng)
    yield
    _hilltop(picture, rng)
    yield
    birds = stamps("gull", "PPPPP")
    return picture, [
        twinkle(stamps("spark", "vvvpw")[:2], spots((120, 3, 196, 30), 8, rng), 200),
        flipbook([_sails(frame) for frame in range(6)], (_MILL[0] - 22, _MILL[1] - 49), 20),
        swarm([bird.flat("P") for bird in birds[:2]], (110, 50, 220, 24), 3, (4, 0), rng),
        swarm(stamps("spark", "oooyc")[:2], (0, 122, WIDTH, 44), 9, (2, 0), rng, (8, 5), 45),
    ]


def _sky(rng: Random) -> Layer:
    picture = Layer(ink="P")
    light = Field.slope((WIDTH, 118), 0.04, 0.36, 0.56, 0.74).lit(Field.glow((250, 90)), *_SUN, 0.3)
    picture.put(light.inked("NPVVvrroyc", 0.9))
    speckle(picture, "vpw", (0, 0, WIDTH, 30), 40, rng)
    picture.oval("c", *_SUN, 17)
    picture.oval("w", *_SUN, 14)
    picture.put(stamp("moon", SHEET), 286, 14)
    scenery.overcast(picture, "200,40 290,56 128,30", (76, 12), "Pr", rng)
    scenery.overcast(picture, "186,82 8,88 122,92", (56, 9), "Rp", rng)
    return picture


def _fields(picture: Layer, rng: Random) -> None:
    far = land(curved(trace("0,98 40,92 90,106 150,110 200,100 270,92 320,102")), "V")
    far.rim(("V", "v"), 0, -1)
    picture.put(far)
    haze = veil((WIDTH, 14), "v", 0, 0.45)
    picture.put(haze.within(far, 0, -101), 0, 101)
    picture.put(land(curved(trace("0,112 30,106 80,116 120,110 170,116")), "V"))
    poplars = [scenery.fir(height, "PPPP", rng) for height in (8, 11)]
    for area in ((2, 112, 16, 2), (104, 115, 26, 2)):
        scatter(picture, poplars, area, 4, rng)
    near = land(curved(trace("0,130 80,130 140,120 200,112 246,104 320,114")), "P")
    furrows = Layer()
    for n in range(-12, 13):
        furrows.line("W", [(200 + n * 9, 104), (170 + n * 24, 150)], 2)
    near.coat(furrows)
    near.rim(("PW", "RR"), 0, -1)
    picture.put(near)
    copses = [scenery.foliage(size, "NNPV", rng) for size in ((18, 12), (24, 15))]
    for area in ((272, 113, 48, 4), (122, 123, 26, 3)):
        scatter(picture, copses, area, 5, rng)
    picture.stand(stamp("mill", SHEET), *_MILL)
    for x, y in ((168, 126), (196, 121), (214, 130), (232, 120), (266, 128)):
        place(picture, stamp("stook", SHEET), x, y)


def _sails(frame: int) -> Layer:
    layer, hub = Layer((45, 45)), (22, 22)
    for arm in range(4):
        degrees = 90 * arm + 15 * frame
        cloth = turned(trace("0,-6 5,-6 5,-20 0,-20"), degrees, hub)
        layer.polygon("p", cloth)
        layer.line("P", [*cloth, cloth[0]])
        layer.line("P", turned([(0, -13), (5, -13)], degrees, hub))
        layer.line("N", [hub, polar(hub, 21, degrees / 360)])
    layer.oval("N", 22.5, 22.5, 2)
    return layer


def _hilltop(picture: Layer, rng: Random) -> None:
    brow = curved(trace("0,132 50,127 110,131 170,146 240,146 320,134"))
    turf = scenery.ground(124, "gGGGFFFN", rng, patchy=0.2).within(land(brow))
    turf.rim(("gGF", "llg"), 0, -1)
    picture.put(turf)
    for x, y in brow[::2]:
        scenery.blades(picture, "Gg", (int(x) - 6, int(y) + 3, 12, 2), 4, 6, rng)
    scatter(picture, stamps("tuft", "FGg"), (0, 148, WIDTH, 26), 44, rng)
    for x, y in ((140, 152), (154, 157), (272, 152), (296, 160), (214, 162)):
        place(picture, stamp("pumpkin", SHEET), x, y)
    scatter(picture, stamps("flower", "FGVvp"), (110, 156, 210, 18), 12, rng)
    scenery.blades(picture, "FN#", (0, 180, WIDTH, 4), 110, 13, rng)
