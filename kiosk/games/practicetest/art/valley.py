"""The valley in the morning, the balloon and the flags. The ride stays above the question."""

from math import cos, pi, sqrt
from random import Random

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import WIDTH, Field, Layer, curved, land, shape, trace
from kiosk.games.practicetest import CACHES
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Backdrop, sail, swarm

MEADOW = 80
"""The art row on which the flags stand and the balloon lands."""
_SILKS = ("WRr", "Ooy", "UBb", "acw")
_CLOTHS = ("Bb", "oy", "Vv")
"""Neither red nor green, which would be taken for a verdict."""
_FLAG = """
    y......... Kbbb...... Kbbbbbb... Kbbwbbbbbb KBBBBBBBB. KBBBBB.... KBB....... K.........
    K......... K......... K......... K......... K........."""
_POLE = "m K K K K K K K K K K K K"
_BASKET = """
    aaaaaaaaaaaaaaaaaaaa DDDDDDDDDDDDDDDDDDDD .dadDdadDdadDdadDdD. .DdadDdadDdadDdadDD.
    .dadDdadDdadDdadDdD. ..DDDDDDDDDDDDDDDD.."""
_FLAMES = ("..o.. .oyo. .ycy. oycyo .ywy. ..w..", ".o... .oyo. oycy. oywyo .ywy. ..w..")


@CACHES.keep
def valley() -> Incremental[Backdrop]:
    return Incremental(_paint)


def _paint() -> Steps[Backdrop]:
    rng, picture = Random(9), Layer()
    sky = Field.slope((WIDTH, 72), 0.05, 0.35, 0.7).lit(Field.glow((170, 110)), 236, 30, 0.4)
    picture.put(sky.inked("Bbbiic", 0.8))
    picture.oval("c", 236, 28, 11)
    picture.oval("w", 236, 28, 9)
    yield
    for x, size in ((30, (130, 36)), (128, (140, 44)), (210, (100, 24)), (300, (120, 34))):
        picture.stand(scenery.mountain(size, "Sssm", rng, snow="smiw", snowline=0.35), x, 72)
        yield
    picture.put(land(curved(trace("0,66 50,60 120,72 190,62 260,70 320,60")), "T"))
    firs = [scenery.fir(height, "FFGT", rng) for height in (7, 9, 11)]
    for left in (0, 150, 250):
        scenery.scatter(picture, firs, (left, 70, 70, 4), 14, rng)
    yield
    picture.put(scenery.ground(73, "llggGG", rng))
    yield
    _village(picture, rng)
    yield
    _foreground(picture, rng)
    yield
    clouds = [
        sail(scenery.cloud(size, "miw", rng), at, speed)
        for size, at, speed in (((54, 15), (70, 8), 1.2), ((40, 11), (250, 16), 2))
    ]
    birds = swarm(
        scenery.stamps("gull"), (-12, 14, 344, 20), 3, (6, 0), rng, wander=(0, 3), hold=12
    )
    return Backdrop(picture, [*clouds, birds])


def _village(picture: Layer, rng: Random) -> None:
    picture.stand(scenery.foliage((30, 26), "FGgl", rng), 2, 78)
    picture.stand(scenery.stamp("lighthouse"), 311, 77)
    picture.stand(scenery.stamp("cottage"), 270, 76)
    picture.put(shape(curved(trace("-9,79 160,80 330,79 330,85 160,84 -9,85"), 1), "a"))
    scenery.speckle(picture, "de", (0, 81, WIDTH, 3), 70, rng, 3)


def _foreground(picture: Layer, rng: Random) -> None:
    pond = shape(curved(trace("90,120 130,104 210,106 250,124 190,142 110,138 90,120")), "b")
    pond.rim(("b", "B"), 0, -3)
    picture.put(pond.outlined("a"))
    scenery.speckle(picture, "iw", (124, 114, 90, 18), 16, rng, 7)
    for ramp, left in (("FGprw", 0), ("FGycw", 250), ("FGvpw", 20), ("FGprw", 260)):
        scenery.scatter(picture, scenery.stamps("flower", ramp), (left, 92, 66, 60), 14, rng)
    for x, y, size in ((14, 160, (60, 40)), (306, 162, (64, 46))):
        picture.stand(scenery.foliage(size, "FGgl", rng), x, y)
    scenery.blades(picture, "FGg", (0, 162, WIDTH, 3), 160, 12, rng)


@CACHES.keep
def envelope() -> pygame.Surface:
    """The balloon's striped silk, with the ropes down to the basket."""
    layer, radius = Layer((41, 58)), 19
    for y in range(40):
        half = sqrt(radius**2 - (y + 0.5 - radius) ** 2) if y < 30 else 15.8 - (y - 29) * 1.05
        for x in range(-round(half), round(half) + 1):
            across = max(-1, min(1, x / half))
            gore = sum(across > -cos(pi * n / 7) for n in range(1, 7))
            light = -0.7 * across - 0.6 * (y - 16) / radius
            layer.fill(_SILKS[abs(gore - 3)][(light > -0.5) + (light > 0.2)], 20 + x, y + 1)
    layer.fill("D", 15, 39, 11, 2)
    balloon = layer.outlined("#")
    for top, foot in ((15, 11), (27, 31)):
        balloon.line("K", [(top, 43), (foot, 59)])
    return balloon.sprite()


@CACHES.keep
def basket() -> pygame.Surface:
    return Layer.of_grid(_BASKET).outlined("#").sprite()


@CACHES.keep
def flames() -> tuple[pygame.Surface, ...]:
    return tuple(Layer.of_grid(grid).sprite() for grid in _FLAMES)


@CACHES.keep
def flag(place: int | None) -> pygame.Surface:
    """Its colour depends only on its `place`. Without one, it is a bare pole."""
    if place is None:
        return Layer.of_grid(_POLE).sprite()
    return Layer.of_grid(_FLAG).swapped(("Bb", _CLOTHS[place % len(_CLOTHS)])).sprite()
