"""The pictures of the tug of war: the arena in the canvas's top 162 rows, and the cover."""

from kiosk.games.versus.art.arena import Arena
from kiosk.games.versus.art.cover import coming_rivals, draw_cover
from kiosk.games.versus.art.sprite_set import coming_sprites

__all__ = ["Arena", "coming_rivals", "draw_cover", "prepare", "prepare_cover"]


def prepare() -> bool:
    """Paint a little more, and return True when all is ready. An arena paints whatever is left."""
    return coming_sprites().advance()


def prepare_cover() -> bool:
    """Like `prepare`, but eight steps at once, as the picker is empty until the cover is ready."""
    return any(coming_sprites().advance() for _ in range(8))
