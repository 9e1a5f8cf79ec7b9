"""How a long job for the teacher went."""

from typing import NamedTuple


class JobResult(NamedTuple):
    good: bool
    lines: list[str]
