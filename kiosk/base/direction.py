"""The order of a text that runs from right to left, by Unicode's bidirectional algorithm.

Each character has a level. An odd level runs from right to left, and an even one the other way.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from unicodedata import bidirectional

_RIGHT_TO_LEFT = frozenset(("R", "AL"))
_STRONG = _RIGHT_TO_LEFT | {"L"}
_QUOTED = re.compile(r'[„“"«»(][^„“”"«»()]*[“”"«»)]')
_LEVEL = re.compile(r"\d+")
_NUMBER = r"[0-9۰-۹]+(?:[.,٫:/][0-9۰-۹]+)*"
_TERM = rf"(?:{_NUMBER}[a-z]?|[a-z]|_+|□)[²³%°]?"
_OPERATOR = r"(?: *[-−–+×·*/÷=<>≤≥≠^] *| +[:x] +)"
_SIGNED = rf"(?:[-−+]?\(){{,4}}[-−+]?{_TERM}\)*"
_START = r"(?:(?<![\w-])|(?<=[א-ת]-))"  # Hebrew joins a prefix to a number with a hyphen
_SUM = rf"{_START}{_SIGNED}(?:{_OPERATOR}{_SIGNED})*(?![A-Za-z0-9])(?: *=(?: *\?)?)?"
_PLAIN = rf"\(*{_TERM}\)*"
"""Compiling these would hold up the start, so it is left to their first use."""


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(c) in ("R", "AL", "AN") for c in set(text))


def is_right_to_left(paragraph: str) -> bool:
    """Whether a paragraph begins at the right. Its first letter decides, with one exception.

    A sentence may open with the one foreign word that it asks about: "كتاب heißt was?"
    """
    if not has_right_to_left(paragraph):
        return False
    opening = _directions(paragraph)
    if not opening:
        return False
    first_word, first = opening[0]
    rest = _directions(_QUOTED.sub(" ", paragraph.partition(first_word)[2]))
    is_foreign = len(rest) > 1 and all(direction != first for _, direction in rest)
    return first != (is_foreign and not first_word.endswith(":"))


def _directions(text: str) -> list[tuple[str, bool]]:
    """The words that have letters, and whether each runs from right to left."""
    kinds = (
        (word, next(filter(_STRONG.__contains__, map(bidirectional, word)), ""))
        for word in text.split(" ")
    )
    return [(word, kind != "L") for word, kind in kinds if kind]


def sums_in(text: str) -> Iterator[tuple[int, int]]:
    """From where to where each sum or signed number reaches.

    They run from left to right in any script, though Unicode would show `12 - 5` as `5 - 12`.
    With Arabic's own digits, sums do run from the right.
    """
    for found in re.finditer(_SUM, text):
        (start, end), written = found.span(), found[0]
        if not re.fullmatch(_PLAIN, written) and any(map(str.isdecimal, written)):
            unclosed = written.count("(") - written.count(")")  # such brackets are the sentence's
            opening = len(written) - len(written.lstrip("("))
            closing = len(written) - len(written.rstrip(")"))
            if unclosed > 0:
                start += min(unclosed, opening)
            yield start, end - min(max(0, -unclosed), closing)


@lru_cache(maxsize=16)
def levels_of(paragraph: str, right_to_left: bool) -> bytes:
    if not has_right_to_left(paragraph):
        return bytes(len(paragraph))
    import bidi  # type: ignore[import-untyped]  # late, as most cabinets never need it

    for start, end in list(sums_in(paragraph)):  # each takes its place as one number would
        paragraph = paragraph[:start] + "0" * (end - start) + paragraph[end:]
    # This comma parts a list's items, though they be formulas or Latin words.
    paragraph = paragraph.replace("، ", "\u200f ") if right_to_left else paragraph
    # Only the library's report has the levels, one for each byte of UTF-8.
    report = bidi.get_display(paragraph, base_dir="R" if right_to_left else "L", debug=True)
    found = _LEVEL.findall(report.partition("\n    levels: [")[2].partition("]")[0])
    starts = (byte & 0xC0 != 0x80 for byte in paragraph.encode())
    return bytes(int(level) for level, start in zip(found, starts, strict=True) if start)


def from_the_left(levels: Sequence[int]) -> list[int]:
    """The places of a line's parts, in the order in which they stand on the screen."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order
