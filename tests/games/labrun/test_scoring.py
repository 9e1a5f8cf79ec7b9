from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.games.labrun.rules.clock import Clock
from kiosk.games.labrun.rules.equipment import Equipment
from kiosk.games.labrun.rules.events import EventKind
from kiosk.games.labrun.rules.level import laboratory
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.tally import Tally
from kiosk.games.labrun.rules.things import Foe, Item, Prize
from kiosk.games.labrun.rules.tuning import PUMPS, SPECIES, Gait
from tests.games.labrun.bench import JUMP, LEFT, NONE, RIGHT, VACUUM, Bench

FOES = """
drop hopper 1 100 1 | speck walker 1 100 1 | filter floater 1 150 1 | tube walker 1 150 1
broth walker 1 150 2 | slime walker 1 150 2 | plate hopper 2 250 2 | fumes floater 1 150 3
flask walker 2 250 3 | heat floater 2 250 3 | beaker walker 2 250 3 | vial hopper 2 250 3
acid floater 2 250 4 | funnel walker 2 250 4 | crystal floater 2 300 5 | schlenk walker 3 500 5
argon static 3 500 5 | bubble floater 3 500 5 | water floater 1 150 15 | oxygen floater 1 150 5
nitrogen floater 1 150 5 | peroxide floater 2 250 2 | methanol floater 2 250 34
ethanol floater 2 300 34
"""
"""Gait, weight, points and zones."""


def test_the_24_foes_and_where_they_live():
    run, found = Run(laboratory(), 120), []
    for kind in SPECIES.values():
        zones = {str(run.level.zone_at(foe.x)) for foe in run.foes if foe.species is kind}
        facts = (kind.id, kind.gait.name.lower(), kind.weight, kind.points, "".join(sorted(zones)))
        found.append(" ".join(map(str, facts)))
    assert found == [entry.strip() for entry in FOES.strip().replace("\n", "|").split("|")]
    assert all(0.35 <= kind.speed <= 0.6 for kind in SPECIES.values() if kind.gait is Gait.WALKER)


def test_a_walker_turns_at_an_edge_and_a_hopper_comes_to_the_hero_every_70_ticks():
    bench = Bench("........f", ".......---", "", ".S.......d")
    walker, hopper = bench.run.foes
    hops, places = [], []
    for tick in range(220):
        bench.hold(NONE)
        places.append(walker.x)
        if hopper.vy == pytest.approx(-3.2 + 0.3):
            hops.append(tick)
    assert (112 < min(places) < 120, 150 < max(places) < 160, walker.y) == (True, True, 112)
    assert (hops[1] - hops[0], hopper.x < 120) == (70, True)


@pytest.mark.parametrize(
    ("level", "reach", "seconds"), [(1, 46, 3), (2, 72, 3.5), (3, 88, 5), (4, 104, 4)]
)
def test_each_pumps_reach_and_tank(level, reach, seconds):
    bench = Bench(".S", pump=level)
    (x, y), pump = bench.hero.nozzle, PUMPS[level - 1]

    def reaches(ahead, up):
        return bench.run.in_cone(Foe(SPECIES["p"], x + ahead, y - up + 5), pump)

    assert (reaches(reach + 5, 0), reaches(reach + 6, 0), reaches(-20, 0)) == (True, False, False)
    assert (reaches(40, 14 + 24 + 4.9), reaches(40, 14 + 24 + 5.1)) == (True, False)
    assert bench.until(VACUUM, lambda: bench.ui.overheated) == seconds * 60


@pytest.mark.parametrize(("gear", "ticks"), [(0, 150), (2, 75)])
def test_an_overheated_pump_works_again_at_three_tenths_and_gloves_halve_the_wait(gear, ticks):
    bench = Bench(".S", pump=1, gear=gear)
    bench.until(VACUUM, lambda: bench.ui.overheated)
    cooling = bench.until(VACUUM, lambda: not bench.ui.overheated)
    assert cooling == pytest.approx(0.3 * ticks, abs=0.5)
    assert cooling + bench.until(NONE, lambda: bench.ui.tank > 0.9999) == ticks


@pytest.mark.parametrize(
    ("pump", "foe", "points"),
    [(1, "t", 150), (1, "k", 0), (3, "k", 250), (3, "z", 0), (4, "z", 500)],
)
def test_only_what_is_light_enough_is_vacuumed_up(pump, foe, points):
    bench = Bench(f".S..{foe}", pump=pump)
    bench.hold(VACUUM, 40)
    assert (bench.tally.base, len(bench.rewards_for(EventKind.TOO_HEAVY))) == (points, not points)


def catch(bench, after):
    bench.hold(NONE, after - 1)
    bench.run.foes.append(Foe(SPECIES["f"], bench.hero.x + 10, bench.hero.y))
    bench.hold(VACUUM)


def test_the_combo_grows_to_eight_within_two_seconds_and_a_hit_ends_it():
    bench = Bench(".S", pump=1)
    for after in (1, *[119] * 8, 121, 10):
        catch(bench, after)
    assert [points for points, _ in bench.rewards_for(EventKind.GULP)] == [
        *range(100, 900, 100),
        800,
        100,
        200,
    ]
    bench.run.foes.append(Foe(SPECIES["f"], bench.hero.x + 5, bench.hero.y))
    bench.hold(NONE)
    assert (
        bench.run.combo,
        len(bench.rewards_for(EventKind.COMBO_BROKEN)),
        bench.tally.best_combo,
    ) == (
        0,
        1,
        8,
    )


@pytest.mark.parametrize(("gear", "penalty"), [(0, 3), (1, 1)])
def test_a_hit_costs_time_knocks_back_stuns_and_protects(gear, penalty):
    bench = Bench("...S.f", gear=gear)
    ticks = bench.until(NONE, lambda: bench.hero.stunned)
    hero = bench.hero
    assert bench.run.clock.ticks_left == 7200 - ticks - penalty * 60
    assert (hero.vx, hero.vy, hero.stunned, hero.protected) == (-2, -2.5, 30, 100)
    bench.hold(RIGHT, 99)
    assert bench.tally.setbacks == 1


def test_the_hard_hat_butts_the_boots_stomp_and_all_four_burst_what_they_touch():
    for gear, squashed in ((2, False), (3, True)):
        below = Bench(".p", "", ".S", gear=gear)
        below.run.foes[0].age = 0
        below.hold(JUMP, 10)
        assert (bool(below.rewards_for(EventKind.SQUASH)), below.tally.setbacks) == (
            squashed,
            not squashed,
        )
    for gear, bounce in ((3, -2.5), (4, -3.6)):
        above = Bench(".S", "", ".e", gear=gear)
        above.until(NONE, lambda above=above: above.hero.vy < 0)
        assert above.hero.vy == bounce
    beside = Bench(".S.z.l", gear=4)
    beside.hold(RIGHT, 60)
    assert (beside.rewards_for(EventKind.SQUASH), beside.tally.setbacks, len(beside.run.foes)) == (
        [(50, 0)],
        0,
        1,
    )


def open_block(block, **options):
    bench = Bench(f".{block}", "", "", ".S", **options)
    bench.hold(JUMP, 50)
    bench.hold(NONE, 20)
    bench.hold(RIGHT, 100)
    return bench


@pytest.mark.parametrize(
    ("block", "options", "what", "reward"),
    [
        ("2", {"pump": 1}, EventKind.PUMP, (500, 0)),
        ("2", {"pump": 2}, EventKind.BONUS, (200, 1)),
        ("?", {"gear": 3}, EventKind.GEAR, (200, 2)),
        ("?", {"gear": 4}, EventKind.BONUS, (0, 1)),
        ("V", {}, EventKind.ASPIRATOR, (300, 0)),
    ],
)
def test_what_a_block_gives(block, options, what, reward):
    assert open_block(block, **options).rewards_for(what) == [reward]


def test_a_pump_runs_away_turns_at_a_basin_and_can_be_vacuumed_up():
    bench = Bench(".2", "", "", ".S", floor="########~~", pump=1)
    bench.hold(JUMP, 90)
    (pump,) = bench.run.items
    assert pump.vx == 0.75
    bench.until(NONE, lambda: pump.vx < 0)
    bench.until(VACUUM, lambda: bench.ui.level == 2)
    assert (bench.ui.tank, pump.x > bench.hero.x + 10) == (1, True)


def test_a_gauge_gives_ten_seconds():
    bench = Bench(".S.G")
    bench.hold(RIGHT, 30)
    assert (bench.rewards_for(EventKind.BONUS), bench.tally.gauges, bench.run.clock.ticks_left) == (
        [(300, 10)],
        1,
        7770,
    )


def test_the_aspirator_takes_anything_for_double_points_without_tiring_but_only_in_its_lab():
    bench = Bench("", second=(".S....z",), pump=1)
    bench.run.items.append(Item(Prize.ASPIRATOR, bench.hero.x, 160))
    bench.hold(NONE, 20)
    bench.hold(VACUUM, 600)
    assert (bench.rewards_for(EventKind.GULP), bench.ui.vacuuming, bench.ui.pump.reach) == (
        [(1000, 0)],
        True,
        84,
    )
    bench.hold(LEFT, 60)
    assert bench.ui.pump is PUMPS[0]


def test_caught_outside_its_lab_the_aspirator_lasts_eight_seconds():
    bench = Bench(".S")
    bench.ui.take_aspirator(1)
    bench.hold(NONE)
    assert bench.until(NONE, lambda: not bench.ui.aspirating) == 8 * 60


def in_the_arena(pump):
    bench = Bench(".S", pump=pump)
    bench.hero.x = bench.run.arena + 8
    bench.hero.protected = 10_000
    bench.hold(NONE)
    return bench


def test_the_boss_spits_every_110_ticks_but_keeps_only_three_drops():
    bench = in_the_arena(4)
    assert bench.until(NONE, lambda: bench.run.foes) == 109
    assert bench.until(NONE, lambda: len(bench.run.foes) == 2) == 110
    bench.hold(NONE, 500)
    assert len(bench.run.foes) == 3


@pytest.mark.parametrize(("buttons", "what"), [(VACUUM, EventKind.GULP), (NONE, EventKind.SQUASH)])
def test_spat_drops_give_no_points_and_keep_no_combo_going(buttons, what):
    bench = in_the_arena(3)
    bench.ui.gear, bench.run.combo, bench.run.combo_ticks = 4, 4, 120
    for _ in range(5):
        bench.until(NONE, lambda: bench.run.foes)
        bench.run.foes[0].x, bench.run.foes[0].y = bench.hero.x + 6, bench.hero.y
        bench.until(buttons, lambda: not bench.run.foes)
    assert bench.rewards_for(what) == [(0, 0)] * 5
    assert (bench.run.combo, bench.tally.captures, bench.tally.base) == (0, 0, 0)


@pytest.mark.parametrize("pump", [3, 4])
def test_only_the_last_pump_beats_the_boss_and_only_then_the_exit_opens(pump):
    bench = in_the_arena(pump)
    boss = bench.run.boss
    for tick in range(260):
        bench.hero.x = boss.x - 60 if boss.strength else bench.hero.x
        bench.hold(VACUUM)
        assert boss.strength == (max(0, 199 - tick) if pump == 4 else 200)
    assert bench.rewards_for(EventKind.BOSS_BEATEN) == ([(3000, 0)] if pump == 4 else [])
    assert len(bench.rewards_for(EventKind.BOSS_RESISTS)) == (pump == 3)
    bench.until(RIGHT, lambda: bench.run.over or bench.rewards_for(EventKind.EXIT_LOCKED))
    assert bench.tally.finished == (pump == 4)


def test_there_is_no_game_over_but_the_clock():
    bench = Bench(".S", floor="###~~", seconds=30)
    bench.until(RIGHT, lambda: bench.run.over)
    assert (bench.run.clock.ticks_left, bench.tally.setbacks > 5, bench.tally.time_bonus) == (
        0,
        True,
        0,
    )


def tally_of(pump=0, gear=0, seconds_left=0, **counts):
    ui = Equipment()
    ui.level, ui.gear = pump, gear
    return Tally(ui, Clock(seconds_left), gauges_hidden=3, **counts)


@pytest.mark.parametrize(
    ("medal", "points", "enough", "too_little"),
    [
        ("boss", 2000, {"boss_beaten": True}, {"finished": False}),
        ("gear", 1000, {"gear": 4}, {"gear": 3}),
        ("unhurt", 1500, {"captures": 10}, {"captures": 9}),
        ("unhurt", 1500, {"captures": 10}, {"captures": 10, "setbacks": 1}),
        ("pump", 1000, {"pump": 4}, {"pump": 3}),
        ("combo", 1000, {"best_combo": 5}, {"best_combo": 4}),
        ("time", 500, {"gauges": 3}, {"gauges": 2}),
    ],
)
def test_each_medal(medal, points, enough, too_little):
    earned = tally_of(**enough)
    assert ([m.id for m in earned.medals], earned.score) == ([medal], points)
    assert tally_of(**too_little).medals == []


@pytest.mark.parametrize(
    ("right", "answers", "stars", "saved", "medal"),
    [
        (0, 10, 0, False, False),
        (4, 10, 0, False, False),
        (5, 10, 1, True, False),
        (7, 10, 2, True, False),
        (8, 10, 2, True, True),
        (9, 10, 3, True, True),
    ],
)
def test_what_the_answers_earn_at_the_exit(right, answers, stars, saved, medal):
    tally = tally_of(finished=True, right=right, answers=answers)
    assert (tally.stars, tally.saved, bool(tally.medals)) == (stars, saved, medal)


@pytest.mark.parametrize(("right", "stars"), [(0, 0), (2, 1), (8, 2)])
def test_who_stays_away_from_airlocks_gets_no_stars_for_them(right, stars):
    runner = {"pump": 4, "gear": 4, "captures": 10, "best_combo": 5, "gauges": 3}
    assert tally_of(right=right, answers=right, **runner).stars == stars


def test_the_total():
    tally = tally_of(base=7000, finished=True, seconds_left=20, pump=4, answers=10, right=5)
    assert (tally.time_bonus, tally.answer_points, tally.knowledge_bonus) == (2000, 2500, 1500)
    assert tally.score == 7000 + 2000 + 1000 + 2500 + 1500


@given(st.integers(0, 10**6), st.integers(1, 10), st.booleans())
def test_any_run_scores_at_least_a_fifth_less_with_every_answer_wrong(base, answers, finished):
    wrong = tally_of(base=base, answers=answers, finished=finished)
    assert wrong.score <= 0.8 * replace(wrong, right=answers).score
