"""The ending: Morrow apologises and comes outside, where everybody is waiting."""

from collections.abc import Callable

import pygame

from kiosk.base.controls import Inputs
from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import write
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import arena
from kiosk.games.island.rules import story
from kiosk.games.island.rules.world.area import CAVE
from kiosk.games.island.scenes.hud import draw_iris
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import tunes
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_frames

_DAWN = 10
_GROUND = 256
_IRIS_TICKS = 30
_GATHER_TICKS = 150
_FINALE_TICKS = 300


class Ending(Scripted):
    def __init__(self, session: IslandSession, then: Callable[[], None]) -> None:
        super().__init__(session.play)
        self.session, self._then, self._sparks = session, then, Particles()
        self._finale: int | None = None
        self._arena, self._sunrise, self._iris = arena(CAVE), 0, _IRIS_TICKS
        self._crowd: list[tuple[sheets.Frames, int, int]] = []

    @property
    def kind(self) -> str:
        act = "the-end" if self._finale else "dawn" if self._sunrise else "apology"
        return f"island-{act}" + ("-speech" if self.panel else "")

    def update(self, inputs: Inputs) -> None:
        self.session.tick()
        super().update(inputs)

    def leave(self) -> None:
        self.session.keep()

    def script(self) -> Script:
        _, session, save = self.ui.translator, self.session, self.session.save
        self.audio.music(tunes.ENDING)
        if not save.morrow_freed:
            yield from wait(30)
            for speaker, line in story.ENDING:
                yield from self.talk(speaker, _(line))
        while self._iris:
            self._iris -= 1
            yield
        self._arena, self._sunrise = arena(_DAWN), self.age
        while self._iris < _IRIS_TICKS:
            self._iris += 1
            yield
        for n in range(session.trainers):
            self._crowd.append((sheets.walking_trainer(n + 1)("cheer"), _aside(n, 150, 44), 232))
            yield from wait(8)
        for n, friend in enumerate(save.friends):
            frames = sheets.creature(friend)("mini" if n % 2 else "mini-right")
            self._crowd.append((frames, _aside(n, 30, 24), 316 - n // 2 % 2 * 22))
            yield from wait(3)
        yield from wait(_GATHER_TICKS + self._sunrise - self.age)
        for speaker, line in story.DAWN:
            yield from self.talk(speaker, _(line, name=session.participant.name))
        save.ending_due, save.morrow_freed = False, True
        session.beat_morrow, self._finale = True, self.age
        session.keep()
        scraps = confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.LIME, palette.WHITE)
        for rocket in range(_FINALE_TICKS // 30):
            self.audio.play(sounds.STAR)
            self._sparks.burst(scraps, (60 + rocket * 233 % 520, 50 + rocket * 37 % 70), 26, 5)
            yield from wait(30)
        self._then()

    def animate(self) -> None:
        self._sparks.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        _, save, age = self.ui.translator, self.session.save, self.age
        self._arena.draw(canvas, age)
        pose = "cheer" if self._finale else "idle"
        for n, (frames, x, y) in enumerate(self._crowd):
            hop = round(8 * arc((age + n * 17) % 70, 18))
            theme.standing(canvas, looping(frames, age + n * 5, 16), (x, y), hop, 28)
        walked = 0
        if self._sunrise:
            walked = round(300 * (1 - ease_out(age - self._sunrise, _GATHER_TICKS)))
        party = (
            (sheets.companion(save.chosen, save.stage)(f"{pose}-right"), 224 - walked),
            (avatar_frames(self.session.participant.avatar, pose), 300 - walked),
            (sheets.morrow(sheets.FREED)(pose), 384 + walked),
        )
        for figure, x in party:
            theme.standing(canvas, looping(figure, age), (x, _GROUND), girth=56)
        self._sparks.draw(canvas)
        if self._iris < _IRIS_TICKS:
            draw_iris(canvas, (WIDTH // 2, _GROUND - 50), self._iris / _IRIS_TICKS)
        if self._finale:
            y = 24 + round(30 * ease_out(age - self._finale, 40))
            write(
                canvas, _("The End"), (theme.MARGIN, y, WIDTH - 2 * theme.MARGIN, 52), theme.BANNER
            )


def _aside(n: int, gap: int, pitch: int) -> int:
    """The x of the nth figure in a crowd: left and right by turns, and further out each time."""
    return WIDTH // 2 + (gap + n // 2 * pitch) * (1 if n % 2 else -1)
