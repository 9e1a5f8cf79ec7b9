"""The lines `Order:` and `Group:`, which answer a question as they do in a pack."""

import re
from collections.abc import Sequence

from kiosk.packs import import_problems
from kiosk.packs.files.signs import is_only_signs
from kiosk.packs.formats.entries import Entry, UnplayableError
from kiosk.packs.formats.item_entries import ARROW, in_groups, in_order, items_in
from kiosk.packs.formats.quiz.lines import Kind, QuizLine
from kiosk.packs.forms.groups import bin_from
from kiosk.packs.model import Bin


def is_plainly_one(line: QuizLine) -> bool:
    """Unlike “Group: A” on a test, or “Order: Carnivora”."""
    if line.kind is Kind.GROUP:
        return all(bin_from(line.text)) and not re.search("__", line.text)
    return len(_steps(line.text, commas=True)) > 2


def entry_of(line: int, prompt: str, listing: Sequence[QuizLine]) -> Entry:
    if len({one.kind for one in listing}) > 1:
        raise UnplayableError(import_problems.TWO_KINDS, text=prompt)
    if listing[0].kind is Kind.ORDER:
        steps = [step for one in listing for step in _steps(one.text, commas=not listing[1:])]
        return in_order(line, prompt, steps)
    bins = [bin_from(one.text) for one in listing]
    return in_groups(line, prompt, [Bin(name, _apart(items)) for name, items in bins])


def _steps(text: str, *, commas: bool) -> list[str]:
    return items_in(text if "|" in text else ARROW.sub("|", text), commas=commas)


def _apart(items: Sequence[str]) -> tuple[str, ...]:
    """Pictures need no bars between them, and commas will do where there are none."""
    parts = (items_in(i) if is_only_signs(i) or len(items) == 1 else [i] for i in items)
    return tuple(item for own in parts for item in own)
