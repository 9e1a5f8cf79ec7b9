"""The pictures of hangman: two figures, each in its own landscape, and the menu's icons.

A figure keeps to canvas columns 0 to 236, below row 50, and stands on row 300.
"""

from itertools import product
from pathlib import Path
from random import Random

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.particles import Frames
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import SCALE, enlarged, from_grid, sheet
from kiosk.games.hangman import CACHES
from kiosk.games.hangman.art import gallows, garden, hill, snowman
from kiosk.ui.art.ambience import Backdrop

FIGURES = ("snowman", "gallows")

_FIGURES = {"snowman": snowman.placed, "gallows": gallows.placed}
_SCRAPS = {"snowman": snowman.scraps, "gallows": gallows.scraps}
_LANDSCAPES = {"snowman": garden.paint, "gallows": hill.paint}
_ICONS = Path(__file__).with_name("icons.txt")
_MOODS = ("fright", "idle", "cheer")
_PIXELS_A_STEP = 61_000
_SAMPLE_TICKS = (0, 24, 40, 89, 192, 370, 465, 673)
"""Drawing a figure at these ticks shows every frame of every animation."""


def backdrop(figure: str) -> Backdrop:
    return coming_backdrop(figure).get()


@CACHES.keep
def coming_backdrop(figure: str) -> Incremental[Backdrop]:
    def paint() -> Steps[Backdrop]:
        return Backdrop(*(yield from _LANDSCAPES[figure](Random(1))))

    return Incremental(paint)


@CACHES.keep
def cover(figure: str) -> Incremental[pygame.Surface]:
    """The figure in its landscape, in art pixels (not scaled up to the canvas)."""

    def paint() -> Steps[pygame.Surface]:
        yield  # the picker's first frame has enough to do
        landscape = yield from coming_backdrop(figure).steps()
        pose = (0 if figure == "snowman" else 9, "cheer", 20)
        for _piece in _FIGURES[figure](*pose):
            yield
        whole = pygame.Surface(SCREEN.size)
        landscape.draw(whole, 0)
        draw_figure(whole, figure, *pose)
        return pygame.transform.scale_by(whole, 1 / SCALE)

    return Incremental(paint)


@CACHES.keep
def poses(figure: str) -> Incremental[set[pygame.Surface]]:
    """Paint every sprite of the figure, in the order in which mistakes need them.

    The steps are long ones, for behind a wipe.
    """

    def paint() -> Steps[set[pygame.Surface]]:
        pieces, pixels = set(), 0
        scraps(figure)
        for pose in product(range(12), _MOODS, _SAMPLE_TICKS):
            for piece, _x, _y in _FIGURES[figure](*pose):
                if piece not in pieces:
                    pieces.add(piece)
                    if (pixels := pixels + piece.width * piece.height) > _PIXELS_A_STEP:
                        pixels -= _PIXELS_A_STEP
                        yield
        return pieces

    return Incremental(paint)


def draw_figure(canvas: pygame.Surface, figure: str, mistakes: int, mood: str, tick: int) -> None:
    """The figure after 0 to 11 mistakes, `tick` ticks into "idle", "cheer" or "fright"."""
    placed = _FIGURES[figure](max(0, min(mistakes, 11)), mood, tick)
    canvas.fblits([(sprite, (round(x) * SCALE, round(y) * SCALE)) for sprite, x, y in placed])


@CACHES.keep
def scraps(figure: str) -> list[Frames]:
    """The particles that fly off the figure at a mistake."""
    return [[frame.sprite() for frame in frames] for frames in _SCRAPS[figure]()]


@CACHES.keep
def icon(name: str) -> pygame.Surface:
    """An icon of `icons.txt` at canvas size. Every caller shares the surface."""
    return enlarged(from_grid(sheet(_ICONS)[name]))
