"""Whether a document is a Lumara pack, and if so the pack."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.files.document import DATE, Document, Paragraph, Section, Text
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.assembly import Assembly
from kiosk.packs.lumara.continuations import with_texts_joined
from kiosk.packs.lumara.initials import with_initials_as_keys
from kiosk.packs.lumara.listed_items import with_lists_in_line
from kiosk.packs.lumara.outline import (
    Outline,
    as_meant,
    dialect_of,
    has_frame,
    is_meant_as_pack,
    recognise,
)
from kiosk.packs.lumara.pictures import with_named_figures
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, Problem, RefusedError, Severity

_ONLY_IN_A_PACK = {Key.SENTENCE, Key.EXTRA, Key.FORM, Key.ID, Key.HELLO}
"""A file with none of these keys and no header is read as an ordinary quiz."""


class Lumara(NamedTuple):
    pack: Pack | None
    problems: tuple[Problem, ...]
    blank: bool = False


def read_lumara(document: Document, attachments: Attachments | None = None) -> Lumara | None:
    """None if the document is not a Lumara pack."""
    lines = list(recognise(_lines(document)))
    used = {line.key for line in lines if line.value}
    if not is_meant_as_pack(lines) or not (has_frame(lines) or _ONLY_IN_A_PACK & used):
        return None
    numbered = as_meant(lines)  # “QUESTION 5:” must be a key before an “A:” can answer it
    lines = with_texts_joined(as_meant(with_initials_as_keys(numbered)))
    keys = [line.key for line in lines if line.key and line.value]
    answered = sum(key in vocabulary.ANSWER_KEYS and key is not Key.GROUP for key in keys)
    if keys.count(Key.QUESTION) > limits.QUESTIONS or answered > 2 * limits.QUESTIONS:
        return Lumara(
            None, (Problem(problems.TOO_MANY_QUESTIONS, None, {"limit": limits.QUESTIONS}),)
        )
    dialect = dialect_of(lines)
    findings = Findings(vocabulary.spellings(dialect))
    if document.source is None:
        lines = with_named_figures(lines, document.figures)
    assembly = Assembly(Outline(lines, findings), findings, dialect, attachments)
    try:
        pack, found = assembly.pack(), findings.in_order()
    except RefusedError as error:
        return Lumara(None, (error.problem,))
    refused = any(problem.severity is Severity.ERROR for problem in found)
    return Lumara(None if refused else pack, found, assembly.is_blank())


def _with_lists(paragraphs: Sequence[Paragraph]) -> list[str]:
    return Section(with_lists_in_line(paragraphs)[0]).lines(labels=False, signs=True)


def _lines(document: Document) -> Sequence[str]:
    """The document's lines. For a pack typed into a workbook, these are the first sheet's rows."""
    if document.source is not None:
        return _with_lists([Paragraph(n, Text(line)) for n, line in enumerate(document.source, 1)])
    section = document.sections[0]
    if not document.is_workbook:
        return _with_lists(list(section.as_paragraphs()))
    rows = {row.line: " ".join(row.texts).replace("\n", " ") for row in section.rows()}
    rows = {n: text if ":" in text else text.replace(DATE, "") for n, text in rows.items()}
    return [rows.get(line, "") for line in range(1, min(max(rows, default=0), limits.LINES) + 1)]
