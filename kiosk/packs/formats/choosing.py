"""Ask every layout, take the likeliest reading, and say what is in doubt about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from kiosk.packs import import_problems, limits
from kiosk.packs.files.document import Block, Document, Paragraph, Section, Table
from kiosk.packs.files.signs import signs_in
from kiosk.packs.formats import doubts, ornaments, remarks
from kiosk.packs.formats.captions import with_captions_in_rows
from kiosk.packs.formats.formula_masks import with_masks
from kiosk.packs.formats.headings import plain
from kiosk.packs.formats.layouts import LAYOUTS
from kiosk.packs.formats.leftovers import Leftovers, leftovers, lines_that_count
from kiosk.packs.formats.named_files import with_named_files
from kiosk.packs.formats.placing import place_figures
from kiosk.packs.formats.proposal import Evidence, Layout, Proposal, Source, TooManyError
from kiosk.packs.formats.spoken_lines import doubt_stray_speech
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.problems import RefusedError
from kiosk.packs.text import tidy, words

_WEIGHTS = {Evidence.WEAK: 0.45, Evidence.REGULAR: 1, Evidence.LABELLED: 1.5, Evidence.MARKED: 2}
_IN_DOUBT, _WITHOUT_ENTRIES = 0.7, 0.9
"""Factors for the weight of a proposal that is in doubt, and of one that has no entries."""
_LEAST_SHARE = 0.2
"""A reading that explains a smaller share of the lines is discarded."""
_PLAUSIBLE = 0.8
"""A second reading is plausible if its score reaches this share of the first one's."""
_FEW_LINES, _FEW_AMONG_MANY = 3, 0.03
_LONG_LINE = 0.5
"""A line counts as long from this share of the longest line's length."""
_MOST_PARTS = 3
_FAR_TOO_MANY, _SAMPLE_LINES = 2 * limits.QUESTIONS, 1000
_HELP_SHEETS = words(
    "instructions instruction anleitung hinweise hilfe help info readme about notes notizen lists"
    " listen legend legende consignes instrucciones"
)


class _Candidate(NamedTuple):
    layout: Layout
    proposal: Proposal
    share: float

    @property
    def score(self) -> float:
        proposal = self.proposal
        weight = _WEIGHTS[proposal.evidence] if proposal.entries else _WITHOUT_ENTRIES
        return self.share * weight * (_IN_DOUBT if proposal.in_doubt else 1)

    def rank_as_main(self, chosen_layout: str | None) -> tuple[bool, bool, int]:
        """Sort key for choosing a file's main sheet.

        A pack has either questions or words, and questions come first.
        """
        entries = self.proposal.entries
        has_questions = bool(entries) and not self.proposal.is_word_list
        return self.layout.id == chosen_layout, has_questions, len(entries)


@dataclass
class Choice:
    parts: list[Proposal]
    """Each section has at least one, unless nothing in it was understood."""
    layout: str
    others: list[Layout]
    """Every layout in which the file can be read, the likeliest first."""


def choose(
    document: Document, language: str, options: ImportOptions, *, plain_lists: bool
) -> Choice | None:
    """None if no layout fits. `plain_lists` are word lists without a `[Group]`."""
    sources = [
        Source(document, _prepared(section, document), sheet, options.language or language, options)
        for sheet, section in enumerate(document.sections)
    ]
    for source in sources:
        _refuse_if_far_too_long(source, plain_lists=plain_lists)
    found = [_candidates(source, plain_lists=plain_lists) for source in sources]
    wanted = [_wanted(candidates, options.layout) for candidates in found]
    if not any(wanted):
        return None
    main = max(filter(None, wanted), key=lambda one: one.rank_as_main(options.layout))
    parts = []
    for source, candidates, best in zip(sources, found, wanted, strict=True):
        helps = best is not main and plain(source.section.name) in _HELP_SHEETS
        fits = (
            best
            and (best is main or best.proposal.entries or best.proposal.tables)
            and (best.proposal.is_word_list == main.proposal.is_word_list)
        )
        if best and fits and not helps:
            parts += _completed(source, best, candidates)
        else:
            parts.append(_unused(source, main.proposal, expected=helps))
    usable = (one for candidates in found for one in candidates if one.proposal.entries)
    ranked = sorted(usable, key=lambda one: -one.score)
    return Choice(parts, main.layout.id, list(dict.fromkeys(one.layout for one in ranked)))


def _prepared(section: Section, document: Document) -> Section:
    """The section as the layouts are to see it."""
    if document.kind == "apkg":
        return section
    section = with_named_files(with_masks(section), figures := document.figures)
    if _has_signs(section):
        section = ornaments.without_bullets(ornaments.without_letterhead(section), figures)
        section = with_captions_in_rows(section, figures)
    return _without_frames(section)


def _has_signs(section: Section) -> bool:
    return any(signs_in(paragraph.text) for paragraph in section.as_paragraphs())


def _without_frames(section: Section) -> Section:
    """A table with one filled cell in each row is running text."""

    def blocks(block: Block) -> Iterator[Block]:
        if isinstance(block, Paragraph) or any(sum(map(bool, r.texts)) > 1 for r in block.rows):
            yield block
            return
        for row in block.rows:
            lines = [line for cell in row.cells if cell.text for line in cell.split("\n")]
            yield from (Paragraph(row.line, line, heading=row.spanning) for line in lines)

    return replace(section, blocks=[one for block in section.blocks for one in blocks(block)])


def _refuse_if_far_too_long(source: Source, *, plain_lists: bool) -> None:
    """Estimate the number of entries from the first lines, which is far quicker."""
    if (size := source.section.size) <= _FAR_TOO_MANY or source.xml is not None:
        return
    beginning = source.beginning(_SAMPLE_LINES)
    for best in _candidates(beginning, plain_lists=plain_lists)[:1]:
        if len(best.proposal.entries) * size > _FAR_TOO_MANY * beginning.section.size:
            raise TooManyError(best.proposal)


def _candidates(source: Source, *, plain_lists: bool) -> list[_Candidate]:
    """The readings that fit the source, the likeliest first."""
    lines, found = lines_that_count(list(source.section.as_paragraphs())), list[_Candidate]()
    for layout in LAYOUTS:
        try:
            proposal = layout.propose(source)
        except RefusedError as refusal:
            explained = any(one.share > _PLAUSIBLE and one.proposal.entries for one in found)
            if not explained or refusal.problem.kind == import_problems.MARKS:
                raise
            continue  # for example, the word list layout took each line of a long quiz for a word
        if proposal is None:
            continue
        if proposal.evidence is Evidence.MARKED:
            return [_Candidate(layout, proposal, 1)]
        unwanted = (
            proposal.is_word_list and proposal.evidence < Evidence.LABELLED and not plain_lists
        )
        if (share := leftovers(lines, proposal.explained).share) >= _LEAST_SHARE and not unwanted:
            found.append(_Candidate(layout, proposal, share))
    return sorted(found, key=lambda candidate: -candidate.score)


def _wanted(candidates: Sequence[_Candidate], layout: str | None) -> _Candidate | None:
    chosen = (one for one in candidates if one.layout.id == layout and one.proposal.entries)
    return next(chosen, candidates[0] if candidates else None)


def _unused(source: Source, main: Proposal, *, expected: bool) -> Proposal:
    proposal = source.proposal(main.format, main.evidence)
    proposal.findings.add(import_problems.UNUSED_SHEET, None)
    lines = lines_that_count(list(source.section.as_paragraphs()))
    worded = [line for line in lines if len(line.text.strip()) > 2]  # unlike a list of A to D
    if len(worded) > _FEW_LINES and not expected:
        proposal.doubt(import_problems.LEFT_OVER_LINES, lines[0].line, count=len(lines))
    return proposal


def _completed(
    source: Source, best: _Candidate, candidates: Sequence[_Candidate]
) -> list[Proposal]:
    """The best reading, plus readings in other layouts of the lines that it leaves over, as when a
    quiz follows a vocabulary table.
    """
    first = best.proposal
    if first.evidence is Evidence.MARKED:
        return [first]
    lines = lines_that_count(list(source.section.as_paragraphs()))
    parts, explained = [first], set(first.explained)
    left = leftovers(lines, explained)
    while len(parts) < _MOST_PARTS and not first.is_word_list and len(explained) < len(lines):
        titles = {line.line for line in lines if remarks.is_title(line.text.strip())}
        rest = replace(source, section=_without(source.section, explained | titles))
        more = next(iter(_candidates(rest, plain_lists=False)), None)
        if not more or not _is_worth_adding(more, explained):
            break
        parts.append(more.proposal)
        explained |= more.proposal.explained
        left = leftovers(lines, explained)
    if source.options.layout != best.layout.id:
        if any(_is_a_rival(other, best) for other in candidates):
            first.doubt(import_problems.SECOND_READING)
        if any(part.evidence is Evidence.WEAK for part in parts) and not first.in_doubt:
            first.doubt(import_problems.IRREGULAR)
    if not first.is_word_list and _has_signs(source.section):
        place_figures(source, parts)
    _report(left, parts, source, explained)
    doubt_stray_speech((line for line in lines if line.line not in explained), first)
    _give_topics(left, parts, source)
    groups = {entry.topic for entry in first.entries}
    if (
        first.is_word_list
        and first.evidence < Evidence.LABELLED
        and 2.5 * len(groups) > len(first.entries)
    ):
        first.doubt(import_problems.NOT_TERMS)
    return parts


def _without(section: Section, explained: set[int]) -> Section:
    blocks = (
        Table([row for row in block.rows if row.line not in explained])
        if isinstance(block, Table)
        else block
        for block in section.blocks
        if isinstance(block, Table) or block.line not in explained
    )
    return replace(section, blocks=list(blocks))


def _is_worth_adding(more: _Candidate, explained: set[int]) -> bool:
    proposal = more.proposal
    if proposal.is_word_list or proposal.evidence is Evidence.WEAK or not proposal.entries:
        return False
    if proposal.evidence > Evidence.REGULAR:
        return proposal.evidence is Evidence.LABELLED
    # Lines that are scattered among other entries are their headings, and no list.
    steps = list(pairwise(sorted(entry.line for entry in proposal.entries)))
    together = sum(explained.isdisjoint(range(above, below)) for above, below in steps)
    listed = len(proposal.entries) >= _FEW_LINES and 2 * together > len(steps)
    return listed and not proposal.in_doubt and more.share > 0.7


def _is_a_rival(other: _Candidate, best: _Candidate) -> bool:
    """Whether `other` reads the same lines nearly as well, but finds different questions."""
    theirs, ours = other.proposal, best.proposal
    if other is best or not theirs.entries or other.score < _PLAUSIBLE * best.score:
        return False
    asked = {(entry.prompt, entry.answers[:1]) for entry in ours.entries}
    same = sum((entry.prompt, entry.answers[:1]) in asked for entry in theirs.entries)
    overlap = len(theirs.explained & ours.explained)
    return 2 * overlap > len(theirs.explained) and same < _PLAUSIBLE * len(theirs.entries)


def _report(
    left: Leftovers, parts: Sequence[Proposal], source: Source, explained: set[int]
) -> None:
    first, count = parts[0], sum(len(part.entries) for part in parts)
    if not count:
        return
    for line in left.lost:
        first.findings.add(import_problems.LEFT_OVER, line.line, text=tidy(line.text))
    few = max(min(_FEW_LINES, count // 3), _FEW_AMONG_MANY * count)
    if len(left.lost) > max(1, few):
        first.doubt(import_problems.LEFT_OVER_LINES, left.lost[0].line, count=len(left.lost))
    if first.tables and (broken := _broken_line(left.lost, source, explained)):
        first.doubt(import_problems.BROKEN_LINES, broken.line)
    if source.document.kind == "pdf" and (half := doubts.half_a_sentence(first.entries)):
        first.doubt(import_problems.BROKEN_LINES, half.line)


def _broken_line(lost: list[Paragraph], source: Source, explained: set[int]) -> Paragraph | None:
    """The first lost line that seems to continue the entry above. In a PDF, long lines wrap."""
    ends = {p.line: len(p.text.rpartition("\t")[2]) for p in source.section.paragraphs()}
    long = _LONG_LINE * max((ends[line] for line in explained & ends.keys()), default=0)
    wraps = source.document.kind == "pdf" and not source.section.tables()
    for line in lost:
        inside = line.line + 1 in explained or line.text[0].islower()
        wrapped = wraps and inside and ends.get(line.line - 1, 0) >= long
        if line.line - 1 in explained and (wrapped or line.text[0] in "-–•(\t "):
            return line
    return None


def _give_topics(left: Leftovers, parts: Sequence[Proposal], source: Source) -> None:
    """Make topics of the titles. A lone title above a list is dropped: the file's name serves."""
    topics = {left.topic_at(entry.line) for part in parts for entry in part.entries}
    sheet = source.section.name if len(source.document.sections) > 1 else ""
    styled = any(paragraph.heading for paragraph in source.section.paragraphs())
    listed = parts[0].format in ("table", "wordlist")
    needless = len(topics) == 1 and bool(sheet or (listed and not styled))
    for part in parts:
        part.entries = [
            entry
            if entry.topic
            else replace(entry, topic=("" if needless else left.topic_at(entry.line)) or sheet)
            for entry in part.entries
        ]
