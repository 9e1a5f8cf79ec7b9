"""The shadow on which a figure stands."""

from functools import cache

import pygame

from kiosk.engine.palette import INK


def draw_shadow(canvas: pygame.Surface, feet: tuple[int, int], width: int) -> None:
    shadow = _shadow(width)
    canvas.blit(shadow, shadow.get_rect(center=(feet[0], feet[1] - 2)))


@cache
def _shadow(width: int) -> pygame.Surface:
    small = pygame.Surface((width // 2, 6), pygame.SRCALPHA)
    pygame.draw.ellipse(small, (*INK, 110), small.get_rect())
    return pygame.transform.scale_by(small, 2)
