"""What the child process tells the cabinet about one frame."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.base.answer_cards import CameraView

Point = Sequence[float]


class Sighting(NamedTuple):
    """One card in one frame."""

    number: int
    corners: Sequence[Point]
    """Of its marker, in pixels. They run clockwise from the one that is top left for A."""

    @property
    def _axes(self) -> tuple[complex, complex]:
        """The marker's own rightward and downward edge, as they lie in the picture."""
        a, b, c, d = (complex(*corner) for corner in self.corners)
        return (b - a + c - d) / 2, (d - a + c - b) / 2

    @property
    def centre(self) -> complex:
        return sum(complex(*corner) for corner in self.corners) / 4

    @property
    def side(self) -> float:
        return max(map(abs, self._axes))

    @property
    def degrees(self) -> float:
        """How far it is turned anticlockwise as the camera sees it: 0 for A, 90 for B.

        Only the heights of its corners count, since a tilted card looks sheared sideways.
        """
        right, down = self._axes
        return math.degrees(math.atan2(-right.imag, down.imag)) % 360

    @property
    def tallness(self) -> float:
        """Its height over its width: 1 if it faces the camera, and less the flatter it lies."""
        right, down = self._axes
        return math.hypot(right.imag, down.imag) / math.hypot(right.real, down.real)


class Frame(NamedTuple):
    seconds: float
    """When it was taken. Only differences count."""
    sightings: Sequence[Sighting]
    view: CameraView | None = None
