"""A USB stick that is plugged in."""

from pathlib import Path
from typing import NamedTuple


class Stick(NamedTuple):
    name: str
    """A name that is different each time the stick is plugged in."""
    places: tuple[Path, ...]
    """Where its partitions are mounted. Empty if the stick cannot be read."""
    identity: str = ""
    """An id that stays the same until the stick is formatted.

    It is empty if nothing tells this stick from others.
    """
