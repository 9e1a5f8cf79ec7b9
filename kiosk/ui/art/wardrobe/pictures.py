"""The picture of each thing for a tile in the wardrobe."""

from collections.abc import Callable

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.engine.sprites import SCALE, blank, enlarged
from kiosk.learning.wardrobe import Slot, Thing, bare, dressed, worn_in
from kiosk.ui.art.avatars import Frame, half_size_face, posed
from kiosk.ui.art.wardrobe.name_frames import plate
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.art.wardrobe.victory import Victory

TILE = (32, 32)
"""The size of a picture in pixels of art."""
_MOMENTS = {
    "wave": 0,
    "curtsy": 60,
    "flex": 40,
    "dance": 0,
    "spin": 34,
    "flip": 27,
    "cup": 30,
    "rocket": 52,
}


@LEFTOVERS.keep_last(32)
def thing_picture(thing: Thing, look: str) -> pygame.Surface:
    """A 64×64 picture of a thing on the look's avatar, without whatever else it wears."""
    return _PAINTERS[thing.slot](dressed(bare(look), [thing.id]))


def _portrait(look: str) -> pygame.Surface:
    """The figure from the top of its hat or head down to the edge of the tile."""
    (figure,) = posed(look, [Frame(far="limp")])
    picture = blank(TILE)
    picture.blit(figure, (-4, -figure.get_bounding_rect().top))
    return enlarged(picture)


def _trail(look: str) -> pygame.Surface:
    picture = blank((2 * TILE[0], 2 * TILE[1]))
    for feet, tick in (((74, 42), 0), ((74, 68), 22)):
        draw_trail(picture, look, feet, tick, scale=SCALE)
    return picture


def _pose(look: str) -> pygame.Surface:
    """The whole figure at half its size, in the pose's most telling moment."""
    picture = blank((2 * TILE[0], 2 * TILE[1]))
    moment = _MOMENTS[worn_in(Slot.POSE, look)]
    Victory(look, 1).draw(picture, (31, 58), moment, shadow=False)
    return picture


def _frame(look: str) -> pygame.Surface:
    """The left end of the plate, with the avatar's face on it."""
    picture = blank(TILE)
    picture.blit(plate(worn_in(Slot.FRAME, look), (64, 22)).keyed(), (0, 3))
    picture.blit(half_size_face(look, 16), (15, 8))
    return enlarged(picture)


_PAINTERS: dict[Slot, Callable[[str], pygame.Surface]] = {
    Slot.HAT: _portrait,
    Slot.COLOUR: _portrait,
    Slot.TRAIL: _trail,
    Slot.POSE: _pose,
    Slot.FRAME: _frame,
}
"""Each paints a look that wears one thing, at canvas size."""
