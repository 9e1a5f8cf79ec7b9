"""How much decoration is drawn. A cabinet that cannot hold its frame rate sheds some.

Only drawing may look at it, and only for what no pupil needs to see.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

from kiosk.engine import stillness

T = TypeVar("T")


class Level(IntEnum):
    FULL = 0
    LESS = 1
    """Half of the sparks, and of what drifts and twinkles."""
    LEAST = 2
    """Nothing drifts or twinkles, backdrops stand still, and Lab run has one plane less."""


level = Level.FULL


def use(new: Level) -> None:
    global level
    level = new
    stillness.changed()


def thinned(things: Sequence[T]) -> Sequence[T]:
    """Those of a crowd of small things that are to be drawn."""
    if not level:
        return things
    return things[::2] if level is Level.LESS else ()


def is_least() -> bool:
    return level is Level.LEAST
