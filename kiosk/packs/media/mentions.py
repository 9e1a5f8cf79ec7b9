"""Which files a document names, found before its layout is known."""

import re
from collections.abc import Iterator

from kiosk.packs.media.attachments import Attachments, check_count
from kiosk.packs.media.names import PICTURES, SOUNDS

_SUFFIX = re.compile(rf"(?:{'|'.join(map(re.escape, PICTURES + SOUNDS))})\b", re.IGNORECASE)
_BETWEEN_FIELDS = (re.compile(r"[\t\n|;:]"), re.compile(r"[\t\n|;:,=\"]| [-–] "))
_LONGEST_LINE = 5000


def note_mentions(texts: Iterator[str], attachments: Attachments) -> None:
    """Add them to `attachments.named`, unopened. Raises RefusedError if they are too many."""
    for text in texts:
        if len(text) <= _LONGEST_LINE and not text.startswith("#") and _SUFFIX.search(text):
            for field in {f.strip() for between in _BETWEEN_FIELDS for f in between.split(text)}:
                if not attachments.names_a_picture(field):
                    attachments.names_a_sound(field)
    check_count(len(attachments.named))
