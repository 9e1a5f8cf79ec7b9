"""The cabinet's typeface."""

import string
from collections.abc import Iterator
from functools import cache

import fontpkg_fira_sans
import pygame.font

_FILES = fontpkg_fira_sans.ROOT / "files"
BODY_FONT = _FILES / "FiraSans-Medium.ttf"
HEAVY_FONT = _FILES / "FiraSans-ExtraBold.ttf"
COMMON = string.ascii_letters + string.digits


@cache
def font(size: int, *, heavy: bool = False) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(HEAVY_FONT if heavy else BODY_FONT, size)


def warm(size: int, *, heavy: bool = False) -> None:
    """Load the commonest glyphs, each of which takes some thirty times as long on first use."""
    font(size, heavy=heavy).render(COMMON, True, "white")


def warming(
    size: int, glyphs: str = COMMON, *, heavy: bool = False, at_a_time: int = 6
) -> Iterator[None]:
    """The same in small steps."""
    for start in range(0, len(glyphs), at_a_time):
        font(size, heavy=heavy).render(glyphs[start : start + at_a_time], True, "white")
        yield
