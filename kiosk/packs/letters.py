"""How a word is spelled for guessing it letter by letter, and with which keys."""

import re
import string
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from kiosk.base.formulas import has_formula
from kiosk.base.languages import LANGUAGES

LATIN = string.ascii_uppercase
GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
CYRILLIC = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
_MORE_CYRILLIC = "ҐЄІЇЎЂЃЅЈЉЊЋЌЏ"
"""Letters of Ukrainian, Belarusian, Serbian and Macedonian. They get keys if a pack has them."""
_MORE_LATIN = "".join(own for each in LANGUAGES.values() for own in each.own_letters.values())
_SCRIPTS = (LATIN + _MORE_LATIN, GREEK, CYRILLIC + _MORE_CYRILLIC)

_NO_SLOTS = re.compile("[\u0590-\u11ff\u3041-\u9fff\uac00-\ud7a3\ufb1d-\ufdff\ufe70-\ufefc]")
_ALWAYS_SPELLED_OUT = {"ẞ": "SS", "Œ": "OE", "Æ": "AE"}
_NO_UMLAUT = re.compile("gü[eéií]", re.IGNORECASE)
"""The ü of pingüino or aigüe stays one letter, even where the game speaks German."""
_STROKED = dict(zip("ØŁĐÐĦ", "OLDDH", strict=True))
"""Accents that Unicode does not take apart."""


class Slot(NamedTuple):
    shown: str
    key: str = ""
    """The key that reveals it. With none, it shows from the start."""


def key_of(capital: str, language: str) -> str:
    """The key for a capital letter of any of the three scripts, or nothing."""
    if capital in CYRILLIC + _MORE_CYRILLIC or capital in LANGUAGES[language].own_letters.values():
        return capital
    base = unicodedata.normalize("NFD", capital)[0]
    base = _STROKED.get(base, base)
    return base if base in LATIN + GREEK + CYRILLIC + _MORE_CYRILLIC else ""


def fits_into_slots(text: str) -> bool:
    """A formula does not, nor does a script that joins, runs from the right or has no alphabet."""
    return not (has_formula(text) or (not text.isascii() and _NO_SLOTS.search(text)))


def spell(text: str, language: str) -> list[Slot]:
    """Letters of another script than most of the word's show from the start, like digits.

    A text that does not fit into slots gets no keys at all.
    """
    if not fits_into_slots(text):
        return [Slot(char) for char in text]
    if text.isascii():
        return [Slot(char, char if char.isalpha() else "") for char in text.upper()]
    umlauts = {} if _NO_UMLAUT.search(text) else LANGUAGES[language].spelled_out
    longhand, slots = {**_ALWAYS_SPELLED_OUT, **umlauts}, list[Slot]()
    for char in text:
        capitals = "µ" if char == "µ" else "".join(longhand.get(c, c) for c in char.upper())
        for capital in capitals:
            if unicodedata.combining(capital) and slots:
                slots[-1] = slots[-1]._replace(shown=slots[-1].shown + capital)
            else:
                key = key_of(capital, language)
                is_greek = key in tuple(GREEK)  # Greek words in capitals have no accents
                slots.append(Slot(key if is_greek else capital, key))
    script = _script_of(slots)
    return [slot if slot.key in script else Slot(slot.shown) for slot in slots]


def _script_of(slots: list[Slot]) -> str:
    return max(_SCRIPTS, key=lambda script: sum(slot.key in script for slot in slots if slot.key))


def alphabet(slots: list[Slot], language: str, in_pack: Iterable[str] = ()) -> str:
    """The keys for a word. `in_pack` are the whole pack's letters, so that none is given away."""
    script = _script_of(slots)
    if script == GREEK:
        return GREEK
    if script.startswith(LATIN):
        return "".join(letter + LANGUAGES[language].own_letters.get(letter, "") for letter in LATIN)
    used = {*(key_of(char.upper()[0], language) for char in in_pack), *(s.key for s in slots)}
    return CYRILLIC + "".join(letter for letter in _MORE_CYRILLIC if letter in used)
