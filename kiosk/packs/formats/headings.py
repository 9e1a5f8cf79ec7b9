"""What a table's column headings mean."""

import json
import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.packs.spelling import unaccented

LANGUAGE_TABLE = Path(__file__).with_name("languages.json")
"""Each language's code by its names in many languages. The build makes it from Babel's data."""


class Role(Enum):
    QUESTION = auto()
    ANSWER = auto()
    WRONG = auto()
    OPTION = auto()
    """One of several options. Another column names the right one."""
    ALSO_RIGHT = auto()
    STEPS = auto()
    """The steps of an order, or one of them."""
    BINS = auto()
    """A group to sort into, with its items."""
    TOPIC = auto()
    EXPLANATION = auto()
    KIND = auto()
    """A quiz platform's type of question."""
    MEDIA = auto()
    WORDS = auto()
    """A language, or a thing such as “Country”: either side of a pair."""
    DEFINITION = auto()
    """Used as a side of a pair only if no column fits better."""
    BASE_FORM = auto()
    FORM = auto()
    """A form of a verb or an adjective. Each is a question of its own."""
    PLURAL = auto()
    ARTICLE = auto()
    EXAMPLE = auto()
    NOTE = auto()
    """Phonetics, the word class and the like."""
    BOOKKEEPING = auto()
    GROUP = auto()
    """A category such as “Mammals” or “Advantages”, whose column is a list of its own."""
    OFFICE = auto()
    """A column of a budget, an inventory or a plan."""
    PERSON = auto()
    PRIVATE = auto()


class Heading(NamedTuple):
    role: Role
    sense: str
    """Equal for synonyms such as `Frage` and `question`, which side by side are no header."""
    language: str = ""


_LESSON = (
    "lektion|lection|lesson|lecon|leccion|lezione|lectio|les|unit|unite|unidad|unita|einheit|kapitel"
    "|chapter|chapitre|capitulo|hoofdstuk|thema|topic|theme|tema|woche|week|semaine|semana|module?"
)
_ANSWER = (
    "antwort(?:en)?|answers?|ans|reponses?|respuestas?|resposta|risposta|antwoord|losung(?:en)?"
    "|loesung|solution|solucion|ответ|odpowiedz|cevap"
)
_RIGHT = (
    "richtige?r?|korrekte?|correct[aeo]?|corrett?a|certa|right|bonnes?|juiste?|правильныи|верныи"
    "|giusta|goede?|dogru|poprawna"
)
_WRONG = (
    "falsche?s?|wrong|incorrect[ae]?s?|faux|fausses?|mauvaises?|fals[oa]s?"
    "|distra[ck]t(?:or|eur)(?:s|en|es)?|ablenker|false|foute?|sbagliat[ao]|errat[ao]|errad[ao]"
    "|неправильныи|неверныи|zla|yanlis"
)
_OPTION = (
    "option|opt|opcion|opzione|opcao|optie|choice|choix|proposition|auswahl|alternativa|вариант"
)
_WORD = (
    "worter|wort|words?|mots?|palabras?|parola|(?:grond)?woord(?:en)?|vokabeln?|vocab(?:ulary|ulaire|ulario)?"
    "|(?:fach)?begriffe?|term[eso]?|termino|phrases?|expressions?|ausdruck|слово|lernworter|spellings?"
)
_TRANSLATION = (
    "ubersetzung(?:en)?|uebersetzung|translations?|traduction|traduccion|traduzione|traducao"
    "|vertaling|перевод|tlumaczenie|ceviri"
)
_MEANING = (
    "bedeutung(?:en)?|meanings?|signification|significado|significato|sens"
    "|betekenis|das heisst|значение"
)
_NUMBER = r"(?: ?(?:\d+|[a-f]))?"
_ROLES = {
    Role.BOOKKEEPING: (
        "#|n|nr|no|num|nummer|number|numero|id|index|lfd nr|volgnr|s no|sr no|sl no|nb"
        "|(?:question|frage|q|word|item) ?(?:#|nr|no|number|id)",
        "time ?limit.*|time(?: in)? sec\\w*|time|timer|zeit(?:limit)?|temps|tiempo",
        "seite|page|pagina|p|s",
        "tags?|labels?",
        "feedback (?:correct|right|richtig)|correct feedback",
        "punkte|points?|puntos|score|weight",
        "difficulty(?: level)?|schwierigkeit(?:sgrad)?|difficulte|dificultad"
        "|level|niveau|nivel|cefr",
        "tested|gelernt|learned|learnt|status|box|fach nr|frequency|rank|haufigkeit",
        "source|quelle|reference|fuente|link|url",
    ),
    Role.KIND: ("(?:question|frage[n]?|q) ?typ[e]?|type de question|tipo de pregunta",),
    Role.MEDIA: (
        "(?:question )?(?:images?|pictures?|pic|bild(?:er|datei)?|imagen|photos?|fotos?|img|emoji"
        "|abbildung|illustration)(?: link| url| file)?",
        "(?:audio|sound|video|ton|media|sonido|aufnahme|recording)(?: link| url| file|datei)?",
    ),
    Role.WRONG: (rf"(?:(?:{_ANSWER}) )?(?:{_WRONG})(?: ?(?:{_ANSWER}|{_OPTION}))?{_NUMBER}",),
    Role.ALSO_RIGHT: (
        "auch richtig|also (?:right|correct)|alternativen?|alternatives?|aussi juste"
        "|tambien correct[ao]|(?:alternative|accepted) answers?",
    ),
    Role.OPTION: (rf"(?:(?:{_ANSWER}|{_OPTION}|antwortmoglichkeit) ?){{1,2}}(?:\d+|[a-f])|[a-f]",),
    Role.ANSWER: (
        rf"(?:(?:{_RIGHT}) ?)?(?:{_ANSWER})(?: (?:{_RIGHT}|key|text))?"
        rf"|(?:{_RIGHT})(?: (?:{_OPTION}))?"
        rf"|(?:{_OPTION}) (?:{_RIGHT})|(?:{_RIGHT})(?: (?:{_ANSWER}|{_OPTION}))? \d"
        "|key|schlussel|correct (?:index|number|letter)|answer (?:index|number|letter)"
        "|(?:w|r|t|v|wahr|richtig|true|vrai|verdadero) (?:or |oder |ou |o )?(?:f"
        "|falsch|false|faux|falso)"
        "|corrige|clave|back|ruckseite|verso|reverso|ergebnis|result(?:at|ado)?",
    ),
    Role.QUESTION: (
        "fragen?|frage ?text|fragestellung|questions?(?: ?text| title)?|q"
        "|preguntas?|pergunta|domanda"
        "|vraag|вопрос|pytanie|soru|aufgabe|prompt|enonce|front|vorderseite|recto|anverso|clue",
        "aussagen?|statements?|behauptung|affirmations?|afirmacion|enunciado",
    ),
    Role.STEPS: (
        f"(?:(?:{_RIGHT}|bon) )?(?:reihenfolge|order|ordre|orden|sequence|steps|schritte"
        r"|etapes|pasos)(?: correcto?)?|(?:reihenfolge|order|step|schritt|etape|paso) ?\d\d?",
    ),
    Role.BINS: (f"(?:gruppen?|groupe?s?|grupos?){_NUMBER}",),
    Role.TOPIC: (
        f"{_LESSON}|kategorie|category|categorie|categoria|sujet|subject|fach|deck"
        "|section|abschnitt|themengebiet|bereich",
    ),
    Role.EXPLANATION: (
        f"(?:(?:{_ANSWER}) )?(?:erklarung|erklaerung|explanation|explication|explicacion|feedback"
        "|begrundung|rationale|erlauterung|justification)",
        "feedback (?:wrong|incorrect|falsch)|incorrect feedback",
    ),
    Role.PERSON: (
        "name|vorname|nachname|familienname|schuler(?:in)?|pupil|student(?: name)?|first name"
        "|last name|full name|surname|child(?:ren)?|kind(?:er)?|pupils|students|schulerinnen"
        "|names|namen|enfant|nom|prenom|eleve|nombre|alumno|apellidos?|naam",
    ),
    Role.PRIVATE: (
        "noten?|zensur|grade|marks?|nota|calificacion",
        "klasse|class|classe|clase",
        "allerg(?:y|ies|ien?|ias?)|medical(?: \\w+)?|medication|diagnos\\w+"
        "|eltern|parents?|fehltage",
        "geburtsdatum|geburtstag|date of birth|birthday|dob|date de naissance|fecha de nacimiento",
        "e ?mail|telefon|phone|adresse|address",
        "passwor[dt]|kennwort|mot de passe|contrasena|pin",
        "benutzer(?:name)?|user ?(?:name)?|login",
    ),
    Role.GROUP: (
        "vorteile?|advantages?|avantages?|ventajas|pros?|dafur|pour",
        "nachteile?|disadvantages?|inconvenients?|desventajas|cons|[ck]ontra|dagegen|contre",
        r"(?:non|nicht|not) \w+|nichtmetalle|unbelebt",
        "living|belebt|lebewesen|metals|metalle|mammals|saugetiere|herbivores|pflanzenfresser",
        "birds|fish|fische|reptiles|reptilien|carnivores|fleischfresser",
        "fruits?|obst|solids|liquids|gases",
        "vegetables?|gemuse|legumes|verduras",
    ),
    Role.OFFICE: (
        "costs?|kosten|price|preis|prix|precio|amount|betrag|summe|total|budget|bezahlt|paid",
        "standort|location|raum|room|salle|aula|schrank|anzahl|menge|qty|bestand|stock",
        "materiale?s?|materialien|posten|items?|gegenstand|dienst|duty|aufsicht|lehrkraft|teacher",
        "uhrzeit|stunde|period|phase|sozialform|medien|activity|termin|deadline|dauer|duration",
    ),
    Role.BASE_FORM: (
        "grundform|infinitiv[eo]?|infinitif|base(?: form)?|(?:irregular )?verb[eo]?s?|verben|v1"
        "|(?:1|1st|first|erste) form|base verbale",
        "singular|singulier|einzahl",
        "positive?|adjective?s?|adjektive?|adjectif",
    ),
    Role.FORM: (
        "simple past|past(?: simple| tense| indefinite)?|prateritum|preterite?o?"
        "|imperfekt|imperfect[o]?|imparfait"
        "|vergangenheit|passe simple|indefinido|v2|(?:2|2nd|second|zweite) form",
        "(?:past )?participle|partizip(?: ii| 2| perfekt)?|participe(?: passe"
        "| ii)?|participio|ppp|v3"
        "|(?:present )?perfe[ck]t|parfait|passe compose|(?:3|3rd|third|dritte) form",
        "(?:simple )?present(?: simple| tense)?|prasens|presente|gegenwart",
        "futur[eo]?(?: i| simple)?",
        "gerund(?:io)?|ing form|present participle",
        "[ck]omparativ[eo]?|comparatif",
        "superlativ[eo]?|superlatif",
        "ich|je|yo",
        "du|tu",
        "er(?: sie(?: es)?)?|il(?: elle(?: on)?)?|el(?: ella(?: usted)?)?|he she it",
        "wir|nous|nosotros(?: as)?",
        "ihr|vous|vosotros(?: as)?",
        "sie(?: sie)?|ils(?: elles)?|ellos(?: ellas(?: ustedes)?)?",
    ),
    Role.PLURAL: ("plural(?: form)?|pluriel|mehrzahl|pl",),
    Role.ARTICLE: ("artikel|article|articulo|lidwoord",),
    Role.EXAMPLE: (
        r"(?:\w+ )?(?:beispiel(?:e|satz|satze)?|examples?|exemples?|ejemplos?"
        r"|esempio|voorbeeld|пример"
        r"|context[eo]?|kontext|usage|sample sentence)(?: \w+){0,2}",
    ),
    Role.NOTE: (
        "lautschrift|aussprache|pronunciation|prononciation|pronunciacion|phonetics?|phonetik"
        "|phonetique|fonetica|ipa|transcription|transkription|umschrift|транскрипция|pinyin|romaji"
        r"|uitspraak|phonetic \w+",
        "wortart|word (?:class|type)|parts? of speech|pos|type?|art|tipo|nature|classe grammaticale"
        "|categoria gramatical|woordsoort|часть речи",
        "genus|gender|genre|genero|geschlecht",
        "notes|notiz(?:en)?|anmerkung(?:en)?|bemerkung(?:en)?|kommentar|comments?|remarks?|remarques?"
        "|notas|hinweise?|hints?|tipps?|info|zusatz(?:info)?|extra|back extra|merkhilfe"
        "|eselsbrucke|mnemonic|geheugensteun|afleiding|grammatik"
        "|grammar|grammaire|geniti[ve]f?|genitiv[eo]|stammformen|formen|forms"
        "|principal parts|forme complete"
        "|de[ck]lination|declension|declinaison|[ck]onjugation|conjugaison|kasus|case"
        "|derives|derivatives?|ableitungen?|etymolog(?:y|ie)|wortfamilie|word family|collocations?",
    ),
    Role.DEFINITION: (
        "definitions?|definicion|definizione|definitie|beschreibung|description|descripcion",
        "synonyme?s?|sinonimos?",
        "gegenteil|opposites?|antonyme?s?|contraire|antonimos?",
        "satz|satze|sentences?|frase|oracion",
    ),
    Role.WORDS: (
        "(?:(?:new|key|target|foreign|neue[sr]?|nouveaux?"
        f"|nuevas?) )?(?:{_WORD})(?: (?:or )?(?:{_WORD}))?|(?:vocab )?origin"
        "|fremdsprache|nomen|substantiv|nouns?|concept[o]?|lemma",
        f"(?:vocab )?(?:{_TRANSLATION})|target|muttersprache",
        _MEANING,
        "land|country|pays|pais|staat|state|bundesland|etat|estado|region",
        "hauptstadt|landeshauptstadt|capitale?(?: city)?|stadt|city|ville|ciudad",
        "element[o]?|stoff|substance|verbindung|compound",
        "(?:element)?symbole?|simbolo|zeichen|formel|formula|formule|formelzeichen",
        "jahr|jahreszahl|year|annee|ano|datum|date|fecha",
        "ereignis|event|evenement|evento|acontecimiento",
        "autor|author|auteur|komponist|composer|erfinder|inventor|kunstler|artist",
        "werk|work|oeuvre|obra|titel|title|buch|book|erfindung|invention",
        "tier|animal|pflanze|plant|organe?|organo",
        "funktion|function|fonction|funcion",
        "abkurzung|abbreviation|abreviation|abreviatura|acronym",
        "grosse|quantity|grandeur|magnitud",
        "zahl|numeral|ziffer|chiffre",
        "si (?:unit|einheit)|masseinheit|unit of measure(?:ment)?",
        "junges|jungtier|young|baby|laut|sound it makes",
        "lebensraum|habitat|kontinent|continente?|fluss|river|wahrung|currency|instrumento?",
        "ordnungszahl|atomic number|numero atomique|numero atomico",
        "ursache|cause|causa",
        "folge|wirkung|effect|effet|efecto|consequence",
    ),
}
_PATTERNS = [(role, re.compile(pattern)) for role, senses in _ROLES.items() for pattern in senses]
_ABBREVIATIONS = {
    "de": "de|dt|deu|ger", "en": "en|eng|engl|british english|american english",
    "fr": "fr|frz|franz|fra|franzoesisch", "es": "es|esp|spa|span|castellano",
    "la": "la|lat|lateinisch|latina|latinum", "it": "it|ita|ital",
    "nl": "nl", "ru": "ru|rus", "pt": "pt",
}  # fmt: skip
_BESIDE_A_LANGUAGE = re.compile(
    rf"\b(?:{_WORD}|{_TRANSLATION}|{_MEANING}|in|auf|en(?= )|the|text|language|sprache|язык)\b"
)
_OF_SENTENCES = re.compile(
    r"(?:\(|\s[-–]\s)(?:satz|sentence|phrase|frase|beispiel|example|exemple|ejemplo)"
)
"""Matches a word for “sentence” after a language's name, as in `DE - Satz`."""
_LONGEST = 120


def plain(text: str) -> str:
    """The text without case, accents, signs, or remarks like `(Optional)`, `- max 75 letters`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    text = re.sub(
        r"\([^()]*\)|\s[-–]\s.*|^\d\d?\. (?=\D{6})", "", unaccented(text.lower()), flags=re.S
    )
    return " ".join(re.sub(r"[^\w#]|_", " ", text).split())


@cache
def _languages() -> dict[str, str]:
    names: dict[str, str] = json.loads(LANGUAGE_TABLE.read_text(encoding="utf-8"))
    short = {name: code for code, own in _ABBREVIATIONS.items() for name in own.split("|")}
    return {unaccented(name): code for name, code in names.items()} | short


def _language(name: str) -> str | None:
    """The code of the language that a heading names, as in `Deutsches Wort`."""
    known, bare = _languages(), " ".join(_BESIDE_A_LANGUAGE.sub("", name).split())
    inflected = re.sub("(?<=sch)e[rs]?$|(?<=ais)e$", "", bare)
    return known.get(name) or known.get(bare) or known.get(inflected)


@lru_cache(maxsize=512)
def heading(text: str) -> Heading | None:
    if not (name := plain(text)) or len(name) > 45:
        return None
    for role, pattern in _PATTERNS:
        if pattern.fullmatch(name):
            return Heading(role, name if role in (Role.OPTION, Role.WRONG) else pattern.pattern)
    if code := _language(name):
        sentences = _OF_SENTENCES.search(unaccented(text[:_LONGEST].lower()))
        return Heading(Role.EXAMPLE, text) if sentences else Heading(Role.WORDS, code, code)
    language, _space, rest = name.partition(" ")  # such as `English definition`
    more = heading(rest) if rest and _language(language) else None
    return more and more._replace(sense=name)


def is_a_meaning(text: str) -> bool:
    """Whether its column explains another. A translation may be the foreign word."""
    found = heading(text)
    is_a_definition = found is not None and found.role is Role.DEFINITION
    return is_a_definition or bool(re.fullmatch(_MEANING, plain(text)))


def is_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    known = list(filter(None, map(heading, filled)))
    if (
        len({one.sense for one in known}) < 2
        or sum(len(cell) == 1 for cell in filled) == len(known) < 3
    ):
        return False
    return 2 * len(known) > len(filled) or len(known) > 2


def is_lesson(text: str) -> bool:
    pattern = (
        rf"(?:{_LESSON}|vocabularium|clase|cours) ?\d|(?!les |tema )(?:{_LESSON}) (?:[a-h]"
        r"|[ivx]+|one|two|three)\b"
    )
    named = re.match(rf"(?:{_LESSON}) ?: ?\w", text, re.I)
    return len(text) <= _LONGEST and bool(named or re.match(pattern, plain(text)))
