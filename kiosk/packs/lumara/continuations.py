"""A text that runs over several lines is joined to its key's line.

The teacher may have pressed Enter, or a mail program may have wrapped the line. But a line without
a key may also be a remark or a heading. One that could be either is marked, and is not joined.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from kiosk.packs import limits
from kiosk.packs.files.signs import is_only_signs, without_signs
from kiosk.packs.lumara.outline import PackLine, is_botched
from kiosk.packs.lumara.vocabulary import ANSWER_KEYS, QUESTION_KEYS, SPEECH_KEYS, Key

_PROSE = {Key.EXPLANATION, Key.SPEAK, *SPEECH_KEYS}
_TITLES = {Key.PACK, Key.SUBJECT, Key.TOPIC}
_LISTS = {Key.ORDER, Key.GROUP, Key.ALSO_RIGHT, Key.WRONG, Key.EXTRA}
_WITH_FREE_TEXT = {Key.QUESTION, *ANSWER_KEYS, *_PROSE, *_TITLES, *_LISTS}

_NARROWEST_MAIL = 64
"""Mail programs wrap their lines at more characters than this."""
_ORNAMENT = re.compile(r"[-–—=*~/+]{2}|_{12,}$|\[[^\]]*\w[^\]]*\]$")
_SENTENCE_END = re.compile(r"[.!?…][\"'“”‘’«»)\s]*$")
_LABEL = re.compile(r"([^\W\d_][\w-]*(?: [\w-]+)?) ?:")


class _Is(Enum):
    MORE_TEXT = auto()
    UNCLEAR = auto()
    APART = auto()


def with_texts_joined(lines: Sequence[PackLine]) -> list[PackLine]:
    lines = list(_without_false_keys(lines))
    starts = [n for n, line in enumerate(lines) if line.key or line.heading is not None]
    joined = lines[: starts[0]] if starts else lines
    for start, end in pairwise([*starts, len(lines)]):
        below = lines[end].key if end < len(lines) else None
        enclosed = below in QUESTION_KEYS and below is not Key.QUESTION
        joined += _joined(lines[start], lines[start + 1 : end], enclosed=enclosed)
    return joined


def _without_false_keys(lines: Sequence[PackLine]) -> Iterator[PackLine]:
    """In “QUESTION: Put them in”, “order: oldest first”, “ORDER: …”, the second is no key."""
    yield from lines[:1]
    for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        is_false = (
            above.key is Key.QUESTION
            and below is not None
            and below.key in ANSWER_KEYS
            and line.key is not None
            and (line.key in ANSWER_KEYS or line.key not in QUESTION_KEYS)
            and line.number == above.end + 1
            and _word(line).islower()
            and (_word(above) + _word(below)).isupper()
        )
        yield PackLine(line.number, line.text) if is_false else line


def _word(line: PackLine) -> str:
    return line.text.partition(":")[0]


def _joined(keyed: PackLine, loose: Sequence[PackLine], *, enclosed: bool) -> list[PackLine]:
    """`loose` are the lines up to the next key. They are `enclosed` if its question goes on."""
    if keyed.key not in _WITH_FREE_TEXT or not keyed.value:
        return [keyed, *loose]
    above, apart = keyed, list[PackLine]()
    for place, line in enumerate(loose):
        if len(keyed.value) > limits.PROMPT * limits.LIST_ENTRIES:  # too long in any case
            return [keyed, *apart, *loose[place:]]
        kind = _kind(keyed, above, line, _last_of_run(loose, place), enclosed=enclosed)
        if kind is _Is.MORE_TEXT:
            text, value = f"{keyed.text} {line.text}", f"{keyed.value} {line.text}"
            above, keyed = line, keyed._replace(text=text, value=value, last=line.number)
        elif kind is _Is.UNCLEAR and keyed.key in QUESTION_KEYS:
            return [keyed, *apart, line._replace(may_continue=keyed.key), *loose[place + 1 :]]
        elif keyed.key is Key.QUESTION:  # its text may go on below a picture
            apart.append(line)
        else:
            return [keyed, *loose[place:]]
    return [keyed, *apart]


def _last_of_run(lines: Sequence[PackLine], place: int) -> PackLine:
    """The last of the next few lines that follow each other directly."""
    pairs = list(pairwise(lines[place : place + 12]))
    ends = (one for one, other in pairs if other.number > one.number + 1)
    return next(ends, pairs[-1][1] if pairs else lines[place])


def _kind(
    keyed: PackLine, above: PackLine, line: PackLine, last: PackLine, *, enclosed: bool
) -> _Is:
    """What `line` is to the text of `keyed`, whose latest line is `above`."""
    if is_only_signs(line.text) or _ORNAMENT.match(line.text) or is_botched(line):
        return _Is.APART
    if keyed.key is Key.QUESTION:
        return _below_a_question(keyed, line)
    unfinished, small = not _ends_a_sentence(keyed.value), line.text[0].islower()
    finishes = _ends_a_sentence(last.text) and keyed.key in (Key.SENTENCE, *_PROSE)
    if line.number > keyed.end + 1:
        return _Is.UNCLEAR if unfinished and small and (enclosed or finishes) else _Is.APART
    wrapped = len(f"{above.text} {line.text.split()[0]}") > _NARROWEST_MAIL
    dangling = keyed.value.endswith(("|", ",", ";", ":")) or line.text.startswith("|")
    if (label := _LABEL.match(line.text)) and not (small and (wrapped or finishes)):
        may_go_on = unfinished and (wrapped or finishes) and not label[1].isupper()
        return _Is.UNCLEAR if may_go_on or dangling else _Is.APART
    if keyed.key in _TITLES:
        return _Is.MORE_TEXT if small or dangling or (wrapped and unfinished) else _Is.APART
    if keyed.key in _PROSE:
        plain = small or finishes or (unfinished and enclosed)
    else:
        lists = keyed.key in _LISTS and "|" in line.text
        plain = (unfinished and finishes) or (wrapped and (small or enclosed or lists))
    if plain or (dangling and (small or enclosed or "|" in keyed.value + line.text)):
        return _Is.MORE_TEXT
    return _Is.UNCLEAR if unfinished or small or _ends_a_sentence(last.text) else _Is.APART


def _below_a_question(question: PackLine, line: PackLine) -> _Is:
    """Between a question and its answer there is no place for a heading."""
    unfinished, asks = not _ends_a_sentence(question.value), line.text.endswith("?")
    label = _LABEL.match(line.text)
    if label and len(label[1]) == 1 and label[1].isupper():  # an option, or a speaker
        return _Is.UNCLEAR
    if line.number > question.end + 1:
        is_asked = question.value.endswith("?") and not asks
        return _Is.APART if is_asked or (label and label[1].isupper()) else _Is.UNCLEAR
    if label and not (unfinished and line.text[0].islower()):
        return _Is.UNCLEAR if asks or (unfinished and not label[1].isupper()) else _Is.APART
    return _Is.MORE_TEXT


def _ends_a_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(without_signs(text[-20:])))
