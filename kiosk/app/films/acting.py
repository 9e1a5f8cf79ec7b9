"""How a simulated pupil moves a card. Lengths are in metres, and angles in degrees."""

import math
from random import Random
from typing import NamedTuple


class Pose(NamedTuple):
    drop: float = 0
    """How far it is below the height at which the pupil holds it up."""
    sideways: float = 0
    turn: float = 0
    """Anticlockwise as the camera sees it."""
    yaw: float = 0
    pitch: float = 0


class Thumb(NamedTuple):
    edge: int
    along: float
    """From the middle of that edge."""
    slant: float
    reach: float
    """How far its tip is from that edge."""


class Grip(NamedTuple):
    skin: int
    thumbs: tuple[Thumb, ...]


class Actor:
    """A pupil with a card. Each move begins when the one before it has ended."""

    def __init__(self, rng: Random, *, tilt: float = 30, clumsy: float = 0.3) -> None:
        """`clumsy` is the share of pupils who keep a thumb up to 3 cm inside the marker."""
        self._rng, self._tilt = rng, tilt
        self._phases = [rng.uniform(0, math.tau) for _ in range(4)]
        self._keys = [(-math.inf, Pose(drop=0.7))]
        edge = rng.randrange(4)
        thumbs = [Thumb((edge + n) % 4, 0.095, -40, rng.uniform(0.015, 0.028)) for n in (0, 1)]
        if rng.random() < clumsy:
            along, slant = rng.uniform(-0.07, 0.07), rng.uniform(-25, 25)
            thumbs[0] = Thumb(edge, along, slant, rng.uniform(0.03, 0.06))
        self.grip = Grip(rng.randint(70, 200), tuple(thumbs))

    @property
    def rests_at(self) -> float:
        return self._keys[-1][0]

    @property
    def last(self) -> Pose:
        return self._keys[-1][1]

    def wait_until(self, seconds: float) -> None:
        if seconds > self.rests_at:
            self._keys.append((seconds, self.last))

    def _move(self, least: float, most: float, pose: Pose) -> None:
        self._keys.append((self.rests_at + self._rng.uniform(least, most), pose))

    def _held(self, turn: float) -> Pose:
        rng, tilt = self._rng, self._tilt
        askew = max(-20, min(20, rng.gauss(0, 8)))
        yaw, pitch = rng.uniform(-tilt, tilt), rng.uniform(-tilt, tilt)
        return Pose(rng.uniform(-0.07, 0.07), 0, turn + askew, yaw, pitch)

    def raise_card(self, option: int) -> None:
        """From under the desk, either still turning it or swinging it round like a door."""
        rng, held = self._rng, self._held(90 * option)
        if rng.random() < 0.5:
            self._move(0.01, 0.02, held._replace(drop=0.7, turn=held.turn + rng.uniform(-100, 100)))
        else:
            self._move(0.01, 0.02, held._replace(drop=0.7, yaw=180))
            self._move(0.3, 0.5, held._replace(drop=0.1, yaw=180))
        self._move(0.4, 0.9, held)

    def raise_askew(self, degrees: float) -> None:
        self._move(0.4, 0.9, self._held(0)._replace(turn=degrees))

    def turn_to(self, option: int) -> None:
        """In full view, a quarter at a time, stopping at each letter between to change grip."""
        rng, quarter = self._rng, round(self.last.turn / 90)
        way = rng.choice((-1, 1))
        while (quarter := quarter + way) % 4 != option:
            self._move(0.3, 0.8, self.last._replace(turn=90 * quarter))
            self._move(0.05, 0.4, self.last)
        self._move(0.3, 0.8, self._held(90 * quarter))

    def lower(self, *, out_of_sight: bool = False) -> None:
        """Under the desk, flat on it, or dangling from one hand with any edge on top."""
        rng = self._rng
        swung = self.last._replace(turn=self.last.turn + rng.uniform(-130, 130))
        ways = (
            swung._replace(drop=0.7),
            swung._replace(drop=0.45, pitch=-90, yaw=0),
            swung._replace(drop=rng.uniform(0.3, 0.5), sideways=rng.uniform(-0.1, 0.1)),
        )
        self._move(0.4, 1.5, ways[0] if out_of_sight else rng.choice(ways))

    def pose(self, seconds: float) -> Pose:
        pose = self.last
        for (start, one), (end, other) in zip(self._keys, self._keys[1:], strict=False):
            if start <= seconds < end:
                share = (
                    0
                    if one == other
                    else (1 - math.cos(math.pi * (seconds - start) / (end - start))) / 2
                )
                pose = Pose(*(a + (b - a) * share for a, b in zip(one, other, strict=True)))
        sway = [math.sin(phase + seconds * (3 + 1.7 * n)) for n, phase in enumerate(self._phases)]
        return pose._replace(
            drop=pose.drop + 0.012 * sway[0],
            sideways=pose.sideways + 0.015 * sway[1],
            turn=pose.turn + 3 * sway[2],
            yaw=pose.yaw + 4 * sway[3],
        )


class Light(NamedTuple):
    brightness: float
    blur: float
    """The lens's, as a standard deviation in pixels."""
    noise: float
    exposure: float
    """In seconds. Whatever moves meanwhile is smeared."""
    jpeg_quality: int


LIGHTS = {
    "bright": Light(1.0, 0.8, 4, 1 / 100, 85),
    "dull": Light(0.65, 1.2, 6, 1 / 30, 75),
    "dim": Light(0.4, 1.5, 8, 1 / 15, 65),
}
