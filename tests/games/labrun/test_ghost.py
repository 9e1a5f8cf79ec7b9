"""Recording a run, racing its ghost, and running as one's own avatar."""

import json
import zlib
from itertools import product

import pygame
import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.games.labrun.art.runner import ghostly, runner_frame
from kiosk.games.labrun.rules.level import FLOOR, TILE
from kiosk.games.labrun.rules.poses import POSES, Stance, stance_in
from kiosk.games.labrun.rules.race import Race
from kiosk.games.labrun.rules.recording import Recording, unpacked
from kiosk.storage.preferences import store_setting
from kiosk.ui.art.avatars import AVATARS, GUEST
from tests.games.labrun.bench import JUMP, RIGHT, Bench
from tests.games.labrun.test_course_of_the_day import brief, end_with, set_off


def walk(ticks, *, finished=False):
    """A pixel a tick."""
    recording = Recording("fox+cap", finished)
    for x in range(ticks):
        recording.note(Stance(x, FLOOR, "walk", False, 1, 0))
    return recording


def race_for(race, ticks):
    for _ in range(ticks):
        race.update()
    return race.ghost


def test_a_stored_ghost_follows_the_run_closely():
    bench, recording, stances = Bench(".S", floor="########J"), Recording("fox+cap"), []
    for buttons in [RIGHT] * 150 + [RIGHT | JUMP] * 51:
        bench.hold(buttons)
        stances.append(stance_in(bench.run))
        recording.note(stances[-1])
    stored = unpacked(recording.packed())
    assert stored == recording
    for tick, stance in enumerate(stances):
        assert stored.at(tick)[:2] == pytest.approx(stance[:2], abs=8)
    assert [stored.at(tick).pose for tick in range(0, 201, 4)] == [s.pose for s in stances[::4]]


@pytest.mark.parametrize(
    "content",
    [
        [2, "", True, [[0]] * 6],
        [1, "", True, [[0], [0], [99], [0], [0], [0]]],
        [1, "", True, [[0, 0], *[[0]] * 5]],
        [1, "", True, [[]] * 6],
        [1, "", True, [[None]] * 6],
        7,
    ],
)
def test_a_damaged_or_newer_recording_is_no_ghost(content):
    assert unpacked(zlib.compress(json.dumps(content).encode())) is None
    assert unpacked(walk(100).packed()[:-9]) is None


def test_a_faster_ghost_waits_in_the_airlock_and_both_set_off_together():
    race = Race(walk(1000), doors=[20, 40])
    waiting = race_for(race, 400)
    assert (waiting.x, waiting.pose, race.lead) == (16 * TILE, "idle", 16 * TILE - 400)
    race.leave_airlock()
    assert race_for(race, 10).x == 16 * TILE + 10


def test_a_slower_ghost_catches_up_during_the_questions():
    race = Race(walk(1000), doors=[20, 40])
    assert (race_for(race, 100).x, race.lead) == (100, 16 * TILE - 100)
    race.leave_airlock()
    assert race.ghost.x == 16 * TILE


def test_at_its_end_a_ghost_cheers_or_is_gone():
    assert race_for(Race(walk(50, finished=True), []), 60).pose == "cheer"
    race = Race(walk(50), [20])
    assert (race_for(race, 20).x, race.lead) == (20, None)
    race.leave_airlock()
    assert race.ghost is None


def test_a_classmate_races_the_ghost_which_looks_like_its_runner(room):
    mia, ben, other = room.enrol("Mia"), room.enrol("Ben"), room.enrol("Cleo", "7a")
    assert brief(room, mia).rival is None
    run = set_off(room, Button.RIGHT)
    room.hold(RIGHT, 1)
    room.wait(1)
    reached = run.hero.x
    end_with(room, 900)
    room.restart()
    brief(room, ben)
    assert "Race the ghost of\nMia\n900" in room.screen
    assert room.scene.choices.rival.recording.runner == "fox"
    set_off(room)
    room.wait(1.6)
    assert room.scene.ghost.race.ghost.x == pytest.approx(reached, abs=1)
    with_ghost, room.scene.ghost = room.picture, None
    assert room.picture != with_ghost
    room.restart()
    assert brief(room, other).rival is None
    room.restart()
    assert brief(room, mia).runner == "fox"


def test_once_more_races_the_run_just_made(room):
    brief(room, room.enrol("Mia"))
    set_off(room)
    end_with(room, 900)
    room.press(Button.A)
    room.wait(1)
    room.pick("Once more")
    assert room.scene.ghost


def test_without_boards_nothing_is_recorded(room):
    store_setting(room.database, settings.BOARDS, False)
    brief(room, room.enrol("Mia"))
    assert "ghost" not in room.screen
    set_off(room)
    end_with(room, 900)
    assert not room.database.column("SELECT round FROM ghosts")


def pixels(frame):
    return pygame.image.tobytes(frame, "RGB")


@pytest.mark.parametrize("avatar", [*AVATARS, GUEST])
def test_every_avatar_has_every_pose_and_shows_what_it_wears_and_carries(avatar):
    frames = {pose: runner_frame(avatar, pose, 1, 0, False, 1) for pose in POSES}
    assert len({pixels(frame) for frame in frames.values()}) == len(POSES)
    heights = {pose: frame.get_bounding_rect().height for pose, frame in frames.items()}
    assert heights["duck"] < heights["idle"] - 8
    outfits = [*product([avatar, f"{avatar}+cap", f"{avatar}+lava"], range(6), (0, 1, 2, 3))]
    walking = {pixels(runner_frame(look, "walk", n, gear, False, 0)) for look, n, gear in outfits}
    assert len(walking) == len(outfits) - 3  # gloves show on the hand that holds a pump


def test_the_ghost_is_see_through_and_keeps_its_colours_from_one_canvas_to_the_next():
    ghost, looks = ghostly(runner_frame("fox", "run", 1, 0, False, 0)), []
    for ground in ("blue", "blue", "blue", "black"):
        (canvas := pygame.Surface(ghost.size)).fill(ground)
        canvas.blit(ghost)
        looks.append(canvas.get_at(canvas.get_rect().center))
    assert looks[0] == looks[1] == looks[2] != looks[3]
