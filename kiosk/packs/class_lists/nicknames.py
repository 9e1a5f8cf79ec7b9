"""Nicknames for a class: the first name, and as much of the surname as tells namesakes apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from kiosk.packs.class_lists.person_names import PARTICLES, Name

_WORD = re.compile(r"[^ -]+")
_NEARLY_ALL, _LONG_START = 2, 4
"""A surname is kept whole if a start of `_LONG_START` letters or more lacks `_NEARLY_ALL` or fewer.

Such a start would look like another surname.
"""


def nicknames(names: Sequence[Name], longest: int) -> tuple[str, ...]:
    """A distinct nickname for each name. A number is added only if nothing else tells two apart."""
    firsts = [_shortened(name.first, longest) for name in names]
    surnames: dict[str, set[str]] = defaultdict(set)
    for first, name in zip(firsts, names, strict=True):
        surnames[first.casefold()].add(name.last.lower())
    chosen, taken = [], Counter[str]()
    for first, name in zip(firsts, names, strict=True):
        start = _distinct_start(name.last, surnames[first.casefold()] - {name.last.lower()})
        nickname = plain = _fitted(first, start, "", longest)
        while taken[nickname.casefold()]:
            taken[plain.casefold()] += 1
            nickname = _fitted(first, start, str(taken[plain.casefold()]), longest)
        taken[nickname.casefold()] += 1
        chosen.append(nickname)
    return tuple(chosen)


def _shortened(first: str, room: int) -> str:
    """Drop first names from the end until the rest fits into `room`. The first always stays."""
    ends = [word.end() for word in _WORD.finditer(first)]
    return first[: max((end for end in ends if end <= room), default=ends[0])]


def _distinct_start(surname: str, others: set[str]) -> str:
    """The shortest start of the surname that none of the `others` shares.

    It reaches past particles such as “von”, and ends in a letter.
    """
    if not others:
        return ""
    main = next((w.start() for w in _WORD.finditer(surname) if w[0].lower() not in PARTICLES), 0)
    for end in range(main + 1, len(surname)):
        start = surname[:end]
        if start[-1].isalpha() and not any(other.startswith(start.lower()) for other in others):
            nearly_all = end - main >= _LONG_START and len(surname) - end <= _NEARLY_ALL
            return surname if nearly_all else start
    return surname


def _fitted(first: str, surname: str, number: str, longest: int) -> str:
    """Join the parts into a nickname of at most `longest` characters, if possible.

    The surname's earlier words are cut to initials first, and then the later first names are
    dropped.
    """
    initials = re.sub(r"([^ -])[^ -]{2,}(?=[ -])", r"\1.", surname)
    attempts = [(first, surname, number), (first, initials, number)]
    for start in (initials, surname[:1], ""):
        room = longest - sum(len(part) + 1 for part in (start, number) if part)
        attempts.append((_shortened(first, room), start, number))
    texts = [" ".join(filter(None, attempt)) for attempt in attempts]
    return next((text for text in texts if len(text) <= longest), texts[-1])
