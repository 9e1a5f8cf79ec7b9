"""The pupils' avatars: layered parts, posed like a cut-out puppet.

Each avatar has a sheet in `heroes/`. A grid headed `[head 9 3]` is the part `head`, with its top
left corner at (9, 3) while the figure stands at rest. The near arm is on the viewer's side, which
is the left of the frame. `tail`, `scarf` and `ribbon` are optional, in three phases each; a ribbon
follows the head, the other two the torso. Whoever holds something in `near_out` also has
`near_grip`, the same arm with an empty hand.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, sheet
from kiosk.learning.wardrobe import bare

AVATARS: tuple[str, ...] = (
    "fox", "cat", "owl", "frog", "panda", "rabbit",
    "dragon", "penguin", "axolotl", "wolf", "robot", "shark",
)  # fmt: skip
GUEST = "guest"

_SIZE = (40, 40)
_SHEETS = Path(__file__).with_name("heroes")
_Offset = tuple[int, int]


class _Frame(NamedTuple):
    """Which parts to show, and how far the torso and the head are from their rest."""

    torso: _Offset = (0, 0)
    head: _Offset = (0, 0)
    phase: int = 0
    near: str = "rest"
    far: str = "guard"
    legs: str = "stand"
    face: tuple[str, ...] = ("look",)
    effect: str = ""


_POSES = {
    # The head trails the chest by a frame, which turns a bob into a breath.
    "idle": (
        _Frame(),
        _Frame((0, 1), (0, 0), 1),
        _Frame((0, 1), (0, 1), 0),
        _Frame((0, 0), (0, 1), 2),
    ),
    "attack": (
        _Frame((-1, 1), (-2, 2), 1, near="back", effect="charge"),
        _Frame((2, 1), (3, 1), 2, "out", "back", "lunge", ("look", "shout"), "flash"),
    ),
    "hurt": (_Frame((-2, 0), (-4, 0), 1, "back", face=("hurt", "shout"), effect="sweat"),),
    "beaten": (_Frame((-1, 5), (0, 7), 2, "limp", "limp", "sit", ("dazed",), "stars"),),
    "cheer": (
        _Frame((0, 1), (0, 1), 1, "back", face=("happy",), effect="glitter_0"),
        _Frame((0, -1), (0, -1), 2, "up", "up", face=("happy", "shout"), effect="glitter_1"),
    ),
}
POSES: tuple[str, ...] = tuple(_POSES)


@cache
def avatar_frames(name: str, pose: str) -> tuple[pygame.Surface, ...]:
    """The frames of one of `POSES`: 80×80, facing right, with the feet on the bottom row."""
    return tuple(enlarged(_compose(known_avatar(name), frame)) for frame in _POSES[pose])


@cache
def avatar_face(name: str) -> pygame.Surface:
    """A 32×32 head for lists."""
    return enlarged(from_grid(_grids(known_avatar(name))["face"][0]))


def avatar_parts(name: str) -> Mapping[str, tuple[str, _Offset]]:
    """Each part's grid and its corner at rest, for a game that has poses of its own."""
    return _grids(known_avatar(name))


def known_avatar(name: str) -> str:
    """A stored avatar may come from a newer version, so an unknown one is shown as the guest."""
    return bare(name) if bare(name) in AVATARS else GUEST


@cache
def _grids(name: str) -> dict[str, tuple[str, _Offset]]:
    grids = {}
    for heading, grid in (sheet(_SHEETS / "effects.txt") | sheet(_SHEETS / f"{name}.txt")).items():
        part, x, y = heading.split()
        grids[part] = grid, (int(x), int(y))
    return grids


_painted = cache(from_grid)


def _compose(name: str, frame: _Frame) -> pygame.Surface:
    legs = [(f"legs_{frame.legs}", (0, 0))]
    torso = [("torso", frame.torso)]
    layers = [
        (f"tail_{frame.phase}", frame.torso),
        (f"scarf_{frame.phase}", frame.torso),
        (f"ribbon_{frame.phase}", frame.head),
        (f"far_{frame.far}", frame.torso),
        # Seated legs stick out in front of the belly.
        *(torso + legs if frame.legs == "sit" else legs + torso),
        *((part, frame.head) for part in ("head", *frame.face)),
        (frame.effect, (0, 0)),
        (f"near_{frame.near}", frame.torso),
    ]
    grids = _grids(name)
    surface = blank(_SIZE)
    for part, offset in layers:
        if part in grids:
            grid, corner = grids[part]
            image = _painted(grid)
            # A long tail or staff stops at the edge of the frame instead of losing its tip.
            place = image.get_rect(topleft=corner).move(offset).clamp(surface.get_rect())
            surface.blit(image, place)
    return surface
