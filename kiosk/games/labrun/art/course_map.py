"""A course at a glance, with each zone in its own colour."""

import string

import pygame

from kiosk.engine.sprites import from_grid
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.rules import level as marks
from kiosk.games.labrun.rules.level import Level

_TOP_ROW, _ROW_HEIGHT = 3, 4
_WALLS = "BTOGP"
_INKS = {
    marks.GROUND: "s", marks.BRICK: "m", marks.PIPE: "m", marks.BASIN: "U", marks.STEAM: "i",
    marks.SPRING: "r", marks.GAUGE: "w", marks.AIRLOCK: "#", marks.BOSS: "p", marks.EXIT: "l",
} | dict.fromkeys((*marks.BLOCKS, *marks.BELTS), "y")  # fmt: skip


@CACHES.keep_last(2)
def course_map(level: Level, width: int) -> pygame.Surface:
    inks = [str.maketrans(dict.fromkeys(string.printable, wall) | _INKS) for wall in _WALLS]
    zones = [*zip(level.zone_starts, (*level.zone_starts[1:], None), inks, strict=True)]
    rows = [
        "".join(row[start:end].translate(ink) for start, end, ink in zones)
        for row in level.rows[_TOP_ROW:]
    ]
    return pygame.transform.scale(from_grid("\n".join(rows)), (width, len(rows) * _ROW_HEIGHT))
