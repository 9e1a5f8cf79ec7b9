"""The pictures of the tug of war: the arena in the canvas's top 162 rows, and the cover."""

from kiosk.games.versus.art.arena import Arena
from kiosk.games.versus.art.cover import draw_cover
from kiosk.games.versus.art.sprite_set import coming_sprites

__all__ = ["Arena", "draw_cover", "prepare", "prepare_cover"]


def prepare() -> bool:
    """Paint a little more. True when all is ready; an arena paints whatever is left."""
    return coming_sprites().advance()


def prepare_cover() -> bool:
    """The cover shares the arena's pictures. The picker is empty meanwhile, so this hurries."""
    return any(coming_sprites().advance() for _ in range(8))
