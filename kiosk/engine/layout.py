"""Fit text into a box: wrap it, then shrink it. What still does not fit has to scroll."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from kiosk.base.mixed_numbers import as_printed
from kiosk.engine.fonts import latin_font, line_height
from kiosk.engine.formulas import LAID_OUT
from kiosk.engine.mixed_layout import UNLIMITED, Wrapper, is_mixed
from kiosk.engine.mixed_line import MixedLine

SMALLEST = 12
_STEPS = (40, 32, 24, 20, 18, 16, 14, 13)
"""The sizes through which a text shrinks. Each one is a font in memory."""
_SHORT = 48
_SLACK = 0.08
"""What rounding and kerning add to a character's width at most, as a share of its size."""
_SHORTER_AT_BEST = 0.9
"""A text's length is not quite in proportion to its size."""
_WORD = re.compile(r"(?:« )?[^ ]+(?: [?!:;»](?= |$))* *| +")
"""A word with its spaces. French punctuation stays with its word."""


class Line(NamedTuple):
    start: int
    text: str
    mixed: MixedLine | None = None
    """How it is drawn, if the text has formulas or needs other typefaces."""


class Layout(NamedTuple):
    size: int
    lines: tuple[Line, ...]
    broken: bool
    """Whether a word had to be split because it was too long for a line."""

    @property
    def heights(self) -> list[int]:
        usual = line_height(self.size)
        return [line.mixed.height if line.mixed else usual for line in self.lines]

    @property
    def tops(self) -> Sequence[int]:
        """Where each line begins, and where the last one ends."""
        if self.lines[0].mixed:
            return [0, *accumulate(self.heights)]
        pitch = line_height(self.size)
        return range(0, len(self.lines) * pitch + 1, pitch)

    @property
    def line_height(self) -> int:
        """That of the tallest line."""
        return max(self.heights) if self.lines[0].mixed else line_height(self.size)

    @property
    def height(self) -> int:
        return (
            sum(self.heights) if self.lines[0].mixed else len(self.lines) * line_height(self.size)
        )


@LAID_OUT.keep_last(256)
def text_width(text: str, size: int, *, heavy: bool = False) -> int:
    if not is_mixed(text):
        return latin_width(as_printed(text, size), size, heavy)
    lines = _unwrapped(text, size, heavy).lines
    return max(line.mixed.width + line.mixed.last_spaces for line in lines if line.mixed)


@LAID_OUT.keep_last(16)
def _unwrapped(text: str, size: int, heavy: bool) -> Layout:
    """A short text is measured, and then fitted into several boxes, with the same result."""
    lines = Wrapper(UNLIMITED, size, heavy=heavy).lines(text)
    return Layout(size, tuple(Line(*line) for line in lines), False)


@lru_cache(maxsize=512)
def latin_width(text: str, size: int, heavy: bool) -> int:
    return latin_font(text, size, heavy).size(text)[0]


def _widest(heavy: bool, character: str) -> float:
    """As a share of the size."""
    return latin_font(character, 16, heavy).size(character)[0] / 16 + _SLACK


_AT_MOST = {heavy: cache(partial(_widest, heavy)) for heavy in (False, True)}


@LAID_OUT.keep_last(512)
def fit(text: str, width: int, height: int, size: int, *, heavy: bool = False) -> Layout:
    """The largest size, up to `size`, at which the text fits with its words whole."""
    sizes = (size, *(step for step in _STEPS if step < size))
    if is_mixed(text):
        return _fit_mixed(text, width, height, sizes, heavy)
    for trial in sizes:
        layout = _wrap_latin(text, width, trial, heavy)
        if layout.height <= height and not layout.broken:
            return layout
    return _wrap_latin(text, width, SMALLEST, heavy)


def _fit_mixed(text: str, width: int, height: int, sizes: tuple[int, ...], heavy: bool) -> Layout:
    """In the end, a line that is taller than the whole box shrinks further than its letters."""
    ems = 0.0  # the length of the text, once it is known
    for size in sizes:
        rows = height // line_height(size)
        if rows and ems * size * _SHORTER_AT_BEST <= rows * width:
            layout = _wrap_mixed(text, width, size, heavy, UNLIMITED)
            if len(layout.lines) <= rows and not layout.broken and layout.height <= height:
                return layout
            ems = sum(line.mixed.width for line in layout.lines if line.mixed) / size
    return _wrap_mixed(text, width, SMALLEST, heavy, height)


def _wrap_mixed(text: str, width: int, size: int, heavy: bool, tallest: int) -> Layout:
    is_short = tallest == UNLIMITED and len(text) <= _SHORT
    if is_short and text_width(text, size, heavy=heavy) <= width:
        return _unwrapped(text, size, heavy)
    wrapper = Wrapper(width, size, heavy=heavy, tallest=tallest)
    lines = tuple(Line(*line) for line in wrapper.lines(text))
    return Layout(size, lines, wrapper.broken)


def _pieces(word: str, fits: Callable[[str], bool]) -> list[str]:
    """A word that is too long for a line breaks after its hyphens, or else anywhere."""
    parts = re.split("(?<=.-)(?=.)", word)
    return [piece for part in parts for piece in ([part] if fits(part) else part)]


@LAID_OUT.keep_last(256)
def wrap(text: str, width: int, size: int, *, heavy: bool = False) -> Layout:
    if is_mixed(text):
        return _wrap_mixed(text, width, size, heavy, UNLIMITED)
    return _wrap_latin(text, width, size, heavy)


@lru_cache(maxsize=256)
def _wrap_latin(text: str, width: int, size: int, heavy: bool) -> Layout:
    def fits(piece: str) -> bool:
        if piece.isascii() and sum(map(_AT_MOST[heavy], piece)) * size <= width:
            return True  # measuring is slow
        return latin_width(piece.rstrip(" "), size, heavy) <= width

    text = as_printed(text, size)
    if "\n" not in text and fits(text):
        return Layout(size, (Line(0, text),), False)
    lines: list[Line] = []
    start, broken = 0, False
    for paragraph in text.split("\n"):
        line = ""
        for word in [paragraph] if fits(paragraph) else _WORD.findall(paragraph):
            if fits(line + word):
                line += word
                continue
            pieces = [word] if fits(word) else _pieces(word, fits)
            broken = broken or len(pieces) > 1
            for piece in pieces:
                if line and not fits(line + piece):
                    lines.append(Line(start, line))
                    start, line = start + len(line), ""
                line += piece
        lines.append(Line(start, line))
        start += len(line) + 1
    return Layout(size, tuple(lines), broken)
