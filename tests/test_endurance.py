"""A few minutes of the monkey's day, and proof that each of the day's checks can fail."""

import mmap
import sqlite3
from contextlib import closing
from itertools import chain, islice

import pytest

from kiosk.app import supervisor
from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.shell.pickers import PlayerPicker
from kiosk.storage.pin import Lock
from kiosk.storage.pupils.history import History
from kiosk.teacher.pin.prompt import PinPrompt
from tests.school_day import FLAT, Day, FaultError

BREAK = 4
"""A seed whose day begins with no lesson, tournament or open day."""
PRACTICE_TEST_FIRST = 10


def spend(folder, minutes, seed=BREAK, haste=10, **more):
    return Day(folder, seed, minutes / 60, haste=haste, **more).run()


def each_tick(monkeypatch, action):
    tick = Cabinet.tick
    monkeypatch.setattr(Cabinet, "tick", lambda cabinet: (tick(cabinet), action(cabinet)))


def test_the_cabinet_stands_up_to_the_monkey(tmp_path):
    day = spend(tmp_path, 10, seed=3)
    assert len(day.kinds) >= 15
    assert sum(day.answers.values()) >= 3
    assert day.left - {"title"}
    assert day.abandoned - {"title"}
    assert all(day.counts[action] for action in ("sticks", "controllers", "power cuts"))


class Planned(Day):
    """A day on which the monkey follows one plan, with no sticks or power cuts."""

    def __init__(self, folder, seed, plan, minutes=1.3):
        super().__init__(folder, seed, minutes / 60, haste=1e-6)
        self._plan = plan(self)

    def _any_behaviour(self):
        return chain(self._plan, self._wait_for_the_end())

    def _wait_for_the_end(self):
        while True:
            yield

    def _try_the_ways_out(self, kind):
        pass

    def _start_up(self):
        self.room.cabinet.controllers.clear()
        self.room.cabinet.cards = ScriptedCards()

    def play_and_leave(self):
        yield from islice(self.monkey.study(), ticks(35))
        self.monkey.let_go()
        yield from self._get_out()

    def start_and_leave(self):
        yield from self.monkey.follow(Button.A)
        yield from self._get_out()

    def hold_a_quiz(self):
        yield from self._teach()
        yield from self.play_and_leave()


def test_the_monkey_starts_plays_and_leaves_a_class_quiz(tmp_path):
    day = Planned(tmp_path, BREAK, Planned.hold_a_quiz).run()
    assert {"class-lineup", "class-asking", "class-solution", "class-result"} <= day.kinds
    assert day.left & {"class-asking", "class-spread", "class-solution", "class-act"}


def test_the_monkey_takes_a_practice_test(tmp_path):
    day = Planned(tmp_path, PRACTICE_TEST_FIRST, Planned.play_and_leave).run()
    assert day.answers[PRACTICE_TEST]


@pytest.mark.parametrize("method", ["update", "draw"])
def test_a_screen_that_crashes_is_found(tmp_path, monkeypatch, method):
    monkeypatch.setattr(PlayerPicker, method, lambda *_: 1 / 0)
    with pytest.raises(FaultError, match="ZeroDivisionError"):
        spend(tmp_path, 10)


def test_a_stale_screen_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(PlayerPicker, "draw", lambda picker, canvas: canvas.fill(picker.age))
    with pytest.raises(FaultError, match="the screen is stale"):
        spend(tmp_path, 10)


def test_a_write_that_fails_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(History, "note_visit", lambda history, *_: history._db.run("nonsense"))
    with pytest.raises(FaultError, match="Could not save"):
        spend(tmp_path, 10)


def test_a_screen_that_never_times_out_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "_NEVER_IDLE", supervisor.Screen)
    with pytest.raises(FaultError, match="never times out"):
        spend(tmp_path, 10)


def test_a_screen_that_cannot_be_left_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(PlayerPicker, "update", lambda *_: None)
    with pytest.raises(FaultError, match="player-picker cannot be left"):
        Planned(tmp_path, BREAK, Planned.start_and_leave, minutes=3).run()


def test_a_lock_that_takes_any_pin_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(Lock, "opens", lambda *_, recovery: True)
    with pytest.raises(FaultError, match="a way into the teacher's corner"):
        spend(tmp_path, 30)


def test_a_button_that_skips_the_pin_is_found(tmp_path, monkeypatch):
    act = PinPrompt.act
    monkeypatch.setattr(
        PinPrompt,
        "act",
        lambda prompt, pad: prompt._then() if Button.B in pad.pressed else act(prompt, pad),
    )
    with pytest.raises(FaultError, match="a way into the teacher's corner"):
        spend(tmp_path, 30)


def test_a_pin_that_changes_by_itself_is_found(tmp_path, monkeypatch):
    each_tick(monkeypatch, lambda c: c.ticks == 200 and c.store.lock.set_pin("1234"))
    with pytest.raises(FaultError, match="changed without the PIN"):
        spend(tmp_path, 0.1, haste=1)


@pytest.mark.parametrize(
    "litter", [lambda: [[] for _ in range(150)], lambda: _pixels(100_000)], ids=["small", "large"]
)
def test_a_leak_is_found(tmp_path, monkeypatch, litter):
    heap = []
    each_tick(monkeypatch, lambda _cabinet: heap.append(litter()))
    with pytest.raises(FaultError, match="memory grows"):
        spend(tmp_path, 0.2, haste=1, slack=FLAT)


def test_without_a_leak_the_same_day_is_flat(tmp_path):
    assert spend(tmp_path, 0.2, haste=1, slack=FLAT).growth.megabytes < FLAT[0]


def _pixels(size):
    """Memory fresh from the system, since reusing what earlier tests freed would hide the leak."""
    memory = mmap.mmap(-1, size)
    memory.write(bytes(size))
    return memory


@pytest.mark.parametrize(
    ("damage", "verdict"),
    [
        ("DELETE FROM classes", "belongs to nothing"),
        ("UPDATE revisions SET content = replace(content, 'went', 'goed')", "has changed"),
        (
            "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name = 'turns'"
            " OR tbl_name = 'turns'; PRAGMA schema_version = 999",
            "never used",
        ),
    ],
    ids=["foreign keys", "content", "integrity"],
)
def test_a_damaged_database_is_found(tmp_path, monkeypatch, damage, verdict):
    def spoil(_cabinet):
        if day.tick == day.length - 1:
            with closing(sqlite3.connect(tmp_path / "data" / "kiosk.sqlite3")) as other:
                other.executescript(damage)

    day = Day(tmp_path, BREAK, 1 / 3600)
    each_tick(monkeypatch, spoil)
    with pytest.raises(FaultError, match=f"(?s)the database is damaged.*{verdict}"):
        day.run()
