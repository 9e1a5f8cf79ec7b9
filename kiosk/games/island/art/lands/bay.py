"""Lighthouse Bay: a pier, a bright beach, an inlet under a waterfall, and the light on its rock."""

from collections.abc import Iterator
from math import cos, sin, tau
from pathlib import Path

from kiosk.engine.painting import Layer, shape
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, Plot, Steps
from kiosk.games.island.art.lands.masks import Mask
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("bay.txt")

_BEAM = 84


def paint(plot: Plot) -> Steps:
    plot.treat("+xBOY", "~")
    plot.treat("LQ", "#")
    plot.shade = ("ceadDlgGtbBwms", "aadDKGGFTBUmsS")
    beach = plot.mask(",")
    yield
    yield from grounds.sand(plot, beach.grown(16) | Mask.box(0, 20 * TILE, 40 * TILE, 10 * TILE))
    yield from grounds.lawn(plot, Mask.box(0, 0, 40 * TILE, 21 * TILE) - beach.grown(2))
    yield from grounds.path(plot)
    yield from waters.water(plot, beach=beach)
    yield from rocks.cliff(plot)
    yield from rocks.mountain(plot)
    waters.waterfall(plot, 16 * TILE + 8, 0, 5 * TILE + 8, 26)
    yield from grounds.planks(plot)
    yield from grounds.tall_grass(plot)
    yield from _plants(plot)
    yield from _harbour(plot)
    _life(plot)
    yield


def _plants(plot: Plot) -> Steps:
    rng = plot.rng
    blooms = [b for ramp in ("mmmww", "RRRrp", "oooyc") for b in stamps("bloom", ramp, STAMPS)]
    plot.strew("f", blooms, 4)
    plot.scatter(plot.mask("#").shrunk(8) & plot.mask("#").moved(0, -24), blooms, 1.5)
    trees = [flora.tree((32, 28), "FFGgl", rng, fruit=fruit) for fruit in ("", "", "oy")]
    yield
    plot.place("T", trees, stray=2)
    plot.place("UQ", [flora.crown((20, 16), "FGgl", rng)])
    plot.place("P", [flora.palm(30, 6), flora.palm(26, -5)])
    plot.place("R", stamps("boulder", "NSsmw", STAMPS))
    yield


def _harbour(plot: Plot) -> Steps:
    plot.strew("s", props("shell"), 2)
    plot.scatter(plot.mask(",").shrunk(7) - plot.built, stamps("pebble", "ddaaw"), 0.3)
    for x, y in plot.feet("S"):
        plot.picture.stand(stamp("towel", SHEET), x - 12, y + 8)
    for mark, name in zip("ACSZ", ("anchor", "sandcastle", "parasol", "chest"), strict=True):
        plot.place(mark, [stamp(name, SHEET)])
    plot.place("K", [stamp("barrel", STAMPS), stamp("crate", STAMPS)])
    plot.place("F", [stamp("fence", STAMPS).toned("KDdae")])
    plot.place("N", [stamp("nets", SHEET)], (2, 1))
    plot.place("W", [prop("rowing boat")], (2, 1))
    plot.place("H", [stamp("hut", SHEET)], (4, 2))
    plot.place("O", [_awash(rock) for rock in stamps("boulder", "KDdae", STAMPS)], shadow=False)
    yield
    [(x, y)] = plot.feet("L", (3, 2))
    plot.stand(stamp("lighthouse", SHEET), x, y)
    plot.above(_beam(x, y - 75), (x - _BEAM, y - 120, 2 * _BEAM, 90))
    [(x, y)] = plot.feet("H", (4, 2))
    plot.above(weather.smoke((x + 18, y - 55)), (x, y - 96, 48, 48))
    yield


def _life(plot: Plot) -> None:
    for x, y in plot.feet("I"):
        plot.animate(stamps("brazier", "", STAMPS), x, y, 8)
    for mark, name, span in (("B", "boat", (3, 1)), ("Y", "buoy", (1, 1))):
        thing = stamp(name, SHEET)
        bobbing = [thing.part((0, -dip, thing.width, thing.height + 1)) for dip in (0, 1)]
        for x, y in plot.feet(mark, span):
            plot.animate(bobbing, x + 2, y + 4, 44, shadow=False)
    for x, y in plot.feet("c"):
        crab = weather.circling(stamps("crab", "", SHEET), (x, y - 8), (9, 1), 420)
        plot.below(crab, (x - 16, y - 16, 32, 16))
    for n, (x, y) in enumerate(plot.feet("f")[::2]):
        wings = stamps("butterfly", ("Kooyc", "Kmmww")[n % 2], STAMPS)
        plot.above(weather.circling(wings, (x, y - 14), (12, 6), 260), (x - 16, y - 24, 32, 20))
    up, level, down = stamps("gull", "", SHEET)
    flight = [up, level, down, level] * 2 + [level] * 6
    plot.weather(weather.drift(flight, 7, (-22, 5), plot.rng, (6, 8), 8, spread=2))


def _awash(rock: Layer) -> Layer:
    layer = Layer((rock.width + 8, rock.height + 3))
    for ink, inset in (("b", 0), ("w", 2)):
        layer.oval(ink, layer.width / 2, rock.height - 2, layer.width / 2 - inset, 5 - inset / 2)
    layer.put(rock, 4, 0)
    return layer


def _beam(x: int, y: int) -> Motion:
    """It sweeps an ellipse round the lamp, and is hidden while it points behind the tower."""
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
