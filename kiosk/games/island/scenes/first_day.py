"""The start of a new game: three questions free the companions, and the pupil chooses one."""

from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.controls import Button, Inputs
from kiosk.engine import palette
from kiosk.engine.motion import approach, arc, ease_out, looping, wave
from kiosk.engine.particles import Particles
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import enlarged, packed, silhouette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Play
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import arena, coming_arena
from kiosk.games.island.rules import story
from kiosk.games.island.rules.bestiary import COMPANIONS
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.world.area import BAY
from kiosk.games.island.scenes.duel_view import RAISED, draw_arena
from kiosk.games.island.scenes.island import Island
from kiosk.games.island.scenes.session import IslandSession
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
_CAMERA = -16
_HEADING = Style(palette.GOLD, 28, across=CENTRE, heavy=True, outline=2)
_OPENING_TICKS, _LIFTING_TICKS = 110, 50


class FirstDay(Scripted):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.index, self.choosing = 1, False
        self.session = IslandSession(play, IslandSave(_CHOICES[self.index].id))
        """Its save is kept only once the companion has been chosen."""
        self._sparks, self._camera = Particles(), float(_CAMERA)
        self._since, self._chosen = 0, False
        self._freed_at: list[int] = []
        self._preloading = _preloading()

    @property
    def kind(self) -> str:
        if len(self._freed_at) < len(_CHOICES):
            return "island-fog-question" if self.panel else "island-fog"
        return "island-companions" if self.choosing else "island-prologue"

    def update(self, inputs: Inputs) -> None:
        self.session.tick()
        super().update(inputs)

    def script(self) -> Script:
        _ = self.ui.translator
        self.audio.music(tunes.area_tune(BAY))
        yield from wait(_OPENING_TICKS)
        while len(self._freed_at) < len(_CHOICES):
            yield from self._free_a_companion()
        yield from self.talk("", *map(_, story.PROLOGUE))
        yield from self._choose()
        self.session.save.chosen = _CHOICES[self.index].id
        self.play.stage.show(Island(self.session), wipe=True)

    def _free_a_companion(self) -> Script:
        """Any answer does that, also a wrong one."""
        task = self.tutor.draw(self.session.open_topics[0], self.play.rng)
        self.undisturbed = True
        if verdict := (yield from self.ask(task)):
            self.session.count(task, verdict)
            yield from self.respond(task, verdict)
            self.audio.play(effects.FOG_LIFTS)
            spot = _SPOTS[len(self._freed_at)]
            self._sparks.burst([sheets.thing("spark")], spot.center, 14, 5)
            self._freed_at.append(self.age)
            yield from wait(_LIFTING_TICKS)
        self.undisturbed = False

    def _choose(self) -> Script:
        stick, guard, self.choosing = Repeater(), Guard(40), True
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

    def get_ready(self) -> None:
        coming_arena(BAY).advance()
        next(self._preloading, None)

    def animate(self) -> None:
        self._camera = approach(self._camera, RAISED if self.covers_the_scenery else _CAMERA)
        self._sparks.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        _, age, top = self.ui.translator, self.age, round(self._camera) // 2 * 2
        draw_arena(canvas, arena(BAY), age, top)
        shift = top - _CAMERA
        canvas.fblits(_fog_bank(age - age % 4, shift))
        pupil = avatar_frames(self.play.participants[0].avatar, "cheer" if self._chosen else "idle")
        feet = (round(150 * ease_out(age, 40)) - 50, _GROUND + shift)
        theme.standing(canvas, looping(pupil, age), feet)
        for n, spot in enumerate(_SPOTS):
            self._draw_companion(canvas, n, (spot.centerx, _GROUND + shift))
        self._sparks.draw(canvas, shift)
        if self.choosing:
            write(canvas, _("Who will come with you?"), (16, 18, WIDTH - 32, 40), _HEADING)
            self._draw_card(canvas)
        elif not (self.panel or self._freed_at):
            write(canvas, _("Answers lift the fog!"), (16, 18, WIDTH - 32, 40), _HEADING)

    def _draw_companion(self, canvas: pygame.Surface, n: int, feet: tuple[int, int]) -> None:
        age, companion, (x, y) = self.age, _CHOICES[n].id, feet
        free_for = age - self._freed_at[n] if n < len(self._freed_at) else 0
        wanted = self.choosing and n == self.index
        if free_for:
            glad = wanted or free_for < _LIFTING_TICKS
            frames = sheets.companion(companion, 1)("cheer" if glad else "idle")
            lift = round(16 * arc((age - self._since) % 44, 22)) * glad
            theme.standing(canvas, looping(frames, age + n * 7), feet, lift, 48)
        else:
            theme.standing(canvas, looping(_shadows(companion), age + n * 7), feet, girth=48)
        if wanted:
            tip = (x, _SPOTS[n].top - 4 + wave(age, 40, 3))
            theme.place(canvas, sheets.thing("guide")[4], center=tip)
        if free_for < _LIFTING_TICKS:
            risen = free_for**2 // 7
            for k, (dx, dy) in enumerate(((-22, 6), (24, 0))):
                drift = wave(age + (n * 3 + k) * 50, 220, 7) + dx * free_for // 8
                centre = (x + dx + drift, y - dy - risen)
                theme.place(canvas, sheets.thing("fog")[k], center=centre)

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


@CACHES.keep_last(1)
def _fog_bank(tick: int, shift: int) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    puffs = []
    for n in range(9):
        puff, drift = sheets.thing("fog")[n % 3], wave(tick + n * 70, 400, 16)
        centre = (20 + n * 34 + drift, 78 + n * 31 % 44 + shift)
        puffs.append((puff, puff.get_rect(center=centre).topleft))
    return puffs


def _preloading() -> Iterator[None]:
    for name in ("fog", "spark", "guide", "love"):
        sheets.thing(name)
    yield
    for companion in _CHOICES:
        _shadows(companion.id)
        for frame in sheets.companion(companion.id, 1)("cheer"):
            packed(frame)
        yield
    for companion in _CHOICES:
        for stage in (1, 2, 3):
            _stage_preview(companion.id, stage)
        yield


@CACHES.keep
def _shadows(companion: str) -> list[pygame.Surface]:
    frames = sheets.companion(companion, 1)("idle")
    return [packed(enlarged(silhouette(frame, palette.SLATE), 1)) for frame in frames]


@CACHES.keep
def _stage_preview(companion: str, stage: int) -> pygame.Surface:
    mini = sheets.companion(companion, stage)("mini-right")[0]
    return mini if stage == 1 else silhouette(mini, palette.STEEL)
