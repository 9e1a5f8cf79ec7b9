"""Columns of options, and how a table says which of them is right."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.packs.files.document import Mark
from kiosk.packs.formats.grids import Cells
from kiosk.packs.formats.headings import plain
from kiosk.packs.formats.several_named import places_by_text, signs_of
from kiosk.packs.formats.ticks import has_tick

Key = Callable[[Cells], list[int]]
"""The right options of a row, by their places and in the key's order."""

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


def _signs(key: str) -> list[str]:
    if _PLACES.fullmatch(key):
        return re.findall(r"(?<![a-z])[a-f](?![a-z])|\d", key.lower())
    return [sign.lower()[0] for sign in signs_of(key)]


def key_in(
    column: int, options: Sequence[int], rows: Sequence[Cells], header: Sequence[str]
) -> KeyColumn | None:
    """None if this column names no options."""
    rows = [row for row in rows if row.texts[column] and any(row.texts[n] for n in options)]
    first = 0 if any(row.texts[column] == "0" for row in rows) else 1
    names = [plain(header[n]) for n in options]

    def by_text(row: Cells) -> list[int]:
        texts, key = [row.texts[n] for n in options], row.texts[column]
        same = [place for place, text in enumerate(texts) if text == key and key]
        loose = [text.casefold().rstrip(".") for text in (key, *texts)]
        same = same or [p for p, text in enumerate(loose[1:]) if text and text == loose[0]]
        return same[:1] or places_by_text(key, texts)

    def by_place(row: Cells) -> list[int]:
        key, places = row.texts[column], list[int]()
        if key and plain(key) in filter(None, names):
            places = [names.index(plain(key))]
        elif signs := _signs(key):
            places = [int(s) - first if s.isdecimal() else ord(s) - ord("a") for s in signs]
        elif found := _LETTER_AND_TEXT.fullmatch(key):
            texts = [row.texts[n] for n in options]
            places = places_by_text(key, texts) or [ord(found[1].lower()) - ord("a")]
        there = [
            p for p in dict.fromkeys(places) if 0 <= p < len(options) and row.texts[options[p]]
        ]
        return there if len(there) == len(set(places)) or len(there) == 1 else []

    texts, places = _share(by_text, rows), _share(by_place, rows)
    if max(texts, places) < 0.5:
        return None
    if texts > places:
        return KeyColumn(column, by_text)
    unclear = texts == places and any(by_text(row) != by_place(row) for row in rows)
    return KeyColumn(column, lambda row: by_place(row) or by_text(row), unclear)


def marked_key(options: Sequence[int], rows: Sequence[Cells]) -> Key | None:
    """A key by formatting, if some options of nearly every row are bold, coloured or starred."""

    def singled_out(test: Callable[[Cells, int], object]) -> Key:
        def key(row: Cells) -> list[int]:
            marked = [place for place, n in enumerate(options) if row.texts[n] and test(row, n)]
            return marked if len(marked) < max(2, sum(bool(row.texts[n]) for n in options)) else []

        return key

    keys = [singled_out(lambda row, n: has_tick(row.texts[n]))]
    keys += [singled_out(lambda row, n, mark=mark: mark in row.marks[n]) for mark in Mark]  # type: ignore[misc]
    found = [key for key in keys if _share(key, rows) >= _MOST]
    single = (key for key in found if any(len(key(row)) == 1 for row in rows))
    # What is on all options but one, in every row, may be the look of the wrong ones.
    varied = (
        key
        for key in found
        if key is keys[0]
        or any(len(key(row)) + 1 < sum(bool(row.texts[n]) for n in options) for row in rows)
    )
    return next(single, None) or next(varied, None)
