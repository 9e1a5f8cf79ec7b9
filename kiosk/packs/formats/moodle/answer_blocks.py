"""Moodle's ways of marking answers, which GIFT, embedded gaps and its XML share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.packs import import_problems
from kiosk.packs.files.document import GAP
from kiosk.packs.formats.entries import OTHER_GAP, Entry, EntryKind, UnplayableError
from kiosk.packs.formats.item_entries import several_right
from kiosk.packs.formats.moodle.numerical import numerical

FULL_MARKS = 99.9
PLUGIN_FILE = "@@PLUGINFILE@@/"
"""What stands before the name of a file that belongs to the question."""
MARKDOWN_PICTURE = re.compile(r"!\[[^\[\]]{0,200}\]\(([^()]{1,300}?)(?: \"[^\"]*\")?\)")
_WILDCARD = re.compile(r"^\*|(?<!\\)\*$|[^\W\d]{2}\*|(?<!\\)\*[^\W\d]{2}")


class Option(NamedTuple):
    text: str
    credit: float
    """In per cent."""


def number(text: str) -> float | None:
    found = re.fullmatch(r"\s*([-+]?\d{1,15}(?:[.,]\d{1,15})?)\s*", text)
    return float(found[1].replace(",", ".")) if found else None


def choice(line: int, prompt: str, options: Sequence[Option]) -> Entry:
    """Of several with full marks, any one is right, and part marks count as wrong.

    If none has full marks, those that share them are right together.
    """
    right = tuple(option.text for option in options if option.credit > FULL_MARKS)
    if not right:
        if sum(option.credit > 0 for option in options) > 1:
            return ticked(line, prompt, options)
        raise UnplayableError(import_problems.NO_RIGHT_OPTION, text=prompt)
    wrong = tuple(option.text for option in options if option.credit <= FULL_MARKS)
    return Entry(
        line, prompt, right, EntryKind.CHOICE, wrong, options=tuple(o.text for o in options)
    )


def ticked(line: int, prompt: str, options: Sequence[Option]) -> Entry:
    """Pupils may tick several options, and each that earns marks is right."""
    right = [place for place, option in enumerate(options) if option.credit > 0]
    if len(right) < 2:
        return choice(line, prompt, [Option(o.text, 100 * (o.credit > 0)) for o in options])
    return several_right(line, prompt, [option.text for option in options], right)


def short_answer(line: int, prompt: str, options: Sequence[Option]) -> Entry:
    """Answers with a wildcard are dropped: Moodle reads a star as any text."""
    right = [option.text for option in options if option.credit > FULL_MARKS]
    exact = tuple(text.replace("\\*", "*") for text in right if not _WILDCARD.search(text))
    if right and not exact:
        raise UnplayableError(import_problems.INEXACT, text=prompt)
    return Entry(line, prompt, exact, EntryKind.TYPED)


def with_full_marks(options: Sequence[Option]) -> list[str]:
    return [option.text for option in options if option.credit > FULL_MARKS]


def matching(line: int, prompt: str, pairs: Sequence[tuple[str, str]]) -> list[Entry]:
    """A question for each pair. One with no left side only adds a wrong option."""
    if not any(left for left, _right in pairs):
        raise UnplayableError(import_problems.NO_ANSWER, text=prompt)
    entries = []
    for left in dict.fromkeys(left for left, _right in pairs if left):
        right = tuple(text for other, text in pairs if other == left)
        wrong = tuple(text for _other, text in pairs if text not in right)
        style = EntryKind.CHOICE if wrong else EntryKind.TYPED
        entries.append(Entry(line, f"{prompt} {left} → ?".strip(), right, style, wrong))
    return entries


EMBEDDED = re.compile(r"\{\d*:([A-Za-z_]+):((?>(?:[^\\}]|\\.)*))\}")
_EMBEDDED_OPTION = re.compile(r"\s*(?:(=)|%(-?[\d.]+)%)?((?>(?:[^\\#]|\\.)*))", re.S)


def embedded(line: int, text: str, place: int, language: str) -> Entry:
    """The question for one gap of a text such as `It is {1:MULTICHOICE:=red~blue}.`"""
    gaps = list(EMBEDDED.finditer(text))
    gap = gaps[place]
    before, after = (
        EMBEDDED.sub(OTHER_GAP, side) for side in (text[: gap.start()], text[gap.end() :])
    )
    prompt, kind, options = before + GAP + after, gap[1].upper(), []
    for written in filter(str.strip, re.split(r"(?<!\\)~", gap[2])):
        if found := _EMBEDDED_OPTION.match(written):
            credit = 100 if found[1] else number(found[2] or "") or 0
            options.append(Option(re.sub(r"\\([}#~/\"\\])", r"\1", found[3]).strip(), credit))
    if kind.startswith(("MULTIRESPONSE", "MR")):
        return ticked(line, prompt, options)
    if kind.startswith(("MULTICHOICE", "MC")):
        return choice(line, prompt, options)
    if kind.startswith("N"):
        return numerical(line, prompt, judged(options), language)
    return short_answer(line, prompt, options)


def category(path: str) -> str:
    """The last part of `$course$/top/Biology/Trees`. Two slashes stand for one."""
    last = re.split(r"(?<!/)/(?!/)", path.strip().rstrip("/"))[-1].replace("//", "/").strip()
    return "" if re.fullmatch(r"\$\w+\$|top", last) else last


def judged(options: Sequence[Option]) -> list[tuple[str, bool]]:
    """Each option's text, and whether it has full marks."""
    right = with_full_marks(options)
    return [(option.text, option.text in right) for option in options]
