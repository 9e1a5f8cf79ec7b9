"""Paints the surfaces that figures walk on. Each is painted over those before it."""

from random import Random

from kiosk.engine.painting import Layer, Swap
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps, Where
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import GRASS, TILE
from kiosk.ui.art.scenery import spots, stamp, stamps

_BLADES = "#....... #...#... ....#... ........ ..#..... ..#...#. ......#. ........"


def texture(ink: str, things: list[Layer], count: int, rng: Random, size: int = 112) -> Layer:
    """A seamless square for `canvas.fill`, with `count` things strewn on it."""
    square = Layer((size, size), ink)
    for n, (x, y) in enumerate(spots((0, 0, size, size), count, rng)):
        for dx, dy in ((0, 0), (size, 0), (0, size), (size, size)):
            square.put(things[n % len(things)], x - dx, y - dy)
    return square


def lawn(canvas: AreaCanvas, where: Where, ramp: str = "Ggl", *, sunny: float = 0.22) -> Steps:
    """Short grass, moss or heath in shade, body and light, with a fringe that hangs over.

    `sunny` is the share of it that lies in light patches.
    """
    dark, body, light = tuple(ramp)
    turf = canvas.mask(where).frayed(grain(1, 3, 0.45))
    canvas.fill(turf.moved(0, 1) - turf | turf.moved(1, 0) - turf, dark)
    sprigs = stamps("sprig", dark * 2 + body + light, STAMPS)
    canvas.fill(turf, texture(body, sprigs, 44, canvas.rng))
    yield
    patches = blotches(26, sunny)
    blades = patches & pattern(_BLADES) | patches.grown(4) & pattern(_BLADES) & grain(4, 4)
    canvas.fill(blades & turf | turf - turf.moved(0, 1), light)
    yield


def sand(canvas: AreaCanvas, where: Where, ramp: str = "aec") -> Steps:
    """Sand, snow or dust in shade, body and light, with drifts and ripples."""
    dark, body, light = tuple(ramp)
    ground = canvas.mask(where)
    ripples = stamps("ripple", dark * 2 + body + light, STAMPS)
    canvas.fill(ground, texture(body, ripples, 46, canvas.rng))
    drifts = blotches(30, 0.3)
    canvas.fill(ground & (drifts.moved(0, 1) - drifts) & grain(5, 2, 0.8), dark)
    yield


def path(
    canvas: AreaCanvas, where: Where = ":", ramp: str = "dae", verge: Swap = ("gl", "GG")
) -> Steps:
    """Trodden earth, sunk a little. `verge` darkens the ragged edge of the ground above it."""
    dark, body, light = tuple(ramp)
    way = ~(~canvas.mask(where).grown(1)).frayed(grain(1, 2, 0.4))
    yield
    grit = stamps("grit", dark * 2 + body + light, STAMPS)
    canvas.fill(way, texture(body, grit, 90, canvas.rng))
    canvas.fill(way - way.moved(0, 2) | way - way.moved(1, 0), dark)
    canvas.tint(way.moved(0, -1) - way, verge)
    yield


def paving(canvas: AreaCanvas, where: Where, ramp: str = "Ssmw") -> Steps:
    """Worn flagstones on exact squares: the joints, then shade, body and light."""
    joint, dark, body, light = tuple(ramp)
    slabs = Layer((96, 96), joint)
    for y in range(0, 96, 8):
        for x in range(-(y % 16), 96, 16):
            slabs.fill(dark, x, y, 15, 7)
            slabs.fill(body, x + 1, y, 14, 6)
            slabs.fill(light, x + 1, y, canvas.rng.randint(2, 12))
            slabs.fill(dark, x + canvas.rng.randrange(24), y + canvas.rng.randint(2, 4), 2)
    canvas.fill(canvas.mask(where, 0), slabs)
    yield


def planks(canvas: AreaCanvas, marks: str = "=", ramp: str = "KDdae") -> Steps:
    """Piers and bridges on posts. The boards lie across the way. Paint them after the water."""
    edge, dark, body, light, _ = tuple(ramp)
    cells, picture, rng = canvas.cells(marks), canvas.picture, canvas.rng
    deck = Mask.squares(cells)
    canvas.tint(deck.swept(0, 1, 7).moved(2, 0) - deck)
    canvas.fill(deck.swept(0, 1, 3).grown(1), edge)
    canvas.built |= deck.swept(0, 1, 4).grown(1)
    post = stamp("post", STAMPS).toned(ramp[:4] + "c")
    for x, y in sorted(cells):
        boards = Layer((TILE, TILE), dark)
        lengthwise = _run(cells, x, y, 1, 0) > _run(cells, x, y, 0, 1) and not _is_head(cells, x, y)
        for at in range(0, TILE, 4):
            knot = rng.randrange(12)
            for ink, along, across, length, width in (
                (body, 0, at, TILE, 3),
                (light, 0, at, TILE, 1),
                (rng.choice((light, dark)), knot, at + 1 + knot % 2, rng.randint(2, 5), 1),
            ):
                box = (
                    (across, along, width, length) if lengthwise else (along, across, length, width)
                )
                boards.fill(ink, *box)
        picture.put(boards, x * TILE, y * TILE)
        if (x, y + 1) not in cells:
            picture.fill(dark, x * TILE, (y + 1) * TILE + 1, TILE, 2)
        if lengthwise:
            corners = [(8, 3 + 16 * n) for n in (0, 1) if (x, y + 2 * n - 1) not in cells]
        else:
            corners = [(16 * n, 15) for n in (0, 1) if y % 2 and (x + 2 * n - 1, y) not in cells]
        for dx, dy in corners:
            canvas.stand(post, x * TILE + dx, y * TILE + dy + 2 * (dy > 16), shadow=False)
    yield


def _is_head(cells: set[tuple[int, int]], x: int, y: int) -> bool:
    """Whether a cell is in the wide end of a pier, whose boards keep the pier's direction."""
    return any(all((x + dx, y - dy) in cells for dy in range(4)) for dx in range(-2, 3))


def _run(cells: set[tuple[int, int]], x: int, y: int, dx: int, dy: int) -> int:
    return sum((x + dx * n, y + dy * n) in cells for n in range(-5, 6))


def tall_grass(
    canvas: AreaCanvas, ramp: str = "FGgl", tips: str = "c", marks: str = GRASS
) -> Steps:
    """Dense clumps through which the wind runs, and in which feet vanish.

    The ramp is outline, shade, body and light. Some clumps have seed heads in the ink `tips`.
    Start it darker than the lawn's, or in another hue, so that nobody can mistake the two.
    """
    cells = canvas.area.cells(marks)
    bed = Mask.squares(cells).shrunk(4).grown(3).moved(1, 2)
    canvas.fill(bed.frayed(grain(1, 2, 0.4)), ramp[1])
    canvas.fill(bed.shrunk(3), ramp[0])
    kinds = [
        [_leaning(clump.toned(ramp + tips), lean) for lean in (0, 1, 2, -1)]
        for clump in stamps("tall grass", "", STAMPS)
    ]
    for x, y in cells:
        for row in (0, 1):
            rest, bent, bowed, back = canvas.rng.choice(kinds)
            frames = [rest, rest, bent, bowed, bowed, bent, rest, back, rest, rest]
            left = x * TILE + 6 + 4 * row
            canvas.sway(frames, left, y * TILE + 9 + 8 * row, 11, -(left + 8 * y) // 2)
    yield


def _leaning(plant: Layer, lean: int) -> Layer:
    leaning = Layer((plant.width + 4, plant.height))
    for y in range(plant.height):
        shift = round(lean * max(0, 1 - y / (plant.height - 3)))
        leaning.put(plant.part((0, y, plant.width, 1)), 2 + shift, y)
    return leaning
