"""Something that the cabinet has to tell whoever stands in front of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Notice:
    heading: str
    lines: Sequence[str] = ()
    good: bool = True
    icon: str = "usb"


class NoticeBoard(Protocol):
    def post(self, *notices: Notice) -> None: ...
