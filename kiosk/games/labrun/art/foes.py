"""The runaway lab things."""

from functools import cache
from pathlib import Path

from pygame import Surface

from kiosk.engine.sprites import enlarged, from_grid, mirrored, packed, sheet

SHEET = Path(__file__).with_name("foes.txt")
POSES = {"move": (0, 1, 2, 3), "pulled": (4,)}
"""Where a pose's frames stand in a foe's strip."""


@cache
def foe_frames(name: str, pose: str, right: bool) -> tuple[Surface, ...]:
    """Frames at canvas size, centred, with the feet on the bottom row.

    A hopper's `move` is squat, rise, peak, fall. `pulled` stretches towards the side it faces.
    """
    strips = sheet(SHEET)
    own_left = None if right else strips.get(f"{name}-left")
    rows = [line.split() for line in (own_left or strips[name]).splitlines()]
    frames = (enlarged(from_grid(" ".join(row[at] for row in rows))) for at in POSES[pose])
    return tuple(packed(frame if right or own_left else mirrored(frame)) for frame in frames)
