"""Wind Cliffs: green plateaus above the clouds, rope bridges, kites, and the mill."""

from collections.abc import Iterator
from math import pi, sin
from pathlib import Path

from kiosk.engine.painting import Layer, curved, polar
from kiosk.games.island.art.arenas.props import props
from kiosk.games.island.art.lands import flora, grounds, weather
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.ambience import Motion, Placed, flipbook, wave
from kiosk.ui.art.scenery import fir, stamp, stamps, wisp

SHEET = Path(__file__).with_name("cliffs.txt")

_SAIL = 31
_CLOTHS = (("", ""), ("rRcyo", "bBitT"), ("rRcyo", "vVwpr"))


def paint(canvas: AreaCanvas) -> Steps:
    canvas.treat("urdl,!OI", "~")
    canvas.treat("!", ":")
    canvas.treat("|", "=")
    within = Mask.box(-TILE, 0, 42 * TILE, 26 * TILE)
    chasm = canvas.mask("~=^", 3)
    yield
    land = within - chasm | canvas.mask(":").grown(1) - canvas.mask("=", 0)
    yield
    yield from _depths(canvas)
    yield from _clouds(canvas, land)
    yield from _faces(canvas, land)
    yield from _peaks(canvas)
    canvas.fill(land.grown(2).moved(0, 1), "K")
    yield from grounds.lawn(canvas, land, sunny=0.4)
    yield from grounds.path(canvas, canvas.mask(":").shrunk(3) & land)
    yield from _bridges(canvas)
    yield from grounds.tall_grass(canvas, "FGlc", "w")
    yield from _pasture(canvas)
    yield from _mill(canvas)
    yield from _flags(canvas)
    yield from _sky(canvas)


def _gorge(canvas: AreaCanvas) -> Mask:
    """The area where the gusts blow. It must be dark for them to show."""
    return Mask.squares(canvas.area.cells("urdl,")).grown(18)


def _depths(canvas: AreaCanvas) -> Steps:
    gorge = _gorge(canvas)
    canvas.picture.fill("B", 0, 0, *canvas.picture.size)
    deep = gorge.grown(10).frayed(blotches(26), 12)
    canvas.fill(deep.frayed(pattern("#. .#"), 5).frayed(pattern("#. .."), 6), "U")
    yield
    canvas.scatter(gorge, [wisp((width, 7), "BN", canvas.rng) for width in (54, 36)], 0.12)
    canvas.scatter(~gorge.grown(18), stamps("cloud", "BBBbb", SHEET), 0.08)
    yield


def _faces(canvas: AreaCanvas, land: Mask) -> Steps:
    """Rock that spreads below the turf in ragged columns, and turns blue with depth."""
    upper = land.grown(3).swept(0, 1, 12) | land.grown(6).moved(0, 9).swept(0, 1, 9)
    upper = upper.frayed(grain(3, 7), 2)
    middle = upper.swept(0, 1, 8).frayed(grain(3, 7), 3)
    rock = middle | (middle & grain(5, 29)).swept(0, 1, 9)
    canvas.tint(rock.grown(3).moved(4, 3) - land, ("Bb", "UB"))
    yield
    strata = Layer((90, 44), "N")
    blocks = stamps("stratum", "", STAMPS)
    for x in range(0, 90, 9):
        top = canvas.rng.randrange(11)
        column = [canvas.rng.choice(blocks) for _ in range(4)]
        for n in range(4, -3, -1):
            for wrap in (0, 90):
                strata.put(column[n % 4], x - wrap, top + 11 * n)
    canvas.fill(rock - land, strata.toned("KDdae"))
    yield
    canvas.tint(rock & (land.swept(0, 1, 6) | land.swept(1, 0, 12)), ("Ddae", "KDda"))
    lanes = Mask.squares(canvas.area.cells("urdl")).shrunk(1)
    canvas.tint(rock - upper | rock & lanes, ("KDdae", "NSSss"))
    yield
    canvas.tint(rock - middle, ("NSs", "UUB"))
    yield


def _clouds(canvas: AreaCanvas, land: Mask) -> Steps:
    """Paint the clouds, which keep clear of the cliff faces and are rosy towards the horizon."""
    near, dawn = (stamps("cloud", ramp, SHEET) for ramp in ("bbiww", "vvpee"))
    faces = land.swept(0, 1, 28).grown(9)
    peaks = canvas.mask("^").moved(0, 12)
    open_air = ~(faces | peaks | _gorge(canvas).grown(26) | canvas.mask("=", 0).grown(16))
    for x, y in open_air.spots(260, canvas.rng):
        clouds = dawn if y < 20 else near
        canvas.picture.centre(canvas.rng.choice(clouds[1:] if y > 40 else clouds), x, y)
    for x, y in canvas.feet(","):
        canvas.picture.put(stamp("pillar", SHEET), x - 10, y - 15)
    yield


def _peaks(canvas: AreaCanvas) -> Steps:
    """The mountain stands in the clouds, so it shows its summits and no foot."""
    rng, peaks = canvas.rng, stamps("peak", "", STAMPS)
    canvas.fill(canvas.mask("^").moved(0, 10), "S")
    clouds = stamps("cloud", "bbiww", SHEET)
    for row in range(26, 31):
        for column in range(40):
            x, y = column * TILE + rng.randint(2, 14), row * TILE + rng.randint(16, 26)
            if canvas.area.mark((column, row)) != "~":
                canvas.picture.stand(rng.choice(peaks), x, y)
            elif column % 2:
                canvas.picture.stand(rng.choice(clouds[1:]), x, y)
    yield


def _bridges(canvas: AreaCanvas) -> Steps:
    """Slats with the chasm between them, under hand ropes that sag from post to post."""
    cells, rng = canvas.cells("="), canvas.rng
    post = stamp("post", STAMPS).toned("KDdac")
    for column, row in sorted(cells):
        if (column - 1, row) in cells or (column, row - 1) in cells:
            continue
        tiles = next(n for n in range(40) if (column + n, row) not in cells)
        depth = TILE * (1 + ((column, row + 1) in cells))
        left, top, length = column * TILE - 4, row * TILE, tiles * TILE + 8
        sag = [round(min(tiles, 5) * 0.7 * sin(pi * x / length)) for x in range(length + 1)]
        for y in (3, depth - 5):
            canvas.picture.line("D", [(left + x, top + y + dip) for x, dip in enumerate(sag)], 2)
        for x in range(0, length - 3, 6):
            y, body = top + sag[x] + rng.randint(-1, 0), rng.choice("aad")
            canvas.picture.fill("K", left + x, y, 5, depth + 1)
            canvas.picture.fill(body, left + x, y, 4, depth - 1)
            canvas.picture.fill("e" if body == "a" else "a", left + x, y, 1, depth - 2)
            canvas.picture.fill("D", left + x + 2, y + rng.randrange(depth - 5), 1, 3)
        spans = max(1, tiles // 4)
        span = length // spans
        rail = Layer((span + post.width, 16))
        rope = [(post.width // 2 + x, 4 + 4 * sin(pi * x / span)) for x in range(0, span + 1, 2)]
        for along, drop in rope[3:-1:3]:
            rail.fill("D", along, drop, 1, 15 - drop)
        rail.line("K", [(x, y + 1) for x, y in rope])
        rail.line("c", rope)
        for x in (post.width // 2, post.width // 2 + span):
            rail.stand(post, x, 16)
            rail.stand(post, x, post.height)
        for n in range(spans):
            for y in (top + 4, top + depth + 3):
                canvas.stand(rail, left + n * span + span // 2, y, shadow=False)
        yield


def _pasture(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    blooms = [b for ramp in ("mmmww", "rrrpw", "oooyc") for b in stamps("bloom", ramp, STAMPS)]
    canvas.strew("f", blooms, 4)
    pines = [_bowed(fir(height, "FGgl", rng).outlined("F")) for height in (34, 28)]
    canvas.place("T", pines, stray=2)
    yield
    canvas.place("U", [flora.crown((20, 16), "FGgl", rng)])
    canvas.place("R", stamps("boulder", "KDdae", STAMPS))
    canvas.place("F", [stamp("fence", STAMPS).toned("KDdae")])
    canvas.place("H", [stamp("hay", SHEET)])
    canvas.place("C", [stamp("sacks", SHEET)])
    gazing, grazing = stamps("sheep", "", SHEET)
    for n, (x, y) in enumerate(canvas.feet("S")):
        up, down = (f.mirrored() if n % 2 else f for f in (gazing, grazing))
        canvas.animate([up, up, up, down, down, up, down, down], x, y, 30)
    yield


def _bowed(tree: Layer) -> Layer:
    """A copy of the tree, bent to the east by the wind."""
    bent = Layer((tree.width + 12, tree.height))
    for y in range(tree.height):
        bent.put(tree.part((0, y, tree.width, 1)), 6 + round(7 * (1 - y / tree.height) ** 2), y)
    return bent


def _mill(canvas: AreaCanvas) -> Steps:
    [(x, y)] = canvas.feet("M", (3, 2))
    canvas.stand(stamp("mill", SHEET), x, y + 1)
    reach, turns = _SAIL + 4, []
    for step in range(12):
        turns.append(_sails(step / 48, reach))
        if step % 6 == 5:
            yield
    corner = (x - reach, y - 44 - reach)
    canvas.above(flipbook(turns, corner, 6), (*corner, 2 * reach, 2 * reach))


def _sails(turn: float, reach: int) -> Layer:
    layer, hub = Layer((2 * reach - 2, 2 * reach - 2)), (reach - 1, reach - 1)
    for arm in range(4):
        angle = turn + arm / 4
        for ink, start, end in (("c", 8, _SAIL), ("r", _SAIL - 6, _SAIL), ("o", 17, 18)):
            root, tip = polar(hub, start, angle), polar(hub, end, angle)
            layer.polygon(ink, [root, tip, *(polar(p, 8, angle + 0.25) for p in (tip, root))])
        layer.line("D", [hub, polar(hub, _SAIL + 1, angle)], 2)
    layer.centre(Layer.of_grid(".KKK. KcyoK KyyoK KooOK .KKK."), *hub)
    return layer.outlined("K")


def _flags(canvas: AreaCanvas) -> Steps:
    pole = stamp("pole", SHEET)
    pennants = [_pennant(step / 6, pole) for step in range(6)]
    for x, y in canvas.feet("P"):
        canvas.cast_shadow(pole, x, y)
        canvas.animate(pennants, x, y, 6, shadow=False)
    wheels = [_pinwheel(step / 4, pole) for step in range(8)]
    for x, y in canvas.feet("W"):
        canvas.animate(wheels, x, y, 5)
    yield
    canvas.place("B", [pole])
    (left, y), (right, _) = canvas.feet("B")
    lines = [_bunting(right - left, step / 4) for step in range(4)]
    canvas.animate(lines, (left + right) // 2, y, 9, shadow=False)
    yield


def _pennant(phase: float, pole: Layer) -> Layer:
    cloth = Layer((20, 14))
    for x in range(20):
        depth, lit = 8 - x * 3 // 8, wave(x, 15, 0.25 - phase) > 0
        ink = ("oy" if 4 < x < 8 else "Rr")[lit]
        cloth.fill(ink, x, 6 - depth // 2 + round(wave(x, 15, -phase) * x / 8), 1, depth)
    layer = Layer((46, pole.height))
    layer.put(cloth.outlined("W"), 23, 1)
    layer.stand(pole, 23, pole.height)
    return layer


def _pinwheel(turn: float, pole: Layer) -> Layer:
    vanes, hub = Layer((15, 15)), (7, 7)
    for n, ink in enumerate("ryby"):
        angle = (turn + n) / 4
        vanes.polygon(ink, [hub, polar(hub, 7.4, angle), polar(hub, 5, angle + 0.08)])
    vanes.fill("K", *hub)
    layer = Layer((17, 24))
    layer.stand(pole.part((0, pole.height - 14, pole.width, 14)), 9, 24)
    layer.put(vanes.outlined("K"))
    return layer


def _bunting(length: int, phase: float) -> Layer:
    layer = Layer((length, 26))
    string = [(x, 6 * sin(pi * x / length)) for x in range(length)]
    for n, (x, y) in enumerate(string[3:-5:7]):
        tip = (x + 3 + round(1.4 * wave(n, 4, -phase)), y + 6)
        layer.polygon("rywb"[n % 4], [(x, y + 1), (x + 4, y + 1), tip])
    layer.line("K", string)
    return layer


def _sky(canvas: AreaCanvas) -> Steps:
    rng = canvas.rng
    canvas.place("K", [stamp("peg", SHEET)])
    for n, (x, y) in enumerate(canvas.feet("K")):
        cloth = _CLOTHS[n % len(_CLOTHS)]
        kites = [_kite(step / 10).swapped(cloth) for step in range(10)]
        canvas.above(flipbook(kites, (x, y - 58), 9 + n), (x, y - 58, 60, 52))
        yield
    balloon = stamp("balloon", SHEET)
    for n, (x, y) in enumerate(canvas.feet("O")):
        canvas.below(_afloat(balloon.swapped(_CLOTHS[2 * n]), x, y), (x - 24, y - 56, 48, 64))
    islet = Layer((30, 50))
    islet.stand(stamp("islet", SHEET), 15, 50)
    islet.stand(_bowed(fir(24, "FGgl", rng).outlined("F")), 15, 27)
    for x, y in canvas.feet("I"):
        canvas.below(_afloat(islet, x, y), (x - 24, y - 56, 48, 64))
    gusts = props("gust")
    canvas.weather(weather.drift(gusts + [Layer((1, 1))] * 3, 5, (100, 0), rng, (0, 4), 9), hold=1)
    canvas.weather(weather.drift(props("leaf", "Gllc"), 5, (70, 8), rng, (0, 9), 10), hold=1)
    canvas.weather(
        weather.drift(stamps("swift", "", SHEET), 4, (34, -6), rng, (6, 10), 14, 2), hold=2
    )
    yield


def _kite(phase: float) -> Layer:
    """A kite with its string, which ends in the lower left corner."""
    layer = Layer((60, 52))
    x, y = 28 + round(2 * wave(phase, 1)), 10 + round(2 * wave(phase, 1, 0.3))
    layer.line("w", curved([(0, 51), (18, 40), (x, y)], 2))
    tail = [(x + 2 * n, y + 8 + n * 0.5 + wave(n, 8, -2 * phase) * n / 4) for n in range(13)]
    layer.line("K", tail)
    for n, at in enumerate(tail[4::4]):
        layer.centre(Layer.of_grid("r.r rRr r.r" if n % 2 else "y.y yoy y.y"), *at)
    layer.centre(stamp("kite", SHEET), x, y)
    return layer


def _afloat(thing: Layer, x: int, y: int) -> Motion:
    sprite = thing.sprite()

    def place(tick: int) -> Iterator[Placed]:
        yield sprite, x - thing.width // 2, y - thing.height + 2.5 * wave(tick, 260, x / 70)

    return place
