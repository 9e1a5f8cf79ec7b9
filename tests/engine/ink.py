"""Helpers that look at written text."""

import pygame

from kiosk.engine.palette import GOLD
from kiosk.engine.text import Style, block

BOX = pygame.Rect(20, 20, 400, 120)


def painted(text, box=BOX, style=Style(), **how):  # noqa: B008
    canvas = pygame.Surface((640, 360), pygame.SRCALPHA)
    block(text, box, style).paint(canvas, **how)
    return canvas


def inked(text, box=BOX, style=Style(), **how):  # noqa: B008
    """The rectangle round all that is drawn."""
    return painted(text, box, style, **how).get_bounding_rect(64)


def pixels(canvas):
    """What is drawn, wherever it stands."""
    area = canvas.get_bounding_rect()
    return area.size, pygame.image.tobytes(canvas.subsurface(area), "RGBA")


def blots(canvas):
    """The rectangle of each patch of ink that touches no other."""
    return pygame.mask.from_surface(canvas, 60).get_bounding_rects()


def marked(text, place):
    """The rectangle that is highlighted for a place in the text."""
    canvas = painted(text, marks=frozenset({place}))
    first, *others = pygame.mask.from_threshold(canvas, GOLD, (1, 1, 1)).get_bounding_rects()
    return first.unionall(others)


def from_left_to_right(text, *words):
    """The words, in the order in which they stand on the screen."""
    return sorted(words, key=lambda word: marked(text, text.index(word)).left)
