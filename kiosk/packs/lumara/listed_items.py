"""Steps or items that stand as a list below their key are moved into the key's line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kiosk.packs import limits
from kiosk.packs.files.document import Paragraph, Text
from kiosk.packs.files.signs import is_only_signs
from kiosk.packs.item_lists import BETWEEN
from kiosk.packs.lumara.outline import PackLine, recognise
from kiosk.packs.lumara.vocabulary import CUE_KEYS, Key

_LABEL = re.compile(r"\s*(?:\(?(\d{1,3})[.)]|[a-z][.)]|[-–•*▪◦])\s+(?=\S)")


def with_lists_in_line(paragraphs: Sequence[Paragraph]) -> tuple[list[Paragraph], dict[int, range]]:
    """The paragraphs without the lists, and by each key's line the lines that its list had.

    Above the first question, “Group: A” heads no list.
    """
    filled = [paragraph for paragraph in paragraphs if paragraph.content.text.strip()]
    changed: dict[Paragraph, Paragraph | None] = {}
    asked, lists = False, dict[int, range]()
    for place, paragraph in enumerate(filled):
        line = _recognised(paragraph) if ":" in paragraph.text else None
        if line is None:
            continue
        asked = asked or line.key is Key.QUESTION or line.key in CUE_KEYS
        if asked and _awaits_a_list(line):
            below = list(_list_in(filled[place : place + limits.LIST_ENTRIES + 2]))
            if below:
                text = f"{line.text.rstrip(': ')}: {BETWEEN.join(_entries(below))}"
                changed |= {paragraph: paragraph._replace(content=Text(text))}
                changed |= dict.fromkeys(below)
                lists[paragraph.line] = range(below[0].line, below[-1].line + 1)
    if not changed:
        return list(paragraphs), lists
    return [new for paragraph in paragraphs if (new := changed.get(paragraph, paragraph))], lists


def _recognised(paragraph: Paragraph) -> PackLine | None:
    """None for a comment."""
    return next(recognise([paragraph.content.text]), None)


def _awaits_a_list(line: PackLine) -> bool:
    name, _colon, items = line.value.partition(":")
    is_a_name = bool(name) and not items and "|" not in name
    return (line.key is Key.ORDER and not line.value) or (line.key is Key.GROUP and is_a_name)


def _list_in(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Those after the first: all with a number or a bullet, or else all up to an empty line."""
    labelled = any(_LABEL.match(paragraph.text) for paragraph in paragraphs[1:2])
    for above, paragraph in pairwise(paragraphs):
        line, text = _recognised(paragraph), paragraph.text
        if line is None or line.key or line.heading or paragraph.heading:
            return
        follows = paragraph.line <= above.line + 1 and ":" not in text
        if not (_LABEL.match(text) if labelled else follows):
            return
        if is_only_signs(text) and not (above is paragraphs[0] or is_only_signs(above.text)):
            return  # a picture below a list of words belongs to a question
        yield paragraph


def _entries(paragraphs: Sequence[Paragraph]) -> list[str]:
    """Numbers that count from 1 give the order, wherever their lines stand."""
    labels = [(_LABEL.match(paragraph.text), paragraph.text) for paragraph in paragraphs]
    entries = [text[label.end() if label else 0 :].strip() for label, text in labels]
    numbers = [int(label[1] or 0) if label else 0 for label, _text in labels]
    if sorted(numbers) != list(range(1, len(numbers) + 1)):
        return entries
    return [entry for _number, entry in sorted(zip(numbers, entries, strict=True))]
