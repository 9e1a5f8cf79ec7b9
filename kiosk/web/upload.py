"""What a browser sends. The server remembers nothing, so every request brings the whole file."""

import binascii
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from kiosk.base.i18n import Translator, translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.import_options import Columns, Direction, ImportOptions
from kiosk.packs.model import Form
from kiosk.packs.reading import Reading, read_pack, title_of
from kiosk.packs.text import tidy
from kiosk.web.bundles import unpacked

T = TypeVar("T")

REQUEST_BYTES, TEXT_REQUEST_BYTES = (
    most * 4 // 3 + 65_536 for most in (limits.MEDIA_FILE_BYTES, limits.FILE_BYTES)
)
"""The largest file with and without media, in base64, and the other fields."""
LONGEST_TITLE = 100


@dataclass(frozen=True)
class Upload:
    data: bytes = field(repr=False)
    beside: bytes = field(repr=False)
    """For a text that was edited on the page, the bundle with its pictures and recordings."""
    name: str
    title: str
    """The title for a file that names none, if the teacher does not want the file's name used."""
    language: str
    """The page's language. It stands in for the cabinet's where the file names none."""
    options: ImportOptions
    number: int
    """The question to preview, from 1."""
    form: Form | None
    answer: str
    size: int
    """That of the whole file, of which `data` is only the start while its limit is asked for."""

    @property
    def translator(self) -> Translator:
        return translator(self.language)

    def read(self) -> Reading:
        _, data = self.translator, self.data
        title = (self.title or title_of(Path(self.name)))[:LONGEST_TITLE].strip()
        if self.beside:
            data = unpacked(self.beside)._replace(document=data).packed()
        read = partial(
            read_pack,
            title=title or _("My questions"),
            language=self.language,
            options=self.options,
        )
        reading = read(data)
        if self.title and reading.source and reading.title != title:  # a zip's member gave it
            return read(reading.source)
        return reading


def upload_of(fields: object, language: str) -> Upload:
    """From a request's JSON. Raises ValueError if it is not as the page's script writes it."""
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    spoken, form = _field(fields, "language", str), _field(fields, "form", str)
    if spoken not in (None, *LANGUAGES):
        raise ValueError("no such language")
    columns = tuple(map(_columns, _field(fields, "columns", list) or ()))
    subject = _line(fields, "subject")[: limits.SUBJECT].strip() or None
    direction = Direction(_field(fields, "direction", str) or Direction.FORWARD)
    data = _bytes(fields, "data")
    return Upload(
        data=data,
        beside=_bytes(fields, "beside"),
        name=_line(fields, "name"),
        title=_line(fields, "title"),
        language=language,
        options=ImportOptions(_field(fields, "layout", str), columns, direction, spoken, subject),
        number=_field(fields, "number", int) or 1,
        form=Form(form) if form else None,
        answer=_line(fields, "answer"),
        size=_field(fields, "size", int) or len(data),
    )


def _columns(fields: object) -> Columns:
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    table, asked, answered = (
        _field(fields, name, int) or 0 for name in ("table", "asked", "answered")
    )
    if min(asked, answered) < 0:
        raise ValueError("no such column")
    left_out = bool(_field(fields, "leftOut", bool))
    return Columns(_field(fields, "sheet", str) or "", table, asked, answered, left_out=left_out)


def _bytes(fields: Mapping[str, object], name: str) -> bytes:
    return binascii.a2b_base64(_field(fields, name, str) or "", strict_mode=True)


def as_field(data: bytes) -> str:
    """Bytes as they go into a reply."""
    return binascii.b2a_base64(data, newline=False).decode()


def _line(fields: Mapping[str, object], name: str) -> str:
    return tidy((_field(fields, name, str) or "")[: limits.PROMPT])


def _field(fields: Mapping[str, object], name: str, kind: type[T]) -> T | None:
    value = fields.get(name)
    if value is None or isinstance(value, kind):
        return value
    raise ValueError(f"{name} is no {kind.__name__}")
