"""The class as a crowd of its avatars. A team moves as one, so nobody's answer shows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.motion import arc
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import SCALE, mirrored
from kiosk.ui.art.avatars import avatar_frames

_POSES = ("idle", "attack", "cheer")
_FEET = {1: (324,), 2: (316, 344), 3: (308, 330, 352)}
_IN_A_ROW, _WIDEST_PITCH, _EDGE, _AISLE = 14, 60, 14, 22
_STANCES = {
    "wait": ("idle", (0, 1, 2, 3), 14),
    "ready": ("attack", (0,), 1),
    "throw": ("attack", (0, 1), 11),
    "cheer": ("cheer", (0, 1), 18),
}
"""Each one's pose, its frames, and the ticks for a frame."""


class Place(NamedTuple):
    avatar: str
    team: int
    x: int
    y: int

    @property
    def faces_left(self) -> bool:
        return self.x > WIDTH // 2


def places(teams: Sequence[Sequence[str]]) -> list[Place]:
    """Where each team's avatars have their feet, from the back row to the front."""
    room = (WIDTH - 2 * _EDGE + _AISLE) / len(teams)
    rows = min(3, max(1, ceil(max(map(len, teams)) / (_IN_A_ROW // len(teams)))))
    found = []
    for team, avatars in enumerate(teams):
        middle = _EDGE + room * (team + 0.5) - _AISLE / 2
        pitch = min(_WIDEST_PITCH, (room - _AISLE) / (ceil(len(avatars) / rows) + 0.5))
        for row, feet in enumerate(_FEET[rows]):
            members = avatars[row::rows]
            start = middle - pitch * (len(avatars[::rows]) - 1) / 2
            start += pitch * (row % 2 - 0.5) / 2 if rows > 1 else 0
            for n, avatar in enumerate(members):
                found.append(Place(avatar, team, round((start + n * pitch) / SCALE) * SCALE, feet))
    return sorted(found, key=lambda place: (place.y, abs(place.x - WIDTH // 2)))


class Crowd:
    def __init__(self, teams: Sequence[Sequence[str]]) -> None:
        self._places = places(teams)
        self._frames: dict[tuple[str, bool], dict[str, Sequence[pygame.Surface]]] = {}

    def paint(self) -> Steps[None]:
        for place in self._places:
            if (key := (place.avatar, place.faces_left)) not in self._frames:
                poses: dict[str, Sequence[pygame.Surface]] = {}
                for pose in _POSES:
                    frames = avatar_frames(place.avatar, pose)
                    poses[pose] = [*map(mirrored, frames)] if place.faces_left else frames
                    if pose != "attack":
                        yield
                self._frames[key] = poses

    def draw(self, canvas: pygame.Surface, stances: Sequence[str], tick: int, jolt: int) -> None:
        """`stances` is by team. A cheer runs through the crowd as a wave, from left to right."""
        blits = []
        for avatar, team, x, y in self._places:
            pose, numbers, hold = _STANCES[stance := stances[team]]
            own = tick if pose == "attack" else tick - x // 12 + y
            frame = self._frames[avatar, x > WIDTH // 2][pose][numbers[own // hold % len(numbers)]]
            lift = round(arc(own % 36 - 16, 20) * 6) * SCALE if stance == "cheer" else 0
            blits.append((frame, (x - 40, y - 80 - lift + jolt * SCALE)))
        canvas.fblits(blits)
