"""Mushroom Moor: violet heath in a bubbling bog, lit by the gills of giant fungi."""

from collections.abc import Iterator
from math import sin
from pathlib import Path

from kiosk.engine.painting import Layer
from kiosk.games.island.art.lands import grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import shadow, stamp, stamps

SHEET = Path(__file__).with_name("moor.txt")

_GLOW = ("NPVSs", "PVvsm")
_DUSK = ("wmsSN", "vsSN#")
_WISPS = ((5, 17), (19, 5), (23, 25), (4, 24), (30, 4), (17, 20))


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("YZEJ+", "~")
    canvas.treat("W", ".")
    canvas.treat("!", ":")
    canvas.shade = ("vVPNmsStTFadD", "VPN#sSNTF#dDK")
    yield from _heath(canvas)
    yield from _bog(canvas)
    yield from rocks.mountain(canvas)
    canvas.tint(canvas.mask("^").grown(1), _DUSK)
    yield from grounds.planks(canvas, ramp="#KDda")
    yield from grounds.tall_grass(canvas, "FTti", "p")
    yield from _lights(canvas)
    yield from _thicket(canvas)
    yield from _props(canvas)
    _life(canvas)
    yield


def _heath(canvas: AreaCanvas) -> Steps:
    yield from grounds.lawn(canvas, ~Mask(), "NPV", sunny=0.4)
    moss = canvas.mask(",")
    yield from grounds.lawn(canvas, moss, "PVv")
    canvas.fill(moss & blotches(14, 0.4) & grain(2, 1, 0.1), "P")
    yield
    yield from grounds.path(canvas, ":", "NSs", ("PV", "NP"))
    heath = canvas.mask(".") - canvas.mask(":").grown(4)
    yield
    canvas.scatter(heath & blotches(26, 0.22), stamps("heather", "", SHEET), 2)
    yield
    canvas.scatter(canvas.mask(":").shrunk(4), stamps("cobble", "", SHEET), 1.7)
    yield
    thicket = canvas.mask("W")
    yield
    canvas.tint(thicket.grown(2).frayed(grain(3, 2), 4))
    yield
    canvas.fill(thicket.shrunk(12), "#")
    yield


def _bog(canvas: AreaCanvas) -> Steps:
    yield from waters.water(canvas, ramp="FT", reaches=(11,), foam="", bank="#NS", waves="")
    bog = canvas.mask("~")
    springs = Mask.squares(canvas.area.cells("+"))
    # Nothing floats among the springs, where it would look like a place to land.
    clear = bog.shrunk(9) - springs.grown(26)
    open_water = canvas.mask("~=").shrunk(13) & bog
    yield
    sheen = blotches(30, 0.3) & grain(9, 1, 0.3) & pattern("# . .")
    canvas.fill(open_water & sheen, "T")
    canvas.fill(bog & (open_water.grown(6) - open_water.grown(5)) & grain(5, 2), "t")
    yield
    shore = canvas.mask("~=").grown(2) - canvas.mask("~=") - springs.grown(4)
    canvas.scatter(shore - canvas.mask(":").grown(4), stamps("rush", "", SHEET), 3)
    yield
    canvas.scatter(canvas.mask(",").shrunk(3), stamps("heather", "", SHEET), 0.8)
    yield
    canvas.scatter(clear & blotches(30, 0.3), stamps("pad", "", SHEET), 2.4)
    for x, y in canvas.feet("+"):
        for ink, across, down in (("t", 10, 5), ("T", 9, 4), ("#", 7, 3)):
            canvas.picture.oval(ink, x, y - 2, across, down)
    yield
    bubbles = stamps("bubble", "", SHEET)
    frames = bubbles + [Layer(bubbles[0].size)] * 6
    for x, y in (bog.shrunk(11) - springs.grown(8)).spots(260, canvas.rng):
        canvas.shimmer(frames, x - 4, y - 4, 13, canvas.rng.randrange(200))
    yield


def _lights(canvas: AreaCanvas) -> Steps:
    """Whatever glows lies in a pool of its own light."""
    pools = Mask()
    for marks, reach in (("LMU", 11), ("gC", 7)):
        seeds = Mask.squares(canvas.area.cells(marks)).shrunk(7).swept(1, 0, 8).moved(-4, 3)
        pools |= seeds.grown(reach)
    canvas.tint(
        pools.shrunk(5)
        | pools & pattern("#. .#")
        | pools.grown(4) & pattern("#... .... ..#. ...."),
        _GLOW,
    )
    yield
    canvas.strew("g", stamps("glowcap", "", SHEET), 3)
    canvas.strew("f", stamps("heather", "", SHEET), 5)
    canvas.strew("r", stamps("rush", "", SHEET), 3)
    yield


def _thicket(canvas: AreaCanvas) -> Steps:
    """Tall mushrooms stand only where they have more of the thicket behind them."""
    rng, tall = canvas.rng, stamps("thicket", "", SHEET)
    low = stamps("cluster", "", SHEET)[:2]
    for x, y in canvas.area.cells("W"):
        across, down = x * TILE + 8 + rng.randint(-3, 3), (y + 1) * TILE - rng.randint(1, 5)
        behind, before = (canvas.area.marks.get((x, y + dy), "W") for dy in (-1, 1))
        if behind != "W":
            canvas.stand(rng.choice(tall[4:] if x % 2 else low), across, down + 3, shadow=False)
        elif (x + y) % 2 == 0:
            canvas.stand(rng.choice(tall), across, down + 2, shadow=before != "W")
        elif before != "W" or y == canvas.area.height - 1:
            canvas.stand(rng.choice(low + tall[4:]), across, down + 2, shadow=False)
    yield


def _props(canvas: AreaCanvas) -> Steps:
    tall, dead = stamps("tall mushroom", "", SHEET), stamp("dead tree", SHEET)
    for n, (x, y) in enumerate(canvas.feet("MZ")):
        canvas.stand(tall[n % len(tall)], x, y, shadow=False)
    for x, y in canvas.feet("YZE"):
        for ink, across, down in (("T", 11, 4), ("t", 9, 3), ("F", 8, 2)):
            canvas.picture.oval(ink, x, y - 2, across, down)
    canvas.place("K", stamps("cluster", "", SHEET)[::2])
    canvas.place("D", [dead])
    canvas.place("Y", [dead, dead.mirrored()], shadow=False)
    canvas.place("E", stamps("reeds", "", SHEET), shadow=False)
    canvas.place("R", stamps("boulder", "#NSsm", STAMPS))
    for mark, name in zip("ICL", ("ink caps", "crystals", "lantern post"), strict=True):
        canvas.place(mark, [stamp(name, SHEET)], shadow=mark == "I")
    yield
    canvas.place("H", [stamp("hut", SHEET)], (3, 2))
    [(x, y)] = canvas.feet("H", (3, 2))
    canvas.above(weather.smoke((x + 14, y - 57), "Vv"), (x, y - 100, 48, 48))
    [(x, y)] = canvas.feet("G", (5, 1))
    for dx, across in ((-2, 26), (-36, 13), (40, 14)):
        shadow(canvas.picture, x + dx + 4, y - 3, across, 5, canvas.shade)
    canvas.stand(stamp("giants", SHEET), x, y + 1, shadow=False)
    canvas.above(_spore_fall(x - 2, y - 50), (x - 48, y - 56, 96, 56))
    yield


def _spore_fall(x: int, y: int) -> Motion:
    """Glowing spores sift down from the giant's gills, and fade before they land."""
    large, small = stamps("spark", "TTtiw")[1::-1]
    fading = [small, large, small, Layer((2, 2), "t"), Layer((1, 1), "t")]
    sprites = [(spore.sprite(), spore.width // 2) for spore in fading]

    def place(tick: int) -> Iterator[Placed]:
        for n in range(12):
            age, across = (tick + 83 * n) % 200 / 200, n * 7 - 38
            sprite, half = sprites[int(age * len(sprites))]
            yield sprite, x + across + 3 * sin(age * 8 + n) - half, y - abs(across) / 5 + 44 * age

    return place


def _life(canvas: AreaCanvas) -> None:
    rng = canvas.rng
    for x, y in canvas.feet("U"):
        canvas.animate(stamps("cauldron", "", SHEET), x, y, 10, shadow=False)
    for x, y in canvas.feet("S"):
        canvas.animate(stamps("snail", "", SHEET), x, y, 45)
    still, croaking = stamps("frog", "", SHEET)
    for x, y in canvas.feet("J"):
        canvas.animate([still] * 6 + [croaking, still] * 2, x, y, 14, shadow=False)
    for column, row in _WISPS:
        x, y = column * TILE, row * TILE
        wisp = weather.circling(stamps("wisp", "", SHEET), (x, y), (20, 7), 460)
        canvas.above(wisp, (x - 24, y - 12, 48, 24))
    spores = [Layer.of_grid(grid) for grid in ("... .t. ...", ".T. TiT .T.", ".t. twt .t.")]
    canvas.weather(weather.drift([*spores, spores[1]], 14, (3, -6), rng, (6, 0), 26))
