"""What flies about in a fight."""

from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import DARKER, LIGHTER, Layer, curved, polar, shape, trace
from kiosk.engine.particles import Frames
from kiosk.games.classquiz import CACHES
from kiosk.games.classquiz.art.teams import Team, emblem

SHIELD_SIZE = (320, 44)


class Effects(NamedTuple):
    hit: Frames
    blast: Frames
    smoke: Frames
    glitter: Frames
    breath: Frames
    great_star: Frames
    shield: pygame.Surface
    parachute: pygame.Surface


def paint_effects(breath: str) -> Steps[Effects]:
    hit = [_star(radius, 7, "oyw", radius / 50).sprite() for radius in (7, 13, 16, 11, 6)]
    yield
    fire = ((8, "ycw"), (15, "oyc"), (20, "Roy"), (21, "WRo"), (16, "Ssm"), (9, "Ssm"))
    blast = [_puff(radius, ramp).sprite() for radius, ramp in fire]
    yield
    smoke = [_puff(radius, "smw").sprite() for radius in (3, 5, 7, 6, 4, 2)]
    glitter = [_star(radius, 4, "yw", 0).sprite() for radius in (5, 4, 3, 2)]
    yield
    spit = [_puff(radius, breath[:3]).sprite() for radius in (4, 6, 8, 10, 12, 13)]
    yield
    great_star = [_star(30, 5, "Ooycw", n / 20).outlined("#").sprite() for n in range(4)]
    yield
    return Effects(hit, blast, smoke, glitter, spit, great_star, _shield(), _parachute())


@CACHES.keep
def missile(team: Team) -> pygame.Surface:
    return emblem(team).outlined(team.ramp[2]).outlined("w").sprite()


@CACHES.keep
def trail(team: Team) -> Frames:
    return [_star(r, 4, team.ramp[2:], 0).sprite() for r in (5, 4, 3, 2)]


def _star(radius: int, points: int, ramp: str, turn: float) -> Layer:
    star = Layer((2 * radius + 1, 2 * radius + 1))
    for ring, ink in enumerate(ramp):
        reach = radius * (1 - ring / (len(ramp) + 0.5))
        corners = [
            polar((radius, radius), reach * (0.48 if n % 2 else 1), turn + n / points / 2)
            for n in range(2 * points)
        ]
        star.polygon(ink, corners)
    return star


def _puff(radius: int, ramp: str) -> Layer:
    puff = Layer((2 * radius + 2, 2 * radius + 2))
    for ring, ink in enumerate(ramp):
        reach, middle = radius * (1 - ring * 0.24), radius + 1 - ring * radius * 0.1
        puff.oval(ink, middle, middle, reach * 0.7)
        for n in range(6):
            puff.oval(ink, *polar((middle, middle), reach * 0.58, n / 6 + radius / 7), reach * 0.42)
    return puff


def _shield() -> pygame.Surface:
    """A dome over the whole class."""
    width, height = SHIELD_SIZE
    edge = curved([(-12, height), (20, 2), (width - 20, 2), (width + 12, height)], 4)
    dome = Layer(SHIELD_SIZE)
    for ink, drop, thickness in (("B", 6, 1), ("b", 3, 3), ("i", 1, 2), ("w", 0, 1)):
        dome.line(ink, [(x, y + drop) for x, y in edge], thickness)
    for x, y in edge[4:-4:5]:
        dome.centre(_star(4, 4, "iw", 0), x, y + 2)
    return dome.sprite()


def _parachute() -> pygame.Surface:
    size = (56, 46)
    dome = shape(curved(trace("0,22 2,0 53,0 55,22")), "w", size)
    for left, right in ((0, 11), (22, 33), (44, 55)):
        dome.coat(shape([(28, -6), (left - 2, 22), (right + 2, 22)], "r", size))
    dome.rim(DARKER, 2, 2)
    dome.rim(LIGHTER, -1, -1)
    whole = Layer((58, 48))
    for x in (1, 19, 38, 56):
        whole.line("N", [(x, 23), (22 + x // 4, 47)])
    whole.put(dome.outlined("#"))
    return whole.sprite()
