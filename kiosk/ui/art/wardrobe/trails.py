"""Trails: the pieces that a moving figure leaves behind.

A piece is dropped every few pixels of the way. Where it is and how it looks follows from its number
and its age, so a trail needs no random generator. Lengths are in pixels of art.
"""

import math
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.sprites import SCALE, enlarged, from_grid, sheet
from kiosk.learning.wardrobe import Slot, worn_in

_SHEET = Path(__file__).with_name("trails.txt")
_LIFE, _LENGTH = 64, 56
"""A piece ends after this many ticks, or when the figure has gone this far."""
_BREEZE = 0.5
"""How fast the pieces drift away from a figure that stands still."""
_BACK = 9
_Blit = tuple[pygame.Surface, tuple[int, int]]


class _Motion(NamedTuple):
    spacing: float
    height: int
    """Above the feet, at first."""
    scatter: int
    rise: int
    sway: int = 0
    flutter: int = 0
    """The ticks for each picture, if they loop. Otherwise they play once."""
    holding: float = 2
    """The greater, the longer a piece keeps its first picture."""
    ribbon: bool = False
    """The pieces join up, and lie across the way."""


_MOTIONS = {
    "bubbles": _Motion(5, 9, 6, 16, sway=2, holding=1.2),
    "leaves": _Motion(6, 17, 7, -11, sway=4, flutter=9),
    "hearts": _Motion(6, 10, 7, 14, sway=1, holding=1.2),
    "notes": _Motion(7, 12, 4, 12, sway=4),
    "snowflakes": _Motion(4, 18, 8, -12, sway=2),
    "butterflies": _Motion(8, 12, 8, 9, sway=5, flutter=10),
    "sparks": _Motion(5, 12, 9, 0),
    "flames": _Motion(3, 6, 1, -2),
    "stars": _Motion(3, 16, 10, -5),
    "rainbow": _Motion(2, 10, 0, 0, ribbon=True),
}
_EMBERS = _Motion(3, 9, 3, 16, sway=2)


class _Piece(NamedTuple):
    number: int
    x: float
    y: float
    """Where the feet were, on the canvas."""
    worn: float
    """From 0 when it is dropped to 1 when it ends."""
    upright: bool = False
    """Whether the figure went up or down."""


class Trail:
    """The trail of a figure that moves through a world. A look without one draws nothing."""

    def __init__(self, look: str, scale: int = SCALE) -> None:
        self._name, self._scale = worn_in(Slot.TRAIL, look), scale
        self._dropped: deque[tuple[_Piece, int]] = deque(maxlen=_LENGTH)
        self._last: pygame.Vector2 | None = None
        self._tick = self._count = 0

    def follow(self, feet: tuple[float, float]) -> None:
        """Call it each tick with the figure's place in its world, in pixels of the canvas."""
        if not self._name:
            return
        self._tick += 1
        while self._dropped and self._tick - self._dropped[0][1] >= _LIFE:
            self._dropped.popleft()
        here, step = pygame.Vector2(feet), _MOTIONS[self._name].spacing * self._scale
        if self._last is None or self._last.distance_to(here) > _LENGTH * self._scale / 2:
            self._last = here  # it was put somewhere else
            self._dropped.clear()
        while (way := here - self._last).length() >= step:
            self._last = self._last.move_towards(here, step)
            self._count += 1
            piece = _Piece(self._count, self._last.x, self._last.y, 0, abs(way.y) > 3 * abs(way.x))
            self._dropped.append((piece, self._tick))

    def blits(self, left: int = 0, top: int = 0) -> list[_Blit]:
        """What to draw before the figure, if the world's origin is at `left`, `top`."""
        if not self._dropped:
            return []
        share, pieces = _MOTIONS[self._name].spacing / _LENGTH, []
        for (number, x, y, _, upright), born in self._dropped:
            worn = max((self._tick - born) / _LIFE, (self._count - number) * share)
            if worn < 1:
                pieces.append(_Piece(number, x + left, y + top, worn, upright))
        return _blits(self._name, pieces, self._tick, self._scale)


def draw_trail(
    canvas: pygame.Surface,
    look: str,
    feet: tuple[int, int],
    tick: int,
    *,
    scale: int = SCALE,
    facing: int = 1,
    lasting: float = math.inf,
) -> None:
    """The trail of a figure that stays in its place. It drifts about 44 pixels of art backwards.

    Draw it before the figure. `facing` is 1 for a figure that looks to the right, or -1.
    With `lasting`, pieces are dropped only from tick 0 until then.
    """
    if not (name := worn_in(Slot.TRAIL, look)):
        return
    spacing, gone, pieces = _MOTIONS[name].spacing, tick * _BREEZE, []
    for number in range(int((gone - _LIFE * _BREEZE) // spacing) + 1, int(gone // spacing) + 1):
        if lasting < math.inf and not 0 <= number * spacing <= lasting * _BREEZE:
            continue
        behind = gone - number * spacing
        x = feet[0] - facing * (_BACK + behind) * scale
        pieces.append(_Piece(number, x, feet[1], behind / (_LIFE * _BREEZE)))
    canvas.fblits(_blits(name, pieces, tick, scale))


def _blits(name: str, pieces: Iterable[_Piece], tick: int, scale: int) -> list[_Blit]:
    usual, kinds, blits = _MOTIONS[name], _pictures(name, scale), []
    for number, x, y, worn, upright in pieces:
        kind = int(upright) if usual.ribbon else number % len(kinds)
        motion, pictures = _EMBERS if (name, kind) == ("flames", 1) else usual, kinds[kind]
        if motion.flutter:
            picture = pictures[(tick // motion.flutter + number) % len(pictures)]
        else:
            picture = pictures[int(worn**motion.holding * len(pictures))]
        # Steps of the golden ratio spread the pieces evenly, with no pattern to be seen.
        spread = (number * 0.618 % 1 * 2 - 1) * motion.scatter
        aside = math.sin(worn * 7 + number * 2) * motion.sway
        up = motion.height + motion.rise * worn + spread
        if motion.ribbon:
            ripple = math.sin(number * 0.5) * 1.5
            aside, up = (ripple, up) if upright else (0, up + ripple)
        elif upright:
            aside, up = aside + spread, up - spread
        left = round(x + aside * scale) - picture.width // 2
        blits.append((picture, (left, round(y) - round(up) * scale - picture.height // 2)))
    return blits


@lru_cache(maxsize=6)
def _pictures(name: str, scale: int) -> list[list[pygame.Surface]]:
    """The pictures of each kind of piece. A ribbon's second kind is its first, turned."""
    kinds: dict[str, list[pygame.Surface]] = {}
    for heading, grid in sheet(_SHEET).items():
        trail, kind, _ = heading.split()
        if trail == name:
            kinds.setdefault(kind, []).append(from_grid(grid))
    if _MOTIONS[name].ribbon:
        kinds["turned"] = [pygame.transform.rotate(picture, 90) for picture in kinds["0"]]
    return [[enlarged(picture, scale) for picture in kind] for kind in kinds.values()]
