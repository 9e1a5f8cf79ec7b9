"""What kind of file some bytes are, and the text or the sheets in it."""

import re
import zipfile
from pathlib import Path
from typing import NamedTuple

from kiosk.packs import problems
from kiosk.packs.decoding import decode
from kiosk.packs.imports import archives, troubles
from kiosk.packs.imports.entries import RefusedError
from kiosk.packs.imports.workbooks import Sheet, sheets_of

RICH_TEXT, ARCHIVE, OLD_OFFICE, PDF = b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei"
    rb"|avif|mif)",
    re.S,
)
_WORD, _OPEN_DOCUMENT = "word/document.xml", "content.xml"
_LOCKED_XLS = re.compile(rb"\x09\x08\x10\0\0\x06\x05\0.{12}(?:\x86\0\0\0)?\x2f\0", re.S)
"""A workbook's first record, and then the one that holds its key."""
_GLIMPSE = 400_000


class Content(NamedTuple):
    text: str = ""
    headings: frozenset[str] = frozenset()
    sheets: list[Sheet] | None = None
    kind: str = "text"


def is_plain(head: bytes) -> bool:
    return not (
        head.startswith((RICH_TEXT, ARCHIVE, OLD_OFFICE, PDF))
        or _PICTURE.match(head)
        or _is_binary(head)
    )


def _is_binary(data: bytes) -> bool:
    head = decode(data[:1024])
    return 20 * len(re.findall("[\0-\x08\x0e-\x19]", head)) > len(head)


def content_of(data: bytes, language: str) -> Content:
    """Raises RefusedError. `language` decides how a sheet's numbers are written."""
    if is_plain(data):
        return Content(decode(data))
    from kiosk.packs.imports import documents

    if data.startswith(RICH_TEXT):
        return Content(documents.text_of_rtf(data), kind="rtf")
    if data.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data or _LOCKED_XLS.search(data):
            raise RefusedError(troubles.PASSWORD)
        if "WordDocument".encode("utf-16-le") in data:
            raise RefusedError(problems.NOT_PLAIN_TEXT)
        return Content(sheets=sheets_of(data, language), kind="xls")
    if not data.startswith(ARCHIVE):
        raise RefusedError(
            problems.NOT_PLAIN_TEXT
            if data.startswith(PDF)
            else troubles.PICTURE
            if _PICTURE.match(data)
            else troubles.BINARY
        )
    parts = archives.unpack(data)
    mime = parts.get("mimetype", b"")
    if _WORD in parts:
        return Content(*documents.text_of(parts[_WORD]), kind="docx")
    if b"opendocument.text" in mime:
        return Content(*documents.text_of(parts.get(_OPEN_DOCUMENT, b"")), kind="odt")
    if b"opendocument.spreadsheet" in mime or any(name.startswith("xl/") for name in parts):
        return Content(sheets=sheets_of(parts, language), kind="ods" if mime else "xlsx")
    formatted = mime or any(name.endswith(".iwa") or name.startswith("ppt/") for name in parts)
    raise RefusedError(problems.NOT_PLAIN_TEXT if formatted else troubles.BINARY)


def glimpse(path: Path, head: bytes) -> str:
    """Roughly how a document's text begins, without reading all of it."""
    if head.startswith(RICH_TEXT):
        return re.sub(r"\\[a-z]+-?\d* ?|[{}\r\n]", "", head.decode("latin-1"))
    if not head.startswith(ARCHIVE):
        return ""
    try:
        with zipfile.ZipFile(path) as archive:
            names = [m for m in archive.infolist() if m.filename in (_WORD, _OPEN_DOCUMENT)]
            if not names or names[0].compress_type not in archives.PACKINGS:
                return ""
            with archive.open(names[0]) as file:
                return re.sub("<[^<>]*>", "", file.read(_GLIMPSE).decode(errors="replace"))
    except archives.ZIP_ERRORS:
        return ""
