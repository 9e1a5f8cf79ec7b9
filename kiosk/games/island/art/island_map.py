"""The map of the island, and the fog that lies on the regions not yet reached.

The island keeps to art columns 8 to 222 and rows 8 to 158, clear of the panel and the footer.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import (
    DARKER,
    LIGHTER,
    SIZE,
    Area,
    Field,
    Layer,
    Point,
    curved,
    jagged,
    polar,
    shape,
    trace,
    veil,
)
from kiosk.engine.sprites import SCALE
from kiosk.games.island import CACHES
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Backdrop, Motion, flipbook, swarm, twinkle
from kiosk.ui.art.scenery import place, scatter, speckle, spots, stamp, stamps

SHEET = Path(__file__).with_name("island_map.txt")

SPOTS: dict[int, tuple[int, int]] = {
    1: (112, 130), 2: (64, 121), 3: (49, 87), 4: (66, 53), 5: (108, 38),
    6: (164, 52), 7: (178, 87), 8: (164, 121), 9: (115, 106),
}  # fmt: skip
"""Where a marker stands on the path, in each region and at the cave."""

_LANDMARKS = {
    1: (137, 148), 2: (43, 128), 3: (28, 85), 4: (50, 47),
    5: (125, 30), 6: (182, 47), 7: (203, 76), 8: (186, 120),
}  # fmt: skip
_REGIONS: dict[int, Area] = {
    1: (84, 117, 64, 41), 2: (13, 99, 72, 48), 3: (6, 56, 68, 44), 4: (22, 20, 68, 44),
    5: (80, 8, 72, 40), 6: (142, 17, 70, 47), 7: (156, 56, 64, 46), 8: (146, 98, 70, 48),
}  # fmt: skip

_COAST = """114,14 140,14 150,27 166,22 192,26 206,40 198,54 216,60 220,84 206,96 212,112 202,130
    176,138 158,134 146,142 140,150 128,148 130,138 112,136 98,140 100,149 86,146 78,134 56,140
    28,134 17,116 28,100 11,92 12,68 30,58 22,44 36,27 62,23 78,29 88,16"""
_BENDS = (
    "96,132 82,118", "54,112 62,98", "42,72 64,66", "76,40 94,44",
    "128,36 146,48", "180,60 170,74", "182,100 166,106", "150,130 130,124",
)  # fmt: skip
"""How the path winds from each region to the next."""

_FOOT = (115, 102)


def island_map() -> Backdrop:
    return map_picture().get()


@CACHES.keep
def map_picture() -> Incremental[Backdrop]:
    return Incremental(_paint)


def _paint() -> Steps[Backdrop]:
    rng = Random(4)
    coast = trace(_COAST)
    top = shape(jagged(curved([*coast, coast[0]], 1), 1, rng, 3))
    island = _cliffs(top, rng)
    yield
    picture, surf = yield from _sea(island, rng)
    yield
    island.put(_ground(top, rng))
    yield
    _paths(island)
    _greenery(island, rng)
    yield
    island.stand(_mountain(), *_FOOT)
    scatter(island, [_piece("tree", "FFGgl")], (72, 101, 30, 7), 12, rng)
    scatter(island, [_piece("tree", "FFGgl")], (130, 101, 32, 5), 12, rng)
    for area, (x, y) in _LANDMARKS.items():
        place(island, landmark(area), x, y)
    picture.put(island)
    picture.stand(stamp("sailing boat"), 113, 157)
    yield
    open_sea = [
        (x, y)
        for x in range(6, 320, 19)
        for y in range(4 + x % 3 * 7, 180, 21)
        if not island.part((x - 9, y - 6, 18, 12)).bounds()[2]
    ]
    rng.shuffle(open_sea)
    hub, aurora = _LANDMARKS[5], _aurora()
    yield
    breakers = flipbook(surf, (0, 0), 28)
    yield
    return Backdrop(
        picture,
        [
            breakers,
            twinkle(stamps("wave", "BBBbi", SHEET), open_sea, 220, hold=22),
            flipbook([sails(step / 24) for step in range(6)], (hub[0] - 11, hub[1] - 22), 10),
            aurora,
            twinkle(stamps("spark", "yyycw"), spots((160, 104, 44, 26), 6, rng), 160),
            twinkle(stamps("spark", "yyycw"), [(136, 128), (48, 34)], 170, hold=16),
            swarm(stamps("gull"), (-12, 146, 344, 8), 2, (8, 0), rng, wander=(0, 3), hold=12),
        ],
    )


@CACHES.keep
def fog_over(area: int) -> tuple[pygame.Surface, tuple[int, int]]:
    """The bank of cloud on region 1 to 8, and its place on the canvas."""
    rng = Random(area)
    left, top, width, height = _REGIONS[area]
    x, y = _LANDMARKS[area]
    sight = Layer()
    sight.stand(landmark(area), x, y - 5 * (area == 7))  # The cabin is too low to show.
    if area == 5:
        sight.centre(sails(0.125), x, y - 11)
    middle = (left + width / 2, top + height / 2 + 1)
    puffs = [(middle[0] + dx, middle[1], 13) for dx in (-11, 11)]
    for n in range(11):
        dx, dy = polar((0, 0), 1, (n + rng.random() / 2) / 11)
        radius = rng.randint(8, 12)
        reach = (width / 2 - radius, height / 2 + 3 - radius)
        puffs.append((middle[0] + dx * reach[0], middle[1] + dy * reach[1], radius))
    bank = Layer()
    bank.oval("s", *middle, width / 2 - 3, height / 2 - 3)
    for across, row, radius in sorted(puffs, key=lambda puff: puff[1]):
        low = row > middle[1] + 6 or across > middle[0] + 20
        bank.centre(_puff(radius, "Ssmw" if low else "smww", rng), across, row)
    bank.centre(_puff(11, "msss", rng), x, y - 10)
    bank.put(sight.part((0, 0, 320, y - 3)))
    for dx, drop in ((-10, -3), (11, -3), (0, 0)):
        bank.centre(_puff(6, "smww", rng), x + dx, y + drop)
    fog = Layer()
    fog.put(bank.flat("S"), 1, 1)
    fog.put(bank)
    if top + height < _FOOT[1] + 4:
        fog.stand(_mountain().flat("!"), *_FOOT)
        fog = fog.swapped(("!", "."))
    box = fog.bounds()
    return fog.part(box).sprite(), (box[0] * SCALE, box[1] * SCALE)


def landmark(area: int) -> Layer:
    """The landmark of region 1 to 8. The layer is shared, so never paint on it."""
    return stamp(f"landmark {area}", SHEET)


def sails(turn: float) -> Layer:
    """The windmill's sails, whose hub belongs 11 rows above its foot."""
    layer, hub = Layer((21, 21)), (10, 10)
    for quarter in range(4):
        arm = turn + quarter / 4
        corners = ((3, 0), (9.5, 0), (10, 0.05), (4, 0.11))
        layer.polygon("w", [polar(hub, reach, arm + lag) for reach, lag in corners])
        layer.line("d", [hub, polar(hub, 9.5, arm)])
    return layer.outlined("D")


def _piece(name: str, ramp: str = "") -> Layer:
    return stamp(name, SHEET).toned(ramp) if ramp else stamp(name, SHEET)


def _puff(radius: int, ramp: str, rng: Random) -> Layer:
    """A billow with a scalloped crown, in four tones."""
    layer = Layer((3 * radius + 2, 2 * radius + 2))
    lobes = [(0.0, 0.1, 0.82), (-0.85, 0.3, 0.5), (0.85, 0.35, 0.5)]
    lobes += [(dx, rng.uniform(-0.45, -0.25), rng.uniform(0.4, 0.55)) for dx in (-0.45, 0.3)]
    for ink, inset in zip(ramp, (-0.7, 0, 1.3, radius * 0.27), strict=True):
        for dx, dy, share in lobes:
            x, y = radius * (1.5 + dx) - inset * 0.7, radius * (1 + dy) - inset * 1.1
            layer.oval(ink, x + 1, y + 1, radius * share * 1.15 - inset, radius * share - inset)
    return layer


@CACHES.keep
def _mountain() -> Layer:
    rng = Random(3)
    size = (96, 62)
    massif = Layer(size)
    massif.stand(scenery.mountain((92, 56), "NSsm", rng, snow="Bbiw", snowline=0.36), 48, 56)
    for x, y, peak in ((23, 58, (42, 22)), (74, 58, (42, 25)), (48, 62, (58, 24))):
        massif.stand(scenery.mountain(peak, "NSsm", rng), x, y)
    massif = massif.outlined("N")
    massif.stand(_piece("cave mouth"), 49, 64)
    return massif


def _cliffs(top: Layer, rng: Random) -> Layer:
    """The rock on which the land stands, and the beach of the bay."""
    wall = Layer()
    for drop in (2, 4, 6):
        wall.put(top, 0, drop)
    rock = Field.noise((224, 160), (2, 7), rng, smooth=False).inked("KDDdd", 0).within(wall)
    rock.rim(("Dd", "KD"), 2, 2)
    rock.fill(".", 80, 130, 48, 30)
    island = Layer()
    island.put(rock)
    for ink, inset in (("d", 0), ("a", 1), ("e", 3)):
        island.line(ink, curved(trace("84,135 90,149 97,139 112,137 127,141"), 2), 11 - 2 * inset)
    return island


def _sea(island: Layer, rng: Random) -> Steps[tuple[Layer, list[Layer]]]:
    """Water that pales towards the shore, and the frames of the surf."""
    sea = Field.glow(SIZE).lit(Field.glow((330, 260)), 115, 86, 1)
    picture = sea.inked("UUBBBBB", 1.6, Field.noise(SIZE, (6, 1), rng))
    yield
    rings = [island.part((0, 0, 228, 164)).flat("w")]
    for _ in range(7):
        rings.append(rings[-1].outlined("w").part((1, 1, 228, 164)))
    picture.put(veil(rings[7].size, "T", 0.5, 0.5).within(rings[7]))
    for ink, reach in (("T", 5), ("t", 2), ("w", 1)):
        picture.put(rings[reach].flat(ink))
    gaps = Field.noise(rings[0].size, (5, 4), rng).inked("!..", 0)
    surf = []
    for ink, reach in (("b", 6), ("i", 4), ("w", 3), ("w", 2)):
        foam = rings[reach].flat(ink)
        foam.put(rings[reach - 1].flat("!"))
        foam.put(gaps)
        foam.fill("!", 107, 146, 12, 11)
        surf.append(foam.swapped(("!", ".")))
    return picture, surf


def _ground(top: Layer, rng: Random) -> Layer:
    grain = Field.noise((224, 160), (2, 1), rng, smooth=False)
    ground = Field.noise(grain.size, (12, 6), rng).inked("Ggggl", 0.6, grain)
    soils = {2: "gGGGF", 3: "SSPPV", 4: "daaee", 5: "gllgl", 6: "DddOd", 7: "biiww", 8: "GTTTF"}
    for area, ramp in (*soils.items(), (1, "laeee")):
        left, upper, width, height = _REGIONS[area]
        size = (width + 40, height + 24)
        field = Field.glow(size).mixed(Field.noise(size, (7, 4), rng), 0.14)
        patch = field.inked(".." + ramp + ramp[-2], 0.5, grain)
        ground.put(patch, left - 20 + (left - 82) // 16, upper - 12 + 5 * (area == 1))
    for ink, inset in (("b", -1), ("U", 0), ("B", 2), ("T", 5)):
        ground.oval(ink, 200, 85, 16 - inset, 7 - inset * 0.7)
        ground.oval(ink, 192, 80, 8 - inset, 4.5 - inset * 0.7)
    speckle(ground, "tiv", (190, 81, 18, 7), 7, rng, 4)
    for x, y in ((22, 91), (36, 68), (38, 94)):
        ground.oval("N", x, y - 1, 6, 2)
        ground.oval("T", x, y, 6, 2)
        ground.fill("t", x - 3, y - 1, 3)
    speckle(ground, "cwvy", (156, 104, 50, 30), 60, rng)
    speckle(ground, "wy", (88, 16, 56, 24), 24, rng)
    ground = ground.within(top)
    ground.rim(LIGHTER, -1, -1)
    beach = ground.part((84, 130, 44, 24))
    ground.rim(DARKER, 0, 1)
    ground.put(beach, 84, 130)
    scenery.shadow(ground, 122, 97, 48, 11)
    return ground


def _paths(island: Layer) -> None:
    ways = [
        curved([SPOTS[area], *trace(bends), SPOTS[area % 8 + 1]], 2)
        for area, bends in enumerate(_BENDS, 1)
    ]
    ways.append(curved([SPOTS[8], (148, 112), (118, 118), SPOTS[9], _FOOT], 2))
    for ink, drop, width in (("D", 1, 3), ("a", 0, 3), ("c", 0, 1)):
        for way in ways:
            island.line(ink, [(x, y + drop) for x, y in way], width)
    for x, y in SPOTS.values():
        for ink, drop, reach in (("D", 1, 5), ("a", 0, 5), ("c", 0, 4)):
            island.oval(ink, x, y + drop, reach, reach - 2)


def _greenery(island: Layer, rng: Random) -> None:
    things: list[tuple[Point, Layer]] = []

    def plant(kinds: Sequence[Layer], places: Sequence[Point]) -> None:
        things.extend((at, kinds[n % len(kinds)]) for n, at in enumerate(places))

    woods = [_piece("tree", ramp) for ramp in ("FFGgl", "FFGGg", "FFTTt")]
    for area, count in (((26, 104, 26, 10), 16), ((24, 114, 9, 14), 7), ((54, 132, 22, 4), 8)):
        plant(woods, spots(area, count, rng))
    plant(woods, trace("30,130 37,136 48,138 68,108 74,112 70,100 66,113 82,132 58,116"))
    plant(
        woods[:2], trace("92,58 86,64 94,66 80,72 87,73 78,81 132,56 138,63 143,71 149,79 134,68")
    )
    caps = [_piece("toadstool", ramp) for ramp in ("NUBbw", "WOoyc", "NVvpw")]
    plant(caps, trace("17,78 43,66 39,84 60,82 17,88 47,100 64,74 59,92 25,66"))
    plant([_piece("dune")], trace("66,35 36,44 42,56 76,62 47,33"))
    plant([_piece("cactus")], trace("64,44 32,50 54,58 78,37"))
    plant([_piece("column"), _piece("arch")], trace("164,40 198,44 192,54 160,34 154,60 186,58"))
    plant([_piece("fir")], trace("186,70 192,66 214,74 208,64 164,76 168,84 190,98 197,98 165,68"))
    plant([_piece("tree", "PPVvp")], trace("202,114 198,124 174,110 180,132 188,130 156,110"))
    plant([_piece("palm")], trace("90,142 96,128 146,139 86,137 126,124"))
    plant([stamp("hut").swapped(("VP", "ad"))], trace("104,124 113,122"))
    for outline in ("86,32 90,18 104,16 108,29", "110,38 113,31 138,29 144,40"):
        island.put(scenery.crag(trace(outline), "KDdae", rng, turf="Ggl"), 0, -2)
    for (x, y), thing in sorted(things, key=lambda thing: thing[0][1]):
        island.stand(thing, x, y)


def _aurora() -> Motion:
    frames = []
    for step in range(6):
        curtain = Layer((40, 18))
        for x in range(40):
            hem = polar((0, 13), 3, x / 26 + step / 6)[1]
            tall = min(x + 2, 41 - x, 8 + x // 2 % 3)
            for ink, share in (("V", 1), ("U", 0.8), ("T", 0.6), ("t", 0.3)):
                curtain.fill(ink, x, round(hem - tall * share), 1, max(1, round(tall * share)))
        frames.append(curtain)
    return flipbook(frames, (182, 49), 24)
