"""Whether a question can be answered without seeing its options.

This goes by the wording, in all four languages at once, since a pack may mix them.
"""

import re

from kiosk.packs.model import Form, Question
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.text import words

_MOST_WORDS = 3
"""A longer option is one of many ways to say it."""
_VERDICTS = words("true false yes no wahr richtig falsch ja nein vrai faux oui non verdadero falso")

_WHICH = r"(?:which|welche[mnrs]?|quel(?:le)?s?|lequel|laquelle|lesquel(?:le)?s|cu[aá]l(?:es)?)"
_WHAT = rf"(?:{_WHICH}|what|who|was|wer|qui|qu'est-ce|^que|qué|quién(?:es)?)"
_PREPOSITION = r"(?:in|on|at|to|for|with|an|auf|aus|bei|mit|von|zu|à|dans|de|sur|a|con|en)"
_ASKS = rf"(?:^|[.!?:¿] ?)(?:{_PREPOSITION} )?{_WHAT}\b"
"""The start of a question. A preposition may come first."""
_THEN = r"[^.!?]{0,80}?"
_PICK = (
    r"(?:choose|pick|select|tick|mark|find|spot|wähle|kreuze|markiere|finde|choisis(?:sez)?"
    r"|coche[rz]?|trouve[rz]?|elige|escoge|marca|señala|selecciona|encuentra)"
)
_ITEM = (
    r"(?:words?|sentences?|statements?|answers?|options?|spellings?|phrases?|pairs?|ones?"
    r"|\w*wort|wörter|satz|sätze|aussagen?|schreibweise|schreibung|begriff|paar"
    r"|mots?|réponses?|affirmations?|propositions?|orthographe"
    r"|palabras?|frases?|oración|respuestas?|opción|afirmación)"
)


def _any_of(*patterns: str) -> re.Pattern[str]:
    """The patterns are for a prompt as `_plain` gives it."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


_POINTS_AT_OPTIONS = _any_of(
    r"(?:which|what|who|one|all|none)(?: \w+){0,2} (?:of|among) (?:these|those|them|the following)",
    r"(?:listed|options?|words?|list) below|^(?:of|among|from) (?:these|the following)",
    rf"{_WHICH} (?:of the|der|des|de las|de los)(?! \w+ (?:of|in|der|des|im|de|du|del)\b)",
    r"welche[mnrs]? (?:von )?(?:diese[rn]|den)|(?:was|wer|welche[mnrs]?)(?: \w+)? (?:davon|hier)",
    r"(?:wer|was) von (?:diesen|ihnen|den)|(?:von|unter) (?:den )?(?:folgenden|genannten)",
    r"(?:lequel|laquelle|lesquel(?:le)?s) (?:de|des|d'entre)|^(?:lequel|laquelle|lesquel(?:le)?s)",
    r"parmi (?:ces|les|eux|elles)|(?:qui|quel\w*) de ces",
    r"(?:cu[aá]l(?:es)?|quién(?:es)?) de|(?:de|entre) l[ao]s siguientes|^(?:de|entre) est[ao]s",
    r"odd (?:one|word|man)|intrus|intrus[ao]|außenseiter|kuckucksei|aus der reihe|sobra",
)
_ASKS_FOR_AN_EXCEPTION = re.compile(
    rf"{_ASKS}(?:(?!\b(?:that|when|if|qui|que|quand|si|cuando)\b)[^.!?,]){{0,80}}?"
    r"(?:\b(?:not|never|cannot|nicht|nie|kein\w*|pas|jamais|no|nunca)\b|n't\b)"
    r"|\b(?:except|außer|sauf|excepto|aber nicht|but not|mais pas|pero no)\W*$"
)
_ASKS_FOR_THE_RIGHT_ONE = re.compile(
    rf"(?:{_ASKS}|\b{_PICK}\b){_THEN}\b(?:(?:in)?correct\w*|true|false|wrong|fits|belongs?"
    r"|(?:mis)?spel(?:led|t)|different|richtig\w*|korrekt\w*|falsch\w*|stimmt|passt|passende\w*"
    r"|trifft zu|geschrieben|vraie?|fausse|faux|convient|bonne (?:réponse|orthographe)"
    r"|(?:bien|mal) (?:écrit|orthographi|escrit)\w*|verdader[ao]|fals[ao]|encaja)\b"
)
_ASKS_FOR_AN_EXAMPLE = re.compile(
    rf"{_ASKS}(?: [\w-]+){{0,2}} (?:is an?|ist eine?|est une?|es una?)(?: [\w-]+){{1,2}} ?[?,]"
    rf"|{_ASKS}(?: number| zahl| nombre| número)? (?:is|ist|est|es)"
    r"(?: the| am| l[ea] plus| (?:el |la )?más)? [^\W\d]+ ?\?"
    rf"|{_ASKS}{_THEN}\b(?:typical|typisch\w*|typique|típic[ao]|examples?|beispiel|exemple|ejemplo"
    r"|gehört zu|zählt zu|fait partie|rhymes|reimt|rime|rima)\b"
    rf"|(?:{_ASKS}|\b{_PICK} (?:the|an?|das|den|die|le|la|el)) {_ITEM}\b"
    rf"|^{_PICK} (?:the|an?|das|den|die|eine?n?|le|la|une?|el|una) \w+\W*$"
)
_ASKS_FOR_A_STORY = _any_of(
    r"why|warum|wieso|weshalb|pourquoi|por qué",
    r"what happens|was (?:passiert|geschieht)|que se passe-t-il|qué (?:pasa|ocurre|sucede)",
)

_GAP = re.compile(r"_{2,}|\[\d\]|(?:…|\.{3,})(?= \w|\W*$)")
_QUOTED = re.compile(r"[„“\"«][^„“”\"«»]*[“”\"»]")
_GIVES_THE_WORD = re.compile(r"\([^()]*[^\W\d]{2}[^()]*\)|=|→ ?(?:_|…)")
"""A word to change or translate, as in “She ___ (go)” and “Hund = ___”."""
_DEFINES = _any_of(
    r"called|known as|means?|meaning|opposite|plural|capital|past (?:tense|participle|of|form)",
    r"translat\w+|definition|in (?:english|german|french|spanish)|comes (?:after|before)",
    r"hei(?:ß|ss)(?:t|en)|nennt|bezeichnet|bedeutet|fachwort|fachbegriff|gegenteil|mehrzahl",
    r"hauptstadt|übersetz\w+|auf (?:englisch|deutsch|französisch|spanisch)|kommt (?:nach|vor)",
    r"s'appellent|s'appelle|appelle-t-on|on appelle|signifie|veut dire|contraire|pluriel|capitale",
    r"tradui\w+|définition|en (?:anglais|allemand|français|espagnol)|désigne",
    r"se llaman?|significa|contrario|traduc\w+|definición|en (?:inglés|alemán|francés|español)",
)
_BARE_INSTRUCTION = re.compile(
    r"^(?:complete|fill in|ergänze|vervollständige|setze ein|complète|complétez|completa|rellena)"
    r"(?: (?:the|den|die|la|el|le) (?:gap|blank|sentence|satz|lücke|phrase|frase|oración|hueco))?:"
)
_GIVES_A_TASK = re.compile(r"[:?][^_…]*[_…]")
"""An instruction or a question before the gap."""
_STATES_A_FACT = _any_of(
    r"bilden|besteht aus|consists? of|make up|forment|forman",
    r"(?:de|of|von) (?:\w+ ){2}(?:is|ist|est|es|c'est)|de \w+ \w+, c'est",
    r"\w+ \w+ \w+\. [^_]*_+\W*$|\d+\W? [^_]*(?:is|ist|est|es) (?:an?|eine?|une?|una) _+",
)


def _plain(prompt: str) -> str:
    return " ".join(prompt.lower().replace("’", "'").split())


def needs_its_options(question: Question) -> bool:
    """A question that has no options was written to stand alone."""
    if question.option_pictures or not question.wrong:
        return bool(question.option_pictures)
    prompt, only_choice = _plain(question.prompt), Form.TYPED not in question.forms
    asked = _QUOTED.sub("…", prompt).strip()
    if only_choice and _is_no_term(question):
        return True
    if question.cue and not only_choice:  # “What is this?” is answered by the picture or sound
        return bool(_POINTS_AT_OPTIONS.search(asked) or _ASKS_FOR_AN_EXCEPTION.search(asked))
    if not only_choice and (_is_a_dictionary_entry(prompt) or question.answer.endswith("?")):
        return False  # the prompt is to be translated, not answered
    if _GAP.search(prompt):
        return not _gap_has_a_cue(prompt, only_choice=only_choice)
    if _POINTS_AT_OPTIONS.search(asked) or _ASKS_FOR_AN_EXCEPTION.search(asked):
        return True
    if _DEFINES.search(asked):
        return False
    if only_choice and _ASKS_FOR_A_STORY.search(asked):
        return True
    return bool(_ASKS_FOR_THE_RIGHT_ONE.search(asked) or _ASKS_FOR_AN_EXAMPLE.search(asked))


def _is_no_term(question: Question) -> bool:
    """The answer is one of two, a verdict on the question, or a statement."""
    answer, length = question.answer, len(question.answer.split())
    options = {option.lower() for option in (answer, *question.wrong)}
    return (
        len(options) <= 2
        or len(options & _VERDICTS) > 1
        or refers_to_others(answer)
        or length > _MOST_WORDS
        or (length > 1 and answer.endswith((".", "!")))
    )


def _is_a_dictionary_entry(prompt: str) -> bool:
    """Such as “lequel” or “either … or”."""
    return "_" not in prompt and len(re.findall(r"\w+", prompt)) <= 2 and prompt[-1:] not in "?:"


def _gap_has_a_cue(prompt: str, *, only_choice: bool) -> bool:
    """If the teacher lets pupils type the answer too, a weaker cue will do."""
    if "[1]" in prompt and "[2]" in prompt:  # a text whose gaps are filled from a box of words
        return False
    if _GIVES_THE_WORD.search(prompt) or _DEFINES.search(prompt):
        return True
    task = _QUOTED.sub("…", prompt)
    if only_choice or _POINTS_AT_OPTIONS.search(task) or _ASKS_FOR_THE_RIGHT_ONE.search(task):
        return False
    prompt = _BARE_INSTRUCTION.sub("", prompt)
    return bool(_GIVES_A_TASK.search(prompt) or _STATES_A_FACT.search(prompt))
