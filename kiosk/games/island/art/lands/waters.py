"""Seas, ponds and falls. Paint them after the grounds, and before rock and planks."""

from itertools import pairwise

from kiosk.engine.painting import Layer
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps, Where
from kiosk.games.island.art.lands.grounds import texture
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world.area import TILE
from kiosk.ui.art.scenery import stamps

_PIECE = 4 * TILE
"""Surf is cut into squares, so that only those in view are drawn."""


def water(
    canvas: AreaCanvas,
    where: Where = "~=",
    ramp: str = "Bbt",
    *,
    reaches: tuple[int, ...] = (20, 9),
    foam: str = "iw",
    bank: str = "KDd",
    beach: Where = "",
    wet: str = "a",
    waves: str = "bi",
) -> Steps:
    """Water whose ramp runs from the deep to the shallows.

    Each ink after the first goes as far out from the shore as its entry in `reaches`. The land
    ends in an earthen `bank` of three tones, except on the `beach`, which turns `wet`.
    `foam` and `waves` are two inks each, and still water may leave either empty.
    """
    sea = canvas.mask(where)
    land = ~sea
    strand = canvas.mask(beach).grown(5) if beach else Mask()
    yield
    if beach:
        canvas.fill((sea.grown(4) | sea.grown(6) & pattern("#. .#")) & strand - sea, wet)
    swell = stamps("swell", ramp[0] * 2 + ramp[1] * 2, STAMPS)
    canvas.fill(sea, texture(ramp[0], swell, 16, canvas.rng))
    yield
    for ink, reach in zip(ramp[1:], reaches, strict=True):
        shallows = land.grown(reach * 2 // 3)
        shallows = (shallows | land.grown(reach) & blotches(14)).grown(1)
        canvas.fill(sea & (shallows | shallows.swept(1, 0, 8).moved(-4, 0) & grain(5, 1)), ink)
    yield
    steep = land - strand
    face = steep.swept(0, 1, 5) & sea
    canvas.tint(face.swept(0, 1, 3).moved(1, 0) & sea)
    canvas.fill((face | steep).grown(1) & sea, bank[0])
    yield
    canvas.fill(face - steep.moved(0, 1), bank[1])
    canvas.fill((face - steep.moved(0, 2)) & face.moved(0, -1) & grain(3, 2), bank[2])
    afloat = sea - (face | steep).grown(1)
    yield
    if foam:
        canvas.later.append(lambda: _surf(canvas, afloat - canvas.built, foam))
    if waves:
        _waves(canvas, afloat, waves)


def _surf(canvas: AreaCanvas, sea: Mask, foam: str) -> Steps:
    """A line of foam rolls in, breaks on the shore and thins out."""
    rings = [(~sea).grown(reach) & sea for reach in (1, 2, 3, 4, 5, 6)]
    lines = [outer - inner for inner, outer in pairwise(rings)]
    broken, sparse = grain(5, 2, 0.8), grain(3, 2)
    frames = (
        rings[0] & broken | lines[4] & sparse,
        rings[0] | lines[2] & broken | lines[3] & sparse,
        rings[1] | lines[1] & sparse,
    )
    sheets = []
    for ink, frame in zip(foam + foam[1], frames, strict=True):
        sheets.append(sheet := Layer(canvas.picture.size))
        for layer, (x, y, _, _) in frame.stencils(ink + "."):
            sheet.put(layer, x, y)
        yield
    for x, y in rings[5].pieces(_PIECE):
        far, near, ashore = (sheet.part((x, y, _PIECE, _PIECE)) for sheet in sheets)
        canvas.shimmer([far, near, ashore, ashore, near, far], x, y, 17)


def _waves(canvas: AreaCanvas, sea: Mask, inks: str) -> None:
    crests = stamps("wave", inks[0] * 3 + inks[1] * 2, STAMPS)
    frames = crests + [Layer(crests[0].size)] * 4
    for x, y in (sea - canvas.mask("=", 0)).shrunk(14).spots(330, canvas.rng):
        canvas.shimmer(frames, x - 7, y - 2, 14, canvas.rng.randrange(200))


def waterfall(
    canvas: AreaCanvas, x: int, top: int, foot: int, width: int, ramp: str = "Bbiw"
) -> None:
    """A fall with its middle at x, over rock that is already painted, and the foam at its foot."""
    deep, body, light, white = tuple(ramp)
    rng, height = canvas.rng, foot - top
    streaks = Layer((width, 24), body)
    for _ in range(width * 2):
        ink, at, y = (
            rng.choice((deep, light, light, white)),
            rng.randrange(width),
            rng.randrange(24),
        )
        for wrap in (0, 24):
            streaks.fill(ink, at, y - wrap, 1, rng.randint(4, 9))
    streaks.fill(deep, width - 2, 0, 2, 24)
    streaks.fill(light, 0, 0, 1, 24)
    column = streaks.tiled((width, height + 24))
    frames = []
    for step in range(6):
        frame = Layer((width + 16, height + 8))
        frame.put(column.part((0, 24 - 4 * step, width, height)), 8, 0)
        for ink, drop in ((light, 2), (white, -1)):
            for at in range(5, width + 13, 4):
                frame.oval(ink, at, height + drop - rng.randrange(3), rng.uniform(2.5, 4.5))
        for _ in range(6):
            frame.fill(white, rng.randrange(width + 16), height - rng.randint(5, 12))
        frames.append(frame)
    canvas.tint(Mask.box(x - width // 2 - 2, top, width + 6, height - 4))
    canvas.shimmer(frames, x - width // 2 - 8, top, 5)
    canvas.built |= Mask.box(x - width // 2 - 4, top, width + 8, height + 2)
