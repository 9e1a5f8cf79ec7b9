"""The cabinet's typeface.

SDL caches 256 glyphs of a font, by the last byte of their numbers, so in the whole typeface `e` and
`M` evict each other. The build therefore makes a subset with fewer than 256 glyphs, which draws the
same pixels many times as fast and in half the memory. Text with any other character uses the whole
typeface.
"""

import string
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_fira_sans
import pygame.font

_FILES = fontpkg_fira_sans.ROOT / "files"
BODY_FONT = _FILES / "FiraSans-Medium.ttf"
HEAVY_FONT = _FILES / "FiraSans-ExtraBold.ttf"
COMMON = string.ascii_letters + string.digits

_USUAL = (
    *((False, size) for size in (16, 13, 12, 14, 18, 20, 15)),
    *((True, size) for size in (22, 16, 24, 20, 14, 18, 40)),
)
_SUBSETS = Path(__file__).with_name("latin")
_SUBSET_CHARACTERS = frozenset((_SUBSETS / "characters.txt").read_text(encoding="utf-8"))


def font(text: str, size: int, *, heavy: bool = False) -> pygame.font.Font:
    """The fastest font that has every character of this text."""
    return _subset(size, heavy) if _SUBSET_CHARACTERS.issuperset(text) else _whole(size, heavy)


@cache
def _subset(size: int, heavy: bool) -> pygame.font.Font:
    file = _SUBSETS / (HEAVY_FONT if heavy else BODY_FONT).name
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
    """Load the glyphs that most screens use. Each step takes a small part of a frame."""
    for heavy, size in _USUAL:
        yield from preloading(
            size, COMMON + ".,:!?'-()äöüé", heavy=heavy, at_a_time=1 if size > 20 else 2
        )
