"""Recolours an avatar: its coat gets a new colour and markings, and its clothes one to match.

Tones are five letters: outline, deep shade, shade, main tone and light. `-` stands for none.
Each function returns the grid as it is if `colour` is "".
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.engine.palette import LETTERS
from kiosk.engine.sprites import sheet

_MARKINGS = Path(__file__).with_name("markings.txt")


class _Own(NamedTuple):
    """The tones in which an avatar is drawn."""

    coat: str
    clothes: str
    headgear: bool = False
    """Whether it has clothes on its head. If not, those letters are a mouth or eyes there."""


class _Colour(NamedTuple):
    coats: str
    """Tones for the whole coat, or for the top of the head, the brow, the face and the body."""
    clothes: str
    rest: str = ""
    """A ramp from dark to light for all other letters but ink. Without it they stay."""


_OWN = {
    "fox": _Own("K-Ooy", "F-Ggl"),
    "cat": _Own("P-Vv-", "--Rr-", headgear=True),
    "owl": _Own("K-Dda", "U-Bb-", headgear=True),
    "frog": _Own("F-Ggl", "W-Rr-"),
    "panda": _Own("-smw-", "W-Rr-"),
    "rabbit": _Own("K-ac-", "U-Bb-"),
    "dragon": _Own("W-Rrp", "-Ooy-"),
    "penguin": _Own("U-mBb", "F-Tt-", headgear=True),
    "axolotl": _Own("WRrp-", "-Ooyc"),
    "wolf": _Own("--Ssm", "U-Bb-"),
    "robot": _Own("-Ssmw", "-Ooy-", headgear=True),
    "shark": _Own("U-Bbi", "W-Rr-"),
    "guest": _Own("Umiw-", "P-Vv-"),
}
_COLOURS = {
    "berry": _Colour("KPWRr", "FGGgl"),
    "ocean": _Colour("NTTti NUBTt NUBTt NUUBb", "WRRrp"),
    "mint": _Colour("FTTti", "KKDda"),
    "sunset": _Colour("WOoyc WRroy WWRrp PPVvp", "KOoyc"),
    "candy": _Colour("PVvpw", "UBbiw"),
    "snow": _Colour("Ubiww Ubiww UBiww UBbiw", "WWRrp"),
    "slime": _Colour("FGglc", "NPPVv"),
    "midnight": _Colour("#NUBb #NNUB #NNUB #NNUB", "KOoyc"),
    "lava": _Colour("#KKWR #KKWR KWRoy #KKWR", "KRoyc"),
    "ghost": _Colour("Tttiw", "TTtti", "UTtiiw"),
    "galaxy": _Colour("#PPVv", "FTTti"),
    "gold": _Colour("KOoyc", "KOOoy", "KOoycw"),
}
_EXCEPTIONS = {
    # Dark eyes with no white around them need a lighter face.
    "midnight": (("panda", "axolotl", "guest", "rabbit"), "#NNUB #NNUB #NUBb #NNUB"),
    # The others would be too close to the avatar's own colour.
    "snow": (("panda", "guest"), "Ubiww UBbiw UBbiw UBBbi"),
    "candy": (("axolotl",), "PVVvp"),
    "lava": (("fox",), "#KKWR"),
    "berry": (("dragon",), "KPPWR KPPWR KPWRr KPPWR"),
}
"""For a colour, the avatars that get other coats, and those coats."""
_TOP, _BROW, _FACE, _BODY = range(4)
_PLAIN_ROWS = range(-2, 5)
"""The rows around the eyes, which get no markings."""


def recoloured(grid: str, avatar: str, colour: str) -> str:
    """Any part below the head."""
    if not colour:
        return grid
    rows = enumerate(grid.split())
    return "\n".join(_marked(row, n, avatar, colour, _BODY) for n, row in rows)


def recoloured_head(grid: str, avatar: str, colour: str, eye_row: int, *, from_behind: bool) -> str:
    if not colour:
        return grid
    rows = []
    for n, row in enumerate(grid.split()):
        band = _TOP if n < eye_row - 4 else _BROW if n < eye_row - 1 else _FACE
        if n - eye_row in _PLAIN_ROWS and not from_behind:
            rows.append(row.translate(_table(avatar, colour, band)))
        else:
            rows.append(_marked(row, n, avatar, colour, band))
    return "\n".join(rows)


def recoloured_expression(grid: str, avatar: str, colour: str) -> str:
    """Eyes or a mouth that lie on the head. Their white stays white."""
    return grid.translate(_table(avatar, colour, _FACE) | {ord("w"): ord("w")}) if colour else grid


def _marked(row: str, number: int, avatar: str, colour: str, band: int) -> str:
    painted, tile = row.translate(_table(avatar, colour, band)), _tile(colour)
    if not (marks := tile[number % len(tile)]).strip("."):
        return painted
    fur = _OWN[avatar].coat[2:]
    letters = zip(row, painted, marks * len(row), strict=False)
    return "".join([mark if mark != "." and old in fur else new for old, new, mark in letters])


@lru_cache(maxsize=len(_COLOURS))
def _tile(colour: str) -> list[str]:
    return sheet(_MARKINGS).get(colour, ".").split()


@lru_cache(maxsize=128)
def _table(avatar: str, colour: str, band: int) -> dict[int, int]:
    """A table for `str.translate`."""
    own, (coats, clothes, rest) = _OWN[avatar], _COLOURS[colour]
    avatars, other_coats = _EXCEPTIONS.get(colour, ((), ""))
    bands = (other_coats if avatar in avatars else coats).split()
    old, new = _toned(rest)
    if band == _BODY or own.headgear:
        old, new = old + own.clothes, new + clothes
    return str.maketrans(old + own.coat, new + bands[band % len(bands)])


@cache
def _toned(ramp: str) -> tuple[str, str]:
    """Every colour but ink, and the tone of the ramp that is as bright as each."""
    old = "".join(letter for letter in LETTERS if ramp and letter != "#")
    return old, "".join(ramp[sum(LETTERS[letter]) * len(ramp) // 766] for letter in old)
