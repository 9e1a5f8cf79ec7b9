"""A plane of the backdrop: a picture that repeats sideways, and small things that move in it."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat

import pygame

from kiosk.engine.painting import Layer
from kiosk.engine.sprites import SCALE, enlarged, packed, quick_to_copy
from kiosk.games.labrun import CACHES

FLOOR = 140
WALL_FOOT = 120
FURNITURE_FOOT = 131
DECORATION_FOOT = 135
"""The farther a thing is, the higher up it meets the ground."""


class Plane(Layer):
    """A layer on which whatever is put across one side comes back in at the other."""

    def __init__(self, width: int, ink: str = ".") -> None:
        super().__init__((width, FLOOR), ink)
        self.loops: list[tuple[Sequence[Layer], int, int, int]] = []

    def put(self, other: Layer, x: float = 0, y: float = 0) -> None:
        x %= self.width
        super().put(other, x, y)
        super().put(other, x - self.width, y)

    def set_back(self, foot: int) -> None:
        """Move the picture up to row `foot`, so that nothing in it looks like an obstacle."""
        lift, picture = FLOOR - foot, self.copy()
        self.fill(".", 0, 0, *self.size)
        super().put(picture, 0, -lift)
        self.loops = [(frames, x, y - lift, hold) for frames, x, y, hold in self.loops]

    def animate(self, frames: Sequence[Layer], x: int, y: int, hold: int) -> None:
        """Frames in a loop with their corner at x, y, each shown for `hold` ticks."""
        self.loops.append((frames, x, y, hold))


Painting = Generator[None, None, Plane]


@dataclass(frozen=True)
class Strip:
    """A plane at canvas size, which moves at `percent` of the camera's speed."""

    picture: Callable[[], pygame.Surface]
    percent: int
    loops: Sequence[tuple[Sequence[pygame.Surface], int, int, int]]

    def blits(self, camera_x: int, tick: int) -> list[tuple[pygame.Surface, tuple[int, int]]]:
        picture = self.picture()
        width = picture.width
        # Shift by whole art pixels, or the dithering would flicker.
        shift = camera_x * self.percent // (100 * SCALE) * SCALE % width
        blits = [(picture, (-shift, 0)), (picture, (width - shift, 0))]
        for n, (frames, x, y, hold) in enumerate(self.loops):
            frame = frames[(tick // hold + n) % len(frames)]
            reach = frame.get_width()
            blits.append((frame, ((x - shift + reach) % width - reach, y)))
        return blits


@CACHES.keep_last(2)
def _wall(plane: Plane) -> pygame.Surface:
    """A wall's surface takes nearly a megabyte and is quick to make, so few are cached."""
    indexed = plane.indexed()
    (wall := quick_to_copy(indexed.size)).blit(indexed)
    return wall


def forget_walls() -> None:
    """For when a run is over. The next one begins with another wall anyway."""
    _wall.cache_clear()  # type: ignore[attr-defined]


def prepared(plane: Plane, percent: int, opaque: bool) -> Generator[None, None, Strip]:
    picture: Callable[[], pygame.Surface] = partial(_wall, plane)
    if not opaque:
        small = plane.keyed()
        yield
        large = enlarged(small)
        yield
        picture = repeat(packed(large)).__next__
        yield
    loops = []
    for frames, x, y, hold in plane.loops:
        loops.append(([frame.sprite() for frame in frames], x * SCALE, y * SCALE, hold))
        yield
    return Strip(picture, percent, loops)
