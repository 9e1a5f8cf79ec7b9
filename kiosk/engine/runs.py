"""Letters that one font shapes in one direction. A run is never longer than a word."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.base.typefaces import ARABIC, Typeface, as_drawn, clusters
from kiosk.engine.fonts import font_in, latin_font

_JOINER, _NON_JOINER = "\u200d", "\u200c"
_NEVER_JOINED = "ء"
_CLEARANCE = "\xa0" * 4
_VOWEL_MARK = re.compile("[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655\u0670]")
_FAINTEST = 24
"""Less opacity than this cannot be seen, and needs no room."""
_LARGE = 48
"""Words with vowel marks are drawn at this size and scaled down. Fitted to the pixels of a small
size, the marks would run into the letters, and two dots would become a dash."""


class Ink(NamedTuple):
    """A picture of which only the opacity counts, without empty rows at its top and bottom."""

    image: pygame.Surface
    above: int
    """How many of its rows are above the baseline."""

    @property
    def below(self) -> int:
        return self.image.height - self.above


_NO_INK = Ink(pygame.Surface((0, 0), pygame.SRCALPHA), 0)


def scaled(ink: Ink, scale: float, width: int, margin: int = 0) -> Ink:
    """The same at another size and `width`, with its baseline between two rows of pixels."""
    above, below = math.ceil(ink.above * scale), math.ceil(ink.below * scale)
    top = round(above / scale)
    size = round(width / scale), max(1, top + round(below / scale))
    large = pygame.Surface(size, pygame.SRCALPHA)
    large.blit(ink.image, (round(margin / scale), top - ink.above), None, pygame.BLEND_RGBA_MAX)
    return Ink(pygame.transform.smoothscale(large, (width, max(1, above + below))), above)


def trimmed(image: pygame.Surface, baseline: int) -> Ink:
    rows = image.get_bounding_rect(_FAINTEST)
    if not rows.height:
        return _NO_INK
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

    @property
    def large(self) -> "Run | None":
        """The run to draw and scale down in its place, if it has vowel marks."""
        needed = self.size < _LARGE and _VOWEL_MARK.search(as_drawn(self.text))
        return self._replace(size=_LARGE) if needed else None


@contextmanager
def _font_of(run: Run, text: str) -> Iterator[pygame.font.Font]:
    """Told the direction, the font joins the letters, places the marks and mirrors brackets."""
    if run.typeface is Typeface.LATIN:
        face = latin_font(text, run.size, run.heavy)
    else:
        face = font_in(run.typeface, run.size, heavy=run.heavy)
    face.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    try:
        yield face
    finally:
        face.set_direction(pygame.DIRECTION_LTR)


@lru_cache(maxsize=512)
def _width(run: Run) -> int:
    if large := run.large:
        return math.ceil(large.width * run.size / _LARGE)
    if run.typeface is Typeface.CJK and all("\u4e00" <= sign <= "\u9fff" for sign in run.text):
        return run.size * len(run.text)  # squares, which need not be loaded at each size on trial
    text = as_drawn(run.text)
    with _font_of(run, text) as face:
        return face.size(text)[0]


@lru_cache(maxsize=128)
def _ink(run: Run) -> Ink:
    if not run.width or run.text.isspace():
        return _NO_INK
    if large := run.large:
        return trimmed(*scaled(_drawn(large), run.size / _LARGE, run.width))
    return _drawn(run)


def _drawn(run: Run) -> Ink:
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
