"""Columns of options, and how a table says which of them is right."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.packs.files.document import Mark
from kiosk.packs.formats.grids import Cells
from kiosk.packs.formats.headings import plain
from kiosk.packs.formats.ticks import has_tick

Key = Callable[[Cells], set[int]]
"""The right options of a row, by their places."""

_PLACES = re.compile(
    r"(?:(?:option|answer|antwort|choice|réponse|opción)[ _]?)?\(?[0-9a-f]\)?\.?"
    r"(?:\s*[,;.&/|]\s*[0-9a-f])*",
    re.I,
)
"""A full stop may separate the places too, since a spreadsheet makes a number of `1,4`."""
_LETTER_AND_TEXT = re.compile(r"\(?([a-f])[.)] .+", re.I | re.S)
_MOST = 0.7


class KeyColumn(NamedTuple):
    column: int
    key: Key
    unclear: bool = False
    """The key's numbers could be the options' texts as well as their places."""


def _share(key: Key, rows: Sequence[Cells]) -> float:
    return sum(bool(key(row)) for row in rows) / len(rows) if rows else 0


def key_in(
    column: int, options: Sequence[int], rows: Sequence[Cells], header: Sequence[str]
) -> KeyColumn | None:
    """None if this column names no options."""
    rows = [row for row in rows if row.texts[column] and any(row.texts[n] for n in options)]
    first = 0 if any(row.texts[column] == "0" for row in rows) else 1
    names = [plain(header[n]) for n in options]

    def by_text(row: Cells) -> set[int]:
        texts, key = [row.texts[n] for n in options], row.texts[column]
        same = {place for place, text in enumerate(texts) if text == key and key}
        loose = [text.casefold().rstrip(".") for text in (key, *texts)]
        return same or {p for p, text in enumerate(loose[1:]) if text and text == loose[0]}

    def by_place(row: Cells) -> set[int]:
        key, places = row.texts[column], set[int]()
        if key and plain(key) in filter(None, names):
            places = {names.index(plain(key))}
        elif _PLACES.fullmatch(key):
            signs = re.findall(r"(?<![a-z])[a-f](?![a-z])|\d", key.lower())
            places = {int(s) - first if s.isdigit() else ord(s) - ord("a") for s in signs}
        elif found := _LETTER_AND_TEXT.fullmatch(key):
            places = {ord(found[1].lower()) - ord("a")}
        return {
            place for place in places if 0 <= place < len(options) and row.texts[options[place]]
        }

    texts, places = _share(by_text, rows), _share(by_place, rows)
    if max(texts, places) < 0.5:
        return None
    if texts > places:
        return KeyColumn(column, by_text)
    unclear = texts == places and any(by_text(row) != by_place(row) for row in rows)
    return KeyColumn(column, lambda row: by_place(row) or by_text(row), unclear)


def marked_key(options: Sequence[int], rows: Sequence[Cells]) -> Key | None:
    """A key by formatting, if one option of nearly every row is bold, coloured or starred."""

    def singled_out(test: Callable[[Cells, int], object]) -> Key:
        def key(row: Cells) -> set[int]:
            marked = {place for place, n in enumerate(options) if row.texts[n] and test(row, n)}
            return marked if len(marked) == 1 else set()

        return key

    keys = [singled_out(lambda row, n: has_tick(row.texts[n]))]
    keys += [singled_out(lambda row, n, mark=mark: mark in row.marks[n]) for mark in Mark]  # type: ignore[misc]
    return next((key for key in keys if _share(key, rows) >= _MOST), None)
