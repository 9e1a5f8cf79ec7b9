"""What the child process tells the cabinet about one frame."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.base.answer_cards import CameraView

MOST_FRAMES_A_SECOND = 10
MOST_ASKEW = 30
"""In degrees from upright. Beyond this, it is unclear which letter is meant."""
LEAST_TALLNESS = 0.6
"""Below this, the card lies on a desk or is tipped away."""

Point = Sequence[float]


class Sighting:
    """One card in one frame. The child works out its measures, since the cabinet has no time."""

    def __init__(self, number: int, corners: Sequence[Point]) -> None:
        """The marker's `corners`, in pixels, run clockwise from the one that is top left for A."""
        self.number, self.corners = number, corners
        a, b, c, d = (complex(*corner) for corner in corners)
        right, down = (b - a + c - d) / 2, (d - a + c - b) / 2
        self.centre, self.side = (a + b + c + d) / 4, max(abs(right), abs(down))
        self.degrees = math.degrees(math.atan2(-right.imag, down.imag)) % 360
        """How far it is turned anticlockwise as the camera sees it: 0 for A, 90 for B.

        Only the heights of its corners count, since a tilted card looks sheared sideways.
        """
        self.tallness = math.hypot(right.imag, down.imag) / (math.hypot(right.real, down.real) or 1)
        """Its height over its width: 1 if it faces the camera, and less the flatter it lies."""
        quarters = round(self.degrees / 90)
        upright = abs(self.degrees - 90 * quarters) <= MOST_ASKEW
        self.option = quarters % 4 if upright and self.tallness >= LEAST_TALLNESS else None
        """The option that is clearly on top, if there is one."""


class Frame(NamedTuple):
    seconds: float
    """When it was taken. Only differences count."""
    sightings: Sequence[Sighting]
    view: CameraView | None = None
