"""The areas as they are seen from above, each painted from its text map by a module named for it.

Such a module has one function, `paint(canvas: AreaCanvas) -> Steps`. See `bay.py` for an example.

    area_canvas.py  what is painted on: masks from marks, props, motions. Read this first.
    masks.py        shapes as large as the area, which are cheap to grow, move and combine
    grounds.py      lawn, sand, paths, planks and tall grass
    waters.py       water with its banks and surf, and waterfalls
    rocks.py        cliffs, and the mountain with its door
    flora.py        trees and bushes; `stamps.txt` has more that any area may use
    weather.py      what drifts or circles overhead
    floor.py        any floor under the mountain, with `floor_puzzles.py`
    land.py         the finished picture, which the world scene draws
    scrolling.py    its ground
"""

from collections.abc import Generator
from importlib import import_module

from kiosk.games.island.art.lands.area_canvas import AreaCanvas
from kiosk.games.island.art.lands.land import Land
from kiosk.games.island.rules.world.area import NAMES, area


def painting(number: int) -> Generator[None, None, Land]:
    """Paint area 1 to 9, always alike, in steps that are short enough for one frame each."""
    painter = import_module(f"{__name__}.{NAMES[number - 1]}")
    canvas = AreaCanvas(area(number))
    yield
    yield from painter.paint(canvas)
    return (yield from canvas.finish())
