"""What the benchmark counts, and what it concludes. Nothing here looks at a clock."""

import json

import pygame
import pytest
from click.testing import CliRunner

from kiosk.app.bench import measuring
from kiosk.app.bench.frames import Times, Timing, in_reference_frames, summarise
from kiosk.app.bench.school import School, pack_of
from kiosk.app.bench.tour import MENUS, Tour, switched_on
from kiosk.app.bench.waits import Start
from kiosk.app.bench.work import Work, frames_until_a_tap_shows, work_of_a_frame
from kiosk.base.controls import Panel
from kiosk.base.subprocesses import ChildError
from kiosk.cli import main
from kiosk.engine.scenes import SCREEN, Scene
from kiosk.games.catalogue import GAMES
from kiosk.packs.reading import read_pack
from kiosk.shell.title import Title
from kiosk.storage.database import Database


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    return School(tmp_path_factory.mktemp("school"))


def answers_in(folder):
    with Database(folder) as database:
        return database.run("SELECT count(*) FROM answers").fetchone()[0]


def test_ten_times_the_data_is_ten_times_the_data(school):
    assert answers_in(school.folder(times_the_answers=10)) == 10 * answers_in(school.folder()) > 0
    assert sum(len(topic.questions) for topic in read_pack(pack_of(400)).pack.topics) == 400


def test_with_no_time_at_all_the_tour_still_comes_through_every_part(school):
    with switched_on(school.folder(), threaded=False) as cabinet:
        tour, parts, screens = Tour(cabinet, most_seconds=0), set(), set()
        for _ in tour.ticks(tour.everything()):
            cabinet.tick()
            parts.add(tour.part)
            screens.add((tour.part, cabinet.stage.top.kind))
        assert parts == set(measuring.PARTS)
        assert ("island", "island-floor") in screens
        assert isinstance(cabinet.stage.top, Title)


@pytest.mark.parametrize("place", [None, *range(len(GAMES))], ids=[MENUS, *(g.id for g in GAMES)])
def test_a_tap_between_two_ticks_shows_in_the_next_frame(school, place):
    assert frames_until_a_tap_shows([school.folder(), school.folder()], place) == 1


def test_a_tap_that_is_lost_is_noticed(school, monkeypatch):
    hold = Panel.hold
    monkeypatch.setattr(Panel, "hold", lambda p, who, *more: who == "finger" or hold(p, who, *more))
    assert frames_until_a_tap_shows([school.folder(), school.folder()], None) > 10


def test_pixels_and_calls_are_counted(room):
    class Painter(Scene):
        coats = 1

        def draw(self, canvas):
            half = pygame.Surface((SCREEN.width // 2, SCREEN.height))
            for _ in range(self.coats):
                canvas.fill("blue")
                canvas.blit(half, (0, 0))
                canvas.subsurface(half.get_rect()).fblits([(half, (0, SCREEN.centery))])

    room.stage.show(painter := Painter())
    one = work_of_a_frame(room.cabinet)
    painter.coats = 101
    many = work_of_a_frame(room.cabinet)
    assert (one.screens, many.screens) == (1.75, 101 * 1.75)
    assert many.calls - one.calls == pytest.approx(500, abs=50)


def test_one_slow_frame_in_a_hundred_is_the_worst_and_two_are_the_99th_percentile():
    assert summarise([9] + [1] * 99) == Times(100, 1, 1, 9)
    assert summarise([9, 8] + [1] * 98) == Times(100, 1, 8, 9)


def test_skipping_the_quick_frames_changes_neither_the_99th_percentile_nor_the_median():
    assert summarise([9, 8] + [1] * 23, skipped=[0.1] * 75) == Times(100, 1, 8, 9, 0.75)


def test_a_slow_second_of_the_machine_does_not_count_against_the_game():
    seconds, references = [1] * 400 + [3] * 200 + [1] * 390, [2] * 10 + [6] * 5 + [2] * 10
    assert list(in_reference_frames(seconds, references)) == [0.5] * 990


def test_one_disturbed_reference_frame_hides_no_slow_frame():
    assert set(in_reference_frames([3] * 200, [2, 2, 50, 2, 2])) == {1.5}


def bench(monkeypatch, *options, p99=0.65, megabytes=70):
    def measure(_, *, thorough):
        parts = dict.fromkeys(measuring.PARTS, Times(500, 0.5, 0.6, 5))
        timing = Timing(0.002, parts | {"labrun": Times(500, 0.5, p99, 3)}, megabytes)
        figures = list(measuring.of_frames(timing, _))
        return measuring.Measurements(
            figures, timing, {"labrun": Work(600, 2.5)}, Start(0.1, 0.2, 0.4, 0.8)
        )

    monkeypatch.setattr(measuring, "measure", measure)
    return CliRunner().invoke(main, ["bench", "--lang", "en", *options])


def test_figures_that_just_meet_their_budgets_pass(monkeypatch):
    result = bench(monkeypatch)
    assert result.exit_code == 0
    assert result.stdout.endswith(
        "needs 8 % of the time that 60 frames a second allow.\nAll budgets hold.\n"
    )


def test_a_missed_budget_is_marked_and_fails_the_command(monkeypatch):
    result = bench(monkeypatch, p99=0.66, megabytes=71)
    marked = [line[2:].split("  ")[0] for line in result.stdout.splitlines() if line[:1] == "!"]
    assert (result.exit_code, marked) == (1, ["Lab run: 99 of 100 frames", "Peak memory"])
    assert result.stdout.endswith("2 budgets are missed.\n")


def test_bench_json(monkeypatch):
    report = json.loads(bench(monkeypatch, "--json", megabytes=81).stdout)
    assert (report["ok"], report["reference_frame_ms"], report["bare_start_ms"]) == (False, 2, 100)
    assert report["figures"][-1] == {
        "id": "memory", "label": "Peak memory", "value": 81, "unit": "MB", "budget": 70, "ok": False
    }  # fmt: skip
    assert report["parts"]["labrun"] == {
        "frames": 500, "median": 0.5, "p99": 0.65, "worst": 3, "skipped": 0, "calls": 600,
        "screens": 2.5,
    }  # fmt: skip


def test_a_measurement_that_breaks_off_says_what_to_do(monkeypatch):
    def measure(_, *, thorough):
        raise ChildError("out of memory")

    monkeypatch.setattr(measuring, "measure", measure)
    result = CliRunner().invoke(main, ["bench", "--lang", "en"])
    assert result.exit_code == 1
    assert "kiosk doctor" in result.stderr
