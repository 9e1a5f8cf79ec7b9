"""The pupil's small figure on the island, in its hat and colour."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from kiosk.engine.composite_sprites import Placed, layers_of, stacked
from kiosk.engine.sprites import mirrored, sheet
from kiosk.games.island import CACHES
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui.art.avatars import dressed_head, known_avatar
from kiosk.ui.art.outfits.colours import recoloured
from kiosk.ui.art.outfits.hats import View

_SHEETS = Path(__file__).with_name("walkers")
_SIDE = 32
_HEADS: dict[str, View] = {
    "head-down": "down",
    "head-happy": "down",
    "head-left": "left",
    "head-up": "up",
}


@CACHES.keep_last(18)  # every pose of two looks
def walker_frames(look: str, pose: str) -> tuple[pygame.Surface, ...]:
    """`cheer`, or `walk` or `stand` with a direction, such as `walk-left`."""
    if pose.endswith("-right"):
        return tuple(map(mirrored, walker_frames(look, pose.replace("-right", "-left"))))
    avatar, colour = known_avatar(look), worn_in(Slot.COLOUR, look)
    grids = sheet(_SHEETS / f"{avatar}.txt")

    def dressed(layers: list[Placed]) -> Iterator[Placed]:
        for part, corner in layers:
            if part in _HEADS:
                head, hats = dressed_head(look, _HEADS[part], (grids[part], corner))
                yield from (head, *hats[:1])
            else:
                yield recoloured(grids[part], avatar, colour), corner

    return stacked(map(dressed, layers_of(grids[pose])), _SIDE)
