"""Walking, tested pixel by pixel. `test_maps.py` tests the same cell by cell."""

from random import Random

import pytest

from kiosk.games.island.rules.world.area import (
    BEACON,
    DOWN,
    EXITS,
    LEFT,
    NAMES,
    RIGHT,
    STONE,
    TILE,
    TRAINER,
    UP,
    Area,
    area,
    around,
    beside,
)
from kiosk.games.island.rules.world.puzzles import Happening
from kiosk.games.island.rules.world.terrain import Terrain
from kiosk.games.island.rules.world.walking import Walker
from tests.games.island.test_maps import OUTDOORS, entrance, explore


def walker_in(name, text, closed=""):
    terrain = Terrain(Area(NAMES.index(name) + 1, text.replace(" ", "\n")), closed)
    return Walker(terrain, terrain.arrival(terrain.area.spot("$"), solved=False))


def hold(walker, stick, ticks):
    happened = [happening for _ in range(ticks) for happening in walker.update(stick)]
    while walker.riding:
        happened += walker.update((0, 0))
    return happened


def step(walker, *steps):
    happened = []
    for one in steps:
        before = walker.now
        while walker.now == before:
            happened += walker.update(walker.heading(beside(before.cell, one)))
        happened += hold(walker, (0, 0), 1)
    return happened


def test_walking_is_as_fast_diagonally():
    straight, slanting = (walker_in("cave", "$.... ..... ..... .....") for _ in range(2))
    hold(straight, RIGHT, 20)
    hold(slanting, (1, 1), 20)
    assert straight.position == pytest.approx((8 + 28, 8))
    assert slanting.position == pytest.approx((8 + 19.8, 8 + 19.8), abs=0.01)


@pytest.mark.parametrize(("nudge", "gets_past"), [(0, False), (3, True), (7, True)])
def test_feet_slide_round_a_corner_but_not_off_a_wall_that_is_met_squarely(nudge, gets_past):
    walker = walker_in("cave", "$.#.. ..... .....")
    hold(walker, DOWN, nudge)
    hold(walker, RIGHT, 50)
    assert (walker.now.cell[0] > 2) == gets_past


def test_nobody_slides_off_somebody_to_talk_to():
    walker = walker_in("cave", "$.@.. ..... .....")
    hold(walker, DOWN, 4)
    hold(walker, RIGHT, 50)
    assert walker.now.cell == (1, 0)


def test_a_loose_stone_sinks_and_the_pupil_climbs_out_at_the_bank():
    walker = walker_in("bay", "%$+x!")
    assert step(walker, RIGHT, RIGHT) == [Happening.SINK]
    assert (walker.now.cell, walker.position, walker.now.solved) == ((0, 0), (8, 8), False)


def test_a_flower_out_of_order_silences_them_all():
    walker = walker_in("forest", ".A. D$B .C.")
    for side in (UP, RIGHT, LEFT, UP, RIGHT, DOWN):
        walker.use(side)
    assert (len(walker.now.pieces), walker.now.solved) == (3, False)
    walker.use(LEFT)
    assert walker.now.solved


def test_a_mushroom_throws_three_cells_and_on_from_the_next():
    walker = walker_in("moor", "%$+~~+~~!")
    assert step(walker, RIGHT) == [Happening.BOUNCE] * 2
    assert (walker.now.cell, walker.now.solved) == ((8, 0), True)


def test_mirrors_bend_the_beam():
    walker = walker_in("dunes", "..X. L.\\$ ....")
    assert walker.terrain.puzzle.beam(()) == [(0, 1), (2, 1), (2, 3)]
    walker.use(LEFT)
    assert walker.now.solved


def test_a_gust_carries_round_corners_or_over_the_edge():
    walker = walker_in("cliffs", "%$rd~ .r~r!")
    assert step(walker, DOWN) == [Happening.GUST, Happening.SINK]
    step(walker, RIGHT, RIGHT)
    assert walker.now.solved


def test_a_gear_rolls_when_leant_on_and_rolls_back_when_the_pupil_leaves():
    walker = walker_in("ruins", "$_g_x#")
    assert hold(walker, RIGHT, 30) == [Happening.PUSH]
    assert hold(walker, LEFT, 40) == [Happening.RESET]
    hold(walker, RIGHT, 90)
    assert (walker.now.pieces, walker.now.solved) == (((4, 0),), True)


def test_on_ice_only_a_boulder_or_the_shore_stops_the_pupil():
    walker = walker_in("lake", "$___B ###_# ###._")
    step(walker, RIGHT)
    assert walker.now.cell == (3, 0)
    step(walker, DOWN)
    assert walker.now.cell == (3, 2)


def test_a_star_stepped_on_twice_puts_the_others_out():
    walker = walker_in("meadow", "$++ .++")
    assert step(walker, RIGHT, RIGHT, LEFT)[-1] == Happening.RESET
    step(walker, RIGHT, DOWN, LEFT)
    assert walker.now.solved


@OUTDOORS
def test_walking_by_pixels_gets_to_every_trainer_stone_and_exit(number):
    here, terrain = area(number), Terrain(area(number))
    exits = [here.spot(way) for way in EXITS if here.cells(way)]
    walker = Walker(terrain, terrain.arrival(entrance(number), solved=False))
    for thing in (*here.cells(STONE + TRAINER + BEACON), *exits):
        for side, press in terrain.plan(
            walker.now,
            lambda now, at=thing: at in around(now.cell) and here.mark(now.cell) not in EXITS,
        ):
            walker.use(side) if press else step(walker, side)
        assert thing in around(tuple(int(at // TILE) for at in walker.position))


@OUTDOORS
def test_no_wild_steering_leads_anywhere_that_the_cells_do_not_such_as_into_fog(number):
    here, rng, possible = area(number), Random(number), explore(number, EXITS[1:])
    terrain = Terrain(here, EXITS[1:])
    near_fog = [now for now in possible if terrain.barred & set(around(now.cell))]
    in_puzzle = [now for now in possible if here.mark(now.cell) in terrain.puzzle.marks + "%"]
    for start in (*rng.choices(near_fog, k=8), *rng.choices(in_puzzle or near_fog, k=8)):
        walker = Walker(terrain, start)
        for _ in range(60):
            hold(walker, (rng.randint(-1, 1), rng.randint(-1, 1)), rng.randint(1, 25))
            if here.mark(walker.now.cell) in EXITS:
                break
            assert walker.now in possible
            assert tuple(int(at // TILE) for at in walker.position) == walker.now.cell
