"""Pictures that follow a path through the arena, and the patterns in which they do."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2

from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.particles import Frames

Path = Callable[[float], Vector2]
"""The place at each part of the way, from 0 to 1."""


class Flight(NamedTuple):
    frames: Frames
    path: Path
    start: int
    ticks: int

    def draw(self, canvas: pygame.Surface, tick: int, top: int) -> None:
        if 0 <= (age := tick - self.start) < self.ticks:
            frame, (x, y) = looping(self.frames, age, 5), self.path(age / self.ticks)
            canvas.blit(frame, frame.get_rect(center=(x, y + top)))


Flights = Iterator[Flight]


def _lob(start: Vector2, end: Vector2, height: float, bounces: int = 1) -> Path:
    return lambda part: start.lerp(end, part) - (0, height * arc(part * bounces % 1, 1))


def lob(frames: Frames, start: Vector2, end: Vector2, height: int, count: int = 1) -> Flights:
    """One after the other, on the same arc."""
    for n in range(count):
        yield Flight(frames, _lob(start, end, height), 6 + 5 * n, 36 - 3 * min(count, 4))


def fan(frames: Frames, start: Vector2, end: Vector2, count: int, late: int = 0) -> Flights:
    """All at once, each on an arc of its own."""
    for n in range(count):
        yield Flight(frames, _lob(start, end, 130 * n / (count - 1) - 30), 14 + late, 28)


def bounce(frames: Frames, start: Vector2, end: Vector2, height: int, bounces: int) -> Flights:
    yield Flight(frames, _lob(start, end, height, bounces), 2, 44)


def grow(sizes: list[Frames], start: Vector2, end: Vector2) -> Flights:
    """It rolls along the ground from `start` to `end`, and gets bigger on the way."""
    ticks = 44 // len(sizes)
    for n, frames in enumerate(sizes):
        here, there = (
            start.lerp(end, step / len(sizes)) - (0, frames[0].height / 2) for step in (n, n + 1)
        )
        yield Flight(frames, _lob(here, there, 4), 2 + n * ticks, ticks)


def weave(frames: Frames, start: Vector2, end: Vector2, reach: int, count: int) -> Flights:
    def path(part: float) -> Vector2:
        return start.lerp(end, part) + Vector2(0, reach * math.sin(part * 2 * math.tau))

    for n in range(count):
        yield Flight(frames, path, 2 * n, 40)


def rain(frames: Frames, onto: Vector2, count: int, fall: int = 130) -> Flights:
    """With a negative `fall` they rise from there."""
    for n in range(count):
        low = onto + Vector2((n * 37) % 100 - 50, 30)
        high = low - (0, abs(fall))
        path = _lob(high, low, 0) if fall > 0 else _lob(low, high, 0)
        yield Flight(frames, path, 10 + 30 * n // count, 26)


def circle(frames: Frames, centre: Vector2, count: int, first: int, last: int) -> Flights:
    """They whirl round, while the radius goes from `first` to `last`."""

    def path_of(n: int) -> Path:
        def path(part: float) -> Vector2:
            radius = first + (last - first) * part
            return centre + Vector2(radius, 0).rotate(360 * (n / count + part * 0.7))

        return path

    for n in range(count):
        yield Flight(frames, path_of(n), 10, 48)


def drop(frames: Frames, onto: Vector2, start: int = 8, height: int = 110) -> Flights:
    """It comes down, and stays for a moment."""
    yield Flight(frames, lambda part: onto - (0, height * (1 - ease_out(part, 0.4))), start, 48)


def hand_over(frames: Frames, start: Vector2, end: Vector2) -> Flights:
    """It comes late, when something else has been there first."""
    yield Flight(frames, _lob(start, end, 70), 30, 30)
