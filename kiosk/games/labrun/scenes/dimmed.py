"""What is behind an airlock's questions. It stands still, so it is one picture."""

from collections.abc import Hashable

import pygame

from kiosk.engine import stillness
from kiosk.engine.sprites import quick_to_copy
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.scenes.building import VIEW, Building
from kiosk.games.labrun.scenes.display import BOTTOM, Display
from kiosk.ui import theme

_DISPLAY_ROWS = VIEW.move_to(height=BOTTOM)


class Dimmed:
    """The darkened building, with the display on it."""

    def __init__(self, run: Run, building: Building, display: Display) -> None:
        self._run, self._building, self._display = run, building, display
        self._picture: pygame.Surface | None = None
        self._place: Hashable = None
        self._reading: Hashable = None

    def forget(self) -> None:
        """It saves a megabyte."""
        self._picture = self._place = None

    def draw(self, canvas: pygame.Surface, camera: int, tick: int) -> None:
        picture = self._picture = self._picture or quick_to_copy(VIEW.size)
        clip = canvas.get_clip()
        if (place := (camera, self._run.airlock)) == self._place:
            canvas.blit(picture)
        else:
            _lift_clip(canvas)
            self._building.draw(canvas, self._run, camera, tick)
            self._building.draw_liquids(canvas, camera, tick)
            theme.dim(canvas)
            picture.blit(canvas)
            self._place, self._reading = place, None
        if (reading := self._display.reading_while_frozen(tick)) != self._reading:
            _lift_clip(canvas)
            canvas.blit(picture, (0, 0), _DISPLAY_ROWS)  # a tall panel may have hidden some
            self._display.draw(canvas, tick, frozen=True)
            picture.blit(canvas, (0, 0), _DISPLAY_ROWS)
            self._reading = reading
        canvas.set_clip(clip)


def _lift_clip(canvas: pygame.Surface) -> None:
    """The picture has to be whole, so it is painted over the panel too."""
    canvas.set_clip(None)
    stillness.spoilt()
