"""The nine places where duels are fought and the ending's, each painted by a module here.

Fighters stand with their feet on art row 124, at columns 85 and 235. While a question is open
only rows 38 to 126 show, so each landmark stands between the fighters, within those rows.
"""

from functools import partial
from random import Random
from weakref import WeakValueDictionary

import pygame

from kiosk.engine.incremental import Incremental, Steps, at_once
from kiosk.engine.painting import Layer
from kiosk.games.island import CACHES
from kiosk.games.island.art.arenas import (
    bay,
    cave,
    cliffs,
    dawn,
    dunes,
    floor,
    forest,
    lake,
    meadow,
    moor,
    ruins,
)
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.ui.art.ambience import Backdrop, Motion

_PLACES = dict(enumerate((bay, forest, moor, dunes, cliffs, ruins, lake, meadow, cave, dawn), 1))
_IN_USE: "WeakValueDictionary[int, Arena]" = WeakValueDictionary()


class Arena(Backdrop):
    """The backdrop of arena 1 to 8, of Morrow's cave (9), of the ending (10) or of a floor."""

    def __init__(self, number: int, parts: tuple[Layer, list[Motion]] | None = None) -> None:
        super().__init__(*parts or at_once(_painting(number)))


def place_of_floor(depth: int) -> int:
    """The number of a floor's arena."""
    return len(_PLACES) + depth


def _painting(number: int) -> Painting:
    if number in _PLACES:
        painting: Painting = _PLACES[number].paint(Random(number))
        return painting
    return floor.paint(FloorFacts(number - len(_PLACES)))


def arena(number: int) -> Arena:
    return coming_arena(number).get()


def arena_thumbnail(number: int) -> pygame.Surface:
    """A still picture of the arena in art pixels.

    Making one does not evict the arenas in use from their cache.
    """
    return coming_thumbnail(number).get()


@CACHES.keep_last(2)
def coming_arena(number: int) -> Incremental[Arena]:
    """The arena, painted in steps. Only two are cached, as each holds over a megabyte."""
    return Incremental(partial(_paint, number))


@CACHES.keep_last(2)
def coming_thumbnail(number: int) -> Incremental[pygame.Surface]:
    return Incremental(partial(_paint_thumbnail, number))


def _paint(number: int) -> Steps[Arena]:
    parts = yield from _painting(number)
    yield
    _IN_USE[number] = painted = Arena(number, parts)
    return painted


def _paint_thumbnail(number: int) -> Steps[pygame.Surface]:
    yield  # the first frame of the screen that asks has enough to do
    whole = _IN_USE.get(number) or (yield from _paint(number))
    return whole.thumbnail()
