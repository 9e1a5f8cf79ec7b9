"""From the bytes that an editor saved to clean lines of text."""

import codecs
import re
import unicodedata
from collections import Counter

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER_OR_QUOTE = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")


def read_lines(data: bytes) -> list[str]:
    return lines_of(decode(data))


def lines_of(text: str) -> list[str]:
    return _LINE_END.split(_clean(text))


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16, UTF-32, Windows-1252 or MacRoman. Never raises."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:2000]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[offset::2].count(0) > len(head) / 3:
            return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _decode_legacy(data: bytes) -> str:
    lines = data.splitlines(keepends=True)
    # Lines pasted together from two editors leave UTF-8 and a legacy encoding in one file.
    texts = [_as_utf8(line) if _UTF8_LETTER_OR_QUOTE.search(line) else None for line in lines]
    legacy = b"".join(line for line, text in zip(lines, texts, strict=True) if text is None)
    encoding = max(
        ("cp1252", "mac_roman"),
        key=lambda name: _plausibility(legacy[:200_000].decode(name, errors="replace")),
    )
    return "".join(
        text or line.decode(encoding, errors="replace")
        for line, text in zip(lines, texts, strict=True)
    )


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return None


_LETTERS = "äöüßéèêëàâçîïôùûœáíóúñ"
_CAPITALS = "ÄÖÜÉÀÇÁÚŒ"
_BESIDE_WORDS = "„“”‚‘«»–—²³µ¿¡´\xa0"
_APART = "°€£§×÷·½¼¾±π≤≥≠√"
_TELLTALE = re.compile(
    r"\w’(?:s|t|d|m|ll|re|ve)\b|\w\ws’|\b(?:[cdjlmnst]|qu)’\w|\b[dl]’|\d ?°", re.IGNORECASE
)
_IN_CONTEXT = re.compile(r"(?<=(.))([^\x00-\x7f])(?=(.))", re.DOTALL)


def _plausibility(text: str) -> int:
    """How much the text looks like one of the four languages.

    Statistical detectors need more text than a short pack has; the neighbours of each
    non-ASCII character tell the two legacy encodings apart far better.
    """
    score = 4 * len(_TELLTALE.findall(text))
    for (before, char, after), count in Counter(_IN_CONTEXT.findall(f" {text} ")).items():
        if char in _LETTERS:
            in_word = before.isalpha() or after.isalpha() or char == "à"
            points = 2 if in_word else 1
        elif char.lower() in _LETTERS:
            points = -2 if before.islower() else (1 + (char in _CAPITALS)) * after.isalpha()
        elif char in _BESIDE_WORDS:
            points = -1 if before.isalpha() and after.isalpha() else 2
        elif char in "’…":  # in the other encoding í and Ö
            points = 0 if after.isalpha() or (char == "’" and "‘" not in text) else 2
        elif char in _APART:
            points = 0 if before.isalpha() or after.isalpha() else 2
        else:
            points = -2
        score += points * count
    return score


def _clean(text: str) -> str:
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
    text = text.translate(table) if table else text
    if accents:  # composing takes quadratic time in a pile of accents that no language has
        text = re.sub(f"([{accents}]{{30}})[{accents}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


def tidy(text: str) -> str:
    """One line of clean text, with single spaces."""
    plain = text.isprintable() and unicodedata.is_normalized("NFC", text)
    return " ".join((text if plain else _clean(text)).split())
