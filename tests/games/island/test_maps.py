"""Every move is tried in every area, so what these tests say holds for any way of playing."""

from functools import cache

import pytest

from kiosk.games.island.rules.world.area import (
    BACK,
    BAY,
    BEACON,
    CAVE,
    DOOR,
    EXITS,
    GRASS,
    LAIRS,
    NAMES,
    ONWARD,
    SIGN,
    START,
    STONE,
    TRAINER,
    area,
    around,
)
from kiosk.games.island.rules.world.terrain import Terrain

OUTDOORS = pytest.mark.parametrize("number", range(1, 9), ids=NAMES[:8])
EVERYWHERE = pytest.mark.parametrize("number", range(1, 10), ids=NAMES)
SIDES = dict(zip(NAMES, ("ew", "en", "sn", "se", "we", "ws", "ns", "nw"), strict=False))
"""The edges at which the ways back and on lie, so that the areas form a ring."""


def entrance(number):
    return area(number).spot(START) if number == BAY else area(number).before(BACK)[0]


@cache
def explore(number, closed=""):
    """Each situation that a newcomer can get into, with those that can follow it."""
    terrain = Terrain(area(number), closed)
    found, todo = {}, [terrain.arrival(entrance(number), solved=False)]
    while todo:
        if (now := todo.pop()) not in found:
            found[now] = [there for _, there in terrain.moves(now)]
            todo += found[now]
    return found


def leading_to(graph, goal):
    """For each situation from which the goal can be met, the fewest moves that it takes."""
    before = {now: [] for now in graph}
    for now, following in graph.items():
        for there in following:
            before[there].append(now)
    moves = {now: 0 for now in graph if goal(now)}
    frontier = list(moves)
    for there in frontier:
        for now in before[there]:
            if now not in moves:
                moves[now] = moves[there] + 1
                frontier.append(now)
    return moves


def reaches(now, thing):
    return now.cell == thing or thing in around(now.cell)


@OUTDOORS
def test_an_area_has_all_that_belongs_in_it(number):
    here = area(number)
    assert (here.width, here.height, len(here.marks)) == (40, 30, 1200)
    assert [len(here.cells(mark)) for mark in (TRAINER, BEACON, SIGN, *LAIRS)] == [1] * 6
    assert len(here.cells(STONE)) == 3
    patches = [here.patch(lair) for lair in LAIRS]
    assert min(map(len, patches)) >= 12
    assert sorted(cell for patch in patches for cell in patch) == sorted(here.cells(GRASS))
    assert here.before(BEACON)[1] == (0, -1)
    edges = {"w": (0, 0), "e": (0, 39), "n": (1, 0), "s": (1, 29)}
    for way, side in zip((BACK, ONWARD), SIDES[NAMES[number - 1]], strict=True):
        axis, place = edges[side]
        assert [cell[axis] for cell in here.cells(way)] == [place] * 3
    assert bool(here.cells(DOOR)) == (number == BAY)


@EVERYWHERE
def test_every_trainer_stone_lair_and_exit_can_be_reached_wherever_the_pupil_has_got_to(number):
    """This proves that a pupil can never be trapped."""
    here, graph = area(number), explore(number)
    inside = {now for now in graph if here.mark(now.cell) not in EXITS}
    for thing in here.cells(TRAINER + BEACON + STONE + SIGN + LAIRS):
        stuck = inside - set(leading_to(graph, lambda now, thing=thing: reaches(now, thing)))
        assert not stuck, (here.mark(thing), thing, min(stuck))
    for way in filter(here.cells, EXITS):
        stuck = inside - set(leading_to(graph, lambda now, way=way: here.mark(now.cell) == way))
        assert not stuck, (way, min(stuck))


@OUTDOORS
def test_the_puzzle_lies_between_the_signpost_and_the_trainer(number):
    here, terrain = area(number), Terrain(area(number))
    unsolved = {now.cell for now in explore(number) if not now.solved}
    assert not unsolved & {*around(here.spot(TRAINER)), *here.cells(ONWARD)}
    now = terrain.arrival(entrance(number), solved=False)
    assert now.cell in terrain.trail(now, here.cells(SIGN))
    at_sign = now._replace(cell=here.before(SIGN)[0])
    assert 8 <= len(terrain.plan(at_sign, lambda now: now.solved)) <= 60


@OUTDOORS
def test_once_it_is_solved_plain_ground_joins_everything(number):
    here, terrain = area(number), Terrain(area(number))
    now = terrain.arrival(entrance(number), solved=True)
    trail = terrain.trail(now, [now.cell])
    for thing in here.cells(TRAINER + BEACON + STONE + LAIRS + EXITS):
        assert any(cell in trail for cell in around(thing)), (here.mark(thing), thing)


@OUTDOORS
def test_fog_cannot_be_passed_and_hides_nothing_that_is_needed(number):
    here, closed = area(number), EXITS if number == BAY else ONWARD
    visited = {now.cell for now in explore(number, closed)}
    assert not visited & {cell for way in closed for cell in here.barred_by(way)}
    for thing in here.cells(TRAINER + BEACON + STONE + LAIRS):
        assert visited & set(around(thing)), (here.mark(thing), thing)
    assert here.before(BEACON)[0] in visited
    assert not set(here.cells(GRASS)) & Terrain(here, EXITS).barred


@OUTDOORS
def test_whoever_comes_by_the_map_with_fog_on_all_sides_can_reach_everything(number):
    here, terrain = area(number), Terrain(area(number), EXITS)
    now = terrain.arrival(here.entrance, solved=False)
    assert terrain.is_plain(now, now.cell)
    for thing in here.cells(TRAINER + BEACON + SIGN + LAIRS):
        assert terrain.plan(now, lambda now, thing=thing: reaches(now, thing)), here.mark(thing)


@OUTDOORS
def test_tall_grass_is_never_more_than_30_moves_away(number):
    here, graph = area(number), explore(number)
    moves = leading_to(graph, lambda now: here.mark(now.cell) in GRASS)
    furthest = max(moves, key=moves.get)
    assert moves[furthest] <= 30, furthest


def test_the_cave_is_a_short_walk():
    here, terrain = area(CAVE), Terrain(area(CAVE))
    now = terrain.arrival(entrance(CAVE), solved=False)
    assert len(terrain.plan(now, lambda now: reaches(now, here.spot(TRAINER)))) <= 30
