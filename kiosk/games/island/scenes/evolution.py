"""The companion grows into its next stage."""

import math

import pygame

from kiosk.base.controls import Inputs
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, looping
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.scenes import SCREEN, Scene
from kiosk.engine.sprites import enlarged, silhouette
from kiosk.games.island.art import sheets
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon

_FEET, _HEART = (SCREEN.centerx, 250), (SCREEN.centerx, 160)
_GLOW_FROM, _GLOW_TICKS = 50, 170
_SWAP_TICKS = 24
"""The two shapes alternate slowly enough not to flash."""
_RAYS = 12


class Evolution(Scripted):
    def __init__(self, session: IslandSession, stage_before: int, then: Scene) -> None:
        super().__init__(session.play)
        save = session.save
        self.session, self._then, self._sparks = session, then, Particles()
        self._old_name = save.companion.names[stage_before - 1]
        self._old, self._new = (
            [enlarged(frame) for frame in sheets.companion(save.chosen, stage)(pose)]
            for stage, pose in ((stage_before, "idle"), (save.stage, "cheer"))
        )
        self._glows = [silhouette(frames[0], palette.WHITE) for frames in (self._old, self._new)]

    @property
    def kind(self) -> str:
        return "island-evolved" if self.panel else "island-evolving"

    def update(self, inputs: Inputs) -> None:
        self.session.tick()
        super().update(inputs)

    def leave(self) -> None:
        self.session.keep()

    def script(self) -> Script:
        _, name = self.ui.translator, self.session.save.companion_name
        self.audio.music(None)
        yield from wait(_GLOW_FROM - 1)
        self.audio.play(effects.EVOLVE)
        for _pulse in range(_GLOW_TICKS // 10):
            self._sparks.burst([[icon(f"sparkle_{n}") for n in range(3)]], _HEART, 3, force=6)
            yield from wait(10)
        self.audio.music(sounds.VICTORY)
        self._sparks.burst(confetti(palette.GOLD, palette.WHITE, palette.MINT), _HEART, 60, 9)
        yield from wait(40)
        yield from self.talk("", _("{old} has become {new}!", old=self._old_name, new=name))
        self.play.stage.show(self._then, wipe=True)

    def animate(self) -> None:
        self._sparks.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        glow = self.age - _GLOW_FROM
        done = glow >= _GLOW_TICKS
        canvas.fill(palette.NAVY if done else palette.NIGHT)
        reach = 420 * ease_out(glow, _GLOW_TICKS * 2)
        for ray in range(_RAYS):
            turns = ((ray + part) / _RAYS * math.tau + self.age / 200 for part in (0, 0.45))
            tips = [
                (_HEART[0] + reach * math.cos(t), _HEART[1] + reach * math.sin(t)) for t in turns
            ]
            pygame.draw.polygon(canvas, palette.BLUE if done else palette.PLUM, [_HEART, *tips])
        if done or glow < 0:
            figure = looping(self._new if done else self._old, self.age, 16)
        else:
            figure = self._glows[glow // _SWAP_TICKS % 2]
        theme.standing(canvas, figure, _FEET, girth=140)
        self._sparks.draw(canvas)
