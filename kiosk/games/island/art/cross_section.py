"""The mountain cut open: a strip of rock for each floor, with its cavern and its stairs."""

from random import Random

import pygame

from kiosk.engine.painting import Field, Layer, gradient, jagged, land, trace
from kiosk.games.island import CACHES
from kiosk.games.island.art.floor_styles import habitat_of, landmark, rock_of, scenery
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.ui.art.scenery import cloud, fir, mountain, scatter, speckle

SURFACE, CAVE_ROW = -1, 0
"""The rows above the first floor."""
SIZE = WIDTH, HEIGHT = 224, 48
GROUND = 40
"""The art row on which figures stand."""

_REACH = 50


def middle_of(row: int) -> int:
    """The art column of a cavern's middle. They lie left and right by turns."""
    return 96 if row % 2 else 148


@CACHES.keep_last(8)
def strip(row: int, *, reached: bool) -> pygame.Surface:
    rng = Random(row)
    if row == SURFACE:
        return _surface(rng).indexed()
    facts = FloorFacts(max(1, row))
    rock, x = rock_of(facts.stratum), middle_of(row)
    picture = _rock(rock.face, rng)
    if row and facts.begins_stratum and row > 1:
        above = rock_of(FloorFacts(row - 1).stratum).face
        picture.polygon(above[1], [(0, 0), *jagged([(0, 4), (WIDTH, 4)], 2, rng), (WIDTH, 0)])
    scatter(picture, scenery("cave/shard", rock.crystal), (0, 8, WIDTH, HEIGHT - 8), 9, rng)
    cavern = _cavern(rng)
    if reached:
        cavern.coat(_inside(facts, rng) if row else _home())
    picture.put(cavern.outlined(rock.face[3] if reached else rock.face[2]), x - _REACH - 1, 3)
    if reached:
        _ladder(
            picture, 0, GROUND - 2, (middle_of(0) + middle_of(1)) // 2 + (12 if row % 2 else -12)
        )
        _ladder(
            picture, GROUND, HEIGHT, (middle_of(0) + middle_of(1)) // 2 - (12 if row % 2 else -12)
        )
    return picture.indexed()


def _rock(ramp: str, rng: Random) -> Layer:
    picture = Field.noise(SIZE, (26, 4), rng).inked(ramp[0] + ramp[1] * 3 + ramp[2], 0.5)
    speckle(picture, ramp[0] + ramp[2], (0, 0, *SIZE), 50, rng, 5)
    return picture


def _cavern(rng: Random) -> Layer:
    cavern = Layer((2 * _REACH, GROUND))
    outline = trace("4,39 1,26 8,10 26,3 74,3 92,10 98,26 95,39")
    cavern.polygon("#", jagged(outline, 2, rng))
    return cavern


def _lit(ramp: str, ground: str) -> Layer:
    size = (2 * _REACH, GROUND)
    air = Field.slope(size, 0.1, 0.2).lit(Field.glow((130, 70)), _REACH, 30, 0.7).inked(ramp, 0.9)
    air.put(gradient((2 * _REACH, 8), ground[::-1]), 0, GROUND - 8)
    return air


def _inside(facts: FloorFacts, rng: Random) -> Layer:
    habitat, sight = habitat_of(facts), landmark(facts)
    inside, side = _lit(rock_of(facts.stratum).face[:4], habitat.ground), 1 - facts.depth % 2 * 2
    if sight.height > 36:
        sight = sight.stretched((sight.width * 32 // sight.height, 32))
    inside.stand(rng.choice(scenery(habitat.low)), _REACH + 40 * side, GROUND - 3)
    inside.stand(sight, _REACH + 16 * side, GROUND - 3)
    return inside


def _home() -> Layer:
    inside = _lit("#NUB", "NPV")
    inside.stand(scenery("cave/crystals", "UTtiw")[0], 86, GROUND - 3)
    inside.stand(scenery("props/table")[0], 66, GROUND - 3)
    return inside


def _ladder(picture: Layer, top: int, bottom: int, x: int) -> None:
    picture.fill("#", x - 5, top, 10, min(bottom - top, 9))
    for y in range(top + 1, bottom, 4):
        picture.fill("a", x - 3, y, 6)
    for rail in (x - 4, x + 3):
        picture.fill("d", rail, top, 1, bottom - top)


def _surface(rng: Random) -> Layer:
    picture = gradient(SIZE, "Bbi")
    for x, y in ((8, 10), (176, 6)):
        picture.put(cloud((40, 14), "biw", rng), x, y)
    picture.stand(mountain((130, 44), "NSsm", rng, "smww"), 140, HEIGHT)
    for x in (14, 30, 52, 208):
        picture.stand(fir(20, "FGgl", rng), x, GROUND + 2)
    for ink, y in (("l", GROUND - 1), ("g", GROUND), ("G", GROUND + 3), ("K", GROUND + 5)):
        picture.put(land(jagged([(0, y), (WIDTH, y)], 1, rng), ink, HEIGHT))
    _ladder(picture, GROUND - 2, HEIGHT, (middle_of(0) + middle_of(1)) // 2 - 12)
    return picture
