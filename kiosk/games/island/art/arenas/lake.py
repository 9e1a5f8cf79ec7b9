"""Northern-lights lake: the snowy mountain and its reflection, under curtains of aurora."""

from random import Random

from kiosk.engine.painting import WIDTH, Field, Layer, curved, gradient, jagged, land
from kiosk.games.island.art.arenas.props import prop
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, cover, ripple, swarm, twinkle, wave
from kiosk.ui.art.scenery import fir, mountain, place, scatter, speckle, spots, stamps

WATERLINE = 90
SNOW_SHADOW = ("wimbs", "bbsBS")


def paint(rng: Random) -> tuple[Layer, list[Motion]]:
    picture = Layer()
    picture.put(gradient((WIDTH, WATERLINE), "##NNUUT", 1))
    speckle(picture, "SsmS", (0, 0, WIDTH, 70), 110, rng)
    aurora = Layer((WIDTH, 76))
    _curtain(aurora, "..PPVVv", 26, 26, 0.55, rng)
    _curtain(aurora, "..UFTTtti", 54, 40, 0.05, rng)
    scene = _far_shore(rng)
    _lake(scene, aurora, rng)
    _snowfield(scene, rng)
    _firs(scene, rng)
    picture.put(scene)
    flakes = [Layer((1, 1), "w")], [Layer.of_grid("wi im")]
    return picture, [
        ripple(aurora, (0, -3), 10, 3, 330),
        cover(scene, (0, 16, WIDTH, 62)),
        twinkle(stamps("glitter", "TTTti"), spots((50, 94, 220, 13), 8, rng), 170, hold=22),
        swarm(flakes[0], (0, -2, WIDTH, 184), 20, (-3, 10), rng, wander=(3, 0)),
        swarm(flakes[1], (0, -2, WIDTH, 184), 9, (-6, 19), rng, wander=(5, 0)),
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
    for x, size in ((70, (130, 28)), (256, (140, 32))):
        shore.stand(mountain(size, "NNUU", rng, snow="USsB", snowline=0.55), x, WATERLINE)
    shore.stand(mountain((150, 49), "NUSs", rng, snow="Bbiw", snowline=0.62), 160, WATERLINE)
    trees = [fir(height, "#NNU", rng) for height in (8, 11, 13)]
    for area in ((0, WATERLINE, 128, 2), (200, WATERLINE, 120, 2)):
        scatter(shore, trees, area, 44, rng)
    return shore


def _lake(scene: Layer, aurora: Layer, rng: Random) -> None:
    lake = scenery.water((WIDTH, 26), "TUUNU", rng)
    lake.put(scenery.reflection(aurora.stretched((WIDTH, 26)), (0, 0, WIDTH, 26)), 0, 6)
    peaks = scene.part((0, 40, WIDTH, 50)).stretched((WIDTH, 22))
    lake.put(scenery.reflection(peaks, (0, 0, WIDTH, 22), ("wibBs", "ibBUS")))
    speckle(lake, "UTB", (0, 2, WIDTH, 22), 60, rng, 12)
    lake.fill("b", 0, 0, WIDTH)
    scene.put(lake, 0, WATERLINE)
    scene.oval("b", 188, 96, 24, 2.5)
    scene.oval("i", 185, 95, 19, 2)
    scene.stand(prop("cabin"), 186, 96)
    for y in range(99, 108, 2):
        scene.fill("y" if y < 103 else "o", 185 + rng.randint(-2, 2), y, 108 - y)


def _snowfield(scene: Layer, rng: Random) -> None:
    bank = curved([(0, 102), (60, 107), (110, 109), (160, 117), (210, 109), (270, 107), (320, 101)])
    scene.put(land([(x, y - 2) for x, y in jagged(bank, 1, rng)], "B"))
    snow = scenery.ground(100, "wiiimbbB", rng, grain=(3, 1), patchy=0.25).within(land(bank))
    scene.put(snow)
    for x, y in spots((0, 134, WIDTH, 44), 13, rng):
        crest = curved([(x - 26, y + 1), (x - 4, y - 6), (x + 8, y - 3), (x + 24, y + 1)], 2)
        scene.polygon("b" if y < 160 else "B", crest)
        scene.polygon("i" if y < 160 else "m", [*crest[:7], (x + 2, y - 2), (x - 6, y + 1)])
    for step in range(12):
        scene.oval(
            "b", 150 - step * step * 0.3 + step % 2 * 5, 121 + step * 2.6, 1.5 + step / 12, 1
        )
    speckle(scene, "w", (0, 116, WIDTH, 60), 70, rng)


def _firs(scene: Layer, rng: Random) -> None:
    for x, y, height in ((40, 110, 40), (284, 109, 44), (14, 122, 88), (310, 124, 80)):
        place(scene, fir(height, "#Fbi", rng), x, y, SNOW_SHADOW)
    big, small = stamps("rock", "#NSiw")
    for rock, x, y in ((small, 124, 116), (big, 270, 166), (small, 290, 171), (big, 44, 170)):
        place(scene, rock, x, y, SNOW_SHADOW)
    scene.stand(fir(50, "##UB", rng), 8, 196)
