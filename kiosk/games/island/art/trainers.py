"""The eight trainers whom pupils duel, put together from the sheets in `figures/`.

A sheet holds parts, which are ordinary grids, and poses, which stack them. A pose lists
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

POSES = ("idle", "talk", "attack", "hurt", "beaten", "cheer")

_FIGURES = Path(__file__).with_name("figures")
_NAMES = {
    1: "fisher",
    2: "ranger",
    3: "gatherer",
    4: "caravan",
    5: "flyer",
    6: "inventor",
    7: "icefisher",
    8: "stargazer",
}


@cache
def trainer_frames(number: int, pose: str) -> tuple[pygame.Surface, ...]:
    """A pose's frames: 64×64 art pixels, facing left, feet on the bottom row, no shadow."""
    if pose not in POSES:
        raise ValueError(f"no such pose: {pose!r}")
    return _compose(number, pose, 64)


@cache
def trainer_face(number: int) -> pygame.Surface:
    """The head for lists, 24×24 art pixels."""
    return _compose(number, "portrait", 24)[0]


@cache
def trainer_missile(number: int) -> tuple[pygame.Surface, ...]:
    """The looping frames of what a trainer throws leftwards, 16×16 art pixels."""
    return _compose(number, "missile", 16)


def _compose(number: int, pose: str, side: int) -> tuple[pygame.Surface, ...]:
    if number not in _NAMES:
        raise ValueError(f"no such trainer: {number}")
    grids = sheet(_FIGURES / f"{_NAMES[number]}.txt")
    # Frames share most parts. Painted parts are dropped afterwards, as the frames are cached.
    paint = cache(from_grid)
    frames = []
    for layers in grids[pose].split("+"):
        frame = blank((side, side))
        for layer in layers.strip().splitlines():
            part, x, y = layer.split()
            frame.blit(paint(grids[part]), (int(x), int(y)))
        frames.append(enlarged(frame))
    return tuple(frames)
