"""Anki's “Notes in Plain Text”, with its `#key:value` headers and cloze gaps."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from kiosk.packs.decoding import tidy
from kiosk.packs.imports import delimited, troubles
from kiosk.packs.imports.answer_blocks import GAP, MOST_GAPS, OTHER_GAP
from kiosk.packs.imports.entries import Entry, Haul, Style, UnplayableError
from kiosk.packs.imports.markup import from_html

_HEADER = re.compile(
    r'"?#(separator|html|tags|columns|deck|notetype|if matches'
    r'|(?:tags|deck|notetype|guid) column):(.*?)"?[;,\t]*',
    re.I,
)
_CLOZE = re.compile(r"\{\{c(\d+)::(.{0,600}?)(?:::(.{0,600}?))?\}\}")
_ANSWER_RULE = re.compile(r"<hr id=\W{0,2}answer\W{0,2}>")


def is_anki(lines: Sequence[str]) -> bool:
    return any(_HEADER.fullmatch(line) or _CLOZE.search(line) for line in lines[:10])


def read(lines: Sequence[str], haul: Haul) -> None:
    found = [_HEADER.fullmatch(line) for line in lines[:12]]
    headers = {header[1].lower(): header[2].strip() for header in found if header}
    body = ["" if n < len(found) and found[n] else line for n, line in enumerate(lines)]
    separator = delimited.stated_separator(lines) or "\t"
    if not any(separator in line for line in body) and not any(map(_CLOZE.search, body)):
        separator = delimited.separator_of(body) or separator  # a spreadsheet has saved it again
    special = {
        key: int(value) - 1
        for key, value in headers.items()
        if key.endswith(" column") and re.fullmatch("[0-9]{1,3}", value)
    }
    said = headers.get("html", "").lower()
    clean = tidy if said == "false" else partial(from_html, surely=said == "true")
    for line, cells in delimited.split(body, separator):
        if cells[0].startswith("#") and not any(cells[1:]):
            continue
        fields = [
            clean(_ANSWER_RULE.split(cell)[-1])
            for n, cell in enumerate(cells)
            if n not in special.values()
        ]
        fields += [""] * (2 - len(fields))
        if len(fields) > len(haul.columns):
            haul.columns = tuple(fields)
        deck = dict(enumerate(cells)).get(special.get("deck column", -1)) or headers.get("deck", "")
        topic = tidy(deck.rpartition("::")[2])
        if _CLOZE.search(fields[0]):
            for entry in _gaps(line, fields[0], fields[1], topic, haul):
                haul.add(entry)
        else:
            haul.chosen = first, second = haul.recipe.columns_among(len(fields)) or (0, 1)
            haul.add(Entry(line, fields[first], (fields[second],), Style.PAIR, topic=topic))


def _gaps(line: int, text: str, extra: str, topic: str, haul: Haul) -> Iterator[Entry]:
    """A question for each. Gaps with another number are filled in, as Anki shows them."""
    gaps = list(_CLOZE.finditer(text))
    if len(gaps) > MOST_GAPS:
        haul.skip(line, UnplayableError(troubles.OTHER_TYPE, text="cloze"))
        return
    for gap in gaps:

        def shown(other: re.Match[str], gap: re.Match[str] = gap) -> str:
            if other.start() == gap.start():
                return f"{GAP} ({gap[3]})" if gap[3] else GAP
            return OTHER_GAP if other[1] == gap[1] else other[2]

        prompt = _CLOZE.sub(shown, text)
        prompt, explanation = (extra, "") if prompt == GAP else (prompt, extra)
        yield Entry(line, prompt, (gap[2].strip(),), Style.TYPED, (), topic, explanation)
