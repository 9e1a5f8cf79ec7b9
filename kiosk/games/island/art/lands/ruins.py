"""Clockwork Ruins: a town of brick and brass in the evening sun, whose engines never stopped."""

from collections.abc import Iterator
from math import cos, sin, tau
from pathlib import Path
from random import Random

from kiosk.engine.painting import Layer, Point, polar
from kiosk.games.island.art.arenas.masonry import bricks
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, Plot, Steps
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


def paint(plot: Plot) -> Steps:
    plot.treat("YZ", "~")
    plot.treat(_YARD, "_")
    plot.treat("S", ":")
    plot.shade = ("ceadDlgGtTVrpwmsoy", "aadDKGGFTFPVrmsSOo")
    yield from _ground(plot)
    yield from waters.water(plot, "~", "PVr", reaches=(24, 8), foam="pc", bank="KDd", waves="oy")
    yield from rocks.mountain(plot)
    plot.tint("^", ("w", "e"))
    yield from grounds.tall_grass(plot, "KOoy", "c")
    yield from _walls(plot)
    yield from _plants(plot)
    yield from _relics(plot)
    yield from _clock(plot)
    _life(plot)
    yield


def _ground(plot: Plot) -> Steps:
    rng = plot.rng
    yield from grounds.lawn(plot, Mask.box(0, 0, 40 * TILE, 30 * TILE), "FGg", sunny=0.4)
    road, court = plot.cells(":"), plot.cells(",")
    old = _slabs(road | court, 0.93, rng) | _slabs(plot.cells("."), 0.06, rng)
    plot.fill(old.moved(1, 1) - old, "F")
    yield from grounds.paving(plot, old, "KDda")
    plot.tint(old, ("K", "D"))
    kept = _slabs(road, 1, rng)
    yield from grounds.paving(plot, kept, "daae")
    plot.tint(kept & blotches(14, 0.3), ("d", "a"))
    plot.tint(_slabs(road, 0.1, rng), ("ae", "ec"))
    plot.tint(_slabs(court, 0.14, rng) - kept, ("da", "Od"))
    yield
    damp = blotches(22, 0.35)
    plot.tint(damp.grown(4) & old - kept, ("D", "G"))
    plot.tint(damp & kept & grain(3, 2), ("d", "G"))
    moss = (damp.shrunk(3) & old - kept.grown(2)).frayed(grain(2, 2, 0.4))
    plot.fill(moss, "G")
    plot.fill(moss - moss.moved(0, 1), "g")
    yield
    plot.scatter(old, stamps("crack", "DDDda", STAMPS), 0.3)
    plot.scatter(old - kept.shrunk(4), stamps("tuft", "FGg"), 0.5)
    yield
    yard = plot.mask("_", 0)
    plot.fill(yard.grown(3), "K")
    plot.fill(yard.grown(2), Layer.of_grid("yyKK yKKy KKyy KyyK"))
    plot.fill(yard, stamp("plate", SHEET))
    plot.tint(yard - yard.moved(0, 3))


def _slabs(cells: set[Cell], share: float, rng: Random) -> Mask:
    """A share of the flagstones on these cells, each of them whole."""
    upper, lower = (Mask.squares([c for c in sorted(cells) if rng.random() < share]) for _ in "ab")
    courses = pattern("# " * 8 + ". " * 8)
    return upper & courses | lower.moved(-8, 0) - courses


def _walls(plot: Plot) -> Steps:
    """Each half of a cell has crumbled to a height of its own."""
    rng, cells, yard = plot.rng, set(plot.area.cells("W")), plot.cells("_")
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
        plot.stand(piece, x * TILE + 8, (y + 1) * TILE)
        if n % 30 == 0:
            yield


def _plants(plot: Plot) -> Steps:
    rng = plot.rng
    plot.strew("f", [b for r in ("RRRrp", "oooyc") for b in stamps("bloom", r, STAMPS)], 4)
    plot.scatter(
        plot.mask("T", 0).grown(14) - plot.mask("~^").grown(4), stamps("leaf", "", SHEET), 2
    )
    yield
    ramps = ("KWOoy", "KWRro", "KOoyc")
    plot.place("T", [flora.tree((30, 26), ramp, rng) for ramp in ramps], stray=2)
    plot.place("U", [flora.crown((20, 16), ramp, rng) for ramp in ("FGgl", "KWRr")])
    yield


def _relics(plot: Plot) -> Steps:
    plot.strew("c", stamps("scrap", "", SHEET), 3)
    for mark, name in zip("CBR", ("column", "stump", "rubble"), strict=True):
        plot.place(mark, stamps(name, "", SHEET))
    for mark, name, span in (
        ("L", "lamp", (1, 1)),
        ("O", "pier", (1, 1)),
        ("P", "boiler", (2, 1)),
        ("S", "orrery", (2, 2)),
        ("H", "head", (3, 2)),
        ("A", "aqueduct", (9, 1)),
    ):
        plot.place(mark, [stamp(name, SHEET)], span)
    plot.place("Z", [_drowned(stump) for stump in stamps("stump", "", SHEET)], shadow=False)
    plot.place("Y", [_drowned(_cog(13, _RUST, 0.3))], shadow=False)
    yield
    sunken = [_in_pit(_cog(20, _BRASS, n / 8)) for n in range(8)]
    for x, y in plot.feet("G", (3, 1)):
        plot.animate(sunken, x, y, 9)
    yield


def _drowned(thing: Layer) -> Layer:
    height = thing.height - 7
    layer = Layer((thing.width + 8, height + 4))
    for ink, inset in (("p", 0), ("P", 1)):
        layer.oval(ink, layer.width / 2, height, layer.width / 2 - 2 * inset, 4 - inset)
    layer.put(thing.part((0, 0, thing.width, height)), 4, 0)
    return layer


def _cog(radius: int, metal: str, turn: float) -> Layer:
    """Turned by a share of two teeth, after which its spokes look the same again."""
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


def _clock(plot: Plot) -> Steps:
    [(x, y)] = plot.feet("E", (9, 4))
    plot.stand(stamp("engine house", SHEET), x, y - 1)
    for dx in (-32, 40):
        plot.above(weather.smoke((x + dx, y - 66), "ew"), (x + dx - 8, y - 104, 32, 48))
    for dx, radius, metal, direction, rise in _ENGINE:
        cogs = [_cog(radius, metal, direction * n / 8) for n in range(8)]
        raised = [cog.part((0, 0, cog.width, cog.height + rise)) for cog in cogs]
        plot.animate(raised, x + dx, y, 7, shadow=False)
        if radius < TILE:
            yield
    [(x, y)] = plot.feet("K", (3, 2))
    plot.stand(stamp("tower", SHEET), x, y)
    dial = (x - 13, y - 65, 26, 26)
    plot.above(flipbook([_hands(n / 24) for n in range(24)], dial[:2], 30), dial)


def _hands(turn: float) -> Layer:
    hands, pin = Layer((26, 26)), (12.5, 12.5)
    hands.line("K", [pin, polar(pin, 7, 0.62)], 2)
    hands.line("W", [polar(pin, -3, turn), polar(pin, 11, turn)], 2)
    hands.fill("o", 12, 12, 2, 2)
    return hands


def _life(plot: Plot) -> None:
    for x, y in plot.feet("v"):
        plot.picture.centre(stamp("vent", SHEET), x, y - 7)
        plot.above(weather.smoke((x, y - 7), "ew"), (x - 8, y - 48, 32, 48))
    for x, y in plot.feet("P", (2, 1)):
        plot.above(weather.smoke((x - 7, y - 45), "ew"), (x - 16, y - 88, 32, 48))
    for x, y in plot.feet("c")[::2]:
        mouse = weather.circling(stamps("mouse", "", SHEET), (x, y - 8), (12, 3), 300)
        plot.below(mouse, (x - 24, y - 20, 48, 24))
    [(x, y)] = plot.feet("S", (2, 2))
    plot.above(_planets((x, y - 31)), (x - 20, y - 42, 40, 24))
    [(x, y)] = plot.feet("H", (3, 2))
    dim, waking, bright = stamps("eye", "", SHEET)
    eye = (x - 13, y - 24, 8, 6)
    plot.above(flipbook([dim, dim, waking, bright, bright, bright, waking], eye[:2], 20), eye)
    plot.weather(weather.drift(stamps("leaf", "", SHEET), 7, (16, 9), plot.rng, (6, 3), 16))


def _planets(sun: Point) -> Motion:
    planets = [planet.sprite() for planet in stamps("planet", "", SHEET)]

    def place(tick: int) -> Iterator[Placed]:
        for n, planet in enumerate(planets):
            angle = (tick / 320 + n * 0.45) * tau
            if sin(angle) > -0.88:
                yield planet, sun[0] - 2.5 + 16 * cos(angle), sun[1] - 3 + 6 * sin(angle)

    return place
