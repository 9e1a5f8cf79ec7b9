"""How large a file may be. Only one that holds pictures or recordings may pass the usual limit."""

import re

from kiosk.packs import limits
from kiosk.packs.media.zips import STARTS

_MOODLE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?>(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*)<quiz\b", re.DOTALL
)
_MOODLE_FILE = re.compile(rb"<file\b[^<>]*>[^<]*")
_RICH_TEXT, _PDF, _OLD_OFFICE = b"{\\rtf", b"%PDF-", b"\xd0\xcf\x11\xe0"
_WEB_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?>(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*)<(?:!doctype html|html|meta)\b",
    re.DOTALL | re.IGNORECASE,
)
HEAD_BYTES = 4096


def most_bytes(head: bytes) -> int:
    """The limit for a file that starts like this."""
    if head.startswith((*STARTS, _RICH_TEXT)) or _WEB_PAGE.match(head[:HEAD_BYTES]):
        return limits.MEDIA_FILE_BYTES
    if head.startswith(_PDF):
        return limits.PDF_BYTES
    if head.startswith(_OLD_OFFICE):
        return limits.OLD_EXCEL_BYTES
    return limits.MOODLE_BYTES if _MOODLE.match(head[:HEAD_BYTES]) else limits.FILE_BYTES


def exceeded_limit(data: bytes) -> int | None:
    """The limit in bytes that the file is past, if any. A reader checks its own text."""
    if len(data) > (most := most_bytes(data)):
        return most
    if len(data) > limits.FILE_BYTES and _MOODLE.match(data[:HEAD_BYTES]):
        held = sum(file.end() - file.start() for file in _MOODLE_FILE.finditer(data))
        return limits.FILE_BYTES if len(data) - held > limits.FILE_BYTES else None
    return None
