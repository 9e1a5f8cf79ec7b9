"""The pictures of creatures, companions and Morrow, and of everybody who walks on the island."""

from collections.abc import Callable
from functools import partial
from itertools import count, takewhile
from pathlib import Path

import pygame

from kiosk.engine.composite_sprites import compose
from kiosk.engine.sprites import SCALE, enlarged, from_grid, mirrored, sheet
from kiosk.games.island import CACHES
from kiosk.games.island.art.pupil_walker import walker_frames

Frames = tuple[pygame.Surface, ...]
Poses = Callable[[str], Frames]
"""The frames of a figure in a pose. It faces left, and a pose that ends in `-right` is mirrored."""

FREED = 4
"""The number of Morrow's last shape, which follows his three phases."""

_ART = Path(__file__).parent
DEPTHS = _ART / "depths.txt"


@CACHES.keep
def creature(name: str) -> Poses:
    return partial(_fighter, f"wild/{name}", 64, 24)


@CACHES.keep
def companion(name: str, stage: int) -> Poses:
    return partial(_fighter, f"companions/{name}-{stage}", 64, 24)


def morrow(phase: int) -> Poses:
    return partial(_fighter, f"morrow/{phase}", 96, 48)


def walker(look: str) -> Poses:
    return partial(walker_frames, look)


@CACHES.keep
def walking_trainer(number: int) -> Poses:
    return partial(_small, f"walkers/trainer-{number}", 32)


def facing_right(poses: Poses) -> Poses:
    return lambda pose: poses(f"{pose}-right")


def _fighter(name: str, side: int, mini_side: int, pose: str) -> Frames:
    if pose.startswith(("mini", "missile")):
        return _small(name, mini_side if pose.startswith("mini") else 16, pose)
    return _large(name, side, pose)


def _posed(name: str, side: int, pose: str) -> Frames:
    path, plain = _ART / f"{name}.txt", pose.removesuffix("-right")
    if plain == pose:
        return compose(path, pose if pose in sheet(path) else "idle", side)
    left = f"{plain}-left" if f"{plain}-left" in sheet(path) else plain
    return tuple(map(mirrored, _posed(name, side, left)))


_small = CACHES.keep_last(64)(_posed)
_large = CACHES.keep_last(14)(_posed)  # two fighters' worth: all of them would take 25 MB


@CACHES.keep
def thing(name: str, scale: int = SCALE) -> Frames:
    """The frames `name_0`, `name_1` and so on of an object or a puzzle's piece."""
    grids = sheet(_ART / "things.txt") | sheet(_ART / "pieces.txt") | sheet(DEPTHS)
    grids |= sheet(_ART / "errands.txt")
    names = takewhile(grids.__contains__, (f"{name}_{n}" for n in count()))
    return tuple(enlarged(from_grid(grids[frame]), scale) for frame in names)
