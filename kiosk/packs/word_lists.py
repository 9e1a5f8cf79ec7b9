"""Word lists: `[Group]` lines with a term on each line below, or nothing but terms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.decoding import tidy
from kiosk.packs.glyphs import check_characters
from kiosk.packs.letters import spell
from kiosk.packs.lumara import vocabulary
from kiosk.packs.model import Group, Pack, Question
from kiosk.packs.problems import Findings

_GROUP = re.compile(r"\[\s*([^\[\]]*[^\s\[\]])\s*\]\s*:?\s*(\(.*\))?")
_LANGUAGE = re.compile(r"#*\s*(sprache|language|langue|idioma)\s*:\s*(.*)", re.IGNORECASE)
_EMPTY_CELLS = re.compile(r"(?:(?<=\]),|,,+|[;\t ]+)$")
_BULLET = re.compile(r"^(?:\d{1,4}[.)]|[-–*•·])\s+")
_NOT_IN_A_TERM = re.compile(r"[=;|<>{}\\@]|: |:$|\t|://")
"""Settings, tables, addresses and program code have these."""
_PRIVATE = re.compile(r"@|\s[0-6][+-]?$|\d[,;]\s*\d|,$")
"""An address, a mark, a row of figures, the opening of a letter."""
_LONGEST_TERM_IN_WORDS = 6
_FEWEST_WITHOUT_GROUPS = 3
_MOST_TITLE_LINES = 3


class _Line(NamedTuple):
    number: int
    raw: str
    group: str
    """The name, if this line begins one."""


def _meaningful(lines: Sequence[str]) -> Iterator[_Line]:
    """Without bullets, and without the quotes and empty cells that a spreadsheet adds."""
    for number, line in enumerate(lines, 1):
        text = _EMPTY_CELLS.sub("", line.strip())
        if len(text) > 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        if text and not text.startswith("#") and not _LANGUAGE.fullmatch(text):
            heading = _GROUP.fullmatch(text)
            name = tidy(" ".join(filter(None, heading.groups()))) if heading else ""
            yield _Line(number, _BULLET.sub("", text), name)


def _is_like_a_term(line: _Line) -> bool:
    text = line.raw
    short = len(text) <= limits.WORD_SLOTS and len(text.split()) <= _LONGEST_TERM_IN_WORDS
    return short and any(map(str.isalpha, text)) and not _NOT_IN_A_TERM.search(text)


def _first_group(found: Sequence[_Line]) -> int | None:
    return next((n for n, line in enumerate(found[: _MOST_TITLE_LINES + 1]) if line.group), None)


def is_grouped(lines: Sequence[str], *, expected: bool = True) -> bool:
    """It begins with a group, perhaps under a title, and is no settings file.

    Where no word list is `expected`, it must also look unlike marks, a class list, a letter, a log
    or a song, which would otherwise be put in front of pupils.
    """
    found = list(_meaningful(lines))
    if (first := _first_group(found)) is None:
        return False
    terms = [line for line in found[first:] if not line.group]
    settings = sum("=" in line.raw for line in terms)
    like = list(filter(_is_like_a_term, terms))
    if not 2 * len(like) >= len(terms) > 2 * settings:
        return False
    wordy = sum("," in line.raw or len(line.raw.split()) > 3 for line in like)
    private = sum(bool(_PRIVATE.search(line.raw)) for line in terms)
    named = all(
        any(map(str.isalpha, line.group)) or len(line.group) < 5 for line in found if line.group
    )
    return expected or (named and 3 * wordy <= len(like) and 10 * private <= len(terms))


def is_plain(lines: Sequence[str]) -> bool:
    found = list(_meaningful(lines))
    terms = [line for line in found if _is_like_a_term(line) and line.raw[-1] not in ".,"]
    return len(terms) >= _FEWEST_WITHOUT_GROUPS and 3 * len(terms) > 2 * len(found)


def count(lines: Sequence[str]) -> int:
    return sum(not line.group for line in _meaningful(lines))


def word_list(lines: Sequence[str], title: str, language: str, findings: Findings) -> Pack | None:
    """`title` and `language` hold unless the file has its own."""
    language = _language(lines, findings) or language
    found = list(_meaningful(lines))
    if _has_title(found):
        title = tidy(found.pop(0).raw)
    elif first := _first_group(found):
        for line in found[:first]:
            findings.add(problems.ABOVE_THE_GROUPS, line.number, text=line.raw)
        del found[:first]
    groups: dict[str, dict[str, Question]] = {}
    headings: dict[str, int] = {}
    group = title
    for line in found:
        check_characters(line.raw, line.number, findings)
        if line.group:
            group = line.group[: limits.PROMPT]
            headings.setdefault(group, line.number)
        elif word := _word(line, language, findings):
            same = groups.setdefault(group, {}).setdefault(word.answer.lower(), word)
            if same is not word:
                findings.add(problems.REPEATED_WORD, line.number, text=word.answer, first=same.line)
    for empty in headings.keys() - groups.keys():
        findings.add(problems.EMPTY_GROUP, headings[empty], text=empty)
    if not groups:
        findings.add(problems.NO_WORDS, None)
        return None
    listed = tuple(Group(name, tuple(words.values())) for name, words in groups.items())
    pack = Pack("", title, "", (), language, groups=listed)
    return replace(pack, id=f"words-{pack.digest()[:16]}")


def _has_title(found: Sequence[_Line]) -> bool:
    """A first line in mixed case above words in capitals."""
    if len(found) < 2 or any(line.group for line in found):
        return False
    return not found[0].raw.isupper() and all(
        line.raw.replace("ß", "").upper() == line.raw.replace("ß", "") for line in found[1:]
    )


def _language(lines: Sequence[str], findings: Findings) -> str | None:
    for number, line in enumerate(lines, 1):
        if (said := _LANGUAGE.fullmatch(line.strip())) and said[2]:
            if language := vocabulary.meaning(said[2], vocabulary.LANGUAGES):
                return language
            choices = ", ".join(names[0] for names in vocabulary.LANGUAGES.values())
            findings.add(problems.UNKNOWN_VALUE, number, text=said[2], key=said[1], choices=choices)
    return None


def _word(line: _Line, language: str, findings: Findings) -> Question | None:
    text = tidy(line.raw)
    if len(text) > limits.WORD_SLOTS or len(slots := spell(text, language)) > limits.WORD_SLOTS:
        findings.add(problems.WORD_TOO_LONG, line.number, text=text, limit=limits.WORD_SLOTS)
    elif (text.startswith("[") or text.endswith("]")) and text.count("[") != text.count("]"):
        findings.add(problems.BROKEN_GROUP, line.number, text=text)
    elif not any(slot.key for slot in slots):
        findings.add(problems.NO_LETTERS, line.number, text=text)
    else:
        if _NOT_IN_A_TERM.search(line.raw) or text.count(",") > 1:
            findings.add(problems.SEVERAL_TERMS, line.number, text=text)
        return Question(text, (text,), (), line=line.number)
    return None
