"""A pupil's pace for the autoplayers, and a cabinet without a screen to measure them on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path

import pygame

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.engine.audio import Silence
from kiosk.engine.scenes import Stage
from kiosk.games.hangman.scenes.round import HangmanScene
from kiosk.games.island.scenes.island import Island
from kiosk.games.scripted import Scripted
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.shell.result import Result
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.repair import open_with_fallback
from kiosk.storage.database import no_calendar
from kiosk.ui.autoplay import Moves

PRESS_TICKS, MISTAKES = 12, 0.25
"""Assumed: five presses in two seconds, and every fourth answer is wrong."""
THINKING, THINKING_OF_A_LETTER, LOOKING = ticks(3), ticks(1.5), ticks(4)
"""Assumed: on top of the autoplayer's two seconds of reading, and for a result screen."""
PUZZLING = ticks(20)
"""Assumed: the time to think at each puzzle, on the island and below it."""


def thoughtful(stage: Stage, moves: Moves) -> Moves:
    """The game's autoplayer, which stops to think at each question and each letter."""
    seen: object = None
    while not isinstance(scene := stage.top, MatchScene | Result):
        if isinstance(scene, HangmanScene):
            untried = len(scene.round.riddle.untried(needed=True)), scene.round.mistakes
            yield from repeat(Button.NONE, THINKING_OF_A_LETTER * (untried != seen))
            seen = untried
        elif isinstance(scene, Scripted) and scene.open_question not in (None, seen):
            seen = scene.open_question
            yield from repeat(Button.NONE, THINKING)
        if (buttons := next(moves, None)) is None:
            return
        yield buttons


def puzzled(stage: Stage, moves: Moves) -> Iterator[Button]:
    solved = set()
    for buttons in moves:
        yield buttons
        if isinstance(scene := stage.top, Island) and scene.roaming.present:
            place = scene.save.area, scene.save.descent.floor
            if scene.roaming.outdoors.walker.now.solved and place not in solved:
                solved.add(place)
                if scene.roaming.puzzling:
                    yield from repeat(Button.NONE, PUZZLING)


@contextmanager
def switched_on(folder: Path, seed: int = 1) -> Iterator[Cabinet]:
    """A cabinet that does not know the date, with its data in `folder`."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.font.init()
    with open_with_fallback(folder / "data", folder, no_calendar, Depth.MINIMAL) as database:
        database.run("PRAGMA synchronous = OFF")
        cabinet = Cabinet(database, Silence(), seed=seed, language="en", threaded=False)
        try:
            yield cabinet
        finally:
            cabinet.close()
