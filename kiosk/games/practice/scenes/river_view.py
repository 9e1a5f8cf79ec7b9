"""The pupil on the stepping stones. It all moves by itself, so no question waits for it."""

from collections.abc import Iterator, Sequence

import pygame

from kiosk.engine import palette
from kiosk.engine.audio import Audio
from kiosk.engine.motion import arc, ease_out, looping, shiver, wave
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.sprites import SCALE
from kiosk.games.practice.art import lanterns
from kiosk.games.practice.art.river import FOOTHOLDS, HOOKS, STONES, river
from kiosk.games.practice.rules.practice_set import LANTERNS, Light
from kiosk.games.practice.sound import effects
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.trails import Trail
from kiosk.ui.art.wardrobe.victory import victory

HOP_TICKS = 24
_POSE_TICKS = 70
_POSES = {Light.LIT: "cheer", Light.SHOWN: "idle", Light.OUT: "hurt"}


def _scaled(point: tuple[int, int], down: int = 0) -> tuple[int, int]:
    return point[0] * SCALE, point[1] * SCALE + down


_SWAYS = [SCALE * wave(tick, 170, 0.7) for tick in range(170)]
_HANGING = [_scaled(hook, -12) for hook in HOOKS]


def draw_lanterns(canvas: pygame.Surface, lights: Sequence[Light | None], tick: int) -> None:
    blits, gleams = [], lanterns.gleam()
    for place, (light, (x, y)) in enumerate(zip(lights, _HANGING, strict=True)):
        sway = _SWAYS[(tick + 23 * place) % len(_SWAYS)] if light else 0
        blits.append((lanterns.lantern(light, place), (x - lanterns.WIDTH + 1 + sway, y)))
        if light is Light.LIT:
            gleam, (x, y) = looping(gleams, tick + 9 * place, 26), STONES[place]
            blits.append((gleam, (x * SCALE - gleam.width // 2, y * SCALE + 16)))
    canvas.fblits(blits)


def painting_ahead(avatar: str) -> Iterator[None]:
    """All that an answer shows, in steps for behind the wipe."""
    for pose in _POSES.values():
        avatar_frames(avatar, pose)
        yield
    for place in range(LANTERNS):
        for light in (None, *Light):
            lanterns.lantern(light, place)
        if place % 2:
            yield
    yield from victory(avatar).paint()


class RiverView:
    def __init__(self, avatar: str, audio: Audio) -> None:
        self._avatar, self._audio = avatar, audio
        self.lights: list[Light | None] = [None] * LANTERNS
        self._tick = self._from = self._to = 0
        self._hopped = -_POSE_TICKS
        self._light = Light.SHOWN
        self._coming: Sequence[int] = ()
        self._particles = Particles()
        self._celebrating = False
        self._trail = Trail(avatar)

    def answer(self, foothold: int, places: Sequence[int], light: Light) -> None:
        """Hop to a foothold. On landing, the lanterns at `places` change."""
        self._hop(foothold)
        self._light, self._coming = light, places
        for place in places if light is Light.LIT else ():
            (x, y), (to_x, to_y) = _scaled(FOOTHOLDS[self._from], -50), _scaled(HOOKS[place], 14)
            speed = ((to_x - x) / HOP_TICKS, (to_y - y) / HOP_TICKS)
            spark = [icon(f"sparkle_{n}") for n in (0, 1, 2, 1)]
            self._particles.toss(spark, (x, y), speed, life=HOP_TICKS)

    def celebrate(self) -> None:
        """Step onto the far bank. Sky lanterns rise for each lantern that is lit."""
        self._hop(len(FOOTHOLDS) - 1)
        self._celebrating = Light.LIT in self.lights
        self._light = Light.LIT if self._celebrating else Light.SHOWN
        if self._celebrating:
            self._audio.play(effects.FESTIVAL)
        for place in range(3 * LANTERNS):
            if self.lights[place % LANTERNS] is Light.LIT:
                x, y = _scaled(STONES[place % LANTERNS], place * 37 % 170)
                speed = (place % 5 / 10 - 0.2, -1 - place % 4 / 5)
                self._particles.toss([lanterns.sky_lantern()], (x, y), speed, life=300)

    def _hop(self, foothold: int) -> None:
        self._change_lanterns()
        self._from, self._to, self._hopped = self._to, foothold, self._tick

    def _change_lanterns(self) -> None:
        for place in self._coming:
            self.lights[place] = self._light
        self._coming = ()

    def update(self) -> None:
        self._tick += 1
        self._particles.update()
        x, y, lift = self._place()
        self._trail.follow((x - 12, y - lift))
        if self._coming and self._tick - self._hopped == HOP_TICKS:
            self._land()

    def _land(self) -> None:
        if self._light is Light.LIT:
            self._audio.play(effects.LIT[self._coming[-1]])
            sparks = confetti(palette.GOLD, palette.CREAM)
            for place in self._coming:
                self._particles.burst(sparks, _scaled(HOOKS[place], 14), 8, force=2.5)
        elif self._light is Light.OUT:
            self._audio.play(effects.SPLASH)
            drops = confetti(palette.ICE, palette.SKY)
            self._particles.burst(drops, _scaled(FOOTHOLDS[self._to]), 14)
        else:
            self._audio.play(effects.STAR)
        self._change_lanterns()

    def _place(self) -> tuple[int, int, int]:
        """The point under the pupil, and how far they are above it."""
        since = self._tick - self._hopped
        (x0, y0), (x1, y1) = _scaled(FOOTHOLDS[self._from]), _scaled(FOOTHOLDS[self._to])
        done, lift = ease_out(since, HOP_TICKS), 20 * arc(since, HOP_TICKS)
        return round(x0 + (x1 - x0) * done), round(y0 + (y1 - y0) * done), round(lift)

    def draw(self, canvas: pygame.Surface) -> None:
        river().get().draw(canvas, self._tick)
        draw_lanterns(canvas, self.lights, self._tick)
        canvas.fblits(self._trail.blits())
        since, (x, y, lift) = self._tick - self._hopped, self._place()
        if self._light is Light.OUT:
            x += shiver(since - HOP_TICKS, 24, 3)
        if self._celebrating and since >= HOP_TICKS:
            victory(self._avatar).draw(canvas, (x, y), since - HOP_TICKS)
        else:
            pose = _POSES[self._light] if since < _POSE_TICKS else "idle"
            figure = looping(avatar_frames(self._avatar, pose), self._tick)
            theme.standing(canvas, figure, (x, y), lift, girth=28)
        self._particles.draw(canvas)
