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
        """How far it is turned anticlockwise as the camera sees it: 0 for A, 90 for B."""
        right, down = self._axes
        both = right + down * -1j
        return math.degrees(math.atan2(-both.imag, both.real)) % 360

    @property
    def facing(self) -> float:
        """Its shortest width over its longest: 1 if it faces the camera, 0 if edge on."""
        right, down = self._axes
        square, skew = abs(right + down * -1j), abs(right - down * -1j)
        return (square - skew) / (square + skew)


class Frame(NamedTuple):
    seconds: float
    """When it was taken. Only differences count."""
    sightings: Sequence[Sighting]
    view: CameraView | None = None
