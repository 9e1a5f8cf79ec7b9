"""The stuff of landscapes: skies, mountains, rock, trees, water and ground.

Ramps run from dark to light, and the light comes from the top left.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, pi, sin
from pathlib import Path
from random import Random

from kiosk.base.caches import MATERIALS
from kiosk.engine.painting import (
    DARKER,
    HEIGHT,
    WIDTH,
    Area,
    Field,
    Layer,
    Point,
    Size,
    Swap,
    curved,
    jagged,
    shape,
    trace,
    veil,
)
from kiosk.engine.sprites import sheet

SHEET = Path(__file__).with_name("scenery.txt")

_SPURS = (
    (0.48, 0.1, -0.14), (0.36, 0.33, -0.14), (0.5, 0.4, -0.16), (0.28, 0.58, -0.26),
    (0.41, 0.56, -0.2), (0.5, 0.7, -0.1), (0.54, 0.14, 0.2), (0.66, 0.42, 0.24),
    (0.57, 0.5, 0.2), (0.77, 0.68, 0.3),
)  # fmt: skip
"""Where a mountain's spurs start, and how they slant, in shares of its size."""


@MATERIALS.keep_last(160)
def stamp(name: str, path: Path = SHEET) -> Layer:
    """A grid from a sheet. It is shared, so never paint on it."""
    return Layer.of_grid(sheet(path)[name])


def stamps(name: str, ramp: str = "", path: Path = SHEET) -> list[Layer]:
    """The grids called `name 1`, `name 2` and so on, toned if a ramp is given."""
    found = [stamp(key, path) for key in sheet(path) if key.rpartition(" ")[0] == name]
    return [layer.toned(ramp) for layer in found] if ramp else found


def spots(area: Area, count: int, rng: Random) -> list[tuple[int, int]]:
    x, y, width, height = area
    return [(x + int(width * rng.random()), y + int(height * rng.random())) for _ in range(count)]


def scatter(layer: Layer, things: Sequence[Layer], area: Area, count: int, rng: Random) -> None:
    """Stand things about in an area, the nearer in front."""
    for n, (x, y) in enumerate(sorted(spots(area, count, rng), key=lambda spot: spot[1])):
        layer.stand(things[n % len(things)], x, y)


def speckle(layer: Layer, inks: str, area: Area, count: int, rng: Random, length: int = 1) -> None:
    """Dots, or level dashes up to `length` long."""
    for n, (x, y) in enumerate(spots(area, count, rng)):
        layer.fill(inks[n % len(inks)], x, y, rng.randint((length + 1) // 2, length))


def cloud(size: Size, ramp: str, rng: Random) -> Layer:
    """A flat-bottomed heap of billows in three tones."""
    width, height = size
    shade, body, light = tuple(ramp)
    layer = Layer(size)
    tiers = 2 + height // 14
    for tier in range(tiers):
        spread = 0.08 + 0.3 * tier / (tiers - 1)
        radius = height / (tiers + 0.4) * (1 - 0.25 * tier / tiers)
        count = 1 + int(width * spread / radius * 0.9)
        for n in range(count):
            across = spread * (1 - 2 * (n + rng.random()) / count)
            y = radius * 1.3 + (height - radius * 1.2) * tier / (tiers - 1) * rng.uniform(0.78, 1)
            shaded = tier / tiers + across * 1.2 > 0.72
            _billow(
                layer,
                (width * (0.5 + across), y),
                radius,
                shade + body if shaded else body + light,
                rng,
            )
    layer.fill(shade, width * 0.04, height - 1, width * 0.92)
    return layer


def _billow(layer: Layer, centre: Point, radius: float, ramp: str, rng: Random) -> None:
    """A ball with a scalloped crown, and a smaller one of light upon it."""
    for ink, shift, share in ((ramp[0], 0, 1), (ramp[1], radius * 0.22, 0.78)):
        x, y, reach = centre[0] - shift * 1.2, centre[1] - shift, radius * share
        layer.oval(ink, x, y, reach * 1.25, reach * 0.85)
        for dx, dy in (
            (-1.15, 0.15),
            (-0.7, -0.5),
            (0, -0.65),
            (0.7, -0.35),
            (1.1, 0.3),
            (-0.2, 0.6),
        ):
            puff = reach * rng.uniform(0.3, 0.5)
            layer.oval(ink, x + dx * reach, y + dy * reach, puff * 1.2, puff)


def wisp(size: Size, ramp: str, rng: Random) -> Layer:
    """A long low cloud that tapers to streaks, in two tones: its body and its underside."""
    width, height = size
    layer = Layer(size)
    for shelf, base in enumerate((height - 4, height - 1)):
        start = width * (0.3 if shelf else 0.02)
        run = width * 0.66
        layer.fill(ramp[1], start, base - 1, run)
        for _ in range(width // 7):
            along = rng.uniform(0.12, 0.88)
            rise = 1 + (height - 5) * sin(along * pi) ** 3 * rng.uniform(0.2, 0.55)
            x, reach = start + run * along, 3 + rise * 2
            layer.oval(ramp[1], x - 1, base - rise + 1, reach + 1, rise)
            layer.oval(ramp[0], x + 1, base - rise - 0.4, reach, rise)
        layer.fill(
            ramp[1],
            start + run * (0.8 if shelf else 0),
            base - 4 if shelf else base + 1,
            run * 0.22,
        )
    return layer


def overcast(layer: Layer, places: str, size: Size, ramp: str, rng: Random) -> None:
    """A wisp of up to `size` at each of the places, which are written as for `trace`."""
    for x, y in trace(places):
        layer.centre(wisp((int(size[0] * rng.uniform(0.75, 1)), size[1]), ramp, rng), x, y)


def mist(size: Size, ink: str, rng: Random) -> Layer:
    """A bank of fog, drawn on alternate rows so that what is behind it shows."""
    field = Field.glow(size).times(Field.noise(size, (12, 2), rng).mixed(Field.glow(size), 0.3))
    return field.inked("." + ink * 9, blend=0).within(
        Layer.of_grid("# .").stretched((8, 2)).tiled(size)
    )


def mountain(size: Size, ramp: str, rng: Random, snow: str = "", snowline: float = 0.4) -> Layer:
    """A peak with spurs and gullies in four tones, and four more for its `snow`."""
    width, height = size
    deep, shade, half, lit = tuple(ramp)

    def path(*points: Point) -> list[Point]:
        return jagged([(x * width, y * height) for x, y in points], 0.9, rng, 3)

    west = path((0.5, 0), (0.46, 0.08), (0.39, 0.34), (0.35, 0.32), (0.22, 0.68), (0, 1))
    east = path((0.5, 0), (0.54, 0.1), (0.61, 0.38), (0.67, 0.42), (0.8, 0.74), (1, 1))
    spine = path((0.5, 0), (0.49, 0.2), (0.53, 0.36), (0.5, 0.6), (0.56, 0.8), (0.55, 1))
    body = shape([*reversed(west), *east], lit, size)
    body.polygon(shade, [*spine, *reversed(east)])
    faces = Layer(size)
    for x, y, run in _SPURS:
        drop = (1 - y) * rng.uniform(0.55, 0.95)
        knee, foot = (x + run * drop * 0.3, y + drop * 0.5), (x + run * drop, y + drop)
        girth = drop * (0.06 if run < 0 else -0.06)
        crest = path((x, y), knee, foot)
        for ink, share in ((half, 1), (shade, 0.4)) if run < 0 else ((deep, 1),):
            faces.polygon(
                ink, crest + path(foot, (knee[0] + girth * share, knee[1] + 0.03), (x, y))
            )
        if run > 0:
            faces.line(half, crest[: len(crest) // 3 + 2])
    body.coat(faces)
    if snow:
        hem = [(x, height * snowline * rng.uniform(0.75, 1.25)) for x in range(0, width + 3, 3)]
        body.tint((ramp, snow), shape([(0, 0), *hem, (width, 0)], size=size))
    return body


def hazy(layer: Layer, ink: str, depth: int) -> Layer:
    """The layer with its lowest `depth` rows fading into the air."""
    faded = layer.copy()
    faded.coat(veil((layer.width, depth), ink, 0, 0.9), 0, layer.height - depth)
    return faded


def crag(outline: Sequence[Point], ramp: str, rng: Random, turf: str = "") -> Layer:
    """A mass of broken rock in five tones, as a full-size layer, capped with three of `turf`."""
    left, top = (int(min(axis)) - 2 for axis in zip(*outline, strict=True))
    right, bottom = (int(max(axis)) + 3 for axis in zip(*outline, strict=True))
    size = width, height = right - left, bottom - top
    edge = jagged([(x - left, y - top) for x, y in outline], 1.2, rng)
    face, blocks = Layer(size, "S"), stamps("block")
    for y in range(-8, height, 8):
        for x in range(-6, width, 8):
            face.put(rng.choice(blocks), x + rng.randrange(4), y + rng.randrange(7))
    body = face.within(shape(edge, size=size))
    body.rim(("Ssmw", "NSSs"), min(width // 4, 14), 2)
    body.rim(("NSsm", "Ssmw"), -2, -1)
    body.rim(("Ssmw", "NNNS"), 1, 1)
    body = body.toned(ramp)
    if turf:
        for ink, dx, depth in zip(turf, (1, -1, 0), (4, 3, 1), strict=True):
            cap = body.swapped((ramp, ink * len(ramp)))
            cap.put(body.flat("!"), 0, depth)
            reach = [(x, 5 + height * rng.uniform(0.1, 0.22)) for x in range(0, width + 3, 3)]
            upper = shape([(0, 0), *reach, (width, 0)], size=size)
            body.put(cap.swapped(("!", ".")).within(upper), dx, 0)
        moss = Layer(size)
        scatter(moss, stamps("moss", turf), (0, 8, width, 2), width // 5, rng)
        body.coat(moss)
    whole = Layer()
    whole.put(body, left, top)
    return whole


def foliage(size: Size, ramp: str, rng: Random) -> Layer:
    """A rounded crown or bush of leaf clumps, in four or more tones."""
    width, height = size
    layer = Layer(size)
    layer.oval(ramp[0], width / 2, height / 2, width / 2 - 3, height / 2 - 2)
    tones = [stamps("leaves", ramp[n : n + 3]) for n in range(len(ramp) - 2)]
    clumps = []
    for y in range(height - 4, 3, -3):
        for x in range(5, width - 4, 5):
            u, v = 2 * x / width - 1, 2 * y / height - 1
            if hypot(u, v) < rng.uniform(0.72, 0.95):
                light = 0.48 - 0.3 * u - 0.55 * v + rng.uniform(-0.15, 0.15)
                clumps.append((max(0, min(int(light * len(tones)), len(tones) - 1)), x, y))
    for tone, x, y in clumps:
        layer.centre(rng.choice(tones[tone]), x + rng.randint(-1, 1), y + rng.randint(-1, 1))
    return layer


def fir(height: int, ramp: str, rng: Random) -> Layer:
    """A conifer: dark and light needles, then the shaded and the lit top of each bough."""
    dark, needles, shade, light = tuple(ramp)
    middle = height // 4 + 2
    layer = Layer((2 * middle + 1, height))
    layer.fill(dark, middle - 1, height // 2, 2 + height // 40, height)
    pitch = 3 + height // 16
    for foot in range(height - 3, pitch - 1, -pitch):
        reach, top = foot / 4 + 0.5, max(0, foot - 2 * pitch)
        hem = [
            (middle + reach * n / 4, foot - n % 2 * pitch * rng.uniform(0.2, 0.5))
            for n in range(-4, 5)
        ]
        for ink, lift, part in ((dark, 0, hem), (needles, 1, hem[:6])):
            layer.polygon(ink, [(middle, top), *((x, y - lift) for x, y in part)])
        for ink, part in ((shade, hem[4:]), (light, hem[:5])):
            layer.polygon(ink, [(middle, top), *((x, y - pitch * 0.45) for x, y in part)])
    return layer


def frond(layer: Layer, rib: Sequence[Point], ramp: str, leaflet: float) -> None:
    """A palm or fern leaf along a curve, in three tones."""
    path = curved(rib)
    for n, ((x, y), (next_x, next_y)) in enumerate(pairwise(path)):
        length = leaflet * sin(pi * (n + 1.5) / (len(path) + 1)) ** 0.7
        step = hypot(next_x - x, next_y - y) or 1
        dx, dy = (next_x - x) / step * length, (next_y - y) / step * length
        for side in (1, -1):
            tip = (x + dx * 0.6 - side * dy, y + dy * 0.6 + side * dx + length * 0.3)
            layer.polygon(ramp[side * dx <= 0], [(x, y), tip, (next_x, next_y)])
    layer.line(ramp[2], path)


def fern(reach: int, ramp: str, rng: Random) -> Layer:
    """A spray of fronds in three tones, with a dark edge that parts each from the next."""
    size = (2 * reach + 12, reach + 8)
    layer = Layer(size)
    x, y = reach + 6, reach + 8
    for lean in (0.15, -0.45, 0.65, -1, 1):
        rise = reach * (1.15 - 0.75 * abs(lean)) * rng.uniform(0.9, 1)
        rib = [
            (x, y),
            (x + lean * reach * 0.4, y - rise * 1.2),
            (x + lean * reach, y - rise * 0.85),
        ]
        leaf = Layer(size)
        frond(leaf, rib, ramp, reach / 5.5)
        layer.put(leaf.flat(ramp[0]).swapped(DARKER), 0, 1)
        layer.put(leaf)
    return layer


def palm(layer: Layer, trunk: Sequence[Point], bark: str, leaves: str, reach: int) -> None:
    """A palm whose trunk curves up through the points, in three tones of each."""
    path = curved(trunk)
    girth = 2 + reach // 9
    layer.line(bark[0], path, girth + 1)
    layer.line(bark[1], [(x - 1, y) for x, y in path], girth - 1)
    for x, y in path:
        layer.fill(bark[2], x - girth // 2, y, girth // 2)
        layer.fill(bark[0], x - girth // 2, y + 1, girth)
    x, y = path[-1]
    for dx, dy in (
        (-0.5, 0.75),
        (0.55, 0.7),
        (-1, 0.35),
        (1, 0.3),
        (-0.8, -0.3),
        (0.85, -0.25),
        (0.2, -0.55),
    ):
        bend = (x + dx * reach * 0.55, y + (dy * 0.4 - 0.42) * reach)
        frond(layer, [(x, y), bend, (x + dx * reach, y + dy * reach)], leaves, reach / 6)


def water(size: Size, ramp: str, rng: Random) -> Layer:
    """Open water, with the ramp running from the far edge to the near one."""
    ripples = Field.noise(size, (7, 1), rng)
    return Field.slope(size, 0, 1).inked(ramp, blend=2.2, grain=ripples)


def reflection(layer: Layer, area: Area, swap: Swap = DARKER) -> Layer:
    """An area upside down and broken by ripples."""
    image = layer.part(area).upside_down().swapped(swap)
    rippled = Layer(image.size)
    for y in range(image.height):
        rippled.put(image.part((0, y, image.width, 1)), round(sin(y * 1.9) * (0.6 + y / 12)), y)
    return rippled


def ground(top: int, ramp: str, rng: Random, grain: Size = (1, 2), patchy: float = 0.3) -> Layer:
    """Mottled ground from row `top` down, with the ramp running from far to near.

    An upright `grain` reads as grass, and a level one as sand, snow or soil.
    """
    size = (WIDTH, HEIGHT - top)
    field = Field.slope(size, 0, 1).mixed(Field.noise(size, (26, 5), rng), patchy)
    whole = Layer()
    whole.put(field.inked(ramp, 0.55, Field.noise(size, grain, rng, smooth=False)), 0, top)
    return whole


def clearing(area: Area, ramp: str, rng: Random) -> Layer:
    """A ragged patch of bare ground, as a full-size layer; the ramp runs from its edge inwards."""
    size = area[2:]
    plateau = Field.slope(size, 0, 0.8, 1, 0.8, 0).times(
        Field.slope(size, 0, 1, 1, 0.8, 1, 1, 0, across=True)
    )
    field = plateau.times(Field.noise(size, (13, 3), rng).mixed(plateau, 0.35))
    whole = Layer()
    whole.put(field.inked("." + ramp, 0.7, Field.noise(size, (2, 1), rng, smooth=False)), *area[:2])
    return whole


def blades(layer: Layer, inks: str, area: Area, count: int, tall: int, rng: Random) -> None:
    """Tall grass rooted in an area; later inks stand in front."""
    for n, (x, y) in enumerate(spots(area, count, rng)):
        rise = tall * rng.uniform(0.45, 1)
        lean = rise * rng.uniform(-0.3, 0.55)
        knee = (x + lean * 0.3, y - rise * 0.6)
        blade = [(x, y), knee, (x + lean, y - rise), knee, (x + tall // 9, y)]
        layer.polygon(inks[n * len(inks) // count], blade)


def shadow(layer: Layer, x: int, y: int, across: int, down: int, swap: Swap = DARKER) -> None:
    pool = Layer((2 * across, 2 * down))
    pool.oval("#", across, down, across, down)
    layer.tint(swap, pool, x - across, y - down)


def place(layer: Layer, thing: Layer, x: int, y: int, swap: Swap = DARKER) -> None:
    """Stand a thing on the ground, with its shadow."""
    shadow(layer, x + 3, y - 1, thing.width // 2 + 1, 2 + thing.width // 24, swap)
    layer.stand(thing, x, y)
