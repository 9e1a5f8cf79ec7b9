"""Moodle's ordering questions. Their items stand in the right order."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from kiosk.packs import import_problems, limits
from kiosk.packs.files.xml_tree import line_of, text_at
from kiosk.packs.formats.entries import Entry, UnplayableError
from kiosk.packs.formats.item_entries import in_order
from kiosk.packs.formats.moodle.answer_blocks import number
from kiosk.packs.formats.proposal import Proposal

IN_GIFT = re.compile(
    r"\s*>\s*(?P<count>\d{0,9})(?P<settings>(?:[ \t]*(?:ALL(?:_OR_NOTHING)?|EXACT|RANDOM"
    r"|REL(?:ATIVE\w*)?|CONTIG(?:UOUS)?|H(?:ORI(?:ZONTAL)?)?|V(?:ERT(?:ICAL)?)?|ABS(?:OLUTE\w*)?"
    r"|LONGEST_\w+|SHOW|HIDE|TRUE|FALSE|YES|NO|none|123|abc|ABCD|iii|IIII|[01])(?!\S))*)"
    r"(?P<items>.*)",
    re.S,
)
"""What stands between the curly brackets: `>6 RANDOM VERTICAL`, and then an item in each line."""
_ALL = ("ALL", "EXACT", "0")
_USUALLY_SHOWN = 6


def from_gift(
    line: int, prompt: str, body: re.Match[str], clean: Callable[[str], str]
) -> list[Entry]:
    steps = [clean(item) for item in body["items"].split("\n")]
    selection = next(iter(body["settings"].split()), "")
    return _orders(line, prompt, steps, selection, body["count"])


def from_xml(
    question: Element, prompt: str, text: Callable[[Element], str], proposal: Proposal
) -> list[Entry]:
    """Moodle goes by the answers' places, and writes these as their `fraction`."""
    line, answers = line_of(question), question.findall("answer")
    ranks = [number(answer.get("fraction", "")) or 0 for answer in answers]
    if ranks != sorted(ranks) == list(range(1, len(ranks) + 1)):
        proposal.doubt(import_problems.KEY_CONFLICT, line)
    selection = text_at(question, "selecttype") or text_at(question, "logical")
    count = text_at(question, "selectcount") or text_at(question, "studentsee")
    return _orders(line, prompt, list(map(text, answers)), selection, count)


def from_numbered_xml(question: Element, prompt: str, text: Callable[[Element], str]) -> Entry:
    """The older type `order` has a number with each item.

    Some programs write there which item comes at this place, so both readings must agree.
    """
    items = question.findall("subquestion")
    ranks = [int(number(text_at(item, "answer/text")) or 0) for item in items]
    places = list(range(1, len(ranks) + 1))
    if sorted(ranks) != places or [ranks[rank - 1] for rank in ranks] != places:
        raise UnplayableError(import_problems.UNCLEAR_ORDER, text=prompt)
    return in_order(line_of(question), prompt, [text(items[rank - 1]) for rank in ranks])


def _orders(
    line: int, prompt: str, steps: Sequence[str], selection: str, count: str
) -> list[Entry]:
    """A long list of which Moodle shows only a part is asked part by part."""
    steps = list(filter(None, steps))
    shows_all = selection.upper() in _ALL or (number(count) or _USUALLY_SHOWN) >= len(steps)
    if shows_all or len(steps) > limits.LIST_ENTRIES:
        return [in_order(line, prompt, steps)]
    parts = math.ceil(len(steps) / limits.STEPS) or 1
    cuts = [len(steps) * part // parts for part in range(parts + 1)]
    return [in_order(line, prompt, steps[start:end]) for start, end in pairwise(cuts)]
