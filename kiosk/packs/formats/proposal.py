"""A layout's input (`Source`) and its result (`Proposal`)."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document, Section, Table
from kiosk.packs.files.signs import without_signs
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.formats.grids import Grid, cleaned, grids_of
from kiosk.packs.import_options import Columns, ImportOptions, TableChoice
from kiosk.packs.problems import Findings, Kind, RefusedError, Severity

_XML = re.compile(r"\s*<(?:\?\w|!DOCTYPE|!--|quiz\b|kvtml\b|questestinterop|assessmentItem)", re.I)


class Evidence(IntEnum):
    """Why a layout believes that the file is its kind."""

    WEAK = 1
    """The file could be read this way. That is never enough to be sure."""
    REGULAR = 2
    """Line after line has the same shape."""
    LABELLED = 3
    """Headers or labels say what is a question and what an answer."""
    MARKED = 4
    """It is another program's format."""


@dataclass(frozen=True, eq=False)
class Source:
    """One section of a document, or what other layouts have left of it."""

    document: Document
    section: Section
    sheet: int
    language: str
    """The cabinet's language, unless the teacher has chosen one."""
    options: ImportOptions

    @cached_property
    def lines(self) -> Sequence[str]:
        """The lines as they were typed, without a word processor's automatic numbers."""
        typed = self.document.source
        return (
            list(map(unmasked, self.section.lines(labels=False, signs=True)))
            if typed is None
            else typed
        )

    @cached_property
    def xml(self) -> Element | None:
        if self.document.source is None or not _XML.match("\n".join(self.lines[:20])):
            return None
        from kiosk.packs.files import xml_tree

        text = "\n".join(self.lines)
        if re.search("imsqti|<questestinterop", text):
            raise RefusedError(import_problems.QTI)
        return xml_tree.parse(text) if re.search(r"<(?:quiz|kvtml)\b|<!ENTITY", text) else None

    @cached_property
    def _grids(self) -> dict[int, tuple[Table, list[Grid]]]:
        return {}

    def grids_in(self, table: Table) -> Sequence[Grid]:
        """They are found once, since several layouts ask for them."""
        if id(table) not in self._grids:
            self._grids[id(table)] = table, list(grids_of(cleaned(table.rows)))
        return self._grids[id(table)][1]

    def beginning(self, count: int) -> "Source":
        """A copy with only the first `count` paragraphs, and `count` rows of each table."""
        blocks = self.section.blocks[:count]
        blocks = [Table(b.rows[:count]) if isinstance(b, Table) else b for b in blocks]
        section, typed = replace(self.section, blocks=blocks), self.document.source
        last = max(paragraph.line for paragraph in section.as_paragraphs())
        document = replace(self.document, source=typed and typed[:last])
        return replace(self, document=document, section=section)

    def columns_for(self, table: int) -> Columns | None:
        """The teacher's choice of columns. If its sheet is gone or renamed, the first gets it."""
        names = {section.name for section in self.document.sections}
        own = [columns for columns in self.options.columns if columns.table == table]
        named = (c for c in own if c.sheet == self.section.name)
        orphans = (c for c in own if c.sheet not in names and self.sheet == 0)
        return next(named, None) or next(orphans, None)

    def proposal(self, file_format: str, evidence: Evidence) -> "Proposal":
        findings = Findings()
        if len(self.document.sections) > 1:
            findings.place = {"sheet": self.section.name, "sheet_number": self.sheet}
        return Proposal(file_format, evidence, self.sheet, self.language, findings)


class Span(NamedTuple):
    """The lines of a question, by which a picture beside it is placed."""

    first: int
    last: int
    answered: int
    """The line of its answer, or the one after `last` if that stands elsewhere."""
    prompt: str
    is_explained: bool = False
    is_listed: bool = False
    """It is a row of a table or a list."""


@dataclass
class Proposal:
    """One way to read a source."""

    format: str
    """The format's name, as `kiosk check --json` prints it."""
    evidence: Evidence
    sheet: int
    language: str
    findings: Findings
    entries: list[Entry] = field(default_factory=list)
    explained: set[int] = field(default_factory=set)
    """The lines and rows that it accounts for."""
    tables: list[TableChoice] = field(default_factory=list)
    subject: str = ""
    title: str = ""
    left_out: int = 0
    exported: bool = False
    """It is a quiz platform's sheet, in which pictures and polls are to be expected."""
    spans: dict[int, Span] = field(default_factory=dict)
    """By their first lines. Those that are left out have one too."""
    keys: list[int] = field(default_factory=list)
    """The lines at which lists of answers begin."""

    def _note(self, line: int, prompt: str) -> None:
        if line not in self.spans:
            self.spans[line] = Span(line, line, line, without_signs(prompt), is_listed=True)

    def add(self, entry: Entry) -> None:
        self.entries.append(replace(entry, sheet=self.sheet) if self.sheet else entry)
        self.explained.add(entry.line)
        self._note(entry.line, entry.prompt)
        self._check_size()

    def skip(self, line: int, reason: UnplayableError) -> None:
        self.left_out += 1
        self.explained.add(line)
        self._note(line, str(reason.fields.get("text", "")))
        self.findings.add(reason.kind, line, **reason.fields)
        self._check_size()

    def _check_size(self) -> None:
        if len(self.entries) + self.left_out > limits.QUESTIONS and self.evidence > Evidence.WEAK:
            raise TooManyError(self)

    @contextmanager
    def entry_at(self, line: int) -> Iterator[None]:
        """What turns out to be unplayable in this block is reported, and the reading goes on."""
        try:
            yield
        except UnplayableError as reason:
            self.skip(line, reason)

    def doubt(self, kind: Kind, line: int | None = None, **fields: object) -> None:
        """Add a doubt, unless one of this kind has been added already."""
        if not self.findings.has(kind):
            self.findings.add(kind, line, **fields)

    @property
    def in_doubt(self) -> bool:
        return any(p.severity is Severity.DOUBT for p in self.findings.in_order())

    @property
    def is_word_list(self) -> bool:
        return bool(self.entries) and self.entries[0].style is EntryKind.WORD


class TooManyError(RefusedError):
    def __init__(self, proposal: Proposal) -> None:
        kind = problems.TOO_MANY_WORDS if proposal.is_word_list else problems.TOO_MANY_QUESTIONS
        super().__init__(kind, limit=limits.QUESTIONS)


class Layout(NamedTuple):
    id: str
    """It is stored with a teacher's choice, so it cannot change."""
    name: str
    propose: Callable[[Source], Proposal | None]
