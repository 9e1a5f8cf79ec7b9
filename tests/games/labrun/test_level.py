"""The laboratory is passable, and none of its prizes can be lost."""

from functools import cache
from itertools import product

import pytest

from kiosk.games.labrun.autoplay import Runner
from kiosk.games.labrun.rules.bodies import Body
from kiosk.games.labrun.rules.events import EventKind
from kiosk.games.labrun.rules.hero import Intent
from kiosk.games.labrun.rules.level import (
    AIRLOCK,
    BLOCKS,
    FLOOR,
    SIGN,
    SPENT,
    TILE,
    laboratory,
)
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.tuning import PUMPS, Gait
from kiosk.games.labrun.rules.words import SIGNS
from kiosk.games.labrun.scenes.building import on_canvas
from kiosk.games.labrun.scenes.display import BOTTOM
from tests.games.labrun.bench import VACUUM, Bench
from tests.games.labrun.search import explore

LEVEL = laboratory()


@cache
def explored():
    start = Run(LEVEL, 120).hero
    return explore(LEVEL, (start.x, start.y))


def test_its_size_zones_and_airlocks():
    assert (LEVEL.columns, len(LEVEL.rows), LEVEL.zone_starts) == (330, 12, (0, 80, 120, 200, 250))
    assert [x for x, _ in LEVEL.cells(AIRLOCK)] == [80, 120, 200, 250, 304]
    zones = {mark: LEVEL.zone_at(LEVEL.cells(mark)[0][0] * TILE) for mark in "1V234"}
    assert (zones, LEVEL.cells("4")[0][0] < 304) == ({"1": 1, "V": 2, "2": 3, "3": 4, "4": 5}, True)
    assert len(LEVEL.cells(SIGN)) == len(SIGNS)
    assert {LEVEL.zone_at(x * TILE) for x, _ in LEVEL.cells("~")} == {1, 2, 3, 4, 5}


def test_every_block_can_be_bumped():
    assert explored().bumped == set(LEVEL.cells(BLOCKS))


def test_every_gauge_can_be_touched():
    gauges = Run(LEVEL, 120).items
    assert [any(hero.overlaps(g) for hero in explored().heroes_near(g)) for g in gauges] == [
        True
    ] * 3


def test_every_floating_foe_can_be_got_into_the_smallest_pumps_cone_from_firm_ground():
    run = Run(LEVEL, 120, questions=False)
    floaters = [foe for foe in run.foes if foe.species.gait is Gait.FLOATER]
    assert len(floaters) > 25
    for foe in floaters:
        reached = False
        for (column, y), facing in product(explored().ways, (-1, 1)):
            run.hero.x, run.hero.y, run.hero.facing = (column + 0.5) * TILE, y, facing
            reached |= run.in_cone(foe, PUMPS[0])
        assert reached, foe


def test_from_anywhere_there_is_a_way_to_the_start_and_to_the_exit():
    for goal in ((3, FLOOR), (328, FLOOR)):
        assert explored().leading_to(goal) == set(explored().ways)


def test_a_pupil_who_missed_the_last_pump_goes_back_for_it_and_wins():
    bench = Bench(".S")
    bench.run = run = Run(LEVEL, 120, questions=False)
    run.equipment.upgrade(3)
    for x, y in LEVEL.cells(BLOCKS)[:-1]:
        run.tiles.rows[y][x] = SPENT
    run.hero.x = run.boss.x - 80
    bench.hero = run.hero
    bench.hold(VACUUM, 60)
    assert bench.rewards_for(EventKind.BOSS_RESISTS)
    runner = Runner(run)
    while not run.over:
        bench.hold(runner.buttons())
    assert (run.equipment.level, run.tally.finished) == (4, True)


@pytest.mark.parametrize("side", [-9, 9])
@pytest.mark.parametrize("cell", LEVEL.cells(BLOCKS), ids=str)
def test_every_blocks_prize_comes_out_in_sight_and_reaches_the_floor(cell, side):
    run = Run(LEVEL, 600, questions=False)
    run.foes, run.items = [], []
    run.hero.x, run.hero.y, run.hero.vy = (cell[0] + 0.5) * TILE, (cell[1] + 2) * TILE, -4
    run.update(Intent())
    (item,) = run.items
    assert on_canvas(0, item.y - TILE)[1] >= BOTTOM
    hero = Body(item.x + side, FLOOR, 1, 1)
    for _ in range(300):
        item.update(run.tiles, hero)
    assert item.y == FLOOR


def test_no_pick_up_is_ever_lost_however_long_it_is_left_to_run():
    run = Run(LEVEL, 600, questions=False)
    run.foes = []
    for x, y in LEVEL.cells(BLOCKS):
        run.hero.x, run.hero.y, run.hero.vy = (x + 0.5) * TILE, (y + 2) * TILE, -4
        run.update(Intent())
    for item, _ in product(run.items, range(3000)):
        item.update(run.tiles, Body(0, 0, 1, 1))
        assert item.y <= FLOOR
    assert len(run.items) == len(LEVEL.cells(BLOCKS + "G"))
