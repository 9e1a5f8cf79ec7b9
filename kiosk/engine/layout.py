"""Fit text into a box: wrap it, then shrink it. What still does not fit has to scroll."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kiosk.engine.fonts import font

SMALLEST = 12
_STEPS = (40, 32, 24, 20, 18, 16, 14, 13)
"""The sizes through which a text shrinks. Each one is a font in memory."""
_WORD = re.compile(r"(?:« )?[^ ]+(?: [?!:;»](?= |$))* *| +")
"""A word with its spaces. French punctuation stays with its word."""


class Line(NamedTuple):
    start: int
    text: str


class Layout(NamedTuple):
    size: int
    lines: tuple[Line, ...]
    broken: bool
    """Whether a word had to be split because it was too long for a line."""

    @property
    def line_height(self) -> int:
        return line_height(self.size)

    @property
    def height(self) -> int:
        return len(self.lines) * self.line_height


def line_height(size: int) -> int:
    return round(size * 1.25)


@lru_cache(maxsize=512)
def text_width(text: str, size: int, *, heavy: bool = False) -> int:
    return font(text, size, heavy=heavy).size(text)[0]


@lru_cache(maxsize=512)
def fit(text: str, width: int, height: int, size: int, *, heavy: bool = False) -> Layout:
    """The largest size, up to `size`, at which the text fits with its words whole."""
    for trial in (size, *(step for step in _STEPS if step < size)):
        layout = wrap(text, width, trial, heavy=heavy)
        if layout.height <= height and not layout.broken:
            return layout
    return wrap(text, width, SMALLEST, heavy=heavy)


def _pieces(word: str, fits: Callable[[str], bool]) -> list[str]:
    """A word that is too long for a line breaks after its hyphens, or else anywhere."""
    parts = re.split("(?<=.-)(?=.)", word)
    return [piece for part in parts for piece in ([part] if fits(part) else part)]


@lru_cache(maxsize=256)
def wrap(text: str, width: int, size: int, *, heavy: bool = False) -> Layout:
    def fits(piece: str) -> bool:
        return text_width(piece.rstrip(" "), size, heavy=heavy) <= width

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
