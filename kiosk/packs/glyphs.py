"""Warn of characters that the cabinet cannot show as the teacher meant them."""

import re
from functools import cache
from pathlib import Path

from kiosk.packs import problems
from kiosk.packs.problems import Findings

TABLE = Path(__file__).with_name("glyphs.txt")
"""The font's code points, written by tools/glyph_table.py."""

_GARBLED = re.compile("\ufffd|Ã[¡-¿„–œŸ‰]|â€.")
"""An undecodable byte, or UTF-8 that an editor read as Windows-1252 and saved again."""


@cache
def showable() -> frozenset[str]:
    ranges = (span.split("-") for span in TABLE.read_text(encoding="ascii").split())
    return frozenset(
        chr(point) for first, last in ranges for point in range(int(first, 16), int(last, 16) + 1)
    )


def is_garbled(text: str) -> bool:
    return _GARBLED.search(text) is not None


def check_characters(text: str, line: int, findings: Findings) -> None:
    if text.isascii():
        return
    if garbled := _GARBLED.search(text):
        findings.add(problems.GARBLED, line, text=garbled[0])
    elif missing := sorted(set(text) - showable()):
        named = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:4])
        findings.add(problems.MISSING_GLYPH, line, text=named)
