"""How a document shows a picture: cut, mirrored and turned."""

from typing import NamedTuple

Crop = tuple[float, float, float, float]
"""The shares of the upright picture that are cut off at its left, top, right and bottom."""
WHOLE: Crop = (0, 0, 0, 0)


class Framing(NamedTuple):
    """The steps are taken in this order."""

    crop: Crop = WHOLE
    mirrored: bool = False
    """Left and right are swapped."""
    turn: float = 0
    """Degrees, clockwise."""

    @staticmethod
    def of(crop: Crop | None, *, mirrored: bool, turn: float) -> "Framing":
        """A document's negative crop is only a margin."""
        left, top, right, bottom = (min(1, max(0, share)) for share in crop or WHOLE)
        return Framing((left, top, right, bottom), mirrored, turn % 360)


AS_IT_IS = Framing()
