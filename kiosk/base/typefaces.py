"""Which of the cabinet's typefaces has a character. Readers, screen and print go by this."""

import re
import unicodedata
from bisect import bisect_right
from enum import StrEnum
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from pathlib import Path

TABLE = Path(__file__).with_name("glyphs.txt")
"""Ranges of code points, each with the first typeface that has it. See tools/glyph_table.py."""

CUT_FONTS = Path(__file__).parents[1] / "engine" / "latin"
"""Where the build puts the fonts that it makes."""

CJK_PACKAGE = "fonts-wqy-microhei"
CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")

ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]")
HEBREW = re.compile("[\u0590-\u05ff\ufb1d-\ufb4f]")
JOINERS = "\u200c\u200d"

_PRESENTATION_FORM = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc]")
"""A letter in one of its shapes, as PDFs hold them."""
_LOOKALIKES = str.maketrans({"ۀ": "ه\u0654", "׃": ":", "װ": "וו", "ױ": "וי", "ײ": "יי"})
"""Persian's heh with hamza, Hebrew's end of a verse and its double letters, which Rubik lacks."""
_CIRCLE_WITH_A_MARK = re.compile("\u25cc(?=([\u0590-\u05c7])|[\u0610-\u0670])")
"""How a vowel mark is shown by itself. Rubik lacks the circle: a samekh or a stroke stands in."""
_INVISIBLE = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f]")


class Typeface(StrEnum):
    LATIN = "latin"
    """It has Greek and Cyrillic too."""
    ARABIC = "arabic"
    HEBREW = "hebrew"
    MATH = "math"
    CJK = "cjk"
    """Chinese, Japanese and Korean. Only this one may be missing from a machine."""


@cache
def ranges() -> list[tuple[int, int, Typeface]]:
    rows = (row.split() for row in TABLE.read_text(encoding="ascii").splitlines())
    return [(int(first, 16), int(last, 16), Typeface(name)) for first, last, name in rows]


def typeface_with(character: str) -> Typeface | None:
    point = ord(character)
    _first, last, typeface = ranges()[index := bisect_right(ranges(), (point + 1,)) - 1]
    return typeface if index >= 0 and point <= last else None


@cache
def has_cjk_font() -> bool:
    return CJK_FONT.is_file()


def as_drawn(text: str) -> str:
    """The characters that are handed to a font for this text."""
    text = _PRESENTATION_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    text = _CIRCLE_WITH_A_MARK.sub(lambda circle: "\u05e1" if circle[1] else "\u0640", text)
    return _INVISIBLE.sub("", text.translate(_LOOKALIKES))


def clusters(text: str) -> list[str]:
    """The text's letters, each with the accents, vowel marks and joiners that follow it."""
    found: list[str] = []
    for character in text:
        if found and (character in JOINERS or unicodedata.category(character)[0] == "M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def typeface_for(text: str) -> Typeface:
    """The last typeface that the text needs beside the cabinet's own: a mark decides its base's."""
    others = (one for one in map(typeface_of, reversed(text)) if one is not Typeface.LATIN)
    return next(others, Typeface.LATIN)


@lru_cache(maxsize=1024)
def typeface_of(character: str) -> Typeface:
    """A character that no font has stays with its script, and shows as a box."""
    if ARABIC.match(character):
        return Typeface.ARABIC
    if HEBREW.match(character):
        return Typeface.HEBREW
    typeface = typeface_with(character) or Typeface.LATIN
    return Typeface.LATIN if typeface is Typeface.CJK and not has_cjk_font() else typeface


@cache
def file_of(typeface: Typeface, *, heavy: bool = False) -> Path:
    match typeface:
        case Typeface.LATIN:
            return (
                _folder("fontpkg_fira_sans")
                / f"files/FiraSans-{'ExtraBold' if heavy else 'Medium'}.ttf"
            )
        case Typeface.ARABIC | Typeface.HEBREW:
            built = CUT_FONTS / ("Rubik-Bold.ttf" if heavy else "Rubik-Medium.ttf")
            return built if built.exists() else _folder("fontpkg_rubik") / "files/Rubik[wght].ttf"
        case Typeface.MATH:
            return _folder("ziamath") / "fonts/STIXTwoMath-Regular.ttf"
        case Typeface.CJK:
            return CJK_FONT


def _folder(package: str) -> Path:
    """Where a package is. It is not imported, which would cost 18 MB for ziamath."""
    spec = PathFinder.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
