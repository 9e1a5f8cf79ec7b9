"""The cover: the middle of the river, with the lanterns lit as far as the pupil has come."""

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.sprites import SCALE
from kiosk.games.practice import CACHES
from kiosk.games.practice.art import lanterns
from kiosk.games.practice.art.river import HOOKS, STONES, still
from kiosk.games.practice.rules.practice_set import Light

_LEFT, _SIZE = 84, (160, 90)
_STONE, _LIT = 3, 7
FEET = ((STONES[_STONE][0] - _LEFT) * SCALE, STONES[_STONE][1] * SCALE)


@CACHES.keep
def cover() -> Incremental[pygame.Surface]:
    return Incremental(_paint)


def _paint() -> Steps[pygame.Surface]:
    picture = (yield from still().steps()).part((_LEFT, 0, *_SIZE))
    for place, (x, y) in enumerate(HOOKS):
        lantern = lanterns.painted(Light.LIT if place < _LIT else None, place)
        picture.put(lantern, x - _LEFT - lanterns.WIDTH // 2, y - 6)
    return picture.opaque()
