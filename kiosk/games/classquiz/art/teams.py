"""The four teams. Their emblems and banners differ in shape as well as in colour."""

from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.base.i18n import N_
from kiosk.engine import palette as p
from kiosk.engine.painting import DARKER, Layer, shape, trace
from kiosk.engine.sprites import enlarged
from kiosk.games.classquiz import CACHES
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("emblems.txt")
BANNER_SIZE = (38, 62)


class Team(NamedTuple):
    name: str
    colour: p.Colour
    ramp: str
    emblem: str
    hem: str
    """The banner's lower edge, from right to left."""


TEAMS = (
    Team(N_("Flames"), p.CORAL, "WRrp", "flame", "31,42 16,32 0,42"),
    Team(N_("Moons"), p.SKY, "UBbi", "moon", "31,30 29,35 24,39 16,41 7,39 2,35 0,30"),
    Team(N_("Leaves"), p.LIME, "FGgl", "leaf", "31,31 16,43 0,31"),
    Team(
        N_("Stars"),
        p.GOLD,
        "Ooyc",
        "star",
        "31,41 25,41 25,35 19,35 19,41 12,41 12,35 6,35 6,41 0,41",
    ),
)
WHOLE_CLASS = Team("", p.LILAC, "PVvp", "bolt", "31,40 24,34 16,42 7,34 0,40")


def emblem(team: Team) -> Layer:
    return stamp(team.emblem, SHEET).outlined("#")


@CACHES.keep
def team_badge(team: int, scale: int = 2) -> pygame.Surface:
    """The team's emblem, 13 pixels square times `scale`."""
    return enlarged(emblem(TEAMS[team]).keyed(), scale)


@CACHES.keep
def banner(team: Team, scored: bool) -> pygame.Surface:
    """On its pole, with a large emblem or with room for a score."""
    dark, cloth, light, _ = tuple(team.ramp)
    flag = shape([(0, 0), (31, 0), *trace(team.hem)], cloth, (32, 44))
    flag.coat(Layer((32, 15 if scored else 3), dark))
    for dx, dy in ((1, 0), (-1, 0), (0, 2)):
        flag.rim((cloth + dark, light * 2), dx, dy)
    if not scored:
        flag.centre(emblem(team).stretched((26, 26)), 16, 17)
    else:
        flag.centre(emblem(team), 16, 8)
    whole = Layer(BANNER_SIZE)
    whole.fill("#", 17, 2, 4, 60)
    whole.fill("d", 18, 2, 2, 60)
    whole.put(flag.outlined("#"), 2, 4)
    rod = Layer((36, 2), "y")
    rod.rim(DARKER, 0, 1)
    whole.put(rod.outlined("#"), 0, 2)
    whole.put(Layer.of_grid("cy yo").outlined("#"), 17, 0)
    return whole.sprite()
