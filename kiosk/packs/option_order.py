"""Options such as “Both A and B” or “None of the above”, which must not be shuffled."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

_AND = r"(?i:,? (?:and|or|nor|und|oder|noch|als auch|et|ou|ni|y|o|e|&|\+) )"
_LETTER = r"\(?[A-Fa-f]\)?"
_BY_LETTER = re.compile(
    rf"(?:[^\W\d]{{2,}}:? ){{0,2}}{_LETTER}(?:, ?{_LETTER})*{_AND}{_LETTER}(?: [^\W\d]+){{0,3}}\.?"
)
_BY_PLACE = re.compile(
    r"\b(?:(?:of )?the (?:above|below)\b|above$|(?:oben|zuvor|vorher) ?genannt|obige[ns]?\b"
    r"|ci-dess(?:o)?us|précédentes\b|anteriores\b|bovenstaande)"
    r"|^(?:all|none|both|neither) of (?:these|them)\b"
    r"|^(?:alle|keine?s?|beide) (?:der |drei )?(?:genannten|antworten|davon)\b",
    re.I,
)
_LABELLED = re.compile(r"([A-Z])\) (.+)")


def refers_to_others(option: str) -> bool:
    return bool(_BY_LETTER.fullmatch(option) or _BY_PLACE.search(option))


def letters_in(option: str) -> set[str]:
    """The letters of the other options that this option names."""
    named = re.findall(r"\b[A-F]\b", option.upper()) if _BY_LETTER.fullmatch(option) else ()
    return set(named)


def with_letter(option: str, options: Sequence[str]) -> str:
    return f"{ascii_uppercase[options.index(option)]}) {option}" if option in options else option


def without_letters(written: Sequence[str]) -> dict[str, str]:
    """Each lettered option with its bare text, in their order.

    It is empty unless the letters run from A on, and one option refers to others.
    """
    found = sorted(filter(None, map(_LABELLED.fullmatch, written)), key=lambda option: option[1])
    complete = "".join(option[1] for option in found) == ascii_uppercase[: len(found)]
    bare = {option[0]: option[2] for option in found}
    distinct = len(set(bare.values())) == len(found)
    return bare if complete and distinct and any(map(refers_to_others, bare.values())) else {}
