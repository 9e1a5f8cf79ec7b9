"""The words in a cell that has several lines, or phonetics beside its word."""

import re

from kiosk.packs.formats.column_roles import IPA

LIST_ITEM = re.compile(r"(?:\d{1,4}[.)]|[-–•*]) (.+)", re.S)
_IN_BRACKETS = re.compile(r" ?(?:\[[^\[\]]+\]|/[^/]+/)")
_SENTENCE = re.compile(r"[A-ZÀ-Þ¿¡]\S* \S+ .+[.!?]")
_UNFINISHED = re.compile(
    r".* (?:in|on|at|of|for|with|to|the|an?|und|an|auf|mit|von|für|einem?"
    r"|einer|de|du|à|le|la|el|en)",
    re.I,
)
_SHORT_LINE_IN_WORDS = 5


def is_broken(text: str) -> bool:
    """Whether one phrase runs over two lines, such as “to take part in” and “a competition”."""
    first, _newline, second = text.partition("\n")
    return bool(second and _UNFINISHED.fullmatch(first)) and first.split()[0] != second.split()[0]


def as_words(text: str) -> str:
    """A cell on one line, without phonetics.

    Short lines are separate meanings, and long ones are parts of one sentence.
    """
    bare = _IN_BRACKETS.sub(lambda part: "" if IPA.search(part[0]) else part[0], text)
    first, *rest = lines = [
        line.strip() for line in (bare.strip() or text).split("\n") if line.strip()
    ] or [""]
    if (
        not _SENTENCE.fullmatch(first)
        and first[-1:] not in ",;"
        and len(first.split()) <= _SHORT_LINE_IN_WORDS
    ):
        rest = [line for line in rest if not _SENTENCE.fullmatch(line)]  # an example
    if not rest or is_broken(text):
        return " ".join((first, *rest))
    short = all(len(line.split()) <= _SHORT_LINE_IN_WORDS for line in lines)
    whole = first.removeprefix("• ")
    for line in rest:
        listed = bool(LIST_ITEM.fullmatch(line))
        goes_on = whole[-1] in ",;/-" or line[0] in "([" or not (short or listed)
        whole += (" " if goes_on else "; ") + line.removeprefix("• ")
    return whole
