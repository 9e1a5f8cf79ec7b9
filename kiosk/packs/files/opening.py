"""Which kind of file some bytes are, and which reader they go to.

A reader's library is imported only when its kind of file comes.
"""

import re
import warnings
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import filetype

from kiosk.base.printouts import is_printout
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files import archives, text
from kiosk.packs.files.document import Document
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.inline_data import InlineData
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.problems import RefusedError

_RICH_TEXT, _ARCHIVE, _OLD_OFFICE, _PDF = b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_OLD_EXCEL_RECORDS = b"\x09\x08\x10\x00\x00\x06"
_TEXT_PARTS = ("word/document.xml", "content.xml")
_PEEK_BYTES = 400_000
_MOST_PARAGRAPHS_AND_CELLS = 600_000


def is_text(head: bytes) -> bool:
    formatted = head.startswith((_RICH_TEXT, _ARCHIVE, _OLD_OFFICE, _OLD_EXCEL_RECORDS, _PDF))
    return not formatted and text.decode(head[:4096]) is not None


def open_document(data: bytes, language: str, attachments: Attachments | None = None) -> Document:
    """Raises RefusedError. `language` decides how a sheet's numbers are written.

    The document's pictures and sounds go to `attachments`, or else are only placeholders.
    """
    figures = Figures(attachments)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of what a library would lose if it saved the file
            return replace(_open(data, language, figures), figures=figures)
    except RefusedError:
        raise
    except (MemoryError, RecursionError) as error:
        raise RefusedError(import_problems.TOO_INTRICATE) from error
    except Exception as error:  # whatever a library raises over a file that it cannot follow
        raise RefusedError(import_problems.DAMAGED) from error


def _open(data: bytes, language: str, figures: Figures) -> Document:
    if data.startswith(_ARCHIVE):
        return _open_archive(archives.Archive(data), language, figures)
    if data.startswith(_RICH_TEXT):
        from kiosk.packs.files import rich_text

        lifted = InlineData(data, rich_text=True).lifted(figures)
        return Document("rtf", [rich_text.read(_within_the_limit(lifted), figures)])
    if data.startswith(_PDF):
        if is_printout(data):
            raise RefusedError(import_problems.PRINTOUT)
        from kiosk.packs.files import pdf

        return Document("pdf", [pdf.read(data, figures)])
    if data.startswith((_OLD_OFFICE, _OLD_EXCEL_RECORDS)):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise RefusedError(import_problems.PASSWORD)
        if any(name.encode("utf-16-le") in data for name in ("WordDocument", "PowerPoint Doc")):
            raise RefusedError(problems.NOT_PLAIN_TEXT)
        from kiosk.packs.files import old_excel, old_excel_records

        cells, pictures = old_excel_records.without_pictures(data)
        return replace(old_excel.read(_within_the_limit(cells), language), lost_pictures=pictures)
    if not is_text(data) and filetype.is_image(data):
        raise RefusedError(import_problems.PICTURE)
    if inline := InlineData(text.with_bytes_for_ascii(data)):
        data = inline.lifted(figures)
    return text.read(_within_the_limit(data), figures)


def _within_the_limit(lifted: bytes) -> bytes:
    """Only its pictures and sounds may make a text file larger."""
    if len(lifted) > limits.FILE_BYTES:
        raise RefusedError(problems.FILE_TOO_LARGE, limit=limits.FILE_MEGABYTES)
    return lifted


def _open_archive(archive: archives.Archive, language: str, figures: Figures) -> Document:
    parts = archive.parts
    pieces = (b"<w:p>", b"<w:p ", b"<c ", b"<text:p")
    if sum(xml.count(tag) for xml in parts.values() for tag in pieces) > _MOST_PARAGRAPHS_AND_CELLS:
        raise RefusedError(import_problems.TOO_INTRICATE)
    if re.search(b"opendocument.(?:text|spreadsheet|presentation)", parts.get("mimetype", b"")):
        from kiosk.packs.files import libreoffice

        return libreoffice.read(archive, figures)
    if any(name.startswith("word/") for name in parts):
        from kiosk.packs.files import word

        return Document("docx", [word.read(archive, figures)])
    if "xl/workbook.xml" in parts:
        from kiosk.packs.files import excel

        return excel.read(archive, figures, language)
    if "ppt/presentation.xml" in parts:
        from kiosk.packs.files import powerpoint

        return Document("pptx", [powerpoint.read(archive, figures)])
    if any(name.startswith("collection.anki2") for name in parts):
        from kiosk.packs.files import anki_package

        return Document("apkg", [anki_package.read(archive, figures)])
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
