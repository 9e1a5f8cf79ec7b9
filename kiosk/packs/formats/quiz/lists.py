"""Reclassify lines of a quiz whose labels mislead, by looking at the lines around them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from kiosk.packs.files.document import Mark
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP
from kiosk.packs.formats.quiz.lines import Kind, QuizLine
from kiosk.packs.formats.several_named import places_by_text, signs_of
from kiosk.packs.formats.ticks import has_tick
from kiosk.packs.ordinals import AFTER_AN_ORDINAL

_ABOUT_STATEMENTS = re.compile(r"\b[1-6]\b|\b(?:only|both|neither|all|nur|beide|alle)\b", re.I)
_BOXED = re.compile(r"(?:[•\-–*] )?(?:[\[(] ?\S? ?[\])]|[^\w\s(]) ?(\w\. .+)")
_NAMED_OPTION = re.compile(
    r"(?:answer|antwort|réponse|respuesta|option|opción|choice|choix) ?([0-8A-H]) ?[:.)] ?(.+)",
    re.I,
)
_MOST_OPTIONS = 8
_PLACES = tuple("12345678")


def reconsidered(lines: list[QuizLine]) -> list[QuizLine]:
    lines = list(lines)
    _named_options(lines)
    for start, end in _runs(lines, Kind.OPTION):
        _lettered(lines, start, end)
    for start, end in _runs(lines, Kind.QUESTION):
        if not start or not remarks.is_title(lines[start - 1].whole.rstrip(":")):
            _numbered(lines, start, end)
    _answers_of_one_question(lines)
    for place, line in enumerate(lines):
        neighbours = [other.kind for other in lines[max(0, place - 1) : place + 2]]
        if (
            line.kind is Kind.OPTION
            and Kind.BULLET in neighbours
            and (boxed := _BOXED.match(line.whole))
        ):
            lines[place] = replace(line, kind=Kind.BULLET, text=boxed[1], number=None)  # ☐ F. Kafka
        elif (
            line.kind is Kind.OPTION
            and remarks.is_instruction(line.text)
            and neighbours.count(Kind.OPTION) == 1
        ):
            lines[place] = replace(line, kind=Kind.TEXT, whole=line.text, number=None)
        elif line.kind is Kind.QUESTION and not line.named and _is_a_date(lines, place):
            lines[place] = line.as_text()
        elif line.kind is Kind.TEXT and (option := _without_its_stop(lines, place)):
            lines[place] = option
        elif line.kind in (Kind.OPTION, Kind.BULLET) and _is_a_lone_answer(lines, place):
            lines[place] = replace(line, kind=Kind.ANSWER, number=None)
        elif line.kind is Kind.BULLET and _is_a_bulleted_question(lines, place):
            lines[place] = replace(line, kind=Kind.QUESTION)
    asking = (n for n, line in enumerate(lines) if _may_have_options(line))
    blocks = [block for place in asking if (block := _bare_lines(lines, place + 1))]
    sizes = Counter(map(len, blocks))
    for block in blocks:
        regular = len(block) > 2 and sizes[len(block)] > max(2, len(blocks) / 2)
        if regular or _has_a_key(lines, block):
            for place in block:
                lines[place] = replace(lines[place], kind=Kind.BULLET)
    if len(ends := [block[-1] for block in blocks]) > 2 and all(
        _ends_with_its_key(lines, b) for b in blocks
    ):
        by_place = all(lines[place].text in _PLACES for place in ends)
        for place in ends:
            text = lines[place].text
            key = ascii_uppercase[int(text) - 1] if by_place else text
            lines[place] = replace(lines[place], kind=Kind.ANSWER, text=key)
    return [
        new
        for pair in zip(lines, [*lines[1:], None], strict=False)
        for new in _between_commas(*pair)
    ]


def _runs(lines: list[QuizLine], kind: Kind) -> Iterator[tuple[int, int]]:
    """The start and end of each run of two or more lines of that kind that count up from 1."""
    start = 0
    while start < len(lines):
        end = start
        while end < len(lines) and lines[end].kind is kind and lines[end].number == end - start + 1:
            end += 1
        if end - start > 1:
            yield start, end
        start = max(end, start + 1)


def _asks(line: QuizLine) -> bool:
    return line.text.endswith(("?", ":")) or bool(ANY_GAP.search(line.text))


def _may_have_options(line: QuizLine) -> bool:
    unfinished = line.kind is Kind.QUESTION and line.text.endswith(("...", "…"))
    return unfinished or (line.kind in (Kind.QUESTION, Kind.TEXT) and _asks(line))


def _lettered(lines: list[QuizLine], start: int, end: int) -> None:
    """Sentences with gaps are questions, even under a), b) and c)."""
    if all(ANY_GAP.search(line.text) or line.text.endswith("?") for line in lines[start:end]):
        after = lines[end] if end < len(lines) else None
        keyed = after and after.kind is Kind.ANSWER and len(after.text.split()) in range(1, 4)
        if not keyed and not _one_stands_out(lines[start:end]):
            lines[start:end] = [replace(line, kind=Kind.QUESTION) for line in lines[start:end]]
            if start and lines[start - 1].kind is Kind.QUESTION:
                lines[start - 1] = replace(lines[start - 1].as_text(), heading=True)


def _numbered(lines: list[QuizLine], start: int, end: int) -> None:
    """Under a question, 1) to 4) are its options, or statements that the options are about."""
    own = lines[start:end]
    if not start or lines[start - 1].kind not in (Kind.TEXT, Kind.QUESTION) or own[0].named:
        return
    if len(own) > 2 and _asks(own[-1]) and not _asks(own[0]):  # the next question's number fits
        own, end = own[:-1], end - 1
    if len(own) > _MOST_OPTIONS or any(map(_asks, own)):
        return
    after = lines[end : end + 6]
    if after and after[0].kind is Kind.TEXT:
        after = after[1:]
    options = [line.text for line in after if line.kind is Kind.OPTION][:4]
    if after and after[0].kind is Kind.OPTION and all(map(_ABOUT_STATEMENTS.search, options)):
        lines[start:end] = [line.as_text() for line in own]
        return
    above = lines[start - 1]
    key = lines[end] if end < len(lines) else None
    answered = key and 0 < len(key.text) < 40 and (key.kind is Kind.ANSWER or signs_of(key.text))
    keyed = answered or _one_stands_out(own)
    if (above.kind is Kind.QUESTION and (keyed or _asks(above))) or (keyed and _asks(above)):
        lines[start:end] = [replace(line, kind=Kind.OPTION) for line in own]


def _one_stands_out(lines: list[QuizLine]) -> bool:
    marked = (sum(mark in line.mark for line in lines) for mark in Mark)
    ticked = sum(line.ticked or has_tick(line.text) for line in lines)
    return 1 in marked or 0 < ticked < max(2, len(lines))


def _without_its_stop(lines: list[QuizLine], place: int) -> QuizLine | None:
    """Recognise an option that lacks its full stop, such as `c Sunday` below `b. Friday`."""
    line, above = lines[place], lines[place - 1]
    if not place or line.apart or above.kind is not Kind.OPTION or not above.number:
        return None
    letter, _space, text = line.whole.partition(" ")
    follows = text and letter == chr(ord(above.whole[0]) + 1) and letter.isalpha()
    return replace(line, kind=Kind.OPTION, text=text, number=above.number + 1) if follows else None


def _is_a_lone_answer(lines: list[QuizLine], place: int) -> bool:
    """Automatic numbering puts `a)` or a bullet before the one line under a question."""
    line, below = lines[place], lines[place + 1 : place + 2]
    asked = place and lines[place - 1].kind is Kind.QUESTION and lines[place - 1].text.endswith("?")
    first = line.number == 1 or line.whole.startswith("•")
    alone = first and (not below or below[0].kind is Kind.QUESTION or _ends_a_part(below[0]))
    return bool(asked and alone and not (_asks(line) or remarks.is_instruction(line.text)))


def _ends_a_part(line: QuizLine) -> bool:
    return line.kind is Kind.TEXT and (line.apart or line.heading)


def _named_options(lines: list[QuizLine]) -> None:
    """`Answer 1:` is an option if `Answer 2:` follows. They and their key may count from 0."""
    matches = [_NAMED_OPTION.fullmatch(line.whole) for line in lines]
    for named, run in groupby(range(len(lines)), lambda place: bool(matches[place])):
        own = {place: found for place in run if (found := matches[place])}
        signs = "".join(found[1].upper() for found in own.values())
        counted = any(order.startswith(signs) for order in ("012345678", "12345678", "ABCDEFGH"))
        if not (
            named and counted and len(signs) > 1 and min(own) and _is_a_stem(lines[min(own) - 1])
        ):
            continue
        for number, (place, found) in enumerate(own.items(), 1):
            whole = f"{ascii_uppercase[number - 1]}) {found[2]}"
            lines[place] = replace(
                lines[place], kind=Kind.OPTION, text=found[2], whole=whole, number=number
            )
        for key in lines[max(own) + 1 : max(own) + 2]:
            if key.kind is Kind.ANSWER and len(key.text) == 1 and key.text in signs:
                lines[max(own) + 1] = replace(key, text=ascii_uppercase[signs.index(key.text)])


def _answers_of_one_question(lines: list[QuizLine]) -> None:
    """`Answers: A, C` is no list for several questions if only one is waiting for its key."""
    waiting, options, labelled = 0, list[str](), (Kind.OPTION, Kind.BULLET)
    for place, line in enumerate(lines):
        below_options = bool(place) and lines[place - 1].kind in labelled
        if line.kind in labelled:
            waiting += not below_options
            options = [*(options if below_options else ()), line.text][-_MOST_OPTIONS:]
        elif line.kind in (Kind.KEY, Kind.ANSWER):
            names_them = signs_of(line.text) or places_by_text(line.text, options)
            if line.kind is Kind.KEY and below_options and waiting == 1 and names_them:
                lines[place] = replace(line, kind=Kind.ANSWER)
            waiting = 0


def _is_a_stem(line: QuizLine) -> bool:
    """Whether the line is a question, and not the heading of a key with numbered answers."""
    return line.kind is Kind.QUESTION or (line.kind is Kind.TEXT and line.text.endswith("?"))


def _is_a_bulleted_question(lines: list[QuizLine], place: int) -> bool:
    """A bullet is a question if its options or its answer follow without bullets."""
    above, below = lines[place - 1] if place else None, lines[place + 1 : place + 2]
    alone = not (above and above.kind is Kind.BULLET) and not lines[place].ticked
    followed = below and below[0].kind in (Kind.TEXT, Kind.OPTION, Kind.ANSWER)
    unfinished = lines[place].text.endswith(("...", "…"))
    return bool(alone and followed and (unfinished or _asks(lines[place])))


def _is_a_date(lines: list[QuizLine], place: int) -> bool:
    """`3. Oktober` begins a question that has no number, unless it stands between 2 and 4."""
    line = lines[place]
    if not AFTER_AN_ORDINAL.match(line.text):
        return False
    earlier = (
        other.number
        for other in reversed(lines[max(0, place - 30) : place])
        if other.kind is Kind.QUESTION
    )
    later = (other.number for other in lines[place + 1 : place + 30] if other.kind is Kind.QUESTION)
    return line.number not in ((next(earlier, None) or -2) + 1, (next(later, None) or 0) - 1)


def _bare_lines(lines: list[QuizLine], start: int) -> range | None:
    """The indices of the unlabelled lines under a question, which may be its options."""
    end = start
    while end < len(lines) and end - start <= _MOST_OPTIONS:
        line = lines[end]
        bare = line.kind is Kind.TEXT or (line.kind is Kind.BULLET and line.ticked)
        if not bare or _asks(line) or line.heading or (line.apart and end > start):
            break
        end += 1
    followed = end < len(lines) and lines[end].kind in (Kind.OPTION, Kind.BULLET)
    return range(start, end) if 2 <= end - start <= _MOST_OPTIONS and not followed else None


def _has_a_key(lines: list[QuizLine], block: range) -> bool:
    own = [lines[place] for place in block]
    if block.stop < len(lines) and (after := lines[block.stop]).kind is Kind.ANSWER:
        return after.text.lower() in (line.text.lower() for line in own)
    return _one_stands_out(own)


def _ends_with_its_key(lines: list[QuizLine], block: range) -> bool:
    """The last of the bare lines is the number, the letter or the text of one of the others."""
    *options, last = (lines[place].text for place in block)
    places = (*_PLACES[: len(options)], *ascii_uppercase[: len(options)])
    return len(options) > 1 and (last.upper() in places or last in options)


def _between_commas(line: QuizLine, following: QuizLine | None) -> list[QuizLine]:
    """One line may list the options, if the answer below it is one of them."""
    if line.kind is Kind.TEXT and following and following.kind is Kind.ANSWER and not _asks(line):
        texts = [text.strip() for text in re.split(r"[;|]|,(?!\d)| / ", line.text) if text.strip()]
        if len(texts) > 2 and following.text.lower() in map(str.lower, texts):
            return [replace(line, kind=Kind.BULLET, text=text) for text in texts]
    return [line]
