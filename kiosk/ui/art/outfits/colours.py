"""Recolours an avatar: its coat gets a new colour and markings, and its clothes one to match."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.engine.palette import LETTERS
from kiosk.engine.sprites import sheet

_MARKINGS = Path(__file__).with_name("markings.txt")


class _Tones(NamedTuple):
    """Letters for the outline, deep shade, shade, main tone and light. `-` stands for none."""

    coat: str
    clothes: str


class _Colour(NamedTuple):
    coats: str
    """Tones as in `_Tones`. Several, with spaces between, are bands down the head and the body."""
    clothes: str
    rest: str = ""
    """A ramp from dark to light for all other letters. Without it they stay as they are."""


_OWN = {
    "fox": _Tones("K-Ooy", "F-Ggl"),
    "cat": _Tones("P-Vv-", "--Rr-"),
    "owl": _Tones("K-Dda", "U-Bb-"),
    "frog": _Tones("F-Ggl", "W-Rr-"),
    "panda": _Tones("-smw-", "W-Rr-"),
    "rabbit": _Tones("K-ac-", "U-Bb-"),
    "dragon": _Tones("W-Rrp", "-Ooy-"),
    "penguin": _Tones("U--Bb", "F-Tt-"),
    "axolotl": _Tones("WRrp-", "-Ooyc"),
    "wolf": _Tones("--Ssm", "U-Bb-"),
    "robot": _Tones("-Ssmw", "-Ooy-"),
    "shark": _Tones("U-Bbi", "W-Rr-"),
    "guest": _Tones("Umiw-", "P-Vv-"),
    }  # fmt: skip
_COLOURS = {
    "berry": _Colour("KPWRr", "FGGgl"),
    "ocean": _Colour("NBbiw UBbbi UUBbi NUTTt NUUTt NUUBb NNUBb", "WRRrp"),
    "mint": _Colour("FGTti", "KKDda"),
    "sunset": _Colour("WOoyc WOoyc WRroy WRroy WWRrp WWRrp PPVvp", "NPPVv"),
    "candy": _Colour("PVvpw", "UBbiw"),
    "snow": _Colour("UBiww", "UBbiw"),
    "slime": _Colour("FGglc", "NPPVv"),
    "midnight": _Colour("#NNUB", "KOoyc"),
    "lava": _Colour("#KKWR #KKWR #KKWR KKWRr KWROo KROoy", "KRoyc"),
    "ghost": _Colour("Ttiiw", "TTtti", "UTtiiw"),
    "galaxy": _Colour("#NPVv #NPVv #NPVv #NUVv #NUBb", "FTTti"),
    "gold": _Colour("KOoyc", "KOOoy", "KOoycw"),
}
_EYES = "#"
"""Ink keeps its colour, so that every face can be read."""


def recoloured(grid: str, avatar: str, colour: str, *, plain: bool = False) -> str:
    """One of an avatar's grids in one of the wardrobe's colours, or as it is if `colour` is "".

    `plain` is for eyes and other small parts that lie on the head: no markings, and no bands.
    """
    if not colour:
        return grid
    tables, rows = _tables(avatar, colour), grid.split()
    if plain:
        return grid.translate(tables[len(tables) // 2])
    painted = [row.translate(tables[n * len(tables) // len(rows)]) for n, row in enumerate(rows)]
    if marking := sheet(_MARKINGS).get(colour):
        fur, tile = _OWN[avatar].coat[2:], marking.split()
        for n, row in enumerate(rows):
            if (marks := tile[n % len(tile)]).strip("."):
                painted[n] = "".join(
                    mark if mark != "." and old in fur else new
                    for old, new, mark in zip(row, painted[n], marks * len(row), strict=False)
                )
    return "\n".join(painted)


@lru_cache(maxsize=48)
def _tables(avatar: str, colour: str) -> list[dict[int, int]]:
    """For each band, a table for `str.translate`."""
    own, (coats, clothes, rest) = _OWN[avatar], _COLOURS[colour]
    others = "".join(letter for letter in LETTERS if rest and letter not in _EYES)
    toned = "".join(rest[sum(LETTERS[letter]) * len(rest) // 766] for letter in others)
    return [
        str.maketrans(others + own.clothes + own.coat, toned + clothes + coat)
        for coat in coats.split()
    ]
