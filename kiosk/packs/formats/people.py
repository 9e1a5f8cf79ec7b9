"""Whether some texts look like what a teacher must keep private: people, marks, passwords."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kiosk.packs.spelling import unaccented

_NAME = re.compile(
    r"(?:[^\W\d_][^\W\d_'’-]*(?:['’-][^\W\d_]+)*\.?,? ?){1,4}(?:[ :,(]+[\w+.,/)-]{1,10}){0,2}"
)
_FULL_NAME = re.compile(r"[A-ZÀ-Þ][a-zß-ž]+(?:-\w+)?,? [A-ZÀ-Þ](?:[a-zß-ž]+(?:-\w+)?|\.)")
_SECRET = re.compile(
    r"[\w.+-]+@[\w-]+\.\w+|(?:\+\d\d|0\d{2,4})[ /-]?\d[\d /-]{5,}$"
    r"|^(?=\S*[a-z]{3})(?=\S*\d)(?:(?=\S*[A-Z])|(?=\S*[!#$%&*?_])|(?=\S*\d\d))[^\s()/=+^]{6,30}$"
)
_ABOUT_A_PERSON = re.compile(
    r"date of birth|geburtsdatum|home address|anschrift|emergency|notfall|allergi|medical cond"
    r"|medikament|(?:child|pupil|student|parent)['’]?s? name|name des kindes|erziehungsberechtigt"
    r"|date de naissance|fecha de nacimiento|phone number|telefonnummer|passwor[dt]|kennwort|wlan",
    re.I,
)
PRIVATE_TITLE = re.compile(
    r"(?:klassen|namens|schüler|noten)liste|sitzplan|zugangsdaten|passw[oö]r|class ?list|seating"
    r"|liste? (?:des |de )?(?:élèves|alumnos)|\b(?:noten|marks|grades"
    r"|register|names|namen|logins)\b"
    r"|^(?:klasse|class|classe)?[ _]?\d\d?[a-f]$",
    re.I,
)
_MARK = re.compile(r"[1-6][+-]?|[1-6][.,]\d|[A-F][+-]?|1[0-5]|\d\d?/[12]0")


@cache
def _names() -> frozenset[str]:
    """Common first names and surnames of many origins, without accents."""
    return frozenset(Path(__file__).with_name("names.txt").read_text(encoding="ascii").split())


def _share(texts: Sequence[str], pattern: re.Pattern[str]) -> float:
    return sum(bool(pattern.fullmatch(text)) for text in texts) / len(texts)


def _is_a_name(text: str) -> bool:
    if len(text) > 50 or not text[:1].isupper() or not _NAME.fullmatch(text):
        return False
    parts = re.findall(r"[^\W\d_]+", text)
    known = any(unaccented(part.lower()) in _names() for part in parts[:3])
    return known and sum(part.islower() for part in parts) < 2


def are_names(texts: Sequence[str]) -> bool:
    """Many names are not in the lists, so a quarter is enough, and less among full names."""
    if not (texts := texts[:200]):
        return False
    count = sum(map(_is_a_name, texts))
    many = 4 * count >= len(texts) and (count > 1 or len(texts) < 4)
    return many or (count > 0 and _share(texts, _FULL_NAME) >= 0.75)


def are_full_names(texts: Sequence[str]) -> bool:
    """By their shape alone, which New York has too."""
    return bool(texts) and _share(texts, _FULL_NAME) >= 0.8


def are_secrets(texts: Sequence[str]) -> bool:
    """Passwords, e-mail addresses or telephone numbers."""
    return 3 * sum(len(t) < 100 and bool(_SECRET.search(t)) for t in texts) >= len(texts) > 0


def are_marks(texts: Sequence[str]) -> bool:
    return bool(texts) and _share(texts, _MARK) >= 0.9


def are_fields_of_a_form(texts: Sequence[str]) -> bool:
    """Such as “Date of birth” and “Emergency contact”."""
    count = sum(bool(_ABOUT_A_PERSON.search(text)) for text in texts[:200])
    return count > 1 and 3 * count >= len(texts[:200])
