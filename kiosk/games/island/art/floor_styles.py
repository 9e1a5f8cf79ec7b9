"""How the floors look. The habitat gives the ground and the scenery, and the stratum the rock.

Ramps are palette letters from dark to light. Scenery is named as "sheet/grid".
"""

from pathlib import Path
from typing import NamedTuple

from kiosk.engine.painting import DARKER, Layer, Swap
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.ui.art.scenery import stamp, stamps

_ART = Path(__file__).parent


class Rock(NamedTuple):
    face: str
    crystal: str
    lava: bool = False


class Habitat(NamedTuple):
    ground: str
    surface: str
    """One of turf, sand and paving."""
    path: str
    water: str
    grass: str
    """The ramp of the tall grass, and then the ink of its tips."""
    motes: str
    tall: str
    low: str
    flat: str
    landmarks: str
    """One for each of the habitat's names."""
    own_dusk: Swap = ("", "")
    flat_ramp: str = ""

    def flowers(self) -> list[Layer]:
        return scenery(self.flat, self.flat_ramp)

    @property
    def dusk(self) -> Swap:
        """How colours change where no light falls."""
        return DARKER[0] + self.own_dusk[0], DARKER[1] + self.own_dusk[1]


_ROCKS = (
    Rock("#NSsm", "UTtiw"),
    Rock("#KDda", "KOoyc"),
    Rock("#FGgl", "FGglc"),
    Rock("#NUBb", "UBbiw"),
    Rock("#KWRr", "WRrpw", lava=True),
    Rock("#NPVv", "PVvpw"),
    Rock("NSsmw", "Ssmiw"),
    Rock("KOoyc", "Ooycw", lava=True),
)
_HABITATS = (
    Habitat(
        "dae", "sand", "Ssm", "UBb", "FGglc", "bbbiw",
        tall="bay/anchor, stamps/barrel, stamps/crate, cave/stalagmite",
        low="stamps/barrel, bay/sandcastle, stamps/crate, bay/buoy",
        flat="props/shell",
        landmarks="bay/boat, bay/lighthouse, bay/parasol, bay/hut, bay/nets",
    ),
    Habitat(
        "FGg", "turf", "Dda", "FTt", "FGlco", "lllcw",
        tall="forest/fir, forest/fern",
        low="forest/fern, forest/stump, forest/lantern post",
        flat="forest/bluebell, forest/toadstool",
        landmarks="forest/deer 1, forest/beehive, forest/tent, forest/owl statue, forest/log",
    ),
    Habitat(
        "PVv", "turf", "Ssm", "FTt", "FTtip", "TTTti",
        tall="moor/thicket 5, moor/thicket 6, moor/cluster, moor/ink caps",
        low="moor/cluster, moor/ink caps",
        flat="moor/glowcap, moor/heather",
        landmarks="moor/tall mushroom 1, moor/hut, moor/snail 1, moor/cauldron 1, moor/dead tree",
    ),
    Habitat(
        "Ooy", "sand", "aec", "FTt", "FGglw", "yyycw",
        tall="dunes/shards, dunes/cactus",
        low="dunes/jars, dunes/cactus, dunes/cargo",
        flat="dunes/scrub",
        landmarks="dunes/face, dunes/looking-glass, dunes/ribs, dunes/tent, dunes/shards 3",
    ),
    Habitat(
        "Ssm", "turf", "dae", "UBb", "FGlcw", "mmmww",
        tall="cave/stalagmite, cliffs/hay",
        low="cliffs/hay, cliffs/sacks, cliffs/sheep 1",
        flat="moor/rush, forest/clover",
        landmarks="cliffs/balloon, cliffs/sheep 1, cliffs/mill, cave/stalagmite 1, cliffs/hay",
    ),
    Habitat(
        "Dda", "paving", "Ssm", "PVr", "FGglc", "oooyc",
        tall="ruins/column, ruins/stump",
        low="ruins/rubble, ruins/stump 1, ruins/pier",
        flat="ruins/scrap",
        landmarks="ruins/boiler, ruins/head, ruins/orrery, ruins/tower, ruins/column 1",
    ),
    Habitat(
        "Bbi", "sand", "miw", "NUB", "#FTtw", "iiiww",
        tall="lake/young fir, lake/fir 2, lake/crystals",
        low="lake/drift, lake/crystals, lake/sledge",
        flat="lake/frost flower",
        landmarks="lake/igloo, lake/snowman, lake/hut, lake/seal 1, lake/fir 1",
    ),
    Habitat(
        "UTt", "turf", "Ssm", "PVv", "NPVvc", "yyycw",
        tall="meadow/fir 2, meadow/menhir",
        low="meadow/toadstools, meadow/fallen star",
        flat="meadow/glow flower",
        landmarks="meadow/fallen star, meadow/observatory, meadow/menhir 1, meadow/tent, "
        "meadow/spyglass",
        own_dusk=("Tt", "UB"),
        flat_ramp="RRrpw",
    ),
)  # fmt: skip
_TALLEST = 74
"""A taller landmark is sunk in rubble, or it would hide the room behind it."""
_NARROW = 30
"""A landmark that is narrower stands in a group of three."""


def rock_of(stratum: int) -> Rock:
    return _ROCKS[stratum]


def habitat_of(facts: FloorFacts) -> Habitat:
    return _HABITATS[facts.habitat - 1]


def scenery(names: str, ramp: str = "") -> list[Layer]:
    """The grids with these names. A name without a number stands for all of its kind."""
    found = []
    for name in names.split(", "):
        sheet, grid = name.split("/")
        path = _ART / ("arenas" if sheet == "props" else "lands") / f"{sheet}.txt"
        found += stamps(grid, "", path) or [stamp(grid, path)]
    return [layer.toned(ramp) for layer in found] if ramp else found


def landmark(facts: FloorFacts) -> Layer:
    [sight] = scenery(habitat_of(facts).landmarks.split(", ")[facts.landmark])
    if sight.height > _TALLEST:
        sight = sight.part((0, 0, sight.width, _TALLEST))
        for n, x in enumerate(range(8, sight.width - 4, 11)):
            sight.stand(scenery("stamps/boulder", "#NSsm")[n % 2], x, _TALLEST)
    if sight.width >= _NARROW:
        return sight
    group = Layer((sight.width + 34, sight.height + 10))
    group.put(sight, 17, 0)
    group.put(sight.mirrored(), 0, 8)
    group.put(sight, 34, 10)
    return group
