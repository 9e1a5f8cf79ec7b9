"""Numbers that change all the time. Each digit is rendered once, and not each number."""

from functools import lru_cache

import pygame
from pygame.typing import RectLike

from kiosk.engine.fonts import line_height
from kiosk.engine.text import Style, lettering


def write_number(canvas: pygame.Surface, number: str, box: RectLike, style: Style) -> None:
    """Like `write`, for digits and a colon that are sure to fit. The style has no outline."""
    left, top, width, height = pygame.Rect(box)
    images = list(map(numerals(style).__getitem__, number))
    x = left + round((width - sum(image.width for image in images)) * style.across)
    y = top + round((height - line_height(style.size)) * style.down)
    for image in images:
        canvas.blit(image, (x, y))
        x += image.width


@lru_cache(maxsize=4)
def numerals(style: Style) -> dict[str, pygame.Surface]:
    return {numeral: lettering(numeral, style) for numeral in "0123456789:"}
