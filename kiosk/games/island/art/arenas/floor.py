"""The cavern in which a floor's duels are fought, with its landmark between the fighters."""

from random import Random

from kiosk.engine.painting import WIDTH, Field, Layer, curved, jagged, land, trace
from kiosk.games.island.art.arenas.parts import Painting
from kiosk.games.island.art.floor_styles import (
    Habitat,
    Rock,
    habitat_of,
    landmark,
    rock_of,
    scenery,
)
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.ui.art.ambience import flipbook, swarm, twinkle
from kiosk.ui.art.scenery import crag, place, scatter, speckle, spots, stamps

_WATERLINE, _SHORE = 82, 100


def paint(facts: FloorFacts) -> Painting:
    rng, rock, habitat = Random(facts.depth), rock_of(facts.stratum), habitat_of(facts)
    picture = _halls(rock, rng)
    yield
    _pool(picture, "WRoy" if rock.lava else "#" + habitat.water, rng)
    _ground(picture, habitat, rng)
    yield
    _walls(picture, rock, rng)
    yield
    tall, low, crystals = map(scenery, (habitat.tall, habitat.low, "cave/crystals"))
    for x, y in ((52, 106), (116, 104), (210, 105), (272, 107)):
        place(picture, rng.choice(tall), x + rng.randint(-6, 6), y, habitat.dusk)
    place(picture, landmark(facts), 162, 112, habitat.dusk)
    yield
    for x, y in ((14, 150), (300, 146), (62, 176), (250, 178)):
        place(picture, rng.choice(low), x, y, habitat.dusk)
    glints = trace("20,114 302,116 26,180 292,181")
    for n, foot in enumerate(glints):
        picture.stand(crystals[n % 2].toned(rock.crystal), *foot)
    yield
    fire = scenery("stamps/brazier")
    return picture, [
        *(flipbook(fire, (x - fire[0].width // 2, 108 - fire[0].height), 8) for x in (34, 286)),
        twinkle(stamps("spark", rock.crystal[2] * 3 + "ww"), [(x, y - 16) for x, y in glints], 200),
        swarm(stamps("spark", habitat.motes)[:2], (20, 30, 280, 90), 10, (0, -2), rng, (5, 0), 50),
    ]


def _halls(rock: Rock, rng: Random) -> Layer:
    """One vault behind another, against the glow of the stratum's crystals."""
    size, picture = (WIDTH, _WATERLINE), Layer(ink="#")
    air = Field.slope(size, 0.1, 0.3).lit(Field.glow((200, 170)), 160, 70, 0.8)
    picture.put(air.inked(rock.face[1:3] + rock.crystal[1:4], 0.9))
    for ink, edge, reach, top in ((2, 3, 52, 34), (1, 2, 92, 20), (0, 1, 136, 4)):
        hall, middle = Layer(size, rock.face[ink]), 160 + rng.randint(-10, 10)
        vault = [(-1.1, 90), (-0.9, 62), (-0.8, top + 12), (0, top), (0.7, top + 12), (1, 90)]
        hall.polygon(".", jagged([(middle + x * reach, y) for x, y in vault], 2.5, rng, 5))
        for x in range(middle - reach, middle + reach, 9):
            drop = top + 6 + abs(x - middle) * 20 / reach + rng.randint(0, 16)
            hall.polygon(rock.face[ink], [(x - 5, 0), (x - 2, drop - 8), (x, drop), (x + 5, 0)])
            if abs(x - middle) > 0.6 * reach:
                tip = _WATERLINE - rng.randint(4, 22)
                hall.polygon(rock.face[ink], [(x - 5, _WATERLINE), (x, tip), (x + 4, _WATERLINE)])
        hall.rim((rock.face[ink], rock.face[edge]), 1, 1)
        picture.put(hall)
    return picture


def _pool(picture: Layer, ramp: str, rng: Random) -> None:
    size = (WIDTH, 26)
    light = Field.slope(size, 0.25, 0.35).lit(Field.glow((240, 80)), 160, 6, 0.65)
    picture.put(light.inked(ramp, 1.4, Field.noise(size, (9, 1), rng)), 0, _WATERLINE)
    speckle(picture, ramp[2:], (60, _WATERLINE + 2, 200, 16), 24, rng, 10)


def _ground(picture: Layer, habitat: Habitat, rng: Random) -> None:
    shore = [(x, _SHORE + rng.randint(-2, 3)) for x in range(0, WIDTH + 1, 40)]
    size, ground = (WIDTH, 84), Layer()
    light = Field.slope(size, 0.35, 0.4, 0.2, 0.05).lit(Field.glow((330, 76)), 160, 26, 0.5)
    shade = habitat.ground[0].translate(str.maketrans(*habitat.dusk))
    mottled = light.mixed(Field.noise(size, (20, 3), rng), 0.2)
    grit = Field.noise(size, (1, 2) if habitat.surface == "turf" else (4, 1), rng, smooth=False)
    ground.put(mottled.inked("#" + shade + habitat.ground, 0.6, grit), 0, _SHORE - 4)
    picture.put(ground.within(land(jagged(curved(shore, 2), 1, rng))))
    scatter(picture, habitat.flowers(), (0, 130, WIDTH, 46), 22, rng)


def _walls(picture: Layer, rock: Rock, rng: Random) -> None:
    for outline in (
        "-8,-8 40,-8 24,40 18,80 30,112 -8,116",
        "330,-8 282,-8 302,50 292,112 330,116",
    ):
        picture.put(crag(trace(outline), "#" + rock.face[:4], rng))
    shards = scenery("cave/shard", rock.crystal)
    for strip in ((2, 20, 16, 80), (304, 20, 14, 80)):
        for x, y in spots(strip, 4, rng):
            picture.centre(rng.choice(shards), x, y)
