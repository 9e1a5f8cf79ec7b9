"""From a file, a zip or a folder of pictures to a `Reading`."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import IO

from kiosk.base.progress import Progress
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document
from kiosk.packs.glyphs import doubt_about_characters
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.lumara.document import read_lumara
from kiosk.packs.media import media_problems, sizes, zips
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.folders import TOP, Folder, Place
from kiosk.packs.media.mentions import note_mentions
from kiosk.packs.media.names import (
    NO_DOCUMENTS,
    PICTURES,
    has_suffix,
)
from kiosk.packs.media.originals import Prepare
from kiosk.packs.model import Question
from kiosk.packs.outcome import LUMARA, PICTURE_FOLDER, WORD_LIST, Reading, refusal
from kiosk.packs.problems import Problem, RefusedError, Severity, UnusableError
from kiosk.packs.titles import title_from, title_of

_A_PACK = 3
"""From this rank on, the pictures beside a file are its own, and no pack by themselves."""
_COULD_NOT_BE_READ = {"damaged", "file-too-large", "password", "too-many-questions"}


@dataclass(frozen=True)
class Reader:
    """Its methods may raise RefusedError. Each imports only what its kind of file needs."""

    language: str
    options: ImportOptions
    plain_lists: bool
    picture_packs: bool
    progress: Progress | None
    prepare: Prepare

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
        readings = [self._member(archive, one, title_of(one)) for one in documents_in(archive)]
        top = archive.enclosing_folder()
        pictures = partial(self.pictures, archive.within(top), title_from(top.name) or title)
        pictured = any(has_suffix(one.name, PICTURES) for one in archive.walk())
        chosen = the_pack_among(readings, pictures if pictured and self.picture_packs else None)
        return chosen or refusal(media_problems.EMPTY_ZIP)

    def _member(self, archive: zips.ZipFolder, file: Place, title: str) -> Reading:
        most = limits.FILE_BYTES
        try:
            most = sizes.most_bytes(archive.head(file, sizes.HEAD_BYTES))
            return self._document(archive.read(file, most), title, archive.within(file.parent))
        except UnusableError as reason:
            if reason.kind is media_problems.MEDIUM_TOO_LARGE:
                return refusal(problems.FILE_TOO_LARGE, limit=most >> 20)
            return refusal(import_problems.DAMAGED)

    def pictures(self, folder: Folder, title: str) -> Reading:
        from kiosk.packs.picture_folders.pack import pack_of_pictures

        attachments = Attachments(folder, self.progress, self.prepare)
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
        attachments = Attachments(folder, self.progress, self.prepare)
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
            at_a_limit = error.problem.kind.code == media_problems.TOO_MANY_MEDIA.code
            reading, beside = Reading(None, (error.problem,)), {}
            attachments.named = attachments.named if at_a_limit else set()
        reading = self._finished(reading, title, attachments, document)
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
            document, title, self.language, self.options, plain_lists=self.plain_lists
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
        self,
        reading: Reading,
        title: str,
        attachments: Attachments,
        document: Document | None = None,
    ) -> Reading:
        used = sorted(reading.pack.media()) if reading.pack else ()
        return replace(
            reading,
            problems=_with_doubts(reading, self.options, document),
            title=title,
            options=self.options,
            media={medium: attachments.media[medium] for medium in used},
            emoji=attachments.emoji,
            originals={mark: medium.hash for mark, medium in attachments.originals.items()},
            files=frozenset(map(str, attachments.named)),
        )


def documents_in(archive: Folder) -> list[Place]:
    """The files that may be a pack, those at the top first."""
    files = (file for file in archive.walk() if not has_suffix(file.name, NO_DOCUMENTS))
    return sorted(files, key=lambda file: len(file.parts))[: limits.ZIP_DOCUMENTS]


def the_pack_among(
    readings: Sequence[Reading], pictures: Callable[[], Reading] | None = None
) -> Reading | None:
    """Of the files of one zip or folder. `pictures` are read only if no file is a pack."""
    meant = max(map(_how_surely_meant, readings), default=0)
    best = [reading for reading in readings if _how_surely_meant(reading) == meant]
    if pictures and meant < _A_PACK and ((own := pictures()).pack or not meant):
        return own
    if len(packs := {reading.pack.digest() for reading in best if reading.pack}) > 1:
        return refusal(media_problems.SEVERAL_PACKS, count=len(packs))
    return max(best, key=lambda one: bool(one.pack), default=None)


def _how_surely_meant(reading: Reading) -> int:
    """Tells a zip's pack from the notes and credits that come with it."""
    if reading.blank:
        return 0
    if reading.format == LUMARA or (reading.files and not reading.doubts):
        return _A_PACK + 2
    if reading.files or reading.media or (reading.sure and reading.format != WORD_LIST):
        return _A_PACK + reading.sure
    if not reading.format and reading.problems[0].kind.code in _COULD_NOT_BE_READ:
        return _A_PACK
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
    if question.items:
        words = (item for item in question.items if not question.picture_of(item))
        return replace(question, answers=(" ".join((*dict(question.bins), *words)),))
    answers, wrong = (
        tuple("" if question.picture_of(option) else option for option in options)
        for options in (question.answers, question.wrong)
    )
    return replace(question, answers=answers, wrong=wrong)


def _with_doubts(
    reading: Reading, options: ImportOptions, document: Document | None
) -> tuple[Problem, ...]:
    """The problems, less the doubts that the teacher has overruled, or all if there is no pack."""
    if reading.pack is None:
        return tuple(p for p in reading.problems if p.severity is not Severity.DOUBT)
    shown = reading.pack.with_questions(_as_text)
    about_text = doubt_about_characters(
        shown,
        old_encoding=document is not None and document.old_encoding,
        from_pdf=document is not None and document.kind == "pdf",
    )
    found = map(_at_most_a_doubt, (*filter(None, [about_text]), *reading.problems))
    return tuple(
        p for p in found if p.severity is not Severity.DOUBT or p.acceptance not in options.accepted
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
