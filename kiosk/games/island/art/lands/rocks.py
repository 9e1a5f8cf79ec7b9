"""Rock with a lit top and a south face. All of it stays within its cells, so it hides nobody."""

from random import Random

from kiosk.engine.painting import Layer
from kiosk.games.island import CACHES
from kiosk.games.island.art.lands.area_canvas import STAMPS, AreaCanvas, Steps, Where
from kiosk.games.island.art.lands.grounds import texture
from kiosk.games.island.art.lands.masks import Mask, blotches, grain
from kiosk.games.island.rules.world.area import DOOR, TILE
from kiosk.ui.art.scenery import stamp, stamps


def cliff(
    canvas: AreaCanvas,
    where: Where = "#",
    ramp: str = "KDdae",
    top: str = "Ggl",
    *,
    height: int = 16,
    tiers: int = 1,
    bare: bool = False,
) -> Steps:
    """Rock in five tones, under a top in three that is turf unless it is `bare`.

    Where the rock is deep enough, up to three `tiers` rise one behind the other, each `height`.
    """
    rock = canvas.mask(where).frayed(grain(4, 3), 1)
    canvas.built |= rock
    yield
    canvas.tint(rock.swept(1, 1, 4).swept(1, 0, 2) - rock)
    faces, tops, lips, feet, lee, sunny, level = (Mask(),) * 6 + (rock,)
    for tier in range(tiers):
        plateau = ~(~level.shrunk(3)).swept(0, -1, height - 3).frayed(grain(4, 3), 1)
        plateau |= level.shrunk(2) - level.moved(0, 7)
        if not bare:
            plateau |= plateau.moved(0, 2) & grain(1, 3, 0.45) & level
        face = level - plateau
        faces, tops = faces | face, tops - level | plateau
        lips |= plateau - plateau.moved(1, 1)
        feet |= level - level.shrunk(1) | plateau.moved(0, 1) & face
        lee |= face & (~level.moved(-7, 0) | ~level.moved(0, -4) | plateau.moved(0, 3))
        if tier:
            lee |= level.swept(1, 1, 3) - level
        sunny |= plateau - plateau.moved(0, -1)
        if tier + 1 < tiers:
            level = plateau.shrunk(6) | plateau.shrunk(3) & blotches(26).moved(0, 31 * tier)
        yield
    marks = stamps("crack" if bare else "sprig", top[0] * 2 + top[1:], STAMPS)
    canvas.fill(tops, texture(top[1], marks, 60, canvas.rng))
    yield
    canvas.fill(faces, strata().toned(ramp))
    yield
    canvas.fill((lips | sunny) & tops, top[2])
    canvas.tint(lee, (ramp[1:] + top[1:], ramp[:-1] + top[:-1]))
    canvas.fill(feet, ramp[0])
    yield


@CACHES.keep
def strata() -> Layer:
    """Courses of split blocks, each overhanging the one below."""
    face, blocks = Layer((96, 55), "N"), stamps("stratum", "", STAMPS)
    for y in range(55, -12, -11):
        rng = Random(y % 55)
        x = start = rng.randrange(9)
        while x < 96 + start:
            block, drop = rng.choice(blocks), rng.randrange(4)
            for wrap in (0, 96):
                face.put(block, x - wrap, y + drop - 2)
            x += block.width - 1
    return face


def mountain(canvas: AreaCanvas) -> Steps:
    """Paint the central mountain, `^`, alike from every side. Call this after any other rock."""
    yield from cliff(canvas, "^", "NSsmm", "smw", height=24, tiers=3, bare=True)
    rock = canvas.mask("^")
    canvas.scatter(rock.shrunk(8) & blotches(26, 0.22), stamps("moss", "FGg"), 2)
    yield
    # Seen from any side but the south, it is the peaks that show its height.
    heights = rock.shrunk(28) - (~rock).swept(0, -1, 88) - (~rock).swept(0, 1, 36)
    peaks = stamps("peak", "", STAMPS)
    for x, y in heights.pieces(TILE):
        dx, dy = canvas.rng.randint(2, 14), canvas.rng.randint(8, 20)
        canvas.picture.stand(canvas.rng.choice(peaks), x + dx, y + dy)
    if cells := canvas.area.cells(DOOR):
        x, y = cells[0]
        canvas.picture.stand(stamp("door", STAMPS), (x + 1) * TILE, (y + 1) * TILE + 2)
    yield
