"""Clean text: plain spaces, nothing invisible, composed accents."""

import re
import unicodedata

_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_ARABIC = "\u0620-\u065f\u066e-\u06d3\u06d5\ufb50-\ufdff\ufe70-\ufefc"
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
_JOINING = re.compile(
    rf"((?<=[{_ARABIC}])\u200c(?=[\u200c\u200e\u200f]*[{_ARABIC}])"
    rf"|(?<=[{_EMOJI}\ufe0f])\u200d(?=[{_EMOJI}])|(?<=\U0001f3f4)[\U000e0020-\U000e007f]{{3,8}})"
)
"""What is invisible but changes the look: Persian's half space, and what makes one emoji of
several characters."""


def lines_of(text: str) -> list[str]:
    return _LINE_END.split(clean(text))


def clean(text: str) -> str:
    """Make odd spaces plain, drop what is invisible, and compose accents."""
    table: dict[int, str | None] = {}
    accents = ""
    for char in set(text) - set(" \t\n\r\v\f\x85"):
        category = unicodedata.category(char)
        if category == "Zs":
            table[ord(char)] = " "
        elif category in ("Cc", "Cf", "Cs"):
            table[ord(char)] = None
        elif category == "Mn":
            accents += char
    if table:
        parts = _JOINING.split(text)
        parts[::2] = (part.translate(table) for part in parts[::2])
        text = "".join(parts)
    if accents:  # composing takes quadratic time in a pile of accents that no language has
        text = re.sub(f"([{accents}]{{30}})[{accents}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


def tidy(text: str) -> str:
    """One line of clean text, with single spaces."""
    plain = text.isprintable() and unicodedata.is_normalized("NFC", text)
    return " ".join((text if plain else clean(text)).split())


def words(text: str) -> frozenset[str]:
    """The set of the words in a text, as a short way to write a word list."""
    return frozenset(text.split())
