"""The bank of fog that lies on a closed way."""

from random import Random

from pygame import Rect, Surface

from kiosk.engine.painting import Layer
from kiosk.engine.sprites import SCALE
from kiosk.games.island import CACHES
from kiosk.games.island.rules.world.area import TILE, Area

_LIGHT = {1: "smw", 2: "Tmw", 3: "Psm", 4: "dmc", 5: "smw", 6: "Vme", 7: "Bsm", 8: "Usm"}
"""The fog's tones in each area, from dark to light."""

_LARGE, _MIDDLING, _SMALL, _WISP = _SIZES = (58, 44), (48, 36), (36, 28), (40, 22)
_BILLOWS = (
    (0.0, 0.35, _WISP), (1.0, 0.45, _WISP), (0.12, 0.9, _WISP), (0.9, 0.95, _WISP),
    (0.03, 0.0, _MIDDLING), (0.36, 0.0, _LARGE), (0.7, 0.05, _LARGE), (0.98, 0.0, _MIDDLING),
    (0.17, 0.62, _MIDDLING), (0.82, 0.58, _MIDDLING), (0.5, 0.75, _LARGE),
    (0.33, 1.0, _SMALL), (0.67, 0.97, _SMALL),
)  # fmt: skip
"""Each billow's position along the area's edge and inwards from it, and its size.

Positions are shares of the available room.
"""

_LOBES = (
    (0.5, 0.62, 0.38), (0.22, 0.62, 0.25), (0.79, 0.66, 0.24), (0.37, 0.33, 0.3), (0.66, 0.37, 0.25)
)  # fmt: skip
"""The centres and radii of a billow's lobes, as shares of its size."""

_REACH = 3
"""How many art pixels the fog extends past the barred cells."""


def bank(area: Area, way: str) -> list[tuple[Surface, int, int]]:
    """Billows from back to front, with their centres in canvas pixels of the area."""
    tiles = [Rect(x * TILE, y * TILE, TILE, TILE) for x, y in area.barred_by(way)]
    world = Rect(0, 0, area.width * TILE, area.height * TILE)
    room = tiles[0].unionall(tiles).inflate(2 * _REACH, 2 * _REACH)
    room = room.clip(world.inflate(2 * TILE, 2 * TILE))
    placed = []
    for along, inward, size in _BILLOWS:
        if room.width > room.height:
            across, down = along, inward if room.top < 0 else 1 - inward
        else:
            across, down = inward if room.left < 0 else 1 - inward, along
        x = room.left + size[0] // 2 + round(across * (room.width - size[0]))
        y = room.top + size[1] // 2 + round(down * (room.height - size[1]))
        placed.append((size != _WISP, y, x, size))
    return [
        (_sprite(size, _LIGHT[area.number]), x * SCALE, y * SCALE)
        for _, y, x, size in sorted(placed)
    ]


@CACHES.keep_last(2 * len(_SIZES))
def _sprite(size: tuple[int, int], ramp: str) -> Surface:
    return _billow(size).swapped(("smw", ramp)).sprite()


@CACHES.keep
def _stipples() -> tuple[Layer, Layer]:
    """Two dither patterns, which cover a quarter and a half of the pixels."""
    return Layer.of_grid("#. ..").tiled(_LARGE), Layer.of_grid("#. .#").tiled(_LARGE)


@CACHES.keep
def _billow(size: tuple[int, int]) -> Layer:
    """A heap of lobes in greys, whose tones and outline dissolve into dots."""
    (width, height), rng = size, Random(size[0])

    def heap(ink: str, inset: float, lean: float = 0) -> Layer:
        layer = Layer(size)
        for x, y, share in _LOBES:
            if (radius := share * height - inset) > 1:
                across = share * width * 0.9 - inset
                layer.oval(ink, x * width - lean / 2, y * height - lean, across, radius)
        return layer

    quarter, half = _stipples()
    billow = heap("m", 0).within(quarter)
    if size == _WISP:
        billow.put(heap("m", 2).within(half))
    else:
        billow.put(heap("m", 1.5).within(half))
        billow.put(heap("s", 3, -1).within(half))
        billow.put(heap("m", 3, 1))
        billow.put(heap("w", 4.5, 2.5).within(half))
        billow.put(heap("w", 6.5, 5))
    for _ in range(height // 5):
        x, y = rng.choice((0, width - 8)), rng.randrange(height // 2, height - 3)
        billow.fill("m", x + rng.randrange(3), y, rng.randint(3, 6))
    return billow
