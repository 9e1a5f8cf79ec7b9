"""Read a teacher's file: a pack comes out, or the reasons why not. Never an exception.

`files` makes a document of the bytes. That is a Lumara pack, or `formats` finds its layout.
"""

import os
import re
import stat
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kiosk.base.progress import Progress
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document
from kiosk.packs.glyphs import doubt_about_characters
from kiosk.packs.import_options import ImportOptions, TableChoice
from kiosk.packs.lumara.document import read_lumara
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.folders import DiskFolder
from kiosk.packs.media.medium import Medium
from kiosk.packs.model import Pack
from kiosk.packs.problems import Kind, Problem, RefusedError, Severity
from kiosk.packs.text import tidy

LUMARA, WORD_LIST = "lumara", "wordlist"

_COPY_MARK = re.compile(
    r"(?:\s*\(\d+\)|(?:\s*[-–]\s*|\s+)(?:kopie|copy|copie|copia)(?:\s+\d+)?)+$", re.IGNORECASE
)
"""What Windows, macOS and browsers add to the name of a second copy."""
_IN_A_DOCUMENT = re.compile(r"== ?TRAINER|(?:PAKET|PACK) ?:", re.IGNORECASE)
_ABOUT_COLUMNS = "columns"
_GRAVEST_FIRST = ("private", "garbled-text", "unknown-script", "lacks-media", _ABOUT_COLUMNS)


@dataclass(frozen=True)
class Reading:
    pack: Pack | None
    """If the file is in doubt, its likeliest reading."""
    problems: tuple[Problem, ...]
    format: str | None = None
    """None if the file is not meant as a pack at all."""
    blank: bool = False
    """A template with nothing filled in, or a page that the cabinet wrote."""
    source: bytes = field(default=b"", repr=False, compare=False)
    lines: Sequence[str] = field(default=(), repr=False, compare=False)
    """The text to which line numbers refer. A spreadsheet has none."""
    title: str = ""
    """The title that the file's name gives."""
    options: ImportOptions = field(default_factory=ImportOptions)
    """The options that the file was read with."""
    layout: str | None = None
    layouts: tuple[tuple[str, str], ...] = ()
    """The id and the untranslated name of each layout that fits the file, the likeliest first."""
    tables: tuple[TableChoice, ...] = ()
    has_pairs: bool = False
    """Whether it has pairs of words, which can be turned round."""
    media: Mapping[str, Medium] = field(default_factory=dict, repr=False, compare=False)
    """The pack's pictures and recordings, by their hashes."""

    @property
    def is_import(self) -> bool:
        """It has no id of its own, so the library decides which pack it updates."""
        return self.format not in (None, LUMARA)

    @property
    def doubts(self) -> list[Problem]:
        """The problems that need the teacher's look, the gravest first."""
        ranks = {code: rank for rank, code in enumerate(_GRAVEST_FIRST)}
        found = (problem for problem in self.problems if problem.severity is Severity.DOUBT)
        return sorted(found, key=lambda problem: ranks.get(problem.kind.code, len(ranks)))

    @property
    def public_problems(self) -> tuple[Problem, ...]:
        """A refused file may be private, so it is quoted only if it is meant as a pack."""
        if self.pack or self.format == LUMARA:
            return self.problems
        quoting_nothing = tuple(p for p in self.problems if "text" not in p.fields)
        return quoting_nothing or (Problem(import_problems.NOTHING),)

    @property
    def sure(self) -> bool:
        """It may be loaded without asking the teacher."""
        return self.pack is not None and not self.doubts

    def accepted(self) -> ImportOptions:
        """The options that read this file and its later versions this way, without these doubts.

        Doubts about columns are settled table by table, so that a new table is asked about.
        """
        codes = {doubt.kind.code for doubt in self.doubts} - {_ABOUT_COLUMNS}
        return replace(
            self.options,
            layout=self.layout,
            columns=tuple(table.chosen for table in self.tables),
            accepted=tuple(sorted({*self.options.accepted, *codes})),
        )


def read_file(
    path: Path,
    language: str = "de",
    *,
    plain_lists: bool = True,
    options: ImportOptions | None = None,
) -> Reading:
    """`language` is that of a file which names none. `plain_lists` need no `[Group]` line."""
    try:
        data = head_of(path, limits.FILE_BYTES + 1)
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)
    return read_pack(
        data, title_of(path), language, plain_lists=plain_lists, options=options, folder=path.parent
    )


def title_of(path: Path) -> str:
    name = tidy(os.fsencode(path.stem).decode(errors="replace"))
    return _COPY_MARK.sub("", name) or name


def head_of(path: Path, size: int) -> bytes:
    """The first bytes of a file. A named pipe that nobody writes to reads as empty."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        os.set_blocking(descriptor, not stat.S_ISCHR(os.fstat(descriptor).st_mode))
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(size) or b""
    finally:
        os.close(descriptor)


def looks_like_pack(path: Path, head: bytes) -> bool:
    """Whether a file that starts like this may be a Lumara pack."""
    from kiosk.packs.files.opening import is_text, peek_text
    from kiosk.packs.files.text import read_lines
    from kiosk.packs.lumara.outline import is_meant_as_pack, recognise

    if b":" not in head and not head.startswith(b"PK"):
        return False
    if not is_text(head):
        return bool(_IN_A_DOCUMENT.search(peek_text(path, head)))
    return is_meant_as_pack(recognise(read_lines(head)))


def refusal(kind: Kind, **fields: object) -> Reading:
    return Reading(None, (Problem(kind, None, fields),))


def read_pack(
    data: bytes,
    title: str = "?",
    language: str = "de",
    *,
    plain_lists: bool = True,
    options: ImportOptions | None = None,
    folder: Path | None = None,
    progress: Progress | None = None,
) -> Reading:
    """The content decides the format. `options` are a teacher's choices for the file.

    The pictures and recordings that it names are looked for in `folder`.
    """
    # The readers are imported late, since the cabinet's own process never needs them.
    from kiosk.packs.files.opening import open_document
    from kiosk.packs.files.text import is_our_own_page

    if len(data) > (most := limits.MEDIA_FILE_BYTES if data[:2] == b"PK" else limits.FILE_BYTES):
        return refusal(problems.FILE_TOO_LARGE, limit=most >> 20)
    if is_our_own_page(data):
        return replace(refusal(problems.NOT_A_PACK), blank=True)
    options = options or ImportOptions()
    attachments = Attachments(folder and DiskFolder(folder), progress)
    try:
        document = open_document(data, options.language or language, attachments)
    except RefusedError as error:
        return Reading(None, (error.problem,))
    try:
        reading = _read(document, title, language, options, attachments, plain_lists=plain_lists)
    except RefusedError as error:
        reading = Reading(None, (error.problem,))
    return replace(
        reading,
        problems=_with_doubts(reading, document, options),
        source=data,
        lines=_lines(document, labels=reading.format != LUMARA),
        title=title,
        options=options,
        media={h: attachments.media[h] for h in sorted(reading.pack.media())}
        if reading.pack
        else {},
    )


def _read(
    document: Document,
    title: str,
    language: str,
    options: ImportOptions,
    attachments: Attachments,
    *,
    plain_lists: bool,
) -> Reading:
    if lumara := read_lumara(document, attachments):
        return Reading(lumara.pack, lumara.problems, LUMARA, lumara.blank)
    from kiosk.packs.formats.importing import import_document

    imported = import_document(
        document, title, language, options, attachments, plain_lists=plain_lists
    )
    found, parts = imported.findings.in_order(), imported.choice.parts
    return Reading(
        imported.pack,
        found,
        imported.format,
        blank=len(found) == 1
        and found[0].kind.code == "no-questions"
        and not any(p.entries for p in parts),
        layout=imported.choice.layout,
        layouts=tuple((layout.id, layout.name) for layout in imported.choice.others),
        tables=tuple(table for part in parts for table in part.tables),
        has_pairs=imported.has_pairs,
    )


def _with_doubts(
    reading: Reading, document: Document, options: ImportOptions
) -> tuple[Problem, ...]:
    """The problems, less the doubts that the teacher has overruled, or all if there is no pack."""
    if reading.pack is None:
        return tuple(p for p in reading.problems if p.severity is not Severity.DOUBT)
    about_text = doubt_about_characters(reading.pack, old_encoding=document.old_encoding)
    found = map(_at_most_a_doubt, (*filter(None, [about_text]), *reading.problems))
    return tuple(
        p for p in found if p.severity is not Severity.DOUBT or p.kind.code not in options.accepted
    )


def _at_most_a_doubt(problem: Problem) -> Problem:
    """An error in one part, such as a sheet without a key, leaves the other parts playable."""
    if problem.severity is not Severity.ERROR:
        return problem
    return replace(problem, kind=replace(problem.kind, severity=Severity.DOUBT))


def _lines(document: Document, *, labels: bool) -> Sequence[str]:
    if document.source is not None:
        return document.source
    tabular = document.is_workbook or document.kind == "apkg"
    return () if tabular else document.sections[0].lines(labels=labels)
