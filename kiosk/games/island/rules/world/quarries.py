"""What an errand puts into an area: lost things, a runaway, or a wisp that is after a parcel.

Touching one brings up questions. Where they are is not saved.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random

from kiosk.base.controls import ticks
from kiosk.games.island import CACHES
from kiosk.games.island.rules.errand import LOST_THINGS
from kiosk.games.island.rules.world.area import (
    DOWN,
    EXITS,
    GRASS,
    SWITCH,
    TILE,
    TRAINER,
    Cell,
    area,
    around,
    beside,
    within,
)
from kiosk.games.island.rules.world.puzzles import KINDS
from kiosk.games.island.rules.world.walking import SPEED, Point, middle, on_the_way

TOUCH = 12
"""In art pixels. It is enough for any point of a cell to touch the cell's middle."""
LEAP_TICKS = 40
_FURTHEST, _APART, _LEAP = 26, 6, 5
"""In tiles: the longest walk from the trainer, the room between two things, and a leap."""

_SHY, _PEN = 3.5, 4
"""In tiles: a runaway flees from a pupil who is so near, but only so far from where it landed."""
_HOP_TICKS, _HOPS, _BREATHER = 12, 9, ticks(1.5)
_WISP_SPEED, _WISP_WAIT, _WISP_RANGE = SPEED * 1.3, ticks(1), 7 * TILE


@CACHES.keep
def _ground(number: int) -> frozenset[Cell]:
    """Where the pupil can walk from the trainer with no puzzle, tall grass or fog in the way."""
    land = area(number)
    avoided = land.cells(KINDS[number - 1](land).marks + GRASS + SWITCH + EXITS)
    free = land.floor.difference(avoided, *map(land.barred_by, EXITS))
    reached = edge = frozenset([land.before(TRAINER)[0]])
    for _step in range(_FURTHEST):
        edge = free.intersection(cell for here in edge for cell in around(here)) - reached
        reached |= edge
    return reached


@CACHES.keep
def hiding_places(number: int) -> list[Cell]:
    """The cells of that ground that no tree or rock in front can cover."""
    land = area(number)
    crowded = within([land.spot(TRAINER)], 2)
    return sorted(
        cell
        for cell in _ground(number) - crowded
        if land.floor.issuperset(within([beside(cell, DOWN)], 1))
    )


def _spread_out(number: int, rng: Random, count: int) -> list[Cell]:
    """Random hiding places, as far `_APART` as the area allows."""
    places = rng.sample(hiding_places(number), len(hiding_places(number)))
    chosen = places[:1]
    while len(chosen) < count:
        chosen.append(max(places, key=lambda c: min(_APART, *(math.dist(c, o) for o in chosen))))
    return chosen


@dataclass
class Hopper:
    """Something that stands on a cell, or is on its way there."""

    cell: Cell
    origin: Cell
    flown: int = 1
    flight: int = 1

    @property
    def part(self) -> float:
        return min(1, self.flown / self.flight)

    @property
    def position(self) -> Point:
        return on_the_way(self.origin, self.cell, self.flown / self.flight)

    @property
    def is_leaping(self) -> bool:
        return self.flight == LEAP_TICKS and self.part < 1

    def hop(self, cell: Cell, flight: int) -> None:
        self.origin, self.cell, self.flown, self.flight = self.cell, cell, 0, flight

    def touches(self, pupil: Point) -> bool:
        return not self.is_leaping and math.dist(self.position, pupil) < TOUCH


class Quarry:
    touched = 0
    """The number of the lost thing that the pupil touched last."""

    def update(self, pupil: Point) -> bool:
        """Advance by a tick. Returns whether the pupil touches it."""
        raise NotImplementedError

    def escape(self, pupil: Point) -> None:
        """The pupil has answered wrongly."""
        raise NotImplementedError

    def give_way(self, pupil: Point) -> None:
        """The pupil has given the right answers of one meeting."""
        self.escape(pupil)

    def goal(self, pupil: Point) -> Cell | None:
        """Where the guide's arrow points."""
        return None

    def cells(self) -> list[Cell]:
        """Where a pupil has to go to touch it."""
        return []


class _OnTheGround(Quarry):
    def __init__(self, number: int, seed: int) -> None:
        self._number, self._rng = number, Random(seed)

    def _leap(self, hopper: Hopper, pupil: Point, others: Iterable[Hopper] = ()) -> None:
        taken = within((other.cell for other in others), 1)

        def misfit(cell: Cell) -> tuple[bool, int]:
            return cell in taken, abs(round(math.dist(middle(cell), pupil) / TILE) - _LEAP)

        places = hiding_places(self._number)
        hopper.hop(min(self._rng.sample(places, len(places)), key=misfit), LEAP_TICKS)


class LostThings(_OnTheGround):
    """They can be fetched in any order. After a mistake, the fog carries one a little way off."""

    def __init__(self, number: int, seed: int, found: Collection[int]) -> None:
        super().__init__(number, seed)
        cells = enumerate(_spread_out(number, self._rng, LOST_THINGS))
        self.things = {n: Hopper(cell, cell) for n, cell in cells if n not in found}

    def update(self, pupil: Point) -> bool:
        for n, thing in self.things.items():
            thing.flown += 1
            if thing.touches(pupil):
                self.touched = n
                return True
        return False

    def escape(self, pupil: Point) -> None:
        self._leap(self.things[self.touched], pupil, self.things.values())

    def give_way(self, pupil: Point) -> None:
        del self.things[self.touched]

    def cells(self) -> list[Cell]:
        return [thing.cell for thing in self.things.values()]

    def goal(self, pupil: Point) -> Cell | None:
        return min(self.cells(), key=lambda cell: math.dist(middle(cell), pupil), default=None)


class Runaway(_OnTheGround):
    """It dodges until it is cornered or out of breath, and gets away again after each meeting."""

    def __init__(self, number: int, seed: int) -> None:
        super().__init__(number, seed)
        (self._landed_at,) = _spread_out(number, self._rng, 1)
        self.hopper = Hopper(self._landed_at, self._landed_at)
        self._hops = 0

    @property
    def is_out_of_breath(self) -> bool:
        return self._hops >= _HOPS

    def update(self, pupil: Point) -> bool:
        hopper = self.hopper
        hopper.flown += 1
        if self.is_out_of_breath and hopper.flown > _BREATHER:
            self._hops = 0
        is_near = math.dist(hopper.position, pupil) < _SHY * TILE
        if hopper.part == 1 and is_near and not self.is_out_of_breath:
            ways = _ground(self._number).intersection(around(hopper.cell))
            penned = sorted(cell for cell in ways if math.dist(cell, self._landed_at) <= _PEN)
            hopper.hop(max(penned, key=lambda cell: math.dist(middle(cell), pupil)), _HOP_TICKS)
            self._hops += 1
        return hopper.touches(pupil)

    def escape(self, pupil: Point) -> None:
        self._leap(self.hopper, pupil)
        self._landed_at, self._hops = self.hopper.cell, 0

    def cells(self) -> list[Cell]:
        return [self.hopper.cell]

    def goal(self, pupil: Point) -> Cell | None:
        return self._landed_at


class Wisp(Quarry):
    """It flies at the pupil, over whatever is in the way."""

    def __init__(self, seed: int) -> None:
        self._rng, self._wait = Random(seed), _WISP_WAIT
        self.position: Point | None = None

    def update(self, pupil: Point) -> bool:
        if self.position is None:
            self._wait -= 1
            if not self._wait:
                turn = self._rng.uniform(0, math.tau)
                x, y = _WISP_RANGE * math.sin(turn), _WISP_RANGE * math.cos(turn)
                self.position = pupil[0] + x, pupil[1] + y
            return False
        if (distance := math.dist(self.position, pupil)) < TOUCH:
            return True
        (x, y), part = self.position, _WISP_SPEED / distance
        self.position = x + (pupil[0] - x) * part, y + (pupil[1] - y) * part
        return False

    def escape(self, pupil: Point) -> None:
        self.position, self._wait = None, 2 * _WISP_WAIT

    def give_way(self, pupil: Point) -> None:
        self.position, self._wait = None, _WISP_WAIT
