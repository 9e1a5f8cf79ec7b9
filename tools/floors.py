"""Plays the island and then its floors at a pupil's pace, and prints how long each takes.

python -m tools.floors packs/english-6.txt --floors 40
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import fmean

import pygame

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.engine.audio import Silence
from kiosk.engine.scenes import Stage
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.island import Island
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.packs.reading import read_file
from kiosk.shell.autoplay import expect, into_game, settle
from kiosk.shell.result import Result
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.repair import open_with_fallback
from kiosk.storage.database import no_calendar
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.autoplay import AutoInput, Moves
from tools.lessons import MISTAKES, PRESS_TICKS, thoughtful

PUZZLING = ticks(20)
"""Assumed: the time to think at each puzzle, on the island and below it."""


def _puzzled(stage: Stage, moves: Moves) -> Iterator[Button]:
    solved = set()
    for buttons in moves:
        yield buttons
        if isinstance(scene := stage.top, Island) and scene.roaming.present:
            place = scene.save.area, scene.save.descent.floor
            if scene.roaming.outdoors.walker.now.solved and place not in solved:
                solved.add(place)
                if scene.roaming.puzzling:
                    yield from repeat(Button.NONE, PUZZLING)


def _visits(cabinet: Cabinet, player: Player, pack: str, floors: int) -> Moves:
    stage, auto = cabinet.stage, AutoInput(Random(1), MISTAKES, PRESS_TICKS)
    yield from into_game(stage, auto, player.id, pack, ISLAND)
    below = []
    for visit in range(1 + floors):
        start = cabinet.ticks
        yield from _puzzled(stage, thoughtful(stage, ISLAND.autoplay(stage, auto)))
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
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.font.init()
    with (
        tempfile.TemporaryDirectory() as folder,
        open_with_fallback(Path(folder, "data"), Path(folder), no_calendar, Depth.MINIMAL) as db,
    ):
        db.run("PRAGMA synchronous = OFF")
        Library(db).add(read_file(given.pack), given.pack.name)
        Roster(db).add(player := Player("Pupil", "fox"))
        cabinet = Cabinet(db, Silence(), seed=1, language="en", threaded=False)
        cabinet.controllers.append(joystick := ScriptedJoystick())
        joystick.perform(_visits(cabinet, player, Library(db).catalogue()[0].key, given.floors))
        while joystick.busy and not cabinet.crashes:
            cabinet.tick()
        cabinet.close()


if __name__ == "__main__":
    main()
