"""Warn of characters that the cabinet cannot show as the teacher meant them."""

import re
from functools import cache

from kiosk.base import typefaces
from kiosk.base.formulas import FORMULA
from kiosk.base.i18n import N_
from kiosk.base.typefaces import CJK_PACKAGE, JOINERS, Typeface, as_drawn
from kiosk.packs import import_problems, problems
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, Problem

_NEEDS_THE_CJK_FONT = N_(
    "Chinese, Japanese and Korean need a font that is not installed here. "
    "Install it with: sudo apt install {package}"
)
MISSING_FONT = problems.warning(problems.MISSING_GLYPH.code, _NEEDS_THE_CJK_FONT)
SCRIPT_WITHOUT_FONT = problems.doubt(import_problems.UNKNOWN_SCRIPT.code, _NEEDS_THE_CJK_FONT)
BACKWARDS = problems.doubt(
    import_problems.GARBLED_TEXT.code,
    N_(
        "Words that run from right to left may be backwards, as they are in a PDF. "
        "Use the file that the PDF was made from, or type them again."
    ),
)

_RIGHT_TO_LEFT_WORD = re.compile("[א-תء-يپ-ۓ]{2}")
_BEGINS_WITH_A_LAST_LETTER = re.compile(r"(?<![^\s(])(?:ة[ء-ي]|[ךםןףץ][א-יכלמנסעפצ-ת])")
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
    """The characters of the cabinet's own typeface."""
    spans = (span for *span, typeface in typefaces.ranges() if typeface is Typeface.LATIN)
    return frozenset(chr(point) for first, last in spans for point in range(first, last + 1))


def missing_from(text: str) -> set[str]:
    """The characters that would show as boxes. Formulas have a check of their own."""
    absent = (None,) if typefaces.has_cjk_font() else (None, Typeface.CJK)
    others = set(as_drawn(FORMULA.sub("", text))) - showable() - set(JOINERS)
    return {character for character in others if typefaces.typeface_with(character) in absent}


def _are_in_the_cjk_font(characters: set[str]) -> bool:
    return any(c.isalpha() and typefaces.typeface_with(c) is Typeface.CJK for c in characters)


def is_garbled(text: str) -> bool:
    return _GARBLED.search(text) is not None


def check_characters(text: str, line: int, findings: Findings) -> None:
    if text.isascii():
        return
    if garbled := _GARBLED.search(text):
        findings.add(problems.GARBLED, line, text=garbled[0])
    elif _are_in_the_cjk_font(missing := missing_from(text)):
        findings.add(MISSING_FONT, line, package=CJK_PACKAGE)
    elif missing:
        named = ", ".join(f"{char} (U+{ord(char):04X})" for char in sorted(missing)[:4])
        findings.add(problems.MISSING_GLYPH, line, text=named)


def doubt_about_characters(
    pack: Pack, *, old_encoding: bool, from_pdf: bool = False
) -> Problem | None:
    """One odd sign among many questions is only worth a tip.

    A PDF has its letters from left to right, whichever way they are read.
    """
    backwards = _RIGHT_TO_LEFT_WORD if from_pdf else _BEGINS_WITH_A_LAST_LETTER
    entries, letters, signs = pack.recorded(), list[int | None](), list[int | None]()
    lacking: set[str] = set()
    for question in entries:
        text = " ".join((question.prompt, question.answer, *question.wrong))
        if text.isascii():
            continue
        if is_garbled(text) or (old_encoding and _IN_ANOTHER_ENCODING.search(text)):
            return Problem(import_problems.GARBLED_TEXT, question.line)
        if backwards.search(as_drawn(text)):
            return Problem(BACKWARDS, question.line)
        if missing := missing_from(text):
            lacking |= missing
            (letters if any(map(str.isalpha, missing)) else signs).append(question.line)
    for lines, most in ((letters, _MOST_WITH_MISSING_LETTERS), (signs, _MOST_WITH_MISSING_SIGNS)):
        if len(lines) > most * len(entries):
            if _are_in_the_cjk_font(lacking):
                return Problem(SCRIPT_WITHOUT_FONT, lines[0], {"package": CJK_PACKAGE})
            return Problem(import_problems.UNKNOWN_SCRIPT, lines[0])
    return None
