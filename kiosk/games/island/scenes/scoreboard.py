"""The overlay on a duel: names, hearts, the streak, the clock and announcements."""

import math

import pygame

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc, ease_out
from kiosk.engine.particles import Particles
from kiosk.engine.scenes import SCREEN, WIDTH
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.island.rules.duel import STREAK, Duel
from kiosk.games.island.rules.turns import RISK_HEARTS
from kiosk.games.scripted import HURRY_SECONDS
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

_HEARTS_A_ROW = 12
_NARROWEST, _STREAK_ROOM = 176, 62
_SHOUT_TICKS = 50


class Scoreboard:
    """Shows the duel as of the last `catch_up`, so that hearts break when the blow lands."""

    def __init__(self, duel: Duel, pupil: str, rival: str) -> None:
        self.names = [pupil, rival]
        self._full = (duel.pupil_full, duel.rival_full)
        self._hearts, self._streak = (duel.pupil_hearts, duel.rival_hearts), duel.streak
        left = max(_NARROWEST, duel.pupil_full * theme.HEART_PITCH + 20 + _STREAK_ROOM)
        rows = -(-duel.rival_full // _HEARTS_A_ROW)
        self._row = -(-duel.rival_full // rows)
        right = max(_NARROWEST, self._row * theme.HEART_PITCH + 22)
        self._plates = (
            pygame.Rect(8, 10, left, 48),
            pygame.Rect(WIDTH - 8 - right, 10, right, 33 + rows * 15),
        )
        self.at_risk = False
        """The hearts that a mistake would cost are marked."""
        self._shards = Particles()
        self._shout, self._since_shout, self._is_small = "", _SHOUT_TICKS, False
        self._tick = 0

    def catch_up(self, duel: Duel) -> None:
        now = (duel.pupil_hearts, duel.rival_hearts)
        for side in (0, 1):
            for heart in range(now[side], self._hearts[side]):
                for half in (0, 1):
                    shard, speed = [icon(f"shard_{half}")], (half * 2.4 - 1.2, -2)
                    self._shards.toss(
                        shard, self._heart_at(side, heart), speed, gravity=0.2, life=40
                    )
            for heart in range(self._hearts[side], now[side]):
                sparkle = [icon(f"sparkle_{n}") for n in range(3)]
                self._shards.burst([sparkle], self._heart_at(side, heart), 4, force=2)
        self._hearts, self._streak = now, duel.streak

    def bottom(self, side: int) -> int:
        return self._plates[side].bottom

    @property
    def is_shouting(self) -> bool:
        return self._since_shout < _SHOUT_TICKS

    def shout(self, text: str, *, small: bool = False) -> None:
        """A `small` call stands higher, and leaves the arena free."""
        self._shout, self._since_shout, self._is_small = text, 0, small

    def update(self) -> None:
        self._tick += 1
        self._since_shout += 1
        self._shards.update()

    def _heart_at(self, side: int, heart: int) -> tuple[int, int]:
        row, column = divmod(heart, self._row) if side else (0, heart)
        plate, offset = self._plates[side], 19 + column * theme.HEART_PITCH
        return plate.right - offset if side else plate.left + offset, plate.top + 33 + row * 15

    def draw(self, canvas: pygame.Surface) -> None:
        for side, plate in enumerate(self._plates):
            theme.panel(canvas, plate)
            name, box = self.names[side], pygame.Rect(plate.left + 10, 16, plate.width - 20, 18)
            if not side:  # leave room for a companion's level beside the pupil's name
                box.width = min(box.width, text_width(name, 14, heavy=True))
            write(canvas, name, box, Style(size=14, heavy=True, across=RIGHT * side), self._tick)
            if self.at_risk and not side:
                self._mark_the_stake(canvas)
            self._draw_hearts(canvas, side)
        self._draw_streak(canvas)
        self._shards.draw(canvas)
        if self.is_shouting and self._is_small:
            y = 56 + round(24 * (1 - ease_out(self._since_shout, 10)))
            write(canvas, self._shout, (190, y, WIDTH - 380, 34), theme.BANNER._replace(size=26))
        elif self.is_shouting:
            y = 96 + round(24 * (1 - ease_out(self._since_shout, 10)))
            write(
                canvas, self._shout, (theme.MARGIN, y, WIDTH - 2 * theme.MARGIN, 52), theme.BANNER
            )

    def _mark_the_stake(self, canvas: pygame.Surface) -> None:
        count = min(self._hearts[0], 1 + RISK_HEARTS)
        x, y = self._heart_at(0, self._hearts[0] - count)
        canvas.fill(palette.GOLD, (x - 9, y - 8, count * theme.HEART_PITCH + 2, 17))

    def _draw_hearts(self, canvas: pygame.Surface, side: int) -> None:
        left, full = self._hearts[side], self._full[side]
        for first in range(0, full, self._row if side else full):
            count = min(full - first, self._row if side else full)
            row = theme.hearts(min(count, max(0, left - first)), count, leftwards=bool(side))
            x, y = self._heart_at(side, first)
            if left == 1:
                y -= round(2 * arc(self._tick % 40, 14))
            canvas.blit(row, (x + 8 - row.width if side else x - 8, y - 8))

    def _draw_streak(self, canvas: pygame.Surface) -> None:
        """Flames that fill up towards the double hit."""
        lit = self._streak % STREAK
        for n in range(STREAK):
            x, y = self._plates[0].right - 55 + n * 18, self._plates[0].bottom - 15
            if lit == STREAK - 1 and n < lit:
                y -= round(3 * arc((self._tick + n * 8) % 30, 14))
            theme.place(canvas, icon("flame" if n < lit else "dot_empty"), center=(x, y))


def draw_clock(canvas: pygame.Surface, left: int, limit: int) -> None:
    """`left` and `limit` are ticks."""
    seconds, share = math.ceil(left / TICKS_PER_SECOND), left / limit
    colour = (
        palette.CORAL if seconds <= HURRY_SECONDS else palette.GOLD if share < 0.4 else palette.LIME
    )
    plate = pygame.Rect(0, 10, 84, 48)
    plate.centerx = SCREEN.centerx
    if seconds <= HURRY_SECONDS:
        plate.y += round(4 * arc(-left % TICKS_PER_SECOND, 12))
    theme.panel(canvas, plate)
    theme.place(canvas, icon("clock"), midleft=(plate.left + 9, plate.top + 19))
    number = Style(colour, 20, across=CENTRE, heavy=True)
    write(canvas, str(seconds), (plate.left + 28, plate.top + 6, 48, 26), number)
    theme.bar(canvas, (plate.left + 8, plate.bottom - 16, plate.width - 16, 10), (share, colour))
