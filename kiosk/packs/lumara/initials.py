"""`Q:` and `A:` stand for QUESTION and ANSWER, where they cannot be the letters of options."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kiosk.packs.lumara.outline import PackLine
from kiosk.packs.lumara.vocabulary import ANSWER_KEYS, ENGLISH, GERMAN, Key

_INITIAL = re.compile(r"(?:[0-9]+ ?[.)]? ?)?([A-Za-z]) ?[0-9]* ?:")
_DIALECTS = {"Q": ENGLISH, "F": GERMAN}
"""The initials of a question."""


def with_initials_as_keys(lines: Sequence[PackLine]) -> list[PackLine]:
    meant = list(lines)
    letters = [_letter(line) for line in lines]
    starts = [
        n
        for n, line in enumerate(lines)
        if line.key is Key.QUESTION or line.heading is not None or letters[n] in _DIALECTS
    ]
    awaits_an_answer = False
    for start, end in pairwise([*starts, len(lines)]):
        answered = any(line.key in ANSWER_KEYS for line in lines[start:end])
        lettered = [n for n in range(start + 1, end) if letters[n]]
        only_an_a = not answered and [letters[n] for n in lettered] == ["A"]
        dialect = _DIALECTS.get(letters[start], ENGLISH)
        if letters[start] and (answered or only_an_a) and not awaits_an_answer:
            meant[start] = _with_key(lines[start], Key.QUESTION, dialect)
        asks = meant[start].key is Key.QUESTION and bool(meant[start].value)
        if meant[start].key is Key.QUESTION and only_an_a:
            meant[lettered[0]] = _with_key(lines[lettered[0]], Key.ANSWER, dialect)
        awaits_an_answer = asks and not (answered or only_an_a)
    return meant


def _letter(line: PackLine) -> str:
    found = None if line.key else _INITIAL.match(line.text)
    return found[1].upper() if found else ""


def _with_key(line: PackLine, key: Key, dialect: int) -> PackLine:
    value = line.text.partition(":")[2]
    return PackLine(line.number, f"{key.value[dialect]}:{value}", key, value.strip())
