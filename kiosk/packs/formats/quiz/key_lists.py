"""A list of answers after the questions: `1. B`, `1b, 2e`, `1. went`, or a table of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP
from kiosk.packs.formats.quiz.lines import Kind, QuizLine, place_of

_PAIR = (
    r"(?:Q|Question |Frage )?(\d{1,3}) ?(?:[-–.):=→]|->){0,2} ?\(?"
    r"([A-La-lА-За-зTtRrWwVv](?:(?: ?[,+&/] ?| and | und )[A-Ha-h]\b){0,7})\b\)?"
)
_PAIRS = re.compile(rf"(?:{_PAIR}[\s,;.|/–-]*)+")
_NUMBER = re.compile(r"(?:^|(?<=[\s,;]))\(?(\d{1,3}|[a-l])(?:[.):]| ?[-–=])\s")
_NUMBERS = re.compile(r"(?:[^\W\d]+\.? )?(?:\d{1,3}\.? )+\d{1,3}\.?")
_LETTERS = re.compile(r"(?:[A-Ha-h][\s,;-]+)+[A-Ha-h]\.?")


@dataclass
class Answer:
    number: int | None
    text: str
    explanation: str = ""


@dataclass
class KeyList:
    start: int
    """Its first line in the file."""
    answers: list[Answer] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)


def _pairs(text: str) -> list[Answer]:
    found = re.findall(_PAIR, text) if len(text) < 2000 and _PAIRS.fullmatch(text) else ()
    return [Answer(int(number), letter) for number, letter in found]


def begins_at(lines: Sequence[QuizLine], place: int, highest: int) -> bool:
    """`highest` is the highest number of a question so far."""
    line, following = lines[place], lines[place + 1 : place + 3]
    if line.kind is Kind.KEY:
        return True
    if line.kind is Kind.ANSWER and line.text:
        return len(_pairs(line.text)) > 1 or len(_inline(line.text)) >= min(3, max(2, highest))
    if line.kind is Kind.ANSWER:  # “Solution:” heads a list if one follows
        first = following[0] if following else line
        counts_again = first.kind is Kind.QUESTION and first.number == 1
        listed = _counts_up(first.whole) or len(_pairs(first.whole)) > 1
        return listed or (highest > 1 and (counts_again or remarks.is_title(first.whole)))
    if _counts_up(line.whole) and following and _LETTERS.search(following[0].whole):
        return highest > 1
    pairs = _pairs(line.whole)
    more = len(pairs) > 2 or bool(following and _pairs(following[0].whole))
    return bool(pairs) and pairs[0].number == 1 and highest > 1 and more


def _inline(text: str) -> list[Answer]:
    """The answers in a line such as `1. went  2. bought  3. ate`."""
    found: list[tuple[int, re.Match[str]]] = []
    for label in _NUMBER.finditer(text):
        number = int(label[1]) if label[1].isdigit() else place_of(label[1])
        follows = (
            found and number == found[-1][0] + 1 and label[1].isdigit() == found[0][1][1].isdigit()
        )
        if follows or (not found and label.start() == 0):
            found.append((number, label))
    ends = [*(label.start() for _number, label in found[1:]), len(text)]
    return [
        Answer(n, text[label.end() : end].strip(" ,;"))
        for (n, label), end in zip(found, ends, strict=False)
    ]


def _is_a_question(lines: Sequence[QuizLine], place: int) -> bool:
    """Whether a new question begins here, rather than one that the key repeats."""
    line, following = lines[place], lines[place + 1 : place + 3]
    if len(following) == 2 and all(other.kind in (Kind.OPTION, Kind.BULLET) for other in following):
        return line.text.endswith(("?", ":")) or (
            line.kind is Kind.QUESTION
            and len(line.text.split()) > 3
            and following[0].kind is Kind.OPTION
        )
    answered = following and following[0].kind in (Kind.ANSWER, Kind.OPTION, Kind.BULLET)
    gap = ANY_GAP.search(line.text) and not re.search("→|->", line.text)
    return line.kind is Kind.QUESTION and bool(gap) and not answered


def read_key_list(lines: Sequence[QuizLine], start: int) -> tuple[KeyList, int]:
    """The key that begins at `start`, and the index of the first line after it."""
    key, end = KeyList(lines[start].line), start
    for place in range(start, len(lines)):
        line = lines[place]
        if _is_a_question(lines, place):
            break
        text = (
            line.text
            if line.kind in (Kind.KEY, Kind.BULLET) or (place == start and line.kind is Kind.ANSWER)
            else line.whole
        )
        before = lines[place - 1] if place > start else None
        if _take(key, line, text, before) or place == start:
            key.lines.update(
                other.line
                for other in lines[end : place + 1]
                if other is line or other.heading or len(other.whole) < 60
            )
            end = place + 1
    return key, max(end, start + 1)


def _take(key: KeyList, line: QuizLine, text: str, before: QuizLine | None) -> bool:
    answers, last = key.answers, key.answers[-1] if key.answers else None
    if before and _counts_up(before.whole):  # a row of numbers above a row of letters
        numbers, letters = re.findall(r"\d+", before.whole), text.split()
        if len(letters) - len(numbers) in (0, 1):
            answers += map(Answer, map(int, numbers), letters[-len(numbers) :])
            return True
    if _counts_up(line.whole):
        return True
    if several := _pairs(text) or (inline if len(inline := _inline(text)) > 1 else []):
        answers += several
    elif line.kind is Kind.QUESTION:
        answers.append(Answer(line.number, line.text))
    elif (
        last
        and line.kind in (Kind.ANSWER, Kind.OPTION, Kind.BULLET)
        and before
        and before.kind is Kind.QUESTION
        and (
            line.kind is Kind.ANSWER
            or not last.text
            or last.text.endswith(("?", ":"))
            or ANY_GAP.search(last.text)
        )
        and not (
            line.kind is Kind.OPTION
            and not last.text
            and line.number == 1
            and line.whole[0].islower()
        )
    ):
        last.text = line.whole if line.kind is Kind.OPTION else line.text
    elif (
        line.kind is Kind.OPTION
        and line.whole[0].islower()
        and line.number in (1, last and (last.number or 0) + 1)
    ):
        if last and not last.text:
            answers.pop()
        answers.append(Answer(line.number, line.text))
    elif last and (line.kind is Kind.EXPLANATION or _goes_on(line, before)):
        last.explanation = f"{last.explanation} {line.text}".strip()
    elif _LETTERS.fullmatch(text) and not answers:
        answers += (Answer(None, letter) for letter in re.findall(r"\w", text))
    else:
        return False
    return True


def _counts_up(text: str) -> bool:
    numbers = list(map(int, re.findall(r"\d+", text))) if _NUMBERS.fullmatch(text) else []
    return (
        bool(numbers)
        and all(b == a + 1 for a, b in pairwise(numbers))
        and not re.fullmatch(r"\d+\. \d+", text)
    )


def _goes_on(line: QuizLine, before: QuizLine | None) -> bool:
    explains = before is not None and len(before.whole) > 12 and line.text[:1].islower()
    return not (line.apart or line.heading) and (line.kind is Kind.BULLET or explains)


def in_runs(numbers: Sequence[int | None]) -> list[range]:
    """Split where the count starts again, as it may in each part of a worksheet."""
    starts = [n for n in range(1, len(numbers)) if (numbers[n] or 0) <= (numbers[n - 1] or 0)]
    return [range(a, b) for a, b in pairwise([0, *starts, len(numbers)])]
