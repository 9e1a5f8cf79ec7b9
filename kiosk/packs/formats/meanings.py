"""What a vocabulary list's answer accepts besides itself."""

import re
from collections.abc import Iterator
from itertools import islice, product

from kiosk.packs.text import words

MOST = 40
_LONGEST_PART_IN_WORDS = 3

_INSIDE = r"(?![^()\[\]]*[)\]])"
"""A lookahead that fails inside brackets."""
_NUMBERING = re.compile(r"(?:^|(?<=[\s,;]))\d[.)]\s+")
_SEMICOLON, _COMMA, _SLASH = (re.compile(sign + _INSIDE) for sign in ("[;؛]", "[,،]", "/"))
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_FORMULA = re.compile(r"[\d=+^*·]|[A-Z][a-z]?\([A-Z]|\b\w\(")
_NUMBER = re.compile(r"[-−+]?\d")
_ENDINGS = words("a ae e es s n r um us in innen ne le ve se en er nen euse rice ère ive")
_SMALL_WORDS = words(
    "ich du er sie es wir ihr man ihn ihm der die das ein eine sein mein dein jdn jdm jmd etw"
    " i you he she it we they him her his its a an sb sth someone something somebody"
    " je tu il elle on nous vous ils elles le la un une qn qc qch"
    " yo tú él ella usted ellos ellas ustedes nosotros nosotras el los las una"
)
"""Between these a slash offers one word, not a whole meaning: er/sie/es sitzt."""

_PARTICLES = words("at on in off up down out to for of with from by an auf aus mit von zu à de en")

_OBJECT = (
    r"(?:sb|sth|smb|smth|s\.?o|s\.th|s\.b|jd[nms]?|jmd[nms]?|etw|qn|qc|qch|qqn|qqch|alg|algn)"
    r"(?:['’]s)?\b\.?"
)
_GRAMMAR = (
    r"(?:n\.? ?[mf]|[mfn]\.? ?pl|[mfn]|[mf] ?/ ?[mf]|[mf] ?pl|nt|pl|sg|sing|no pl|adj|adv|v"
    r"|vb|irr|fam|ugs|inv|ae|be|bre"
    r"|akk|acc|dat|gen|abl|masc|fem|neutr?|prep|präp|conj|konj|pron)"
)
_NOTES = re.compile(
    rf"(?<![\w-]){_OBJECT}(?: ?/ ?{_OBJECT})*"
    rf"|[(\[{{] ?\+? ?{_GRAMMAR}\.?(?:[ ,/]+{_GRAMMAR}\.?)* ?[)\]}}]"
    rf"|[(\[](?:pl|plural)\b[.:]? [^()\[\]]*[)\]]"
    rf"|[,;] ?(?:pl|plural)\b[.:]? [^,;]*| pl\b[.:]? [^,;]*"
    rf"|(?:(?<=[^\W\d]{{2}}) |, ?)(?:\+ ?)?(?!(?:be|sing|fem)\b(?!\.)){_GRAMMAR}\."
    rf"(?= *(?:[,;/(]|$))"
    rf"|(?:(?<=[^\W\d]{{3}}) |(?<=[^\W\d]{{2}}), ?)(?-i:n?[mfn]|pl|[mf] ?pl|adj|adv|[AB]E|BrE|AmE)"
    r"(?= *(?:[,;(/]|$))",
    re.I,
)
"""What a dictionary says about a word: sb., etw., (f.), pl children."""
_COURTESY = re.compile(
    r"(?:please|thanks?(?: you)?|bitte|danke|merci|gracias|por favor|s['’]il (?:te|vous) pla[iî]t"
    r"|sir|madam|monsieur|madame|señora?)[.!?]?",
    re.I,
)
_OPENERS = words("yes no ja nein doch oui non si sí oh well hello hi hallo sorry salut hola")
_OPENERS_IN_ARABIC_SCRIPT = words("نعم لا كلا مرحبا بله نه خیر سلام")
_CLAUSE = re.compile(
    r"(?:dass|weil|aber|sondern|wenn|ob|um|but|that|which|who|because|mais|que|qui|pero) \w"
    r"|(?:desto|umso|the (?:more|less|better|worse)\b)|\w+n['’]t \w+\??$"
    r"|(?:dass|ob|zu) ?(?:…|\.\.\.)?$"
)


def meanings(answer: str) -> tuple[str, ...]:
    """Every wording that counts as right, beginning with the whole answer."""
    if answer.isalpha():
        return (answer,)
    wordings = dict.fromkeys((answer, without_notes(answer)))
    found = (
        form
        for wording in wordings
        for sense in _senses(wording)
        for part in _commas(sense)
        for variant in _slashes(part)
        for form in _without_the_optional(variant)
    )
    wholes = (form for wording in wordings for form in _without_the_optional(wording))
    forms = (" ".join(form.split()).strip(", ") for form in (*wholes, *islice(found, MOST)))
    bare = not _is_a_note(answer)
    return tuple(dict.fromkeys((answer, *(f for f in forms if f and not (bare and _is_a_note(f))))))


def without_notes(text: str) -> str:
    bare = _NOTES.sub(" ", " ".join(_NOTES.sub(" ", text).split()))  # one may follow another
    bare = re.sub(r"\( *\)|\[ *\]", "", bare)
    bare = re.sub(r" ?([,;])(?: ?[,;])*", r"\1", " ".join(bare.split())).strip(" ,;/")
    return bare if _NOTES.search(text) and sum(map(str.isalpha, bare)) > 1 else text


def _is_a_note(text: str) -> bool:
    note = rf"\W*(?:{_OBJECT}\W*)+|\W*{_GRAMMAR}\.\W*|\W*(?:n?[mfn]|pl|adj|adv)\W*|\W*pl\b[.:]? .*"
    return bool(re.fullmatch(note, text, re.I) or re.fullmatch(r"\([^()]*\)", text))


def _senses(text: str) -> list[str]:
    numbered = text[:2] in ("1)", "1.") and (text[1] == ")" or len(_NUMBERING.findall(text)) > 1)
    senses = (
        sense
        for part in (_NUMBERING.split(text) if numbered else [text])
        for sense in _SEMICOLON.split(part)
    )
    found = [sense for sense in (sense.strip(" ,") for sense in senses) if sense]
    return [text] if not numbered and found and all(map(_NUMBER.match, found)) else found


def _are_meanings(parts: list[str]) -> bool:
    short = all(len(_BRACKETS.sub("", part).split()) <= _LONGEST_PART_IN_WORDS for part in parts)
    return short and all(parts) and not any(_NUMBER.match(part) for part in parts)


def _commas(text: str) -> list[str]:
    """Split at commas, except in a sentence such as “Yes, I do.”. Endings, as in “der Hund, -e”,
    are dropped.
    """
    parts = [part.strip() for part in _COMMA.split(text)]
    sentence = text[0].isupper() and text[-1] in ".!?" and parts[0][-1:] not in tuple(".!?")
    sentence |= "،" in text and text[-1] in ".!؟"  # that script has no capitals
    if sentence or not _are_meanings(parts) or _is_one_phrase(parts):
        return [text]
    return [
        parts[0],
        *(
            part
            for part in parts[1:]
            if part[0] not in "-–¨" and part not in _ENDINGS - {"in", "a", "um"}
        ),
    ]


def _is_one_phrase(parts: list[str]) -> bool:
    """Whether the parts form one phrase: “Yes, please”, “no, I can’t”, “not big, but small”."""
    first, *rest = parts
    if rest and first in _OPENERS_IN_ARABIC_SCRIPT:
        return True
    if any(map(_COURTESY.fullmatch, parts)) and not all(map(_COURTESY.fullmatch, parts)):
        return any(map(_COURTESY.fullmatch, rest)) or first[0].isupper()
    speaks = any(part.split()[0].lower() in _SMALL_WORDS or " " in part for part in rest)
    return (first.lower() in _OPENERS and speaks) or any(map(_CLAUSE.match, rest))


def _offers_single_words(parts: list[str], offered: list[str]) -> bool:
    """Whether a slash stands between single words, as in “at/on the weekend” and “to take
    photos/pictures”, rather than whole meanings, as in “der Hund/die Katze”.
    """
    verb = parts[0].startswith("to ") and not parts[-1].startswith("to ")
    return verb or set(offered[:2]) <= _PARTICLES | _SMALL_WORDS


def _slashes(text: str) -> Iterator[str]:
    yield text
    if "/" not in text:
        return
    choices = [word.split("/") for word in re.sub(r" ?/ ?", "/", text).split()]
    offered = [
        option.strip(".").lower() for options in choices if options[1:] for option in options
    ]
    parts = [part.strip() for part in _SLASH.split(text)]
    if len(choices) > 1 and set(offered) <= _SMALL_WORDS:
        yield from map(" ".join, product(*choices))
    elif len(choices) > 1 and " /" not in text and _offers_single_words(parts, offered):
        endings = _ENDINGS - _PARTICLES - _SMALL_WORDS
        kept = ([own[0], *(o for o in own[1:] if o not in endings)] for own in choices)
        yield from map(" ".join, product(*kept))
    elif not _are_meanings(parts) or any(
        len(p) == 1 and p.lower() not in _ENDINGS | {"i"} for p in parts
    ):
        return
    elif (
        " /" not in text
        and len(parts[0]) > 3
        and all(p in _ENDINGS or p[0] == "-" for p in parts[1:])
    ):
        yield parts[0]  # bonus/a/um
    elif all(len(part) > 1 or part.lower() in _SMALL_WORDS for part in parts):
        yield from parts


def _without_the_optional(text: str) -> list[str]:
    forms = [text]
    bare = _BRACKETS.sub("", text).strip()
    if (
        bare != text
        and sum(map(str.isalpha, bare)) > 1
        and not (_FORMULA.search(bare) or _FORMULA.match(text))
    ):
        forms += [bare, _BRACKETS.sub(lambda m: m[0][1:-1], text)]
    return forms + [form[3:] for form in forms if form.lower().startswith("to ")]
