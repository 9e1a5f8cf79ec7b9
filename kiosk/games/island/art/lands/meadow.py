"""Star Meadow: a blue night, flowers that glow, ponds full of stars, and the observatory."""

from collections.abc import Iterator
from math import atan2, cos, sin, tau
from pathlib import Path

from pygame import Rect

from kiosk.engine.painting import Layer
from kiosk.games.island.art.arenas.props import prop
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, Plot, Steps
from kiosk.games.island.art.lands.land import Effect
from kiosk.games.island.art.lands.masks import Mask, blotches, grain
from kiosk.games.island.rules.world.area import BEACON, GRASS, TILE, TRAINER, around
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("meadow.txt")

_PETALS = ("OOoyc", "PPVvw", "BBbiw", "RRrpw")
_MOON = (227, 116)


def paint(plot: Plot) -> Steps:
    plot.treat("+Q", "~")
    plot.shade = ("tTUBbmsSVvP", "TFNUBsSNPVN")
    yield from grounds.lawn(plot, Mask.box(0, 0, 40 * TILE, 30 * TILE), "NUB", sunny=0.12)
    yield from _glades(plot)
    yield from _path(plot)
    yield from waters.water(plot, ramp="#NP", reaches=(17, 5), foam="", bank="#Ss", waves="")
    yield from _mirrored_sky(plot)
    yield from rocks.mountain(plot)
    plot.tint(plot.mask("^").grown(1), ("wmsSNgG", "msSN#TF"))
    waters.waterfall(plot, 15 * TILE + 8, 0, 6 * TILE + 8, 18, "VBbi")
    yield
    yield from grounds.planks(plot, ramp="#KDda")
    yield from grounds.tall_grass(plot, "NPVv", "c")
    yield from _flowers(plot)
    yield from _trees(plot)
    yield from _stones_and_stars(plot)
    yield from _observatory(plot)
    dim, lit, bright = stamps("firefly", "", SHEET)
    plot.weather(weather.drift([dim, lit, bright, lit, dim], 14, (2, -2), plot.rng, (9, 6), 22))
    plot.weather(_shooting_stars())


def _pools(plot: Plot, marks: str, reach: int) -> Mask:
    """The ground on which the light of these things falls."""
    middles = Mask()
    for x, y in plot.feet(marks):
        middles |= Mask.box(x - reach // 3, y - 6, 2 * reach // 3, 1)
    return middles.grown(reach)


def _glades(plot: Plot) -> Steps:
    """The grass shows its green only where something shines on it."""
    light = _pools(plot, "LF", 20) | _pools(plot, "MSEK", 11)
    yield
    light |= _pools(plot, "f", 7) | _pools(plot, TRAINER + BEACON + "Y", 22)
    light |= light.grown(9) & blotches(14)
    yield
    light = light.frayed(grain(1, 3, 0.45), 2).frayed(grain(1, 2, 0.2), 4)
    plot.tint(light, ("NUB", "UTt"))
    yield


def _path(plot: Plot) -> Steps:
    way = plot.mask(":")
    yield
    yield from grounds.path(plot, way, ramp="NSs", verge=("TtB", "UTU"))
    plot.scatter(way.shrunk(4), stamps("cobble", "", SHEET), 2.2)
    plot.scatter(way, [Layer.of_grid(speck) for speck in "civ"], 1)
    yield
    plot.tint(_pools(plot, "L", 26) & way.grown(1), ("s", "a"))
    yield


def _mirrored_sky(plot: Plot) -> Steps:
    rng, whole = plot.rng, plot.mask("~=")
    afloat = whole - (~whole).swept(0, 1, 5).grown(1)
    plot.fill(afloat - afloat.shrunk(1), "b")
    plot.fill((afloat.shrunk(1) - afloat.shrunk(3)) & grain(5, 1), "B")
    yield
    tiles = Mask.squares(plot.area.cells("+"))
    deep = afloat.shrunk(5) - tiles.grown(5)
    nebula = deep.shrunk(6) & blotches(30, 0.3)
    plot.fill(nebula.frayed(grain(5, 1), 4) & deep, "P")
    plot.fill(nebula.shrunk(4) & grain(3, 1, 0.3), "V")
    yield
    plot.scatter(deep, [Layer.of_grid(star) for star in (*"wbvsic", ".B. BwB .B.")], 3)
    yield
    sparks = stamps("spark", "bbbiw")
    frames = [_padded(spark) for spark in (*sparks, *sparks[-2::-1])] + [Layer((9, 9))] * 3
    for x, y in deep.spots(330, rng):
        plot.shimmer(frames, x - 4, y - 4, 16, rng.randrange(200))
    yield
    pond = afloat.shrunk(5) & Mask.box(0, 0, 35 * TILE, 25 * TILE) - tiles.grown(9)
    plot.scatter(pond - deep.shrunk(5), stamps("lily", "", SHEET), 0.7)
    moon = stamp("moon", SHEET)
    plot.shimmer([_rippled(moon, n / 6) for n in range(6)], *_MOON, 14)
    yield
    _terrace(plot, tiles)
    yield


def _terrace(plot: Plot, tiles: Mask) -> None:
    """The star tiles' bed. Its kerb has a gap, with a step, wherever one can walk on."""
    for ink, drop in (("#", 6), ("S", 4), ("m", 0)):
        plot.fill(tiles.grown(2).swept(0, 1, drop), ink)
    plot.fill(tiles, "N")
    step = stamp("step", SHEET)
    for x, y in sorted({cell for tile in plot.area.cells("+") for cell in around(tile)}):
        middle = (x * TILE + 8, y * TILE + 8)
        if plot.area.mark((x, y)) == ":":
            plot.picture.centre(step, *middle)
        elif all(plot.area.mark(cell) == "+" for cell in around((x, y))):
            plot.picture.fill("B", x * TILE + 2, y * TILE + 5, 12, 9)
            plot.picture.centre(stamps("lily", "", SHEET)[0], middle[0], middle[1] + 1)


def _padded(spark: Layer) -> Layer:
    frame = Layer((9, 9))
    frame.centre(spark, 4, 4)
    return frame


def _rippled(image: Layer, phase: float) -> Layer:
    frame = Layer((image.width + 4, image.height))
    for y in range(image.height):
        shift = round(0.9 * sin((y / 14 + phase) * tau))
        frame.put(image.part((0, y, image.width, 1)), 2 + shift, y)
    return frame


def _flowers(plot: Plot) -> Steps:
    kinds = [stamps("glow flower", ramp, SHEET) for ramp in _PETALS]
    turf = plot.mask(".").shrunk(4) - plot.mask(GRASS + "O", 0)
    yield
    plot.scatter(turf, [kind[2] for kind in kinds], 0.35)
    plot.scatter(turf & plot.mask("~").grown(9), [prop("reeds").swapped(("G", "T"))], 0.6)
    yield
    breathing = [[kind[0], kind[0].swapped(("oyVvbirp", "ycvpiwpw"))] for kind in kinds]
    for n, (x, y) in enumerate(plot.feet("f")):
        for dx, dy in ((-7, -8), (6, -9), (-5, 1), (7, 0)):
            flower = plot.rng.choice(kinds[n % 4])
            plot.picture.stand(flower, x + dx + plot.rng.randint(-2, 2), y + dy)
        plot.shimmer(breathing[n % 4], x - 3, y - 12, 40, plot.rng.randrange(80))
    yield


def _trees(plot: Plot) -> Steps:
    trees = [flora.tree((34, 28), "NPVvp", plot.rng, "#NSs", fruit) for fruit in ("yc", "iw")]
    yield
    plot.place("T", trees, stray=2)
    plot.place("P", stamps("fir", "", SHEET), stray=2)
    plot.place("U", [flora.crown((20, 16), "#FTt", plot.rng)])
    plot.place("M", stamps("toadstools", "", SHEET), shadow=False)
    yield


def _stones_and_stars(plot: Plot) -> Steps:
    for x, y in plot.feet("Q"):
        plot.picture.oval("b", x, y - 3, 12, 5)
        plot.picture.oval("U", x, y - 4, 11, 5)
    plot.place("RQ", stamps("boulder", "#NSsm", STAMPS))
    _constellation(plot)
    menhirs = [[stone, stone.swapped(("it", "wi"))] for stone in stamps("menhir", "", SHEET)]
    for n, (x, y) in enumerate(plot.feet("S")):
        plot.animate(menhirs[n % 3 == 2], x, y, 50)
    for x, y in plot.feet("L"):
        plot.stand(stamp("lamp", SHEET), x + 3, y)
    star = stamp("fallen star", SHEET)
    for x, y in plot.feet("F"):
        plot.picture.centre(stamp("crater", SHEET), x, y - 6)
        plot.animate([star, star.swapped(("Ooyc", "oycw"))], x, y - 2, 36, shadow=False)
        plot.above(_embers(x, y - 14), (x - 16, y - 48, 32, 48))
    yield


def _constellation(plot: Plot) -> None:
    """Lines of light join the standing stones into a star."""
    feet = [(x, y - 4) for x, y in plot.feet("S")]
    mid_x, mid_y = (sum(axis) / len(feet) for axis in zip(*feet, strict=True))
    ring = sorted(feet, key=lambda foot: atan2(foot[1] - mid_y, foot[0] - mid_x))
    for ink, radius in (("N", 39), ("s", 38), ("S", 36)):
        plot.picture.oval(ink, mid_x, mid_y, radius)
    plot.picture.line("t", [ring[3 * n % len(ring)] for n in range(len(ring) + 1)])


def _embers(x: int, y: int) -> Motion:
    sparks = [_padded(spark).sprite() for spark in stamps("spark", "yyycw")][::-1]

    def place(tick: int) -> Iterator[Placed]:
        for n in range(3):
            age = (tick + 50 * n) % 150 / 150
            yield sparks[int(age * len(sparks))], x - 4 + 8 * sin(2 * n + 3 * age), y - 26 * age

    return place


def _observatory(plot: Plot) -> Steps:
    [(x, y)] = plot.feet("O", (5, 3))
    plot.stand(stamp("observatory", SHEET), x, y + 2)
    aims = stamps("telescope", "", SHEET)
    sweep = [aims[0]] * 4 + aims + [aims[-1]] * 4 + aims[::-1]
    sprites = {aim: aim.sprite() for aim in aims}
    plot.above(
        lambda tick: [(sprites[sweep[tick // 18 % len(sweep)]], x + 5, y - 94)],
        (x, y - 96, 56, 48),
    )
    plot.place("Y", [stamp("spyglass", SHEET)])
    plot.place("K", [stamp("tent", SHEET)], (2, 1))
    plot.place("E", [stamp("orrery", SHEET)])
    for foot in plot.feet("E"):
        plot.above(_planets(foot[0], foot[1] - 17), (foot[0] - 24, foot[1] - 32, 48, 32))
    yield


def _planets(x: int, y: int) -> Motion:
    planets = [(p.sprite(), p.width / 2) for p in stamps("planet", "", SHEET)]

    def place(tick: int) -> Iterator[Placed]:
        for n, (sprite, half) in enumerate(planets):
            angle, reach = tick / (200 + 170 * n) * tau, 10 + 6 * n
            yield sprite, x - half + reach * cos(angle), y - 3 + reach * 0.6 * sin(angle)

    return place


def _shooting_stars() -> Effect:
    """One crosses the view every five seconds, wherever the pupil is."""
    trails = []
    for length in (10, 26, 40, 40, 26, 10):
        trail = Layer((48, 28))
        for ink, share in (("V", 1), ("b", 0.7), ("w", 0.35)):
            trail.line(ink, [(4, 23), (4 + length * share, 23 - length * share / 2)])
        trail.centre(stamps("spark", "yyycw")[-1 if length > 10 else 0], 4, 23)
        trails.append(trail.sprite())

    def place(tick: int, view: Rect) -> Iterator[Placed]:
        turn, age = divmod(tick, 300)
        if age < 8 * len(trails):
            x, y = 150 + turn * 67 % 140, turn * 29 % 50 - 10
            yield trails[age // 8], view.x + x - 3 * age, view.y + y + 1.5 * age

    return place
