import pytest

from kiosk.base.controls import Button, Input
from kiosk.games.labrun.rules.events import EventKind
from kiosk.games.labrun.rules.hero import Intent
from kiosk.games.labrun.rules.level import FLOOR
from tests.games.labrun.bench import DOWN, JUMP, LEFT, NONE, RIGHT, VACUUM, Bench


def sprinting():
    bench = Bench(".S")
    for buttons, ticks in ((RIGHT, 3), (NONE, 3), (RIGHT, 20)):
        bench.hold(buttons, ticks)
    return bench


def test_jump_heights():
    held, tapped, running = Bench(".S"), Bench(".S"), sprinting()
    held.hold(JUMP, 60)
    tapped.run.update(Intent.of(Input(pressed=JUMP, released=JUMP)))
    tapped.hold(NONE, 60)
    running.hold(RIGHT | JUMP, 60)
    assert [int(160 - bench.highest) for bench in (held, tapped, running)] == [53, 34, 61]


def test_walking_vacuuming_and_sprinting_speeds():
    bench = Bench(".S", pump=1)
    speeds = []
    for buttons in (RIGHT, RIGHT | VACUUM, RIGHT | Button.RUN):
        bench.hold(buttons, 30)
        speeds.append(bench.hero.vx)
    assert (speeds, sprinting().hero.vx) == ([1.5, 0.9, 2.5], 2.5)


def test_acceleration_and_friction():
    bench = Bench(".S")
    bench.hold(RIGHT, 2)
    assert bench.hero.vx == pytest.approx(0.36)
    bench.hold(RIGHT, 20)
    bench.hold(NONE)
    assert bench.hero.vx == pytest.approx(1.5 * 0.72)
    bench.hold(RIGHT | JUMP, 10)
    bench.hold(NONE)
    assert bench.hero.vx == pytest.approx(1.5 * 0.94)


def test_a_slow_second_push_or_one_the_other_way_is_no_sprint():
    for pause, first in ((30, RIGHT), (3, LEFT)):
        bench = Bench("...S")
        for buttons, ticks in ((first, 3), (NONE, pause), (RIGHT, 30)):
            bench.hold(buttons, ticks)
        assert bench.hero.vx == 1.5


def test_stamina_lasts_two_seconds_and_returns_in_two_and_a_half():
    bench = Bench(".S")
    assert bench.until(RIGHT | Button.RUN, lambda: not bench.hero.stamina) in (120, 121)
    assert bench.until(RIGHT | Button.RUN, lambda: bench.hero.stamina > 0.9999) == 150
    assert bench.hero.vx == 1.5


def test_ducking():
    bench = Bench(".S")
    assert (bench.hero.width, bench.hero.height) == (10, 14)
    bench.hold(DOWN)
    assert bench.hero.height == 10


@pytest.mark.parametrize(("late", "jumps"), [(6, True), (7, False)])
def test_a_jump_counts_for_six_ticks_after_the_edge(late, jumps):
    bench = Bench(".S", "BB", "", "", "")
    bench.until(RIGHT, lambda: not bench.hero.grounded)
    bench.hold(RIGHT, late - 1)
    bench.hold(JUMP)
    assert bool(bench.rewards_for(EventKind.JUMP)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(7, True), (8, False)])
def test_a_jump_counts_for_seven_ticks_before_landing(early, jumps):
    probe, bench = Bench(".S"), Bench(".S")
    for each in (probe, bench):
        each.hold(JUMP, 10)
    bench.hold(NONE, probe.until(NONE, lambda: probe.hero.grounded) - early)
    bench.hold(JUMP, 20)
    assert len(bench.rewards_for(EventKind.JUMP)) == 1 + jumps


@pytest.mark.parametrize(("gap", "bumped"), [(4.9, True), (5.1, False)])
def test_a_block_just_above_the_top_of_a_jump_is_bumped(gap, bumped):
    bench = Bench(".?", "", "", "", "", ".S")
    bench.hero.y = 80 + 14 + 53.2 + gap
    bench.hold(JUMP, 60)
    assert bool(bench.rewards_for(EventKind.BUMP)) == bumped


def test_a_pipe_lets_the_hero_through_from_below_and_carries_from_above():
    bench = Bench("---", "", ".S")
    bench.hold(JUMP, 60)
    assert (bench.hero.y, bench.hero.grounded) == (112, True)


def test_a_fall_is_at_most_six_fast_costs_three_seconds_and_ends_on_safe_ground():
    bench = Bench(".S", floor="####~~~")
    bench.until(RIGHT, lambda: bench.run.sinking)
    bench.until(NONE, lambda: not bench.run.sinking)
    assert (bench.rewards_for(EventKind.FALL), bench.hero.y, 40 < bench.hero.x < 56) == (
        [(0, -3)],
        160,
        True,
    )
    high = Bench(".S", *[""] * 9)
    high.hold(NONE, 25)
    assert high.hero.vy == 6


def test_a_spring_throws_the_hero_six_tiles_high():
    bench = Bench(".S", floor="###J")
    bench.hold(RIGHT, 60)
    assert 6 * 16 < FLOOR - bench.highest < 7 * 16


@pytest.mark.parametrize(("belt", "way"), [(">", 1), ("<", -1)])
def test_a_belt_carries_the_hero_and_is_no_place_to_climb_out(belt, way):
    bench = Bench("..........S", floor=belt * 20)
    start = bench.hero.x
    bench.hold(NONE, 50)
    assert (bench.hero.x - start, bench.hero.safe[0]) == (pytest.approx(40 * way), start)


def test_steam_carries_the_hero_over_a_basin():
    bench = Bench("....::::::::", ".S..::::::::", floor="####~~~~~~~~")
    bench.hold(RIGHT, 180)
    assert (bench.hero.x > 12 * 16, bench.tally.setbacks) == (True, 0)
