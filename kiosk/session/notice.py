"""Something that the cabinet has to tell whoever stands in front of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from kiosk.session.media import MediaSource


class Picture(NamedTuple):
    media: MediaSource
    hash: str


@dataclass(frozen=True)
class Notice:
    heading: str
    lines: Sequence[str] = ()
    good: bool = True
    icon: str = "usb"
    picture: Picture | None = None
    """That of a question which it quotes."""


class Work(NamedTuple):
    """What the cabinet is busy with, and how much of it is done, from 0 to 1."""

    heading: str
    share: float


class NoticeBoard(Protocol):
    work: Work | None

    def post(self, *notices: Notice) -> None: ...
