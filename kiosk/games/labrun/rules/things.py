"""All that moves by itself or can be vacuumed up: foes, pick-ups and the boss."""

import math
from enum import Enum, auto

from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.bodies import Body
from kiosk.games.labrun.rules.level import FLOOR, TILE, Tiles
from kiosk.games.labrun.rules.tuning import Gait, Pump, Species

_EMERGE_TICKS = 16
_ITEM_SIDE = 12


def _swing(age: int, reach: float, period: int) -> float:
    return reach * math.sin(age / period * math.tau)


class Thing(Body):
    weight = 0

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        super().__init__(x, y, width, height)
        self.facing, self.age = -1, 0
        self.pulled = self.straining = False
        """Whether, in this tick, it is being pulled into the nozzle or is too heavy for that."""
        self.gone = False
        self._firm = (x, y)

    def yields_to(self, pump: Pump) -> bool:
        return self.weight <= pump.power

    def draw_towards(self, nozzle: tuple[float, float], pull: float) -> bool:
        """Move towards the nozzle, through any wall. Returns True on arrival."""
        gap = math.dist(middle := self.middle, nozzle)
        share = min(1, pull / max(gap, 1))
        self.x += (nozzle[0] - middle[0]) * share
        self.y += (nozzle[1] - middle[1]) * share
        self.facing, self.vx, self.vy = 1 if nozzle[0] > self.x else -1, 0, 0
        return gap - pull <= tuning.GULP_DISTANCE

    def update(self, tiles: Tiles, hero: Body) -> None:
        self.age += 1

    def _drop(self, tiles: Tiles) -> None:
        """Walk and fall for one tick.

        A thing that the suction left in a wall or over a basin returns to its last firm ground.
        """
        has_left = self.vy or (self.x, self.y) != self._firm
        if has_left and (self.y > FLOOR + TILE or self.is_in_wall(tiles)):
            (self.x, self.y), self.vy = self._firm, 0
        self.fall()
        if not self.move_across(tiles):
            self.facing, self.vx = -self.facing, 0
        self.move_down(tiles)
        if self.grounded:
            self._firm = (self.x, self.y)


class Foe(Thing):
    def __init__(self, species: Species, x: float, y: float) -> None:
        super().__init__(x, y, species.side, species.side)
        self.species, self.weight = species, species.weight
        self.age = int(x) % tuning.HOP_EVERY  # so that neighbours are out of step
        self._home = (x, y)

    @property
    def harmless(self) -> bool:
        return self.species.gait is Gait.STATIC or self.pulled

    def update(self, tiles: Tiles, hero: Body) -> None:
        self.age += 1
        gait = self.species.gait
        if gait is Gait.FLOATER:
            self._float()
            return
        if gait is Gait.WALKER:
            if self.at_ledge(tiles, self.facing):
                self.facing = -self.facing
            self.vx = self.facing * self.species.speed
        elif gait is Gait.HOPPER and self.grounded:
            self.facing, hop = 1 if hero.x > self.x else -1, self.age % tuning.HOP_EVERY == 0
            self.vx, self.vy = self.facing * tuning.HOP_SPEED * hop, tuning.HOP * hop
        if gait is Gait.HOPPER and self.at_basin(tiles, 1 if self.vx > 0 else -1):
            self.vx = 0
        self._drop(tiles)

    def _float(self) -> None:
        """Float round the starting point, drifting back to it after being let go."""
        x = self._home[0] + _swing(self.age, tuning.FLOAT_REACH[0], tuning.FLOAT_TICKS[0])
        y = self._home[1] + _swing(self.age, tuning.FLOAT_REACH[1], tuning.FLOAT_TICKS[1])
        self.facing = 1 if x > self.x else -1
        self.x += max(-1, min(1, x - self.x))
        self.y += max(-1, min(1, y - self.y))


class Prize(Enum):
    PUMP = auto()
    ASPIRATOR = auto()
    GEAR = auto()
    GAUGE = auto()


class Item(Thing):
    """A gauge hangs still. The others come out of a block and run away from the hero."""

    def __init__(self, prize: Prize, x: float, y: float, pump: int = 0) -> None:
        super().__init__(x, y, _ITEM_SIDE, _ITEM_SIDE)
        self.prize, self.pump = prize, pump

    @property
    def emerged(self) -> float:
        """How far the item is out of its block, from 0 to 1. It cannot be taken before 1."""
        return 1 if self.prize is Prize.GAUGE else min(1, self.age / _EMERGE_TICKS)

    def update(self, tiles: Tiles, hero: Body) -> None:
        self.age += 1
        if self.prize is Prize.GAUGE:
            return
        if self.age <= _EMERGE_TICKS:
            self.facing = -1 if hero.x > self.x + TILE / 2 else 1
            return
        if self.at_basin(tiles, self.facing):
            self.facing = -self.facing
        self.vx = self.facing * tuning.ITEM_SPEED
        self._drop(tiles)


class Boss(Thing):
    def __init__(self, x: float) -> None:
        super().__init__(x, FLOOR - tuning.BOSS_HEIGHT, *tuning.BOSS_SIZE)
        self.strength = tuning.BOSS_STRENGTH
        self.awake = False
        self.spat: list[Foe] = []
        self._home = (self.x, self.y)

    @property
    def ticks_to_spit(self) -> int:
        return -self.age % tuning.BOSS_SPITS_EVERY

    def yields_to(self, pump: Pump) -> bool:
        return pump is tuning.PUMPS[-1]

    def update(self, tiles: Tiles, hero: Body) -> None:
        if self.strength:
            self.age += 1
            self.facing = 1 if hero.x > self.x else -1
            self.x, self.y = (
                home + _swing(self.age, reach, period)
                for home, reach, period in zip(
                    self._home, tuning.BOSS_REACH, tuning.BOSS_TICKS, strict=True
                )
            )

    def spit(self) -> Foe | None:
        self.spat = [drop for drop in self.spat if not drop.gone]
        if self.ticks_to_spit or not self.strength or len(self.spat) >= tuning.MOST_SPAT:
            return None
        drop = Foe(tuning.SPAT, self.x + self.facing * 8, self.y - 4)
        drop.vx, drop.vy = self.facing * tuning.SPIT[0], tuning.SPIT[1]
        self.spat.append(drop)
        return drop
