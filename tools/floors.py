"""Plays the island with its errands and floors at a pupil's pace, and prints how long each takes.

python -m tools.floors packs/english-6.txt --floors 40
"""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.engine.scenes import Stage
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.island import Island
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.packs.reading import read_file
from kiosk.shell.autoplay import expect, into_game, settle
from kiosk.shell.result import Result
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.autoplay import AutoInput, Moves
from tools.pace import MISTAKES, PRESS_TICKS, puzzled, switched_on, thoughtful


@dataclass
class _Errand:
    kind: str
    minutes: float = 0
    answers: int = 0


def _timing_errands(stage: Stage, moves: Iterator[Button], errands: list[_Errand]) -> Moves:
    """An errand lasts from the guide's first word of it until the pupil walks on."""
    under_way, answers_before = False, 0
    for buttons in moves:
        yield buttons
        if isinstance(scene := stage.top, Island) and scene.roaming.free:
            session = scene.session
            if scene.roaming.on_an_errand and not under_way:
                errands.append(_Errand(session.errands.kind_of(scene.save.area)))
                answers_before = session.answers
            elif under_way:
                errands[-1].answers = session.answers - answers_before
            under_way = scene.roaming.on_an_errand
        if under_way:
            errands[-1].minutes += 1 / ticks(60)


def _visits(cabinet: Cabinet, player: Player, pack: str, floors: int) -> Moves:
    stage, auto = cabinet.stage, AutoInput(Random(1), MISTAKES, PRESS_TICKS)
    yield from into_game(stage, auto, player.id, pack, ISLAND)
    below, errands = [], list[_Errand]()
    for visit in range(1 + floors):
        start, earlier = cabinet.ticks, len(errands)
        moves = puzzled(stage, thoughtful(stage, ISLAND.autoplay(stage, auto)))
        yield from _timing_errands(stage, moves, errands)
        minutes = (cabinet.ticks - start) / ticks(60)
        outcome = (yield from expect(Result, stage, auto)).outcome
        answers = outcome.answers
        for errand in errands[earlier:]:
            _print(f"Errand: {errand.kind}", errand.minutes, errand.answers)
            minutes, answers = minutes - errand.minutes, answers - errand.answers
        _print(outcome.headline, minutes, answers)
        if visit:
            below.append((minutes, answers))
        yield from auto.wait(ticks(3))
        yield from auto.tap(Button.A)
        yield from settle(stage, auto)
    _print("A floor on average", *map(fmean, zip(*below, strict=True)))
    if errands:
        means = fmean(e.minutes for e in errands), fmean(e.answers for e in errands)
        _print("An errand on average", *means)


def _print(label: str, minutes: float, answers: float) -> None:
    print(f"{label:22}{minutes:5.1f} min {answers:4.0f} answers {answers / minutes:5.2f} a minute")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--floors", type=int, default=10)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        with switched_on(Path(folder)) as cabinet:
            db = cabinet.store.database
            Library(db).add(read_file(given.pack), given.pack.name)
            Roster(db).add(player := Player("Pupil", "fox"))
            pack = Library(db).catalogue()[0].key
        with switched_on(Path(folder)) as cabinet:
            cabinet.controllers.append(joystick := ScriptedJoystick())
            joystick.perform(_visits(cabinet, player, pack, given.floors))
            while joystick.busy and not cabinet.crashes:
                cabinet.tick()


if __name__ == "__main__":
    main()
