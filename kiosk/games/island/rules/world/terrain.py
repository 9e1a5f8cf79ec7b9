"""What a step or a press does in one area, cell by cell."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from kiosk.games.island.rules.world.area import (
    EXITS,
    GATE,
    STEPS,
    SWITCH,
    THINGS,
    Area,
    Cell,
    Step,
    around,
    beside,
)
from kiosk.games.island.rules.world.puzzles import KINDS, Effect, Pieces


class Situation(NamedTuple):
    cell: Cell
    pieces: Pieces
    solved: bool


class Move(NamedTuple):
    step: Step
    press: bool = False
    """Do not walk, but face that way and press A."""


class Terrain:
    def __init__(self, area: Area, closed: str = "") -> None:
        """`closed` are the exits that are in fog or sealed."""
        self.area, self.closed = area, closed
        self.puzzle = KINDS[area.puzzle_kind - 1](area)
        self.barred = {cell for way in closed for cell in area.barred_by(way)}
        self._open = area.floor - self.barred

    def arrival(self, cell: Cell, *, solved: bool) -> Situation:
        puzzle = self.puzzle
        return Situation(cell, (puzzle.solution or ()) if solved else puzzle.start, solved)

    def is_free(self, now: Situation, cell: Cell) -> bool:
        shut = not now.solved and self.area.mark(cell) == GATE
        return cell in self._open and not shut and not self.puzzle.blocks(now.pieces, cell)

    def is_plain(self, now: Situation, cell: Cell) -> bool:
        """Whether a cell is free, and nothing there carries the pupil off."""
        return self.is_free(now, cell) and not (
            self.area.mark(cell) in self.puzzle.marks and self.puzzle.enter((), cell, (0, 1)).ride
        )

    def is_of_use(self, now: Situation, step: Step) -> bool:
        """Whether pressing A towards that side does anything."""
        thing = self.area.mark(beside(now.cell, step)) in THINGS
        return thing or self.use(now, step) is not None

    def walk(self, now: Situation, step: Step) -> tuple[Situation, Effect]:
        """Step into the next cell, which must be free, and on to wherever that takes the pupil."""
        cell = beside(now.cell, step)
        effect = self.puzzle.enter(now.pieces, cell, step)
        if now.solved and not effect.ride:
            effect = Effect(now.pieces)
        end = self.puzzle.bank if effect.falls else effect.ride[-1] if effect.ride else cell
        return self._after(now, end, effect), effect

    def use(self, now: Situation, step: Step) -> tuple[Situation, Effect] | None:
        effect = None if now.solved else self.puzzle.use(now.pieces, beside(now.cell, step), step)
        return effect and (self._after(now, now.cell, effect), effect)

    def _after(self, now: Situation, cell: Cell, effect: Effect) -> Situation:
        moved = effect.pieces != now.pieces and self.puzzle.is_solved(effect.pieces)
        return Situation(cell, effect.pieces, now.solved or moved or self.area.mark(cell) == SWITCH)

    def moves(self, now: Situation) -> Iterator[tuple[Move, Situation]]:
        """Every possible move with its result. There is none on an exit, which leaves the area."""
        if self.area.mark(now.cell) in EXITS:
            return
        for step in STEPS:
            if self.is_free(now, beside(now.cell, step)):
                yield Move(step), self.walk(now, step)[0]
            elif used := self.use(now, step):
                yield Move(step, press=True), used[0]

    def plan(self, now: Situation, goal: Callable[[Situation], bool]) -> list[Move]:
        """The fewest moves that lead to the goal, working out the puzzle if it is in the way."""
        # The gear puzzle has 20,000 situations. To save memory they share their tuples, and the
        # moves between them are worked out again at the end.
        came_from: dict[Situation, Situation | None] = {now: None}
        frontier, cells, layouts = deque([now]), dict[Cell, Cell](), dict[Pieces, Pieces]()
        while frontier:
            if goal(here := frontier.popleft()):
                moves = []
                while before := came_from[here]:
                    moves.append(next(move for move, to in self.moves(before) if to == here))
                    here = before
                return moves[::-1]
            for _, there in self.moves(here):
                if there not in came_from:
                    cell = cells.setdefault(there.cell, there.cell)
                    pieces = layouts.setdefault(there.pieces, there.pieces)
                    frontier.append(small := Situation(cell, pieces, there.solved))
                    came_from[small] = here
        raise LookupError(f"no way from {now.cell} in area {self.area.number}")

    def trail(self, now: Situation, targets: Collection[Cell]) -> dict[Cell, Cell]:
        """For each cell from which plain ground leads to a target, the next cell on the way."""
        onward = {target: target for target in targets}
        frontier = list(onward)
        for here in frontier:
            for cell in around(here):
                if cell not in onward and cell in self._open and self.is_plain(now, cell):
                    onward[cell] = here
                    frontier.append(cell)
        return onward
