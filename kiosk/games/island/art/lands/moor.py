"""Mushroom Moor: violet heath in a bubbling bog, lit by the gills of giant fungi."""

from collections.abc import Iterator
from math import sin
from pathlib import Path

from kiosk.engine.painting import Layer
from kiosk.games.island.art.lands import grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, Plot, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, Placed
from kiosk.ui.art.scenery import shadow, stamp, stamps

SHEET = Path(__file__).with_name("moor.txt")

_GLOW = ("NPVSs", "PVvsm")
_DUSK = ("wmsSN", "vsSN#")
_WISPS = ((5, 17), (19, 5), (23, 25), (4, 24), (30, 4), (17, 20))


def paint(plot: Plot) -> Steps:
    plot.treat("YZEJ+", "~")
    plot.treat("W", ".")
    plot.treat("!", ":")
    plot.shade = ("vVPNmsStTFadD", "VPN#sSNTF#dDK")
    yield from _heath(plot)
    yield from _bog(plot)
    yield from rocks.mountain(plot)
    plot.tint(plot.mask("^").grown(1), _DUSK)
    yield from grounds.planks(plot, ramp="#KDda")
    yield from grounds.tall_grass(plot, "FTti", "p")
    yield from _lights(plot)
    yield from _thicket(plot)
    yield from _props(plot)
    _life(plot)
    yield


def _heath(plot: Plot) -> Steps:
    yield from grounds.lawn(plot, ~Mask(), "NPV", sunny=0.4)
    moss = plot.mask(",")
    yield from grounds.lawn(plot, moss, "PVv")
    plot.fill(moss & blotches(14, 0.4) & grain(2, 1, 0.1), "P")
    yield
    yield from grounds.path(plot, ":", "NSs", ("PV", "NP"))
    heath = plot.mask(".") - plot.mask(":").grown(4)
    plot.scatter(heath & blotches(26, 0.22), stamps("heather", "", SHEET), 2)
    yield
    plot.scatter(plot.mask(":").shrunk(4), stamps("cobble", "", SHEET), 1.7)
    yield
    thicket = plot.mask("W")
    plot.tint(thicket.grown(2).frayed(grain(3, 2), 4))
    plot.fill(thicket.shrunk(12), "#")
    yield


def _bog(plot: Plot) -> Steps:
    yield from waters.water(plot, ramp="FT", reaches=(11,), foam="", bank="#NS", waves="")
    bog = plot.mask("~")
    springs = Mask.squares(plot.area.cells("+"))
    # Nothing floats among the springs, where it would look like a place to land.
    clear = bog.shrunk(9) - springs.grown(26)
    open_water = plot.mask("~=").shrunk(13) & bog
    sheen = blotches(30, 0.3) & grain(9, 1, 0.3) & pattern("# . .")
    plot.fill(open_water & sheen, "T")
    plot.fill(bog & (open_water.grown(6) - open_water.grown(5)) & grain(5, 2), "t")
    yield
    shore = plot.mask("~=").grown(2) - plot.mask("~=") - springs.grown(4)
    plot.scatter(shore - plot.mask(":").grown(4), stamps("rush", "", SHEET), 3)
    yield
    plot.scatter(plot.mask(",").shrunk(3), stamps("heather", "", SHEET), 0.8)
    yield
    plot.scatter(clear & blotches(30, 0.3), stamps("pad", "", SHEET), 2.4)
    for x, y in plot.feet("+"):
        for ink, across, down in (("t", 10, 5), ("T", 9, 4), ("#", 7, 3)):
            plot.picture.oval(ink, x, y - 2, across, down)
    yield
    bubbles = stamps("bubble", "", SHEET)
    frames = bubbles + [Layer(bubbles[0].size)] * 6
    for x, y in (bog.shrunk(11) - springs.grown(8)).spots(260, plot.rng):
        plot.shimmer(frames, x - 4, y - 4, 13, plot.rng.randrange(200))
    yield


def _lights(plot: Plot) -> Steps:
    """Whatever glows lies in a pool of its own light."""
    pools = Mask()
    for marks, reach in (("LMU", 11), ("gC", 7)):
        seeds = Mask.squares(plot.area.cells(marks)).shrunk(7).swept(1, 0, 8).moved(-4, 3)
        pools |= seeds.grown(reach)
    plot.tint(
        pools.shrunk(5)
        | pools & pattern("#. .#")
        | pools.grown(4) & pattern("#... .... ..#. ...."),
        _GLOW,
    )
    yield
    plot.strew("g", stamps("glowcap", "", SHEET), 3)
    plot.strew("f", stamps("heather", "", SHEET), 5)
    plot.strew("r", stamps("rush", "", SHEET), 3)
    yield


def _thicket(plot: Plot) -> Steps:
    """Tall mushrooms stand only where they have more of the thicket behind them."""
    rng, tall = plot.rng, stamps("thicket", "", SHEET)
    low = stamps("cluster", "", SHEET)[:2]
    for x, y in plot.area.cells("W"):
        across, down = x * TILE + 8 + rng.randint(-3, 3), (y + 1) * TILE - rng.randint(1, 5)
        behind, before = (plot.area.marks.get((x, y + dy), "W") for dy in (-1, 1))
        if behind != "W":
            plot.stand(rng.choice(tall[4:] if x % 2 else low), across, down + 3, shadow=False)
        elif (x + y) % 2 == 0:
            plot.stand(rng.choice(tall), across, down + 2, shadow=before != "W")
        elif before != "W" or y == plot.area.height - 1:
            plot.stand(rng.choice(low + tall[4:]), across, down + 2, shadow=False)
    yield


def _props(plot: Plot) -> Steps:
    tall, dead = stamps("tall mushroom", "", SHEET), stamp("dead tree", SHEET)
    for n, (x, y) in enumerate(plot.feet("MZ")):
        plot.stand(tall[n % len(tall)], x, y, shadow=False)
    for x, y in plot.feet("YZE"):
        for ink, across, down in (("T", 11, 4), ("t", 9, 3), ("F", 8, 2)):
            plot.picture.oval(ink, x, y - 2, across, down)
    plot.place("K", stamps("cluster", "", SHEET)[::2])
    plot.place("D", [dead])
    plot.place("Y", [dead, dead.mirrored()], shadow=False)
    plot.place("E", stamps("reeds", "", SHEET), shadow=False)
    plot.place("R", stamps("boulder", "#NSsm", STAMPS))
    for mark, name in zip("ICL", ("ink caps", "crystals", "lantern post"), strict=True):
        plot.place(mark, [stamp(name, SHEET)], shadow=mark == "I")
    yield
    plot.place("H", [stamp("hut", SHEET)], (3, 2))
    [(x, y)] = plot.feet("H", (3, 2))
    plot.above(weather.smoke((x + 14, y - 57), "Vv"), (x, y - 100, 48, 48))
    [(x, y)] = plot.feet("G", (5, 1))
    for dx, across in ((-2, 26), (-36, 13), (40, 14)):
        shadow(plot.picture, x + dx + 4, y - 3, across, 5, plot.shade)
    plot.stand(stamp("giants", SHEET), x, y + 1, shadow=False)
    plot.above(_spore_fall(x - 2, y - 50), (x - 48, y - 56, 96, 56))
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


def _life(plot: Plot) -> None:
    rng = plot.rng
    for x, y in plot.feet("U"):
        plot.animate(stamps("cauldron", "", SHEET), x, y, 10, shadow=False)
    for x, y in plot.feet("S"):
        plot.animate(stamps("snail", "", SHEET), x, y, 45)
    still, croaking = stamps("frog", "", SHEET)
    for x, y in plot.feet("J"):
        plot.animate([still] * 6 + [croaking, still] * 2, x, y, 14, shadow=False)
    for column, row in _WISPS:
        x, y = column * TILE, row * TILE
        wisp = weather.circling(stamps("wisp", "", SHEET), (x, y), (20, 7), 460)
        plot.above(wisp, (x - 24, y - 12, 48, 24))
    spores = [Layer.of_grid(grid) for grid in ("... .t. ...", ".T. TiT .T.", ".t. twt .t.")]
    plot.weather(weather.drift([*spores, spores[1]], 14, (3, -6), rng, (6, 0), 26))
