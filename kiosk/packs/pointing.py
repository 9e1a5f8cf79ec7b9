"""Whether a question's words point at a picture or a sound."""

import re

_POINTS = re.compile(
    r"\b(?:picture|image[ns]?|photo|foto|figur[ea]|diagram|graph|gráfic|grafik|map|shown|listen"
    r"|hear|audio|video|chart|you see"
    r"|bild|abbild|abgebildet|karte|skizze|gezeigt|hör|écoute|escucha|dibujo|carte|mapa|schéma"
    r"|siehst|(?:this|these|above|below|here|dies\w*|hier|oben|unten|ce|cet|cette|ces|est[aeo]s?"
    r"|ci-dess\w+|(?:ist|sind) das(?= ?\?| für)|is (?:it|that)(?= ?\?))\b)",
    re.I,
)
_A_TASK = re.compile(
    r"\b(?:name|identify|label\w*|marked|arrow|calculate|find|\w*nenne\w*|bestimme\w*|berechne\w*"
    r"|markiert\w*|pfeil|nomme[rz]?|identifi\w+|calcul\w+|flèche|nombra|señalad[oa]|flecha)\b",
    re.I,
)
_LABEL = re.compile(r"(?:(?:nr|no|n°)\.? ?)?\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.):]?", re.I)
_A_LABELLED_PART = re.compile(
    r"\b(?:number|nummer|nr\.|numéro|número|letter|buchstabe|part|teil|point|punkt|partie|parte)"
    r" (?:\d{1,2}|(?-i:[A-Z]))(?= ?\?$)"
    r"|\b(?:at|bei) (?-i:[A-Z])(?= ?\?$)"
    r"|\b(?:marked|labell?ed) (?:with )?(?:\d{1,2}|(?-i:[A-Z]))\b",
    re.I,
)
_PICTURE = r"(?:picture|image|photo(?:graph)?|diagram|figure|graph|map|chart|recording|video|clip)"
_NAMES_ONE = re.compile(
    rf"\b(?:(?:look at|listen to|watch|shown (?:in|on)|see) (?:the|this) {_PICTURE}"
    rf"|(?:in|on|does) this {_PICTURE}|in the (?:picture|photo|diagram|figure|recording)\b(?! of)"
    rf"|the {_PICTURE} (?:above|below)|you (?:will )?hear (?:an?|two|someone|the) |listen and"
    r"|(?:auf|in) (?:dem|diesem|der|dieser) (?:bild|foto|abbildung|grafik"
    r"|skizze)|abgebildete?[nrs]?"
    r"|du hörst|hör dir|sur (?:l['’]image|la photo|le schéma|cette (?:image"
    r"|photo))|écoutez? (?:l|et)"
    r"|en (?:la|esta) (?:imagen|foto)|escucha (?:el|la|y) )"
    r"|\S\.(?:mp3|wav|m4a|ogg|png|jpe?g|gif)\b(?<!\s\.png)",
    re.I,
)
_ASKS_WHAT_IT_IS = re.compile(
    r"(?:\b(?:is|are) (?:this|these|shown(?: here)?)(?: \w+)?(?: called)?|\byou see(?: here)?"
    r"|\b(?:ist|sind) (?:das|dies)(?: hier| für .{1,25})?|\bheißt dies\w+ \w+|\bsiehst du(?: hier)?"
    r"|\b(?:est-ce|c['’]est)|\bes est[aeo]) ?\?$",
    re.I,
)
_STUDIED = re.compile(
    r"\b(?:(?:the|this|der|die|das|dem|dieser?|diese[ms]|la|le|cette|ce|el|este) "
    r"(?:following |folgende[nm]? )?)(map|diagram|graph|chart|\w*karte|diagramm|grafik|schaubild"
    r"|carte|schéma|graphique|mapa|diagrama|gráfico)\b",
    re.I,
)
_TELLS = re.compile(
    r"(?:\b(?:look|study|use|using|refer|see|listen|based on|schau\w*|sieh|seht|betrachte\w*|nutze"
    r"|benutze|hör\w*|beschrifte|label|regarde[zr]?|observe[zr]?|écoute[zr]?|mira|observa|escucha"
    r"|questions?|fragen|preguntas)\b.{0,60}\b(?:picture|image|photo(?:graph)?|diagram|figure|graph"
    r"|map|chart|drawing|recording|bild|foto|abbildung|\w*karte|diagramm|grafik|schaubild|skizze"
    r"|zeichnung|aufnahme|carte|schéma|dessin|graphique|imagen|mapa|dibujo|diagrama|gráfico)\b)"
    r"|\b(?:picture|diagram|figure|graph|map|chart|bild|abbildung|karte|diagramm|grafik)"
    r" (?:below |above |unten |oben )?(?:shows|zeigt)\b",
    re.I,
)
_LONGEST_BARE_QUESTION = 60


def is_a_label(text: str) -> bool:
    """Whether it is like the `3` or `B` with which a diagram marks its parts."""
    return bool(_LABEL.fullmatch(text))


def points(text: str) -> bool:
    """Whether it may be about a picture, as anything with “this” in it may."""
    return bool(_POINTS.search(text) or _A_LABELLED_PART.search(text))


def sets_a_task(text: str) -> bool:
    return bool(_A_TASK.search(text))


def may_need_one(text: str) -> bool:
    return not text or is_a_label(text) or points(text) or sets_a_task(text)


def names_one(text: str) -> bool:
    """Whether it surely is about a picture or a sound."""
    return bool(_NAMES_ONE.search(text))


def needs_one(text: str) -> bool:
    """Whether it is about a picture, given that its file has some."""
    bare = len(text) < _LONGEST_BARE_QUESTION and _ASKS_WHAT_IT_IS.search(text)
    return bool(bare or studied_in(text) or _A_LABELLED_PART.search(text)) or names_one(text)


def studied_in(text: str) -> str:
    """The word for a map or a diagram that it mentions. Several questions may share that."""
    return found[1].lower() if (found := _STUDIED.search(text)) else ""


def tells_to_look(text: str) -> bool:
    """Whether it is like “Look at the map and answer the questions.”"""
    return bool(_TELLS.search(text[:400]))
