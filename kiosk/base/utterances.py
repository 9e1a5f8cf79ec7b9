"""What the speech program is asked to say."""

from typing import NamedTuple


class Said(NamedTuple):
    text: str
    language: str


PAUSE = Said("", "")

Utterance = tuple[Said, ...]
