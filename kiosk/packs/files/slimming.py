"""A teacher's file as the cabinet keeps it: with no picture or sound but those of its pack."""

from collections.abc import Mapping

from kiosk.packs.files.document import Document
from kiosk.packs.media.medium import Medium


def slimmed(data: bytes, document: Document, media: Mapping[str, Medium]) -> bytes:
    """`document` was opened from `data`, and `media` are those of the pack that it gave."""
    return data
