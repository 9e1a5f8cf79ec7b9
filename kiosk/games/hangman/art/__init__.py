"""The pictures of hangman: two figures, each in its own landscape, and the menu's icons."""

from functools import cache

import pygame

from kiosk.engine.painting import Layer
from kiosk.engine.particles import Frames, confetti
from kiosk.ui.art.ambience import Backdrop

FIGURES = ("snowman", "gallows")


@cache
def backdrop(figure: str) -> Backdrop:
    return Backdrop(Layer(ink="b"), [])


def draw_figure(canvas: pygame.Surface, figure: str, mistakes: int, mood: str, tick: int) -> None:
    canvas.blit(icon("fun"), (100, 100 + 15 * mistakes))


def scraps(figure: str) -> list[Frames]:
    return confetti((247, 245, 240))


@cache
def icon(name: str) -> pygame.Surface:
    return Layer((16, 16), "w").sprite()
