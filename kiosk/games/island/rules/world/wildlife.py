"""The creatures that hop about in an area's tall grass."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from kiosk.base.controls import ticks
from kiosk.games.island.rules.bestiary import Creature, creatures_of
from kiosk.games.island.rules.world.area import LAIRS, TILE, Area, Cell, around
from kiosk.games.island.rules.world.walking import Point, middle, on_the_way

HOP_TICKS = 22
SIGHT = 5
"""Within this many tiles, a creature that is no friend yet approaches a pupil in its grass."""
TOUCH = 11
"""A creature nearer than this many art pixels starts a duel."""
AWAY_TICKS = ticks(8)
"""A creature stays away this long after a duel, so that the pupil can walk on."""
_SPAWN_DISTANCE = 2 * TILE


@dataclass
class Roamer:
    creature: Creature
    patch: list[Cell]
    origin: Cell
    cell: Cell
    hop: int = HOP_TICKS
    """Ticks since it left `origin` for `cell`."""
    rest: int = 0
    away: int = 0
    curious: bool = False

    @property
    def position(self) -> Point:
        return on_the_way(self.origin, self.cell, self.hop / HOP_TICKS)


class Wildlife:
    def __init__(self, area: Area, rng: Random, pupil: Point) -> None:
        self._rng = rng
        self.roamers = [
            Roamer(creature, area.patch(lair), area.spot(lair), area.spot(lair))
            for lair, creature in zip(LAIRS, creatures_of(area.habitat), strict=False)
            if area.cells(lair)
        ]
        for roamer in self.roamers:
            self._appear(roamer, pupil)

    def update(self, pupil: Point, friends: Collection[str]) -> Creature | None:
        """Advance by a tick. Returns the creature that the pupil has run into."""
        for roamer in self.roamers:
            if roamer.away:
                roamer.away -= 1
                if not roamer.away:
                    self._appear(roamer, pupil)
            elif math.dist(roamer.position, pupil) < TOUCH:
                roamer.away, roamer.curious = AWAY_TICKS, False
                return roamer.creature
            else:
                self._roam(roamer, pupil, tame=roamer.creature.id in friends)
        return None

    def call_back(self) -> None:
        """After a defeat, the pupil should not have to wait for another try."""
        for roamer in self.roamers:
            roamer.away = min(roamer.away, 1)

    def _appear(self, roamer: Roamer, pupil: Point) -> None:
        """Put a creature into its grass, but never on top of the pupil."""
        if math.dist(middle(roamer.cell), pupil) < _SPAWN_DISTANCE:
            roamer.cell = max(roamer.patch, key=lambda cell: math.dist(middle(cell), pupil))
        roamer.origin, roamer.rest = roamer.cell, ticks(1)

    def _roam(self, roamer: Roamer, pupil: Point, *, tame: bool) -> None:
        roamer.hop += 1
        trodden = (int(pupil[0] // TILE), int(pupil[1] // TILE))
        roamer.curious = (
            not tame
            and trodden in roamer.patch
            and math.dist(roamer.position, pupil) < SIGHT * TILE
        )
        if roamer.hop < HOP_TICKS + (0 if roamer.curious else roamer.rest):
            return
        choices = [cell for cell in around(roamer.cell) if cell in roamer.patch]
        roamer.origin, roamer.hop, roamer.rest = roamer.cell, 0, self._rng.randint(20, 100)
        if roamer.curious:
            roamer.cell = min(choices, key=lambda cell: math.dist(middle(cell), pupil))
        else:
            roamer.cell = self._rng.choice(choices)
