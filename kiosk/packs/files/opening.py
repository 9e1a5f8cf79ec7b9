"""Which kind of file some bytes are, and which reader they go to.

A reader's library is imported only when its kind of file comes.
"""

import io
import re
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import filetype

from kiosk.packs import import_problems, problems
from kiosk.packs.files import archives, text
from kiosk.packs.files.document import Document
from kiosk.packs.problems import RefusedError

if TYPE_CHECKING:
    from kiosk.packs.media.attachments import Attachments

_RICH_TEXT, _ARCHIVE, _OLD_OFFICE, _PDF = b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_TEXT_PARTS = ("word/document.xml", "content.xml")
_PEEK_BYTES = 400_000
_MOST_PARAGRAPHS_AND_CELLS = 600_000


def is_text(head: bytes) -> bool:
    formatted = head.startswith((_RICH_TEXT, _ARCHIVE, _OLD_OFFICE, _PDF))
    return not formatted and text.decode(head[:4096]) is not None


def open_document(data: bytes, language: str, attachments: "Attachments | None" = None) -> Document:
    """Raises RefusedError. `language` decides how a sheet's numbers are written.

    The document's pictures and sounds are embedded in `attachments`.
    """
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of what a library would lose if it saved the file
            return _open(data, language)
    except RefusedError:
        raise
    except (MemoryError, RecursionError) as error:
        raise RefusedError(import_problems.TOO_INTRICATE) from error
    except Exception as error:  # whatever a library raises over a file that it cannot follow
        raise RefusedError(import_problems.DAMAGED) from error


def _open(data: bytes, language: str) -> Document:
    if data.startswith(_ARCHIVE):
        return _open_archive(data, language)
    if data.startswith(_RICH_TEXT):
        from kiosk.packs.files import rich_text

        return Document("rtf", [rich_text.read(data)])
    if data.startswith(_PDF):
        from kiosk.packs.files import pdf

        return Document("pdf", [pdf.read(data)])
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise RefusedError(import_problems.PASSWORD)
        if any(name.encode("utf-16-le") in data for name in ("WordDocument", "PowerPoint Doc")):
            raise RefusedError(problems.NOT_PLAIN_TEXT)
        from kiosk.packs.files import old_excel

        return old_excel.read(data, language)
    if not is_text(data) and filetype.is_image(data):
        raise RefusedError(import_problems.PICTURE)
    return text.read(data)


def _open_archive(data: bytes, language: str) -> Document:
    parts, file = archives.checked_parts(data), io.BytesIO(data)
    pieces = (b"<w:p>", b"<w:p ", b"<c ", b"<text:p")
    if sum(xml.count(tag) for xml in parts.values() for tag in pieces) > _MOST_PARAGRAPHS_AND_CELLS:
        raise RefusedError(import_problems.TOO_INTRICATE)
    if re.search(b"opendocument.(?:text|spreadsheet|presentation)", parts.get("mimetype", b"")):
        from kiosk.packs.files import libreoffice

        return libreoffice.read(file, parts)
    if any(name.startswith("word/") for name in parts):
        from kiosk.packs.files import word

        return Document("docx", [word.read(file)])
    if "xl/workbook.xml" in parts:
        from kiosk.packs.files import excel

        return excel.read(file, language)
    if "ppt/presentation.xml" in parts:
        from kiosk.packs.files import powerpoint

        return Document("pptx", [powerpoint.read(file)])
    if any(name.startswith("collection.anki2") for name in parts):
        from kiosk.packs.files import anki_package

        return Document("apkg", [anki_package.read(file)])
    if "h5p.json" in parts:
        raise RefusedError(import_problems.H5P)
    if any(re.search(b"imsqti|questestinterop", xml) for xml in parts.values()):
        raise RefusedError(import_problems.QTI)
    formatted = "mimetype" in parts or any(name.endswith((".iwa", ".bin")) for name in parts)
    raise RefusedError(problems.NOT_PLAIN_TEXT if formatted else import_problems.ARCHIVE)


def peek_text(path: Path, head: bytes) -> str:
    """Roughly how a word processor's file begins. It is quick enough for every file on a stick."""
    if head.startswith(_RICH_TEXT):
        return re.sub(r"\\[a-z]+-?\d* ?|[{}\r\n]", "", head.decode("latin-1"))
    if head.startswith(_ARCHIVE):
        with suppress(Exception), zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if member.filename in _TEXT_PARTS and member.compress_type in archives.PACKINGS:
                    with archive.open(member) as file:
                        xml = file.read(_PEEK_BYTES).decode(errors="replace")
                    return re.sub("<[^<>]*>", "", xml)
    return ""
