"""The vacuum zone."""

from random import Random

from kiosk.games.labrun.art.zones.parallax import Painting, Plane
from kiosk.games.labrun.art.zones.tiles import Style

STYLE = Style("girder", floor="#NSss", edge="Ssmi", pipe="Ooyc", liquid="biww", misty=True)


def wall(rng: Random) -> Painting:
    yield
    return Plane(320, "U")


def furniture(rng: Random) -> Painting:
    yield
    return Plane(320)


decoration = furniture
