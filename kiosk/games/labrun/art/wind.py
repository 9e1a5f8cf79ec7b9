"""Streaks of rushing air. Their dark edge shows on the light walls, their core on the dark ones."""

import pygame

from kiosk.engine.painting import Layer, polar
from kiosk.games.labrun import CACHES

DIRECTIONS = 32
LENGTHS = (6, 9, 12)


@CACHES.keep
def streak(direction: int, length: int) -> pygame.Surface:
    """A streak whose tail points `direction` steps of `DIRECTIONS` clockwise from straight up."""
    layer, middle = Layer((length + 1, length + 1)), (length / 2 + 0.5, length / 2 + 0.5)
    head, tail = (polar(middle, side * length / 2, direction / DIRECTIONS) for side in (-1, 1))
    layer.line("i", [head, tail])
    layer.line("w", [head, middle], 2)
    return layer.outlined("U").sprite()
