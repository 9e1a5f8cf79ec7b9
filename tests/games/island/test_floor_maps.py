"""The floors as they are generated. FLOORS=1000 checks that many instead of the first 16."""

import os
import zlib
from functools import cache
from itertools import pairwise

import pygame
import pytest

from kiosk.engine.incremental import at_once
from kiosk.games.island.art.arenas import Arena, place_of_floor
from kiosk.games.island.art.floor_styles import landmark
from kiosk.games.island.art.lands.floor import painting
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.floor_guide import key_holders
from kiosk.games.island.rules.world.area import (
    BACK,
    EXITS,
    LAIRS,
    SIGN,
    STAIRS,
    THINGS,
    TRAINER,
    Area,
    around,
)
from kiosk.games.island.rules.world.floors.catalogue import KEYS, FloorFacts
from kiosk.games.island.rules.world.floors.layout import generate
from kiosk.games.island.rules.world.floors.proof import fewest_moves
from kiosk.games.island.rules.world.terrain import Terrain

DEPTHS = [*range(1, int(os.environ.get("FLOORS", "16")) + 1), 41, 1000]


@cache
def floor(depth):
    return at_once(generate(depth))


def text_of(area):
    return "".join(area.marks.values())


def everywhere(terrain, start):
    """Each situation that can be reached, with those from which a move leads to it."""
    sources, todo = {start: []}, [start]
    for now in todo:
        for _, there in terrain.moves(now):
            if there not in sources:
                todo.append(there)
            sources.setdefault(there, []).append(now)
    return sources


def leading_to(sources, goals):
    frontier, reached = [*goals], {*goals}
    for there in frontier:
        frontier += (new := {*sources[there]} - reached)
        reached |= new
    return reached


@pytest.mark.parametrize("depth", DEPTHS)
def test_whatever_the_pupil_does_the_floor_can_be_finished_and_only_by_its_puzzle(depth):
    here = floor(depth)
    terrain = Terrain(here)
    sources = everywhere(terrain, terrain.arrival(here.entrance, solved=False))
    inside = {now for now in sources if here.mark(now.cell) not in EXITS}
    done = [now for now in inside if now.solved and now.cell == here.entrance]
    assert inside <= leading_to(sources, done)
    open_ground = terrain.trail(done[0], [here.entrance])
    for thing in (*here.cells(THINGS + LAIRS), here.spot(STAIRS), here.spot(BACK)):
        assert open_ground.keys() & around(thing), here.mark(thing)
    before_gate = {now.cell for now in sources if not now.solved}
    assert before_gate.isdisjoint([*around(here.spot(TRAINER)), *here.cells(STAIRS)])
    assert before_gate.intersection(around(here.spot(SIGN)))
    assert len(key_holders(here)) == KEYS
    for cell in key_holders(here).values():  # the guide relies on this
        in_reach = not before_gate.isdisjoint(around(cell))
        assert in_reach == (here.room_of(cell) < here.rooms_before_gate)


@pytest.mark.parametrize(
    ("kind", "rows", "moves"),
    [
        pytest.param(1, "%++!. .~~~. .|==.", 5, id="sound"),
        pytest.param(1, "%+x!. .~~~. .|==.", None, id="unsolvable"),
        pytest.param(1, "%++!. .~~~. .===.", None, id="no gate"),
        pytest.param(5, "%r,r,,,,!. .~d~~~~~~. .~,~~~~~~. .~~~~~~~~. .|=======.", None, id="trap"),
        pytest.param(5, "%r,,,,,!. .~~~~~~~. .|======.", None, id="no way back to the signpost"),
    ],
)
def test_the_search_rejects_a_flawed_puzzle(kind, rows, moves):
    area = Area(kind, rows.replace(" ", "\n"))
    ends = (0, area.height - 1), (area.width - 1, area.height - 1)
    assert at_once(fewest_moves(Terrain(area), *ends, 0)) == moves
    assert at_once(fewest_moves(Terrain(area), *ends, 6)) is None


def test_a_floor_is_the_same_on_every_cabinet_and_unlike_any_other():
    assert zlib.crc32(text_of(floor(12)).encode()) == 2165901917
    assert len({text_of(floor(depth)) for depth in DEPTHS}) == len(DEPTHS)


def test_floors_keep_changing_and_grow_harder():
    facts = [FloorFacts(depth) for depth in range(1, 65)]
    assert len({(one.habitat, one.puzzle_kind) for one in facts}) == 64
    assert len({one.name for one in facts[:40]}) == 40
    assert len({pygame.image.tobytes(landmark(one).keyed(), "RGB") for one in facts[:40]}) == 40
    for one, other in pairwise(facts):
        assert one.habitat != other.habitat
        assert one.puzzle_kind != other.puzzle_kind
    assert {creature.id for one in facts[:16] for creature in one.creatures} == set(CREATURES)
    assert [FloorFacts(depth).guardian_hearts for depth in (1, 5, 21, 40, 999)] == [7, 8, 9, 12, 11]


@pytest.mark.parametrize("depth", range(1, 41, 5))
def test_each_stratum_is_painted_and_moves(depth):
    land, arena = at_once(painting(floor(depth))), Arena(place_of_floor(depth))
    pictures = set()
    for tick in (0, 40):
        land.draw_ground(whole := pygame.Surface(land.size), view := whole.get_rect())
        land.draw_floor(whole, view, tick, [])
        land.draw_figures(whole, view, tick, [])
        land.draw_air(whole, view, tick)
        arena.draw(backdrop := pygame.Surface((640, 360)), tick)
        pictures |= {pygame.image.tobytes(picture, "RGB") for picture in (whole, backdrop)}
    assert len(pictures) == 4
