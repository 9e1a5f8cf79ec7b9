"""Plays the island and then its floors at a pupil's pace, and prints how long each takes.

python -m tools.floors packs/english-6.txt --floors 40
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import fmean

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.games.island.game import ISLAND
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.packs.reading import read_file
from kiosk.shell.autoplay import expect, into_game, settle
from kiosk.shell.result import Result
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.autoplay import AutoInput, Moves
from tools.pace import MISTAKES, PRESS_TICKS, puzzled, switched_on, thoughtful


def _visits(cabinet: Cabinet, player: Player, pack: str, floors: int) -> Moves:
    stage, auto = cabinet.stage, AutoInput(Random(1), MISTAKES, PRESS_TICKS)
    yield from into_game(stage, auto, player.id, pack, ISLAND)
    below = []
    for visit in range(1 + floors):
        start = cabinet.ticks
        yield from puzzled(stage, thoughtful(stage, ISLAND.autoplay(stage, auto)))
        minutes = (cabinet.ticks - start) / ticks(60)
        outcome = (yield from expect(Result, stage, auto)).outcome
        _print(outcome.headline, minutes, outcome.answers)
        if visit:
            below.append((minutes, outcome.answers))
        yield from auto.wait(ticks(3))
        yield from auto.tap(Button.A)
        yield from settle(stage, auto)
    _print("A floor on average", *map(fmean, zip(*below, strict=True)))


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
