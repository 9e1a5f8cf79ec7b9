"""The game's picture in the picker."""

import pygame

from kiosk.engine import palette
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.motion import looping, wave
from kiosk.games.api import Participant
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art.boss import boss_frames
from kiosk.games.labrun.art.foes import foe_frames
from kiosk.games.labrun.art.hero import hero_frames
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.scenes.figures import streaks
from kiosk.ui import theme

_FLOOR = 144
_PARADE = ("flask", "drop", "water", "tube", "slime", "ethanol", "vial")


def prepare_cover(participant: Participant) -> bool:
    return _sprites().advance()


@CACHES.keep
def _sprites() -> Incremental[bool]:
    return Incremental(_paint_sprites)


def _paint_sprites() -> Steps[bool]:
    boss_frames("hover", False)
    hero_frames("vacuum", 4, 1, False)
    yield
    for name in _PARADE:
        foe_frames(name, "pulled", False)
    return True


def draw_cover(canvas: pygame.Surface, participant: Participant, tick: int) -> None:
    canvas.fill(palette.NAVY)
    for x in range(-(tick // 3 % 40), canvas.width, 40):
        canvas.fill(palette.BLUE, (x, 0, 2, _FLOOR))
    for y in range(24, _FLOOR, 40):
        canvas.fill(palette.BLUE, (0, y, canvas.width, 2))
    canvas.fill(palette.SLATE, (0, _FLOOR, canvas.width, canvas.height))
    canvas.fill(palette.MIST, (0, _FLOOR, canvas.width, 4))
    for x, name in ((24, "block4"), (56, "block_gear")):
        theme.place(canvas, looping(sprite(name), tick, 24), center=(x, 34))
    theme.place(
        canvas,
        looping(boss_frames("hover", False), tick, 10),
        center=(258, 78 + wave(tick, 170, 6)),
    )
    theme.place(
        canvas, looping(hero_frames("vacuum", 4, 1, False), tick, 6), midbottom=(44, _FLOOR)
    )
    canvas.fblits(list(streaks((72, _FLOOR - 16), (210, 90), 50, tick)))
    for n in range(3):
        turn, age = divmod(tick + n * 30, 90)
        left = 1 - (age / 90) ** 2
        image = foe_frames(_PARADE[(turn * 3 + n) % len(_PARADE)], "pulled", False)[0]
        theme.place(canvas, image, center=(80 + 130 * left, _FLOOR - 18 - (8 + n * 36) * left))
