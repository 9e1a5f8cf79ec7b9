"""Lighthouse Bay: a pier, a bright beach, an inlet under a waterfall, and the light on its rock."""

from collections.abc import Iterator
from math import cos, sin, tau
from pathlib import Path

from kiosk.engine.painting import Layer, shape
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("bay.txt")

_BEAM = 84


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("+xBOY", "~")
    canvas.treat("LQ", "#")
    canvas.shade = ("ceadDlgGtbBwms", "aadDKGGFTBUmsS")
    beach = canvas.mask(",")
    yield
    yield from grounds.sand(canvas, beach.grown(16) | Mask.box(0, 20 * TILE, 40 * TILE, 10 * TILE))
    yield from grounds.lawn(canvas, Mask.box(0, 0, 40 * TILE, 21 * TILE) - beach.grown(2))
    yield from grounds.path(canvas)
    yield from waters.water(canvas, beach=beach)
    yield from rocks.cliff(canvas)
    yield from rocks.mountain(canvas)
    waters.waterfall(canvas, 16 * TILE + 8, 0, 5 * TILE + 8, 26)
    yield from grounds.planks(canvas)
    yield from grounds.tall_grass(canvas)
    yield from _plants(canvas)
    yield from _harbour(canvas)
    _life(canvas)
    yield


def _plants(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    blooms = [b for ramp in ("mmmww", "RRRrp", "oooyc") for b in stamps("bloom", ramp, STAMPS)]
    canvas.strew("f", blooms, 4)
    canvas.scatter(canvas.mask("#").shrunk(8) & canvas.mask("#").moved(0, -24), blooms, 1.5)
    trees = [flora.tree((32, 28), "FFGgl", rng, fruit=fruit) for fruit in ("", "", "oy")]
    yield
    canvas.place("T", trees, stray=2)
    canvas.place("UQ", [flora.crown((20, 16), "FGgl", rng)])
    canvas.place("P", [flora.palm(30, 6), flora.palm(26, -5)])
    canvas.place("R", stamps("boulder", "NSsmw", STAMPS))
    yield


def _harbour(canvas: AreaCanvas) -> Steps:
    canvas.strew("s", props("shell"), 2)
    canvas.scatter(canvas.mask(",").shrunk(7) - canvas.built, stamps("pebble", "ddaaw"), 0.3)
    for x, y in canvas.feet("S"):
        canvas.picture.stand(stamp("towel", SHEET), x - 12, y + 8)
    for mark, name in zip("ACSZ", ("anchor", "sandcastle", "parasol", "chest"), strict=True):
        canvas.place(mark, [stamp(name, SHEET)])
    canvas.place("K", [stamp("barrel", STAMPS), stamp("crate", STAMPS)])
    canvas.place("F", [stamp("fence", STAMPS).toned("KDdae")])
    canvas.place("N", [stamp("nets", SHEET)], (2, 1))
    canvas.place("W", [prop("rowing boat")], (2, 1))
    canvas.place("H", [stamp("hut", SHEET)], (4, 2))
    canvas.place("O", [_awash(rock) for rock in stamps("boulder", "KDdae", STAMPS)], shadow=False)
    yield
    [(x, y)] = canvas.feet("L", (3, 2))
    canvas.stand(stamp("lighthouse", SHEET), x, y)
    yield
    canvas.above(_beam(x, y - 75), (x - _BEAM, y - 120, 2 * _BEAM, 90))
    [(x, y)] = canvas.feet("H", (4, 2))
    canvas.above(weather.smoke((x + 18, y - 55)), (x, y - 96, 48, 48))
    yield


def _life(canvas: AreaCanvas) -> None:
    for x, y in canvas.feet("I"):
        canvas.animate(stamps("brazier", "", STAMPS), x, y, 8)
    for mark, name, span in (("B", "boat", (3, 1)), ("Y", "buoy", (1, 1))):
        thing = stamp(name, SHEET)
        bobbing = [thing.part((0, -dip, thing.width, thing.height + 1)) for dip in (0, 1)]
        for x, y in canvas.feet(mark, span):
            canvas.animate(bobbing, x + 2, y + 4, 44, shadow=False)
    for x, y in canvas.feet("c"):
        crab = weather.circling(stamps("crab", "", SHEET), (x, y - 8), (9, 1), 420)
        canvas.below(crab, (x - 16, y - 16, 32, 16))
    for n, (x, y) in enumerate(canvas.feet("f")[::2]):
        wings = stamps("butterfly", ("Kooyc", "Kmmww")[n % 2], STAMPS)
        canvas.above(weather.circling(wings, (x, y - 14), (12, 6), 260), (x - 16, y - 24, 32, 20))
    up, level, down = stamps("gull", "", SHEET)
    flight = [up, level, down, level] * 2 + [level] * 6
    canvas.weather(weather.drift(flight, 7, (-22, 5), canvas.rng, (6, 8), 8, spread=2))


def _awash(rock: Layer) -> Layer:
    layer = Layer((rock.width + 8, rock.height + 3))
    for ink, inset in (("b", 0), ("w", 2)):
        layer.oval(ink, layer.width / 2, rock.height - 2, layer.width / 2 - inset, 5 - inset / 2)
    layer.put(rock, 4, 0)
    return layer


def _beam(x: int, y: int) -> Motion:
    """The lighthouse's beam, which sweeps an ellipse and is hidden behind the tower."""
    size, steps = (2 * _BEAM, _BEAM), 40
    mesh = Layer.of_grid("w. .y").tiled(size)
    cones = []
    for step in range(steps):
        rays = [(step + 1.3 * side) / steps * tau for side in (-1, 0, 1)]
        tips = [(_BEAM * (1 + cos(a)), _BEAM * (0.5 + 0.36 * sin(a))) for a in rays]
        cone = shape([(_BEAM, _BEAM / 2), *tips], size=size)
        if sin(rays[1]) < 0:
            cone.oval(".", _BEAM, _BEAM / 2 - 3, 11, 12)
        left, top, *_ = box = cone.bounds()
        light = mesh.part(box).within(cone.part(box))
        cones.append((light.sprite(), x - _BEAM + left, y - _BEAM // 2 + top))

    def place(tick: int) -> Iterator[Placed]:
        yield cones[tick // 8 % steps]

    return place
