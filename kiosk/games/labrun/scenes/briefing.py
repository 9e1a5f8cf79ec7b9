"""How to play, in moving pictures, and the choice of course. The zones are painted meanwhile."""

from collections.abc import Callable, Sequence
from itertools import chain

import pygame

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
from kiosk.games.labrun.art.zones import Zone
from kiosk.games.labrun.rules.words import ZONES
from kiosk.games.labrun.scenes import chooser, feedback
from kiosk.games.labrun.scenes.building import painting_zones
from kiosk.games.labrun.scenes.choices import Choices
from kiosk.games.labrun.scenes.chooser import Chooser
from kiosk.games.labrun.scenes.figures import streaks
from kiosk.games.labrun.sound import effects, tunes
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.page import BODY, Page

_FLOOR = 84
_PICTURE = (138, 88)
_CARD_TOP = 52


def _hero(canvas: pygame.Surface, pose: str, at: tuple[int, int], tick: int, pump: int = 1) -> None:
    theme.place(canvas, hero_frame(pose, pump, 0, False, tick // 5), midbottom=at)


def _run(canvas: pygame.Surface, tick: int) -> None:
    x = tick * 3 // 2 % 200 - 30
    _hero(canvas, "run", (x, _FLOOR), tick)
    theme.place(canvas, looping(sprite("dust"), tick, 5), midbottom=(x - 24, _FLOOR))
    theme.place(canvas, looping(sprite("gauge"), tick), center=(100, 22 + wave(tick, 80, 3)))


def _jump(canvas: pygame.Surface, tick: int) -> None:
    age = tick % 120
    bumped, lift = age > 30, round(6 * arc(age - 16, 28))
    theme.place(
        canvas,
        sprite("block_empty" if bumped else "block1")[0],
        center=(56, 16 - round(5 * arc(age - 30, 12))),
    )
    _hero(canvas, "jump" if lift else "idle", (56, _FLOOR - lift), tick // 2, pump=0)
    if bumped:
        theme.place(
            canvas,
            looping(sprite("pump1"), tick, 7),
            midbottom=(80 + age - 30, 30 + min(_FLOOR - 30, (age - 30) ** 2 // 8)),
        )


def _vacuum(canvas: pygame.Surface, tick: int) -> None:
    _hero(canvas, "vacuum", (28, _FLOOR), tick)
    canvas.fblits(streaks((54, _FLOOR - 16), (140, _FLOOR - 30), 34, tick))
    name = looping(("tube", "drop", "speck"), tick, 50)
    theme.place(
        canvas, foe_frames(name, "pulled", False)[0], center=(150 - tick % 50 * 9 // 5, _FLOOR - 18)
    )


def _answer(canvas: pygame.Surface, tick: int) -> None:
    theme.place(
        canvas,
        sprite("airlock")[min(3, max(0, tick % 160 - 80) // 8)],
        midbottom=(108, _FLOOR + 10),
    )
    _hero(canvas, "idle", (36, _FLOOR), tick // 3)
    theme.place(
        canvas,
        icon("tick" if tick % 160 > 70 else "books", 2),
        center=(44, 18),
    )


_CARDS: Sequence[tuple[Callable[[pygame.Surface, int], None], str, str, str]] = (
    (_run, theme.STICK, N_("Run"), N_("Push the joystick twice to sprint.")),
    (_jump, theme.A, N_("Jump"), N_("Jump at blocks to find pumps and gear.")),
    (_vacuum, theme.B, N_("Vacuum"), N_("Hold the button. Quick catches make a combo.")),
    (_answer, "clock", N_("Answer"), N_("Right answers give time and stars, and save the lab.")),
)


class Briefing(Page):
    def __init__(
        self, play: Play, zones: list[Zone], choices: Choices, start: Callable[[], None]
    ) -> None:
        _, seconds = play.ui.translator, choices.seconds
        super().__init__(
            play.ui, _("Clean up the lab in {seconds} seconds!", seconds=seconds), play.host.leave
        )
        self._cards = _CARDS if play.participants[0].tutor.pack.topics else _CARDS[:-1]
        self._zones, self._steps, self._start = zones, painting_zones(zones), start
        self.choices, self._chooser = choices, Chooser(play.ui, choices)
        self._eager = False
        self._own_preloading = preload.for_briefing()
        self._preloading = chain(preload.for_run(), feedback.painting_ahead(_))

    @property
    def loading(self) -> bool:
        return len(self._zones) < len(ZONES)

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
        chose = self._chooser.update(Input() if self._eager else pad)
        if (Button.A in pad.pressed or (pad.pointer and not chose)) and not self._eager:
            self.ui.audio.play(sounds.START)
            self._eager = True
        if self._eager and not self.loading:
            self._start()
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [super().hints()[0], theme.Hint(theme.A, _("Play")), super().hints()[-1]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, left = self.ui.translator, BODY.centerx - len(self._cards) * 76 + 1
        for n, (picture, button, verb, text) in enumerate(self._cards):
            card = pygame.Rect(left + n * 152, _CARD_TOP, 150, chooser.TOP - 2 - _CARD_TOP)
            theme.panel(canvas, card)
            window = pygame.Rect((card.left + 6, card.top + 6), _PICTURE).clip(canvas.get_rect())
            flood(canvas, palette.NAVY, window)
            canvas.fill(palette.STEEL, (window.left, window.top + _FLOOR, window.width, 4))
            picture(canvas.subsurface(window), self.age)
            theme.place(canvas, icon(button), midleft=(card.left + 10, card.top + 106))
            write(
                canvas,
                _(verb),
                (card.left + 34, card.top + 94, 108, 22),
                Style(palette.GOLD, 18, heavy=True),
            )
            write(
                canvas, _(text), (card.left + 8, card.top + 116, 136, 48), Style(size=13, down=TOP)
            )
        self._chooser.draw(canvas, self.age)
