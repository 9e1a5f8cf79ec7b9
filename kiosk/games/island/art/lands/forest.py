"""Whispering Forest: deep woods round a brook, a glade of bellflowers, and the oldest tree."""

from math import sin, tau
from pathlib import Path

from pygame import Surface

from kiosk.engine.painting import Layer
from kiosk.games.island.art.arenas.props import props
from kiosk.games.island.art.lands import grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, flipbook, twinkle
from kiosk.ui.art.scenery import scatter, stamp, stamps

SHEET = Path(__file__).with_name("forest.txt")

_SUNLIT = ("FGgDdTt", "Ggldati")
_SHAFTS = ((9, 21), (20, 22), (16, 12), (30, 22), (37, 22), (33, 11), (6, 27), (7, 12))
"""The cells on which the sun falls through the leaves."""


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("Q", "~")
    canvas.treat("ABCD", ",")
    canvas.treat("W", ".")
    canvas.shade = ("lgGFadDtTibmsS", "gGF#dDKTFtBsSN")
    yield from _floor(canvas)
    yield from waters.water(canvas, ramp="Tt", reaches=(4,), foam="tt", bank="#KD", waves="ti")
    yield from rocks.mountain(canvas)
    waters.waterfall(canvas, 29 * TILE, 0, 6 * TILE + 10, 22, "Ttiw")
    yield from grounds.planks(canvas)
    yield from grounds.tall_grass(canvas, "FGlc", "o")
    yield from _woods(canvas)
    yield from _undergrowth(canvas)
    yield from _old_tree(canvas)
    yield from _clearings(canvas)
    yield from _sunlight(canvas)
    _life(canvas)
    yield


def _floor(canvas: AreaCanvas) -> Steps:
    whole = ~Mask()
    yield from grounds.lawn(canvas, whole, "FGg", sunny=0.3)
    wood = canvas.mask("W")
    yield
    moss = (blotches(26, 0.22) - wood.grown(10)).frayed(grain(1, 2, 0.4), 3)
    yield
    canvas.tint(moss, ("FGg", "Ggl"))
    yield
    canvas.scatter(whole - moss, stamps("clover", "", SHEET), 0.25)
    yield
    yield from grounds.path(canvas, ":,", "Dda", ("Ggl", "FGG"))
    earth = canvas.mask(":,")
    canvas.tint(
        (earth - earth.shrunk(5)) & grain(3, 1, 0.3) & blotches(30, 0.3).grown(8), ("d", "D")
    )
    yield
    canvas.scatter(blotches(30, 0.3) - earth.shrunk(9), stamps("litter", "", SHEET), 1.2)
    yield
    gloom = wood.grown(3).moved(2, 3).frayed(grain(3, 2), 4)
    canvas.tint(gloom)
    yield


def _woods(canvas: AreaCanvas) -> Steps:
    """Paint the woods. Trunks show only along the southern edge, with only crowns behind."""
    rng, wood = canvas.rng, set(canvas.area.cells("W"))
    crowns = stamps("crown", "", SHEET)
    crowns += [crown.mirrored() for crown in crowns[:1]]
    lit, dim, gold = ([c.toned(ramp) for c in crowns] for ramp in ("#FGgl", "#FFGg", "KWOoy"))
    fir = stamp("fir", SHEET)
    oaks, maples = [_tree(c) for c in lit], [_tree(c) for c in gold]

    def is_open(x: int, y: int) -> bool:
        return canvas.area.marks.get((x, y), "W") not in "WU"

    bushes = stamps("shrub", "#FGgl", SHEET)
    dark_bushes = stamps("shrub", "#FFGg", SHEET)
    for n, (x, y) in enumerate(sorted(wood), 1):
        across, down = x * TILE + 8 + rng.randint(-3, 3), (y + 1) * TILE - rng.randint(1, 6)
        edge = is_open(x - 1, y) or is_open(x + 1, y) or is_open(x, y + 1)
        if is_open(x, y - 1) or (edge and (x + y) % 2):
            canvas.stand(rng.choice(bushes + dark_bushes), across, down + 4, shadow=False)
        elif (x + y) % 2:
            canvas.picture.stand(rng.choice(dark_bushes), across, down)
        elif is_open(x, y + 1) and not is_open(x, y - 2):
            canvas.stand(fir if rng.random() < 0.2 else rng.choice(oaks), across, down)
        elif edge or is_open(x, y - 2):
            canvas.stand(rng.choice(lit), across, down + 5, shadow=False)
        else:
            behind_old_tree = x < 14 and y < 7
            kinds = dim if behind_old_tree else [*dim, *dim, *dim, lit[0], fir, fir, fir, gold[0]]
            canvas.stand(rng.choice(kinds), across, down + 5, shadow=False)
        if n % 200 == 0:
            yield
    canvas.place("T", oaks)
    canvas.place("Y", maples)
    canvas.place("U", bushes)
    yield


def _tree(crown: Layer) -> Layer:
    tree = Layer((crown.width, crown.height + 15))
    tree.stand(stamp("trunk", SHEET), tree.width // 2, tree.height)
    tree.put(crown)
    return tree


def _undergrowth(canvas: AreaCanvas) -> Steps:
    blooms = [b for ramp in ("mmmww", "oooyc") for b in stamps("bloom", ramp, STAMPS)]
    canvas.strew("f", blooms, 4)
    canvas.strew("b", stamps("bluebell", "", SHEET), 6)
    canvas.strew("m", stamps("toadstool", "", SHEET), 2)
    for x, y in canvas.feet("Y"):
        scatter(
            canvas.picture,
            stamps("litter", "", SHEET)[:2],
            (x - 20, y - 10, 40, 20),
            20,
            canvas.rng,
        )
    yield
    canvas.scatter(canvas.mask("~").shrunk(10) - canvas.built, stamps("lily", "", SHEET), 0.45)
    canvas.place("F", stamps("fern", "", SHEET), stray=1)
    boulders = [_mossy(rock) for rock in stamps("boulder", "NSsmw", STAMPS)]
    canvas.place("R", boulders)
    canvas.place("Q", boulders, shadow=False)
    yield


def _mossy(rock: Layer) -> Layer:
    for n, tuft in enumerate(stamps("moss", "Ggl") * 2):
        rock.coat(tuft, 2 + 3 * n, 1 + n % 2)
    return rock


def _old_tree(canvas: AreaCanvas) -> Steps:
    [(x, y)] = canvas.feet("O", (5, 2))
    canvas.tint(Mask.box(x - 52, y - 22, 118, 6).grown(20) - grain(3, 2, 0.15))
    canvas.stand(stamp("old tree", SHEET), x, y, shadow=False)
    canvas.animate(_hanging("swing seat", 34, 5, (-5, 5)), x - 48, y - 24, 9, shadow=False)
    for dx, drop in ((-31, 13), (36, 15), (54, 8), (72, 3)):
        frames = _hanging("paper lantern", drop, 2, (0,))
        corner = (x + dx - frames[0].width // 2, y - 62)
        canvas.above(flipbook(frames, corner, 12 + drop % 4), (*corner, *frames[0].size))
    yield


def _hanging(name: str, drop: int, reach: int, ropes: tuple[int, ...]) -> list[Layer]:
    """A thing that swings on its ropes, `reach` to either side."""
    thing, frames = stamp(name, SHEET), []
    for step in range(12):
        frame = Layer((thing.width + 2 * reach, drop + thing.height))
        middle, out = frame.width // 2, round(reach * sin(step / 12 * tau))
        for rope in ropes:
            frame.line("a", [(middle + rope, 0), (middle + rope + out, drop)])
        frame.stand(thing, middle + out, frame.height - abs(out) // 4)
        frames.append(frame)
    return frames


def _clearings(canvas: AreaCanvas) -> Steps:
    names = ("stump", "beehive", "owl statue", "lantern post")
    for mark, name in zip("SHIL", names, strict=True):
        canvas.place(mark, [stamp(name, SHEET)])
    for mark, name, width in (("K", "log", 3), ("N", "tent", 2), ("P", "woodpile", 2)):
        canvas.place(mark, [stamp(name, SHEET)], (width, 1))
    for x, y in canvas.feet("X"):
        canvas.animate(stamps("campfire", "", SHEET), x, y, 8, shadow=False)
        canvas.above(weather.smoke((x, y - 12), "sm"), (x - 8, y - 56, 32, 48))
    yield


def _sunlight(canvas: AreaCanvas) -> Steps:
    """Pools of light on the ground, and over each a slanting shaft with motes in it."""
    pools = Mask()
    for x, y in _SHAFTS:
        pools |= Mask.box(x * TILE + 2, y * TILE + 7, 12, 1)
    flecks = pools.swept(1, 0, 12).moved(-6, 0).grown(11) & grain(3, 2, 0.25)
    canvas.tint(pools.grown(4).frayed(grain(5, 1), 5) | flecks, _SUNLIT)
    shafts = [_shaft(phase).sprite() for phase in range(4)]
    sparks = stamps("spark", "lllcw")[:2]
    for column, row in _SHAFTS:
        x, y = column * TILE - 44, row * TILE - 74
        motes = [(x + 14 + down / 2 + canvas.rng.randint(-6, 6), y + down) for down in (30, 48, 66)]
        canvas.above(_flicker(shafts, x, y), (x, y, 68, 80))
        canvas.above(twinkle(sparks, motes, 130, hold=24), (x, y, 68, 80))
    yield


def _shaft(phase: int) -> Layer:
    """Thin rays, so that whoever walks through them stays in plain sight."""
    shaft = Layer((68, 80))
    for n, x in enumerate((2, 4, 6, 8, 10, 16, 18, 23, 25)):
        top = 12 + round(10 * sin(n * 2.1 + phase * tau / 4))
        for y in range(top // 2 * 2, 80 - n * 5 % 7, 2):
            if top + 16 < y < 66 or y % 4 == n % 2 * 2:
                shaft.fill("c" if n % 3 else "l", x + y // 2, y)
    return shaft


def _flicker(sprites: list[Surface], x: int, y: int) -> Motion:
    return lambda tick: [(sprites[(tick + x) // 24 % len(sprites)], x, y)]


def _life(canvas: AreaCanvas) -> None:
    rng = canvas.rng
    alert, grazing, chewing = stamps("deer", "", SHEET)
    for x, y in canvas.feet("E"):
        canvas.animate([alert] * 5 + [grazing, chewing] * 4, x - 2, y, 22)
    sitting, nibbling = stamps("rabbit", "", SHEET)
    for x, y in canvas.feet("Z"):
        canvas.animate([sitting] * 4 + [nibbling, sitting] * 2, x, y - 2, 14)
    bee = [Layer.of_grid(grid) for grid in (".w. yKy", "w.w yKy")]
    for x, y in canvas.feet("H"):
        for reach, period in (((12, 5), 130), ((7, 9), 170)):
            canvas.above(
                weather.circling(bee, (x + 4, y - 14), reach, period), (x - 12, y - 28, 32, 28)
            )
    wings = stamps("butterfly", "UBBbi", STAMPS)
    for x, y in canvas.feet("f")[::3]:
        canvas.above(weather.circling(wings, (x, y - 14), (12, 6), 260), (x - 16, y - 24, 32, 20))
    for x, y in ((27 * TILE, 9 * TILE), (21 * TILE, 14 * TILE), (3 * TILE, 15 * TILE + 8)):
        trout = weather.circling(stamps("trout", "", SHEET), (x, y), (14, 5), 380)
        canvas.below(trout, (x - 20, y - 8, 40, 16))
    for ramp, speed in (("OOoy", (7, 15)), ("ggll", (5, 11))):
        canvas.weather(weather.drift(props("leaf", ramp), 6, speed, rng, (7, 0), 16))
