"""A level is explored with the real physics: steps and jumps from wherever one can stand."""

from typing import NamedTuple

from kiosk.games.labrun.rules.hero import Hero
from kiosk.games.labrun.rules.level import SPRING, STEAM, TILE, Tiles
from kiosk.games.labrun.rules.moves import FLIGHTS, MOVES, perform


class Explored(NamedTuple):
    ways: dict
    """The standing places that each one leads to."""
    bumped: set
    visited: set
    """All positions, in the air too."""

    def leading_to(self, goal):
        leading = {goal}
        while more := {place for place, onward in self.ways.items() if onward & leading} - leading:
            leading |= more
        return leading

    def heroes_near(self, thing):
        return (Hero(x, y) for x, y in self.visited if abs(x - thing.x) < 60)


def explore(level, *starts, known=()):
    """A move that touches an end of the level does not count, so none relies on what is there."""
    tiles, found, todo = Tiles(level), Explored(dict(known), set(), set()), [*starts]
    tiles.shut.clear()
    lifting = {x + near for x, _ in level.cells(SPRING + STEAM) for near in range(-3, 4)}
    while todo:
        x, y = todo.pop()
        if (place := (int(x // TILE), y)) in found.ways:
            continue
        found.ways[place] = set()
        for move in MOVES + FLIGHTS * (place[0] in lifting):
            hero = Hero(x, y)
            for _, block in perform(move, hero, tiles):
                if not hero.width / 2 < hero.x < level.columns * TILE - hero.width / 2:
                    break
                found.bumped.add(block)
                found.visited.add((round(hero.x / 4) * 4, round(hero.y / 4) * 4))
            else:
                if hero.grounded:
                    found.ways[place].add((int(hero.x // TILE), hero.y))
                    todo.append((hero.x, hero.y))
    found.bumped.discard(None)
    return found
