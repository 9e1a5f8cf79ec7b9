"""The cells zone."""

from random import Random

from kiosk.games.labrun.art.zones.parallax import Painting, Plane
from kiosk.games.labrun.art.zones.tiles import Style

STYLE = Style("honeycomb", floor="#FTtt", edge="WRrp", pipe="PVvw", liquid="Rrpw")


def wall(rng: Random) -> Painting:
    yield
    return Plane(320, "t")


def furniture(rng: Random) -> Painting:
    yield
    return Plane(320)


decoration = furniture
