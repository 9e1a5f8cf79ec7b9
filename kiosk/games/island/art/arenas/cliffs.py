"""Wind cliffs: a windmill on a pillar of rock at dawn, high above a sea of clouds."""

from random import Random

from kiosk.engine.painting import WIDTH, Field, Layer, Point, curved, jagged, polar, shape, trace
from kiosk.games.island.art.arenas.masonry import bricks, rounded
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import flipbook, sail, streak, swarm, wave
from kiosk.ui.art.scenery import cloud, crag, place, scatter, spots, stamps

HUB = (160, 62)
SAIL = 23
ROCK = "KDdae"
POLES = (42, 292)


def paint(rng: Random) -> Painting:
    picture = _cloud_sea(rng)
    yield
    _pillars(picture, rng)
    yield
    picture.stand(_mill(rng), HUB[0], 91)
    yield
    _clifftop(picture, rng)
    yield
    streamers = [_streamer(n / 6) for n in range(6)]
    for x in POLES:
        picture.fill("d", x - 2, 84, 1, 34)
        picture.fill("K", x - 1, 84, 1, 34)
        place(picture, stamps("rock", "NSsmw")[1], x - 1, 121)
    return picture, [
        sail(cloud((70, 19), "miw", rng), (30, 6), 9),
        sail(cloud((56, 15), "miw", rng), (220, 14), 6),
        flipbook([_sails(n / 48) for n in range(12)], (HUB[0] - SAIL - 2, HUB[1] - SAIL - 2), 6),
        *(flipbook(streamers, (x, 82), 7) for x in POLES),
        streak(props("gust"), [(40, 66), (190, 48), (100, 96)], (60, 0), 70),
        streak(props("gust"), [(210, 92), (20, 140), (90, 44), (170, 130)], (70, 0), 95),
        swarm(props("leaf", "Gggl"), (-8, 40, 336, 120), 7, (80, 0), rng, wander=(0, 9), hold=10),
    ]


def _cloud_sea(rng: Random) -> Layer:
    picture = Layer(ink="m")
    picture.put(Field.slope((WIDTH, 96), 0.1, 0.36, 0.6, 1).inked("BBbbvpe", 0.9))
    scenery.overcast(picture, "76,46 284,34 170,16", (104, 11), "wp", rng)
    picture.stand(scenery.mountain((170, 58), "sssm", rng, snow="mmmw"), 250, 98)
    picture.stand(scenery.mountain((90, 30), "sssm", rng), 84, 96)
    for foot, ramp in ((102, "vpe"), (117, "smw")):
        bank = [cloud((96, 22), ramp, rng) for _ in range(2)]
        for n, x in enumerate(range(-10, WIDTH + 40, 46)):
            picture.stand(bank[n % 2], x, foot + rng.randint(0, 4))
    return picture


def _pillars(picture: Layer, rng: Random) -> None:
    west = trace("-20,116 -20,60 12,60 26,63 24,78 34,92 38,116")
    for x, height in ((4, 20), (15, 14)):
        picture.stand(scenery.fir(height, "FFTT", rng), x, 63)
    picture.put(crag(west, "NSSsm", rng, "FTt"))
    for x, y, size in ((106, 66, 9), (202, 50, 7), (296, 54, 11)):
        islet: list[Point] = [
            (x - size, y),
            (x, y - 1),
            (x + size, y),
            (x + size * 0.7, y + size),
            (x, y + size * 1.8),
            (x - size * 0.6, y + size),
        ]
        picture.stand(scenery.fir(size + 4, "FFGg", rng), x - size // 3, y + 1)
        picture.put(crag(islet, ROCK, rng, "Ggl"))
    pillar = trace("146,120 142,104 132,91 144,88 178,88 190,91 181,104 177,120")
    picture.put(crag(pillar, ROCK, rng, "Ggl"))
    picture.stand(scenery.foliage((18, 13), "FGgl", rng), 179, 92)
    _rope_bridge(picture)


def _rope_bridge(picture: Layer) -> None:
    deck = curved([(135, 91), (122, 107), (100, 112)])
    picture.line("K", [(x, y + 1) for x, y in deck], 3)
    picture.line("d", deck, 2)
    picture.line("D", [(x, y - 7) for x, y in deck])
    for x, y in deck[1::2]:
        picture.fill("D", x, y - 7, 1, 8)
    for x, y in (deck[0], deck[-1]):
        picture.fill("K", x, y - 10, 2, 11)
        picture.fill("d", x, y - 10, 1, 10)


def _mill(rng: Random) -> Layer:
    size = (26, 40)
    walls = bricks(size, "SSssm", rng, (5, 3)).within(
        shape([(6, 13), (19, 13), (24, 40), (1, 40)], size=size)
    )
    mill = rounded(walls, 6)
    roof = shape(curved(trace("3,14 5,5 13,-1 20,5 22,14"), 2), "R", size)
    mill.put(rounded(roof, 6))
    mill.fill("W", 3, 14, 20)
    mill.oval("K", 12, 36, 3, 6)
    mill.fill("D", 10, 33, 3, 7)
    mill.fill("U", 11, 22, 3, 4)
    return mill.outlined("K")


def _sails(turn: float) -> Layer:
    layer = Layer((2 * SAIL + 5, 2 * SAIL + 5))
    hub = (SAIL + 2, SAIL + 2)
    for arm in range(4):
        angle = turn + arm / 4
        root, tip = polar(hub, 6, angle), polar(hub, SAIL, angle)
        cloth = [root, tip, polar(tip, 7, angle + 0.25), polar(root, 5, angle + 0.25)]
        layer.polygon("w", cloth)
        for along in (11, 15, 19):
            batten = polar(hub, along, angle)
            layer.line("a", [batten, polar(batten, 6, angle + 0.25)])
        layer.line("D", [*cloth, root])
        layer.line("K", [hub, tip])
    layer.oval("K", hub[0] + 0.5, hub[1] + 0.5, 2.5)
    layer.fill("y", *hub)
    return layer


def _streamer(phase: float) -> Layer:
    layer = Layer((24, 16))
    for x in range(24):
        swing = wave(x, 17, -phase)
        depth = 7 - x // 4
        ink = "r" if wave(x, 17, 0.25 - phase) > 0 else "R"
        layer.fill(ink, x, 6 - depth // 2 + swing * x / 9, 1, depth)
    return layer


def _clifftop(picture: Layer, rng: Random) -> None:
    far = jagged(trace("0,107 96,108 130,114 190,114 220,108 320,106"), 1.2, rng, 3)
    near = jagged(trace("320,146 280,158 230,154 170,166 100,156 50,160 0,148"), 2, rng, 3)
    picture.put(crag([(-16, 140), (340, 140), (340, 184), (-16, 184)], "#KDda", rng))
    turf = scenery.ground(104, "lgggggGG", rng).within(shape(far + near))
    picture.tint(("Dda", "#KK"), turf, 1, 5)
    turf.rim(("lgG", "GFF"), 0, 2)
    turf.rim(("lg", "cl"), 0, -1)
    picture.put(turf)
    picture.put(scenery.clearing((30, 114, 260, 24), "gdaaa", rng))
    scatter(picture, stamps("tuft", "Ggl"), (0, 132, WIDTH, 18), 70, rng)
    for x, y in spots((0, 140, WIDTH, 12), 12, rng):
        scenery.blades(picture, "GGl", (x, y, 22, 3), 14, 8, rng)
    scatter(picture, stamps("flower", "GGpwy"), (0, 134, WIDTH, 16), 22, rng)
    for left in (0, 270):
        scenery.blades(picture, "Ggl", (left, 112, 48, 6), 30, 9, rng)
    place(picture, stamps("rock", "NSsmw")[0], 36, 148)
