"""The eight trainers whom pupils duel, put together from the sheets in `figures/`."""

from pathlib import Path

import pygame

from kiosk.engine.composite_sprites import compose
from kiosk.games.island import CACHES
from kiosk.games.island.art.sheets import Poses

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


def trainer_poses(number: int) -> Poses:
    return lambda pose: (
        trainer_missile(number) if pose == "missile" else trainer_frames(number, pose)
    )


@CACHES.keep_last(8)
def trainer_frames(number: int, pose: str) -> tuple[pygame.Surface, ...]:
    """A pose's frames: 64×64 art pixels, facing left, feet on the bottom row, no shadow."""
    if pose not in POSES:
        raise ValueError(f"no such pose: {pose!r}")
    return _compose(number, pose, 64)


@CACHES.keep
def trainer_face(number: int) -> pygame.Surface:
    """The head for lists, 24×24 art pixels."""
    return _compose(number, "portrait", 24)[0]


@CACHES.keep
def trainer_missile(number: int) -> tuple[pygame.Surface, ...]:
    """The looping frames of what a trainer throws leftwards, 16×16 art pixels."""
    return _compose(number, "missile", 16)


def _compose(number: int, pose: str, side: int) -> tuple[pygame.Surface, ...]:
    if number not in _NAMES:
        raise ValueError(f"no such trainer: {number}")
    return compose(_FIGURES / f"{_NAMES[number]}.txt", pose, side)
