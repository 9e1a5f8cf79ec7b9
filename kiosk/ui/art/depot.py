"""The pictures of the depot in which items are sorted. `depot.txt` has their parts."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.engine.painting import Layer
from kiosk.engine.sprites import SCALE, sheet

_SHEET = Path(__file__).with_name("depot.txt")

BLUE, ORANGE, VIOLET, TEAL, GREEN, RED = "UBbi", "DOoy", "PVvp", "FTti", "FGgl", "WRrp"
"""The colours of a bin, from dark to light."""
TEETH, FLOOR, BELT = 6, 8, 14
"""Heights in canvas pixels. The teeth are the top of a bin's belly."""
_REPEATED_ROW = 6


def _part(name: str) -> Layer:
    return Layer.of_grid(sheet(_SHEET)[name])


@cache
def sprite(name: str, colours: str = BLUE, *, mirrored: bool = False) -> pygame.Surface:
    part = _part(name).swapped((BLUE, colours))
    return (part.mirrored() if mirrored else part).sprite()


def _widened(name: str, width: int) -> Layer:
    end, middle = _part(f"{name}_end"), _part(f"{name}_middle")
    whole, count = Layer((width, end.height)), (width - 2 * end.width) // middle.width
    whole.put(end.part((end.width - 1, 0, 1, end.height)).stretched((width - 8, end.height)), 4)
    whole.put(middle.tiled((count * middle.width, end.height)), (width - count * middle.width) // 2)
    whole.put(end)
    whole.put(end.mirrored(), width - end.width)
    return whole


@LEFTOVERS.keep_last(8)
def mouth(width: int, colours: str) -> pygame.Surface:
    """The part of a bin that is behind its items."""
    return _widened("mouth", width // SCALE).swapped((BLUE, colours)).sprite()


@LEFTOVERS.keep_last(8)
def belly(size: tuple[int, int], colours: str, *, with_feet: bool) -> pygame.Surface:
    """The part of a bin that is in front of its items."""
    width, height = size[0] // SCALE, size[1] // SCALE
    low, whole = _widened("belly", width), Layer((width, height))
    height -= 2 * with_feet
    base = low.height - _REPEATED_ROW
    whole.put(low.part((0, 0, width, _REPEATED_ROW)))
    row = low.part((0, _REPEATED_ROW, width, 1))
    whole.put(row.stretched((width, height - low.height + 1)), 0, _REPEATED_ROW)
    whole.put(low.part((0, _REPEATED_ROW, width, base)), 0, height - base)
    if with_feet:
        whole.put(Layer.of_grid("U.\n.U").tiled((width - 6, 2)), 3, height - 4)
        spots, foot = _part("spots"), _part("foot")
        whole.put(spots, 5, _REPEATED_ROW + 2)
        whole.put(spots.mirrored(), width - 5 - spots.width, _REPEATED_ROW + 2)
        whole.stand(foot, 14, whole.height)
        whole.stand(foot.mirrored(), width - 14, whole.height)
    return whole.swapped((BLUE, colours)).sprite()


@LEFTOVERS.keep_last(2)
def belt(width: int, frame: int) -> pygame.Surface:
    whole, end = Layer((width // SCALE, BELT // SCALE)), _part("belt_end")
    whole.put(_part(f"belt_{frame}").tiled((whole.width - end.width, whole.height)))
    whole.put(end, whole.width - end.width)
    return whole.sprite()


def dust() -> Sequence[pygame.Surface]:
    return [sprite(f"dust_{n}") for n in range(4)]


@LEFTOVERS.keep_last(1)
def room(
    size: tuple[int, int], floor: int, shelf: tuple[int, int] | None, *, window: bool
) -> pygame.Surface:
    """The walls, with a cellar below `floor` if there is room. `shelf` is its top and width."""
    width, height, floor = size[0] // SCALE, size[1] // SCALE, floor // SCALE
    wall, middle, rng = _part("bricks").tiled((width, height)), width // 2, Random(4)
    for _ in range(height // 3):
        row = rng.randrange(height // 5)
        wall.fill("P", rng.randrange(width // 16) * 16 + row % 2 * 8, row * 5, 15, 4)
    light = Layer((width, floor))
    light.polygon(
        "w", [(middle - 34, 0), (middle + 34, 0), (middle + 66, floor), (middle - 66, floor)]
    )
    wall = wall.swapped(("SN", "N#")).swapped(("P", "U"))
    wall.tint(("N#U", "SNS"), light)
    if window:
        wall.put(_part("window"), width - 56, max(3, floor - 68))
    if shelf:
        top, reach = shelf[0] // SCALE, shelf[1] // SCALE // 2
        for x in (middle - reach + 1, middle + reach - 2):
            wall.put(Layer.of_grid("m\ns\nS").tiled((1, top)), x)
        wall.put(_part("girder").tiled((2 * reach, 3)), middle - reach, top)
    wall.put(_part("girder").tiled((width, FLOOR // SCALE)), 0, floor)
    if height > floor + FLOOR:
        _furnish_the_cellar(wall, floor)
    return wall.opaque()


def _furnish_the_cellar(wall: Layer, floor: int) -> None:
    width, height, top = wall.width, wall.height, floor + FLOOR // SCALE
    wall.tint(("NU", "KW"), Layer((width, height - top), "w"), 0, top)
    wall.put(_part("hatch").tiled((72, FLOOR // SCALE)), width // 2 - 36, floor)
    for left in (0, width - 80):
        wall.put(_part("pipe").tiled((80, 5)), left, top + 2)
    for x in (12, 27, width - 16):
        wall.stand(_part("barrel"), x, height)
    wall.stand(_part("mouse"), width - 42, height)
