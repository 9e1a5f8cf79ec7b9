"""The autoplayer's way over an obstacle, found by trying out moves."""

from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from kiosk.base.controls import Button
from kiosk.games.labrun.rules.hero import Hero
from kiosk.games.labrun.rules.level import FLOOR, TILE, Tiles
from kiosk.games.labrun.rules.moves import FLIGHTS, MOVES, perform

_MOST_PLACES = 60


class Step(NamedTuple):
    at: tuple[float, float]
    """Where the hero has to be for the route to hold."""
    buttons: Button


def route(hero: Hero, held: Button, tiles: Tiles, beyond: float, way: int) -> list[Step]:
    """A step for each tick until the hero stands on the floor past `beyond`. Foes are ignored."""
    order, seen = count(), set[tuple[float, float]]()
    todo: list[tuple[float, int, Hero, list[Step]]] = [(0, next(order), hero, [])]
    while todo and len(seen) < _MOST_PLACES:
        _, _, start, steps = heappop(todo)
        if steps and start.y == FLOOR and (start.x - beyond) * way >= 0:
            return steps
        if (place := (start.x * 2 // TILE, start.y)) in seen:
            continue
        seen.add(place)
        for move in (*MOVES, *FLIGHTS):
            trial, further, at = copy(start), [*steps], (start.x, start.y)
            for buttons, _block in perform(
                move, trial, tiles, steps[-1].buttons if steps else held
            ):
                further.append(Step(at, buttons))
                at = trial.x, trial.y
            if trial.grounded:
                still_to_go = max(0, (beyond - trial.x) * way)
                heappush(todo, (len(further) + 2 * still_to_go, next(order), trial, further))
    return []
