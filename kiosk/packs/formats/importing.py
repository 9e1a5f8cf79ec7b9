"""A document that is no Lumara pack, read in its likeliest or its chosen layout."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document
from kiosk.packs.files.signs import SIGN
from kiosk.packs.formats import doubts, portraits
from kiosk.packs.formats.assembly import assemble
from kiosk.packs.formats.choosing import Choice, choose
from kiosk.packs.formats.entries import EntryKind
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.formats.playable import playable
from kiosk.packs.formats.proposal import Proposal, TooManyError
from kiosk.packs.formats.word_pack import word_pack
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, RefusedError, Severity


class Imported(NamedTuple):
    pack: Pack | None
    findings: Findings
    format: str
    choice: Choice
    has_pairs: bool


def import_document(
    document: Document,
    title: str,
    language: str,
    options: ImportOptions,
    *,
    plain_lists: bool,
) -> Imported:
    """Raises RefusedError."""
    if (choice := choose(document, language, options, plain_lists=plain_lists)) is None:
        raise RefusedError(problems.NOT_A_PACK)
    parts = choice.parts
    main = max(parts, key=lambda part: len(part.entries))
    entries = [entry for part in parts for entry in part.entries]
    if len(entries) > limits.QUESTIONS:
        raise TooManyError(main)
    named = next((part for part in parts if part.subject), main)
    language = options.language or named.language
    by_its_name = not named.subject and doubts.is_private_by_its_name(title, entries)
    if by_its_name or doubts.is_private_as_a_whole(title, entries):
        main.doubt(import_problems.PRIVATE)
    elif portraits.may_show_pupils(title, document, entries):
        main.doubt(import_problems.PORTRAITS)
    if document.lost_pictures > 1:
        main.doubt(import_problems.OLD_EXCEL_PICTURES)
    elif document.lost_pictures:  # most often a logo
        main.findings.add(import_problems.PICTURE_DROPPED, None)
    if main.is_word_list:
        pack = word_pack(parts, main.title or title, language)
    else:
        if (conflict := doubts.first_conflict(entries)) and main.format != "gift":
            own = next(part for part in parts if part.sheet == conflict.sheet)
            own.doubt(import_problems.PROMPTS_REPEAT, conflict.line)
        kept = [
            entry for part in parts for entry in playable(part, options.direction, document.figures)
        ]
        kept.sort(key=lambda entry: entry.sheet)
        subject = options.subject or named.subject
        pack = assemble(kept, title, subject, language) if kept else None
    findings = _findings(document, parts)
    if pack is None and not any(p.severity is Severity.ERROR for p in findings.in_order()):
        findings.add(problems.NO_WORDS if main.is_word_list else import_problems.NOTHING, None)
    file_format = document.kind if document.is_workbook and not main.is_word_list else main.format
    return Imported(
        pack, findings, file_format, choice, any(e.style is EntryKind.PAIR for e in entries)
    )


def _findings(document: Document, parts: Sequence[Proposal]) -> Findings:
    findings = Findings()
    for name in document.hidden_sheets:
        findings.add(import_problems.HIDDEN_SHEET, None, text=name)
    for part in parts:
        for problem in part.findings.in_order():
            if problem.kind is import_problems.WHOSE_RECORDING and findings.has(problem.kind):
                continue
            fields = {name: _readable(value) for name, value in problem.fields.items()}
            findings.add(problem.kind, problem.line, **fields)
    return findings


def _readable(quoted: object) -> object:
    return SIGN.sub("…", unmasked(quoted)) if isinstance(quoted, str) else quoted
