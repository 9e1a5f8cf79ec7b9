"""The heart of the mountain, where Morrow counts the days and keeps the table laid for two."""

from pathlib import Path
from random import Random

from kiosk.engine.painting import Field, Layer, Size, Swap, jagged, polar
from kiosk.games.island.art.arenas.props import prop, props
from kiosk.games.island.art.lands import grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain
from kiosk.games.island.rules.world.area import BACK, TILE, TRAINER
from kiosk.ui.art.ambience import flipbook, sail, twinkle
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("cave.txt")

_AMETHYST, _AQUA = "PVvpw", "UTtiw"
_WARM: Swap = ("#NPSs", "NPVsm")
_COLD: Swap = ("#NPUS", "NUUBs")


def paint(canvas: AreaCanvas) -> Steps:
    canvas.shade = ("NPVSsUB", "#NPNSNU")
    yield from _floor(canvas)
    yield from _pools(canvas)
    yield from _way(canvas)
    yield from _walls(canvas)
    yield from _writing(canvas)
    yield from _crystals(canvas)
    yield from _belongings(canvas)
    _air(canvas)
    yield


def _light(canvas: AreaCanvas, x: int, y: int, size: Size, swap: Swap) -> None:
    pool = Field.glow(size).inked(".##", 1)
    canvas.picture.tint(swap, pool, x - size[0] // 2, y - size[1] // 2)


def _floor(canvas: AreaCanvas) -> Steps:
    whole = Mask.box(0, 0, *canvas.picture.size)
    canvas.fill(whole, grounds.texture("N", stamps("crack", "###PP", STAMPS), 50, canvas.rng))
    shelves = blotches(22, 0.5).frayed(grain(5, 1)) & whole
    yield
    canvas.fill(shelves.moved(0, 1) - shelves, "#")
    canvas.fill(shelves, grounds.texture("P", stamps("crack", "NNNVV", STAMPS), 50, canvas.rng))
    canvas.scatter(canvas.mask("."), stamps("pebble", "#NNSs"), 0.4)
    for x, y in ((232, 96), (246, 98), (238, 106), (252, 108), (244, 116), (104, 244), (118, 246)):
        canvas.picture.put(prop("tally").flat("V"), x, y)
    yield


def _pools(canvas: AreaCanvas) -> Steps:
    yield from waters.water(canvas, ramp="NUB", reaches=(26, 6), foam="", bank="#NS", waves="")
    still = canvas.mask("~").shrunk(12)
    rings = []
    for radius, ink in ((2, "i"), (4, "b"), (6, "b"), (8, "B"), (10, "B")):
        rings.append(ring := Layer((22, 12)))
        ring.oval(ink, 11, 6, radius, radius / 2)
        ring.oval(".", 11, 6, radius - 1, radius / 2 - 0.9)
    for x, y in still.spots(260, canvas.rng):
        canvas.shimmer(rings + [Layer((22, 12))] * 14, x - 11, y - 4, 12, canvas.rng.randrange(228))
    boat = stamp("paper boat", SHEET)
    bobbing = [boat.part((0, -dip, boat.width, boat.height + 1)) for dip in (0, 1)]
    for x, y in ((48, 170), (118, 196), (244, 184), (292, 158)):
        canvas.animate(bobbing, x, y, 50, shadow=False)
    yield


def _way(canvas: AreaCanvas) -> Steps:
    """Worn slabs lead over a bridge to the ring that Morrow has paced into the floor."""
    bridge = canvas.mask("=", 0)
    canvas.tint(bridge.swept(1, 1, 5) - bridge)
    canvas.fill(canvas.mask(":=", 0).grown(1), "#")
    yield from grounds.paving(canvas, ":=", "#NSs")
    picture = canvas.picture
    [(x, y)] = canvas.feet(TRAINER)
    for ink, drop, across, down in (
        ("#", -3, 47, 31), ("N", -3, 46, 30), ("s", -7, 46, 29), ("S", -6, 45, 28),
        ("T", -6, 37, 23), ("S", -6, 36, 22), ("t", -6, 28, 17), ("U", -6, 27, 16),
    ):  # fmt: skip
        picture.oval(ink, x, y + drop, across, down)
    for n in range(16):
        dx, dy = polar((0, 0), 1, (n + 0.5) / 16)
        picture.line("N", [(x + dx * reach, y - 6 + dy * reach * 0.62) for reach in (38, 44)])
        picture.centre(stamps("rune", "", SHEET)[n % 3], x + dx * 32, y - 6 + dy * 20)
    post = stamp("baluster", SHEET)
    cells = canvas.area.cells("=")
    for column, row in cells:
        for side in (0, 1):
            if (column + 2 * side - 1, row) not in cells:
                left = (column + side) * TILE
                picture.fill("#", left - 2, row * TILE, 5, TILE)
                picture.fill("s", left - 1, row * TILE, 3, TILE)
                canvas.stand(post, left, row * TILE + 12, shadow=False)
    door = canvas.area.spot(BACK)[0] * TILE + 8
    _light(canvas, door, picture.height, (84, 70), ("#NSs", "Ssmw"))
    yield


def _walls(canvas: AreaCanvas) -> Steps:
    """The rock goes on beyond the map, and its lit brink shows where the floor ends."""
    width, height = canvas.picture.size
    rock = canvas.mask("#") | Mask.box(0, height + 8, width, 80) | Mask.box(width, 0, 48, height)
    near = rock - rock.shrunk(13) - (~rock).swept(0, -1, 44)
    yield from rocks.cliff(canvas, rock, "#NSVv", "##S", height=46, bare=True)
    canvas.tint(rock & Mask.box(0, 0, width, 30).frayed(grain(4, 3), 8), ("NSVv", "#NPV"))
    brink = rock.shrunk(3) - rock.shrunk(7) | near & rock.shrunk(7)
    boulders, rng = stamps("boulder", "#NPSs", STAMPS), canvas.rng
    yield
    for x, y in (brink - (~rock).grown(8)).pieces(9):
        if y > 6 * TILE:
            canvas.picture.centre(
                rng.choice(boulders), x + rng.randint(1, 7), y + rng.randint(1, 7)
            )
    yield


def _writing(canvas: AreaCanvas) -> Steps:
    """Paint two smooth patches on the north wall, for Morrow's tally of days and his wish."""
    rng, tally = canvas.rng, prop("tally")
    for left, top, width, height in ((94, 25, 58, 32), (214, 27, 58, 30)):
        slab = Layer((width, height))
        corners = [(5, 2), (width - 6, 2), (width - 2, height - 2), (2, height - 2), (5, 2)]
        slab.polygon("P", jagged(corners, 1.5, rng))
        slab.rim(("P", "V"), -1, -1)
        for y in range(5, height - 7, 8):
            for x in range(7 if left < 176 else 34, width - 12, 12):
                slab.coat(tally.flat(rng.choice("vvV")), x, y + rng.randint(-1, 0))
        if left > 176:
            slab.coat(stamp("chalk", SHEET), 7, 9)
        canvas.picture.put(slab.outlined("#"), left, top)
    yield


def _crystals(canvas: AreaCanvas) -> Steps:
    kinds = [stamps("crystals", ramp, SHEET) for ramp in (_AMETHYST, _AQUA)]
    glints = []
    for n, (x, y) in enumerate(canvas.feet("C")):
        _light(canvas, x, y - 4, (76, 52), (_WARM, _COLD)[n % 2])
        canvas.stand(kinds[n % 2][n // 2 % 2], x, y, shadow=False)
        glints.append((x, y - 18))
    yield
    shards = [shard for ramp in (_AMETHYST, _AQUA) for shard in stamps("shard", ramp, SHEET)]
    rock = canvas.mask("#")
    canvas.scatter(rock.shrunk(4) - rock.shrunk(22) - Mask.box(88, 0, 188, 64), shards, 0.6)
    canvas.place("S", stamps("stalagmite", "", SHEET))
    [(x, y)] = canvas.feet("G", (3, 2))
    _light(canvas, x, y - 20, (112, 100), _COLD)
    _light(canvas, x, y - 20, (80, 76), _COLD)
    great = stamp("great crystal", SHEET)
    pulse = [great.toned(ramp) for ramp in (_AQUA, _AQUA, "TTtww", "Ttiww", "TTtww")]
    canvas.animate(pulse, x, y - 2, 30, shadow=False)
    for dx, rubble in zip((-17, 16), stamps("boulder", "#NUBb", STAMPS), strict=False):
        canvas.stand(rubble, x + dx, y + 1, shadow=False)
    glints += [(x, y - 52), (x - 15, y - 36), (x + 17, y - 38)]
    canvas.above(twinkle(stamps("spark", "vvviw"), glints, 240), (0, 0, *canvas.picture.size))
    yield


def _belongings(canvas: AreaCanvas) -> Steps:
    notes = props("note", "NNsmw")
    canvas.strew("n", notes, 2)
    for x, y in canvas.feet("N"):
        for dx, dy in ((-13, -1), (12, 1), (-3, 4)):
            canvas.picture.centre(canvas.rng.choice(notes).swapped(("wms", "msS")), x + dx, y + dy)
    heaps = stamps("heap", "", SHEET)
    for n, (x, y) in enumerate(canvas.feet("N")):
        canvas.stand(heaps[n % len(heaps)], x, y)
    canvas.place("B", [stamp("bed", SHEET)], (2, 1))
    yield
    [(x, y)] = canvas.feet("T", (2, 1))
    _light(canvas, x, y - 6, (120, 70), _WARM)
    for ink, inset in (("K", 0), ("W", 1), ("o", 3), ("W", 4), ("R", 7), ("W", 8)):
        canvas.picture.oval(ink, x, y - 4, 38 - inset, 16 - inset)
    canvas.stand(prop("table"), x, y)
    canvas.stand(prop("chair"), x - 26, y - 1)
    canvas.stand(prop("chair").mirrored(), x + 26, y - 1)
    canvas.above(flipbook(props("flame"), (x - 3, y - 32), 22), (x - 8, y - 32, 16, 16))
    lanterns = []
    for flame in stamps("flame", "", SHEET):
        lanterns.append(lantern := stamp("lantern", SHEET).copy())
        lantern.put(flame, 4, 6)
    for x, y in canvas.feet("L"):
        _light(canvas, x, y - 3, (56, 38), _WARM)
        canvas.animate(lanterns, x, y, 22, shadow=False)
    yield


def _wisp(width: int, rng: Random) -> Layer:
    size = (width, 20)
    density = Field.glow(size).mixed(Field.noise(size, (9, 4), rng), 0.3)
    thin, thick = (Layer.of_grid(grid).tiled(size) for grid in ("s... ..s.", "s. .s"))
    wisp = thin.within(density.inked(".###", 0))
    wisp.put(thick.within(density.inked(".#", 0)))
    return wisp


def _air(canvas: AreaCanvas) -> None:
    rng, whole = canvas.rng, (0, 0, *canvas.picture.size)
    for y, width, speed in ((158, 96, 3), (190, 80, -2), (246, 88, 4), (280, 64, -3)):
        fog = sail(_wisp(width, rng), (rng.randrange(300), y), speed, whole[2])
        canvas.below(fog, (0, y, whole[2], 20))
    for centre in ((64, 164), (286, 204)):
        canvas.above(weather.circling(stamps("bat", "", SHEET), centre, (34, 12), 380), whole)
    canvas.weather(weather.drift(stamps("spark", "TTTti")[:2], 10, (0, -3), rng, (5, 0), 50))
