"""Small pictures for menus, counters and duel effects. `icons.txt` names them all."""

from functools import cache
from pathlib import Path

import pygame

from kiosk.engine.sprites import SCALE, enlarged, from_grid, sheet

_SHEET = Path(__file__).with_name("icons.txt")


@cache
def icon(name: str, scale: int = SCALE) -> pygame.Surface:
    """The named icon, colour-keyed. Every caller shares the surface, so copy it to paint on it."""
    return enlarged(from_grid(sheet(_SHEET)[name]), scale)
