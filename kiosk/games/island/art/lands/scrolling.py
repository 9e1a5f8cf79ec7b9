"""A picture that is much larger than the screen, and scrolls."""

from pygame import Rect, Surface, transform

from kiosk.engine.palette import INK
from kiosk.engine.sprites import SCALE

_STRIP = 16
"""So many rows or columns are converted at a time. Fewer would take nearly as long."""


class ScrollingPicture:
    """It is stored at a byte an art pixel. Only what comes into view is converted for the screen.

    The converted part wraps round at its edges, so nothing in it ever has to be moved.
    """

    def __init__(self, indexed: Surface) -> None:
        self._whole, self.size = indexed, (indexed.width * SCALE, indexed.height * SCALE)
        self._converted, self._view = Surface((0, 0)), Rect()

    def draw(self, canvas: Surface, view: Rect) -> None:
        """The canvas must be clipped to within the view's size. Below the picture there is ink."""
        if not self._view.contains(view):
            corner = view.x - view.x % _STRIP, view.y - view.y % _STRIP
            self._move_to(Rect(corner, (view.width + _STRIP, view.height + _STRIP)))
        converted, (width, height) = self._converted, self._converted.size
        x, y = -(view.x % width), -(view.y % height)
        canvas.fblits([(converted, (x + dx, y + dy)) for dx in (0, width) for dy in (0, height)])
        if (beyond := view.bottom - self.size[1]) > 0:
            canvas.fill(INK, (0, view.height - beyond, view.width, beyond))

    def _move_to(self, view: Rect) -> None:
        if view.size != self._view.size:
            # With an odd width, SDL's copy goes through the processor's cache; see `solid`.
            self._converted, self._view = Surface((view.width | 1, view.height)), Rect()
        kept, self._view = view.clip(self._view), view
        if not kept:
            self._convert(view)
            return
        if across := view.width - kept.width:
            left = view.x if kept.x > view.x else kept.right
            self._convert(Rect(left, view.y, across, view.height))
        if down := view.height - kept.height:
            top = view.y if kept.y > view.y else kept.bottom
            self._convert(Rect(view.x, top, view.width, down))

    def _convert(self, part: Rect) -> None:
        width, height = self._converted.size
        x, y = part.x % width, part.y % height
        corners = [(x - dx, y - dy) for dx in (0, width) for dy in (0, height)]
        left, top = part.x // SCALE, part.y // SCALE
        size = (part.right + 1) // SCALE - left, (part.bottom + 1) // SCALE - top
        if art := self._whole.get_rect().clip((left, top), size):
            large = transform.scale_by(self._whole.subsurface(art), SCALE)
            piece = part.move(-art.x * SCALE, -art.y * SCALE)
            self._converted.blits([(large, corner, piece) for corner in corners], False)
