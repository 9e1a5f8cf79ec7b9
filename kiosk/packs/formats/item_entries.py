"""Entries whose items are put in order or sorted: from a file's texts, and on to a question."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from kiosk.base.i18n import translator
from kiosk.packs import import_problems, limits
from kiosk.packs.files.signs import is_only_signs, signs_in
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.groups import bin_from, with_bins
from kiosk.packs.forms.order import unnumbered, with_steps
from kiosk.packs.item_lists import entries_of
from kiosk.packs.model import Bin, Question
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.problems import UnusableError

ARROW = re.compile(r"\s*(?:[→⇒➔➜⟶]|[-=]{1,2}>)\s*|\s[<>]\s")
_LABEL = re.compile(r"(?:\(?(?P<number>\d{1,2})[.)]|[a-h]\)|[-–•*▪◦]) +(?=\S)")
_COMMA = re.compile(r"(?:(?<!\d),|,(?!\d))(?![^()]*\))")
_NEXT_BIN = re.compile(r";(?=[^;:|]+:(?!\d))")
_LONGEST_IN_A_LIST_IN_WORDS = 5


def in_order(line: int, prompt: str, steps: Sequence[str]) -> Entry:
    return Entry(line, prompt, tuple(unnumbered(list(filter(None, steps)))), EntryKind.ORDER)


def order_if_asked(entry: Entry) -> Entry:
    """“Put the stages in order” with the answer `egg → larva → beetle` is an order."""
    if entry.is_closed or not entry.answers or not ARROW.search(entry.answers[0]):
        return entry
    steps = tuple(unnumbered(steps_in(entry.answers[0])))
    fits = limits.FEWEST_STEPS <= len(steps) <= limits.STEPS
    if fits and remarks.asks_for_an_order(entry.prompt):
        return replace(entry, answers=steps, style=EntryKind.ORDER)
    return entry


def in_groups(line: int, prompt: str, bins: Sequence[Bin]) -> Entry:
    """A bin without items gets an empty one, so that it is reported."""
    placed = [(name, item) for name, items in bins for item in items or ("",)]
    homes, items = (tuple(pair[side] for pair in placed) for side in (0, 1))
    return Entry(line, prompt, items, EntryKind.GROUPS, homes=homes)


def several_right(line: int, prompt: str, options: Sequence[str], right: Collection[int]) -> Entry:
    """The options at the places `right` belong to the answer together.

    “None of the above” means nothing to a pupil who gets one option at a time.
    """
    answers = tuple(options[place] for place in sorted(right))
    if any(map(refers_to_others, answers)):
        raise UnplayableError(import_problems.SEVERAL_TICKS, text=prompt)
    wrong = tuple(o for o in options if o not in answers and not refers_to_others(o))
    return Entry(line, prompt, answers, EntryKind.SEVERAL_RIGHT, wrong)


def items_in(text: str, *, commas: bool = True) -> list[str]:
    """The items of a cell. Commas and semicolons part them only if nothing else does."""
    items = [item for line in _unlabelled(text.split("\n")) for item in entries_of(line)]
    if len(items) == 1 and commas:
        splits = (items[0].split(";"), _COMMA.split(items[0]))
        parts = [part.strip() for part in next((s for s in splits if s[1:]), ())]
        short = all(len(part.split()) <= _LONGEST_IN_A_LIST_IN_WORDS for part in parts)
        is_a_sentence = items[0].endswith((".", "!", "?"))
        items = parts if parts and short and not is_a_sentence else items
    bare = (item.strip(" ,;") for item in items)
    return [one for i in bare for one in (signs_in(i) if is_only_signs(i) else [i]) if one]


def steps_in(text: str) -> list[str]:
    """Arrows may part them too."""
    if "|" not in text and "\n" not in text and len(steps := ARROW.split(text)) > 1:
        return list(filter(None, steps))
    return items_in(text)


def _unlabelled(lines: Sequence[str]) -> Sequence[str]:
    """Without bullets, or numbers that count from 1. Those give the order."""
    labels = [found for line in lines if (found := _LABEL.match(line))]
    numbers = [int(label["number"]) for label in labels if label["number"]]
    if len(labels) < len(lines) or sorted(numbers) != list(range(1, len(numbers) + 1)):
        return lines
    if len(lines) == 1 and numbers:
        return lines
    labels.sort(key=lambda label: int(label["number"] or 0))
    return [label.string[label.end() :] for label in labels]


def bins_of(text: str) -> list[Bin]:
    """`Birds: owl | duck`. Another group follows in a new line or after a semicolon."""
    written: list[str] = []
    for part in (part for line in text.split("\n") for part in _NEXT_BIN.split(line)):
        if ":" in part or not written:
            written.append(part.strip())
        else:
            written[-1] += f"\n{part}"
    names = [bin_from(own).name for own in written]
    return [
        Bin(name, tuple(items_in(own[len(name) :].lstrip()[1:].strip())))
        for name, own in zip(names, written, strict=True)
    ]


def with_items(question: Question, entry: Entry, language: str) -> Question:
    """The question as an order or as groups, if the entry is one. `language` is the pack's."""
    if entry.style is EntryKind.ORDER:
        return with_steps(question, entry.answers)
    if entry.style is EntryKind.GROUPS:
        placed = zip(entry.homes, entry.answers, strict=True)
        return with_bins(question, (Bin(name, (item,) if item else ()) for name, item in placed))
    if entry.style is EntryKind.SEVERAL_RIGHT:
        _ = translator(language)
        right, wrong = entries_of(_("Right | Wrong"))
        bins = Bin(right, entry.answers), Bin(wrong, entry.wrong)
        if remarks.asks_for_the_false(entry.prompt):
            bins = Bin(right, entry.wrong), Bin(wrong, entry.answers)
        return with_bins(replace(question, wrong=()), bins)
    return question


def check_items(entry: Entry, language: str) -> None:
    """Raises UnplayableError if the rules of the entry's form do not allow it."""
    if (count := len(entry.answers + entry.wrong)) > limits.LIST_ENTRIES:
        raise UnplayableError(
            import_problems.TOO_MANY_ITEMS, count=count, limit=limits.LIST_ENTRIES
        )
    bare = Question(entry.prompt, (), (), option_pictures=entry.option_pictures)
    question = with_items(bare, entry, language)
    try:
        FORM_RULES[question.forms[0]].check(question)
    except UnusableError as reason:
        raise UnplayableError(reason.kind, **reason.fields) from None
