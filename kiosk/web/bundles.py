"""A pack's own file with the pictures and recordings beside it, as the browser keeps them.

That is a zip like the one that the cabinet keeps. Its photos are scaled already, so it is quick to
send and to read again.
"""

import hashlib
import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.media import media_problems, zips
from kiosk.packs.media.attachments import Attachments, Outcome
from kiosk.packs.media.folders import TOP, Place
from kiosk.packs.media.names import NO_DOCUMENTS, PICTURES, SOUNDS, has_suffix
from kiosk.packs.problems import RefusedError, UnusableError
from kiosk.packs.reading import Reading

SPARE_FILES = 20
"""So many of a zip's files that the pack does not name are kept too, for when it is mended."""


class Bundle(NamedTuple):
    document: bytes
    """Empty for a zip of pictures alone."""
    beside: Mapping[Place, bytes | Outcome]

    def packed(self) -> bytes:
        if not self.beside:
            return self.document
        return zips.zipped({zips.KEPT_PACK: self.document, **self.beside})

    def usable(self) -> dict[Place, bytes]:
        return {place: file for place, file in self.beside.items() if isinstance(file, bytes)}

    def holds_inside(self, reading: Reading) -> bool:
        """Whether some of the media are inside the document, so that its text lacks them."""
        beside = {hashlib.sha256(file).hexdigest() for file in self.usable().values()}
        return bool(reading.media.keys() - reading.emoji.keys() - beside)


def zip_of_files(data: bytes) -> zips.ZipFolder | None:
    """None for anything else, such as an office file."""
    with suppress(RefusedError):
        return zips.opened(io.BytesIO(data)) if data.startswith(zips.STARTS) else None
    return None


def _content(archive: zips.ZipFolder, file: Place) -> bytes | UnusableError:
    try:
        return archive.read(file, limits.MEDIA_FILE_BYTES)
    except UnusableError as reason:
        return reason


def unpacked(source: bytes) -> Bundle:
    """From a reading's `source`."""
    if (archive := zip_of_files(source)) is None:
        return Bundle(source, {})
    if zips.KEPT_PACK.name not in archive.items(TOP):
        return Bundle(b"", {})
    document = _content(archive, zips.KEPT_PACK)
    beside = {file: _content(archive, file) for file in archive.walk()}
    return Bundle(document if isinstance(document, bytes) else b"", beside)


def missing_files(reading: Reading) -> list[str]:
    """The files that the pack names in vain, also as options that are text for lack of them."""
    by_line = (
        {question.line: question for question in reading.pack.recorded()} if reading.pack else {}
    )
    names: list[str] = []
    for problem in reading.problems:
        if problem.kind.code == media_problems.MISSING_FILE.code:
            names.append(str(problem.fields["name"]))
        elif problem.kind.code == problems.NAMES_AS_TEXT.code and problem.line in by_line:
            names += (by_line[problem.line].answer, *by_line[problem.line].wrong)
    return [*dict.fromkeys(names)]


def with_spares(bundle: Bundle, reading: Reading, sent: bytes) -> Bundle:
    """Add more files of the zip that was `sent`, first those whose names may be misspelt."""
    archive = zip_of_files(sent) if bundle.document else None
    folder = archive and next(_folders_with(archive, bundle.document), None)
    if folder is None:
        return bundle
    missing = [name.lower() for name in missing_files(reading)[:SPARE_FILES]]

    def likeness(file: Place) -> float:
        ratios = (SequenceMatcher(None, name, str(file).lower()).quick_ratio() for name in missing)
        return max(ratios, default=0)

    media = (file for file in folder.walk() if has_suffix(file.name, PICTURES + SOUNDS))
    spare = sorted((f for f in media if f not in bundle.beside), key=likeness, reverse=True)
    attachments = Attachments(folder)
    more = {file: attachments.outcome_of(file) for file in spare[:SPARE_FILES]}
    return bundle._replace(beside={**more, **bundle.beside})


def _folders_with(archive: zips.ZipFolder, document: bytes) -> Iterator[zips.ZipFolder]:
    files = [file for file in archive.walk() if not has_suffix(file.name, NO_DOCUMENTS)]
    for file in sorted(files, key=lambda file: len(file.parts))[: limits.ZIP_DOCUMENTS]:
        with suppress(UnusableError):
            if archive.head(file, len(document) + 1) == document:
                yield archive.within(file.parent)
