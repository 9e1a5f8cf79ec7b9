"""The cabinet's typeface."""

import string
from functools import cache

import fontpkg_fira_sans
import pygame.font

_FILES = fontpkg_fira_sans.ROOT / "files"
BODY_FONT = _FILES / "FiraSans-Medium.ttf"
HEAVY_FONT = _FILES / "FiraSans-ExtraBold.ttf"


@cache
def font(size: int, *, heavy: bool = False) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(HEAVY_FONT if heavy else BODY_FONT, size)


def warm(size: int, *, heavy: bool = False) -> None:
    """Load the commonest glyphs, each of which takes some thirty times as long on first use."""
    font(size, heavy=heavy).render(string.ascii_letters + string.digits, True, "white")
