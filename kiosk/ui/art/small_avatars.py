"""The avatars' small figures, which walk on the island and run in the lab.

Each has a sheet in `walkers/`, of the kind that `engine/composite_sprites.py` describes.
"""

from collections.abc import Iterator
from pathlib import Path

from kiosk.engine.composite_sprites import layers_of
from kiosk.engine.sprites import sheet
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui.art.avatars import dressed_head, known_avatar
from kiosk.ui.art.outfits.colours import recoloured
from kiosk.ui.art.outfits.hats import Part, View

SHEETS = Path(__file__).with_name("walkers")
SIDE = 32
_HEADS: dict[str, View] = {
    "head-down": "down",
    "head-happy": "down",
    "head-left": "left",
    "head-up": "up",
}


def small_frames(look: str, pose: str) -> list[Iterator[tuple[str, Part]]]:
    """For each frame, its named parts from back to front. A part is dressed when it is taken.

    The pose is `cheer`, or `walk` or `stand` with `-left`, `-up` or `-down`. A hat is named `hat`.
    """
    avatar, colour = known_avatar(look), worn_in(Slot.COLOUR, look)
    grids = sheet(SHEETS / f"{avatar}.txt")

    def dressed(layers: list[tuple[str, tuple[int, int]]]) -> Iterator[tuple[str, Part]]:
        for name, corner in layers:
            if name in _HEADS:
                head, hats = dressed_head(look, _HEADS[name], (grids[name], corner))
                yield from zip((name, "hat"), (head, *hats), strict=False)
            else:
                yield name, (recoloured(grids[name], avatar, colour), corner)

    return [dressed(layers) for layers in layers_of(grids[pose])]
