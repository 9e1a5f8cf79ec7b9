"""Whether some texts look like what a teacher must keep private: people, marks, passwords."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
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
_OFFICE_MATTER = re.compile(
    r"jugendamt|förderplan|schulpsycholog|elterngespräch|sorgerecht|nachteilsausgleich|\bverweis\b"
    r"|\bzeugnis|\battest\b|safeguarding|social services|child protection|signalement|expediente",
    re.I,
)
_LETTER = re.compile(r"brief|gespräch|notiz|gutachten|letter|lettre|courrier|carta\b", re.I)
_ACCESS_TITLE = re.compile(
    r"passw[oö]r|kennw[oö]r|\bzug[aä]ng(?:e|sdaten|scodes)\b|\b(?:logins?|pins|accounts)\b"
    r"|mots? de passe|identifiants|contraseñas",
    re.I,
)
_USER_NAME = re.compile(r"[a-zà-ÿ]{2,}[._][a-zà-ÿ-]{3,}\d{0,4}|[a-z][._][a-z]{4,}\d{0,4}")
_SERVICE = re.compile(
    r"\b(?:iserv|moodle|mebis|(?:web)?untis|antolin|anton|itslearning|logineo|pronote|edupage"
    r"|teams|office ?365|google|gmail|gmx|outlook|paypal|amazon|netflix|ebay|dropbox|apple.?id"
    r"|w-?lan|wi-?fi|online.?banking|schulportal|schulcloud)\b",
    re.I,
)
_LOCKED_THING = re.compile(
    r"ipad|tablet|laptop|handy|phone|karte|card|visa|tresor|safe|schloss|lock|spind|schließfach"
    r"|alarm|kopierer|copier|tür|door|casier|taquilla|(?-i:^[a-z]{4,}\d*$)",
    re.I,
)
_CODE = re.compile(r"(?!1\d{3}$|20[0-3]\d$|\d+00$)\d{4,8}")
"""A numeric passcode: four to eight digits that are neither a year nor a round number."""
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
    """Judged by shape alone, so “New York” passes too."""
    return bool(texts) and _share(texts, _FULL_NAME) >= 0.8


def are_secrets(texts: Sequence[str]) -> bool:
    """Passwords, e-mail addresses or telephone numbers."""
    return 3 * sum(len(t) < 100 and bool(_SECRET.search(t)) for t in texts) >= len(texts) > 0


def are_marks(texts: Sequence[str]) -> bool:
    return bool(texts) and _share(texts, _MARK) >= 0.9


def are_fields_of_a_form(texts: Sequence[str]) -> bool:
    """Whether the texts are labels such as “Date of birth” and “Emergency contact”."""
    count = sum(bool(_ABOUT_A_PERSON.search(text)) for text in texts[:200])
    return count > 1 and 3 * count >= len(texts[:200])


def are_logins(prompts: Sequence[str], answers: Sequence[str]) -> bool:
    """Users, services or locked things, each beside what opens it. Any word can be a password."""
    services, locked = (sum(map(bool, map(p.search, prompts))) for p in (_SERVICE, _LOCKED_THING))
    return (
        _share(prompts, _USER_NAME) >= 0.6
        or (services > 1 and 3 * services >= len(prompts) and all(" " not in a for a in answers))
        or (_share(answers, _CODE) >= 0.5 and 3 * locked >= len(prompts))
    )


def has_marks_of_pupils(pairs: Sequence[tuple[str, str]]) -> bool:
    """A few names with marks are enough, as when they were typed below a vocabulary list."""
    marked = [name for name, mark in pairs if _MARK.fullmatch(mark) and _is_a_name(name)]
    return sum(bool(_FULL_NAME.fullmatch(name)) for name in marked) > 1 or len(marked) > 2


def are_about_a_child(texts: Sequence[str]) -> bool:
    """Whether the texts name somebody and mention a confidential school matter."""
    text = " ".join(texts[:200])
    capitalised = re.findall(r"(?<=[a-zß-ÿ] )[A-ZÀ-Þ]\w+", text)
    return (
        bool(_OFFICE_MATTER.search(text)) and len(texts) < 40 and any(map(_is_a_name, capitalised))
    )


def is_about_access(title: str) -> bool:
    return bool(_ACCESS_TITLE.search(title))


def is_a_private_name(title: str) -> bool:
    """A file's name that tells something about somebody, such as `Verweis Paul Schuster`."""
    words = re.findall(r"[^\W\d_]+", title)
    names = [_is_a_name(word) for word in words]
    full_name = any(map(all, pairwise(names)))
    a_letter = any(names) and _LETTER.search(title)
    return bool(full_name or a_letter or _OFFICE_MATTER.search(" ".join(words)))
