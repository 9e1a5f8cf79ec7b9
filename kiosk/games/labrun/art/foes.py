"""The sprites of the foes, which are runaway lab equipment and molecules."""

from pathlib import Path

from pygame import Surface

from kiosk.engine.painting import Layer
from kiosk.engine.sprites import sheet
from kiosk.games.labrun import CACHES

SHEET = Path(__file__).with_name("foes.txt")
POSES = {"move": (0, 1, 2, 3), "pulled": (4,)}
"""Where a pose's frames stand in a foe's strip."""


@CACHES.keep
def foe_frames(name: str, pose: str, right: bool) -> tuple[Surface, ...]:
    """Frames at canvas size, centred, with the feet on the bottom row.

    A hopper's `move` is squat, rise, peak, fall. `pulled` stretches towards the side it faces.
    """
    strips = sheet(SHEET)
    own_left = None if right else strips.get(f"{name}-left")
    rows = [line.split() for line in (own_left or strips[name]).splitlines()]
    frames = (_rimmed(" ".join(row[at] for row in rows)) for at in POSES[pose])
    return tuple((frame if right or own_left else frame.mirrored()).sprite() for frame in frames)


@CACHES.keep
def _rimmed(grid: str) -> Layer:
    """A light line round the dark one sets a foe off from any scenery. None is under its feet."""
    figure = Layer.of_grid(grid).outlined("w")
    return figure.part((0, 0, figure.width, figure.height - 1))
