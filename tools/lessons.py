"""Plays lessons at a pupil's pace, and compares them with what the teacher's page estimates.

python -m tools.lessons packs/english-6.txt --pupils 28 --minutes 45 --games practice pairs
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import TICKS_PER_SECOND, Button, ticks
from kiosk.engine.scenes import Stage
from kiosk.games.catalogue import GAMES, game_called
from kiosk.games.versus.scenes.computer import think_and_push
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.packs.reading import read_file
from kiosk.session.lesson import start_lesson
from kiosk.session.lesson_plans import CHANGE_OVER_SECONDS, Planner, Way, seconds_to_enter
from kiosk.shell.lesson import RollCall
from kiosk.shell.result import Result
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.autoplay import AutoInput, Moves
from tools.pace import LOOKING, MISTAKES, PRESS_TICKS, THINKING, switched_on, thoughtful


class Measured(NamedTuple):
    reached: int
    answers: float
    """Of a pupil who was reached, on average."""
    turn_seconds: float
    lead_in: float
    playing: float


def _pull(stage: Stage, scene: MatchScene, seat: int, auto: AutoInput) -> Moves:
    if not scene.ready[seat]:
        yield from auto.wait(ticks(2))
        yield from auto.tap(Button.UP)
    while stage.top is scene:
        if not scene.pulling:
            yield Button.NONE
            continue
        thinking = round((THINKING + ticks(2)) * auto.rng.uniform(0.6, 1.4))
        moves = think_and_push(scene.panels[seat], thinking, right=not auto.errs(), rng=auto.rng)
        while scene.pulling and (buttons := next(moves, None)) is not None:
            yield buttons


def _pupil(cabinet: Cabinet, game: str, seat: int, auto: AutoInput) -> Moves:
    """All that a pupil does in a turn. They play on for as long as they may."""
    stage = cabinet.stage
    while True:
        yield Button.NONE
        if isinstance(scene := stage.top, MatchScene) and (scene.for_two or not seat):
            yield from _pull(stage, scene, seat, auto)
        elif isinstance(scene, Result) and not seat:
            yield from auto.wait(LOOKING)
            yield from auto.tap(Button.A)
        elif not (seat or stage.changing or scene.overlay):
            yield from thoughtful(stage, game_called(game).autoplay(stage, auto))


def play_lesson(cabinet: Cabinet, seconds: float, seed: int = 1) -> Measured:
    """Play the lesson that is running. A turn that ends after the time is not counted."""
    store, auto = cabinet.store, AutoInput(Random(seed), MISTAKES, PRESS_TICKS)
    lesson, joysticks = store.snapshot.lesson, (ScriptedJoystick(0), ScriptedJoystick(1))
    assert lesson
    cabinet.controllers[:] = joysticks
    start, turns, lead_in, playing, done = cabinet.ticks, 0, 0, 0, (0, 0, 0, 0, 0, 0)
    while cabinet.ticks - start < ticks(seconds):
        assert isinstance(cabinet.stage.top, RollCall)
        for _ in range(ticks(CHANGE_OVER_SECONDS)):
            cabinet.tick()
        joysticks[0].perform(iter([Button.A, Button.NONE]))
        cabinet.tick()
        for seat, joystick in enumerate(joysticks):
            joystick.perform(_pupil(cabinet, lesson.game, seat, auto))
        while turn := cabinet.shell.turn:
            lead_in += turn.share_left == 1
            playing += turn.share_left < 1
            cabinet.tick()
        for joystick in joysticks:
            joystick.perform(iter([Button.NONE]))
        turns += 1
        if cabinet.ticks - start <= ticks(seconds) or turns == 1:
            counts = store.database.run("SELECT count(DISTINCT player), count(*) FROM answers")
            done = (*counts.fetchone(), turns, cabinet.ticks - start, lead_in, playing)
    assert not cabinet.crashes
    reached, answers, turns, *times = done
    each = (time / turns / TICKS_PER_SECOND for time in times)
    return Measured(reached, answers / max(1, reached), *each)


def _compare(file: Path, way: Way, pupils: int, minutes: int, turn: float | None) -> str:
    reading = read_file(file)
    assert reading.pack
    planner = Planner(pupils, minutes, seconds_to_enter(list(reading.pack.questions())))
    turn = turn or planner.best_turn(way)
    with tempfile.TemporaryDirectory() as folder:
        with switched_on(Path(folder)) as cabinet:
            db = cabinet.store.database
            Library(db).add(reading, file.name)
            Roster(db).add(*(Player(f"Pupil {n}", "fox", "6b") for n in range(pupils)))
            listing, own = Library(db).catalogue()[0], Roster(db).players()[0].class_id or ""
            start_lesson(db, Lesson(own, listing.key, way.game, turn, pairs=way.pairs), listing)
        with switched_on(Path(folder)) as cabinet:
            cabinet.tick()
            cabinet.tick()
            played, planned = play_lesson(cabinet, 60 * minutes), planner.estimate(way, turn)
    return (
        f"{'pairs' if way.pairs else way.game:9}{60 * turn:4.0f} s  estimated, played:"
        f"  pupils {planned.reached}, {played.reached}"
        f"  answers {planned.answers}, {played.answers:.1f}"
        f"  call to call {planned.turn_seconds:.0f}, {played.turn_seconds:.0f} s"
        f"  (lead-in {played.lead_in:.1f}, play {played.playing:.1f})"
    )


def _ways(names: list[str]) -> Iterator[Way]:
    for game in GAMES:
        if game.id in names:
            yield Way(game.id, game.pace)
        if game.for_two and "pairs" in names:
            yield Way(game.id, game.pace, pairs=True)


def main() -> None:
    names = [*(game.id for game in GAMES), "pairs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--games", nargs="+", choices=names, default=names)
    parser.add_argument("--pupils", type=int, default=28)
    parser.add_argument("--minutes", type=int, default=45, help="the time available")
    parser.add_argument("--turn", type=float, help="in minutes; the proposed one if left out")
    given = parser.parse_args()
    for way in _ways(given.games):
        print(_compare(given.pack, way, given.pupils, given.minutes, given.turn), flush=True)


if __name__ == "__main__":
    main()
