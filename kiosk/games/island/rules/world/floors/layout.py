"""The map of a floor: five rooms and the puzzle's passage, one after the other round a ring.

Its marks are those of `area.py` and of the puzzle, and these for scenery:

    T U   something tall, something low     K I   crystals, a torch     f   flowers
    M     the landmark, 3 by 2              S     the stairs that lead up
    G     a heap of gold                    p     the paving of a hall
"""

import math
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from kiosk.games.island.rules.bestiary import creatures_of
from kiosk.games.island.rules.world.area import (
    BACK,
    CAVE,
    GATE,
    GRASS,
    LAIRS,
    STAIRS,
    THINGS,
    UP,
    WATER,
    Area,
    Cell,
    around,
    beside,
    within,
)
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.games.island.rules.world.floors.passages import passage
from kiosk.games.island.rules.world.floors.proof import Steps
from kiosk.games.island.rules.world.floors.tales import line_of

WIDTH, HEIGHT = 40, 29
TALL, LOW, CRYSTALS, TORCH, FLOWERS, LANDMARK, STAIRS_UP, GOLD, PAVING = "TUKIfMSGp"

_ROCK, _GROUND, _PATH, _BRIDGE = "#.:="
_PATCH = 16
"""The cells of tall grass round a lair."""

_ARRIVAL = ("SS", "<<", "pp")
_GUARDED_STAIRS = ("Ip]]pI", "pp]]pp", "pppppp", "ppp@pp")
_TREASURY = ("GIpIG", "Gp{pG", "ppppp")


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def middle(self) -> Cell:
        return self.left + self.width // 2, self.top + self.height // 2

    def cells(self) -> list[Cell]:
        columns = range(self.left, self.left + self.width)
        return [(x, y) for y in range(self.top, self.top + self.height) for x in columns]


class Floor(Area):
    """It counts as a part of the cave."""

    def __init__(self, facts: FloorFacts, dug: "_Digger") -> None:
        super().__init__(CAVE, dug.text())
        self.facts, self.puzzle_box, self.rooms = facts, dug.puzzle_box, dug.rooms
        self.rooms_before_gate = dug.rooms_before_gate
        self.puzzle_kind, self.habitat = facts.puzzle_kind, facts.habitat

    @property
    def entrance(self) -> Cell:
        return self.before(BACK)[0]

    def room_of(self, cell: Cell) -> int:
        """The index of the room that the cell is in or nearest to."""
        return self.rooms.index(min(self.rooms, key=lambda room: math.dist(room.middle, cell)))


def generate(depth: int) -> Steps[Floor]:
    facts, rng = FloorFacts(depth), Random(f"floor {depth}")
    eastward = rng.random() < 0.5
    rows = yield from passage(facts.puzzle_kind, facts.difficulty, rng, eastward=eastward)
    while True:
        yield
        digger = _Digger(facts, rng, rows, eastward=eastward)
        if digger.furnish():
            yield
            digger.decorate()
            yield
            made = Floor(facts, digger)
            if _is_sound(made):
                return made


def _is_sound(made: Floor) -> bool:
    """Whether all can be reached without entering the puzzle, and the stairs only by the gate."""
    box = made.puzzle_box
    inside = Box(box.left + 2, box.top, box.width - 4, box.height - 2).cells()
    ground = made.floor.difference(inside, made.cells(BACK + STAIRS))

    def reached(cells: frozenset[Cell]) -> set[Cell]:
        """The cells that can be entered, and those beside them."""
        frontier, seen = [made.entrance], {made.entrance}
        for here in frontier:
            new = [cell for cell in around(here) if cell not in seen]
            seen.update(new)
            frontier += filter(cells.__contains__, new)
        return seen

    wanted = made.cells(THINGS + GRASS + STAIRS + BACK)
    return reached(ground).issuperset(wanted) and reached(
        ground.difference(made.cells(GATE))
    ).isdisjoint(made.cells(STAIRS))


class _Digger:
    def __init__(self, facts: FloorFacts, rng: Random, rows: list[str], *, eastward: bool) -> None:
        self._facts, self._rng = facts, rng
        self._marks = dict.fromkeys(Box(0, 0, WIDTH, HEIGHT).cells(), _ROCK)
        self._fixed: set[Cell] = set()
        """The cells that must stay as they are."""
        own, *ring = self._slots(eastward=eastward)
        width, height = len(rows[0]), len(rows)
        left = own.left + rng.randint(0, own.width - width)
        box = Box(left, own.top + rng.randint(0, own.height - height), width, height)
        self.puzzle_box = box
        cut = rng.randint(1, 4)
        after, before = [*map(self._dig_room, ring[:cut])], [*map(self._dig_room, ring[cut:])]
        self.rooms = before + after
        """In the order in which they are passed."""
        self.rooms_before_gate = len(before)
        row = box.top + height - 2
        near, far = [(left - 2, row), (left + width, row)][:: 1 if eastward else -1]
        self._hubs = [self._hub(room) for room in self.rooms]
        for one, other in pairwise([*self._hubs[: len(before)], near]):
            self._dig_corridor(one, other)
        for one, other in pairwise([*self._hubs[len(before) :][::-1], far]):
            self._dig_corridor(one, other)
        self._marks |= zip(box.cells(), "".join(rows), strict=True)
        self._fixed |= within(box.cells(), 1)

    def text(self) -> str:
        marks = "".join(self._marks.values())
        return "\n".join(marks[at : at + WIDTH] for at in range(0, len(marks), WIDTH))

    def _slots(self, *, eastward: bool) -> list[Box]:
        """The passage's part of the map, and then the rooms' parts, from its far end round."""
        rng, order = self._rng, self._rng.choice((1, -1))

        def column(left: int, width: int, shift: int) -> list[Box]:
            upper, lower = Box(left, 3, width, 11 + shift), Box(left, 17 + shift, width, 11 - shift)
            return [upper, lower][::order]

        own, opposite = column(12, 16, 0)
        sides = [column(1, 11, rng.randint(-2, 2)), column(28, 11, rng.randint(-2, 2))]
        near, far = sides[:: 1 if eastward else -1]
        return [own, *far, Box(13, opposite.top, 14, 11), *near[::-1]]

    def _dig_room(self, slot: Box) -> Box:
        """A cavern with a wavy edge, or now and then a hall with straight walls."""
        rng = self._rng
        width, height = slot.width - rng.randint(0, 1), rng.randint(8, min(11, slot.height))
        left, top = rng.randint(0, slot.width - width), rng.randint(0, slot.height - height)
        room = Box(slot.left + left, slot.top + top, width, height)
        power, waves, phase = rng.choice((2.4, 3, 8)), rng.randint(3, 5), rng.random() * math.tau
        for x, y in room.cells():
            u, v = (2 * (x - room.left) + 1) / width - 1, (2 * (y - room.top) + 1) / height - 1
            edge = 1.05 + 0.25 * math.sin(waves * math.atan2(v, u) + phase)
            if abs(u) ** power + abs(v) ** power < edge:
                self._marks[x, y] = _GROUND
        return room

    def _hub(self, room: Box) -> Cell:
        """Where the room's paths meet. That is low down, to leave space by the north wall."""
        x, y = room.middle
        return x + self._rng.randint(-3, 2), y + self._rng.randint(0, 1)

    def _dig_corridor(self, one: Cell, other: Cell) -> None:
        """A path two cells wide with two bends, and a ragged verge."""
        (x0, y0), (x1, y1), rng = one, other, self._rng
        if abs(y1 - y0) > abs(x1 - x0):
            y = rng.randint(min(y0, y1), max(y0, y1))
            corners = [one, (x0, y), (x1, y), other]
        else:
            x = rng.randint(min(x0, x1), max(x0, x1))
            corners = [one, (x, y0), (x, y1), other]
        for (x0, y0), (x1, y1) in pairwise(corners):
            way = Box(min(x0, x1), min(y0, y1), abs(x1 - x0) + 2, abs(y1 - y0) + 2)
            self._marks |= dict.fromkeys(way.cells(), _PATH)

    def furnish(self) -> bool:
        """Give each room its purpose. Returns False if there is no room for something."""
        facts, (first, *middle, last) = self._facts, self.rooms
        lairs = zip(LAIRS, creatures_of(facts.habitat), strict=True)
        keys = [lair if creature in facts.creatures else "" for lair, creature in lairs]
        self._rng.shuffle(keys)
        x, y = self._hubs[-1]
        fits = [
            self._put(_GUARDED_STAIRS, last),
            self._put(("*", "p"), last, (x + self._rng.choice((-2, 3)), y)),
            self._put(_ARRIVAL, first, beside(self._hubs[0], UP, 2)),
            self._put((LANDMARK * 3,) * 2, first),
            not line_of(facts.depth) or self._put(("}", "."), first, self._hubs[0]),
        ]
        for room, lair in zip(middle, keys, strict=True):
            fits.append(self._sow(lair, room) if lair else self._put(_TREASURY, room))
        for room in self._rng.sample(middle, 2):
            self._put((LANDMARK * 3,) * 2, room)
        return all(fits)

    def _put(self, rows: tuple[str, ...], room: Box, near: Cell | None = None) -> bool:
        """Put these marks on free ground, by default near the middle of the north wall."""
        width, marks = len(rows[0]), "".join(rows)
        x, y = near or (room.middle[0], room.top)
        corners = Box(room.left, room.top, room.width - width + 1, room.height - len(rows) + 1)
        for left, top in sorted(corners.cells(), key=partial(math.dist, (x - width // 2, y))):
            cells = Box(left, top, width, len(rows)).cells()
            if all(map(self._takes, cells, marks)):
                self._marks |= zip(cells, marks, strict=True)
                self._fixed |= within(cells, 1)
                return True
        return False

    def _takes(self, cell: Cell, mark: str) -> bool:
        allowed = _GROUND + _PATH if mark == PAVING else _GROUND
        return self._marks[cell] in allowed and cell not in self._fixed

    def _sow(self, lair: str, room: Box) -> bool:
        """Tall grass grows from about the middle of the room, over the path too."""
        x, y = (at + self._rng.uniform(-1.5, 0.5) for at in room.middle)
        patch = [(round(x), round(y))]
        while len(patch) < _PATCH:
            edge = [cell for own in patch for cell in around(own) if cell not in patch]
            patch.append(min(edge, key=lambda cell: math.hypot(cell[0] - x, 1.4 * (cell[1] - y))))
        if not all(self._takes(cell, PAVING) for cell in patch):
            return False
        self._marks |= dict.fromkeys(patch, GRASS[0]) | {patch[0]: lair}
        self._fixed |= within(patch, 1)
        return True

    def decorate(self) -> None:
        rng, marks = self._rng, self._marks
        halfway = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(self._hubs)]
        corners = [
            (room.left + rng.choice((1, room.width - 2)), room.top + room.height - 2)
            for room in self.rooms
        ]
        for middle in rng.sample(halfway, 2):
            self._flood(middle, rng.uniform(3, 4.6), rng.uniform(2.6, 3.4))
        self._fixed.update(cell for cell, mark in marks.items() if mark == _PATH)
        for corner in rng.sample(corners, 3):
            self._flood(corner, rng.uniform(2.6, 4.2), rng.uniform(1.8, 2.8))
        for room in self.rooms:
            free = [cell for cell in room.cells() if self._takes(cell, LOW)]
            rng.shuffle(free)
            lights = [TORCH, CRYSTALS, CRYSTALS]
            for cell in free:
                if any(marks[c].isupper() for c in around(cell)):
                    continue
                if marks[beside(cell, UP)] == _ROCK:
                    marks[cell] = lights.pop() if lights and rng.random() < 0.5 else TALL
                elif any(marks[c] in _ROCK + WATER for c in around(cell)) and rng.random() < 0.5:
                    marks[cell] = lights.pop() if lights and rng.random() < 0.3 else LOW
                elif rng.random() < 0.25:
                    marks[cell] = FLOWERS

    def _flood(self, middle: tuple[float, float], across: float, down: float) -> None:
        """A pool, over which a path becomes a bridge."""
        left, top = round(middle[0] - across), round(middle[1] - down)
        for x, y in Box(left, top, round(2 * across) + 1, round(2 * down) + 1).cells():
            inside = math.hypot((x - middle[0]) / across, (y - middle[1]) / down) < 1
            if inside and 0 < x < WIDTH - 1 and 2 < y < HEIGHT - 1 and (x, y) not in self._fixed:
                self._marks[x, y] = _BRIDGE if self._marks[x, y] in _PATH + _BRIDGE else WATER
