"""Northern-lights lake: the snowy mountain and its reflection, under curtains of aurora."""

from random import Random

from kiosk.engine.painting import (
    WIDTH,
    Field,
    Layer,
    curved,
    gradient,
    jagged,
    land,
    shape,
    trace,
    veil,
)
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import cover, ripple, swarm, twinkle, wave
from kiosk.ui.art.scenery import fir, mountain, place, scatter, speckle, spots, stamps

WATERLINE = 84
DRIFTS = (
    (36, 138, 70, "biw"), (284, 140, 76, "biw"), (206, 152, 60, "Bii"), (104, 160, 72, "Bii"),
    (30, 180, 120, "Ubi"), (276, 182, 130, "Ubi"),
)  # fmt: skip
SNOW_SHADOW = ("wimbs", "bbsBS")


def paint(rng: Random) -> Painting:
    picture = Layer()
    picture.put(gradient((WIDTH, WATERLINE), "##NNUUT", 1))
    speckle(picture, "SsmS", (0, 0, WIDTH, 70), 110, rng)
    aurora = Layer((WIDTH, 76))
    _curtain(aurora, "..PPVVv", 26, 26, 0.55, rng)
    yield
    _curtain(aurora, "..UFTTtti", 54, 40, 0.05, rng)
    yield
    scene = _far_shore(rng)
    yield
    _lake(scene, rng)
    yield
    _snowfield(scene, rng)
    yield
    _firs(scene, rng)
    yield
    picture.put(scene)
    flakes = [Layer((1, 1), "w")], [Layer.of_grid("wi im")]
    return picture, [
        ripple(aurora, (0, -3), 16, 2, 330),
        cover(scene, (0, 30, WIDTH, 46)),
        twinkle(stamps("glitter", "TTTti"), spots((50, 94, 220, 13), 8, rng), 170, hold=22),
        swarm(flakes[0], (0, -2, WIDTH, 184), 16, (-3, 10), rng, wander=(3, 0)),
        swarm(flakes[1], (0, -2, WIDTH, 184), 8, (-6, 19), rng, wander=(5, 0)),
    ]


def _curtain(layer: Layer, ramp: str, hem: int, height: int, phase: float, rng: Random) -> None:
    """Rays of light that are brightest along a winding hem, and fade upwards."""
    size = (WIDTH, height)
    rays = Field.noise(size, (3, 60), rng).mixed(Field.slope(size, 1, 1), 0.6)
    sheet = Field.slope(size, 0.1, 0.3, 0.42, 0.55, 0.7, 0.9, 1, 1, 0.2).times(rays).inked(ramp, 1)
    for x in range(0, WIDTH, 2):
        y = hem + 11 * wave(x, 210, phase) + 5 * wave(x, 67, phase)
        layer.put(sheet.part((x, 0, 2, height)), x, y - height + 4)


def _far_shore(rng: Random) -> Layer:
    shore = Layer()
    for x, size in ((70, (130, 24)), (256, (140, 22))):
        shore.stand(mountain(size, "NNUU", rng, snow="USsB", snowline=0.55), x, WATERLINE)
    shore.stand(mountain((136, 43), "NUSs", rng, snow="UBbw", snowline=0.72), 160, WATERLINE)
    trees = [fir(height, "##NU", rng) for height in (8, 11, 13)]
    for area in ((0, WATERLINE, 118, 2), (200, WATERLINE, 120, 2)):
        scatter(shore, trees, area, 26, rng)
    return shore


def _lake(scene: Layer, rng: Random) -> None:
    size = (WIDTH, 34)
    glow = Field.slope(size, 0, 0.2, 0.8, 0.9).mixed(Field.noise(size, (9, 40), rng), 0.25)
    lake = glow.inked("NUUTTt", 1.4, Field.noise(size, (8, 1), rng))
    peaks = scene.part((0, WATERLINE - 44, WIDTH, 44)).stretched((WIDTH, 28))
    lake.put(scenery.reflection(peaks, (0, 0, WIDTH, 28), ("wbBUsS", "bBUNSN")))
    speckle(lake, "UTU", (0, 2, *size), 46, rng, 14)
    speckle(lake, "bB", (0, 0, WIDTH, 1), 40, rng, 14)
    scene.put(lake, 0, WATERLINE)
    for ink, drop, reach in (("B", 1, 21), ("i", 0, 19)):
        scene.oval(ink, 196, WATERLINE + 3 + drop, reach, 2)
    scene.stand(prop("cabin"), 195, WATERLINE + 4)
    for depth in range(0, 10, 2):
        scene.fill("yo"[depth > 3], 193 + rng.randint(-2, 2), WATERLINE + 7 + depth, 10 - depth)


def _snowfield(scene: Layer, rng: Random) -> None:
    bank = curved(trace("0,102 60,108 110,110 160,119 210,110 270,108 320,101"))
    scene.put(land([(x, y - 2) for x, y in jagged(bank, 1, rng)], "b"))
    snow = scenery.ground(100, "wiiibbbB", rng, grain=(4, 1), patchy=0.16)
    scene.put(snow.within(land(bank)))
    for x, y, width, ramp in DRIFTS:
        scene.stand(_drift(width, ramp), x, y)
    for step in range(10):
        footprint = (166 - step * step // 3 + step % 2 * 5, 122 + step * 5 // 2)
        scenery.shadow(scene, *footprint, 2, 1, SNOW_SHADOW)
    speckle(scene, "wi", (0, 116, WIDTH, 60), 90, rng)
    for x, y in ((62, 150), (250, 146), (208, 174), (96, 176)):
        scenery.blades(scene, "UN", (x, y, 9, 2), 7, 8, rng)


def _drift(width: int, ramp: str) -> Layer:
    """A heap of snow in three tones, which melts into the ground at its foot."""
    size = (width, height := width // 6)
    top = (width * 0.5, 0)
    windward = curved([(0, height), (width * 0.2, height * 0.6), (width * 0.36, 0), top], 2)
    lee = curved([(width, height), (width * 0.76, height * 0.7), (width * 0.62, 0), top], 2)
    heap = gradient(size, ramp[2] + ramp[1] * 2, 1).within(shape(windward + lee[::-1], size=size))
    heap.polygon(
        ramp[0],
        lee
        + curved(
            [top, (width * 0.6, height * 0.4), (width * 0.46, height * 0.7), (width * 0.6, height)],
            2,
        ),
    )
    return heap.within(veil(size, "#", 1, 1, 1, 0.2))


def _firs(scene: Layer, rng: Random) -> None:
    for x, y, height in ((40, 110, 40), (284, 109, 44), (14, 122, 88), (310, 124, 80)):
        place(scene, fir(height, "#Fbi", rng), x, y, SNOW_SHADOW)
    big, small = stamps("rock", "#NSiw")
    for rock, x, y in ((small, 114, 114), (big, 270, 166), (small, 290, 171), (big, 44, 170)):
        place(scene, rock, x, y, SNOW_SHADOW)
    scene.stand(fir(50, "##UB", rng), 8, 196)
