"""How deep a pupil has come, and what they have done on their deepest floor."""

from dataclasses import dataclass, field
from functools import lru_cache

from kiosk.games.island.rules.world.floors.catalogue import (
    FLOORS_A_STRATUM,
    KEYS,
    STRATA,
    TREASURE_FLOOR,
    FloorFacts,
)
from kiosk.learning.belongings import Belongings

ARRIVAL, GATE, CHEST_SEEN, CHEST = "arrival", "gate", "chest seen", "chest"
"""Deeds. Winning a creature's key is a deed too, and is named by the creature's id."""
CHEST_LOCKS = 3
"""The right answers that open a chest."""

_CLEARED = "island floor"


def floors_cleared(belongings: Belongings) -> int:
    return max((int(depth) for depth in belongings.of(_CLEARED) if depth.isdecimal()), default=0)


@lru_cache(maxsize=2)
def _key_holders(depth: int) -> tuple[str, ...]:
    return CHEST, *(creature.id for creature in FloorFacts(depth).creatures)


@dataclass
class Descent:
    floor: int = 0
    """Where the pupil is while inside the mountain. 0 is Morrow's cave."""
    cleared: int = 0
    """The deepest floor whose guardian is beaten."""
    deeds: list[str] = field(default_factory=list)
    """What is done on the floor below that one."""
    locks: int = 0
    """The locks of its chest that are open."""

    @property
    def facts(self) -> FloorFacts:
        return FloorFacts(self.floor)

    @property
    def deepest(self) -> int:
        """The deepest floor that the pupil can go to."""
        return self.cleared + 1

    @property
    def is_cleared(self) -> bool:
        return self.floor <= self.cleared

    def has_done(self, deed: str) -> bool:
        return self.is_cleared or deed in self.deeds

    def do(self, deed: str) -> bool:
        """Returns whether the deed is new."""
        if self.has_done(deed):
            return False
        self.deeds.append(deed)
        return True

    @property
    def keys(self) -> int:
        return min(KEYS, sum(map(self.has_done, _key_holders(self.floor))))

    def open_lock(self) -> bool:
        """Returns whether that has opened the chest."""
        self.locks += 1
        return self.locks >= CHEST_LOCKS and self.do(CHEST)

    @property
    def treasures(self) -> int:
        """They are found in the order of the strata."""
        searched = self.cleared + (CHEST in self.deeds)
        return min(len(STRATA), (searched + FLOORS_A_STRATUM - TREASURE_FLOOR) // FLOORS_A_STRATUM)

    def clear(self, depth: int) -> bool:
        """Note that all floors down to this one are cleared. Returns whether that is new."""
        if depth <= self.cleared:
            return False
        self.cleared, self.deeds, self.locks = depth, [], 0
        return True

    def share(self, belongings: Belongings) -> None:
        """The depth belongs to the pupil, so the deeper of the two records holds."""
        if self.cleared:
            belongings.gain(_CLEARED, str(self.cleared))
        self.clear(floors_cleared(belongings))
