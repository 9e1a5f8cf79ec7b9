"""What a table's column headings mean, in the four languages."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from kiosk.packs.spelling import unaccented


class Role(Enum):
    QUESTION = auto()
    ANSWER = auto()
    WRONG = auto()
    OPTION = auto()
    """One of several, of which another column names the right one."""
    ALSO_RIGHT = auto()
    TOPIC = auto()
    EXPLANATION = auto()
    WORDS = auto()
    """A language or a form of the word: either side of a pair."""
    BOOKKEEPING = auto()
    PUPIL = auto()
    MARK = auto()


LESSON = (
    "lektion|lection|lesson|lecon|leccion|unit|unite|unidad|einheit|kapitel|chapter"
    "|chapitre|capitulo|thema|topic|theme|tema|woche|week|semaine|semana|module?"
)
_ANSWER = "antwort(?:en)?|answers?|reponses?|respuestas?|losung(?:en)?|solution|solucion"
_RIGHT = "richtige?|korrekte?|correct[ae]?|right|bonnes?"
_WRONG = (
    "falsche?s?|wrong|incorrect[ae]?s?|faux|fausses?|mauvaises?|fals[oa]s?"
    "|distra[ck]t(?:or|eur)(?:s|en|es)?|ablenker"
)
_NUMBER = r"(?: ?(?:\d+|[a-f]))?"
_LANGUAGES = {
    "de": "deutsch|german|allemand|aleman|de|dt",
    "en": "englisch|english|anglais|ingles|en|engl",
    "fr": "franzosisch|franzoesisch|french|francais|frances|fr|frz",
    "es": "spanisch|spanish|espagnol|espanol|castellano|es",
    "la": "latein(?:isch)?|latin|latina|lat",
    "it": "italienisch|italian|italien|italiano",
    "other": (
        "russisch|russian|griechisch|greek|turkisch|turkish|polnisch|polish|niederlandisch"
        "|dutch|ukrainisch|ukrainian|arabisch|arabic"
    ),
}
_WORD = "wort|word|words|mot|palabra|begriff|term|ubersetzung|translation|traduction|traduccion"
_LANGUAGE_COLUMNS = {
    code: rf"(?:(?:{_WORD}) )?(?:{names})(?:es?)?(?: (?:{_WORD}))?"
    for code, names in _LANGUAGES.items()
}
_PATTERNS = [
    (
        Role.BOOKKEEPING,
        "#|n|nr|no|num|nummer|number|numero|id|lfd nr|(?:question|frage) (?:#|nr|no|number)|time"
        " ?limit.*|zeit|seite|page|pagina|tags?|punkte|points",
    ),
    (Role.WRONG, rf"(?:(?:{_ANSWER}) )?(?:{_WRONG})(?: (?:{_ANSWER}))?{_NUMBER}"),
    (
        Role.ALSO_RIGHT,
        "auch richtig|also (?:right|correct)|alternativen?|alternatives?|aussi juste|tambien"
        " correct[ao]",
    ),
    (Role.OPTION, rf"(?:{_ANSWER}|option|opcion|choice|choix) ?(?:\d+|[a-f])|[a-f]"),
    (
        Role.ANSWER,
        rf"(?:(?:{_RIGHT}) )?(?:{_ANSWER})(?: (?:{_RIGHT}))?|{_RIGHT}|back|ruckseite|verso|reverso",
    ),
    (
        Role.QUESTION,
        "fragen?|fragetext|questions?(?:"
        " text)?|preguntas?|aufgabe|prompt|enonce|front|vorderseite|recto|anverso",
    ),
    (Role.TOPIC, rf"{LESSON}|kategorie|category|categorie|categoria|sujet|deck|gruppe|group"),
    (Role.EXPLANATION, "erklarung|erklaerung|explanation|explication|explicacion|feedback"),
    (
        Role.PUPIL,
        "name|vorname|nachname|schuler(?:in)?|pupil|student|first name|last"
        " name|surname|nom|prenom|eleve|nombre|alumno|apellidos?",
    ),
    (
        Role.MARK,
        "noten?|zensur|grade|marks?|nota|calificacion|klasse|class|classe|clase|geburtsdatum|e"
        " mail|telefon",
    ),
    *((Role.WORDS, pattern) for pattern in _LANGUAGE_COLUMNS.values()),
    (
        Role.WORDS,
        (
            "wort|word|mot|palabra|vokabeln?|vocab(?:ulary)?|begriff|term|terme|termino|source"
            "|origin|vocab origin|fremdsprache"
        ),
    ),
    (
        Role.WORDS,
        "ubersetzung|uebersetzung|translation|traduction|traduccion|vocab"
        " translation|target|muttersprache",
    ),
    (Role.WORDS, "bedeutung|meaning|definition|definicion|signification|significado"),
    (Role.WORDS, "grundform|infinitiv[eo]?|infinitif|base form|singular"),
    (Role.WORDS, "simple past|past(?: simple| tense)?|prateritum|past participle|partizip|plural"),
    (
        Role.WORDS,
        "beispiel(?:satz)?|example(?: sentence)?|exemple|ejemplo|lautschrift|aussprache|wortart",
    ),
]
_COMPILED = [(role, re.compile(pattern)) for role, pattern in _PATTERNS]
_LONGEST = 120


class Heading(NamedTuple):
    role: Role
    sense: int
    """The same for `Frage` and `question`, which side by side are vocabulary and no header."""


def plain(text: str) -> str:
    """Without case, accents, signs, and remarks such as `(Optional)` or `- max 75 letters`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    text = re.sub(r"\([^()]*\)|\s[-–]\s.*", "", unaccented(text.lower()), flags=re.S)
    return " ".join(re.sub(r"[^a-z0-9#]", " ", text).split())


def heading(text: str) -> Heading | None:
    name = plain(text)
    return next(
        (
            Heading(role, n)
            for n, (role, pattern) in enumerate(_COMPILED)
            if pattern.fullmatch(name)
        ),
        None,
    )


def is_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    known = list(filter(None, map(heading, filled)))
    return len({one.sense for one in known}) > 1 and (
        2 * len(known) > len(filled) or len(known) > 2
    )


def language_named(text: str) -> str | None:
    name = plain(text)
    return next(
        (code for code, names in _LANGUAGE_COLUMNS.items() if re.fullmatch(names, name)), None
    )


def is_lesson(text: str) -> bool:
    return (
        bool(re.match(rf"(?:{LESSON}) ?\d|(?:{LESSON}) \w+$", plain(text)))
        and len(text) <= _LONGEST
    )
