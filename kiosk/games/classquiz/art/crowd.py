"""The class as a crowd of its avatars. A team moves as one, so nobody's answer shows."""

from collections.abc import Sequence
from itertools import chain, islice
from math import ceil
from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.motion import arc
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import SCALE, enlarged, mirrored, packed
from kiosk.ui.art.avatars import posed
from kiosk.ui.art.wardrobe.victory import Victory, has_pose

_POSES = ("idle", "attack", "cheer")
_FEET = {1: (318,), 2: (301, 321), 3: (295, 308, 321)}
_IN_A_ROW, _LARGE_UP_TO, _LARGE_FEET = 20, 12, 330
_FIGURES_A_STEP = 3
_PITCH, _EDGE, _AISLE = 40, 14, 24
_HOP_EVERY = 36
_HOPPING = [round(arc(tick - 16, 20) * 12) for tick in range(_HOP_EVERY)]
_STANDING = [0] * _HOP_EVERY
_STANCES = {
    "wait": ("idle", (0, 1, 2, 3), 14),
    "ready": ("attack", (0,), 1),
    "throw": ("attack", (0, 1), 11),
    "cheer": ("cheer", (0, 1), 18),
    "victory": ("cheer", (0, 1), 18),
}
"""Each one's pose, its frames, and the ticks for a frame."""


class Place(NamedTuple):
    avatar: str
    team: int
    x: int
    y: int
    scale: int


class _Figure(NamedTuple):
    """One avatar in one stance."""

    place: Place
    victory: Victory | None
    frames: list[tuple[pygame.Surface, int]]
    """Each with its top row."""
    lag: int
    hold: int
    lifts: Sequence[int]
    left: int


def places(teams: Sequence[Sequence[str]]) -> list[Place]:
    """Where each team's avatars have their feet, from the back row to the front.

    A small group stands in one row at full size. A class is half as large, so that all are seen.
    """
    room, largest = (WIDTH - 2 * _EDGE + _AISLE) / len(teams), max(map(len, teams))
    scale = SCALE if largest * len(teams) <= _LARGE_UP_TO else 1
    rows = min(3, max(1, ceil(largest / (_IN_A_ROW // len(teams)))))
    found = []
    for team, avatars in enumerate(teams):
        middle, abreast = _EDGE + room * (team + 0.5) - _AISLE / 2, ceil(len(avatars) / rows)
        pitch = min(_PITCH * scale, (room - _AISLE) / (abreast + 0.5))
        for row, feet in enumerate(_FEET[rows] if scale == 1 else [_LARGE_FEET]):
            start = middle - pitch * (abreast - 1 - (row % 2 - 0.5) * (rows > 1)) / 2
            for n, avatar in enumerate(avatars[row::rows]):
                found.append(Place(avatar, team, round(start + n * pitch), feet, scale))
    return sorted(found, key=lambda place: (place.y, abs(place.x - WIDTH // 2)))


class Crowd:
    def __init__(self, teams: Sequence[Sequence[str]]) -> None:
        self._places = places(teams)
        self._frames: dict[tuple[str, bool, str], Sequence[pygame.Surface]] = {}
        """By avatar, whether it faces left, and pose."""
        self._figures: dict[tuple[str, ...], list[_Figure]] = {}
        self._victories = {
            place: Victory(place.avatar, place.scale, -1 if place.x > WIDTH // 2 else 1)
            for place in self._places
            if has_pose(place.avatar)
        }

    def paint(self) -> Steps[None]:
        for avatar, _, x, _, scale in self._places:
            left = x > WIDTH // 2
            for pose in _POSES:
                if (avatar, left, pose) not in self._frames:
                    frames = [mirrored(f) if left else f for f in posed(avatar, pose)]
                    self._frames[avatar, left, pose] = [packed(enlarged(f, scale)) for f in frames]
                    yield
        figures = chain.from_iterable(own.paint() for own in self._victories.values())
        yield from islice(figures, 0, None, _FIGURES_A_STEP)

    def draw(self, canvas: pygame.Surface, stances: Sequence[str], tick: int, jolt: int) -> None:
        """`stances` is by team. A cheer runs through the crowd as a wave, from left to right.

        Only at the victory, when no answer is left to give away, does each strike their own pose.
        """
        if (key := tuple(stances)) not in self._figures:
            self._figures[key] = [self._figure(place, key[place.team]) for place in self._places]
        blits, down = [], jolt * SCALE
        for place, victory, frames, lag, hold, lifts, left in self._figures[key]:
            if victory:
                blits += victory.blits((place.x, place.y), tick + place.x * 7)
                continue
            frame, top = frames[(tick - lag) // hold % len(frames)]
            blits.append((frame, (left, top + down - lifts[(tick - lag) % _HOP_EVERY])))
        canvas.fblits(blits)

    def _figure(self, place: Place, stance: str) -> _Figure:
        avatar, _, x, y, scale = place
        pose, numbers, hold = _STANCES[stance]
        frames = self._frames[avatar, x > WIDTH // 2, pose]
        return _Figure(
            place,
            self._victories.get(place) if stance == "victory" else None,
            [(frames[n], y - frames[n].height) for n in numbers],
            0 if pose == "attack" else x // 12,
            hold,
            _HOPPING if pose == "cheer" else _STANDING,
            x - 20 * scale,
        )
