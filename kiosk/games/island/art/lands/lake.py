"""Northern Lights Lake: moonlit snow, lamps, and the aurora in black water and polished ice."""

from pathlib import Path

from kiosk.engine.painting import Field, Layer, curved, trace
from kiosk.games.island.art.lands import grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import flipbook, twinkle, wave
from kiosk.ui.art.scenery import spots, stamp, stamps

SHEET = Path(__file__).with_name("lake.txt")

_RINK = "_B"
_CURTAINS = (
    ("..UUTTtti", (16 * TILE, 10 * TILE + 2), 26, 0.1),
    ("..PPVVv", (24 * TILE, 12 * TILE + 2), 18, 0.6),
    ("..PPVVv", (7 * TILE, 24 * TILE + 2), 17, 0.4),
)
"""The aurora in the lake: its ramp, where its hem begins, its length in tiles, and its phase."""


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("OE", "~")
    canvas.treat(_RINK, "_")
    canvas.treat("|", "=")
    canvas.shade = ("cewimsSbBUtTdD", "eaibsSNBUNTFDK")
    yield from _snow(canvas)
    yield from waters.water(canvas, "~=_", "NUB", reaches=(14, 3), foam="", bank="UBb", waves="")
    yield from _rink(canvas)
    yield from rocks.mountain(canvas)
    canvas.tint("^", ("NSsmw", "NUSbi"))
    yield from grounds.planks(canvas, ramp="#KDdw")
    deck = canvas.mask("=", 0)
    snow = (deck - deck.moved(0, 3) | (deck - deck.shrunk(7)) & blotches(14)) & deck
    canvas.fill(snow.moved(0, 1), "b")
    canvas.fill(snow, "i")
    yield
    yield from _aurora(canvas)
    yield from grounds.tall_grass(canvas, "#FTt", "w")
    yield from _woods(canvas)
    yield from _camps(canvas)
    _life(canvas)
    yield


def _snow(canvas: AreaCanvas) -> Steps:
    everywhere, way = Mask.box(0, 0, 40 * TILE, 30 * TILE), canvas.mask(":")
    yield
    yield from grounds.sand(canvas, everywhere, "Bbi")
    woods = canvas.mask("TY", 0)
    heaps = blotches(22, 0.4).shrunk(2).grown(2) - way.grown(5)
    crests = heaps - heaps.moved(1, 2) | (heaps - heaps.moved(2, 6)) & pattern("#. .#")
    canvas.fill(crests, "i")
    canvas.fill((heaps.moved(1, 2) - heaps) & grain(5, 2, 0.8), "B")
    yield
    gloom = woods.grown(6).shrunk(9).moved(0, -4)
    canvas.tint(gloom | gloom.grown(4) & pattern("#. .#"))
    yield
    yield from grounds.path(canvas, way, "miw", ("b", "B"))
    canvas.scatter(way.shrunk(5), stamps("footprints", "bbb", SHEET), 0.5)
    for marks, span, reach in (("L", (1, 1), 20), ("K", (1, 1), 28), ("HI", (4, 2), 30)):
        for x, y in canvas.feet(marks, span):
            _lamplight(canvas, x, y + 2, reach)
    for x, y in canvas.feet("t"):
        for step in range(6):
            canvas.picture.centre(
                stamp("paw", SHEET), x - 14 + 6 * step, y - 2 * step - step % 2 * 4
            )
    yield


def _lamplight(canvas: AreaCanvas, x: int, y: int, reach: int) -> None:
    glow = Field.glow((2 * reach + 8, reach + 12))
    for ramp, swap in ((".####", ("Bsbmi", "samew")), ("..##", ("samew", "aeecc"))):
        canvas.picture.tint(swap, glow.inked(ramp, 1), x - reach - 4, y - reach // 2 - 6)


def _rink(canvas: AreaCanvas) -> Steps:
    """A rim of snow shows where a slide ends, and is open only where one can step off."""
    rng, ice = canvas.rng, canvas.mask("_", 0)
    (left, top), *_, (right, bottom) = sorted(canvas.cells("_"))
    size = width, height = (right - left + 1) * TILE, (bottom - top + 1) * TILE
    box = (left * TILE, top * TILE, width, height)
    shores = [cell for cell in canvas.area.floor if cell[0] in (left - 1, right + 1)]
    landings = Mask.squares([(x, y) for x, y in shores if top <= y <= bottom])
    rim = (ice.grown(6) | ice.grown(8) & blotches(8)).grown(1)
    lake = canvas.mask("~=_")
    for ink, drop in (("U", 5), ("B", 4), ("b", 2)):
        canvas.fill((rim | landings).moved(0, drop) & lake, ink)
    canvas.fill(rim | landings.grown(2), "i")
    wall = rim - ice - landings.swept(1, 0, 8).moved(-4, 0)
    canvas.fill(wall - wall.moved(2, 3), "w")
    canvas.fill(wall - wall.moved(-1, -2), "b")
    canvas.built |= rim.swept(0, 1, 5)
    yield
    sheet = Layer(size, "B")
    sheet.put(_curtain("....VVVv", width, 0.7, canvas), 0, -12)
    sheet.put(_curtain("...TTTtt", width, 0.2, canvas), 0, 34)
    sheen = Layer(size)
    for x, breadth in ((46, 12), (64, 3), (128, 18), (152, 4), (190, 7)):
        sheen.polygon("#", [(x, 0), (x + breadth, 0), (x + breadth - 80, height), (x - 80, height)])
    sheet.tint(("BTtVv", "btivi"), sheen)
    for skid in ("4,42 60,36 100,46 136,38", "70,8 50,40 74,70 100,60 80,48 60,88"):
        sheet.line("b", curved(trace(skid)))
    glosses = stamps("gloss", "", SHEET)
    for n, (x, y) in enumerate(spots((0, 0, width - 8, height - 8), 16, rng)):
        sheet.put(glosses[n % len(glosses)], x, y)
    canvas.picture.put(sheet, *box[:2])
    frost = ice - ice.shrunk(3) | (ice - ice.shrunk(6)) & pattern("#. .#")
    canvas.tint(frost, ("BTVb", "btvi"))
    canvas.tint(wall.swept(1, 1, 2) & ice, ("UBbitTvVP", "NUBbTFVPN"))
    canvas.below(twinkle(stamps("spark", "iiiww"), spots(box, 9, rng), 150, 9), box)
    yield


def _curtain(ramp: str, width: int, phase: float, canvas: AreaCanvas) -> Layer:
    """The reflection of an aurora curtain: brightest along its upper edge, fading downwards."""
    size = (TILE * 8, 40)
    rays = Field.noise(size, (3, 60), canvas.rng).mixed(Field.slope(size, 1, 1), 0.6)
    fall = Field.slope(size, 0.3, 1, 1, 0.85, 0.7, 0.55, 0.42, 0.3, 0.1)
    sheet, curtain = fall.times(rays).inked(ramp, 1), Layer((width, 64))
    for x in range(0, width, 2):
        hem = 12 + 8 * wave(x, 170, phase) + 4 * wave(x, 61, phase)
        depth = min(40, 2 + min(x, width - x))
        curtain.put(sheet.part((x % size[0], 0, 2, 40)).stretched((2, depth)), x, hem)
    return curtain


def _aurora(canvas: AreaCanvas) -> Steps:
    """Paint the reflected aurora in strips that rise and fall in turn, clear of the banks."""
    lake = (canvas.mask("~") - canvas.built).shrunk(7)
    stars = [Layer((1, 1), "b"), Layer((1, 1), "s"), Layer.of_grid(".B. BiB .B.")]
    canvas.scatter(lake, stars, 0.8)
    water, (left, top, _, _) = (lake | lake.grown(3) & pattern("#. .#")).stencil()
    yield
    for ramp, (x, y), length, phase in _CURTAINS:
        curtain = _curtain(ramp, length * TILE, phase, canvas)
        curtain = curtain.within(water, left - x, top - y + 12)
        for at in range(0, curtain.width, TILE):
            lifts = [curtain.part((at, lift - 2, TILE, 68)) for lift in range(4)]
            frames = [lifts[n] for n in (0, 0, 1, 2, 3, 3, 2, 1)]
            canvas.shimmer(frames, x + at, y - 13, 16, -at)
        yield


def _woods(canvas: AreaCanvas) -> Steps:
    canvas.strew("f", stamps("frost flower", "", SHEET), 4)
    canvas.place("T", stamps("fir", "", SHEET), stray=2)
    yield
    canvas.place("Y", stamps("young fir", "", SHEET), stray=2)
    boulders = stamps("boulder", "#NSsm", STAMPS)
    for boulder in boulders:
        boulder.rim(("NSsm", "biww"), 0, -4)
    canvas.place("R", boulders)
    yield


def _camps(canvas: AreaCanvas) -> Steps:
    names = ("drift", "crystals", "lantern", "snowman", "woodpile", "sledge", "fish rack")
    for mark, name in zip("UCLSWDN", names, strict=True):
        canvas.place(mark, [stamp(name, SHEET)])
    canvas.place("F", [stamp("fence", STAMPS).toned("KDdaw")])
    canvas.place("I", [stamp("igloo", SHEET)], (3, 2))
    [(x, y)] = canvas.feet("H", (4, 2))
    canvas.stand(stamp("hut", SHEET), x, y)
    canvas.above(weather.smoke((x + 21, y - 64), "sm"), (x + 8, y - 104, 40, 48))
    wheel = (x - 33, y - 80, 27, 27)
    canvas.above(flipbook(stamps("wind wheel", "", SHEET), wheel[:2], 8), wheel)
    yield


def _life(canvas: AreaCanvas) -> None:
    rng = canvas.rng
    for x, y in canvas.feet("K"):
        canvas.animate(stamps("fire", "", SHEET), x, y, 8, shadow=False)
    floes = [
        [floe.part((0, -dip, floe.width, floe.height + 1)) for dip in (0, 1)]
        for floe in stamps("floe", "", SHEET)
    ]
    for x, y in canvas.feet("O"):
        canvas.animate(rng.choice(floes), x, y, 50, shadow=False)
    for x, y in canvas.feet("E"):
        canvas.animate(stamps("seal", "", SHEET), x, y + 4, 36, shadow=False)
    for x, y in canvas.feet("h"):
        hare = weather.circling(stamps("hare", "", SHEET), (x, y - 8), (8, 3), 280)
        canvas.below(hare, (x - 20, y - 20, 40, 24))
    canvas.weather(weather.drift([Layer((1, 1), "w")], 14, (-3, 10), rng, (3, 0)))
    canvas.weather(weather.drift([Layer.of_grid(".w. wiw .w.")], 9, (-6, 19), rng, (5, 0)))
