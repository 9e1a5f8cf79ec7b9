"""What a browser sends. The server remembers nothing, so every request brings the whole file."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from kiosk.i18n import LANGUAGES, Translator, translator
from kiosk.packs import limits
from kiosk.packs.decoding import tidy
from kiosk.packs.imports.entries import Direction, Recipe
from kiosk.packs.model import Form
from kiosk.packs.reading import Reading, read_pack, title_of

T = TypeVar("T")

REQUEST_BYTES = limits.FILE_BYTES * 4 // 3 + 16_384
"""The largest file in base64, and the other fields."""
LONGEST_TITLE = 100


@dataclass(frozen=True)
class Upload:
    data: bytes = field(repr=False)
    name: str
    title: str
    """For a file that has none inside, if the teacher does not want its name used."""
    language: str
    """The page's. It stands in for the cabinet's where the file names none."""
    recipe: Recipe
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
        return read_pack(self.data, title or _("My questions"), self.language, recipe=self.recipe)


def upload_of(fields: object, language: str) -> Upload:
    """From a request's JSON. Raises ValueError if it is not as the page's script writes it."""
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    spoken, form = _field(fields, "language", str), _field(fields, "form", str)
    asked, answered = _field(fields, "asked", int), _field(fields, "answered", int)
    if spoken not in (None, *LANGUAGES) or min(asked or 0, answered or 0) < 0:
        raise ValueError("no such language or column")
    direction = Direction(_field(fields, "direction", str) or Direction.FORWARD)
    return Upload(
        data=base64.b64decode(_field(fields, "data", str) or "", validate=True),
        name=_line(fields, "name"),
        title=_line(fields, "title"),
        language=language,
        recipe=Recipe(asked, answered, direction, spoken),
        number=_field(fields, "number", int) or 1,
        form=Form(form) if form else None,
        answer=_line(fields, "answer"),
    )


def _line(fields: Mapping[str, object], name: str) -> str:
    return tidy((_field(fields, name, str) or "")[: limits.PROMPT])


def _field(fields: Mapping[str, object], name: str, kind: type[T]) -> T | None:
    value = fields.get(name)
    if value is None or isinstance(value, kind):
        return value
    raise ValueError(f"{name} is no {kind.__name__}")
