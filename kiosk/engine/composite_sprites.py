"""Figures that are put together from parts.

A figure's sheet holds parts, which are ordinary grids, and poses, which stack them. A pose lists
`part x y` from back to front, with a `+` between its frames:

    [talk]
    head 20 8
    +
    head 20 8
    face-talk 27 27
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, sheet

Placed = tuple[str, tuple[int, int]]
"""A part's name or grid, and its top left corner."""


def compose(path: Path, pose: str, side: int) -> tuple[pygame.Surface, ...]:
    """A pose's frames at canvas size, each a square of `side` art pixels."""
    grids = sheet(path)
    frames = ([(grids[part], at) for part, at in layers] for layers in layers_of(grids[pose]))
    return stacked(frames, side)


def layers_of(pose: str) -> list[list[Placed]]:
    """The names of the parts in each frame of a pose, as a sheet has it."""
    frames = (map(str.split, frame.strip().splitlines()) for frame in pose.split("+"))
    return [[(part, (int(x), int(y))) for part, x, y in lines] for lines in frames]


def stacked(frames: Iterable[Iterable[Placed]], side: int) -> tuple[pygame.Surface, ...]:
    """Paint each frame's grids from back to front."""
    paint = cache(from_grid)  # frames share most parts, which are dropped afterwards
    pictures = []
    for layers in frames:
        picture = blank((side, side))
        picture.fblits([(paint(grid), corner) for grid, corner in layers])
        pictures.append(enlarged(picture))
    return tuple(pictures)
