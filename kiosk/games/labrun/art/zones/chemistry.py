"""The chemistry zone."""

from random import Random

from kiosk.games.labrun.art.zones.parallax import Painting, Plane
from kiosk.games.labrun.art.zones.tiles import Style

STYLE = Style("lozenges", floor="#NPVV", edge="PVvv", pipe="Ooyc", liquid="glcw")


def wall(rng: Random) -> Painting:
    yield
    return Plane(320, "F")


def furniture(rng: Random) -> Painting:
    yield
    return Plane(320)


decoration = furniture
