"""Mirror Dunes: a caravan at an oasis, a court of mirrors, and the great looking-glass."""

from math import sin, tau
from pathlib import Path

from kiosk.engine.painting import Layer, curved, shape, trace
from kiosk.games.island.art.arenas.props import prop
from kiosk.games.island.art.lands import flora, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import twinkle
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("dunes.txt")

_CRESTS = trace(
    "150,100 70,146 176,132 130,200 350,244 400,262 470,300 440,336 262,306 216,342 268,364 "
    "400,362 96,344 372,420 96,436 222,408 500,184 590,184 530,250 190,196 330,282"
)
"""The top of each dune."""
_BLUE_TENT = ("rRW", "bBU")


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("_/\\LXDWG@*", "_")
    canvas.treat("Q", "#")
    canvas.shade = ("cyeadoOlgGtbBwms", "aoadDODGGFTBUmsS")
    yield from _sand(canvas)
    yield from _trail(canvas)
    yield from grounds.lawn(canvas, canvas.mask(",~").grown(3))
    yield from waters.water(canvas, "~", "BTt", reaches=(15, 6), foam="ti", waves="bw")
    yield from _court(canvas)
    yield from _mesas(canvas)
    yield from rocks.mountain(canvas)
    yield from grounds.tall_grass(canvas, "KOyc", "w")
    yield from _plants(canvas)
    yield from _camp(canvas)
    yield from _glass(canvas)
    _wind(canvas)
    yield


def _sand(canvas: AreaCanvas) -> Steps:
    ripples = Layer((96, 42), "a")
    for row in range(-1, 8):
        line = [
            (x, 6 * row + 2.4 * sin(tau * (x / 48 + row / 7)) + sin(tau * (x / 32 - 2 * row / 7)))
            for x in range(0, 97, 2)
        ]
        ripples.line("e", line)
    everywhere = ~Mask()
    canvas.fill(everywhere, ripples)
    yield
    canvas.fill(blotches(30, 0.4).frayed(grain(5, 2), 3), "a")
    yield
    dunes = [_dune(52, 20), _dune(42, 15), _dune(60, 24)]
    yield
    for n, (x, y) in enumerate(sorted(_CRESTS, key=lambda crest: crest[1])):
        dune = dunes[n % len(dunes)]
        canvas.picture.put(dune, x - dune.width // 2, y)
    yield
    canvas.scatter(canvas.mask(".").shrunk(4), stamps("scrub", "", SHEET), 0.3)
    yield


def _dune(run: int, rise: int) -> Layer:
    """A rippled slope in the sun and a short one in shade, which meet in a snaking crest."""
    size = (2 * run, 2 * rise)
    crest = curved(
        [(0, rise * 1.5), (run * 0.6, rise * 1.3), (run, rise * 0.3), (run * 2 - 1, rise * 0.35)]
    )
    back = curved([crest[-1], (run * 1.1, -3), (run * 0.4, rise * 0.3), crest[0]])
    foot = curved([crest[-1], (run * 1.4, rise * 0.8), (run * 0.9, rise * 1.8), crest[0]])
    dune, mesh = Layer(size), Layer.of_grid("#. .#").tiled(size)
    sunny, lee = shape(crest + back, "e", size), shape(crest + foot, "d", size)
    for slope, dx, dy in ((sunny, -3, -2), (lee, 3, 2)):
        dune.put(slope.within(mesh), dx, dy)
    dune.put(sunny)
    for step in (4, 8, 12):
        ripple = Layer(size)
        ripple.line("y", [(x - step, y - step * 0.7) for x, y in crest[step // 2 : -step // 2]])
        dune.put(ripple.within(sunny))
    dune.put(lee)
    dune.line("c", crest)
    return dune


def _trail(canvas: AreaCanvas) -> Steps:
    way = canvas.mask(":").shrunk(2)
    yield from grounds.path(canvas, way, "aec", ("a", "d"))
    canvas.scatter(way.shrunk(6), stamps("slab", "", SHEET), 1.1)
    yield


def _mesas(canvas: AreaCanvas) -> Steps:
    """Red rock, with so many knobs on top that nobody takes it for sand."""
    yield from rocks.cliff(canvas, "#", "KWOoa", "DOo", height=18, tiers=2, bare=True)
    rock = canvas.mask("#")
    top = rock.shrunk(13) - (~rock).swept(0, -1, 46)
    knobs = stamps("knob", "", SHEET)
    for x, y in top.pieces(TILE):
        dx, dy = canvas.rng.randint(2, 14), canvas.rng.randint(6, 16)
        if canvas.area.mark((x // TILE, y // TILE)) == "#" and canvas.rng.random() < 0.8:
            canvas.picture.stand(canvas.rng.choice(knobs), x + dx, y + dy)
    yield


def _court(canvas: AreaCanvas) -> Steps:
    """Dark tiles in the court let the beam shine, and pale ones lie before the looking-glass."""
    court = Mask.box(12 * TILE, 5 * TILE, 13 * TILE, 9 * TILE)
    terrace = Mask.box(27 * TILE, 5 * TILE, 11 * TILE, 4 * TILE)
    yield from grounds.paving(canvas, terrace, "daec")
    canvas.fill(terrace - terrace.shrunk(5), Layer.of_grid("TTtT TtTt tTTT TtTt"))
    canvas.fill(terrace.shrunk(5) - terrace.shrunk(6) | terrace.grown(1) - terrace, "D")
    tile = Layer((TILE, TILE), "F")
    tile.fill("T", 0, 0, 15, 15)
    tile.line("F", [(7, 3), (11, 7), (7, 11), (3, 7), (7, 3)])
    tile.line("t", [(0, 2), (0, 0), (4, 0)])
    plain = Layer((TILE, TILE), "F")
    plain.fill("T", 0, 0, 15, 15)
    plain.fill("F", 7, 7)
    floor = plain.tiled((2 * TILE, 2 * TILE))
    floor.put(tile)
    floor.put(tile, TILE, TILE)
    canvas.fill(court, floor)
    walls = Mask.squares(canvas.area.cells("W"))
    drifts = (
        court & (~court.shrunk(19)).frayed(blotches(14), 4) & blotches(26, 0.5) & walls.grown(8)
    )
    canvas.fill(drifts.grown(2) & pattern("#. .#") & court | drifts, "a")
    canvas.tint(walls.swept(1, 1, 4) - walls, ("Ttaed", "FTdaD"))
    yield
    cells = set(canvas.area.cells("W"))
    for x, y in sorted(cells):
        across = {(x - 1, y), (x + 1, y)} <= cells
        along = {(x, y - 1), (x, y + 1)} <= cells
        canvas.picture.put(stamp("wall top" if along else "wall", SHEET), x * TILE, y * TILE)
        if not (across or along) or (y == 5 and x % 4 == 0):
            canvas.stand(stamp("pier", SHEET), x * TILE + 8, (y + 1) * TILE, shadow=False)
    canvas.place("D", [stamp("sundial", SHEET)], shadow=False)
    yield


def _plants(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    canvas.strew("f", stamps("bloom", "RRRrp", STAMPS), 4)
    pond = canvas.mask("~")
    canvas.scatter(pond.shrunk(9) - pond.shrunk(16), [prop("lily pad")], 1.2)
    canvas.scatter(pond.grown(3) - pond, [prop("reeds")], 2.5)
    canvas.place("P", [flora.palm(32, 6), flora.palm(26, -5)])
    canvas.place("U", [flora.crown((20, 16), "FGgl", rng)])
    yield
    canvas.place("C", stamps("cactus", "", SHEET), stray=2)
    canvas.place("R", stamps("boulder", "KWOoa", STAMPS))
    canvas.strew("b", [prop("skull")])
    canvas.place("B", [stamp("ribs", SHEET)], (4, 1))
    canvas.place("A", [stamp("face", SHEET)], (3, 2), shadow=False)
    yield


def _camp(canvas: AreaCanvas) -> Steps:
    tent = stamp("tent", SHEET)
    for (x, y), cloth in zip(
        canvas.feet("T", (3, 2)), (tent, tent.swapped(_BLUE_TENT)), strict=True
    ):
        canvas.stand(cloth, x, y)
    for x, y in canvas.feet("r", (2, 1)):
        canvas.picture.stand(stamp("rug", SHEET), x + 8, y + 3)
    canvas.place("J", [stamp("jars", SHEET)])
    canvas.place("K", [stamp("cargo", SHEET)])
    calm, chewing = stamps("camel", "", SHEET)
    for n, (x, y) in enumerate(canvas.feet("M", (2, 1))):
        pair = [f.swapped(_BLUE_TENT) if n else f.mirrored() for f in (calm, chewing)]
        canvas.animate(pair * 3 + pair[:1] * 4, x, y, 18)
    fires = []
    for flame in stamps("flame", "", SHEET):
        fires.append(fire := Layer((TILE, 24)))
        fire.stand(stamp("hearth", SHEET), 8, 24)
        fire.stand(flame, 8, 20)
    for x, y in canvas.feet("F"):
        canvas.animate(fires, x, y, 8, shadow=False)
        canvas.above(weather.smoke((x, y - 14)), (x - 8, y - 56, 32, 48))
    for x, y in canvas.feet("I"):
        canvas.animate(stamps("brazier", "", STAMPS), x, y, 8)
    for x, y in canvas.feet("s"):
        scarab = weather.circling(stamps("scarab", "", SHEET), (x, y - 8), (10, 3), 480)
        canvas.below(scarab, (x - 16, y - 16, 32, 16))
    yield


def _glass(canvas: AreaCanvas) -> Steps:
    """Light runs over the looking-glass, motes circle it, and every shard glints in its turn."""
    spark = stamps("spark", "wwiww")
    shards = stamps("shards", "", SHEET)
    for n, (x, y) in enumerate(canvas.feet("SQ")):
        shard = shards[n % len(shards)]
        canvas.stand(shard, x, y + 1)
        tip = (x, y - shard.height + 5)
        canvas.above(twinkle(spark, [tip], 130 + 17 * n, 7), (x - 8, tip[1] - 8, 16, 16))
    yield
    [(x, y)] = canvas.feet("G", (4, 2))
    frame = stamp("looking-glass", SHEET)
    canvas.stand(frame, x, y)
    pane = Layer((40, 40))
    pane.oval("#", 20, 20, 20)
    glass = frame.part((frame.width // 2 - 20, frame.height - 56, 40, 40)).within(pane)
    gleams = []
    for reach in range(0, 96, 8):
        band = Layer(pane.size)
        band.line("#", [(reach, 0), (reach - 40, 40)], 7)
        band.line("#", [(reach - 9, 0), (reach - 49, 40)], 2)
        gleams.append(glass.swapped(("UBbitT", "biwwwi")).within(band))
    canvas.animate(gleams + [Layer(pane.size)] * 14, x, y - 16, 5, shadow=False)
    yield


def _wind(canvas: AreaCanvas) -> None:
    rng = canvas.rng
    grains = [Layer.of_grid(grid) for grid in ("eccww", "e.ccw", "..ecc")]
    canvas.weather(weather.drift(grains, 14, (90, 10), rng, (0, 4), 14), hold=1)
    canvas.weather(
        weather.drift(stamps("tumbleweed", "", SHEET), 2, (44, 3), rng, (0, 7), 7, 2), hold=1
    )
