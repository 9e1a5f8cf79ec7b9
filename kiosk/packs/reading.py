"""Read a teacher's file: a pack comes out, or the reasons why not. Never an exception.

`files` makes a document of the bytes. That is a Lumara pack, or `formats` finds its layout.
"""

import io
import os
import re
import stat
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import IO

from kiosk.base.progress import Progress
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document
from kiosk.packs.glyphs import doubt_about_characters
from kiosk.packs.import_options import ImportOptions, TableChoice
from kiosk.packs.lumara.document import read_lumara
from kiosk.packs.media import sizes, zips
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.folders import TOP, DiskFolder, Folder, Place
from kiosk.packs.media.medium import Medium
from kiosk.packs.media.mentions import note_mentions
from kiosk.packs.media.names import NO_DOCUMENTS, PICTURES, has_suffix, without_copy_mark
from kiosk.packs.model import Pack, Question
from kiosk.packs.problems import Kind, Problem, RefusedError, Severity, UnusableError
from kiosk.packs.text import tidy

LUMARA, WORD_LIST, PICTURE_FOLDER = "lumara", "wordlist", "pictures"

_IN_A_DOCUMENT = re.compile(r"== ?TRAINER|(?:PAKET|PACK) ?:", re.IGNORECASE)
_A_PACK = 3
_PEEK_BYTES = 16 * 1024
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
    """What reads as the same pack again, without the stick. It holds no original photo."""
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
    emoji: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The emoji that some of those hashes stand for."""
    files: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """The pictures and recordings beside the file that it names, as paths from its folder."""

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
        if self.pack or self.format in (LUMARA, PICTURE_FOLDER):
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
    """`language` is that of a file which names none. `plain_lists` need no `[Group]` line.

    The path may also be a zip, or a folder of pictures.
    """
    return read_by(read_pack, path, language, plain_lists=plain_lists, options=options)


def read_by(read: Callable[..., Reading], path: Path, language: str, **how: object) -> Reading:
    """Hand a file to `read`, which is like `read_pack`. One that is too large is not loaded."""
    try:
        if stat.S_ISDIR((status := path.stat()).st_mode):
            return read(b"", _title(path.resolve().name), language, on_disk=path, **how)
        most = limits.FILE_BYTES
        if status.st_size > most:
            most = sizes.most_bytes(head := head_of(path, sizes.HEAD_BYTES))
            if status.st_size > most and head.startswith(zips.STARTS):
                return read(b"", title_of(path), language, on_disk=path, **how)
            if status.st_size > most:
                return refusal(problems.FILE_TOO_LARGE, limit=most >> 20)
        data = head_of(path, max(status.st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)
    return read(data, title_of(path), language, folder=path.parent, **how)


def title_of(path: PurePath) -> str:
    return _title(path.stem)


def _title(name: str) -> str:
    return without_copy_mark(tidy(os.fsencode(name).decode(errors="replace")))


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
    if head.startswith(zips.STARTS):
        with suppress(OSError, RefusedError, UnusableError), path.open("rb") as file:
            if archive := zips.opened(file):
                heads = (archive.head(one, _PEEK_BYTES) for one in _documents_in(archive))
                return any(_starts_like_pack(path, one) for one in heads if one[:2] != b"PK")
    return _starts_like_pack(path, head)


def _starts_like_pack(path: Path, head: bytes) -> bool:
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
    on_disk: Path | None = None,
    picture_packs: bool = True,
) -> Reading:
    """The content decides the format. `options` are a teacher's choices for the file.

    The pictures and recordings that it names are looked for in `folder`. `on_disk` is read instead
    of `data`: a folder of pictures, or a zip that is too large to be held. Without
    `picture_packs`, a zip that has only pictures is no pack, and they are not opened.
    """
    reader = _Reader(language, options or ImportOptions(), plain_lists, picture_packs, progress)
    try:
        if on_disk is None:
            return reader.file(data, title, DiskFolder(folder) if folder else Folder())
        if on_disk.is_dir():
            return reader.pictures(DiskFolder(on_disk), title)
        with on_disk.open("rb") as file:
            too_large = refusal(problems.FILE_TOO_LARGE, limit=limits.MEDIA_FILE_MEGABYTES)
            return reader.zip(file, title) or too_large
    except RefusedError as error:
        return Reading(None, (error.problem,))
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)


@dataclass(frozen=True)
class _Reader:
    """Its methods may raise RefusedError.

    They import the readers late, since the cabinet's own process never needs them.
    """

    language: str
    options: ImportOptions
    plain_lists: bool
    picture_packs: bool
    progress: Progress | None

    def file(self, data: bytes, title: str, folder: Folder) -> Reading:
        is_a_zip = data.startswith(zips.STARTS) and len(data) <= limits.MEDIA_FILE_BYTES
        zipped = self.zip(io.BytesIO(data), title) if is_a_zip else None
        return zipped or self._document(data, title, folder)

    def zip(self, file: IO[bytes], title: str) -> Reading | None:
        """None for an office file, or anything else that is more than a zip of files."""
        if (archive := zips.opened(file)) is None:
            return None
        if zips.KEPT_PACK.name in archive.items(TOP):
            return self._member(archive, zips.KEPT_PACK, title)
        readings = [self._member(archive, one, title_of(one)) for one in _documents_in(archive)]
        meant = max(map(_how_surely_meant, readings), default=0)
        best = [reading for reading in readings if _how_surely_meant(reading) == meant]
        packs = {reading.pack.digest() for reading in best if reading.pack}
        if len(packs) > 1:
            return refusal(problems.SEVERAL_PACKS, count=len(packs))
        pictured = any(has_suffix(one.name, PICTURES) for one in archive.walk())
        if meant < _A_PACK and pictured and self.picture_packs:
            top = archive.enclosing_folder()
            pictures = self.pictures(archive.within(top), _title(top.name) or title)
            if pictures.pack or not meant:
                return pictures
        return max(best, key=lambda one: bool(one.pack)) if best else refusal(problems.EMPTY_ZIP)

    def _member(self, archive: zips.ZipFolder, file: Place, title: str) -> Reading:
        most = limits.FILE_BYTES
        try:
            most = sizes.most_bytes(archive.head(file, sizes.HEAD_BYTES))
            return self._document(archive.read(file, most), title, archive.within(file.parent))
        except UnusableError as reason:
            if reason.kind is problems.MEDIUM_TOO_LARGE:
                return refusal(problems.FILE_TOO_LARGE, limit=most >> 20)
            return refusal(import_problems.DAMAGED)

    def pictures(self, folder: Folder, title: str) -> Reading:
        from kiosk.packs.picture_folders.pack import pack_of_pictures

        attachments = Attachments(folder, self.progress)
        try:
            pack, found = pack_of_pictures(
                folder.walk(), title, self.language, self.options, attachments
            )
        except RefusedError as error:
            return Reading(None, (error.problem,), PICTURE_FOLDER, title=title)
        top = Place(title.replace("/", "-").replace("\\", "-").lstrip(".~") or "-")
        kept = {top / file: attachments.outcome_of(file) for file in attachments.named}
        reading = Reading(pack, found, PICTURE_FOLDER, source=zips.zipped(kept))
        return self._finished(reading, title, attachments)

    def _document(self, data: bytes, title: str, folder: Folder) -> Reading:
        from kiosk.packs.files.opening import open_document
        from kiosk.packs.files.slimming import slimmed
        from kiosk.packs.files.text import is_our_own_page

        if limit := sizes.exceeded_limit(data):
            return refusal(problems.FILE_TOO_LARGE, limit=limit >> 20)
        if is_our_own_page(data):
            return replace(refusal(problems.NOT_A_PACK), blank=True)
        attachments = Attachments(folder, self.progress)
        try:
            document = open_document(data, self.options.language or self.language, attachments)
        except RefusedError as error:
            return Reading(None, (error.problem,))
        try:
            note_mentions(_texts(document), attachments)
            reading = _with_formulas(self._questions(document, title, attachments))
            # Other options may ask for a file that these do not.
            named = sorted(attachments.named) if reading.format else ()
            beside = {file: attachments.outcome_of(file) for file in named}
        except RefusedError as error:
            at_a_limit = error.problem.kind.code == problems.TOO_MANY_MEDIA.code
            reading, beside = Reading(None, (error.problem,)), {}
            attachments.named = attachments.named if at_a_limit else set()
        reading = self._finished(reading, title, attachments, old_encoding=document.old_encoding)
        source = slimmed(data, document, reading.media)
        return replace(
            reading,
            source=zips.zipped({zips.KEPT_PACK: source, **beside}) if beside else source,
            lines=_lines(document, labels=reading.format != LUMARA),
        )

    def _questions(self, document: Document, title: str, attachments: Attachments) -> Reading:
        if lumara := read_lumara(document, attachments):
            return Reading(lumara.pack, lumara.problems, LUMARA, lumara.blank)
        from kiosk.packs.formats.importing import import_document

        imported = import_document(
            document, title, self.language, self.options, attachments, plain_lists=self.plain_lists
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

    def _finished(
        self, reading: Reading, title: str, attachments: Attachments, *, old_encoding: bool = False
    ) -> Reading:
        used = sorted(reading.pack.media()) if reading.pack else ()
        return replace(
            reading,
            problems=_with_doubts(reading, self.options, old_encoding=old_encoding),
            title=title,
            options=self.options,
            media={medium: attachments.media[medium] for medium in used},
            emoji=attachments.emoji,
            files=frozenset(map(str, attachments.named)),
        )


def _documents_in(archive: Folder) -> list[Place]:
    """The files that may be a pack, those at the top first."""
    files = (file for file in archive.walk() if not has_suffix(file.name, NO_DOCUMENTS))
    return sorted(files, key=lambda file: len(file.parts))[: limits.ZIP_DOCUMENTS]


def _how_surely_meant(reading: Reading) -> int:
    """Tells a zip's pack from the notes and credits that come with it."""
    if reading.blank:
        return 0
    if reading.format == LUMARA or (reading.files and not reading.doubts):
        return _A_PACK + 2
    if reading.files or reading.media or (reading.sure and reading.format != WORD_LIST):
        return _A_PACK + reading.sure
    return bool(reading.format) + bool(reading.pack)


def _texts(document: Document) -> Iterator[str]:
    if document.source is not None:
        return iter(document.source)
    return (line.content.text for section in document.sections for line in section.as_paragraphs())


def _with_formulas(reading: Reading) -> Reading:
    from kiosk.packs.formula_questions import with_playable_formulas

    if reading.pack is None:
        return reading
    pack, found = with_playable_formulas(reading.pack)
    if not found:
        return replace(reading, pack=pack)
    findings = sorted(
        (*reading.problems, *found), key=lambda p: (p.fields.get("sheet_number", 0), p.line or 0)
    )
    return replace(reading, pack=pack, problems=tuple(findings))


def _as_text(question: Question) -> Question:
    """The question without the options that are shown as pictures."""
    if not question.option_pictures:
        return question
    answers, wrong = (
        tuple("" if question.picture_of(option) else option for option in options)
        for options in (question.answers, question.wrong)
    )
    return replace(question, answers=answers, wrong=wrong)


def _with_doubts(
    reading: Reading, options: ImportOptions, *, old_encoding: bool
) -> tuple[Problem, ...]:
    """The problems, less the doubts that the teacher has overruled, or all if there is no pack."""
    if reading.pack is None:
        return tuple(p for p in reading.problems if p.severity is not Severity.DOUBT)
    shown = reading.pack.with_questions(_as_text)
    about_text = doubt_about_characters(shown, old_encoding=old_encoding)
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
