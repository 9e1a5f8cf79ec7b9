"""The pictures of hangman: two figures, each in its own landscape, and the menu's icons.

A figure keeps to canvas columns 0 to 236, below row 50, and stands on row 300.
"""

from functools import cache
from pathlib import Path
from random import Random

import pygame

from kiosk.engine.particles import Frames
from kiosk.engine.sprites import SCALE, enlarged, from_grid, sheet
from kiosk.games.hangman.art import gallows, garden, hill, snowman
from kiosk.ui.art.ambience import Backdrop

FIGURES = ("snowman", "gallows")

_FIGURES = {"snowman": snowman.placed, "gallows": gallows.placed}
_SCRAPS = {"snowman": snowman.scraps, "gallows": gallows.scraps}
_LANDSCAPES = {"snowman": garden.paint, "gallows": hill.paint}
_ICONS = Path(__file__).with_name("icons.txt")


@cache
def backdrop(figure: str) -> Backdrop:
    return Backdrop(*_LANDSCAPES[figure](Random(1)))


def draw_figure(canvas: pygame.Surface, figure: str, mistakes: int, mood: str, tick: int) -> None:
    """The figure after 0 to 11 mistakes, `tick` ticks into "idle", "cheer" or "fright"."""
    placed = _FIGURES[figure](max(0, min(mistakes, 11)), mood, tick)
    canvas.fblits([(sprite, (round(x) * SCALE, round(y) * SCALE)) for sprite, x, y in placed])


@cache
def scraps(figure: str) -> list[Frames]:
    """What flies off the figure at a mistake."""
    return [[frame.sprite() for frame in frames] for frames in _SCRAPS[figure]()]


@cache
def icon(name: str) -> pygame.Surface:
    """An icon of `icons.txt` at canvas size. Every caller shares the surface."""
    return enlarged(from_grid(sheet(_ICONS)[name]))
