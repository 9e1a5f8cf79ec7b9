"""From a written text to what the voice says."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.utterances import PAUSE, Said, Utterance
from kiosk.packs.speaking.pieces import pieces_of
from kiosk.packs.speaking.signs import GAP, in_words

_GAP = re.compile(r"(?:(?:_+|…|\.{3,}|□|\[ *\])\s*)+")
_SHORT_FORMS = {
    "en": {"sb": "somebody", "sth": "something", "sb's": "somebody's"},
    "de": {"jd": "jemand", "jdn": "jemanden", "jdm": "jemandem", "jds": "jemandes", "etw": "etwas",
           "jmd": "jemand", "jmdn": "jemanden", "jmdm": "jemandem"},
    "fr": {"qn": "quelqu'un", "qqn": "quelqu'un", "qc": "quelque chose", "qch": "quelque chose",
           "qqch": "quelque chose"},
    "es": {"algn": "alguien"},
}  # fmt: skip
"""How vocabulary lists shorten “somebody” and “something”."""
_PLAINER = str.maketrans(
    dict.fromkeys("’‘‚´`ʼ", "'")
    | dict.fromkeys('„“”«»‹›"[]{}*#^~\\¿¡', " ")
    | dict.fromkeys("=→|<>–—", ",")
    | {"œ": "oe", "Œ": "Oe", "ẞ": "ß", "‑": "-", "\u00ad": ""}
)
_LAST_OF_LATIN_1 = "ÿ"


def utterance_of(text: str, languages: Sequence[str]) -> Utterance:
    """There is a language for each piece of the text, or fewer. Empty if nothing can be said."""
    pieces = [piece.text for piece in pieces_of(text)]
    marked = [(languages[min(n, len(languages) - 1)], piece) for n, piece in enumerate(pieces)]
    parts: list[Said] = []
    for language, run in groupby(marked, key=lambda entry: entry[0]):
        parts += _said("".join(piece for _language, piece in run), language)
    parts = [part for n, part in enumerate(parts) if parts[n : n + 2] != [PAUSE, PAUSE]]
    while parts[-1:] == [PAUSE]:
        parts.pop()
    return tuple(parts)


def has_a_voice(language: str) -> bool:
    return language in LANGUAGES and bool(LANGUAGES[language].voice)


def is_in_another_script(text: str) -> bool:
    return not text.isascii() and any(map(_is_foreign, text))


def _is_foreign(char: str) -> bool:
    is_a_letter = unicodedata.category(char) in ("Lu", "Ll", "Lo")
    return is_a_letter and char > _LAST_OF_LATIN_1 and "LATIN" not in unicodedata.name(char, "")


def _said(text: str, language: str) -> list[Said]:
    if not has_a_voice(language):
        return [PAUSE]
    text = in_words(unicodedata.normalize("NFC", text), translator(language))
    if is_in_another_script(text):
        text = " ".join(GAP if is_in_another_script(word) else word for word in text.split())
    parts: list[Said] = []
    for n, part in enumerate(_GAP.split(text)):
        words = _plain(part, language)
        parts += [PAUSE] * bool(n) + [Said(words, language)] * any(map(str.isalnum, words))
    return parts


def _plain(text: str, language: str) -> str:
    """Without the signs that Pico would spell out or stumble over."""
    short = _SHORT_FORMS.get(language, {})
    text = re.sub(
        r"(?<![\w'])([a-z']{2,4})(?:\.|(?![\w']))",
        lambda found: short.get(found[1], found[0]),
        text.translate(_PLAINER),
    )
    text = re.sub(r"(?!/[hs]\b)(?:(?<=\D)/|/(?=\D))", ", ", text)
    text = re.sub(r"[()]", " ", "".join(map(_sayable, text)))
    text = re.sub(r" (?=[,.:;?!](?!\d))", "", " ".join(text.split()))
    return re.sub(r"^(?:[,.:;?!](?!\d)| )+|[,:; ]+$", "", text)


def _sayable(char: str) -> str:
    if char.isprintable() and (char <= _LAST_OF_LATIN_1 or char == "€"):
        return char
    base = unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() and base.isalpha() else "" if unicodedata.combining(char) else " "
