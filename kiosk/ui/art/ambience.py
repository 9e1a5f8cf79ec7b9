"""Backdrops: one still picture, and small sprites that move over it as the tick dictates."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import sin, tau
from random import Random

import pygame

from kiosk.engine import decoration
from kiosk.engine.painting import Area, Layer, Point
from kiosk.engine.rehearsal import Rehearsal
from kiosk.engine.sprites import SCALE, quick_to_copy

Placed = tuple[pygame.Surface, float, float]
"""A sprite at canvas size, and its top left corner in art pixels."""

Motion = Callable[[int], Iterable[Placed]]
"""What to draw at a tick."""

_Sprite = tuple[pygame.Surface, tuple[int, int]]
_SLOWEST = 15


class Backdrop:
    def __init__(self, picture: Layer, motions: Sequence[Motion]) -> None:
        self._picture, self._motions = picture, motions
        self._last: list[tuple[object, list[_Sprite]]] = [(None, [])] * len(motions)
        self._corner = (0, 0)

    def draw(self, canvas: pygame.Surface, tick: int, top: int = 0, left: int = 0) -> None:
        """Draw the picture and all that moves in it, with its corner at `left`, `top`."""
        if isinstance(canvas, Rehearsal):  # the backdrop that is showing keeps its surface
            return
        clip, still = canvas.get_clip(), _still(self._picture)
        canvas.set_clip(clip.clip((left, top), still.size))
        canvas.blit(still, (left, top))
        self._draw_motions(canvas, tick, top, left)
        canvas.set_clip(clip)

    def draw_parts(self, canvas: pygame.Surface, tick: int, parts: Iterable[pygame.Rect]) -> None:
        """For a backdrop as large as the screen. The caller covers all but these parts."""
        if not isinstance(canvas, Rehearsal):
            still = _still(self._picture)
            canvas.blits([(still, part, part) for part in parts], False)
            self._draw_motions(canvas, tick)

    def _draw_motions(self, canvas: pygame.Surface, tick: int, top: int = 0, left: int = 0) -> None:
        """A motion that returns the same list as before has not moved."""
        if (top, left) != self._corner:
            down, across = top - self._corner[0], left - self._corner[1]
            self._corner = top, left
            self._last = [
                (placed, [(sprite, (x + across, y + down)) for sprite, (x, y) in scaled])
                for placed, scaled in self._last
            ]
        blits, last, tick = [], self._last, 0 if decoration.is_least() else tick
        for number, motion in enumerate(self._motions):
            if (placed := motion(tick)) is not last[number][0]:
                scaled = [
                    (sprite, (round(x) * SCALE + left, round(y) * SCALE + top))
                    for sprite, x, y in placed
                ]
                last[number] = placed, scaled
            blits += last[number][1]
        canvas.fblits(blits)

    def thumbnail(self) -> pygame.Surface:
        """The backdrop at tick 0, with one pixel for each art pixel."""
        still = self._picture.indexed()
        (whole := pygame.Surface(still.size)).blit(still)
        self._draw_motions(whole, 0)
        return pygame.transform.scale_by(whole, 1 / SCALE)


@lru_cache(maxsize=1)
def _still(picture: Layer) -> pygame.Surface:
    """The layer as a surface.

    It takes sixteen times the layer's memory and is quick to make, so only the one that is showing
    is cached.
    """
    indexed = picture.indexed()
    (still := _room_for(indexed.size)).blit(indexed, (0, 0))
    return still


_room_for = lru_cache(maxsize=1)(quick_to_copy)


def forget_backdrop() -> None:
    """For a scene that has none, once no wipe shows the last one. It saves a megabyte."""
    _still.cache_clear()
    _room_for.cache_clear()


def wave(tick: float, period: float, phase: float = 0) -> float:
    """Swings between -1 and 1 once in `period` ticks."""
    return sin((tick / period + phase) * tau)


def _in_steps(motion: Motion, pace: float, phase: int) -> Motion:
    """Work a motion out only about as often as it moves by an art pixel, at `pace` a second.

    Different phases keep a backdrop's motions from all being due in one frame.
    """
    each = max(1, int(60 / pace))

    first, level, placed = -each, decoration.level, list[Placed]()

    def at(tick: int) -> list[Placed]:
        nonlocal first, level, placed
        if not first <= tick < first + each or level is not decoration.level:
            first, level = tick - (tick + phase) % each, decoration.level
            placed = list(motion(max(0, first)))
        return placed

    return at


def cover(layer: Layer, area: Area) -> Motion:
    """Part of a layer drawn again, so that earlier motions pass behind it."""
    return flipbook([layer.part(area)], area[:2], 1)


def flipbook(frames: Sequence[Layer], at: Point, hold: int) -> Motion:
    """Frames in a loop, each shown for `hold` ticks."""
    placed = [[(frame.sprite(), *at)] for frame in frames]
    return lambda tick: placed[tick // hold % len(placed)]


def ripple(layer: Layer, at: Point, strip: int, reach: int, period: int) -> Motion:
    """A layer cut into upright strips, through which a wave travels."""
    starts = range(0, layer.width, strip)
    left, top = at
    strips = [(layer.part((x, 0, strip, layer.height)).sprite(), left + x, x / 150) for x in starts]

    def place(tick: int) -> list[Placed]:
        return [(one, x, top + reach * sin((tick / period - lag) * tau)) for one, x, lag in strips]

    return _in_steps(place, max(_SLOWEST / 2, 60 * tau * reach / period), int(top))


def sail(layer: Layer, at: Point, speed: float, span: int = 320) -> Motion:
    """One thing that crosses the picture again and again, at `speed` art pixels a second."""
    sprite, width = layer.sprite(), layer.width
    return lambda tick: [
        (sprite, (at[0] + width + speed * tick / 60) % (span + width) - width, at[1])
    ]


def swarm(
    frames: Sequence[Layer],
    area: Area,
    count: int,
    speed: Point,
    rng: Random,
    wander: Point = (0, 0),
    hold: int = 20,
) -> Motion:
    """Things that drift through an area at about `speed` art pixels a second, and wrap round."""
    sprites = [frame.sprite() for frame in frames]
    left, top, width, height = area
    members = [
        (width * (n + rng.random()) / count, height * rng.random(), rng.uniform(0.7, 1.3))
        for n in range(count)
    ]

    def place(tick: int) -> list[Placed]:
        step, kinds, (wander_x, wander_y) = tick // hold, len(sprites), wander
        dx, dy = speed[0] * tick / 60, speed[1] * tick / 60
        turn_x, turn_y = tick / 190, tick / 270
        return [
            (
                sprites[(step + n) % kinds],
                left + (x + dx * pace) % width + wander_x * sin((turn_x * pace + x) * tau),
                top
                + (y + dy * pace) % height
                + (wander_y and wander_y * sin((turn_y * pace + y) * tau)),
            )
            for n, (x, y, pace) in enumerate(decoration.thinned(members))
        ]

    drift, sway = max(map(abs, speed)), 2 * max(wander)
    return _in_steps(place, max(_SLOWEST, 1.3 * (drift + sway)), count)


def twinkle(
    frames: Sequence[Layer], places: Sequence[Point], period: int, hold: int = 12
) -> Motion:
    """At each place in turn, the frames play forwards and back once in `period` ticks."""
    sprites = [(frame.sprite(), frame.width // 2, frame.height // 2) for frame in frames]
    sprites += sprites[-2::-1]
    lasting = len(sprites) * hold
    turns = [
        (n * period // len(places), [(one, int(x) - dx, int(y) - dy) for one, dx, dy in sprites])
        for n, (x, y) in enumerate(places)
    ]

    def place(tick: int) -> list[Placed]:
        shown = decoration.thinned(turns)
        return [
            own[age // hold] for lead, own in shown if (age := (tick + lead) % period) < lasting
        ]

    return _in_steps(place, min(_SLOWEST, 180 / hold), len(places))


def streak(frames: Sequence[Layer], starts: Sequence[Point], travel: Point, period: int) -> Motion:
    """Once in `period` ticks, the frames play while they dart off from the next of `starts`."""
    sprites = [frame.sprite() for frame in frames]
    duration = 10 * len(frames)

    def place(tick: int) -> Iterator[Placed]:
        turn, age = divmod(tick, period)
        if age < duration and not decoration.is_least():
            x, y = starts[turn % len(starts)]
            done = age / duration
            yield sprites[age // 10], x + travel[0] * done, y + travel[1] * done

    return place
