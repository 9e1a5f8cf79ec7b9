"""The evaporator zone."""

from random import Random

from kiosk.games.labrun.art.zones.parallax import Painting, Plane
from kiosk.games.labrun.art.zones.tiles import Style

STYLE = Style("clinker", floor="#KWOO", edge="Ddac", pipe="FTti", liquid="Ooyc")


def wall(rng: Random) -> Painting:
    yield
    return Plane(320, "d")


def furniture(rng: Random) -> Painting:
    yield
    return Plane(320)


decoration = furniture
