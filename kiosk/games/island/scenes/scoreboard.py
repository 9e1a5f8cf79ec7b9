"""The overlay on a duel: names, hearts, the streak, the clock and announcements."""

import math
from collections.abc import Callable

import pygame

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc, ease_out
from kiosk.engine.particles import Particles
from kiosk.engine.scenes import SCREEN, WIDTH
from kiosk.engine.sprites import blank, enlarged
from kiosk.engine.text import CENTRE, RIGHT, Block, Style, block, write
from kiosk.games.island import CACHES
from kiosk.games.island.rules.duel import STREAK, Duel
from kiosk.games.island.rules.turns import RISK_HEARTS
from kiosk.games.scripted import HURRY_SECONDS
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

_HEARTS_A_ROW = 12
_NARROWEST, _STREAK_ROOM = 176, 62
_SHOUT_TICKS = 50
_SMALL_SHOUT = theme.BANNER._replace(size=26)
_CLOCK = pygame.Rect(SCREEN.centerx - 42, 10, 84, 48)

_Blits = list[tuple[pygame.Surface, tuple[int, int]]]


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
        self._picture, self._area = CachedImage(), self._plates[0].union(self._plates[1])
        self._a_name_scrolls = any(self._name(side).hidden_lines for side in (0, 1))
        self._rows: dict[int, _Blits] = {}
        """The rows of hearts, by the height of the beat."""
        self.paint_level: Callable[[pygame.Surface], None] | None = None
        """It adds to the pupil's plate something that stays the same throughout the duel."""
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
        self._hearts, self._streak, self._rows = now, duel.streak, {}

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
        if self._a_name_scrolls:
            self._paint_plates(canvas)
        else:
            self._picture.draw(canvas, self._area, self.names[1], self._paint_plates)
        if self.at_risk:
            self._mark_the_stake(canvas)
        beat = round(2 * arc(self._tick % 40, 14)) if 1 in self._hearts else 0
        if beat not in self._rows:
            self._rows[beat] = self._rows_of_hearts(beat)
        lit, corner = self._streak % STREAK, self._plates[0].bottomright
        hopping_for = self._tick % 30 if lit == STREAK - 1 else 0
        canvas.fblits(self._rows[beat] + _flames(*corner, lit, hopping_for))
        self._shards.draw(canvas)
        if not self._since_shout and self._tick > 1:  # its cause was enough for this frame
            return
        if self.is_shouting and self._is_small:
            y = 56 + round(24 * (1 - ease_out(self._since_shout, 10)))
            write(canvas, self._shout, (190, y, WIDTH - 380, 34), _SMALL_SHOUT)
        elif self.is_shouting:
            y = 96 + round(24 * (1 - ease_out(self._since_shout, 10)))
            write(
                canvas, self._shout, (theme.MARGIN, y, WIDTH - 2 * theme.MARGIN, 52), theme.BANNER
            )

    def _name(self, side: int) -> Block:
        plate, name = self._plates[side], self.names[side]
        box = pygame.Rect(plate.left + 10, 16, plate.width - 20, 18)
        if not side:  # leave room for a companion's level beside the pupil's name
            box.width = min(box.width, text_width(name, 14, heavy=True))
        return block(name, box, Style(size=14, heavy=True, across=RIGHT * side))

    def _paint_plates(self, canvas: pygame.Surface) -> None:
        for side, plate in enumerate(self._plates):
            theme.panel(canvas, plate)
            self._name(side).paint(canvas, self._tick)
        if self.paint_level:
            self.paint_level(canvas)

    def _mark_the_stake(self, canvas: pygame.Surface) -> None:
        count = min(self._hearts[0], 1 + RISK_HEARTS)
        x, y = self._heart_at(0, self._hearts[0] - count)
        canvas.fill(palette.GOLD, (x - 9, y - 8, count * theme.HEART_PITCH + 2, 17))

    def _rows_of_hearts(self, beat: int) -> _Blits:
        """A last heart is lifted by `beat`."""
        rows = []
        for side, (left, full) in enumerate(zip(self._hearts, self._full, strict=True)):
            for first in range(0, full, self._row if side else full):
                count = min(full - first, self._row if side else full)
                row = theme.hearts(min(count, max(0, left - first)), count, leftwards=bool(side))
                x, y = self._heart_at(side, first)
                rows.append(
                    (row, (x + 8 - row.width if side else x - 8, y - 8 - beat * (left == 1)))
                )
        return rows


@CACHES.keep_last(40)
def _flames(right: int, bottom: int, lit: int, tick: int) -> _Blits:
    """Flames that fill up towards the double hit, and hop when it is next."""
    flames = []
    for n in range(STREAK):
        x, y = right - 55 + n * 18, bottom - 15
        if lit == STREAK - 1 and n < lit:
            y -= round(3 * arc((tick + n * 8) % 30, 14))
        image = icon("flame" if n < lit else "dot_empty")
        flames.append((image, image.get_rect(center=(x, y)).topleft))
    return flames


def draw_clock(canvas: pygame.Surface, left: int, limit: int) -> None:
    """`left` and `limit` are ticks."""
    seconds, share = math.ceil(left / TICKS_PER_SECOND), left / limit
    colour = (
        palette.CORAL if seconds <= HURRY_SECONDS else palette.GOLD if share < 0.4 else palette.LIME
    )
    hop = round(4 * arc(-left % TICKS_PER_SECOND, 12)) if seconds <= HURRY_SECONDS else 0
    x, y = _CLOCK.x, _CLOCK.y + hop
    canvas.blit(_clock_plate(), (x, y))
    write(canvas, str(seconds), (x + 28, y + 6, 48, 26), _digits(colour))
    theme.bar(canvas, (x + 8, y + 32, 68, 10), (share, colour))


@CACHES.keep
def _clock_plate() -> pygame.Surface:
    plate = blank(_CLOCK.size)
    theme.panel(plate, plate.get_rect())
    theme.place(plate, icon("clock"), midleft=(9, 19))
    return enlarged(plate, 1)


@CACHES.keep
def _digits(colour: palette.Colour) -> Style:
    return Style(colour, 20, across=CENTRE, heavy=True)
