"""One moment on the field as a list of sprites, for the arena and the cover alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import cos, sin
from typing import NamedTuple

import pygame

from kiosk.engine.motion import looping, wave
from kiosk.engine.sprites import SCALE, blank, enlarged
from kiosk.games.versus import CACHES
from kiosk.games.versus.art import crowd, pullers
from kiosk.games.versus.art.field import POST_TOP
from kiosk.games.versus.art.ground_plan import (
    BUNTING,
    FEET,
    FENCE,
    GOAL,
    MIDDLE,
    OUTWARDS,
    WATERLINE,
    WIDTH,
)
from kiosk.games.versus.art.pullers import Pose
from kiosk.games.versus.art.sprite_set import SpriteSet

Placed = tuple[pygame.Surface, float, float]
"""A sprite at canvas size, and its top left corner in art pixels."""

Spot = tuple[int, int]

_GLITTER = ((-16, 70), (12, 78), (-4, 68), (24, 75), (-10, 77))
_TWIST = 4
"""The length of the piece from which the rope is laid."""


class Puller(NamedTuple):
    name: str
    side: int
    pose: Pose
    x: float
    y: float = FEET

    @property
    def hand(self) -> tuple[int, int]:
        forward, height = pullers.hand(self.pose)
        return round(self.x) - OUTWARDS[self.side] * forward, round(self.y) - height


def show(canvas: pygame.Surface, placed: Iterable[Placed], left: int = 0, top: int = 0) -> None:
    canvas.fblits(
        [(sprite, (round(x) * SCALE + left, round(y) * SCALE + top)) for sprite, x, y in placed]
    )


def standing(sprite: pygame.Surface, x: float, y: float) -> Placed:
    return sprite, round(x) - sprite.width // (2 * SCALE), y - sprite.height // SCALE


def surroundings(
    sprites: SpriteSet, tick: int, lead: int, cheering: Sequence[bool]
) -> Iterator[Placed]:
    """The sprites round the pullers.

    `lead` pennants from the middle take a team's colour: the left team's if it is negative.
    """
    yield sprites.field, 0, 0
    yield looping(sprites.bunting, tick, 28), 0, BUNTING
    yield from _pennants(sprites.pennants[lead > 0], lead)
    for side, loud in enumerate(cheering):
        frame = 2 + tick // 11 % 2 if loud else (tick + 13 * side) // 32 % 2
        yield sprites.fans[side][frame], side * (WIDTH - crowd.STAND[0]), FENCE + 9 - crowd.STAND[1]
        flag = looping(sprites.flags[side], tick + 7 * side, 16)
        yield flag, MIDDLE + GOAL + 2 if side else MIDDLE - GOAL - 16, POST_TOP + 1
    for n, (x, y) in enumerate(_GLITTER):
        if (step := (tick // 14 + 3 * n) % 9) < len(sprites.glitter):
            yield standing(sprites.glitter[step], MIDDLE + x, y)


@CACHES.keep_last(2)
def _pennants(pennant: pygame.Surface, lead: int) -> list[Placed]:
    pitch = OUTWARDS[lead > 0] * crowd.PENNANT_PITCH
    columns = (MIDDLE + pitch * n + pitch // 2 for n in range(abs(lead)))
    return [(pennant, x - 4, BUNTING + crowd.droop(x)) for x in columns]


def duck(sprites: SpriteSet, tick: int, *, startled: bool = False) -> Placed:
    """The duck, which paddles to and fro."""
    turn = tick / 130
    sprite = sprites.ducks[2 * (cos(turn) < 0) + startled]
    return standing(sprite, MIDDLE + 4 + 14 * sin(turn), 80 + wave(tick, 70, 0.6))


def rope(
    sprites: SpriteSet,
    start: Spot,
    end: Spot,
    sag: float,
    tick: int,
    ribbon: float,
) -> list[Placed]:
    """The rope from left to right, with its ribbon. It never sinks into the ground."""
    sag = round(2 * sag) / 2  # so that a rope that barely moves is not laid anew
    middle = _rows([ribbon], start, end, sag)[0]
    pieces = _laid(sprites.rope, start, end, sag)
    return [*pieces, (looping(sprites.ribbon, tick, 18), round(ribbon) - 6, middle - 4)]


@CACHES.keep_last(16)
def _laid(piece: pygame.Surface, start: Spot, end: Spot, sag: float) -> list[Placed]:
    """Pieces at the same height are joined, since each blit costs more than its pixels."""
    placed: list[Placed] = []
    x = start[0]
    for row, alike in groupby(map(round, _rows(range(x + 2, end[0] + 2, _TWIST), start, end, sag))):
        count = len(list(alike))
        placed.append((_joined(piece, count), x, row - 2))
        x += count * _TWIST
    return placed


@CACHES.keep
def _joined(piece: pygame.Surface, count: int) -> pygame.Surface:
    length = blank((count * piece.width, piece.height))
    length.fblits([(piece, (n * piece.width, 0)) for n in range(count)])
    return enlarged(length, 1)


def _rows(columns: Sequence[float], start: Spot, end: Spot, sag: float) -> list[float]:
    (left, top), length, drop = start, max(1, end[0] - start[0]), end[1] - start[1]
    shares = [(x - left) / length for x in columns]
    rows = [top + drop * along + 4 * sag * along * (1 - along) for along in shares]
    return [row if row < WATERLINE else WATERLINE for row in rows]


def footing(sprites: SpriteSet, puller: Puller) -> Iterator[Placed]:
    """The sprites behind a puller who holds the rope: the shadow and the rope's loose end."""
    yield standing(sprites.spots[puller.side], puller.x, FEET + 3)
    end, (x, y) = sprites.rope_ends[puller.side], puller.hand
    yield end, x + 18 if puller.side else x - 18 - end.width // SCALE, y - 1


def body(puller: Puller) -> Placed:
    sprite, x, y = pullers.figure(puller.name, puller.side, puller.pose)
    return sprite, round(puller.x) + x, round(puller.y) + y


def contest(sprites: SpriteSet, left: Puller, right: Puller, sag: float, tick: int) -> list[Placed]:
    placed = [
        *footing(sprites, left),
        *footing(sprites, right),
        *rope(sprites, left.hand, right.hand, sag, tick, (left.x + right.x) / 2),
    ]
    for puller in (left, right):
        placed.append(figure := body(puller))
        for n in range(3) if puller.pose in pullers.DIZZY else ():
            turn, top = tick / 11 + n * 2.1, figure[2]
            placed.append(
                standing(sprites.star, puller.x + 13 * cos(turn), top + 2 + 3 * sin(turn))
            )
    return placed
