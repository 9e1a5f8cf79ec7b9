"""An autoplayer at the real cabinet, from the title to the result."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pygame

from kiosk.app.cabinet import Cabinet
from kiosk.app.devices import Devices
from kiosk.app.loop import frames
from kiosk.engine.audio import Silence
from kiosk.engine.scenes import SCREEN, Scene
from kiosk.games.catalogue import game_called
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.hardware.window import Window
from kiosk.shell.autoplay import into_game, settle
from kiosk.shell.result import Result
from kiosk.storage.database import Database
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.autoplay import AutoInput, Moves

RESULT_TICKS = 120
_COUNTS = ("answers", "right", "score", "stars")


def pupil_called(name: str, database: Database) -> Player:
    """The pupil of that name who came last, or a new one."""
    roster = Roster(database)
    for player in roster.players():
        if player.nickname.casefold() == name.casefold():
            return player
    player = Player(name, AVATARS[0])
    roster.add(player)
    return player


class Photographer:
    """Saves each kind of screen once, after it has stood for a moment."""

    MOMENTS = (30, 75)
    """The ticks at which a picture is taken. The later one replaces the earlier one."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._canvas = folder, pygame.Surface(SCREEN.size)
        self._numbers: dict[str, int] = {}
        self._kind, self._since, self._first_time = "", 0, False

    def watch(self, cabinet: Cabinet) -> None:
        kind = cabinet.stage.top.kind
        if kind != self._kind:
            self._kind, self._since, self._first_time = kind, 0, kind not in self._numbers
        self._since += not cabinet.stage.top.loading
        if self._first_time and self._since in self.MOMENTS:
            number = self._numbers.setdefault(kind, len(self._numbers) + 1)
            cabinet.draw(self._canvas)
            with (self._folder / f"{number:02}-{kind}.png").open("wb") as file:
                pygame.image.save(self._canvas, file, "png")


def _flat_out(cabinet: Cabinet) -> Iterator[None]:
    while True:
        cabinet.tick()
        yield


@dataclass
class Demo:
    database: Database
    game: str
    pack: str
    player: Player | None
    seed: int
    mistakes: float
    language: str

    def play(self, *, headless: bool, photographer: Photographer | None) -> dict[str, object]:
        """Returns the fields of `kiosk demo`'s last line."""
        window = None if headless else Window()
        audio = Silence() if headless else Devices().open_speaker(speaks=False)
        cabinet = Cabinet(
            self.database, audio, seed=self.seed, language=self.language, threaded=False
        )
        joystick = ScriptedJoystick()
        joystick.perform(self.moves(cabinet, AutoInput(Random(self.seed), self.mistakes)))
        cabinet.controllers.append(joystick)
        try:
            for _ in frames(cabinet, window, Devices()) if window else _flat_out(cabinet):
                if photographer:
                    photographer.watch(cabinet)
                if not joystick.busy or cabinet.crashes:
                    break
            top = cabinet.stage.top
        finally:
            cabinet.close()
        outcome = self.outcome_on(top)
        counts = {name: getattr(outcome, name, 0) or 0 for name in _COUNTS}
        finished = bool(getattr(outcome, "finished", False))
        return {"game": self.game, "finished": finished, "ticks": cabinet.ticks, **counts}

    def outcome_on(self, scene: Scene) -> object:
        return scene.outcome if isinstance(scene, Result) else None

    def moves(self, cabinet: Cabinet, auto: AutoInput) -> Moves:
        game, stage = game_called(self.game), cabinet.stage
        yield from into_game(stage, auto, self.player.id if self.player else None, self.pack, game)
        yield from game.autoplay(stage, auto)
        yield from settle(stage, auto)
        yield from auto.wait(RESULT_TICKS)
