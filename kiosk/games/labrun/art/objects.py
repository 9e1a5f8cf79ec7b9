"""Pick-ups, blocks, effects, doors, medals, icons and touch buttons, from `objects.txt`."""

from pathlib import Path

import pygame

from kiosk.engine.sprites import SCALE, enlarged, from_grid, packed, sheet
from kiosk.games.labrun import CACHES

SHEET = Path(__file__).with_suffix(".txt")


@CACHES.keep
def sprite(name: str, scale: int = SCALE) -> tuple[pygame.Surface, ...]:
    """The grids `name_0`, `name_1` and so on, with `scale` canvas pixels to a letter."""
    grids = sheet(SHEET)
    frames = [grids[f"{name}_0"]]
    while grid := grids.get(f"{name}_{len(frames)}"):
        frames.append(grid)
    return tuple(packed(enlarged(from_grid(grid), scale)) for grid in frames)
