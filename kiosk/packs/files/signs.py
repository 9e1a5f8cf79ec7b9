"""The private characters that stand for pictures and sounds in a document's text."""

import re

PICTURE, SOUND = "\ufffc", "\U000f0011"
"""Placeholders for what the cabinet cannot show or play, such as a chart or a video."""
PICTURE_SIGNS, SOUND_SIGNS = range(0xF2000, 0xF8000), range(0xF8000, 0xFE000)
"""`Figures` gives each picture and sound one of these."""

_PICTURES, _SOUNDS = (f"{chr(own[0])}-{chr(own[-1])}" for own in (PICTURE_SIGNS, SOUND_SIGNS))
SIGNS = f"{PICTURE}{SOUND}{_PICTURES}{_SOUNDS}"
"""All of them, for a character class."""
SIGN = re.compile(f"[{SIGNS}]")
AT_AN_END = re.compile(rf"^\s*(?>(?:[{SIGNS}]\s*)+)|(?>(?:[{SIGNS}]\s*+)+)$")
"""The signs before and after the words of a line."""


def is_sound(sign: str) -> bool:
    return sign == SOUND or ord(sign) in SOUND_SIGNS


def signs_in(text: str) -> str:
    return "" if text.isascii() else "".join(SIGN.findall(text))


def without_signs(text: str) -> str:
    if not signs_in(text):
        return text
    lines = (re.sub(" {2,}", " ", line).strip() for line in SIGN.sub(" ", text).split("\n"))
    return "\n".join(filter(None, lines))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", without_signs(text).casefold()))


def is_only_signs(text: str) -> bool:
    return bool(signs_in(text)) and not without_signs(text)


def as_placeholders(text: str) -> str:
    return SIGN.sub(lambda found: SOUND if is_sound(found[0]) else PICTURE, text)
