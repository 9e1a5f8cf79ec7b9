"""How to play, in four moving pictures. The laboratory is painted meanwhile."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base import settings
from kiosk.base.controls import Button, Input
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping, wave
from kiosk.engine.sprites import flood
from kiosk.engine.text import TOP, Style, write
from kiosk.games.api import Play
from kiosk.games.labrun.art import preload
from kiosk.games.labrun.art.foes import foe_frames
from kiosk.games.labrun.art.hero import hero_frame
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.scenes.building import Building
from kiosk.games.labrun.scenes.figures import streaks
from kiosk.games.labrun.sound import effects, tunes
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.page import BODY, Page

_FLOOR = 112
_PICTURE = (138, 124)


def _hero(canvas: pygame.Surface, pose: str, at: tuple[int, int], tick: int, pump: int = 1) -> None:
    theme.place(canvas, hero_frame(pose, pump, 0, False, tick // 5), midbottom=at)


def _run(canvas: pygame.Surface, tick: int) -> None:
    x = tick * 3 // 2 % 200 - 30
    _hero(canvas, "run", (x, _FLOOR), tick)
    theme.place(canvas, looping(sprite("dust"), tick, 5), midbottom=(x - 24, _FLOOR))
    theme.place(canvas, looping(sprite("gauge"), tick), center=(100, 40 + wave(tick, 80, 3)))


def _jump(canvas: pygame.Surface, tick: int) -> None:
    age = tick % 120
    bumped, lift = age > 30, round(12 * arc(age - 16, 28))
    theme.place(
        canvas,
        sprite("block_empty" if bumped else "block1")[0],
        center=(56, 46 - round(5 * arc(age - 30, 12))),
    )
    _hero(canvas, "jump" if lift else "idle", (56, _FLOOR - lift), tick // 2, pump=0)
    if bumped:
        theme.place(
            canvas,
            looping(sprite("pump1"), tick, 7),
            midbottom=(56 + max(0, age - 50), 32 + min(80, max(0, age - 76) ** 2 // 6)),
        )


def _vacuum(canvas: pygame.Surface, tick: int) -> None:
    _hero(canvas, "vacuum", (28, _FLOOR), tick)
    canvas.fblits(list(streaks((54, _FLOOR - 16), (140, _FLOOR - 30), 34, tick)))
    name = looping(("tube", "drop", "speck"), tick, 50)
    theme.place(
        canvas, foe_frames(name, "pulled", False)[0], center=(150 - tick % 50 * 9 // 5, _FLOOR - 18)
    )


def _answer(canvas: pygame.Surface, tick: int) -> None:
    theme.place(
        canvas,
        sprite("airlock")[min(3, max(0, tick % 160 - 80) // 8)],
        midbottom=(108, _FLOOR + 12),
    )
    _hero(canvas, "idle", (36, _FLOOR), tick // 3)
    theme.place(
        canvas,
        icon("tick" if tick % 160 > 70 else "books", 4 if tick % 160 > 70 else 2),
        center=(44, 34),
    )


_CARDS: Sequence[tuple[Callable[[pygame.Surface, int], None], str, str, str]] = (
    (_run, theme.STICK, N_("Run"), N_("Push the joystick twice to sprint.")),
    (_jump, theme.A, N_("Jump"), N_("Jump at blocks to find pumps and gear.")),
    (_vacuum, theme.B, N_("Vacuum"), N_("Hold the button. Quick catches make a combo.")),
    (_answer, "clock", N_("Answer"), N_("Right answers give time and stars, and save the lab.")),
)


class Briefing(Page):
    def __init__(self, play: Play, building: Building, start: Callable[[], None]) -> None:
        _, seconds = play.ui.translator, play.participants[0].preferences.get(settings.RUN_SECONDS)
        super().__init__(
            play.ui, _("Clean up the lab in {seconds} seconds!", seconds=seconds), play.host.leave
        )
        self._cards = _CARDS if play.participants[0].tutor.pack.topics else _CARDS[:-1]
        self._building, self._steps, self._start = building, building.preparations(), start
        self._eager = False
        self._own_preloading, self._preloading = preload.for_briefing(), preload.for_run()

    @property
    def loading(self) -> bool:
        return not self._building.ready

    def get_ready(self) -> None:
        next(self._own_preloading, None)

    def enter(self) -> None:
        zones = [tunes.zone_tune(n + 1, hurry) for hurry in (False, True) for n in range(5)]
        self.ui.audio.music(tunes.BRIEFING)
        self.ui.audio.prepare(
            *effects.EFFECTS, tunes.AIRLOCK, *zones, tunes.boss_tune(), tunes.boss_tune(True)
        )

    def act(self, pad: Input) -> None:
        for _ in range(4 if self._eager else 1):
            next(self._steps, None)
        for _ in range(2 if self._eager else 1):
            next(self._preloading, None)
        if (Button.A in pad.pressed or pad.pointer) and not self._eager:
            self.ui.audio.play(sounds.START)
            self._eager = True
        if self._eager and self._building.ready:
            self._start()
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.A, _("Play")), super().hints()[-1]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, left = self.ui.translator, BODY.centerx - len(self._cards) * 76 + 1
        for n, (picture, button, verb, text) in enumerate(self._cards):
            card = pygame.Rect(left + n * 152, BODY.top, 150, BODY.height)
            theme.panel(canvas, card)
            window = pygame.Rect((card.left + 6, card.top + 6), _PICTURE).clip(canvas.get_rect())
            flood(canvas, palette.NAVY, window)
            canvas.fill(palette.STEEL, (window.left, window.top + _FLOOR, window.width, 12))
            picture(canvas.subsurface(window), self.age)
            theme.place(canvas, icon(button), midleft=(card.left + 10, card.top + 150))
            write(
                canvas,
                _(verb),
                (card.left + 34, card.top + 136, 108, 28),
                Style(palette.GOLD, 20, heavy=True),
            )
            write(
                canvas, _(text), (card.left + 10, card.top + 168, 130, 82), Style(size=15, down=TOP)
            )
