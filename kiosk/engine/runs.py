"""Letters that one font shapes in one direction. A run is never longer than a word."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.base.typefaces import ARABIC, Typeface, as_drawn, clusters
from kiosk.engine.fonts import font, font_in

_JOINER, _NON_JOINER = "\u200d", "\u200c"
_NEVER_JOINED = "ء"
_CLEARANCE = "\xa0" * 4


class Ink(NamedTuple):
    """A white picture, without empty rows at its top and bottom."""

    image: pygame.Surface
    above: int
    """How many of its rows are above the baseline."""

    @property
    def below(self) -> int:
        return self.image.height - self.above


def trimmed(image: pygame.Surface, baseline: int) -> Ink:
    rows = image.get_bounding_rect()
    if not rows.height:
        return Ink(pygame.Surface((0, 0)), 0)
    return Ink(image.subsurface(0, rows.top, image.width, rows.height), baseline - rows.top)


class Run(NamedTuple):
    text: str
    typeface: Typeface
    size: int
    heavy: bool
    right_to_left: bool

    @property
    def width(self) -> int:
        return _width(self)

    def ink(self) -> Ink:
        return _ink(self)

    def reach(self, count: int) -> int:
        """How far the letters that begin among the first `count` characters reach."""
        letters, shown = clusters(self.text), ""
        while letters and len(shown) < count:
            shown += letters.pop(0)
        if not letters:
            return self.width
        following = letters[0][0]
        joins = ARABIC.match(following) and following.isalpha() and following != _NEVER_JOINED
        if shown and joins and not shown.endswith(_NON_JOINER):
            shown += _JOINER  # the last letter keeps the shape that it has within the word
        return min(self.width, self._replace(text=shown).width)


@contextmanager
def _font_of(run: Run, text: str) -> Iterator[pygame.font.Font]:
    """Told the direction, the font joins the letters, places the marks and mirrors brackets."""
    if run.typeface is Typeface.LATIN:
        face = font(text, run.size, heavy=run.heavy)
    else:
        face = font_in(run.typeface, run.size, heavy=run.heavy)
    face.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    try:
        yield face
    finally:
        face.set_direction(pygame.DIRECTION_LTR)


@lru_cache(maxsize=512)
def _width(run: Run) -> int:
    text = as_drawn(run.text)
    with _font_of(run, text) as face:
        return face.size(text)[0]


@lru_cache(maxsize=128)
def _ink(run: Run) -> Ink:
    if not run.width or run.text.isspace():
        return Ink(pygame.Surface((0, 0)), 0)
    text = as_drawn(run.text)
    with _font_of(run, text) as face:
        image, baseline = face.render(text, True, "white"), face.get_ascent()
        if image.height > face.get_height():
            baseline += _underline(face, text, run) - _underline(face, "", run)
    return trimmed(image, baseline)


def _underline(face: pygame.font.Font, text: str, run: Run) -> int:
    """SDL moves a text down to make room for a tall mark. Only an underline shows how far."""
    face.underline = True
    image = face.render(text + _CLEARANCE, True, "white")
    face.underline = False
    far_end = 0 if run.right_to_left else image.width - 1
    return image.subsurface(far_end, 0, 1, image.height).get_bounding_rect().top
