"""A question or a word in one line, and its answer in the next."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kiosk.packs import import_problems
from kiosk.packs.files.document import Paragraph
from kiosk.packs.files.signs import AT_AN_END
from kiosk.packs.formats import doubts, remarks
from kiosk.packs.formats.column_roles import mostly
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.formats.languages import sides_differ
from kiosk.packs.formats.proposal import Evidence, Proposal, Source, Span
from kiosk.packs.formats.truth import as_choice, truth_of
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"^(?:\d{1,4}[.)]|•)\s+")
_POINTER = re.compile(r"^(?:[-–•*>→]|[-=]+>)\s+")
_PAIR = re.compile(r"\w [-–=] \w|\w\t")
_FEWEST = 3


def propose(source: Source) -> Proposal | None:
    lines = [p for p in source.section.paragraphs() if any(map(str.isalnum, p.text))]
    lines = [p._replace(content=p.content.sub(AT_AN_END, lambda _signs: "")) for p in lines]
    if not any(_is_a_question(p) for p in lines if p.line <= source.section.cover):
        lines = [p for p in lines if p.line > source.section.cover]
    asked, blocks = _questions_and_answers(lines), _blocks_of_two(lines)
    cards = _headings_with_one_line(lines)
    blocks = max(blocks, cards, _alternating(lines), key=len)
    questions = 1.25 * len(asked) >= len(blocks)
    if len(pairs := asked if questions else blocks) < _FEWEST:
        return None
    proposal = source.proposal("quiz" if questions else "table", Evidence.REGULAR)
    answers = {tidy(second.text).lower() for _first, second in pairs}
    for first, second in pairs:
        prompt, answer = _NUMBER.sub("", tidy(first.text)), _POINTER.sub("", tidy(second.text))
        proposal.spans[first.line] = Span(first.line, second.line, second.line, prompt)
        if questions and truth_of(answer) is not None:
            proposal.add(as_choice(first.line, prompt, answer, source.language, answers))
        else:
            style = EntryKind.QUESTION if questions else EntryKind.PAIR
            proposal.add(Entry(first.line, prompt, (answer,), style))
        proposal.explained.add(second.line)
    if not questions and pairs is not cards and not _sides_differ(pairs):
        proposal.doubt(import_problems.IRREGULAR)  # a poem or a word list may be set in this way
    doubts.check_pairs(proposal.entries, proposal, labelled=False)
    return proposal


def _is_a_question(paragraph: Paragraph) -> bool:
    return paragraph.text.rstrip().endswith("?")


def _questions_and_answers(lines: Sequence[Paragraph]) -> list[tuple[Paragraph, Paragraph]]:
    """Questions with exactly one line before the next question, heading or empty line."""
    pairs = []
    for place, first in enumerate(lines[:-1]):
        second, third = lines[place + 1], lines[place + 2] if place + 2 < len(lines) else None
        ends = not third or _is_a_question(third) or third.heading or third.line > second.line + 1
        numbered = (
            _NUMBER.match(second.text) and second.text[0].isdigit() and first.text[0].isdigit()
        )
        if (
            _is_a_question(first)
            and ends
            and not (_is_a_question(second) or second.heading or numbered)
        ):
            pairs.append((first, second))
    return pairs


def _blocks_of_two(lines: Sequence[Paragraph]) -> list[tuple[Paragraph, Paragraph]]:
    blocks: list[list[Paragraph]] = []
    for line in lines:
        if not blocks or line.line > blocks[-1][-1].line + 1:
            blocks.append([])
        blocks[-1].append(line)
    return [
        (block[0], block[1])
        for block in blocks
        if len(block) == 2 and not _PAIR.search(block[0].text)
    ]


def _alternating(lines: Sequence[Paragraph]) -> list[tuple[Paragraph, Paragraph]]:
    """Pairs with no empty lines between them. With an odd count, the first line is the title."""
    plain = [line for line in lines if not line.heading]
    if any(remarks.is_example(line.text) for line in plain) or mostly(
        [p.text for p in plain], _PAIR.search, 0.3
    ):
        return []
    plain = plain[len(plain) % 2 :]
    pairs = list(zip(plain[::2], plain[1::2], strict=True))
    steps = {second.line - first.line for first, second in pairs}
    broken = sum(b.line - a.line > min(steps, default=0) for a, b in pairwise(plain))
    return pairs if len(steps) == 1 and 20 * broken < len(plain) and _sides_differ(pairs) else []


def _headings_with_one_line(lines: Sequence[Paragraph]) -> list[tuple[Paragraph, Paragraph]]:
    """Flash cards in Markdown, or on slides."""
    threes = zip(lines, lines[1:], [*lines[2:], None], strict=False)
    return [(a, b) for a, b, c in threes if a.heading and not b.heading and (not c or c.heading)]


def _sides_differ(pairs: Sequence[tuple[Paragraph, Paragraph]]) -> bool:
    return sides_differ([(first.text, second.text) for first, second in pairs[:100]])
