"""Sprites from text: a grid of palette letters becomes a colour-keyed surface.

A sheet is a text file of named grids. `.` is transparent, and lines that start with `;` are
comments:

    [heart]
    .R.R.
    RrRRR
    .RRR.
    ..R..
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame.typing import RectLike

from kiosk.engine.palette import LETTERS, Colour

SCALE = 2
"""Canvas pixels to one pixel of art."""

CLEAR: Colour = (255, 0, 255)
"""The colour key. Keyed blits are much cheaper than alpha on a Pi."""

Blit = tuple[pygame.Surface, tuple[int, int], pygame.Rect]
"""A picture, where it goes, and which part of it."""

NOWHERE = pygame.Rect()

_BAND = (640, 12)
_KNOWN_LETTERS = "".join([*LETTERS, "."]).encode()


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A transparent surface to paint on."""
    surface = pygame.Surface(size)
    surface.fill(CLEAR)
    surface.set_colorkey(CLEAR)
    return surface


def from_grid(grid: str, recolour: Mapping[str, str] | None = None) -> pygame.Surface:
    """Paint a grid at one pixel a letter. `recolour` swaps letters first."""
    rows = (grid.translate(str.maketrans(dict(recolour))) if recolour else grid).split()
    size = (max(map(len, rows)), len(rows))
    letters = "".join([row.ljust(size[0], ".") for row in rows]).encode()
    if strange := letters.translate(None, delete=_KNOWN_LETTERS):
        raise KeyError(f"no such colours: {sorted(set(strange.decode()))}")
    indexed = pygame.image.frombytes(letters, size, "P")
    indexed.set_palette(letter_palette())
    surface = blank(size)
    surface.blit(indexed, (0, 0))
    return surface


@cache
def letter_palette() -> list[pygame.Color]:
    """The palette for an 8-bit surface whose bytes are palette letters."""
    return [pygame.Color(LETTERS.get(chr(code), CLEAR)) for code in range(128)]


@lru_cache(maxsize=16)
def sheet(path: Path) -> dict[str, str]:
    """The grids of a sheet, by name."""
    grids: dict[str, str] = {}
    for section in ("\n" + path.read_text(encoding="utf-8")).split("\n[")[1:]:
        heading, *rows = section.split("\n")
        if ";" in section:
            rows = [row for row in rows if not row.startswith(";")]
        grids[heading.strip("[] ")] = "\n".join([*filter(str.strip, rows), ""])
    return grids


def enlarged(surface: pygame.Surface, scale: int = SCALE) -> pygame.Surface:
    """Art at canvas size, ready to be blitted many times."""
    big = pygame.transform.scale_by(surface, scale)
    if surface.get_colorkey():
        big.set_colorkey(CLEAR, pygame.RLEACCEL)
    return big


def packed(sprite: pygame.Surface) -> pygame.Surface:
    """Run-length encode the sprite now, to save memory.

    SDL would wait for the first blit, and keep every pixel until then. It also encodes anew for
    every other destination, so this blits one pixel onto the screen and then restores it.
    """
    screen = pygame.display.get_surface()
    if screen is None or not screen.get_clip():
        screen = pygame.Surface((1, 1))
    spot = screen.get_clip().topleft
    before = screen.get_at(spot)
    screen.blit(sprite, spot, (0, 0, 1, 1))
    screen.set_at(spot, before)
    return sprite


def solid(picture: pygame.Surface) -> pygame.Surface:
    """Prepare a picture with no transparent pixels for being blitted many times.

    On a PC, SDL's plain copy and its fill write past the processor's cache, which halves the speed
    of all that is drawn on top. Its run-length blit does not.
    """
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return packed(picture)


def quick_to_copy(size: tuple[int, int]) -> pygame.Surface:
    """A surface that is as quick as a `solid` one, and needs no encoding after a change.

    With rows of an odd length, SDL's copy goes through the processor's cache.
    """
    return pygame.Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def flood(canvas: pygame.Surface, colour: Colour, area: RectLike) -> None:
    """`Surface.fill` for a large area; see `solid`."""
    canvas.blits(_bands(colour, *pygame.Rect(area)), doreturn=False)


@lru_cache(maxsize=32)
def _bands(colour: Colour, x: int, y: int, width: int, height: int) -> list[Blit]:
    band = band_of(colour)
    return [
        (band, (x, y + row), pygame.Rect(0, 0, width, min(band.height, height - row)))
        for row in range(0, height, band.height)
    ]


def uncovered(area: pygame.Rect, hidden: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `area` round `hidden`, so that nothing is drawn only to be drawn over."""
    if not (hole := area.clip(hidden)):
        return [area]
    parts = (
        (area.left, area.top, area.width, hole.top - area.top),
        (area.left, hole.top, hole.left - area.left, hole.height),
        (hole.right, hole.top, area.right - hole.right, hole.height),
        (area.left, hole.bottom, area.width, area.bottom - hole.bottom),
    )
    return list(filter(None, map(pygame.Rect, parts)))


@cache
def band_of(colour: Colour, size: tuple[int, int] = _BAND) -> pygame.Surface:
    """A picture of one colour, by default as wide as the screen and a few rows high."""
    (band := pygame.Surface(size)).fill(colour)
    return solid(band)


def mirrored(surface: pygame.Surface) -> pygame.Surface:
    flipped = pygame.transform.flip(surface, True, False)
    if surface.get_colorkey():
        flipped.set_colorkey(CLEAR, pygame.RLEACCEL)
    return flipped


def silhouette(surface: pygame.Surface, colour: Colour) -> pygame.Surface:
    """The sprite's shape in one colour."""
    shape = blank(surface.get_size())
    pygame.mask.from_surface(surface).to_surface(shape, setcolor=colour, unsetcolor=None)
    return shape


def shadowed(surface: pygame.Surface, ramp: Sequence[Colour]) -> pygame.Surface:
    """The sprite in the few tones of `ramp`, from dark to light."""
    result = surface.copy()
    with pygame.PixelArray(result) as pixels:
        for colour in LETTERS.values():
            pixels.replace(colour, (0, 0, sum(colour) * len(ramp) // 766))
        for step, colour in enumerate(ramp):
            pixels.replace((0, 0, step), colour)
    return result
