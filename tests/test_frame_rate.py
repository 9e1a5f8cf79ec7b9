"""The loop on machines and displays of any speed, with a clock that the test supplies."""

import logging
import math
from itertools import groupby, islice
from random import Random
from types import SimpleNamespace

import pytest

from kiosk.app.loop import frames
from kiosk.engine import decoration
from kiosk.engine.decoration import Level
from kiosk.engine.frame_rate import FrameMeter
from kiosk.games.labrun.game import LAB_RUN
from kiosk.ui.autoplay import AutoInput
from tests.samples import CHOICES, short_pack

FULL, LESS, LEAST = Level


class Rig:
    """A clock, a display with vsync, and a cabinet whose drawing takes `costs[level]` ms."""

    closed, canvas = False, None

    def __init__(self, costs, hertz=60, *, tells=True):
        self.costs, self._hertz, self.refresh_rate = costs, hertz, hertz if tells else 0
        self.time, self.ticks, self.flips = 0, 0, 0
        self.changes = lambda: True
        self.controllers, self.meter = [], FrameMeter()
        self.supervisor, self.stage = SimpleNamespace(asleep=False), SimpleNamespace(loading=False)
        self.frames = frames(self, self, self)

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds

    def tick(self):
        self.ticks += 1

    def draw_if_changed(self, _canvas):
        if changed := self.changes():
            self.time += self.costs[decoration.level] / 1000
        return changed

    def show(self):
        self.flips += 1
        self.time = (math.floor(self.time * self._hertz + 1e-6) + 1) / self._hertz

    def run(self, seconds):
        """Returns the levels that the decoration went through."""
        end, levels = self.time + seconds, [decoration.level]
        while self.time < end:
            next(self.frames)
            levels.append(decoration.level)
        return [level for level, _ in groupby(levels)]


@pytest.fixture
def rig():
    made = []
    yield lambda *costs, **how: made.append(Rig(costs, **how)) or made[-1]
    for one in made:
        one.frames.close()
    assert decoration.level is FULL


@pytest.mark.parametrize(
    ("cost", "hertz", "tells"),
    [(14, 60, True), (14, 50, True), (25, 30, True), (4, 30, False), (9, 75, True)],
)
def test_a_display_of_any_rate_is_no_slow_machine(rig, cost, hertz, tells):
    machine = rig(cost, cost, cost, hertz=hertz, tells=tells)
    assert machine.run(20) == [FULL]
    assert machine.ticks == pytest.approx(1200, abs=3)


@pytest.mark.parametrize(
    ("costs", "levels"), [((18, 15, 9), [FULL, LESS]), ((25, 20, 18), [FULL, LESS, LEAST])]
)
def test_a_slow_machine_sheds_what_it_must_and_takes_it_back_when_there_is_room(rig, costs, levels):
    machine = rig(*costs)
    assert machine.run(60) == levels
    assert machine.ticks == pytest.approx(3600, abs=3)
    machine.costs = (8, 7, 6)
    assert machine.run(15) == levels[-1:]
    assert machine.run(30) == levels[::-1]


def test_tries_that_fail_become_rare(rig):
    machine = rig(18, 8, 6)
    assert [machine.run(300).count(FULL) for _ in range(3)] == [4, 1, 1]


def test_a_stall_loading_and_dozing_shed_nothing(rig):
    machine = rig(5, 5, 5)
    machine.run(1)
    machine.time += 8
    assert machine.run(5) == [FULL]
    machine.costs, machine.stage.loading = (40, 40, 40), True
    assert machine.run(9) == [FULL]
    machine.stage.loading, machine.supervisor.asleep = False, True
    assert machine.run(9) == [FULL]


def test_skipped_frames_are_not_flipped_are_not_slow_and_still_wait(rig):
    machine = rig(12, 12, 12)
    machine.changes = lambda: machine.ticks % 12 == 0
    statistics = machine.meter.start()
    assert machine.run(10) == [FULL]
    assert (machine.flips, statistics.drawn, statistics.timed) == (50, 50, 0)
    assert statistics.skipped == pytest.approx(550, abs=50)


def test_the_rate_is_logged_after_a_minute_and_then_every_quarter_of_an_hour(rig, caplog):
    caplog.set_level(logging.INFO)
    rig(10, 10, 10, hertz=30).run(17 * 60)
    line = "30.0 a second of 30, 0% late, longest 33 ms, load 30%, 0% unchanged"
    assert caplog.messages == [f"Frames: {line}; decoration: full"] * 2


def test_shedding_changes_the_picture_and_nothing_else(room, monkeypatch):
    def play(level):
        monkeypatch.setattr(decoration, "level", level)
        room.restart()
        room.open_game(pack=pack.key, game=LAB_RUN)
        room.do(islice(LAB_RUN.autoplay(room.stage, AutoInput(Random(1))), 900))
        return room.picture, room.screen, list(room.audio.heard)

    pack = room.stock(short_pack(CHOICES))
    full, least = play(FULL), play(LEAST)
    assert (full[0] != least[0], full[1:]) == (True, least[1:])
