"""The start of a new game: a short prologue, and the choice of a companion."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from kiosk.base.controls import Button
from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping, wave
from kiosk.engine.particles import Particles
from kiosk.engine.scenes import WIDTH, Scene
from kiosk.engine.sprites import silhouette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Play
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import arena, coming_arena
from kiosk.games.island.rules import story
from kiosk.games.island.rules.bestiary import COMPANIONS
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.world.area import BAY
from kiosk.games.island.sound import effects, tunes
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import Guard, Repeater, pointed_at

_CHOICES = list(COMPANIONS.values())
_GROUND = 232
_SPOTS = [pygame.Rect(190 + n * 130, _GROUND - 100, 120, 110) for n in range(len(_CHOICES))]
_CARD = pygame.Rect(8, 246, 624, 76)


class FirstDay(Scripted):
    def __init__(self, play: Play, begin: Callable[[IslandSave], Scene]) -> None:
        super().__init__(play)
        self.index, self.choosing = 1, False
        self._begin, self._sparks = begin, Particles()
        self._since, self._chosen = 0, False
        self._preloading = _preloading()

    @property
    def kind(self) -> str:
        return "island-companions" if self.choosing else "island-prologue"

    def script(self) -> Script:
        _, stick, guard = self.ui.translator, Repeater(), Guard(40)
        self.audio.music(tunes.area_tune(BAY))
        yield from wait(30)
        yield from self.talk("", *map(_, story.PROLOGUE))
        self.choosing = True
        while not self._chosen:
            pad = guard.filter((yield))
            hit, (dx, dy) = pointed_at(_SPOTS, pad), stick.step(pad)
            self._chosen = Button.A in pad.pressed or hit == self.index
            if (dx or dy or hit is not None) and not self._chosen:
                self.index = (self.index + (dx or dy)) % len(_CHOICES) if hit is None else hit
                self._since = self.age
                self.audio.play(sounds.MOVE)
        self.audio.play(effects.FRIEND)
        self._sparks.burst([sheets.thing("love")], _SPOTS[self.index].center, 12)
        yield from wait(70)
        self.play.stage.show(self._begin(IslandSave(_CHOICES[self.index].id)), wipe=True)

    def get_ready(self) -> None:
        if coming_arena(BAY).advance():
            next(self._preloading, None)

    def animate(self) -> None:
        self._sparks.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        _, age = self.ui.translator, self.age
        arena(BAY).draw(canvas, age, -16)
        for n in range(9):
            drift = wave(age + n * 70, 400, 16)
            puff = sheets.thing("fog")[n % 3]
            theme.place(canvas, puff, center=(20 + n * 34 + drift, 78 + n * 31 % 44))
        pupil = avatar_frames(self.play.participants[0].avatar, "cheer" if self._chosen else "idle")
        theme.standing(canvas, looping(pupil, age), (round(150 * ease_out(age, 40)) - 50, _GROUND))
        for n, (companion, spot) in enumerate(zip(_CHOICES, _SPOTS, strict=True)):
            wanted = self.choosing and n == self.index
            frames = sheets.companion(companion.id, 1)("cheer" if wanted else "idle")
            lift = round(16 * arc((age - self._since) % 44, 22)) * wanted
            theme.standing(canvas, looping(frames, age + n * 7), (spot.centerx, _GROUND), lift, 48)
            if wanted:
                tip = (spot.centerx, spot.top - 4 + wave(age, 40, 3))
                theme.place(canvas, sheets.thing("guide")[4], center=tip)
        self._sparks.draw(canvas)
        if self.choosing:
            heading = Style(palette.GOLD, 28, across=CENTRE, heavy=True, outline=2)
            write(canvas, _("Who will come with you?"), (16, 18, WIDTH - 32, 40), heading)
            self._draw_card(canvas)

    def _draw_card(self, canvas: pygame.Surface) -> None:
        _, companion = self.ui.translator, _CHOICES[self.index]
        theme.panel(canvas, _CARD)
        write(canvas, companion.names[0], (22, 254, 400, 28), Style(palette.GOLD, 22, heavy=True))
        write(canvas, _(companion.promise), (22, 282, 430, 32), theme.BODY)
        for stage in (1, 2, 3):
            x = 430 + stage * 56
            theme.place(canvas, _stage_preview(companion.id, stage), midbottom=(x, 306))
            if stage < 3:
                theme.place(canvas, icon("arrow_right"), center=(x + 28, 288))

    def idle_hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        if not self.choosing:
            return []
        return [theme.Hint(theme.STICK, _("Choose")), theme.Hint(theme.A, _("OK"))]


def _preloading() -> Iterator[None]:
    sheets.thing("fog")
    yield
    for companion in _CHOICES:
        sheets.companion(companion.id, 1)("idle")
        yield


@CACHES.keep
def _stage_preview(companion: str, stage: int) -> pygame.Surface:
    mini = sheets.companion(companion, stage)("mini-right")[0]
    return mini if stage == 1 else silhouette(mini, palette.STEEL)
