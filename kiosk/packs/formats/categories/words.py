"""The words that speak for a table of categories, or against one."""

import re
from collections.abc import Sequence

from kiosk.packs.formats.headings import heading, plain

_CATEGORIES = [
    re.compile(pattern)
    for pattern in (
        r"(?:(?:in)?vertebrate|mammal|bird|reptile|amphibian|insect|(?:herb|carn|omn)ivore|plant"
        r"|(?:\w+ )?animal|tree|flower|pet|fruit|vegetable|drink|producer|consumer|decomposer|metal"
        r"|solid|liquid|acid|base|alkali|conductor|insulator|element|compound|mixture|renewable"
        r"|noun|verb|adjective|adverb|pronoun|preposition|fact|opinion|(?:dis)?advantage|pro|con"
        r"|float|sink)s?|fish|fungi|gas(?:es)?|rivers|mountains|cities|countries|living(?: things)?"
        r"|(?:deciduous|evergreen|a?biotic|(?:un)?healthy|acidic|alkaline|neutral|magnetic|natural"
        r"|man made|(?:un)?countable|(?:ir)?regular|even|odd|prime|input|output)(?: \w+)?"
        r"|no[nt] ?(?:living|metal|magnetic|renewable)[\w ]*|hardware|software|paper|plastic|glass"
        r"|an?|make|do|europe|asia|africa|america|spring|summer|autumn|winter",
        r"\w*(?:tiere|vogel|pflanzen|baume|fresser|metalle|gerate|instrumente|worter|mull|stoffe)"
        r"|wirbellose|fische|reptilien|amphibien|lurche|insekten|spinnen|pilze|blumen|obst|gemuse"
        r"|getranke|a?biotisch|(?:un)?(?:gesund|belebt|regelma(?:ss|ß)ig|gerade)(?:e \w+)?"
        r"|lebewesen|fest|flussig|gasformig|sauren|basen|laugen|sauer|basisch|neutral|edelgase|gemische"
        r"|(?:nicht ?)?(?:leiter|magnetisch|erneuerbar(?:e \w+)?)|isolatoren|fossil(?:e \w+)?"
        r"|schwimmt|sinkt|papier|glas|nomen|substantive?|verb(?:en)?|adjektive?|adverbien|pronomen"
        r"|prapositionen|der|die|das|maskulin(?:um)?|feminin(?:um)?|neutrum|primzahlen|vorteile"
        r"|nachteile|pro|[ck]ontra|europa|asien|afrika|amerika|flusse|gebirge|stadte|lander"
        r"|fruhling|sommer|herbst|winter",
        r"(?:in)?vertebres|mammiferes|oiseaux|poissons|reptiles|amphibiens|insectes|animaux|plantes"
        r"|(?:herb|carn|omn)ivores|fruits|legumes|boissons|(?:non )?(?:vivants?|renouvelables?)"
        r"|solides?|liquides?|gaz|noms|verbes?|adjectifs?|adverbes?|l[ea]|une?|etre|avoir"
        r"|(?:im)?pairs?|avantages|inconvenients",
        r"(?:in)?vertebrados|mamiferos|aves|peces|reptiles|anfibios|insectos|animales|plantas"
        r"|(?:herb|carn|omn)ivoros|frutas|verduras|bebidas|(?:no )?renovables?|solidos?|liquidos?"
        r"|gaseosos?|gases|sustantivos?|verbos?|adjetivos?|adverbios?|el|la|ser|estar|(?:im)?pares"
        r"|(?:des)?ventajas",
    )
]
"""One pattern for each language."""
_TASK = re.compile(
    r"\b(?:sort(?:ing)?|classif(?:y|ie[zr]?)|categori[sz]e|group (?:the|these)|sortiere?n?"
    r"|(?:ein)?sortier\w+|gruppiere|einordnen|trie[zr]?|classe[zr]|(?:classe|range[zr]?) [lc]es"
    r"|clasifica\w*|agrupa\w*|(?:ordne|teile)\w* .*\bein"
    r"|(?:right|correct|richtigen?|passenden?|bonne) (?:column|group|categor\w+|box|spalten?"
    r"|gruppen?|kategorien?|oberbegriff\w*|colonne|catégorie)"
    r"|(?:columna|grupo|categoría) correct[ao]"
    r"|(?:den|zu den) (?:\w+ )?(?:gruppen|kategorien|oberbegriffen|spalten)"
    r"|into (?:\w+ ){0,2}(?:groups|categories|columns))\b",
    re.I,
)
_OF_A_CLASS = re.compile(
    r"(?:gruppe|group|groupe|grupo|team|equipe|equipo|mannschaft|tisch|table|zimmer|room|raum|bus"
    r"|klasse|classe?|clase|kurs|reihe|row|station)(?: \w+)?|\w+ (?:group|team|table|gruppe)"
    r"|\d\d? ?[a-f]|madchen|jungen|jungs|girls|boys|filles|garcons|ninas|ninos|chicas|chicos"
    r"|an?wesend|abwesend|absent|entschuldigt|to do|doing|done|erledigt|offen"
)
_OF_A_PLAN = re.compile(
    r"(?:(?:mon|tues|wednes|thurs|fri)day|(?:mon|diens|donners|frei)tag|mittwoch|lunes|martes"
    r"|(?:lun|mar|mercre|jeu|vendre)di|miercoles|jueves|viernes|mo|di|mi|fr|mon|tue|wed|thu|fri)"
    r"(?: [\d ]+)?|(?:tag|day|kw|woche|week|stunde|period) ?\d*|\d\d? \d\d?(?: \d+)*(?: uhr)?"
    r"|\d+ stunde|wer|who|wann|when|qui|quand"
)


def is_a_category(name: str) -> bool:
    return any(pattern.fullmatch(plain(name)) for pattern in _CATEGORIES)


def are_categories(names: Sequence[str]) -> bool:
    """Most of them, and in one language: “Fruit” and “Obst” begin a vocabulary list."""
    counts = (sum(bool(own.fullmatch(plain(name))) for name in names) for own in _CATEGORIES)
    return max(counts) > max(1, len(names) / 2)


def names_a_language(name: str) -> bool:
    found = heading(name) if len(name) > 2 or name.isupper() else None
    return bool(found and found.language) or plain(name) in ("british", "american", "uk", "us")


def asks_for_groups(text: str) -> bool:
    return bool(_TASK.search(text))


def is_of_a_class(name: str) -> bool:
    """Such as “Team 2”, “6b” or “Girls”."""
    return bool(_OF_A_CLASS.fullmatch(plain(name)))


def is_of_a_plan(name: str) -> bool:
    """Such as “Monday” or “8:00”."""
    return bool(_OF_A_PLAN.fullmatch(plain(name)))
