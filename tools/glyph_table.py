"""Write the table of the font's characters, which `kiosk.packs` reads without loading pygame."""

from itertools import groupby

from fontTools.ttLib import TTFont

from kiosk.engine.fonts import BODY_FONT
from kiosk.packs.glyphs import TABLE


def table() -> str:
    with TTFont(BODY_FONT) as font:
        points = sorted(font.getBestCmap())
    runs = groupby(enumerate(points), key=lambda entry: entry[1] - entry[0])
    spans = [[point for _, point in run] for _, run in runs]
    return "".join(f"{span[0]:04X}-{span[-1]:04X}\n" for span in spans)


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii")
