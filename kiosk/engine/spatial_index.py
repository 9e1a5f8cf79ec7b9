"""Finding what is in view among hundreds of things, without a loop in Python."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from pygame import Rect

T = TypeVar("T")


class SpatialIndex(Generic[T]):
    """Things that each stay inside a box. They are found in the order in which they were given."""

    def __init__(self, things: Iterable[tuple[T, Rect]]) -> None:
        pairs = list(things)
        self._things, self._boxes = [thing for thing, _ in pairs], [box for _, box in pairs]

    def touching(self, box: Rect) -> Iterator[T]:
        return map(self._things.__getitem__, box.collidelistall(self._boxes))
