"""What each floor is, without its map. Floors count from 1, and there is no last one."""

from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.games.island.rules.bestiary import EACH_AREA, Creature, creatures_of

FLOORS_A_STRATUM = 5
KEYS = 3
"""The guardian wakes when so many keys are found."""
HARDEST_FLOOR = 40
"""Puzzles and guardians grow down to this floor."""

_GUARDIAN_HEARTS = (7, 11)
TREASURE_FLOOR = 3
"""This floor of each stratum has a treasure room."""


class Stratum(NamedTuple):
    name: str
    treasure: str


STRATA = (
    Stratum(N_("Slate Layer"), N_("Morrow’s first lantern")),
    Stratum(N_("Amber Layer"), N_("A bee in amber")),
    Stratum(N_("Jade Layer"), N_("The jade teapot")),
    Stratum(N_("Sapphire Layer"), N_("The pearl of the deep")),
    Stratum(N_("Ruby Layer"), N_("A warm dragon’s egg")),
    Stratum(N_("Amethyst Layer"), N_("The crystal ball")),
    Stratum(N_("Silver Layer"), N_("The silver school bell")),
    Stratum(N_("Golden Layer"), N_("The crown of the mountain")),
)
"""After the last stratum they begin again."""

_NAMES = {
    1: (
        N_("Smugglers’ Cove"),
        N_("Buried Lighthouse"),
        N_("Sunless Beach"),
        N_("Forgotten Harbour"),
        N_("Grotto of Nets"),
    ),
    2: (
        N_("Hidden Glade"),
        N_("Honey Caves"),
        N_("Explorers’ Camp"),
        N_("Hall of Owls"),
        N_("Root Cellar"),
    ),
    3: (
        N_("Glowcap Grove"),
        N_("Witch’s Cellar"),
        N_("Snail Tunnels"),
        N_("Bubbling Kitchen"),
        N_("Murky Marsh"),
    ),
    4: (
        N_("Sleeping King’s Tomb"),
        N_("Hall of Mirrors"),
        N_("Valley of Bones"),
        N_("Lost Caravan"),
        N_("Glass Mine"),
    ),
    5: (
        N_("Balloon Shaft"),
        N_("Lost Sheep’s Pasture"),
        N_("Broken Mill"),
        N_("Howling Gallery"),
        N_("Secret Hay Store"),
    ),
    6: (
        N_("Boiler Room"),
        N_("Giant’s Workshop"),
        N_("Planet Machine"),
        N_("Sunken Clock Tower"),
        N_("Hall of Pillars"),
    ),
    7: (
        N_("Igloo Cave"),
        N_("Snowmen’s Meeting"),
        N_("Frozen Cabin"),
        N_("Seals’ Grotto"),
        N_("Frost Wood"),
    ),
    8: (
        N_("Fallen Stars’ Rest"),
        N_("Deep Observatory"),
        N_("Whispering Stones"),
        N_("Dreamers’ Camp"),
        N_("Firefly Vault"),
    ),
}
_HABITATS = (3, 7, 4, 1, 6, 8, 2, 5)
"""In the first lap of eight floors, each has its own area's puzzle. 64 floors have every pair."""


class FloorFacts(NamedTuple):
    depth: int

    @property
    def _lap(self) -> int:
        return (self.depth - 1) // len(_HABITATS)

    @property
    def habitat(self) -> int:
        """The area whose ground, plants and creatures it has."""
        return _HABITATS[(self.depth - 1 + 3 * self._lap) % len(_HABITATS)]

    @property
    def puzzle_kind(self) -> int:
        return _HABITATS[(self.depth - 1 + 4 * self._lap) % len(_HABITATS)]

    @property
    def landmark(self) -> int:
        """Which of the habitat's sights it is named after."""
        return self._lap % len(_NAMES[self.habitat])

    @property
    def name(self) -> str:
        return _NAMES[self.habitat][self.landmark]

    @property
    def stratum(self) -> int:
        """The index into `STRATA`."""
        return (self.depth - 1) // FLOORS_A_STRATUM % len(STRATA)

    @property
    def begins_stratum(self) -> bool:
        return self.depth % FLOORS_A_STRATUM == 1

    @property
    def has_treasure(self) -> bool:
        return self.depth % FLOORS_A_STRATUM == TREASURE_FLOOR

    @property
    def difficulty(self) -> float:
        """From 0 to 1."""
        return (min(self.depth, HARDEST_FLOOR) - 1) / (HARDEST_FLOOR - 1)

    @property
    def creatures(self) -> list[Creature]:
        """Each holds a key. A chest takes the place of one."""
        all_three = creatures_of(self.habitat)
        if self.has_treasure:
            del all_three[self._lap % EACH_AREA]
        return all_three

    @property
    def guardian(self) -> Creature:
        """The guardian is a living statue of this creature."""
        return creatures_of(self.habitat)[(2 - self._lap) % EACH_AREA]

    @property
    def guardian_hearts(self) -> int:
        """The last guardian of a stratum has one more."""
        return between(*_GUARDIAN_HEARTS, self.difficulty) + (not self.depth % FLOORS_A_STRATUM)

    @property
    def clock_of(self) -> int:
        """The guardian allows as much time as the trainer with this number."""
        return between(1, 8, self.difficulty)


def between(easiest: int, hardest: int, difficulty: float) -> int:
    return round(easiest + (hardest - easiest) * difficulty)
