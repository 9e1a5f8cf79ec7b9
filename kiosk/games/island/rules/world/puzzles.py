"""The small puzzle in each area.

A puzzle has no memory. All that can change about it is a tuple of cells, its pieces, which it is
handed and hands back. So the same rules serve the game, the autoplayer, and the test that tries
every move. A puzzle with no pieces is solved by getting across it to the switch.
"""

from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from kiosk.games.island.rules.world.area import (
    BANK,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    WATER,
    Area,
    Cell,
    Step,
    beside,
)

Pieces = tuple[Cell, ...]


class Happening(Enum):
    NOTHING = auto()
    SINK = auto()
    BOUNCE = auto()
    GUST = auto()
    SLIDE = auto()
    RING = auto()
    TURN = auto()
    PUSH = auto()
    LIGHT = auto()
    RESET = auto()


class Effect(NamedTuple):
    pieces: Pieces
    happening: Happening = Happening.NOTHING
    ride: tuple[Cell, ...] = ()
    """The cells to which the pupil is carried, one after another."""
    falls: bool = False
    """The ride ends in the water, and the pupil climbs out at the bank."""


class Puzzle:
    marks = ""
    """The characters of the map that belong to this puzzle."""
    start: Pieces = ()
    solution: Pieces | None = None

    def __init__(self, area: Area) -> None:
        self.area = area

    @property
    def bank(self) -> Cell:
        return self.area.spot(BANK)

    def blocks(self, pieces: Pieces, cell: Cell) -> bool:
        return False

    def is_solved(self, pieces: Pieces) -> bool:
        return pieces == self.solution

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        """Return what happens when the pupil takes `step` and arrives on `cell`."""
        return Effect(pieces)

    def use(self, pieces: Pieces, cell: Cell, step: Step) -> Effect | None:
        """Return what happens when the pupil uses `cell`, `step` away, or None if nothing does."""
        return None


class SteppingStones(Puzzle):
    """A stone marked `+` holds the pupil, and one marked `x` sinks."""

    marks = "+x"

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        if self.area.mark(cell) == "x":
            return Effect(pieces, Happening.SINK, (cell,), falls=True)
        return Effect(pieces)


class Chimes(Puzzle):
    """The flowers `A` to `D` are to be rung in that order. The pieces are those that ring."""

    marks = "ABCD"

    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.solution: Pieces = tuple(area.cells(self.marks))

    def use(self, pieces: Pieces, cell: Cell, step: Step) -> Effect | None:
        if cell not in self.solution:
            return None
        if cell in self.solution[: len(pieces) + 1]:
            return Effect(pieces if cell in pieces else (*pieces, cell), Happening.RING)
        return Effect((), Happening.RESET)


class Springs(Puzzle):
    """A mushroom `+` throws the pupil on in the same direction, over whatever is there."""

    marks = "+"
    LEAP = 3

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        ride = [cell]
        while self.area.mark(ride[-1]) == "+":
            ride.append(beside(ride[-1], step, self.LEAP))
        if len(ride) == 1:
            return Effect(pieces)
        return Effect(pieces, Happening.BOUNCE, tuple(ride), ride[-1] not in self.area.floor)


class Mirrors(Puzzle):
    """A beam goes east from `L`, and is to reach `X`. The pieces are the mirrors turned over."""

    marks = "/\\LX"

    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.mirrors = sorted(area.cells("/\\"))
        counts = range(len(self.mirrors) + 1)
        tries = (turned for count in counts for turned in combinations(self.mirrors, count))
        self.solution = next(filter(self.is_solved, tries))

    def leans_back(self, pieces: Pieces, mirror: Cell) -> bool:
        """Whether the mirror stands like a backslash."""
        return (self.area.mark(mirror) == "\\") != (mirror in pieces)

    def beam(self, pieces: Pieces) -> list[Cell]:
        """The cells where the beam starts, bends and ends."""
        corners, step = [cell := self.area.spot("L")], RIGHT
        while True:
            cell = beside(cell, step)
            if cell in self.mirrors:
                sign = 1 if self.leans_back(pieces, cell) else -1
                step = (step[1] * sign, step[0] * sign)
                corners.append(cell)
            elif cell not in self.area.floor and self.area.mark(cell) != WATER:
                return [*corners, cell]

    def is_solved(self, pieces: Pieces) -> bool:
        return self.area.mark(self.beam(pieces)[-1]) == "X"

    def use(self, pieces: Pieces, cell: Cell, step: Step) -> Effect | None:
        if cell not in self.mirrors:
            return None
        return Effect(tuple(sorted({*pieces} ^ {cell})), Happening.TURN)


class Gusts(Puzzle):
    """`u`, `r`, `d` and `l` blow up, right, down and left, until the pupil is on calm ground."""

    marks = "urdl"
    _WINDS = dict(zip(marks, (UP, RIGHT, DOWN, LEFT), strict=True))  # noqa: RUF012

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        ride = [cell]
        while (wind := self._WINDS.get(self.area.mark(ride[-1]))) and ride[-1] not in ride[:-1]:
            ride.append(beside(ride[-1], wind))
        if len(ride) == 1:
            return Effect(pieces)
        falls = wind is not None or ride[-1] not in self.area.floor
        return Effect(pieces, Happening.GUST, tuple(ride), falls)


class Gears(Puzzle):
    """The gears `g` are to be pushed over the yard `_` onto the axles `x`.

    They roll back when the pupil leaves the yard, so one that is stuck in a corner is no harm.
    """

    marks = "_gx"

    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.start, self.solution = (tuple(sorted(area.cells(mark))) for mark in "gx")

    def blocks(self, pieces: Pieces, cell: Cell) -> bool:
        return cell in pieces

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        if self.area.mark(cell) in self.marks or pieces == self.start:
            return Effect(pieces)
        return Effect(self.start, Happening.RESET)

    def use(self, pieces: Pieces, cell: Cell, step: Step) -> Effect | None:
        to = beside(cell, step)
        if cell not in pieces or to in pieces or self.area.mark(to) not in self.marks:
            return None
        return Effect(tuple(sorted({*pieces, to} - {cell})), Happening.PUSH)


class Ice(Puzzle):
    """On ice `_` the pupil slides until the shore or a boulder `B` is reached."""

    marks = "_B"

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        if self.area.mark(cell) != "_":
            return Effect(pieces)
        ride = [cell]
        while self.area.mark(ride[-1]) == "_" and beside(ride[-1], step) in self.area.floor:
            ride.append(beside(ride[-1], step))
        return Effect(pieces, Happening.SLIDE, tuple(ride))


class Stars(Puzzle):
    """Every star `+` must be lit in one walk, and none twice. The pieces are the lit stars."""

    marks = "+"

    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.solution = tuple(sorted(area.cells(self.marks)))

    def enter(self, pieces: Pieces, cell: Cell, step: Step) -> Effect:
        if self.area.mark(cell) != "+":
            return Effect((), Happening.RESET if pieces else Happening.NOTHING)
        if cell in pieces:
            return Effect((cell,), Happening.RESET)
        return Effect(tuple(sorted((*pieces, cell))), Happening.LIGHT)


KINDS = (SteppingStones, Chimes, Springs, Mirrors, Gusts, Gears, Ice, Stars, Puzzle)
"""The puzzle of each area. The cave has none, so it gets the base class."""
