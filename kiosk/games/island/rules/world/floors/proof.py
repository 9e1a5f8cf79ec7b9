"""Tries every move in a puzzle, by the rules that the pupil plays by."""

from collections.abc import Generator
from typing import TypeVar

from kiosk.games.island.rules.world.area import SWITCH, Cell, within
from kiosk.games.island.rules.world.terrain import Situation, Terrain

T = TypeVar("T")

Steps = Generator[None, None, T]
"""A generator that pauses between pieces of work, and returns its result."""

_SITUATIONS_A_STEP, _LOOKS_BACK_A_STEP = 25, 400
_NEARLY_THERE = 2
"""Within this many cells of the switch, a pupil needs no way back to the signpost."""


def fewest_moves(terrain: Terrain, start: Cell, end: Cell, at_least: int) -> Steps[int | None]:
    """The length of the shortest solution, or None if the puzzle is too short or has a flaw.

    It has none if `end` is reached only by solving it, and whatever the pupil has done, they can
    still solve it, walk back to `start` for help, and get from one end to the other afterwards.
    """
    found = [terrain.arrival(start, solved=False)]
    numbers, distances, sources = {found[0]: 0}, [0], [list[int]()]
    shortest = None
    for number, now in enumerate(found):
        if now.solved and shortest is None:
            shortest = distances[number]
        if (now.cell == end and not now.solved) or (shortest is not None and shortest < at_least):
            return None
        for _, there in terrain.moves(now):
            if (known := numbers.setdefault(there, len(found))) == len(found):
                found.append(there)
                distances.append(distances[number] + 1)
                sources.append([])
            sources[known].append(number)
        if number % _SITUATIONS_A_STEP == _SITUATIONS_A_STEP - 1:
            yield

    def cut_off_from(cell: Cell, *, solved: bool) -> Steps[list[Situation]]:
        frontier = [n for n, now in enumerate(found) if now.cell == cell and now.solved == solved]
        left = set(range(len(found))).difference(frontier)
        for done, there in enumerate(frontier, 1):
            frontier += (new := left.intersection(sources[there]))
            left -= new
            if done % _LOOKS_BACK_A_STEP == 0:
                yield
        return [found[n] for n in left]

    for cell in (end, start):
        if (yield from cut_off_from(cell, solved=True)):
            return None
    nearly_there = within(terrain.area.cells(SWITCH), _NEARLY_THERE)
    helpless = yield from cut_off_from(start, solved=False)
    return shortest if all(now.solved or now.cell in nearly_there for now in helpless) else None
