"""A panel with rays of light and a floor, on which avatars are presented."""

import math

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.engine import palette as p
from kiosk.engine.sprites import SCALE, enlarged, mirrored
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames

Glow = tuple[p.Colour, p.Colour, p.Colour]
"""Three colours: the background, the rays, and the bright edge of the floor."""
BLUE: Glow = (p.NAVY, p.BLUE, p.SKY)
RED: Glow = (p.WINE, p.RED, p.CORAL)
VIOLET: Glow = (p.PLUM, p.VIOLET, p.LILAC)

_RAYS, _FLOOR = 14, 16


def draw_spotlight(canvas: pygame.Surface, rect: pygame.Rect, *glows: Glow) -> None:
    """Draw the panel.

    Two `glows` colour its left and right half. Feet can stand up to 32 pixels above its lower edge.
    """
    canvas.blit(_spotlight(rect.size, glows or (VIOLET,)), rect)


@LEFTOVERS.keep_last(8)
def opponent(avatar: str, pose: str, side: int) -> tuple[pygame.Surface, ...]:
    """The frames of a hero on the left (0) or the right (1), facing the other."""
    return tuple(mirrored(frame) if side else frame for frame in avatar_frames(avatar, pose))


@LEFTOVERS.keep_last(4)
def _spotlight(size: tuple[int, int], glows: tuple[Glow, ...]) -> pygame.Surface:
    inside = pygame.Surface(((size[0] - 8) // SCALE, (size[1] - 8) // SCALE))
    (width, height), floor = inside.size, inside.height - _FLOOR
    heart = pygame.Vector2(width / 2, floor * 0.6)
    for n, (ground, ray, bright) in enumerate(glows):
        inside.set_clip((n * width // len(glows), 0, width, height))
        inside.fill(ground)
        for turn in range(_RAYS):
            edges = (360 * (turn + part) / _RAYS for part in (0.3, 0.7))
            tips = [heart + pygame.Vector2(math.hypot(*size), 0).rotate(edge) for edge in edges]
            pygame.draw.polygon(inside, ray, [heart, *tips])
        for y in range(0, floor, 2):
            inside.fill(ground, (0, y, width, 1))
        inside.fill(p.NIGHT, (0, floor, width, _FLOOR))
        inside.fill(p.SLATE, (0, floor, width, _FLOOR - 5))
        inside.fill(bright, (0, floor, width, 1))
    picture = theme.panel_picture(*size)
    picture.blit(enlarged(inside), (4, 4))
    return picture
