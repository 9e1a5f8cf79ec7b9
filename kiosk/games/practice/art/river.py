"""The river at dusk. All that matters is in the upper half, above the question."""

from math import pi, sin
from random import Random

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import WIDTH, Field, Layer, curved, land, shape, trace
from kiosk.games.practice import CACHES
from kiosk.games.practice.rules.practice_set import LANTERNS
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Backdrop, swarm, twinkle

_WATERLINE = 56
STONES = tuple((48 + 24 * n, 70 + n % 2 * 2) for n in range(LANTERNS))
FOOTHOLDS = ((20, 69), *STONES, (298, 69))
"""Where the pupil can stand, in art pixels: the near bank, the stones and the far bank."""
_POSTS = (5, 315)


def _rope_at(x: float) -> int:
    return round(3 + 9 * sin(pi * (x - _POSTS[0]) / (_POSTS[1] - _POSTS[0])))


HOOKS = tuple((x, _rope_at(x)) for x, _y in STONES)


@CACHES.keep
def river() -> Incremental[Backdrop]:
    return Incremental(_animate)


@CACHES.keep
def still() -> Incremental[Layer]:
    return Incremental(_paint)


def _paint() -> Steps[Layer]:
    rng, picture = Random(4), Layer()
    _sky(picture, rng)
    yield
    _far_shore(picture, rng)
    yield
    _water(picture, rng)
    yield
    _banks(picture, rng)
    yield
    _crossing(picture)
    _foreground(picture, rng)
    return picture


def _animate() -> Steps[Backdrop]:
    rng, picture = Random(5), (yield from still().steps())
    glitter = scenery.stamps("glitter", "rrppc")
    fireflies = [Layer((1, 1), "l"), Layer.of_grid(".l. lcl .l."), Layer((1, 1), "c")]
    return Backdrop(
        picture,
        [
            twinkle(glitter, scenery.spots((110, 58, 110, 26), 7, rng), 170, hold=20),
            swarm(fireflies, (0, 34, WIDTH, 46), 8, (3, 0), rng, wander=(6, 4), hold=34),
        ],
    )


def _sky(picture: Layer, rng: Random) -> None:
    size = (WIDTH, _WATERLINE)
    glow = Field.slope(size, 0, 0.25, 0.68).lit(Field.glow((260, 76)), 166, _WATERLINE - 4, 0.34)
    picture.put(glow.inked("NNPPVRroy", 0.9))
    scenery.speckle(picture, "smv", (0, 0, WIDTH, 20), 46, rng)
    picture.oval("y", 166, 49, 13)
    picture.oval("c", 166, 49, 11)
    scenery.overcast(picture, "104,37 232,35", (60, 8), "Vr", rng)


def _far_shore(picture: Layer, rng: Random) -> None:
    for x, size in ((108, (110, 17)), (222, (104, 19))):
        picture.stand(scenery.mountain(size, "PPVV", rng), x, _WATERLINE)
    for x, size in ((48, (120, 29)), (280, (120, 27))):
        peak = scenery.mountain(size, "NNPV", rng, snow="SVvp", snowline=0.35)
        picture.stand(peak, x, _WATERLINE)
    trees = [scenery.fir(height, "#NNP", rng) for height in (7, 9, 12)]
    for left in (0, 204):
        scenery.scatter(picture, trees, (left, _WATERLINE, 120, 2), 24, rng)


def _water(picture: Layer, rng: Random) -> None:
    picture.put(scenery.water((WIDTH, 180 - _WATERLINE), "VPUUNNN#", rng), 0, _WATERLINE)
    mirror = scenery.reflection(picture, (0, _WATERLINE - 14, WIDTH, 14))
    picture.put(mirror, 0, _WATERLINE)
    scenery.speckle(picture, "VPU", (0, 62, WIDTH, 26), 70, rng, 12)
    scenery.speckle(picture, "UPS", (0, 88, WIDTH, 80), 90, rng, 16)
    for y in range(_WATERLINE + 1, 128, 2):
        far = y - _WATERLINE
        width = rng.randint(8, 24) - far // 10
        ink = "cyorRV"[min(5, far // 8)]
        picture.fill(ink, 166 - width // 2 + rng.randint(-3, 3) * (1 + far // 24), y, width)


def _banks(picture: Layer, rng: Random) -> None:
    bank = shape(curved(trace("-9,60 20,61 38,66 34,75 18,82 -9,90")), "F")
    bank.rim(("F", "K"), 1, 4)
    bank.rim(("F", "G"), 0, -3)
    bank.rim(("G", "g"), 0, -1)
    picture.put(bank)
    picture.put(bank.mirrored())
    picture.stand(scenery.foliage((34, 26), "#FFGT", rng), 6, 63)
    picture.stand(scenery.foliage((36, 34), "#FFGT", rng), 316, 58)
    picture.stand(scenery.stamp("cottage"), 299, 63)
    for left in (0, 292):
        scenery.blades(picture, "FG", (left, 77, 28, 5), 16, 8, rng)


def _crossing(picture: Layer) -> None:
    for x, y in STONES:
        picture.oval("V", x, y + 4, 12, 3)
        picture.oval("#", x, y + 2, 10, 4)
        picture.oval("S", x, y + 1, 9, 4)
        picture.oval("s", x, y - 1, 8, 2.5)
        picture.fill("p", x - 4, y - 3, 7)
        picture.fill("G", x + 3 - x % 7, y + 1, 4)
    for x in _POSTS:
        picture.fill("K", x - 1, 1, 3, 68)
        picture.fill("d", x - 1, 1, 1, 68)
    picture.line("d", [(x, _rope_at(x)) for x in range(_POSTS[0], _POSTS[1] + 1, 5)])


def _foreground(picture: Layer, rng: Random) -> None:
    for x, y in trace("56,112 74,120 40,126 250,108 272,118 232,128 118,140"):
        picture.oval("F", x, y + 1, 9, 3)
        picture.oval("G", x, y, 8, 2.5)
        if x % 4 == 0:
            picture.stand(Layer.of_grid("p.w.p rpwpr .rpr."), x, y)
    picture.put(land(curved(trace("0,140 50,150 160,166 270,150 320,138")), "#"))
    for left in (0, 262):
        scenery.blades(picture, "F#", (left, 148, 56, 12), 36, 40, rng)
