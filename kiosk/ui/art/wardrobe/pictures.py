"""The picture of each thing for a tile in the wardrobe."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from kiosk.engine.sprites import blank, enlarged
from kiosk.learning.wardrobe import Slot, Thing, bare, dressed
from kiosk.ui.art.avatars import Frame, posed

TILE = (32, 32)
"""The size of a picture in pixels of art."""


@lru_cache(maxsize=32)
def thing_picture(thing: Thing, look: str) -> pygame.Surface:
    """A 64×64 picture of a thing on the look's avatar, without whatever else it wears."""
    return enlarged(_PAINTERS[thing.slot](dressed(bare(look), [thing.id])))


def _portrait(look: str) -> pygame.Surface:
    """The figure from the top of its hat or head down to the edge of the tile."""
    (figure,) = posed(look, [Frame(far="limp")])
    picture = blank(TILE)
    picture.blit(figure, (-4, -figure.get_bounding_rect().top))
    return picture


_PAINTERS: dict[Slot, Callable[[str], pygame.Surface]] = {
    Slot.HAT: _portrait,
    Slot.COLOUR: _portrait,
}
"""Each paints a look that wears one thing, in the size of `TILE`."""
