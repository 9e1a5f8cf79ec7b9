"""Warn of characters that the cabinet cannot show as the teacher meant them."""

import re
from functools import cache
from pathlib import Path

from kiosk.packs import import_problems, problems
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, Problem

TABLE = Path(__file__).with_name("glyphs.txt")
"""The font's code points, written by tools/glyph_table.py."""

_GARBLED = re.compile("\ufffd|Ã[¡-¿„–œŸ‰]|â€.|[\ue000-\uf8ff]")
"""An undecodable byte, UTF-8 that an editor read as Windows-1252 and saved again, or a character
that only some font knows."""
_IN_ANOTHER_ENCODING = re.compile(
    r"[ðþýøåšžÐÞÝØÅŠŽŸƒˆ˜‰¸¯˚˙‡†ﬁﬂ∫Ωı]|[À-ÖØ-öø-ÿ]{4}|[a-z][À-ÖØ-Þ]|[A-Z][À-ÖØ-Þ][a-z]{2}"
    r"|[a-z][€§¹³ºª¿¡·¥±≥][a-z]|[A-Z]{2}[€…][A-Z]{2}|(?<!\w)[€¿][a-z]{3}(?![^?]*\?)|\d ?¡[CF]"
    r"|\b(?:do|ca|is|did|does|wo)nít|\b(?:[Ii]t|[Tt]hat|[Ww]hat|I|[Yy]ou|[Ll]et)í[smr]|\w ñ \w"
)
"""Patterns that Western European text has only if its encoding was guessed wrongly."""
_MOST_WITH_MISSING_LETTERS, _MOST_WITH_MISSING_SIGNS = 0.1, 0.25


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


def doubt_about_characters(pack: Pack, *, old_encoding: bool) -> Problem | None:
    """One odd sign among many questions is only worth a tip."""
    entries, letters, signs = pack.recorded(), list[int | None](), list[int | None]()
    for question in entries:
        text = " ".join((question.prompt, question.answer, *question.wrong))
        if text.isascii():
            continue
        if is_garbled(text) or (old_encoding and _IN_ANOTHER_ENCODING.search(text)):
            return Problem(import_problems.GARBLED_TEXT, question.line)
        if missing := set(text) - showable():
            (letters if any(map(str.isalpha, missing)) else signs).append(question.line)
    for lines, most in ((letters, _MOST_WITH_MISSING_LETTERS), (signs, _MOST_WITH_MISSING_SIGNS)):
        if len(lines) > most * len(entries):
            return Problem(import_problems.UNKNOWN_SCRIPT, lines[0])
    return None
