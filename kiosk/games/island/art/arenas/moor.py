"""Mushroom moor: a violet dusk over bog pools, lit by the gills of giant fungi."""

from random import Random

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import WIDTH, Area, Field, Layer, curved, jagged, land, shape
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import cover, sail, swarm
from kiosk.ui.art.scenery import scatter, speckle, stamps


def paint(rng: Random) -> Painting:
    picture = _dusk(rng)
    yield
    _bog(picture, rng)
    yield
    giants = Layer()
    yield from _giants(giants, rng)
    yield
    picture.put(giants)
    _foreground(picture, rng)
    yield
    spore = stamps("spark", "TTTtw")
    return picture, [
        sail(scenery.mist((130, 14), "v", rng), (10, 96), 3),
        sail(scenery.mist((110, 12), "v", rng), (200, 100), 5),
        sail(scenery.mist((150, 12), "V", rng), (90, 104), -4),
        cover(giants, (0, 94, WIDTH, 24)),
        swarm(
            [spore[1], spore[1], spore[0].flat("t")],
            (0, -4, WIDTH, 188),
            24,
            (2, -6),
            rng,
            (5, 0),
            30,
        ),
    ]


def _dusk(rng: Random) -> Layer:
    picture = Layer()
    sky = Field.slope((WIDTH, 110), 0, 0.3, 0.66, 0.95).lit(Field.glow((240, 110)), 110, 92, 0.16)
    picture.put(sky.inked("NPPVVvvp", 0.8))
    speckle(picture, "Vv", (0, 0, WIDTH, 40), 40, rng)
    scenery.overcast(picture, "90,14", (130, 13), "PV", rng)
    scenery.overcast(picture, "240,28", (120, 13), "Vv", rng)
    scenery.overcast(picture, "92,58", (90, 13), "vp", rng)
    picture.stand(scenery.hazy(scenery.mountain((170, 52), "PPVv", rng), "V", 30), 250, 102)
    for ink, foot, count, tall in (("V", 98, 13, 20), ("P", 104, 9, 26)):
        picture.put(
            land(
                jagged([(0, foot - 5), (90, foot), (200, foot - 2), (320, foot - 4)], 1, rng, 6),
                ink,
            )
        )
        for n in range(count):
            height = rng.randint(tall // 3, tall)
            _far_mushroom(picture, ink, (n + rng.random()) * WIDTH / count, foot - height, height)
    return picture


def _far_mushroom(picture: Layer, ink: str, x: float, top: int, height: int) -> None:
    reach = 2 + height * 0.35
    picture.line(
        ink, curved([(x, top), (x - 2, top + height / 2), (x, top + height)], 1), 1 + height // 10
    )
    dome = [
        (x - reach, top + 1),
        (x - reach * 0.7, top - reach * 0.7),
        (x + reach * 0.7, top - reach * 0.7),
        (x + reach, top + 1),
    ]
    picture.polygon(ink, curved(dome, 2))


def _mushroom(width: int, height: int, lean: int, cap: str, rng: Random) -> Layer:
    """A spotted cap in five tones, over glowing gills and a ringed stalk."""
    layer = Layer((width, height))
    middle, brim = width / 2, int(width * 0.36)
    gills = Layer(layer.size)
    gills.oval("T", middle, brim, middle - 1, width * 0.11)
    ribs = Layer(layer.size)
    for x in range(-width // 2, width * 3 // 2, 6):
        ribs.line("t", [(middle, brim - 2), (x, brim + width * 0.12)])
    ribs.oval("F", middle, brim, width * 0.13, width * 0.04)
    gills.coat(ribs)
    layer.put(gills)
    layer.put(_stalk(layer, brim, lean, rng))
    layer.put(_cap(width, brim, cap, rng))
    return layer.outlined("#")


def _stalk(whole: Layer, top: int, lean: int, rng: Random) -> Layer:
    middle, girth, foot = whole.width / 2, whole.width * 0.07 + 0.5, whole.height
    waist = (top + foot) / 2
    west, east = (
        curved(
            [
                (middle + side * girth, top),
                (middle + lean + side * girth * 0.8, waist),
                (middle + side * girth * 1.3, foot - 6),
                (middle - lean + side * girth * 2.2, foot),
            ],
            2,
        )
        for side in (-1, 1)
    )
    fibres = Field.noise(whole.size, (1, 9), rng).inked("smmmmw", blend=0)
    stalk = fibres.within(shape([*west, *reversed(east)], size=whole.size))
    ring = top + (foot - top) * 0.28
    x = middle + lean * 0.5
    frill = jagged([(x + girth * 1.7, ring + girth), (x - girth * 1.7, ring + girth)], 1, rng, 2)
    stalk.polygon(
        "S",
        [
            (x - girth, ring),
            (x + girth, ring),
            (x + girth, ring + girth + 2),
            (x - girth, ring + girth + 1),
        ],
    )
    stalk.polygon("m", [(x - girth, ring), (x + girth, ring), *frill])
    stalk.rim(("smw", "Sss"), int(girth), 0)
    stalk.rim(("smw", "tti"), 0, -int(girth))
    stalk.rim(("Ssm", "smw"), -1, 0)
    return stalk


def _cap(width: int, height: int, ramp: str, rng: Random) -> Layer:
    size = (width, height + 2)
    outline = [
        (0, height + 1),
        (0, height * 0.6),
        (width * 0.26, 0),
        (width * 0.72, 0),
        (width, height * 0.62),
        (width - 1, height + 1),
    ]
    hem = curved([(width - 1, height + 1), (width * 0.5, height * 0.72), (0, height + 1)])
    light = Field.slope(size, 0.25, 0.1).lit(
        Field.glow((int(width * 1.3), height * 2)), width // 3, height // 4, 0.7
    )
    cap = light.inked(ramp, 0.5).within(shape(curved(outline) + hem, size=size))
    warts = Layer(size)
    for n in range(width // 5):
        x, y = width * (n * 0.618 % 1), height * (0.1 + 0.65 * n / (width // 5))
        radius = rng.uniform(1, 1.4 + width / 34)
        warts.oval(ramp[1], x + 1, y + 1, radius * 1.3, radius * 0.8)
        warts.oval("e" if x < width * 0.62 else ramp[-1], x, y, radius * 1.3, radius * 0.8)
    cap.coat(warts)
    cap.rim((ramp, ramp[2:] + ramp[-1] * 2), 0, 1)
    return cap


def _bog(picture: Layer, rng: Random) -> None:
    edge = land(jagged([(0, 106), (WIDTH, 106)], 1.5, rng, 2))
    picture.put(scenery.ground(103, "VPSSPPNN#", rng).within(edge))
    picture.put(scenery.clearing((90, 107, 140, 22), "FTTTt", rng))
    for area in ((84, 140, 124, 26), (226, 138, 64, 16), (8, 136, 60, 16)):
        _pool(picture, area, rng)
    scatter(picture, stamps("tuft", "NPV"), (0, 108, WIDTH, 5), 40, rng)
    scatter(
        picture, stamps("tuft", "#FT") + stamps("flower", "#FVvp"), (0, 162, WIDTH, 18), 50, rng
    )
    scatter(
        picture, stamps("tuft", "NPV") + stamps("flower", "NPVvp"), (0, 112, WIDTH, 30), 70, rng
    )


def _pool(picture: Layer, area: Area, rng: Random) -> None:
    outline = Layer(area[2:])
    width, height = outline.size
    for n in range(6):
        outline.oval(
            "#",
            width * (0.2 + 0.12 * n),
            height * rng.uniform(0.3, 0.7),
            width * 0.2,
            height * 0.28,
        )
    pool = scenery.water(outline.size, "tTTTF", rng).within(outline)
    speckle(pool, "tt", (width // 4, 4, width // 2, height - 8), width // 14, rng, 7)
    pool.rim(("tTF", "###"), 0, -2)
    pool.rim(("#tTF", "SSSS"), 0, 1)
    scatter(
        pool,
        [prop("lily pad")],
        (width // 5, height // 2 + 1, width * 3 // 5, height // 4),
        width // 30,
        rng,
    )
    picture.put(pool, *area[:2])
    for x in (area[0] + 2, area[0] + width - 8):
        picture.stand(prop("reeds"), x + 3, area[1] + height * 2 // 3)


def _giants(picture: Layer, rng: Random) -> Steps[None]:
    picture.stand(_mushroom(34, 42, 3, "NUBbi", rng), 190, 111)
    picture.stand(_mushroom(76, 71, -4, "PWRrp", rng), 158, 113)
    picture.stand(_mushroom(28, 28, -2, "WOoyc", rng), 131, 115)
    yield
    picture.stand(_mushroom(74, 100, 6, "#NPVv", rng), 8, 122)
    picture.stand(_mushroom(30, 34, 2, "NUBbi", rng), 34, 123)
    picture.stand(_mushroom(64, 84, -5, "#NUBb", rng), 312, 120)
    for x in (4, 122, 146, 180, 296):
        scenery.blades(picture, "FT", (x, 114 if 100 < x < 200 else 122, 22, 3), 16, 7, rng)
    scatter(picture, props("toadstool", "FTtiw"), (116, 114, 90, 6), 5, rng)


def _foreground(picture: Layer, rng: Random) -> None:
    picture.stand(_mushroom(34, 34, 2, "PWRrp", rng), 300, 180)
    picture.stand(_mushroom(24, 24, -2, "NPVvp", rng), 26, 178)
    scatter(picture, props("toadstool", "FTtiw"), (40, 164, 240, 14), 7, rng)
    scenery.blades(picture, "N#", (0, 180, WIDTH, 4), 110, 13, rng)
