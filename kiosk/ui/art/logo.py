"""The cabinet's name in lettering of its own."""

from functools import cache
from pathlib import Path

import pygame

from kiosk.engine.painting import Layer, gradient
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("logo.txt")
SIZE = (240, 54)
DEPTH = 3
"""How far the letters stand out from their shadow."""


@cache
def logo() -> pygame.Surface:
    """ARCADE KIOSK at canvas size, colour-keyed."""
    layer = Layer(SIZE)
    middle = SIZE[0] // 2
    lower = _word("KIOSK", "wiitbbB", side="U", lean=5)
    for side, wing in ((-1, stamp("wing", SHEET)), (1, stamp("wing", SHEET).mirrored())):
        layer.centre(wing.outlined("#"), middle + side * (lower.width // 2 + 14), 41)
    layer.stand(lower, middle, SIZE[1])
    upper = _word("ARCADE", "wccyyyoor", side="W", lean=5)
    layer.stand(upper, middle, upper.height)
    for x, y in ((middle - 74, 4), (middle + 40, 4)):
        layer.centre(stamps("spark", "wwcww")[-1], x, y)
    return layer.part(layer.bounds()).sprite()


def _word(text: str, ramp: str, side: str, lean: int) -> Layer:
    face = _lettering([stamp(f"{text} {letter}", SHEET) for letter in text], lean)
    face.coat(gradient(face.size, ramp, 0.7))
    face.rim(("wcyoritbB", "yooOOBTBU"), 1, 1)
    face.rim(("cyorOitbBTU", "wwcyywwibti"), -1, -1)
    edged = face.outlined(side)
    block = Layer((edged.width + 1, edged.height + DEPTH - 1))
    for drop in range(1, DEPTH):
        block.put(edged.flat(side), drop // 2, drop)
    block.put(edged)
    framed = block.outlined("#")
    shadowed = Layer((framed.width + 1, framed.height + 1))
    shadowed.put(framed.flat("#"), 1, 1)
    shadowed.put(framed)
    return shadowed


def _lettering(glyphs: list[Layer], lean: int) -> Layer:
    """Glyphs side by side, slanted by one pixel in every `lean` rows."""
    height = glyphs[0].height
    upright = Layer((sum(glyph.width + 3 for glyph in glyphs), height))
    x = 0
    for glyph in glyphs:
        upright.put(glyph, x, 0)
        x += glyph.width + 3
    slanted = Layer((x - 3 + height // lean, height))
    for y in range(height):
        slanted.put(upright.part((0, y, x, 1)), (height - 1 - y) // lean, y)
    return slanted
