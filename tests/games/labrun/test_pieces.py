"""Every piece is proved by itself. All joins are alike, so one proof covers them."""

from functools import cache
from itertools import product
from random import Random

import pytest

from kiosk.games.labrun.rules.bodies import Body
from kiosk.games.labrun.rules.courses import ZONES, furnished
from kiosk.games.labrun.rules.level import (
    BLOCKS,
    FLOOR,
    FLOOR_ROW,
    SPRING,
    STEAM,
    TILE,
    Level,
    Tiles,
)
from kiosk.games.labrun.rules.piece import MARGIN, Kind, joined, on_floor, pieces
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.things import Item, Prize
from kiosk.games.labrun.rules.tuning import PUMPS
from tests.games.labrun.search import explore

PIECES = {piece.name: piece for kind in Kind for piece in pieces(kind)}
each_piece = pytest.mark.parametrize("name", PIECES)


@cache
def explored(name):
    level = Level(furnished(PIECES[name], ZONES[0], Random(0), clock=True), (0,))
    return level, explore(level, (TILE / 2, FLOOR))


def in_cone(run, hero, foe):
    run.hero = hero
    return run.in_cone(foe, PUMPS[0])


def test_there_are_enough_and_no_two_have_the_same_shape():
    bare = str.maketrans("whfG?", "....B")
    shapes = {"".join(piece.rows).translate(bare) for piece in PIECES.values()}
    assert len(shapes) == sum(len(pieces(kind)) for kind in Kind) >= 40


@each_piece
def test_it_has_what_its_kind_needs_and_nothing_behind_the_display(name):
    piece = PIECES[name]
    text, kind = "".join(piece.rows), next(kind for kind in Kind if piece in pieces(kind))
    needed = {Kind.OPENING: "P", Kind.ARENA: "EX"}.get(kind, "?G" if piece.has_gear else "G")
    assert "".join(sorted(mark for mark in text if mark not in ".#B-~J<>:whf")) == needed
    assert set("".join(piece.rows[:3])) == {"."}


@each_piece
def test_from_anywhere_in_it_there_is_a_way_to_both_ends(name):
    """That includes the places that only a leap from a neighbour can reach."""
    level, reached = explored(name)
    tiles = Tiles(level)
    footholds = (
        ((x + 0.5) * TILE, y * TILE)
        for x, y in product(range(level.columns), range(FLOOR_ROW + 1))
        if tiles.carries(x, y) and not tiles.is_solid(x, y - 1)
        if tiles.mark(x, y) != SPRING and tiles.mark(x, y - 1) != STEAM
    )
    found = explore(level, *footholds, known=reached.ways)
    for end in (0, level.columns - 1):
        assert found.leading_to((end, FLOOR)) == set(found.ways)


@each_piece
def test_its_blocks_clock_and_foes_can_be_reached(name):
    level, found = explored(name)
    assert found.bumped == set(level.cells(BLOCKS))
    run = Run(Level(joined(level.rows, on_floor("SXE")), (0,)), 120)
    for clock in run.items:
        assert any(hero.overlaps(clock) for hero in found.heroes_near(clock))
    for foe in run.foes:
        assert any(in_cone(run, hero, foe) for hero in found.heroes_near(foe))


@each_piece
def test_its_prize_comes_down_to_the_floor(name):
    level = explored(name)[0]
    for (x, y), side in product(level.cells(BLOCKS), (-9, 9)):
        item, tiles = Item(Prize.GEAR, (x + 0.5) * TILE, y * TILE), Tiles(level)
        hero, heights = Body(item.x + side, FLOOR, 1, 1), set()
        for _ in range(400):
            item.update(tiles, hero)
            heights.add(item.y)
        assert max(heights) == FLOOR


def test_every_join_is_the_same_and_can_be_crossed_both_ways():
    (join,) = {
        joined([row[-MARGIN:] for row in left.rows], [row[:MARGIN] for row in right.rows])
        for left, right in product(PIECES.values(), repeat=2)
    }
    found = explore(Level(join, (0,)), (TILE / 2, FLOOR))
    places = {(x, FLOOR) for x in range(2 * MARGIN)}
    assert all(found.leading_to(place) == places for place in places)


@pytest.mark.parametrize("obstacle", [{FLOOR_ROW: "~~~~~~"}, dict.fromkeys(range(6, 10), "B.....")])
def test_the_search_finds_no_way_over_a_wide_basin_or_a_high_wall(obstacle):
    middle = [obstacle.get(y, row) for y, row in enumerate(on_floor("......"))]
    level = Level(joined(on_floor("...."), middle, on_floor("....")), (0,))
    assert (13, FLOOR) not in explore(level, (TILE / 2, FLOOR)).ways
