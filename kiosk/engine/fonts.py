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
from importlib.machinery import PathFinder
from pathlib import Path

import fontpkg_fira_sans
import pygame.font

from kiosk.base import typefaces
from kiosk.base.typefaces import Typeface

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
        or set(map(_typeface_of, set(text) - _SUBSET_CHARACTERS)) == {Typeface.LATIN}
    )


def typeface_for(text: str) -> Typeface:
    """The last typeface that the text needs beside the cabinet's own: a mark decides its base's."""
    others = (one for one in map(_typeface_of, reversed(text)) if one is not Typeface.LATIN)
    return next(others, Typeface.LATIN)


@lru_cache(maxsize=1024)
def _typeface_of(character: str) -> Typeface:
    """A character that no font has stays with its script, and shows as a box."""
    if typefaces.ARABIC.match(character):
        return Typeface.ARABIC
    if typefaces.HEBREW.match(character):
        return Typeface.HEBREW
    typeface = typefaces.typeface_with(character) or Typeface.LATIN
    return Typeface.LATIN if typeface is Typeface.CJK and not typefaces.has_cjk_font() else typeface


@cache
def file_of(typeface: Typeface, *, heavy: bool = False) -> Path:
    match typeface:
        case Typeface.LATIN:
            return Path(HEAVY_FONT if heavy else BODY_FONT)
        case Typeface.ARABIC | Typeface.HEBREW:
            built = _SUBSETS / ("Rubik-Bold.ttf" if heavy else "Rubik-Medium.ttf")
            return built if built.exists() else _folder("fontpkg_rubik") / "files/Rubik[wght].ttf"
        case Typeface.MATH:
            return _folder("ziamath") / "fonts/STIXTwoMath-Regular.ttf"
        case Typeface.CJK:
            return typefaces.CJK_FONT


def _folder(package: str) -> Path:
    """Where a package is. It is not imported, which would cost 18 MB for ziamath."""
    spec = PathFinder.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


@lru_cache(maxsize=8)
def _fallback(typeface: Typeface, size: int, heavy: bool) -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(file_of(typeface, heavy=heavy), size)
    if script := _SCRIPTS.get(typeface):
        opened.set_script(script)
    return opened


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
