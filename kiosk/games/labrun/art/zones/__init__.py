"""The five zones of the research building, each painted by a module here.

The view is 320 by 161 art pixels, with its corner at the canvas's, and the floor's top at row 140.
"""

from collections.abc import Generator
from random import Random

from kiosk.games.labrun.art.zones import cells, chemistry, evaporator, filtration, vacuum
from kiosk.games.labrun.art.zones.basin import basin_back, liquid
from kiosk.games.labrun.art.zones.parallax import DECORATION_FOOT, prepared
from kiosk.games.labrun.art.zones.tiles import tile_set
from kiosk.games.labrun.art.zones.zone import Zone

__all__ = ["Zone", "painting"]

_ROOMS = dict(enumerate((filtration, cells, evaporator, chemistry, vacuum), 1))


def painting(number: int) -> Generator[None, None, Zone]:
    """Zone 1 to 5, in steps that are short enough to take one in every frame."""
    room, rng = _ROOMS[number], Random(number)
    strips = []
    for paint, percent in ((room.wall, 20), (room.furniture, 45), (room.decoration, 70)):
        plane = yield from paint(rng)
        if paint is room.decoration:
            plane.set_back(DECORATION_FOOT)
        yield
        strips.append((yield from prepared(plane, percent, opaque=paint is room.wall)))
    tiles = yield from tile_set(room.STYLE)
    return Zone(strips, tiles, basin_back(room.STYLE), liquid(room.STYLE), room.STYLE.splash)
