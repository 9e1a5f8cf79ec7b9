"""A key that names several options: those that are right, or all in their order."""

import re
from collections.abc import Sequence

from kiosk.packs import import_problems
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP, Entry, EntryKind, UnplayableError
from kiosk.packs.formats.item_entries import ARROW, in_order, several_right
from kiosk.packs.spelling import fold

_MARKS = rf"{ARROW.pattern}|\s*[,;&+/|\n]\s*|\s+[-–]\s+"
_AND = r",? (?:and|und|et|y|sowie|or|oder|ou|o) "
_BETWEEN_TEXTS = [re.compile(one) for one in (r"\s*[;|\n]\s*", _MARKS, f"{_AND}|{_MARKS}")]
_BETWEEN_SIGNS = re.compile(rf"{_AND}|{_MARKS}|[-–\s]")
_SIGN = re.compile(r"\(?(\w)[).]{0,2}")
_LABELLED = re.compile(r"\(?\w[).] ")
_TOGETHER = re.compile("[A-H]{2,8}")
_EITHER = re.compile(r" (?:or|oder|ou|o) ")


def signs_of(key: str) -> list[str]:
    """The letters or digits of `A, C`, `1 and 3`, `B → A → C` or `AC`. None is there twice."""
    parts = key if _TOGETHER.fullmatch(key) else filter(None, _BETWEEN_SIGNS.split(key))
    found = [_SIGN.fullmatch(part) for part in parts]
    signs = [sign[1] for sign in found if sign]
    alike = any(all(map(test, signs)) for test in (str.isupper, str.islower, str.isdecimal))
    with_its_text = _LABELLED.fullmatch(key[:-1])  # such as `A) C`
    return signs if len(found) == len(set(signs)) > 1 and alike and not with_its_text else []


def places_by_text(key: str, options: Sequence[str]) -> list[int]:
    """The options that `owl, duck` or `A) owl and C) duck` names, in the key's order."""
    texts = [fold(option) for option in options]
    for between in _BETWEEN_TEXTS:
        parts = [fold(part) for part in between.split(key) if part]
        parts = [part if part in texts else _LABELLED.sub("", part, count=1) for part in parts]
        if len(set(parts)) == len(parts) > 1 and set(parts) <= set(texts) - {""}:
            names_both = any(all(part in text for part in parts) for text in {*texts} - {*parts})
            return [] if names_both else [texts.index(part) for part in parts]
    return []


def entry_of(
    line: int,
    prompt: str,
    options: Sequence[str],
    places: Sequence[int],
    key: str,
    *,
    in_turn: bool,
) -> Entry:
    """`key` is as it is written, or empty if the options are marked.

    `in_turn`: the question's type, or a task above it, asks for an order.
    """
    is_whole = len(places) == len(options)
    ordered = remarks.asks_for_an_order(prompt) or ARROW.search(key)
    is_mixed = list(places) != sorted(places) and not _EITHER.search(key)
    if key and is_whole and (ordered or in_turn or (is_mixed and len(places) > 2)):
        return in_order(line, prompt, [options[place] for place in places])
    if ordered and key and not prompt.endswith("?"):  # unlike “Which lists are in order?”
        raise UnplayableError(import_problems.UNCLEAR_ORDER, text=prompt)
    if len(ANY_GAP.findall(prompt)) > 1:  # one for each gap
        raise UnplayableError(import_problems.SEVERAL_TICKS, text=prompt)
    if _EITHER.search(key):
        return any_of(line, prompt, options, places)
    return several_right(line, prompt, options, places)


def any_of(line: int, prompt: str, options: Sequence[str], places: Sequence[int]) -> Entry:
    """A choice in which each of these options counts."""
    answers = tuple(options[place] for place in sorted(places))
    wrong = tuple(option for option in options if option not in answers)
    return Entry(line, prompt, answers, EntryKind.CHOICE, wrong, options=tuple(options))
