"""The young scientist, put together from the parts in `hero.txt`.

A pose lists `part x y` from back to front, with a `+` between its frames. A fourth word, `armed`
or `unarmed`, keeps a line for a hero with or without a pump. Equipment swaps parts: a grid named
`hand@gloves` or `pack@pump2` takes the place of `hand` or `pack`, and a part that has no plain
grid is left out until its equipment is there.
"""

from pathlib import Path

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, packed, sheet
from kiosk.games.labrun import CACHES

SHEET = Path(__file__).with_suffix(".txt")

SIDE = 32
"""A frame's width and height in art pixels. The feet stand on the middle of its lower edge."""

GEAR = ("goggles", "gloves", "helmet", "boots")
"""The protective gear, in the order in which it is put on."""


def hero_frames(pose: str, pump: int, gear: int, left: bool) -> tuple[pygame.Surface, ...]:
    """A pose at canvas size, with pump 1 to 5 (or 0 for none) and the first `gear` pieces."""
    return tuple(hero_frame(pose, pump, gear, left, n) for n in range(frame_count(pose, pump)))


def frame_count(pose: str, pump: int) -> int:
    return len(_layers(pose, pump > 0))


def hero_frame(pose: str, pump: int, gear: int, left: bool, step: int) -> pygame.Surface:
    """One frame of a pose. Painting a whole pose for new equipment is too much for one tick."""
    return _frame(pose, pump, gear, left, step % len(_layers(pose, pump > 0)))


@CACHES.keep_last(176)
def _frame(pose: str, pump: int, gear: int, left: bool, number: int) -> pygame.Surface:
    outfit, frame = (f"pump{pump}", *GEAR[:gear]), blank((SIDE, SIDE))
    layers = _layers(pose, pump > 0)[number]
    frame.fblits([(part, at) for name, at in layers if (part := _dressed(name, outfit))])
    return packed(enlarged(pygame.transform.flip(frame, left, False)))


@CACHES.keep
def _layers(pose: str, armed: bool) -> list[list[tuple[str, tuple[int, int]]]]:
    unwanted = "unarmed" if armed else "armed"
    return [
        [
            (name, (int(x), int(y)))
            for name, x, y, *only in map(str.split, frame.strip().splitlines())
            if unwanted not in only
        ]
        for frame in sheet(SHEET)[pose].split("+")
    ]


@CACHES.keep_last(256)
def _dressed(name: str, outfit: tuple[str, ...]) -> pygame.Surface | None:
    grids = sheet(SHEET)
    for variant in (*(f"{name}@{piece}" for piece in outfit), name):
        if variant in grids:
            return _part(variant)
    return None


@CACHES.keep
def _part(name: str) -> pygame.Surface:
    return from_grid(sheet(SHEET)[name])
