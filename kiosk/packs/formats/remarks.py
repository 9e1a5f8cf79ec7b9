"""Lines that are no entries and need not be: titles, instructions, a worksheet's head."""

import re

from kiosk.packs.formats.headings import is_lesson

_INSTRUCTION = re.compile(
    r"\W*(?:(?:\d{1,2}|[a-h]|[ivx]+)[.)] )?(?:"
    r"(?:fill|complete|choose|circle|tick|underline|translate|match|answer|select|write|put|mark"
    r"|explain|describe|justify|draw|erkläre|begründe|beschreibe|fertige|zeichne|explique|justifie"
    r"|decide|read each|learn|study|use the|instructions?|directions?|true or false|good luck"
    r"|setze|ergänze|fülle|kreuze|wähle|übersetze|ordne|verbinde|beantworte|schreibe?|trage|lerne"
    r"|unterstreiche|markiere|bilde|richtig oder falsch|wahr oder falsch|viel (?:erfolg|glück|spaß)"
    r"|complète|coche|choisis|tradui[st]|relie|associe|réponds|écris|entoure|vrai ou faux|consigne"
    r"|completa|elige|marca|traduce|relaciona|une con|responde|escribe|rellena|verdadero o falso"
    r")(?:[nz]|sez)?\b(?:[ :].*|[.!]))",
    re.I,
)
_TO_BE_SORTED = re.compile(
    r"\b(?:match(?:ing)?\b(?! report)|sort\b|draw (?:a )?lines?|zuordn|ordne\w* .*\bzu\b|verbinde"
    r"|sortiere|relie[zr]?\b|associe[zr]?\b|classe[zr] |relaciona|une con|empareja|clasifica)",
    re.I,
)
_FOR_AN_ORDER = re.compile(
    r"\b(?:in(?:to)? (?:the )?(?:(?:correct|right|\w+ical|\w+ending|\w+easing|what|which) )?order"
    r"\b(?! to\b| [A-Z](?-i:[a-z]+a)\b)|(?:re)?arrange\b|reorder|^order (?:the|these)|^rank "
    r"|chronolog|reihenfolge|der größe nach|(?:auf|ab)steigend|dans (?:l['’]|le bon |quel )ordre"
    r"|par ordre|ordonne|ordena\b|en (?:el |qué )?orden)",
    re.I,
)
_FOR_SEVERAL = re.compile(
    r"\b(?:all that|(?:select|choose|tick|check|mark|pick|which) (?:all|the two|two|three|[234])"
    r"|more than one|several|multiple answers|mehrere|mehrfach|(?:wähle|kreuze|markiere) alle"
    r"|(?:welche|wähle|kreuze) (?:die )?(?:zwei|drei|beiden)|plusieurs|toutes les (?:bonnes )?rép"
    r"|varias|todas las (?:respuestas|opciones|que))\b",
    re.I,
)
_FOR_THE_FALSE = re.compile(
    r"(?:\b(?:is|are|ist|sind|est|sont|es|son) (?:false|wrong|incorrect(?:e?s?|[ao]s?)"
    r"|untrue|falsch|faux|fausses?|fals[ao]s?"
    r"|(?:not|nicht) (?:true|correct|right|richtig|wahr|korrekt))"
    r"|\bstimm(?:t|en) nicht|\btr(?:ifft|effen) nicht zu)\s*(?:[?.!:(]|$)"
    r"|\b(?:false|incorrect|wrong|falschen?) (?:statements|sentences|aussagen|sätze|behauptungen)\b"
    r"|\b(?:affirmations|phrases) fausses\b|\b(?:afirmaciones|frases) falsas\b",
    re.I,
)
_FOR_THE_TRUE = re.compile(
    r"(?<!not )(?<!nicht )\b(?:true|correct|right|richtig|wahr|vraie?s?|verdader[ao]s?)\b", re.I
)
_FIELD = (
    r"(?:(?:student|pupil|your) )?(?:name|vorname|class|klasse|date|datum|nom|prénom|classe|nombre"
    r"|fecha|clase|curso|score|period|punkte|note|naam|klas)"
)
_WORKSHEET_HEAD = re.compile(
    rf"(?:\W*{_FIELD} ?(?::[\s_.…/]*|[\s:]*[_.…]{{3}}[\s_.…/]*)[\d/ ]*)+", re.I
)
_PART = re.compile(
    r"\W*(?:part|section|teil|abschnitt|exercise|übung|aufgabe|task|exercice|partie|ejercicio|parte"
    r"|round|runde|ronda|level|niveau|nivel|stufe|page|seite) (?:\d+|[a-h]|[ivx]+)\b.{0,80}",
    re.I,
)
_PAGE_MARGIN = re.compile(r"(?:file|https?)://\S+(?: \d+/\d+)?|[\d./]{6,10}, \d\d?:\d\d .*")
_EXAMPLE = re.compile(
    r"[\W_]*(?:(?:example|beispiel|exemple|ejemplo|bsp\.?|ex\.?) ?:|e\.g\.|z\. ?B\.)", re.I
)
_MARKED = re.compile(
    r"\b(?:(?:the|is|which) (?:underlined|highlighted|bold)|in (?:bold|italics)"
    r"|unterstrichene|fett ?gedruckte"
    r"|markierte|souligné|en gras|subrayad[oa]|en negrita)",
    re.I,
)
_READ_THE_TEXT = re.compile(
    r"\b(?:read (?:the|this) (?:following )?(?:text|passage|story|article|poem)"
    r"|lies (?:den|die|das) (?:folgenden? )?(?:text|geschichte|gedicht)"
    r"|lis(?:ez)? le texte|lee el texto)",
    re.I,
)
_ABOUT_THE_QUIZ = re.compile(
    r"quiz|test\b|question|fragen?\b|answer|antwort|pregunta|réponse|minut", re.I
)
_LONGEST_INSTRUCTION = 200


def is_instruction(text: str) -> bool:
    return len(text) <= _LONGEST_INSTRUCTION and " " in text and bool(_INSTRUCTION.fullmatch(text))


def asks_to_sort(text: str) -> bool:
    return len(text) <= _LONGEST_INSTRUCTION and bool(_TO_BE_SORTED.search(text))


def asks_for_an_order(text: str) -> bool:
    return bool(_FOR_AN_ORDER.search(text))


def asks_for_several(text: str) -> bool:
    """Whether the text is like “Select all that apply”."""
    return bool(_FOR_SEVERAL.search(text))


def asks_for_the_false(text: str) -> bool:
    """Whether the text is like “Which statements are false?”, so that its answers are untrue."""
    return bool(_FOR_THE_FALSE.search(text)) and not _FOR_THE_TRUE.search(text)


def is_worksheet_head(text: str) -> bool:
    """Whether the text is like `Name: ______  Class: ___`."""
    return len(text) <= _LONGEST_INSTRUCTION and bool(_WORKSHEET_HEAD.fullmatch(text))


def is_page_margin(text: str) -> bool:
    """A link, or the date that a browser prints above a page."""
    return bool(_PAGE_MARGIN.fullmatch(text))


def is_title(text: str) -> bool:
    """Judged by the words alone, as in `Unit 2`, `Part B: Plants` or `[Animals]`."""
    framed = re.fullmatch(r"\[[^\[\]]+\]|[^:]{1,60}:|([-=*~]{2,}) ?\w.{0,60}\1", text)
    return bool(framed or _PART.fullmatch(text)) or is_lesson(text)


def is_example(text: str) -> bool:
    """A line under an entry that shows its word in use."""
    return bool(_EXAMPLE.match(text))


def points_at_a_mark(text: str) -> bool:
    return bool(_MARKED.search(text))


def is_a_reading_text(text: str) -> bool:
    """Whether this is a reading text or the task to read one.

    A chatbot's greeting differs in that it mentions the quiz.
    """
    sentences = len(re.findall(r"\w[.!?](?: |$)", text))
    return bool(_READ_THE_TEXT.search(text)) or (sentences > 2 and not _ABOUT_THE_QUIZ.search(text))
