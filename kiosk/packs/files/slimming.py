"""A teacher's file as the cabinet keeps it: with no picture or sound but those of its pack,
whichever way round it is asked.

It reads again to the same pack. What is left out leaves a short mark of its content, so that
pictures which were alike still are.
"""

import re
from collections.abc import Mapping

from kiosk.packs.files import pdf_pictures, text
from kiosk.packs.files.archives import KEPT, Archive, is_text_part, zipped
from kiosk.packs.files.document import Document
from kiosk.packs.files.inline_data import InlineData
from kiosk.packs.media.medium import Medium
from kiosk.packs.media.names import PICTURES, SOUNDS, has_suffix

_ARCHIVES = ("docx", "pptx", "xlsx", "odt", "odp", "ods", "apkg")
_MEDIA = re.compile(r"(?:.*/)?(?:media|pictures|embeddings)/.+|\d+", re.I)
_THUMBNAIL = re.compile(r"(?:docProps|Thumbnails)/thumbnail\.\w+")
_OF_ANKI = re.compile(r"collection\.anki2.*|media|meta")
_IN_THE_XML = re.compile(rb"(?<=<office:binary-data>)[^<]+")


def slimmed(data: bytes, document: Document, media: Mapping[str, Medium]) -> bytes:
    """`document` was opened from `data`, and `media` are those of the pack that it gave."""
    kept = document.figures.kept(media)
    if document.kind in _ARCHIVES:
        return _archive(data, kept)
    if document.kind == "pdf":
        return pdf_pictures.slimmed(data, kept)
    if document.kind == "xls":
        from kiosk.packs.files.old_excel_records import without_pictures

        return without_pictures(data)[0]
    if document.kind == "rtf":
        inline = InlineData(data, rich_text=True)
    else:
        inline = InlineData(text.with_bytes_for_ascii(data))
    return inline.slimmed(kept) if inline else data


def _archive(data: bytes, kept: Mapping[str, bytes]) -> bytes:
    archive = Archive(data)
    names = [name for name in archive.members if not _THUMBNAIL.fullmatch(name)]
    if not any(
        _MEDIA.fullmatch(name)
        or has_suffix(name, PICTURES + SOUNDS)
        or _IN_THE_XML.search(archive.parts[name])
        for name in names
    ):
        return data

    def content(name: str) -> bytes:
        if is_text_part(name):
            return _IN_THE_XML.sub(b"", archive.parts[name])
        return archive.read(name) if _OF_ANKI.fullmatch(name) else archive.content_of(name).encode()

    members = {name: content(name) for name in archive.members if not name.startswith(KEPT)}
    return zipped(members | dict(kept))
