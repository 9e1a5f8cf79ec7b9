"""Figures that are put together from parts.

A figure's sheet holds parts, which are ordinary grids, and poses, which stack them. A pose lists
`part x y` from back to front, with a `+` between its frames:

    [talk]
    head 20 8
    +
    head 20 8
    face-talk 27 27
"""

from functools import cache
from pathlib import Path

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, sheet


def compose(path: Path, pose: str, side: int) -> tuple[pygame.Surface, ...]:
    """A pose's frames at canvas size, each a square of `side` art pixels."""
    grids = sheet(path)
    paint = cache(from_grid)  # frames share most parts, which are dropped afterwards
    frames = []
    for layers in grids[pose].split("+"):
        frame = blank((side, side))
        for layer in layers.strip().splitlines():
            part, x, y = layer.split()
            frame.blit(paint(grids[part]), (int(x), int(y)))
        frames.append(enlarged(frame))
    return tuple(frames)
