"""Star Meadow: a blue night, flowers that glow, ponds full of stars, and the observatory."""

from collections.abc import Iterator
from math import atan2, cos, sin, tau
from pathlib import Path

from pygame import Rect

from kiosk.engine.painting import Layer
from kiosk.games.island.art.arenas.props import prop
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.land import Effect
from kiosk.games.island.art.lands.masks import Mask, blotches, grain
from kiosk.games.island.rules.world.area import BEACON, GRASS, TILE, TRAINER, around
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("meadow.txt")

_PETALS = ("OOoyc", "PPVvw", "BBbiw", "RRrpw")
_MOON = (227, 116)


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("+Q", "~")
    canvas.shade = ("tTUBbmsSVvP", "TFNUBsSNPVN")
    yield from grounds.lawn(canvas, Mask.box(0, 0, 40 * TILE, 30 * TILE), "NUB", sunny=0.12)
    yield from _glades(canvas)
    yield from _path(canvas)
    yield from waters.water(canvas, ramp="#NP", reaches=(17, 5), foam="", bank="#Ss", waves="")
    yield from _mirrored_sky(canvas)
    yield from rocks.mountain(canvas)
    canvas.tint(canvas.mask("^").grown(1), ("wmsSNgG", "msSN#TF"))
    waters.waterfall(canvas, 15 * TILE + 8, 0, 6 * TILE + 8, 18, "VBbi")
    yield
    yield from grounds.planks(canvas, ramp="#KDda")
    yield from grounds.tall_grass(canvas, "NPVv", "c")
    yield from _flowers(canvas)
    yield from _trees(canvas)
    yield from _stones_and_stars(canvas)
    yield from _observatory(canvas)
    dim, lit, bright = stamps("firefly", "", SHEET)
    canvas.weather(weather.drift([dim, lit, bright, lit, dim], 14, (2, -2), canvas.rng, (9, 6), 22))
    canvas.weather(_shooting_stars(), hold=1)


def _pools(canvas: AreaCanvas, marks: str, reach: int) -> Mask:
    """The ground on which the light of these things falls."""
    middles = Mask()
    for x, y in canvas.feet(marks):
        middles |= Mask.box(x - reach // 3, y - 6, 2 * reach // 3, 1)
    return middles.grown(reach)


def _glades(canvas: AreaCanvas) -> Steps:
    """The grass shows its green only where something shines on it."""
    light = _pools(canvas, "LF", 20) | _pools(canvas, "MSEK", 11)
    yield
    light |= _pools(canvas, "f", 7) | _pools(canvas, TRAINER + BEACON + "Y", 22)
    light |= light.grown(9) & blotches(14)
    yield
    light = light.frayed(grain(1, 3, 0.45), 2).frayed(grain(1, 2, 0.2), 4)
    canvas.tint(light, ("NUB", "UTt"))
    yield


def _path(canvas: AreaCanvas) -> Steps:
    way = canvas.mask(":")
    yield
    yield from grounds.path(canvas, way, ramp="NSs", verge=("TtB", "UTU"))
    canvas.scatter(way.shrunk(4), stamps("cobble", "", SHEET), 2.2)
    canvas.scatter(way, [Layer.of_grid(speck) for speck in "civ"], 1)
    yield
    canvas.tint(_pools(canvas, "L", 26) & way.grown(1), ("s", "a"))
    yield


def _mirrored_sky(canvas: AreaCanvas) -> Steps:
    rng, whole = canvas.rng, canvas.mask("~=")
    afloat = whole - (~whole).swept(0, 1, 5).grown(1)
    canvas.fill(afloat - afloat.shrunk(1), "b")
    canvas.fill((afloat.shrunk(1) - afloat.shrunk(3)) & grain(5, 1), "B")
    yield
    tiles = Mask.squares(canvas.area.cells("+"))
    deep = afloat.shrunk(5) - tiles.grown(5)
    nebula = deep.shrunk(6) & blotches(30, 0.3)
    canvas.fill(nebula.frayed(grain(5, 1), 4) & deep, "P")
    canvas.fill(nebula.shrunk(4) & grain(3, 1, 0.3), "V")
    yield
    canvas.scatter(deep, [Layer.of_grid(star) for star in (*"wbvsic", ".B. BwB .B.")], 3)
    yield
    sparks = stamps("spark", "bbbiw")
    frames = [_padded(spark) for spark in (*sparks, *sparks[-2::-1])] + [Layer((9, 9))] * 3
    for x, y in deep.spots(330, rng):
        canvas.shimmer(frames, x - 4, y - 4, 16, rng.randrange(200))
    yield
    pond = afloat.shrunk(5) & Mask.box(0, 0, 35 * TILE, 25 * TILE) - tiles.grown(9)
    canvas.scatter(pond - deep.shrunk(5), stamps("lily", "", SHEET), 0.7)
    moon = stamp("moon", SHEET)
    canvas.shimmer([_rippled(moon, n / 6) for n in range(6)], *_MOON, 14)
    yield
    _terrace(canvas, tiles)
    yield


def _terrace(canvas: AreaCanvas, tiles: Mask) -> None:
    """Paint the terrace of the star tiles. Its kerb has a step wherever one can walk on."""
    for ink, drop in (("#", 6), ("S", 4), ("m", 0)):
        canvas.fill(tiles.grown(2).swept(0, 1, drop), ink)
    canvas.fill(tiles, "N")
    step = stamp("step", SHEET)
    for x, y in sorted({cell for tile in canvas.area.cells("+") for cell in around(tile)}):
        middle = (x * TILE + 8, y * TILE + 8)
        if canvas.area.mark((x, y)) == ":":
            canvas.picture.centre(step, *middle)
        elif all(canvas.area.mark(cell) == "+" for cell in around((x, y))):
            canvas.picture.fill("B", x * TILE + 2, y * TILE + 5, 12, 9)
            canvas.picture.centre(stamps("lily", "", SHEET)[0], middle[0], middle[1] + 1)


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


def _flowers(canvas: AreaCanvas) -> Steps:
    kinds = [stamps("glow flower", ramp, SHEET) for ramp in _PETALS]
    turf = canvas.mask(".").shrunk(4) - canvas.mask(GRASS + "O", 0)
    yield
    canvas.scatter(turf, [kind[2] for kind in kinds], 0.35)
    canvas.scatter(turf & canvas.mask("~").grown(9), [prop("reeds").swapped(("G", "T"))], 0.6)
    yield
    breathing = [[kind[0], kind[0].swapped(("oyVvbirp", "ycvpiwpw"))] for kind in kinds]
    for n, (x, y) in enumerate(canvas.feet("f")):
        for dx, dy in ((-7, -8), (6, -9), (-5, 1), (7, 0)):
            flower = canvas.rng.choice(kinds[n % 4])
            canvas.picture.stand(flower, x + dx + canvas.rng.randint(-2, 2), y + dy)
        canvas.shimmer(breathing[n % 4], x - 3, y - 12, 40, canvas.rng.randrange(80))
    yield


def _trees(canvas: AreaCanvas) -> Steps:
    trees = [flora.tree((34, 28), "NPVvp", canvas.rng, "#NSs", fruit) for fruit in ("yc", "iw")]
    yield
    canvas.place("T", trees, stray=2)
    canvas.place("P", stamps("fir", "", SHEET), stray=2)
    canvas.place("U", [flora.crown((20, 16), "#FTt", canvas.rng)])
    canvas.place("M", stamps("toadstools", "", SHEET), shadow=False)
    yield


def _stones_and_stars(canvas: AreaCanvas) -> Steps:
    for x, y in canvas.feet("Q"):
        canvas.picture.oval("b", x, y - 3, 12, 5)
        canvas.picture.oval("U", x, y - 4, 11, 5)
    canvas.place("RQ", stamps("boulder", "#NSsm", STAMPS))
    _constellation(canvas)
    menhirs = [[stone, stone.swapped(("it", "wi"))] for stone in stamps("menhir", "", SHEET)]
    for n, (x, y) in enumerate(canvas.feet("S")):
        canvas.animate(menhirs[n % 3 == 2], x, y, 50)
    for x, y in canvas.feet("L"):
        canvas.stand(stamp("lamp", SHEET), x + 3, y)
    star = stamp("fallen star", SHEET)
    for x, y in canvas.feet("F"):
        canvas.picture.centre(stamp("crater", SHEET), x, y - 6)
        canvas.animate([star, star.swapped(("Ooyc", "oycw"))], x, y - 2, 36, shadow=False)
        canvas.above(_embers(x, y - 14), (x - 16, y - 48, 32, 48))
    yield


def _constellation(canvas: AreaCanvas) -> None:
    """Lines of light join the standing stones into a star."""
    feet = [(x, y - 4) for x, y in canvas.feet("S")]
    mid_x, mid_y = (sum(axis) / len(feet) for axis in zip(*feet, strict=True))
    ring = sorted(feet, key=lambda foot: atan2(foot[1] - mid_y, foot[0] - mid_x))
    for ink, radius in (("N", 39), ("s", 38), ("S", 36)):
        canvas.picture.oval(ink, mid_x, mid_y, radius)
    canvas.picture.line("t", [ring[3 * n % len(ring)] for n in range(len(ring) + 1)])


def _embers(x: int, y: int) -> Motion:
    sparks = [_padded(spark).sprite() for spark in stamps("spark", "yyycw")][::-1]

    def place(tick: int) -> Iterator[Placed]:
        for n in range(3):
            age = (tick + 50 * n) % 150 / 150
            yield sparks[int(age * len(sparks))], x - 4 + 8 * sin(2 * n + 3 * age), y - 26 * age

    return place


def _observatory(canvas: AreaCanvas) -> Steps:
    [(x, y)] = canvas.feet("O", (5, 3))
    canvas.stand(stamp("observatory", SHEET), x, y + 2)
    aims = stamps("telescope", "", SHEET)
    sweep = [aims[0]] * 4 + aims + [aims[-1]] * 4 + aims[::-1]
    sprites = {aim: aim.sprite() for aim in aims}
    canvas.above(
        lambda tick: [(sprites[sweep[tick // 18 % len(sweep)]], x + 5, y - 94)],
        (x, y - 96, 56, 48),
    )
    canvas.place("Y", [stamp("spyglass", SHEET)])
    canvas.place("K", [stamp("tent", SHEET)], (2, 1))
    canvas.place("E", [stamp("orrery", SHEET)])
    for foot in canvas.feet("E"):
        canvas.above(_planets(foot[0], foot[1] - 17), (foot[0] - 24, foot[1] - 32, 48, 32))
    yield


def _planets(x: int, y: int) -> Motion:
    planets = [(p.sprite(), p.width / 2) for p in stamps("planet", "", SHEET)]

    def place(tick: int) -> Iterator[Placed]:
        for n, (sprite, half) in enumerate(planets):
            angle, reach = tick / (200 + 170 * n) * tau, 10 + 6 * n
            yield sprite, x - half + reach * cos(angle), y - 3 + reach * 0.6 * sin(angle)

    return place


def _shooting_stars() -> Effect:
    """A shooting star crosses the view every five seconds, wherever the pupil is."""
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
