"""The filtration zone."""

from random import Random

from kiosk.games.labrun.art.zones.parallax import Painting, Plane
from kiosk.games.labrun.art.zones.tiles import Style

STYLE = Style("glazed", floor="NUBbi", edge="UBbi", pipe="WRrp", liquid="Bbiw")


def wall(rng: Random) -> Painting:
    yield
    return Plane(320, "i")


def furniture(rng: Random) -> Painting:
    yield
    return Plane(320)


decoration = furniture
