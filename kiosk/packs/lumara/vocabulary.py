"""The format's keys, sections and fixed values, in German and English."""

import re
from collections.abc import Collection, Mapping
from enum import Enum
from typing import TypeVar

from kiosk.base import languages
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import TimePressure
from kiosk.packs.spelling import unaccented

T = TypeVar("T")


class Key(Enum):
    """A key's value lists its German spelling, its English one, and then any others."""

    PACK = ("PAKET", "PACK")
    ID = ("KENNUNG", "ID")
    SUBJECT = ("FACH", "SUBJECT")
    TIME_PRESSURE = ("ZEITDRUCK", "TIME PRESSURE", "TIME")
    LANGUAGE = ("SPIELSPRACHE", "LANGUAGE", "GAME LANGUAGE")
    SHORT = ("KURZ", "SHORT")

    NAME = ("NAME", "NAME")
    TOPIC = ("THEMA", "TOPIC")
    HELLO = ("HALLO", "HELLO")
    WIN = ("SIEG", "WIN", "VICTORY")
    LOSE = ("NIEDERLAGE", "LOSE", "DEFEAT")
    REMATCH = ("REVANCHE", "REMATCH")
    DRILL = ("RECHNEN", "DRILL")

    QUESTION = ("FRAGE", "QUESTION")
    PICTURE = ("BILD", "PICTURE")
    SOUND = ("TON", "SOUND")
    SPEAK = ("SPRICH", "SPEAK")
    ANSWER = ("ANTWORT", "ANSWER")
    SENTENCE = ("SATZ", "SENTENCE")
    ORDER = ("REIHENFOLGE", "ORDER")
    GROUP = ("GRUPPE", "GROUP")
    ALSO_RIGHT = ("AUCH RICHTIG", "ALSO RIGHT", "ALSO CORRECT")
    WRONG = ("FALSCH", "WRONG")
    EXTRA = ("EXTRA", "EXTRA")
    FORM = ("FORM", "FORM")
    NUMBERS = ("ZAHLEN", "NUMBERS")
    TOLERANCE = ("TOLERANZ", "TOLERANCE")
    EXPLANATION = ("ERKLÄRUNG", "EXPLANATION")


HEADER_KEYS = {Key.PACK, Key.ID, Key.SUBJECT, Key.TIME_PRESSURE, Key.LANGUAGE, Key.SHORT}
SPEECH_KEYS = {Key.HELLO, Key.WIN, Key.LOSE, Key.REMATCH}
TRAINER_KEYS = {Key.NAME, Key.TOPIC, Key.DRILL, *SPEECH_KEYS}
QUESTION_KEYS = set(Key) - HEADER_KEYS - TRAINER_KEYS
CUE_KEYS = {Key.PICTURE, Key.SOUND, Key.SPEAK}
"""Each of these asks a question by itself."""
ANSWER_KEYS = {Key.ANSWER, Key.SENTENCE, Key.ORDER, Key.GROUP}
LIST_KEYS = {Key.ORDER, Key.ALSO_RIGHT, Key.WRONG, Key.EXTRA, Key.TOLERANCE}

BOSS = ("ENDGEGNER", "BOSS")
NOTES = ("ZETTEL", "NOTES")
PLACEHOLDER_IDS = ("fach-jahrgang-name", "subject-year-name")

FORMS = {form: rules.pack_names for form, rules in FORM_RULES.items()}
TIME_PRESSURES = {
    TimePressure.NORMAL: ("normal", "normal"),
    TimePressure.LONG: ("lang", "long"),
    TimePressure.OFF: ("aus", "off"),
}
LANGUAGES = {code: (*own.header_names, code) for code, own in languages.LANGUAGES.items()}
ANY_NUMBER_FORM = {False: ("genau", "exact"), True: ("gleichwertig", "equal")}
YES_OR_NO = {True: ("ja", "yes"), False: ("nein", "no")}

GERMAN, ENGLISH = 0, 1
"""A file's dialect: which spelling of the keys its messages use."""


def goes_on(key: Key | None, above: Collection[Key | None]) -> bool:
    """Whether a line adds to the order or the groups above it, and is no further answer."""
    return key in (Key.ORDER, Key.GROUP) and key in above


def plain(word: str) -> str:
    """A key or fixed value, less everything that may vary in how it is typed."""
    word = unaccented(word.lower()).replace("ae", "a").replace("oe", "o")
    return " ".join(re.sub("[-_–]", " ", word).split())


KEYS = {plain(spelling): key for key in Key for spelling in key.value}


def meaning(text: str, values: Mapping[T, tuple[str, ...]]) -> T | None:
    wanted = plain(text)
    return next((value for value, names in values.items() if wanted in map(plain, names)), None)


def spellings(dialect: int) -> dict[str, str]:
    """The names that messages use for keys, sections and forms."""
    return (
        {key.name: key.value[dialect] for key in Key}
        | {f"FORM_{form.name}": names[dialect] for form, names in FORMS.items()}
        | {"BOSS": BOSS[dialect], "NOTES": NOTES[dialect]}
    )
