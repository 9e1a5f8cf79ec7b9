"""Where a screen gets the pictures and recordings of questions, without waiting for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from kiosk.packs.media.medium import Medium

T = TypeVar("T")


class MediaSource(Protocol):
    def fetch(
        self, medium_hash: str, convert: Callable[[Medium], T], then: Callable[[T | None], object]
    ) -> None:
        """Run `convert` outside the frame loop, and `then` inside it, with None for no medium."""


@dataclass(frozen=True)
class GivenMedia:
    """The media of a file that has been read but not stored. They are converted at once."""

    media: Mapping[str, Medium] = field(default_factory=dict)

    def fetch(
        self, medium_hash: str, convert: Callable[[Medium], T], then: Callable[[T | None], object]
    ) -> None:
        medium = self.media.get(medium_hash)
        then(convert(medium) if medium else None)
