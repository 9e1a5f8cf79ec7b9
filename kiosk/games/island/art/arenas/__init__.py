"""The nine places where duels are fought and the ending's, each painted by a module here.

Fighters stand with their feet on art row 124, at columns 85 and 235. While a question is open
only rows 38 to 126 show, so each landmark stands between the fighters, within those rows.
"""

from functools import cache, lru_cache
from random import Random

import pygame

from kiosk.engine.painting import HEIGHT, SIZE, WIDTH
from kiosk.engine.sprites import SCALE
from kiosk.games.island.art.arenas import (
    bay,
    cave,
    cliffs,
    dawn,
    dunes,
    forest,
    lake,
    meadow,
    moor,
    ruins,
)
from kiosk.ui.art.ambience import Backdrop

_PLACES = dict(enumerate((bay, forest, moor, dunes, cliffs, ruins, lake, meadow, cave, dawn), 1))


class Arena(Backdrop):
    """The backdrop of arena 1 to 8, of Morrow's cave (9) or of the ending (10)."""

    def __init__(self, number: int) -> None:
        super().__init__(*_PLACES[number].paint(Random(number)))


@lru_cache(maxsize=2)
def arena(number: int) -> Arena:
    """Only two are kept, as each holds over a megabyte."""
    return Arena(number)


@cache
def arena_thumbnail(number: int) -> pygame.Surface:
    """The arena at rest and undoubled. Making one leaves the arenas in use in their cache."""
    canvas = pygame.Surface((WIDTH * SCALE, HEIGHT * SCALE))
    Arena(number).draw(canvas, 0)
    return pygame.transform.scale(canvas, SIZE)
