"""Wind cliffs: a windmill on a pillar of rock, high above a sea of clouds."""

from random import Random

from kiosk.engine.painting import (
    WIDTH,
    Layer,
    Point,
    curved,
    gradient,
    jagged,
    polar,
    shape,
)
from kiosk.games.island.art.arenas.masonry import bricks, rounded
from kiosk.games.island.art.arenas.props import props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, flipbook, sail, streak, swarm, wave
from kiosk.ui.art.scenery import cloud, crag, place, scatter, stamps

HUB = (160, 62)
SAIL = 23
POLES = (22, 300)


def paint(rng: Random) -> tuple[Layer, list[Motion]]:
    picture = _cloud_sea(rng)
    _pillars(picture, rng)
    picture.stand(_mill(rng), HUB[0], 91)
    _clifftop(picture, rng)
    streamers = [_streamer(n / 6) for n in range(6)]
    for x in POLES:
        picture.fill("d", x - 2, 70, 1, 48)
        picture.fill("K", x - 1, 70, 1, 48)
        place(picture, stamps("rock", "NSsmw")[1], x - 1, 121)
    return picture, [
        sail(cloud((64, 16), "miw", rng), (30, 6), 9),
        sail(cloud((44, 11), "miw", rng), (220, 22), 6),
        flipbook([_sails(n / 48) for n in range(12)], (HUB[0] - SAIL - 2, HUB[1] - SAIL - 2), 6),
        *(flipbook(streamers, (x, 68), 7) for x in POLES),
        streak(props("gust"), [(40, 66), (190, 48), (100, 96)], (60, 0), 70),
        streak(props("gust"), [(210, 92), (20, 140), (90, 44), (170, 130)], (70, 0), 95),
        swarm(props("leaf", "Gggl"), (-8, 40, 336, 120), 7, (80, 0), rng, wander=(0, 9), hold=10),
    ]


def _cloud_sea(rng: Random) -> Layer:
    picture = Layer(ink="m")
    picture.put(gradient((WIDTH, 96), "TTttiicc", 0.9))
    for x, y, width in ((70, 34, 120), (250, 44, 100), (170, 16, 110)):
        picture.centre(scenery.wisp((width, 7), "iw" if y > 20 else "ti", rng), x, y)
    picture.stand(scenery.mountain((170, 62), "ssmm", rng, snow="mmww"), 246, 96)
    picture.stand(scenery.mountain((90, 30), "mmmw", rng), 84, 96)
    for foot, ramp in ((98, "pew"), (110, "mpw")):
        bank = [cloud((96, 20), ramp, rng) for _ in range(2)]
        for n, x in enumerate(range(-10, WIDTH + 40, 46)):
            picture.stand(bank[n % 2], x, foot + rng.randint(0, 4))
    return picture


def _pillars(picture: Layer, rng: Random) -> None:
    picture.put(
        crag(
            [(34, 112), (38, 92), (33, 74), (44, 70), (56, 74), (52, 94), (57, 112)],
            "ssmmw",
            rng,
            "TTt",
        )
    )
    picture.put(
        crag(
            [(280, 112), (282, 84), (276, 58), (296, 52), (324, 54), (324, 112)],
            "SSsmm",
            rng,
            "TTt",
        )
    )
    for x, y, size in ((108, 58, 9), (206, 76, 6)):
        islet: list[Point] = [
            (x - size, y),
            (x, y - 2),
            (x + size, y),
            (x + size / 2, y + size),
            (x, y + size * 1.7),
            (x - size / 2, y + size),
        ]
        picture.put(crag(islet, "SSsmw", rng, "Ggl"))
    picture.put(
        crag(
            [
                (142, 118),
                (138, 102),
                (128, 90),
                (144, 87),
                (178, 87),
                (193, 90),
                (184, 102),
                (180, 118),
            ],
            "NSsmw",
            rng,
            "Ggl",
        )
    )
    for ink, lift in (("K", 0), ("d", 1), ("D", 6)):
        picture.line(ink, curved([(131, 90 - lift), (118, 106 - lift), (98, 111 - lift)]))
    for post in curved([(131, 84), (118, 100), (98, 105)], 2):
        picture.fill("D", *post, 1, 6)
    picture.stand(scenery.foliage((18, 13), "FGgl", rng), 180, 91)
    picture.stand(cloud((84, 11), "miw", rng), 166, 114)


def _mill(rng: Random) -> Layer:
    size = (26, 40)
    walls = bricks(size, "aaeew", rng, (5, 3)).within(
        shape([(6, 13), (19, 13), (24, 40), (1, 40)], size=size)
    )
    mill = rounded(walls, 6)
    roof = shape(curved([(3, 14), (5, 5), (13, -1), (20, 5), (22, 14)], 2), "R", size)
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
        layer.fill(
            "r" if wave(x, 17, 0.25 - phase) > 0 else "R",
            x,
            6 - depth // 2 + swing * x / 9,
            1,
            depth,
        )
    return layer


def _clifftop(picture: Layer, rng: Random) -> None:
    far = jagged([(0, 107), (96, 108), (130, 114), (190, 114), (220, 108), (320, 106)], 1.2, rng, 3)
    near = jagged(
        [(320, 146), (280, 158), (230, 154), (170, 166), (100, 156), (50, 160), (0, 148)], 2, rng, 3
    )
    picture.put(gradient((WIDTH, 40), "msS"), 0, 140)
    picture.put(crag([(-16, 140), (340, 140), (312, 184), (10, 184)], "#NSsm", rng))
    turf = scenery.ground(104, "llggggGG", rng).within(shape(far + near))
    picture.tint(("Ssm", "#NN"), turf, 1, 5)
    turf.rim(("lgG", "GFF"), 0, 2)
    turf.rim(("lg", "cl"), 0, -1)
    picture.put(turf)
    picture.put(scenery.clearing((36, 114, 250, 26), "gaaeee", rng))
    scatter(picture, stamps("tuft", "Ggl"), (0, 134, WIDTH, 18), 60, rng)
    scatter(picture, stamps("flower", "GGpwy"), (0, 134, WIDTH, 16), 22, rng)
    for left in (0, 270):
        scenery.blades(picture, "Ggl", (left, 112, 48, 6), 30, 9, rng)
    place(picture, stamps("rock", "NSsmw")[0], 36, 148)
