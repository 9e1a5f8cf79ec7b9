"""What a register's header says about its columns, and a title about its class."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from kiosk.packs.class_lists.person_names import first_name_score
from kiosk.packs.spelling import unaccented
from kiosk.packs.text import words


class Role(Enum):
    CALLED = auto()
    """The first name that the pupil goes by."""
    FIRST = auto()
    LAST = auto()
    SECOND_LAST = auto()
    NAME = auto()
    """The whole name. Beside another name column, it is the part that the other lacks."""
    LAST_AND_FIRST = auto()
    CLASS = auto()


_LABELS = {
    Role.CALLED: "rufname spitzname nickname preferredname preferredforename knownas prenomusuel",
    Role.FIRST: "vorname vornamen first firstname firstnames givenname givennames forename"
    " forenames prenom prenoms",
    Role.LAST: "nachname familienname zuname last lastname surname familyname nomfamille apellido"
    " apellidos primerapellido",
    Role.SECOND_LAST: "apellido2 segundoapellido",
    Role.NAME: "name namen names fullname nom noms nombre nombres nombrecompleto nomcomplet"
    " schulername vornamename vornamenachname vornachname prenomnom nombreapellidos"
    " nombreapellido firstlastname",
    Role.LAST_AND_FIRST: "namevorname nachnamevorname nomprenom nomsprenoms apellidosnombre"
    " apellidonombre surnameforename surnamefirstname lastnamefirstname lastfirst",
    Role.CLASS: "klasse kl lerngruppe class form reggroup tutorgroup homeroom classe division"
    " clase grupo",
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels.split()}
_PUPILS = words(
    "schuler schulers schulerin schulerinnen sus kind kindes kinder pupil pupils student students"
    " child eleve eleves alumno alumna alumnos alumnado estudiante"
)
_FILLERS = words("a and de del der des e et in innen l legal n of s the und y")
_CLASS = r"\d{1,2}(?:[a-z]{1,3}\d?| [a-z]|[./-]\d|(?:ème|e|º|°) ?[a-z\d])?"
_CLASS_ALONE = re.compile(rf"(?!\d+$){_CLASS}", re.I)
_CLASS_IN_A_TITLE = re.compile(
    rf"\b(?:klasse|class|clase|grupo|form\b|year\b)\w*(?: list| register)?:? ?({_CLASS})(?![\w/])",
    re.I,
)
_TITLE = re.compile(
    r"\b(?:klasse\w*|class\w*|clase|\w*liste?|lista|register|\w*schule|school|[eé]cole|coll[eè]ge"
    r"|colegio|gymnasium|schuljahr|\w*lehrer\w*|lehrkraft|teacher|frau|herr|mrs?|ms|miss|mme"
    r"|madame|monsieur|sra?|total|summe|gesamt|durchschnitt|average|moyenne|unterschrift"
    r"|jungen|mädchen|boys|girls)\b",
    re.I,
)


def _role(cell: str) -> Role | None:
    written = re.findall(r"[a-z]+|[02-9]", unaccented(cell.lower()))
    parts = [part for part in written if part not in _PUPILS and part not in _FILLERS]
    if not parts and _PUPILS.intersection(written):
        return Role.NAME
    return _ROLES.get("".join(parts))


def roles_in(row: Sequence[str]) -> dict[int, Role]:
    """The role of each column that the row names.

    Empty if the row is no header, such as the row of a pupil called Mia Kind.
    """
    roles = {n: role for n, cell in enumerate(row) if (role := _role(cell))}
    if set(roles.values()) <= {Role.CLASS}:
        return {}
    others = (cell for n, cell in enumerate(row) if n not in roles)
    return {} if len(roles) == 1 and any(first_name_score(cell) > 0 for cell in others) else roles


def is_class(cell: str) -> bool:
    return bool(_CLASS_ALONE.fullmatch(cell))


def class_in(title: str) -> str:
    """The class that a title names, such as 6b in “Klassenliste 6b, 2026/27”. Empty if none."""
    if found := _CLASS_IN_A_TITLE.search(title):
        return found[1]
    return title if is_class(title) else ""


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text))
