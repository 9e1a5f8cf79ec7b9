"""A picture or recording as the cabinet keeps it."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum


class MediumKind(StrEnum):
    """The value is the file's suffix."""

    PNG = "png"
    JPEG = "jpg"
    OGG = "ogg"


@dataclass(frozen=True, slots=True)
class Medium:
    """A picture is upright and fits the canvas. A recording is levelled. Neither has metadata."""

    kind: MediumKind
    data: bytes = field(repr=False)

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.data).hexdigest()
