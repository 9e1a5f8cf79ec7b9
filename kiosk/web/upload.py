"""What a browser sends. The server remembers nothing, so every request brings the whole file."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from kiosk.base.i18n import Translator, translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.import_options import Columns, Direction, ImportOptions
from kiosk.packs.model import Form
from kiosk.packs.reading import Reading, read_pack, title_of
from kiosk.packs.text import tidy

T = TypeVar("T")

REQUEST_BYTES = limits.FILE_BYTES * 4 // 3 + 65_536
"""The largest file in base64, and the other fields."""
LONGEST_TITLE = 100


@dataclass(frozen=True)
class Upload:
    data: bytes = field(repr=False)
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

    @property
    def translator(self) -> Translator:
        return translator(self.language)

    def read(self) -> Reading:
        _ = self.translator
        title = (self.title or title_of(Path(self.name)))[:LONGEST_TITLE].strip()
        return read_pack(self.data, title or _("My questions"), self.language, options=self.options)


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
    return Upload(
        data=base64.b64decode(_field(fields, "data", str) or "", validate=True),
        name=_line(fields, "name"),
        title=_line(fields, "title"),
        language=language,
        options=ImportOptions(_field(fields, "layout", str), columns, direction, spoken, subject),
        number=_field(fields, "number", int) or 1,
        form=Form(form) if form else None,
        answer=_line(fields, "answer"),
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


def _line(fields: Mapping[str, object], name: str) -> str:
    return tidy((_field(fields, name, str) or "")[: limits.PROMPT])


def _field(fields: Mapping[str, object], name: str, kind: type[T]) -> T | None:
    value = fields.get(name)
    if value is None or isinstance(value, kind):
        return value
    raise ValueError(f"{name} is no {kind.__name__}")
