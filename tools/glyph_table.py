"""Write the table of the fonts' characters, which the readers need without loading pygame.

It needs Debian's fonts-wqy-microhei.
"""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

from fontTools.ttLib import TTFont

from kiosk.base.typefaces import ARABIC, HEBREW, TABLE, Typeface, file_of


def _is_taken_from(typeface: Typeface, character: str) -> bool:
    """A script comes from one font, though another may have a few of its letters."""
    if typeface is Typeface.LATIN:
        return True
    if unicodedata.category(character) in ("Cc", "Co"):
        return False
    if typeface is Typeface.MATH:
        return not "\u2e80" <= character <= "\uffff"
    script = {Typeface.ARABIC: ARABIC, Typeface.HEBREW: HEBREW}.get(typeface)
    return script is None or script.match(character) is not None


def table(typefaces: Iterable[Typeface] = Typeface) -> str:
    owners: dict[int, Typeface] = {}
    for typeface in typefaces:
        with TTFont(file_of(typeface), fontNumber=0, lazy=True) as font:
            for point in font.getBestCmap():
                if _is_taken_from(typeface, chr(point)):
                    owners.setdefault(point, typeface)
    runs = groupby(enumerate(sorted(owners)), lambda one: (one[1] - one[0], owners[one[1]]))
    spans = [[point for _, point in run] for _, run in runs]
    return "".join(f"{span[0]:04X} {span[-1]:04X} {owners[span[0]]}\n" for span in spans)


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii")
