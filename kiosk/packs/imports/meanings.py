"""What a vocabulary list's answer accepts besides itself."""

import re
from collections.abc import Iterator
from itertools import islice, product

MOST = 40
_LONGEST_PART_IN_WORDS = 3

_INSIDE = r"(?![^()\[\]]*[)\]])"
"""Not within brackets."""
_NUMBERING = re.compile(r"(?:^|(?<=[\s,;]))\d[.)]\s+")
_SEMICOLON, _COMMA, _SLASH = (re.compile(sign + _INSIDE) for sign in ";,/")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_FORMULA = re.compile(r"[\d=+^*·]|[A-Z][a-z]?\([A-Z]|\b\w\(")
_NUMBER = re.compile(r"[-−+]?\d")
_ENDINGS = {"a", "ae", "e", "es", "s", "n", "r", "um", "us", "in", "innen", "ne", "le", "ve", "se"}
_SMALL_WORDS = frozenset(
    [
        "ich",
        "du",
        "er",
        "sie",
        "es",
        "wir",
        "ihr",
        "man",
        "ihn",
        "ihm",
        "der",
        "die",
        "das",
        "ein",
        "eine",
        "sein",
        "mein",
        "dein",
        "jdn",
        "jdm",
        "jmd",
        "etw",
        "i",
        "you",
        "he",
        "she",
        "it",
        "we",
        "they",
        "him",
        "her",
        "his",
        "its",
        "a",
        "an",
        "sb",
        "sth",
        "someone",
        "something",
        "somebody",
        "je",
        "tu",
        "il",
        "elle",
        "on",
        "nous",
        "vous",
        "ils",
        "elles",
        "le",
        "la",
        "un",
        "une",
        "qn",
        "qc",
        "qch",
        "yo",
        "tú",
        "él",
        "ella",
        "usted",
        "ellos",
        "ellas",
        "ustedes",
        "nosotros",
        "nosotras",
        "el",
        "los",
        "las",
        "una",
    ]
)
"""Between these a slash offers one word, not a whole meaning: er/sie/es sitzt."""


def meanings(answer: str) -> tuple[str, ...]:
    """The whole answer first."""
    if answer.isalpha():
        return (answer,)
    found = (
        form
        for sense in _senses(answer)
        for part in _commas(sense)
        for variant in _slashes(part)
        for form in _without_the_optional(variant)
    )
    forms = (
        " ".join(form.split()) for form in (*_without_the_optional(answer), *islice(found, MOST))
    )
    return tuple(dict.fromkeys((answer, *filter(None, forms))))


def _senses(text: str) -> list[str]:
    numbered = text[:2] in ("1)", "1.") and (text[1] == ")" or len(_NUMBERING.findall(text)) > 1)
    senses = (
        sense
        for part in (_NUMBERING.split(text) if numbered else [text])
        for sense in _SEMICOLON.split(part)
    )
    return [sense for sense in (sense.strip(" ,") for sense in senses) if sense]


def _are_meanings(parts: list[str]) -> bool:
    short = all(len(_BRACKETS.sub("", part).split()) <= _LONGEST_PART_IN_WORDS for part in parts)
    return short and all(parts) and not any(_NUMBER.match(part) for part in parts)


def _commas(text: str) -> list[str]:
    """Not in a sentence such as “Yes, I do.”, and no ending such as that of “der Hund, -e”."""
    parts = [part.strip() for part in _COMMA.split(text)]
    sentence = text[0].isupper() and text[-1] in ".!?" and parts[0][-1:] not in tuple(".!?")
    if sentence or not _are_meanings(parts):
        return [text]
    return [parts[0], *(part for part in parts[1:] if part[0] not in "-–¨")]


def _slashes(text: str) -> Iterator[str]:
    yield text
    if "/" not in text:
        return
    words = [word.split("/") for word in re.sub(r" ?/ ?", "/", text).split()]
    offered = [option.strip(".").lower() for options in words if options[1:] for option in options]
    parts = [part.strip() for part in _SLASH.split(text)]
    if len(words) > 1 and set(offered) <= _SMALL_WORDS:
        yield from map(" ".join, product(*words))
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
