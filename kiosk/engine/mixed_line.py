"""A line of several typefaces, directions or formulas, all on one baseline."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import pygame

from kiosk.base.direction import from_the_left
from kiosk.base.typefaces import clusters
from kiosk.engine.fonts import font, line_height
from kiosk.engine.formula_runs import FormulaRun
from kiosk.engine.runs import Run

LEADING = 1
"""Empty rows above what is taller than a line, so that it does not touch the line before."""


class Piece(NamedTuple):
    start: int
    """Its place in the whole text."""
    text: str
    level: int
    run: Run | FormulaRun

    @property
    def is_space(self) -> bool:
        return self.text.startswith(" ")


def without_last_spaces(pieces: Sequence[Piece]) -> Sequence[Piece]:
    while pieces and pieces[-1].text.isspace():
        pieces = pieces[:-1]
    return pieces


def width_of(pieces: Sequence[Piece]) -> int:
    return sum(piece.run.width for piece in pieces)


class MixedLine:
    """Its pieces are in the order of reading. Every x is counted from the picture's left edge."""

    def __init__(
        self, pieces: Sequence[Piece], size: int, *, right_to_left: bool, tallest: int
    ) -> None:
        self.pieces, self.right_to_left = without_last_spaces(pieces), right_to_left
        self.width = width_of(self.pieces)
        self.last_spaces = width_of(pieces[len(self.pieces) :])
        self._size, self._tallest = size, tallest

    @cached_property
    def _placed(self) -> list[tuple[int, Piece]]:
        placed, x = [], 0
        for place in from_the_left([piece.level for piece in self.pieces]):
            placed.append((x, self.pieces[place]))
            x += self.pieces[place].run.width
        return placed

    @cached_property
    def _rows(self) -> tuple[int, int]:
        """The baseline and the height. They are those of any line, unless the ink needs more."""
        inks = [piece.run.ink() for piece in self.pieces]
        above = max((ink.above for ink in inks), default=0)
        below = max((ink.below for ink in inks), default=0)
        height = max(line_height(self._size), LEADING + above + below)
        usual = font("", self._size).get_ascent()
        return min(max(usual, LEADING + above), height - below), height

    @property
    def height(self) -> int:
        return min(self._rows[1], max(self._tallest, line_height(self._size)))

    def image(self, colour: pygame.typing.ColorLike) -> pygame.Surface:
        baseline, height = self._rows
        image = pygame.Surface((self.width, height), pygame.SRCALPHA)
        for x, piece in self._placed:
            ink = piece.run.ink()
            image.blit(ink.image, (x, baseline - ink.above), None, pygame.BLEND_RGBA_MAX)
        if height > self.height:
            image = pygame.transform.smoothscale(image, (self.width, self.height))
        image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        return image

    def before(self, place: int) -> Iterator[tuple[int, int]]:
        """From where to where the characters before a place in the whole text are drawn."""
        for x, piece in self._placed:
            if place > piece.start:
                yield _span(x, piece, 0, place - piece.start)

    def at(self, place: int) -> Iterator[tuple[int, int]]:
        """From where to where the letter or the formula at a place in the whole text is drawn."""
        for x, piece in self._placed:
            if 0 <= (count := place - piece.start) < len(piece.text):
                letter = clusters(piece.text[: count + 1])[-1]
                first = count + 1 - len(letter) if isinstance(piece.run, Run) else 0
                yield _span(x, piece, first, count + 1)

    def end(self) -> tuple[int, bool]:
        """Where the next letter would go, and whether it would go leftwards from there."""
        if self.last_spaces or not self.pieces:
            x = -self.last_spaces if self.right_to_left else self.width + self.last_spaces
            return x, self.right_to_left
        x, last = next(one for one in self._placed if one[1] is self.pieces[-1])
        return (x, True) if last.level % 2 else (x + last.run.width, False)


def _span(x: int, piece: Piece, first: int, last: int) -> tuple[int, int]:
    near, far = piece.run.reach(first), piece.run.reach(last)
    if piece.level % 2:
        return x + piece.run.width - far, x + piece.run.width - near
    return x + near, x + far
