"""Clockwork Ruins: a town of brick and brass in the evening sun, whose engines never stopped."""

from collections.abc import Iterator
from math import cos, sin, tau
from pathlib import Path
from random import Random

from kiosk.engine.painting import Layer, Point, polar
from kiosk.games.island.art.arenas.masonry import bricks
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE, Cell
from kiosk.ui.art.ambience import Motion, Placed, flipbook
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("ruins.txt")

_BRASS, _COPPER, _RUST = "KOoyc", "#FTti", "KDOda"
_YARD = "_gxO"
_ENGINE = (
    (-44, 20, _BRASS, 1, 2),
    (-62, 13, _COPPER, -1, 32),
    (44, 20, _COPPER, -1, 2),
    (62, 13, _BRASS, 1, 32),
)
"""The cogs beside the tower: how far east of it, radius, metal, direction, and how high up."""


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("YZ", "~")
    canvas.treat(_YARD, "_")
    canvas.treat("S", ":")
    canvas.shade = ("ceadDlgGtTVrpwmsoy", "aadDKGGFTFPVrmsSOo")
    yield from _ground(canvas)
    yield from waters.water(canvas, "~", "PVr", reaches=(24, 8), foam="pc", bank="KDd", waves="oy")
    yield from rocks.mountain(canvas)
    canvas.tint("^", ("w", "e"))
    yield from grounds.tall_grass(canvas, "KOoy", "c")
    yield from _walls(canvas)
    yield from _plants(canvas)
    yield from _relics(canvas)
    yield from _clock(canvas)
    _life(canvas)
    yield


def _ground(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    yield from grounds.lawn(canvas, Mask.box(0, 0, 40 * TILE, 30 * TILE), "FGg", sunny=0.4)
    road, court = canvas.cells(":"), canvas.cells(",")
    old = _slabs(road | court, 0.93, rng) | _slabs(canvas.cells("."), 0.06, rng)
    yield
    canvas.fill(old.moved(1, 1) - old, "F")
    yield from grounds.paving(canvas, old, "KDda")
    canvas.tint(old, ("K", "D"))
    kept = _slabs(road, 1, rng)
    yield from grounds.paving(canvas, kept, "daae")
    canvas.tint(kept & blotches(14, 0.3), ("d", "a"))
    yield
    canvas.tint(_slabs(road, 0.1, rng), ("ae", "ec"))
    canvas.tint(_slabs(court, 0.14, rng) - kept, ("da", "Od"))
    yield
    damp = blotches(22, 0.35)
    canvas.tint(damp.grown(4) & old - kept, ("D", "G"))
    canvas.tint(damp & kept & grain(3, 2), ("d", "G"))
    yield
    moss = (damp.shrunk(3) & old - kept.grown(2)).frayed(grain(2, 2, 0.4))
    canvas.fill(moss, "G")
    canvas.fill(moss - moss.moved(0, 1), "g")
    yield
    canvas.scatter(old, stamps("crack", "DDDda", STAMPS), 0.3)
    canvas.scatter(old - kept.shrunk(4), stamps("tuft", "FGg"), 0.5)
    yield
    yard = canvas.mask("_", 0)
    canvas.fill(yard.grown(3), "K")
    canvas.fill(yard.grown(2), Layer.of_grid("yyKK yKKy KKyy KyyK"))
    canvas.fill(yard, stamp("plate", SHEET))
    canvas.tint(yard - yard.moved(0, 3))
    yield


def _slabs(cells: set[Cell], share: float, rng: Random) -> Mask:
    """A share of the flagstones on these cells, each of them whole."""
    upper, lower = (Mask.squares([c for c in sorted(cells) if rng.random() < share]) for _ in "ab")
    courses = pattern("# " * 8 + ". " * 8)
    return upper & courses | lower.moved(-8, 0) - courses


def _walls(canvas: AreaCanvas) -> Steps:
    """Paint the ruined walls. Each half of a cell has crumbled to its own height."""
    rng, cells, yard = canvas.rng, set(canvas.area.cells("W")), canvas.cells("_")
    face, top = bricks((48, 24), "KDOOd", rng), bricks((48, 24), "Ssssm", rng, (8, 6))
    leaves = stamps("leaves", "FGg") + stamps("leaves", "Ggl")
    for n, (x, y) in enumerate(sorted(cells), 1):
        # Whatever lies just north of a wall has to stay in sight.
        low = (x, y - 1) in yard or (x, y + 1) in cells or (x, y - 1) in cells
        depth = 17 if (x, y - 1) in cells else 7
        piece = Layer((TILE, 30))
        for left in (0, 8):
            height = 9 if low else rng.choice((9, 13, 13, 17, 17))
            across = 16 * rng.randrange(3) + left
            piece.put(face.part((across, 23 - height, 8, height)), left, 30 - height)
            piece.put(top.part((across, 0, 8, depth)), left, 30 - height - depth)
            piece.fill("m", left, 29 - height, 8)
            piece.fill("e", left, 29 - height, rng.randint(3, 7))
        piece = piece.outlined("N")
        if (x - 1, y) in cells:
            piece.fill(".", 0, 0, 1, 32)
        if depth > TILE:
            piece.fill(".", 0, 0, 18, 5)
        for _ in range(rng.choice((0, 0, 2, 3))):
            piece.centre(rng.choice(leaves), rng.randint(5, 12), rng.randint(14, 24))
        canvas.stand(piece, x * TILE + 8, (y + 1) * TILE)
        if n % 20 == 0:
            yield


def _plants(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    canvas.strew("f", [b for r in ("RRRrp", "oooyc") for b in stamps("bloom", r, STAMPS)], 4)
    under_trees = canvas.mask("T", 0).grown(14) - canvas.mask("~^").grown(4)
    yield
    canvas.scatter(under_trees, stamps("leaf", "", SHEET), 2)
    yield
    ramps = ("KWOoy", "KWRro", "KOoyc")
    canvas.place("T", [flora.tree((30, 26), ramp, rng) for ramp in ramps], stray=2)
    canvas.place("U", [flora.crown((20, 16), ramp, rng) for ramp in ("FGgl", "KWRr")])
    yield


def _relics(canvas: AreaCanvas) -> Steps:
    canvas.strew("c", stamps("scrap", "", SHEET), 3)
    for mark, name in zip("CBR", ("column", "stump", "rubble"), strict=True):
        canvas.place(mark, stamps(name, "", SHEET))
    for mark, name, span in (
        ("L", "lamp", (1, 1)),
        ("O", "pier", (1, 1)),
        ("P", "boiler", (2, 1)),
        ("S", "orrery", (2, 2)),
        ("H", "head", (3, 2)),
        ("A", "aqueduct", (9, 1)),
    ):
        canvas.place(mark, [stamp(name, SHEET)], span)
    canvas.place("Z", [_drowned(stump) for stump in stamps("stump", "", SHEET)], shadow=False)
    canvas.place("Y", [_drowned(_cog(13, _RUST, 0.3))], shadow=False)
    yield
    sunken = [_in_pit(_cog(20, _BRASS, n / 8)) for n in range(8)]
    for x, y in canvas.feet("G", (3, 1)):
        canvas.animate(sunken, x, y, 9)
    yield


def _drowned(thing: Layer) -> Layer:
    height = thing.height - 7
    layer = Layer((thing.width + 8, height + 4))
    for ink, inset in (("p", 0), ("P", 1)):
        layer.oval(ink, layer.width / 2, height, layer.width / 2 - 2 * inset, 4 - inset)
    layer.put(thing.part((0, 0, thing.width, height)), 4, 0)
    return layer


def _cog(radius: int, metal: str, turn: float) -> Layer:
    """A cog turned by `turn` of two teeth, after which its spokes look the same again."""
    face, hub = Layer((2 * radius + 1,) * 2), (radius + 0.5, radius + 0.5)
    teeth = 2 * (radius // 4 + 1)
    profile = ((0, 4), (0.12, 0), (0.46, 0), (0.58, 4))
    rim = [(radius - cut, n + at) for n in range(teeth) for at, cut in profile]
    face.polygon("s", [polar(hub, reach, (at + 2 * turn) / teeth) for reach, at in rim])
    face.oval(".", *hub, radius * 0.56)
    for n in range(0, teeth, 2):
        face.line("s", [hub, polar(hub, radius * 0.62, (n + 0.3 + 2 * turn) / teeth)], radius // 6)
    face.oval("s", *hub, radius * 0.3)
    face.rim(("s", "m"), -2, -2)
    face.rim(("m", "w"), 0, -1)
    face.oval("N", *hub, 2.5)
    face.oval("m", *hub, 1.5)
    cog = Layer((face.width + 1, face.height + 2))
    for drop in (1, 2):
        cog.put(face.flat("S"), 1, drop)
    cog.put(face)
    return cog.outlined("N").toned(metal)


def _in_pit(cog: Layer) -> Layer:
    layer = Layer((50, 42))
    layer.put(stamp("pit", SHEET), 0, 26)
    layer.put(cog.part((0, 0, cog.width, 35)), 3, 0)
    return layer


def _clock(canvas: AreaCanvas) -> Steps:
    [(x, y)] = canvas.feet("E", (9, 4))
    canvas.stand(stamp("engine house", SHEET), x, y - 1)
    for dx in (-32, 40):
        canvas.above(weather.smoke((x + dx, y - 66), "ew"), (x + dx - 8, y - 104, 32, 48))
    for dx, radius, metal, direction, rise in _ENGINE:
        cogs = [_cog(radius, metal, direction * n / 8) for n in range(8)]
        raised = [cog.part((0, 0, cog.width, cog.height + rise)) for cog in cogs]
        canvas.animate(raised, x + dx, y, 7, shadow=False)
        if radius < TILE:
            yield
    [(x, y)] = canvas.feet("K", (3, 2))
    canvas.stand(stamp("tower", SHEET), x, y)
    dial = (x - 13, y - 65, 26, 26)
    canvas.above(flipbook([_clock_hands(n / 24) for n in range(24)], dial[:2], 30), dial)


def _clock_hands(turn: float) -> Layer:
    hands, pin = Layer((26, 26)), (12.5, 12.5)
    hands.line("K", [pin, polar(pin, 7, 0.62)], 2)
    hands.line("W", [polar(pin, -3, turn), polar(pin, 11, turn)], 2)
    hands.fill("o", 12, 12, 2, 2)
    return hands


def _life(canvas: AreaCanvas) -> None:
    for x, y in canvas.feet("v"):
        canvas.picture.centre(stamp("vent", SHEET), x, y - 7)
        canvas.above(weather.smoke((x, y - 7), "ew"), (x - 8, y - 48, 32, 48))
    for x, y in canvas.feet("P", (2, 1)):
        canvas.above(weather.smoke((x - 7, y - 45), "ew"), (x - 16, y - 88, 32, 48))
    for x, y in canvas.feet("c")[::2]:
        mouse = weather.circling(stamps("mouse", "", SHEET), (x, y - 8), (12, 3), 300)
        canvas.below(mouse, (x - 24, y - 20, 48, 24))
    [(x, y)] = canvas.feet("S", (2, 2))
    canvas.above(_planets((x, y - 31)), (x - 20, y - 42, 40, 24))
    [(x, y)] = canvas.feet("H", (3, 2))
    dim, waking, bright = stamps("eye", "", SHEET)
    eye = (x - 13, y - 24, 8, 6)
    canvas.above(flipbook([dim, dim, waking, bright, bright, bright, waking], eye[:2], 20), eye)
    canvas.weather(weather.drift(stamps("leaf", "", SHEET), 7, (16, 9), canvas.rng, (6, 3), 16))


def _planets(sun: Point) -> Motion:
    planets = [planet.sprite() for planet in stamps("planet", "", SHEET)]

    def place(tick: int) -> Iterator[Placed]:
        for n, planet in enumerate(planets):
            angle = (tick / 320 + n * 0.45) * tau
            if sin(angle) > -0.88:
                yield planet, sun[0] - 2.5 + 16 * cos(angle), sun[1] - 3 + 6 * sin(angle)

    return place
