"""Clockwork ruins: a broken clock tower whose gears still turn, under a smouldering sky."""

from random import Random

from kiosk.engine.painting import (
    DARKER,
    WIDTH,
    Field,
    Layer,
    Point,
    jagged,
    land,
    polar,
    shape,
    trace,
    veil,
)
from kiosk.games.island.art.arenas.masonry import bricks, rounded
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Motion, cover, flipbook, swarm
from kiosk.ui.art.scenery import place, scatter, stamps

FLOOR = 108
DIAL = (159, 66)
BRASS = "#Oycw"
COPPER = "#Ttii"
STONE = "NSSsm"
GEARS = (
    (131, 88, 18, BRASS, 1),
    (130, 62, 10, COPPER, -1),
    (187, 76, 14, COPPER, 1),
    (189, 98, 11, BRASS, -1),
)
"""Each gear's centre, radius, metal and direction."""


def paint(rng: Random) -> Painting:
    picture = _skyline(rng)
    yield
    _paving(picture, rng)
    yield
    tower = _tower(rng)
    yield
    scenery.shadow(picture, 168, 113, 48, 4)
    picture.put(tower)
    _wreckage(picture, rng)
    yield
    embers = [Layer((1, 1), ink) for ink in "ycyo"]
    gears = []
    for gear in GEARS:
        gears.append(_turning(*gear))
        yield
    return picture, [
        *gears,
        cover(tower, (110, 50, 100, 64)),
        flipbook([_clock_hands(n / 24) for n in range(24)], (DIAL[0] - 10, DIAL[1] - 10), 30),
        swarm(embers, (0, 0, WIDTH, 170), 16, (4, -7), rng, wander=(4, 0), hold=30),
    ]


def _skyline(rng: Random) -> Layer:
    picture = Layer()
    sky = Field.slope((WIDTH, FLOOR), 0.1, 0.36, 0.68, 0.8).lit(
        Field.glow((260, 130)), 120, 90, 0.3
    )
    picture.put(sky.inked("KWWOOoyy", 0.8))
    scenery.overcast(picture, "76,20 246,26", (140, 14), "KO", rng)
    scenery.overcast(picture, "262,52 76,52", (104, 14), "Wo", rng)
    for x, y, radius in ((40, 80, 24), (274, 82, 30)):
        picture.centre(_gear(radius, "WWWOO", 0.2), x, y)
    for x in range(0, WIDTH, 17):
        top, width = rng.randint(76, 94), rng.randint(7, 13)
        roof = jagged([(x, top), (x + width, top + rng.randint(-5, 5))], 2, rng, 3)
        picture.polygon("d", [(x, FLOOR), *roof, (x + width, FLOOR)])
        picture.fill("y", x + 3, top + 7, 2, 4)
    picture.put(veil((WIDTH, 24), "a", 0, 0.7, 1), 0, FLOOR - 24)
    _engine_house(picture, rng)
    picture.put(_aqueduct(rng))
    return picture


def _engine_house(picture: Layer, rng: Random) -> None:
    """A dark broken wall, against which the gears stand out."""
    top = jagged(trace("106,108 110,78 120,66 122,52 160,50 196,60 206,74 212,108"), 2, rng, 3)
    wall = bricks((WIDTH, FLOOR), "#KKKW", rng, (6, 3)).within(land(top))
    wall.rim(("#KW", "WOO"), -1, -1)
    picture.put(wall)


def _aqueduct(rng: Random) -> Layer:
    wall = Layer()
    wall.put(bricks((WIDTH, 44), "WDDDO", rng, (6, 3)), 0, FLOOR - 42)
    top = jagged(
        trace("0,68 44,68 58,82 66,102 110,103 214,102 262,103 270,80 284,72 320,72"), 1.6, rng, 3
    )
    wall = wall.within(land(top))
    for x in (10, 38, 290, 316):
        wall.oval(".", x, 88, 9)
        wall.fill(".", x - 9, 88, 18, 16)
    wall.rim(("WDO", "KKW"), 2, 1)
    wall.rim(("WDO", "ooy"), -1, -1)
    return wall


def _paving(picture: Layer, rng: Random) -> None:
    floor = Layer()
    floor.fill("K", 0, FLOOR, WIDTH, 72)
    y = FLOOR
    for row, depth in enumerate((3, 3, 4, 5, 6, 7, 9, 10, 12, 14)):
        far, near = (0.6 + (edge - FLOOR) / 60 for edge in (y, y + depth - 2))
        for column in range(-11, 11):
            west = (column + row % 2 / 2) * 26
            slab: list[Point] = [
                (160 + west * near + 1, y + depth - 2),
                (160 + west * far + 1, y),
                (160 + (west + 26) * far - 1, y),
                (160 + (west + 26) * near - 1, y + depth - 2),
            ]
            _slab(floor, slab, rng)
        y += depth
    _weather(floor, rng)
    picture.put(floor)


def _weather(floor: Layer, rng: Random) -> None:
    """Fainter joints in the distance, gloom in the corners, and moss."""
    floor.tint(("K", "D"), Layer((WIDTH, 28), "#"), 0, FLOOR)
    gloom = Field.glow((WIDTH, 140)).inked("#......", 1.2)
    floor.tint(DARKER, gloom, 0, 44)
    moss = Field.noise((WIDTH, 72), (17, 6), rng).inked(
        "....#", 0.7, Field.noise((WIDTH, 72), (2, 1), rng, smooth=False)
    )
    floor.tint(("#KDdae", "#FFGgg"), moss.part((0, 22, WIDTH, 50)), 0, FLOOR + 22)


def _slab(floor: Layer, corners: list[Point], rng: Random) -> None:
    floor.polygon(rng.choice("dddddD"), corners)
    floor.line("a", corners[:3])
    (_, bottom), (x, top) = corners[:2]
    if bottom - top > 3 and rng.random() < 0.45:
        x += rng.randint(5, 18)
        floor.line("K", jagged([(x, top), (x + rng.randint(-7, 7), bottom)], 1.5, rng, 2))


def _tower(rng: Random) -> Layer:
    size = (44, 92)
    crown = jagged(trace("3,14 5,2 14,4 20,14 30,16 40,26"), 1.5, rng, 3)
    body = bricks(size, STONE, rng).within(
        shape([(0, 92), (3, 70), *crown, (40, 70), (43, 92)], size=size)
    )
    for y in (24, 60):
        for ink, drop in (("m", 0), ("s", 1), ("#", 3)):
            body.fill(ink, 1, y + drop, 42, 1 + drop % 3)
    for ink, radius in (("m", 10), ("#", 8), ("O", 6), ("o", 4), ("y", 2.5)):
        body.oval(ink, 21, 92, radius, radius * 1.6 + 8)
    for x in (17, 21, 25):
        body.fill("#", x - 1, 73, 1, 19)
    layer = Layer()
    layer.stand(rounded(body, 8).outlined("#"), 160, 114)
    layer.centre(_dial(), *DIAL)
    ivy = stamps("leaves", "FGg")
    scatter(layer, ivy, (138, 84, 5, 30), 8, rng)
    scatter(layer, ivy, (140, 28, 12, 14), 5, rng)
    big, small = stamps("rock", "#NSsm")
    for rock, x in ((big, 126), (small, 143), (big, 193), (small, 177)):
        layer.stand(rock, x, 116)
    return layer


def _dial() -> Layer:
    dial = Layer((33, 33))
    for ink, middle, radius in (
        ("K", 16.5, 16.5),
        ("O", 16.5, 15.5),
        ("y", 15.8, 14.5),
        ("K", 16.5, 13.5),
        ("a", 16.5, 12.5),
        ("c", 17.2, 11.5),
    ):
        dial.oval(ink, middle, middle, radius)
    for hour in range(12):
        dial.line(
            "D",
            [polar((16.5, 16.5), radius, hour / 12) for radius in (11, 10 if hour % 3 else 8.5)],
        )
    return dial


def _clock_hands(turn: float) -> Layer:
    hands, pin = Layer((21, 21)), (10.5, 10.5)
    hands.line("K", [pin, polar(pin, 6, 0.83)], 2)
    hands.line("W", [polar(pin, -2, turn), polar(pin, 9.5, turn)])
    hands.fill("y", 10, 10)
    return hands


def _gear(radius: int, ramp: str, phase: float) -> Layer:
    """A gear turned by `phase` of a tooth. With a spoke for each tooth, the turning loops."""
    layer = Layer((2 * radius + 1, 2 * radius + 1))
    hub, teeth = (radius + 0.5, radius + 0.5), 4 + radius // 3
    profile = ((0, 3.5), (0.14, 0), (0.44, 0), (0.58, 3.5))
    layer.polygon(
        "s",
        [
            polar(hub, radius - cut, (n + phase + at) / teeth)
            for n in range(teeth)
            for at, cut in profile
        ],
    )
    layer.oval("S", *hub, radius * 0.66)
    layer.oval(".", *hub, radius * 0.58)
    for n in range(teeth):
        layer.line(
            "s", [hub, polar(hub, radius * 0.66, (n + phase + 0.3) / teeth)], 1 + radius // 14
        )
    layer.oval("s", *hub, radius * 0.3)
    layer.rim(("s", "S"), 1, 1)
    layer.rim(("sS", "ms"), -1, -1)
    layer.oval("N", *hub, 1.5)
    return layer.toned(ramp).outlined(ramp[0])


def _turning(x: int, y: int, radius: int, metal: str, direction: int) -> Motion:
    frames = [_gear(radius, metal, direction * n / 6) for n in range(6)]
    return flipbook(frames, (x - radius - 1, y - radius - 1), 9)


def _column(height: int, rng: Random) -> Layer:
    size = (20, height)
    flutes = Layer.of_grid("msS").tiled(size)
    shaft = flutes.within(
        shape([(3, height), *jagged([(3, 1), (16, 7)], 2, rng, 3), (16, height)], size=size)
    )
    for y in range(height - 18, 8, -15):
        shaft.line("N", jagged([(3, y), (16, y)], 0.8, rng))
    shaft.put(bricks((20, 7), STONE, rng), 0, height - 7)
    return rounded(shaft, 6).outlined("#")


def _wreckage(picture: Layer, rng: Random) -> None:
    for x, y, height in ((20, 124, 84), (302, 122, 44)):
        place(picture, _column(height, rng), x, y)
        lower_half = (x - 9, y - height // 2, 8, height // 2)
        scatter(picture, stamps("leaves", "FGg"), lower_half, height // 9, rng)
    scatter(
        picture, stamps("tuft", "FGg") + stamps("pebble", "#NSsm"), (0, 130, WIDTH, 48), 40, rng
    )
    picture.centre(_gear(28, "#NSsm", 0.3), 298, 174)
    picture.centre(_gear(16, "#Ooyy", 0), 16, 174)
    place(picture, stamps("rock", "#NSsm")[0], 44, 180)
