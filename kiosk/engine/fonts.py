"""The cabinet's typeface, and those for the scripts and signs that it lacks.

SDL caches 256 glyphs of a font, by the last byte of their numbers, so in the whole typeface `e` and
`M` evict each other. The build therefore makes a subset with fewer than 256 glyphs, which draws the
same pixels many times as fast and in half the memory. Text with any other character uses the whole
typeface.

Rubik is a variable font, of which SDL can only open the lightest weight. The build makes two
stronger ones.
"""

import string
from collections.abc import Iterator
from functools import cache, lru_cache

import pygame.font

from kiosk.base.caches import LEFTOVERS
from kiosk.base.typefaces import CUT_FONTS, Typeface, file_of, typeface_for, typeface_of

BODY_FONT, HEAVY_FONT = file_of(Typeface.LATIN), file_of(Typeface.LATIN, heavy=True)
COMMON = string.ascii_letters + string.digits

_USUAL = (
    *((False, size) for size in (16, 13, 12, 14, 18, 20, 15, 24)),
    *((True, size) for size in (22, 16, 24, 20, 14, 18, 40)),
)
_SUBSET_CHARACTERS = frozenset((CUT_FONTS / "characters.txt").read_text(encoding="utf-8"))
_SCRIPTS = {Typeface.ARABIC: "Arab", Typeface.HEBREW: "Hebr"}


def font(text: str, size: int, *, heavy: bool = False) -> pygame.font.Font:
    """The font for a letter, or for a text that is all in one typeface and from left to right."""
    if is_latin(text):
        return latin_font(text, size, heavy)
    return font_in(typeface_for(text), size, heavy=heavy)


def latin_font(text: str, size: int, heavy: bool) -> pygame.font.Font:
    """The fastest cut of the cabinet's own typeface that will do for this text."""
    return _subset(size, heavy) if _SUBSET_CHARACTERS.issuperset(text) else _whole(size, heavy)


def font_in(typeface: Typeface, size: int, *, heavy: bool = False) -> pygame.font.Font:
    if typeface is Typeface.LATIN:
        return _whole(size, heavy)
    return _fallback(typeface, size, heavy and typeface in _SCRIPTS)


def line_height(size: int) -> int:
    """Of a line that has no tall formula or marks."""
    return round(size * 1.25)


def is_latin(text: str) -> bool:
    """Whether the text needs no typeface but the cabinet's own."""
    return (
        text.isascii()
        or _SUBSET_CHARACTERS.issuperset(text)
        or set(map(typeface_of, set(text) - _SUBSET_CHARACTERS)) == {Typeface.LATIN}
    )


@lru_cache(maxsize=8)
def _fallback(typeface: Typeface, size: int, heavy: bool) -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(file_of(typeface, heavy=heavy), size)
    if script := _SCRIPTS.get(typeface):
        opened.set_script(script)
    return opened


@LEFTOVERS.keep
def _subset(size: int, heavy: bool) -> pygame.font.Font:
    """Each size takes 120 KB, so only the usual ones stay for good."""
    return (_usual_subset if (heavy, size) in _USUAL else _open_subset)(size, heavy)


@cache
def _usual_subset(size: int, heavy: bool) -> pygame.font.Font:
    return _open_subset(size, heavy)


def _open_subset(size: int, heavy: bool) -> pygame.font.Font:
    file = CUT_FONTS / (HEAVY_FONT if heavy else BODY_FONT).name
    pygame.font.init()
    return pygame.font.Font(file, size) if file.exists() else _whole(size, heavy)


@lru_cache(maxsize=6)
def _whole(size: int, heavy: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(HEAVY_FONT if heavy else BODY_FONT, size)


def preloading(
    size: int, glyphs: str = COMMON, *, heavy: bool = False, at_a_time: int = 6
) -> Iterator[None]:
    """Load glyphs in small steps, as each takes some hundred times as long on first use."""
    for start in range(0, len(glyphs), at_a_time):
        font(glyphs, size, heavy=heavy).render(glyphs[start : start + at_a_time], True, "white")
        yield


def preload_common() -> Iterator[None]:
    """Load the glyphs that most screens use, one a step, and the most frequent first."""
    for glyphs in (string.ascii_lowercase, string.digits + string.ascii_uppercase, ".,:!?'-()äöüé"):
        for heavy, size in _USUAL:
            font(glyphs, size, heavy=heavy)
            yield
            for _ in preloading(size, glyphs, heavy=heavy, at_a_time=1):
                yield from [None] * (size // 25 + 1)  # a banner's glyph counts as two steps
