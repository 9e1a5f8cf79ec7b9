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


_MOVES = [(step, Move(step), Move(step, press=True)) for step in STEPS]


class Terrain:
    def __init__(self, area: Area, closed: str = "") -> None:
        """`closed` are the exits that are in fog or sealed."""
        self.area, self.closed = area, closed
        self.puzzle = KINDS[area.puzzle_kind - 1](area)
        self.barred = {cell for way in closed for cell in area.barred_by(way)}
        self._open = area.floor - self.barred
        self._open_at_first = self._open.difference(area.cells(GATE))
        self._exits, self._switches = set(area.cells(EXITS)), set(area.cells(SWITCH))

    def arrival(self, cell: Cell, *, solved: bool) -> Situation:
        puzzle = self.puzzle
        return Situation(cell, (puzzle.solution or ()) if solved else puzzle.start, solved)

    def is_free(self, now: Situation, cell: Cell) -> bool:
        ground = self._open if now.solved else self._open_at_first
        return cell in ground and not self.puzzle.blocks(now.pieces, cell)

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
        return self._enter(now, beside(now.cell, step), step)

    def _enter(self, now: Situation, cell: Cell, step: Step) -> tuple[Situation, Effect]:
        effect = self.puzzle.enter(now.pieces, cell, step)
        if effect.ride:
            cell = self.puzzle.bank if effect.falls else effect.ride[-1]
        elif now.solved:
            effect = Effect(now.pieces)
        return self._after(now, cell, effect.pieces), effect

    def use(self, now: Situation, step: Step) -> tuple[Situation, Effect] | None:
        effect = None if now.solved else self.puzzle.use(now.pieces, beside(now.cell, step), step)
        return effect and (self._after(now, now.cell, effect.pieces), effect)

    def _after(self, now: Situation, cell: Cell, pieces: Pieces) -> Situation:
        solved = now.solved or cell in self._switches
        return Situation(
            cell, pieces, solved or (pieces != now.pieces and self.puzzle.is_solved(pieces))
        )

    def moves(self, now: Situation) -> list[tuple[Move, Situation]]:
        """Every possible move with its result. There is none on an exit, which leaves the area."""
        if now.cell in self._exits:
            return []
        (x, y), found = now.cell, []
        for step, walk, press in _MOVES:
            if self.is_free(now, cell := (x + step[0], y + step[1])):
                found.append((walk, self._enter(now, cell, step)[0]))
            elif used := self.use(now, step):
                found.append((press, used[0]))
        return found

    def plan(self, now: Situation, goal: Callable[[Situation], bool]) -> list[Move]:
        """The fewest moves that lead to the goal, working out the puzzle if it is in the way."""
        return next(moves for moves in self.search(now, goal) if moves is not None)

    def search(
        self, now: Situation, goal: Callable[[Situation], bool]
    ) -> Iterator[list[Move] | None]:
        """Yields None for each situation that falls short of the goal, and then the `plan`."""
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
                yield moves[::-1]
                return
            yield None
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
        doubtful = {*self.area.cells(self.puzzle.marks + GATE), *now.pieces}
        left = set(self._open) - {c for c in doubtful if not self.is_plain(now, c)} - set(onward)
        frontier = list(onward)
        for here in frontier:
            for cell in around(here):
                if cell in left:
                    left.remove(cell)
                    onward[cell] = here
                    frontier.append(cell)
        return onward
