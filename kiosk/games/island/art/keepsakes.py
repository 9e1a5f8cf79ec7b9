"""A trainer's token, cast in bronze, silver or gold."""

import pygame

from kiosk.engine import palette
from kiosk.engine.sprites import enlarged, shadowed, silhouette
from kiosk.games.island import CACHES
from kiosk.games.island.art.sheets import thing

_METALS = (
    (palette.BARK, palette.BARK, palette.RUST, palette.TAN, palette.SAND, palette.PEACH),
    (palette.INK, palette.INK, palette.STEEL, palette.MIST, palette.ICE, palette.WHITE),
    (palette.BARK, palette.BROWN, palette.ORANGE, palette.GOLD, palette.CREAM, palette.WHITE),
)


@CACHES.keep
def keepsake(trainer: int, rank: int, scale: int = 2) -> pygame.Surface:
    """Rank 0 is the outline of one that is yet to be won."""
    token = thing("token", 1)[trainer - 1]
    cast = shadowed(token, _METALS[rank - 1]) if rank else silhouette(token, palette.SLATE)
    return enlarged(cast, scale)
