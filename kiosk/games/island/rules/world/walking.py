"""The pupil on foot: free movement in art pixels over the terrain's cells.

Each axis moves by itself, so the pupil only ever gets from a cell to one beside it, by
`Terrain.walk`. What is proved of the cells therefore holds for every path of pixels.
"""

import math
from collections.abc import Iterator

from kiosk.games.island.rules.world.area import DOWN, TILE, Cell, Step, beside
from kiosk.games.island.rules.world.puzzles import Effect, Happening
from kiosk.games.island.rules.world.terrain import Situation, Terrain

Point = tuple[float, float]

SPEED = 1.4
"""The walking speed, in art pixels a tick."""
HALF_WIDTH = 5
"""Half the width of the feet. A pupil over 3 pixels off a tile's middle slides round corners."""
RIDE_SPEED = {Happening.SINK: 2.0, Happening.BOUNCE: 2.0, Happening.GUST: 2.4, Happening.SLIDE: 2.6}
LEAP_HEIGHT = 20
SINK_TICKS = 36
PUSH_TICKS = 12
"""The pupil has to lean on a gear for this many ticks before it rolls."""


def middle(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def _tile(position: float) -> int:
    return int(position // TILE)


def _towards(value: float, target: float, most: float) -> float:
    return value + max(-most, min(most, target - value))


def on_the_way(origin: Cell, target: Cell, part: float) -> Point:
    """The point so far between the middles of two cells. From 1 on, it is the target's."""
    if part >= 1:
        return middle(target)
    (x0, y0), (x1, y1) = middle(origin), middle(target)
    return x0 + (x1 - x0) * part, y0 + (y1 - y0) * part


class Walker:
    def __init__(self, terrain: Terrain, now: Situation, facing: Step = DOWN) -> None:
        self.terrain, self.now, self.facing = terrain, now, facing
        self.place = list(middle(now.cell))
        self.strides = 0
        """Ticks of walking since the pupil last stood still."""
        self.lift = 0.0
        """The height above the ground in a leap. It is negative while sinking."""
        self._happened: list[Happening] = []
        self._ride: Iterator[None] | None = None
        self._leaning = 0

    @property
    def riding(self) -> bool:
        return self._ride is not None

    @property
    def position(self) -> Point:
        return self.place[0], self.place[1]

    def update(self, stick: Step) -> list[Happening]:
        """Advance by a tick, and say what has happened since the last one."""
        if self._ride is None:
            self._walk(stick)
        elif next(self._ride, True):
            self._ride = None
        happened, self._happened = self._happened, []
        return happened

    def use(self, step: Step) -> None:
        self.facing = step
        if used := self.terrain.use(self.now, step):
            self.now = used[0]
            self._happened.append(used[1].happening)

    def heading(self, cell: Cell) -> Step:
        """How to hold the stick to get into a cell beside this one, or to this one's middle."""
        gaps = (to - at for to, at in zip(middle(cell), self.place, strict=True))
        dx, dy = (0 if abs(gap) <= 2 * SPEED else 1 if gap > 0 else -1 for gap in gaps)
        return dx, dy

    def _walk(self, stick: Step) -> None:
        straight = not all(stick)
        self.strides = self.strides + 1 if any(stick) else 0
        if any(stick) and (straight or self.facing not in ((stick[0], 0), (0, stick[1]))):
            self.facing = (stick[0], 0) if stick[0] else stick
        leaning, self._leaning = self._leaning, 0
        for axis, step in enumerate(((stick[0], 0), (0, stick[1]))):
            if not any(step) or self.riding:
                continue
            moved = self._advance(axis, step[axis] * SPEED / (1 if straight else math.sqrt(2)))
            if not straight or self.riding:
                continue
            if self.terrain.puzzle.blocks(self.now.pieces, beside(self.now.cell, step)):
                self._leaning = leaning + (not moved)
                if self._leaning == PUSH_TICKS:
                    self.use(step)
            elif not moved:
                self._slide(axis, step)
            elif self.terrain.area.mark(self.now.cell) in self.terrain.puzzle.marks:
                self._drift(1 - axis, self.now.cell, SPEED / 2)  # centre on puzzle cells

    def _advance(self, axis: int, distance: float) -> bool:
        """Move along one axis. Returns False if something is in the way."""
        sign, to = (1 if distance > 0 else -1), self.place[axis] + distance
        ahead = _tile(to + sign * HALF_WIDTH)
        if ahead != self.now.cell[axis]:
            cells = ((lane, ahead) if axis else (ahead, lane) for lane in self._lanes(axis))
            if not all(self.terrain.is_free(self.now, cell) for cell in cells):
                return False
        self.place[axis] = to
        if _tile(to) != self.now.cell[axis]:
            self.now, effect = self.terrain.walk(self.now, (0, sign) if axis else (sign, 0))
            if effect.ride:
                self._ride, self.strides = self._carried(effect), 0
            elif effect.happening is not Happening.NOTHING:
                self._happened.append(effect.happening)
        return True

    def _lanes(self, axis: int) -> set[int]:
        """The one or two rows or columns in which the feet are, when moving along this axis."""
        return {_tile(self.place[1 - axis] + side) for side in (-HALF_WIDTH, HALF_WIDTH)}

    def _slide(self, axis: int, step: Step) -> None:
        """Slide round a corner, but never away from something usable or into a trap."""
        terrain, now = self.terrain, self.now
        ahead = beside(now.cell, step)
        if terrain.is_free(now, ahead) or terrain.is_of_use(now, step):
            self._drift(1 - axis, now.cell, SPEED)
            return
        for lane in self._lanes(axis) - {now.cell[1 - axis]}:
            side = (lane, now.cell[1]) if axis else (now.cell[0], lane)
            if terrain.is_plain(now, side) and terrain.is_plain(now, beside(side, step)):
                self._advance(1 - axis, SPEED * (lane - now.cell[1 - axis]))

    def _drift(self, axis: int, cell: Cell, speed: float) -> None:
        self.place[axis] = _towards(self.place[axis], middle(cell)[axis], speed)

    def _carried(self, effect: Effect) -> Iterator[None]:
        leaping = effect.happening is Happening.BOUNCE
        for leg, cell in enumerate(effect.ride):
            if effect.happening is not Happening.SINK and (leg == 1 or (leg and leaping)):
                self._happened.append(effect.happening)
            (x0, y0), (x1, y1) = self.position, middle(cell)
            count = math.ceil(math.dist((x0, y0), (x1, y1)) / RIDE_SPEED[effect.happening])
            for tick in range(1, count + 1):
                part = tick / count
                self.place = [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part]
                self.lift = 4 * part * (1 - part) * LEAP_HEIGHT * (leaping and leg > 0)
                yield
        if effect.falls:
            self._happened.append(Happening.SINK)
            for tick in range(SINK_TICKS):
                self.lift = -tick * 1.5
                yield
            self.place = list(middle(self.now.cell))
            for tick in range(12, -1, -1):
                self.lift = tick * tick / 8
                yield
