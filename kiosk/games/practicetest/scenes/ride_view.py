"""The pupil in the balloon. It is never told whether an answer was right."""

from collections.abc import Sequence

import pygame

from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping, wave
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.recording import Recording
from kiosk.engine.sprites import SCALE
from kiosk.games.practicetest.art import valley
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_face

FLIGHT_TICKS = 50
_START, _GOAL, _GROUND = 52, 584, valley.MEADOW * SCALE + 4
_HEIGHT = 26
_FIRST_FLAG, _FLAGS_SPAN = 88, 464


class RideView:
    def __init__(self, avatar: str, answered: Sequence[bool]) -> None:
        """`answered` has an entry for each question."""
        self._face, self.answered = avatar_face(avatar), answered
        self._tick, self._since = 0, -FLIGHT_TICKS
        self._from = self._to = pygame.Vector2(_START, _GROUND)
        self._particles, self._flags = Particles(), Recording()

    def _flag_at(self, place: int) -> tuple[int, int]:
        x = _FIRST_FLAG + _FLAGS_SPAN * (2 * place + 1) // (2 * len(self.answered))
        return x - x % SCALE, _GROUND

    @property
    def _position(self) -> pygame.Vector2:
        return self._from.lerp(self._to, ease_out(self._tick - self._since, FLIGHT_TICKS))

    def _fly(self, x: int, y: int) -> None:
        self._from, self._to, self._since = self._position, pygame.Vector2(x, y), self._tick

    def fly_to(self, place: int) -> None:
        self._fly(self._flag_at(place)[0], _GROUND - _HEIGHT)

    def land(self) -> None:
        self._fly(_GOAL, _GROUND)
        scraps = confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.WHITE)
        for x in range(100, _GOAL, 110):
            self._particles.burst(scraps, (x, _GROUND - 40), 12, force=5)

    def update(self) -> None:
        self._tick += 1
        self._particles.update()

    def _draw_flags(self, canvas: pygame.Surface) -> None:
        for place, answered in enumerate(self.answered):
            flag = valley.flag(place if answered else None)
            theme.place(canvas, flag, bottomleft=self._flag_at(place))

    def draw(self, canvas: pygame.Surface) -> None:
        tick, since = self._tick, self._tick - self._since
        valley.valley().get().draw(canvas, tick)
        self._flags.draw(canvas, tuple(self.answered), self._draw_flags)
        x, y = map(round, self._position)
        y += wave(tick, 150, 2) * (y < _GROUND) - round(6 * arc(since, FLIGHT_TICKS))
        theme.place(canvas, valley.envelope(), midbottom=(x, y - 12))
        theme.place(canvas, self._face, midbottom=(x, y - 12))
        theme.place(canvas, valley.basket(), midbottom=(x, y))
        if since < FLIGHT_TICKS:
            theme.place(canvas, looping(valley.flames(), tick, 12), midbottom=(x, y - 44))
        self._particles.draw(canvas)
