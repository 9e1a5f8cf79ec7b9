"""Springs, belts and jets of steam, from `machines.txt`."""

from pathlib import Path

import pygame

from kiosk.engine.painting import Layer
from kiosk.engine.sprites import sheet
from kiosk.games.labrun import CACHES

SHEET = Path(__file__).with_suffix(".txt")
PHASES = 8
_TILE = (16, 16)


def _part(name: str) -> Layer:
    return Layer.of_grid(sheet(SHEET)[name])


@CACHES.keep
def spring(*, stretched: bool) -> pygame.Surface:
    """It is taller than its tile, and stands on the tile's lower edge."""
    return _part(f"spring_{stretched:d}").sprite()


@CACHES.keep
def vent() -> pygame.Surface:
    return _part("vent").sprite()


@CACHES.keep
def belt(way: int, phase: int) -> pygame.Surface:
    tile = Layer(_TILE)
    tile.put(_part("belt").tiled((24, 6)), phase - PHASES, 2)
    tile.put(_part("belt frame"))
    return (tile if way > 0 else tile.mirrored()).sprite()


@CACHES.keep
def steam(phase: int, puffing: bool) -> pygame.Surface:
    """A haze with a puff or an arrow, which rises by a tile in `PHASES` steps."""
    tile = Layer.of_grid("bbbbbb.. ........ ..bbbbbb ........").tiled(_TILE)
    for middle in (8 - 2 * phase, 24 - 2 * phase):
        tile.centre(_part("puff" if puffing else "up"), 8, middle)
    return tile.sprite()
