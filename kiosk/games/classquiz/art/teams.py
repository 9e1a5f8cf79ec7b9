"""The four teams. Their emblems and banners differ in shape as well as in colour."""

from typing import NamedTuple

import pygame

from kiosk.base.i18n import N_
from kiosk.engine import palette as p
from kiosk.engine.painting import Layer, polar
from kiosk.engine.sprites import enlarged
from kiosk.games.classquiz import CACHES


class Team(NamedTuple):
    name: str
    colour: p.Colour
    ramp: str


TEAMS = (
    Team(N_("Flames"), p.CORAL, "WRrp"),
    Team(N_("Moons"), p.SKY, "UBbi"),
    Team(N_("Leaves"), p.LIME, "FGgl"),
    Team(N_("Stars"), p.GOLD, "Ooyc"),
)


@CACHES.keep
def team_badge(team: int, scale: int = 2) -> pygame.Surface:
    """The team's emblem, 13 pixels square times `scale`."""
    badge = Layer((11, 11))
    badge.polygon(TEAMS[team].ramp[2], [polar((5, 5), 5, n / (team + 3)) for n in range(team + 3)])
    return enlarged(badge.outlined("#").keyed(), scale)
