"""Aiken: a question, options that begin with `A)` or `A.`, and a line `ANSWER: B`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kiosk.packs.decoding import tidy
from kiosk.packs.imports import answer_blocks as blocks
from kiosk.packs.imports import troubles
from kiosk.packs.imports.entries import Entry, Haul, Style, UnplayableError

_OPTION = re.compile(r"\(?([A-Za-z]|\d)(?:\)\s*|\.\s+)(.+)")
_NUMBER = re.compile(r"^\d{1,3}[.)] ")
_KEY = re.compile(r"(?:answer|antwort|lösung|réponse|respuesta)\s*:\s*(.*)", re.I)
_FEEDBACK = re.compile(r"(?:feedback:|gfeed\.)\s*(.*)", re.I)
_TYPES = {
    "multichoice",
    "truefalse",
    "shortanswer",
    "numerical",
    "essay",
    "description",
    "cloze",
    "matching",
    "order",
    "category",
}
"""Some converters put one of these on a line above the question."""

Paragraph = list[tuple[int, str]]


def is_aiken(lines: Sequence[str]) -> bool:
    text = list(filter(None, map(str.strip, lines)))
    return any(
        (key := _KEY.fullmatch(line))
        and len(key[1].rstrip(".)")) == 1
        and _OPTION.fullmatch(before)
        for before, line in pairwise(text)
    )


def read(lines: Sequence[str], haul: Haul) -> None:
    topic = ""
    for paragraph in _paragraphs(lines):
        while paragraph and _has_title(paragraph, haul.headings):
            topic = paragraph.pop(0)[1]
        if paragraph:
            with haul.entry_at(line := paragraph[0][0]):
                entry = _entry(line, [text for _number, text in paragraph], haul.language)
                haul.add(replace(entry, topic=topic))


def _has_title(paragraph: Paragraph, headings: frozenset[str]) -> bool:
    """It is styled as one, or stands above a numbered question."""
    first, second, third, *_rest = *(text for _number, text in paragraph), "", "", ""
    if first.lower() in _TYPES or _KEY.fullmatch(second) or _is_lettered(second):
        return False
    return first in headings or bool(_NUMBER.match(second) and _is_lettered(third))


def _is_lettered(text: str) -> bool:
    option = _OPTION.fullmatch(text)
    return bool(option and option[1].isalpha())


def _paragraphs(lines: Sequence[str]) -> Iterator[Paragraph]:
    """One ends with its key, or at a blank line that is followed by neither option nor key."""
    paragraph: Paragraph = []
    closed = gap = False
    for number, line in enumerate(map(tidy, lines), 1):
        if not line:
            gap = True
            continue
        last = _OPTION.fullmatch(paragraph[-1][1]) if paragraph[1:] else None
        goes_on = _KEY.fullmatch(line) or _is_lettered(line)
        unfinished = (
            last
            and last[1].isalpha()
            and last[1] not in "Aa"
            and not goes_on
            and line.endswith("?")
        )
        if (
            paragraph
            and not _FEEDBACK.match(line)
            and (closed or unfinished or (gap and not goes_on))
        ):
            yield paragraph
            paragraph, closed = [], False
        paragraph.append((number, line))
        closed, gap = closed or bool(_KEY.fullmatch(line)), False
    if paragraph:
        yield paragraph


def _entry(line: int, texts: list[str], language: str) -> Entry:
    kind = texts.pop(0).lower() if texts[0].lower() in _TYPES and texts[1:] else ""
    if kind in ("cloze", "matching", "order", "category"):
        raise UnplayableError(troubles.OTHER_TYPE, text=kind)
    stem, options, key, feedback = [texts[0]], dict[str, str](), "", ""
    for text in texts[1:]:
        option = _OPTION.fullmatch(text)
        if found := _KEY.fullmatch(text):
            key = found[1]
        elif found := _FEEDBACK.fullmatch(text):
            feedback = found[1]
        elif option and option[1].upper() not in options:
            options[option[1].upper()] = option[2]
        elif options:
            options[next(reversed(options))] += " " + text
        else:
            stem.append(text)
    prompt = _NUMBER.sub("", " ".join(stem))
    return replace(_judged(line, prompt, options, key, kind, language), explanation=feedback)


def _judged(
    line: int, prompt: str, options: dict[str, str], key: str, kind: str, language: str
) -> Entry:
    if not key:
        raise UnplayableError(troubles.NO_ANSWER, text=prompt)
    if not options:
        if key.lower() in ("true", "false"):
            return blocks.true_or_false(line, prompt, language, true=key.lower() == "true")
        if kind not in ("shortanswer", "numerical"):
            raise UnplayableError(troubles.NO_RIGHT_OPTION, text=prompt)
        return Entry(line, prompt, tuple(key.split(", ")), Style.TYPED)
    if re.fullmatch(r"\w(?: ?[,;] ?\w)+", key):
        raise UnplayableError(troubles.SEVERAL_TICKS, text=prompt)
    letter = spelled_out[1] if (spelled_out := _OPTION.fullmatch(key)) else key.rstrip(".)")
    marked = [blocks.Option(text, 100 * (name == letter.upper())) for name, text in options.items()]
    return blocks.choice(line, prompt, marked)
