"""The steam octopus."""

from pathlib import Path

from pygame import Surface

from kiosk.engine.sprites import enlarged, from_grid, mirrored, packed, sheet
from kiosk.games.labrun import CACHES

SHEET = Path(__file__).with_name("boss.txt")
POSES = {"hover": 4, "spit": 2, "pulled": 2, "beaten": 1}
"""How many frames each pose has."""


@CACHES.keep
def boss_frames(pose: str, right: bool) -> tuple[Surface, ...]:
    """Frames of 64 by 64 art pixels at canvas size, with the head in the middle."""
    grids = sheet(SHEET)
    frames = (enlarged(from_grid(grids[f"{pose}-{n + 1}"])) for n in range(POSES[pose]))
    return tuple(packed(frame if right else mirrored(frame)) for frame in frames)
