"""Mirror dunes: a blazing desert, and a great looking-glass half buried among crystals."""

from random import Random

from kiosk.engine.painting import (
    WIDTH,
    Field,
    Layer,
    Point,
    curved,
    gradient,
    jagged,
    land,
    polar,
    shape,
    trace,
)
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import swarm, twinkle, wave
from kiosk.ui.art.scenery import place, scatter, stamps

SHARDS = (
    (124, 111, 34, -7), (114, 113, 17, -7), (133, 114, 14, 1), (196, 111, 40, 6),
    (206, 113, 20, 7), (186, 114, 13, -2), (16, 122, 46, -4), (28, 124, 22, 6),
    (304, 176, 44, 5), (289, 178, 24, -7), (20, 176, 22, -4),
)  # fmt: skip
"""Each crystal's foot, its height and how far its tip leans."""

DUNES = (
    (85, 10, "daae", (70, 130, 215)),
    (80, 28, "Odae", (26, 296)),
    (92, 19, "Odae", (104, 236)),
)
"""Ranks from far to near: top, height, ramp and where the crests are."""


def paint(rng: Random) -> Painting:
    picture = _sky(rng)
    yield
    _dunes(picture, rng)
    yield
    _sand(picture, rng)
    yield
    picture.stand(_looking_glass(rng), 160, 114)
    for x, y, height, lean in SHARDS:
        scenery.shadow(picture, x + height // 4, y - 1, height // 3, 2)
        picture.stand(_shard(height, lean), x, y)
        picture.oval("a" if y < 150 else "d", x, y + 1, height / 5 + 2, 2)
    tips: list[Point] = [(x + lean, y - height + 2) for x, y, height, lean in SHARDS]
    grains = [Layer((5, 1), "c"), Layer((3, 1), "e")]
    return picture, [
        twinkle(stamps("spark", "wwiww"), [*tips, (149, 60), (172, 90), (160, 46)], 200, hold=9),
        swarm(grains, (-8, 92, 336, 80), 16, (46, 0), rng, wander=(0, 3), hold=40),
    ]


def _sky(rng: Random) -> Layer:
    picture = Layer()
    sky = Field.slope((WIDTH, 100), 0, 0.3, 0.62, 0.85).lit(Field.glow((130, 120)), 96, 46, 0.55)
    picture.put(sky.inked("Rrrooyyc", 0.8))
    picture.centre(Field.glow((40, 40)).inked(".ww", 0.9), 96, 46)
    scenery.overcast(picture, "230,22 36,16", (120, 12), "pr", rng)
    scenery.overcast(picture, "286,46 66,54", (76, 12), "ce", rng)
    picture.stand(scenery.mountain((130, 40), "Rrrp", rng), 256, 92)
    for left, right, top in ((2, 40, 70), (46, 60, 76)):
        butte: list[Point] = [
            (left - 8, 94),
            (left, 84),
            (left + 2, top),
            (right - 3, top),
            (right, 85),
            (right + 9, 94),
        ]
        picture.put(scenery.crag(butte, "Rrrrp", rng))
    return picture


def _dunes(picture: Layer, rng: Random) -> None:
    picture.fill("a", 0, 92, WIDTH, 20)
    for top, height, ramp, crests in DUNES:
        for x in crests:
            picture.put(_dune(x, top + rng.randint(-2, 2), height, ramp))


def _dune(x: int, y: int, height: int, ramp: str) -> Layer:
    """A lit slope and a shaded one, two tones each, that meet in a snaking crest."""
    run, foot = height * 3.4, y + height
    windward = curved(
        [(x - run * 1.3, foot), (x - run * 0.5, y + height * 0.5), (x - 8, y), (x, y)]
    )
    lee = curved([(x, y), (x + run * 0.4, y + height * 0.6), (x + run * 1.2, foot)])
    crest = curved(
        [
            (x, y),
            (x + height * 0.7, y + height * 0.3),
            (x - height * 0.8, y + height * 0.6),
            (x + height * 0.6, foot),
        ]
    )
    dune = Layer()
    for outline, tones in ((windward + lee, ramp[:1:-1]), (crest + lee[::-1], ramp[:2])):
        dune.put(gradient((WIDTH, height + 1), tones, 0.8).within(shape(outline), 0, -y), 0, y)
    dune.line("c", windward[6:] + crest[:18])
    return dune


def _sand(picture: Layer, rng: Random) -> None:
    edge = land(curved(trace("0,104 70,110 160,104 250,110 320,105")))
    sand = scenery.ground(102, "eaaaaddO", rng, grain=(3, 1), patchy=0.16).within(edge)
    troughs = Layer()
    for row in range(9):
        y = 119 + row * 4 + row * row * 0.38
        for left in range(rng.randint(-50, 0), WIDTH, 96):
            xs = range(left, left + rng.randint(36, 64), 4)
            ripple = [(x, y + (1 + row / 5) * wave(x, 34 + row * 4, row * 0.17)) for x in xs]
            troughs.line("#", ripple, 1 + row // 7)
    sand.tint(("eadO", "adOD"), troughs)
    sand.tint(("ead", "cea"), troughs, -1, -1)
    picture.put(sand)
    scatter(picture, stamps("pebble", "WDOae"), (0, 130, WIDTH, 48), 14, rng)
    place(picture, prop("cactus"), 292, 118)
    _ribs(picture)
    place(picture, prop("skull"), 70, 163)
    place(picture, stamps("rock", "KWOoa")[0], 40, 178)


def _ribs(picture: Layer) -> None:
    for n, height in enumerate((15, 21, 23, 19, 14, 9)):
        x, y = 86 + n * 8, 164 + n // 2
        scenery.shadow(picture, x + 6, y, height // 3, 1)
        rib = curved([(x, y), (x - 5, y - height * 0.6), (x + 4, y - height)], 2)
        for ink, shift, width in (("D", 1, 4), ("e", 0, 2), ("w", 0, 1)):
            picture.line(ink, [(px + shift, py) for px, py in rib], width)


def _looking_glass(rng: Random) -> Layer:
    """A golden sunburst frame, whose glass shows a cool sky that is not there."""
    layer = Layer((72, 72))
    x, y = hub = (36, 37)
    for n in range(-6, 7):
        turn, reach = n / 16, 31 if n % 2 else 36
        foot, tip = polar(hub, 24, turn), polar(hub, reach, turn)
        layer.polygon("y", [polar(hub, 24, turn - 0.025), tip, foot])
        layer.polygon("O", [polar(hub, 24, turn + 0.025), tip, foot])
    for ink, shift, radius in (
        ("D", 0, 27),
        ("c", -0.6, 26),
        ("O", 0.8, 25.5),
        ("o", 0, 25),
        ("y", -0.6, 24),
        ("D", 0, 21),
    ):
        layer.oval(ink, x + shift, y + shift, radius)
    for n in range(12):
        layer.centre(Layer.of_grid("iT TF" if n % 3 == 0 else "O"), *polar(hub, 23, n / 12))
    layer.centre(_glass(rng), x, y)
    for step, (reach, top) in enumerate(((14, 61), (21, 65), (28, 69))):
        layer.fill("d", x - reach, top, 2 * reach, 4)
        layer.fill("e", x - reach, top, 2 * reach - 5)
        layer.fill("D", x + reach - 6, top + 1, 6, 3)
        for joint in range(x - reach + 4 + step, x + reach, 8):
            layer.fill("D", joint, top + 1, 1, 3)
    return layer.outlined("W")


def _glass(rng: Random) -> Layer:
    glass = gradient((40, 40), "UBbbiti")
    glass.stand(scenery.mountain((46, 17), "UBBb", rng, snow="bbww"), 22, 29)
    glass.put(scenery.water((40, 11), "tTB", rng), 0, 29)
    sheen = Layer(glass.size)
    sheen.line("#", [(24, -2), (-2, 24)], 6)
    sheen.line("#", [(32, -2), (-2, 32)], 2)
    glass.tint(("UBbitT", "Bbiwit"), sheen)
    glass.line("w", jagged([(38, 12), (29, 18), (31, 24)], 1.5, rng, 3))
    disc = Layer(glass.size)
    disc.oval("#", 20, 20, 20)
    return glass.within(disc)


def _shard(height: int, lean: int) -> Layer:
    half = 2 + height // 10
    layer = Layer((2 * (half + abs(lean)) + 1, height))
    x, neck = layer.width // 2, half * 2
    tip, top = (x + lean, 0), x + lean * 0.85
    for ink, west, east in (("i", -1, -0.3), ("b", -0.3, 0.5), ("B", 0.5, 1)):
        layer.polygon(
            ink,
            [
                (x + west * half * 0.7, height),
                (top + west * half, neck),
                tip,
                (top + east * half, neck),
                (x + east * half * 0.7, height),
            ],
        )
    layer.polygon("w", [(top - half, neck), tip, (top - half * 0.3, neck + 1)])
    layer.line("w", [(top - half * 0.3, neck), (x - half * 0.2, height * 0.8)])
    layer.tint(
        ("ibB", "ptV"),
        shape(
            [
                (0, height * 0.75),
                (layer.width, height * 0.55),
                (layer.width, height * 0.65),
                (0, height * 0.85),
            ],
            size=layer.size,
        ),
    )
    return layer.outlined("U")
