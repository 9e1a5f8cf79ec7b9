"""The filmed room: the camera, the seats and what stands still. Lengths are in metres."""

import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 1920, 1080
NEAREST, FARTHEST = 2, 8
_FOCAL = WIDTH / 2 / math.tan(math.radians(70 / 2))
_CAMERA_HEIGHT, _CAMERA_DOWN = 2.0, math.radians(13)
_DESK = 0.7
_APART, _PLACES_TRIED = 0.19, 400
"""A card and its hands reach this far from its middle."""

Floats = NDArray[np.floating]


def project(points: Floats) -> Floats:
    """To pixels, from rightwards, height above the floor, and depth into the room."""
    x, below, depth = points[..., 0], _CAMERA_HEIGHT - points[..., 1], points[..., 2]
    cos, sin = math.cos(_CAMERA_DOWN), math.sin(_CAMERA_DOWN)
    scale = _FOCAL / (depth * cos + below * sin)
    return np.stack([WIDTH / 2 + x * scale, HEIGHT / 2 + (below * cos - depth * sin) * scale], -1)


class Seat(NamedTuple):
    """Where a pupil holds up their card."""

    x: float
    height: float
    depth: float

    def pixel(self, right: float = 0, up: float = 0) -> tuple[int, int]:
        x, y = project(np.array([self.x + right, self.height + up, self.depth]))
        return round(x), round(y)

    @property
    def scale(self) -> int:
        """Pixels a metre."""
        return self.pixel(1)[0] - self.pixel()[0]

    @property
    def desk_row(self) -> int:
        """From this row of pixels down, the desk hides the card."""
        return self.pixel(up=_DESK - self.height)[1]


def seat_class(rng: Random, count: int) -> list[Seat]:
    """Evenly from nearest to farthest. As after aiming, each card is as free as it can be."""
    chance = np.random.default_rng(rng.getrandbits(32))
    seats: list[Seat] = []
    for depth in np.linspace(NEAREST, FARTHEST, count).tolist():
        side = min(3.5, 0.58 * depth)
        places = chance.uniform((-side, 1.15, depth), (side, 1.5, depth), (_PLACES_TRIED, 3))
        pixels, scale = project(places), Seat(0, 1.3, depth).scale
        clearance = np.ones(_PLACES_TRIED)
        for other in seats:
            apart = np.linalg.norm(pixels - other.pixel(), axis=1) / (scale + other.scale)
            clearance = np.minimum(clearance, apart / _APART)
        seats.append(Seat(*places[clearance.argmax()].tolist()))
    return seats


def paint_room(rng: Random, seats: list[Seat]) -> NDArray[np.uint8]:
    """A wall with framed posters and a bright window, and pupils in plain or checked clothes."""
    room = np.full((HEIGHT, WIDTH), rng.randint(150, 220), np.uint8)
    room[500:] = rng.randint(80, 140)
    window = rng.randrange(WIDTH - 400)
    room[60:400, window : window + 400] = 255
    for _ in range(25):
        x, y, cell = rng.randrange(WIDTH - 120), rng.randrange(380), rng.randint(5, 16)
        room[y : y + 7 * cell, x : x + 7 * cell] = rng.randint(20, 90)
        _checks(rng, room[y + cell : y + 6 * cell, x + cell : x + 6 * cell], cell)
    for seat in reversed(seats):
        head, side = 1.1 - seat.height, rng.uniform(-0.15, 0.15)
        (left, top), (right, _) = seat.pixel(side - 0.2, head - 0.1), seat.pixel(side + 0.2, head)
        shirt = room[top : seat.desk_row, max(0, left) : right]
        shirt[:] = rng.randint(25, 240)
        if rng.random() < 0.25 and shirt.size:
            _checks(rng, shirt, max(2, seat.scale // 30))
        for up, radius, shade in (
            (0.03, 0.1, rng.randint(20, 140)),
            (0, 0.085, rng.randint(70, 200)),
        ):
            centre = seat.pixel(side, head + up)
            cv2.circle(room, centre, round(radius * seat.scale), (shade,), -1, cv2.LINE_AA)
        desk = room[seat.desk_row :, max(0, left - seat.scale // 8) : right + seat.scale // 8]
        desk[: seat.scale // 8] = rng.randint(140, 200)
    return room


def _checks(rng: Random, area: NDArray[np.uint8], cell: int) -> None:
    shades = np.random.default_rng(rng.getrandbits(32)).integers(20, 240, (60, 60))
    rows, columns = (np.arange(length) // cell % 60 for length in area.shape)
    area[:] = shades[np.ix_(rows, columns)]
