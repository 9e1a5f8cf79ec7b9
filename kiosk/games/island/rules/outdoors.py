"""The state of the area that the pupil is in, tick by tick. It does not use pygame."""

import math
from collections import deque
from collections.abc import Collection
from random import Random

from kiosk.games.island.rules.bestiary import Creature
from kiosk.games.island.rules.guide import closed_ways
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.world.area import (
    BEACON,
    CAVE,
    DOWN,
    EXITS,
    SIGN,
    STEPS,
    SWITCH,
    THINGS,
    TILE,
    Area,
    Cell,
    Step,
    area,
    beside,
    within,
)
from kiosk.games.island.rules.world.puzzles import Happening
from kiosk.games.island.rules.world.quarries import Quarry
from kiosk.games.island.rules.world.terrain import Terrain
from kiosk.games.island.rules.world.walking import Point, Walker, middle
from kiosk.games.island.rules.world.wildlife import Wildlife

_FOLLOW_TICKS = 15
"""The companion follows this many ticks of walking behind the pupil."""
_NEAR = 2
"""Within this many tiles of a puzzle or a closed way, the hint explains it."""
_BEACON_REACH = 2.2 * TILE


def _cells_near_puzzle(parts: list[Cell]) -> set[Cell]:
    """The rectangle round a puzzle."""
    if not parts:
        return set()
    xs, ys = (
        (range(min(axis) - _NEAR, max(axis) + _NEAR + 1)) for axis in zip(*parts, strict=True)
    )
    return {(x, y) for x in xs for y in ys}


class Outdoors:
    def __init__(
        self, save: IslandSave, rng: Random, facing: Step = DOWN, floor: Area | None = None
    ) -> None:
        self.save, self.area = save, floor or area(save.area)
        terrain = Terrain(self.area, closed_ways(save, self.area))
        now = terrain.arrival(save.cell or self._restart(), solved=save.gate_is_open)
        if not terrain.is_plain(now, now.cell):  # the fog has come back, or the map has changed
            now = now._replace(cell=self.area.entrance)
        self.walker = Walker(terrain, now, facing)
        self.wildlife = Wildlife(self.area, rng, self.walker.position)
        self.quarry: Quarry | None = None
        self.auto_walk: Cell | None = None
        """The cell that the pupil tapped on the screen, and is now walking to."""
        self._trails: dict[Cell, dict[Cell, Cell]] = {}
        spots = (
            beside(now.cell, step)
            for step in sorted(STEPS, key=lambda s: (s[1], s == facing))
            if not step[1]
        )
        heel = next((cell for cell in spots if terrain.is_plain(now, cell)), now.cell)
        self.footsteps = deque([(*middle(heel), 0.0)], maxlen=_FOLLOW_TICKS)
        self._near_puzzle = _cells_near_puzzle(
            self.area.cells(terrain.puzzle.marks + SIGN + SWITCH)
        )
        self._near_something = within(self.area.cells(THINGS + terrain.puzzle.marks), 1)
        self._near = {way: within(self.area.barred_by(way), _NEAR) for way in terrain.closed}
        save.cell = now.cell

    def _restart(self) -> Cell:
        at_beacon = self.save.beacon and self.area.number != CAVE
        return self.area.before(BEACON)[0] if at_beacon else self.area.entrance

    @property
    def terrain(self) -> Terrain:
        return self.walker.terrain

    @property
    def cell(self) -> Cell:
        return self.walker.now.cell

    def refresh(self) -> None:
        """Update the terrain after a gate has opened or fog has lifted."""
        closed = closed_ways(self.save, self.area)
        self.walker.terrain = terrain = Terrain(self.area, closed)
        if self.save.gate_is_open:
            self.walker.now = terrain.arrival(self.cell, solved=True)
        self._trails.clear()

    def update(self, stick: Step) -> list[Happening]:
        walker, before = self.walker, self.walker.position
        happened = walker.update(stick)
        if walker.position != before:
            self.footsteps.append((*walker.position, max(0, walker.lift)))
        if self.area.mark(self.cell) not in EXITS + SWITCH + self.terrain.puzzle.marks:
            self.save.cell = self.cell
        return happened

    def meet(self) -> Creature | None:
        """Let the creatures move, and say which one the pupil has run into."""
        nowhere: Point = (-99.0, -99.0)
        pupil = nowhere if self.walker.riding else self.walker.position
        return self.wildlife.update(pupil, self._at_peace())

    def touch_quarry(self) -> Quarry | None:
        """Let the errand's quarry move, and return it if the pupil has touched it."""
        touches = self.quarry and self.quarry.update(self.walker.position)
        return self.quarry if touches else None

    def _at_peace(self) -> Collection[str]:
        """The creatures that do not run at the pupil: friends, or on a floor those with no key."""
        progress = self.save.descent
        if self.save.on_a_floor and not progress.is_cleared:
            return progress.deeds
        return self.save.friends

    def within_reach(self) -> Step | None:
        """The direction in which A would act: at whatever is ahead, or else beside the pupil."""
        walker = self.walker
        if walker.riding or self.cell not in self._near_something:
            return None
        steps = (walker.facing, *STEPS)
        return next((step for step in steps if self.terrain.is_of_use(walker.now, step)), None)

    @property
    def at_puzzle(self) -> bool:
        return not self.walker.now.solved and self.cell in self._near_puzzle

    @property
    def at_lit_beacon(self) -> bool:
        if not (self.save.on_a_floor or self.save.is_beaten(self.area.number)):
            return False
        return math.dist(self.walker.position, middle(self.area.spot(BEACON))) < _BEACON_REACH

    def closed_way_nearby(self) -> str | None:
        ways = "" if self.save.on_a_floor else self.terrain.closed
        return next((way for way in ways if self.cell in self._near[way]), None)

    def send_to(self, cell: Cell) -> None:
        """Walk to a tapped cell. Things are taller than a cell, so a tap just above one counts."""
        below = beside(cell, DOWN)
        self.auto_walk = below if self.area.mark(below) in THINGS else cell

    def walk_by_itself(self) -> tuple[Step, Step | None]:
        """The stick direction towards the tapped cell and, on arrival, the side to act on."""
        walker, target = self.walker, self.auto_walk or self.cell
        ahead = self.towards(target)
        if ahead is None:  # a puzzle is in the way, so head straight for the target
            dx, dy = target[0] - self.cell[0], target[1] - self.cell[1]
            ahead = beside(self.cell, max(STEPS, key=lambda step: step[0] * dx + step[1] * dy))
        if ahead != self.cell and self.terrain.is_free(walker.now, ahead):
            return walker.heading(ahead), None
        self.auto_walk, step = None, (ahead[0] - self.cell[0], ahead[1] - self.cell[1])
        return (0, 0), step if any(step) and self.terrain.is_of_use(walker.now, step) else None

    def towards(self, target: Cell, steps: int = 1) -> Cell | None:
        """The cell `steps` further towards the target, or None if no plain ground leads there."""
        if target not in self._trails:
            self._trails = dict(list(self._trails.items())[-1:])
            self._trails[target] = self.terrain.trail(self.walker.now, [target])
        trail, cell = self._trails[target], self.cell
        if cell not in trail:
            return None
        for _ in range(steps):
            cell = trail[cell]
        return cell
