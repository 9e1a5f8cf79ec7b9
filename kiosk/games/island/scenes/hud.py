"""The overlay on the island: hearts and level, the hint, and the iris between two places."""

import math

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import arc, looping
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import band_of
from kiosk.engine.text import Style, write
from kiosk.games.island.art.sheets import companion, thing
from kiosk.games.island.rules.save import IslandSave
from kiosk.ui import theme

HEIGHT = 48
_HINT_WIDTH = 300
_HINT = Style(size=14)
_IRIS_ROW, _POSE_TICKS = 6, 24
_STATUS, _HINT_PLATE = Recording(), Recording()


def draw_level(
    canvas: pygame.Surface, at: tuple[int, int], level: int, growth: float, _: Translator
) -> None:
    """Draw the level and the experience bar, 80 pixels wide and 16 high."""
    write_level(canvas, at, level, _)
    draw_growth(canvas, at, growth)


def write_level(canvas: pygame.Surface, at: tuple[int, int], level: int, _: Translator) -> None:
    write(canvas, _("Lv {level}", level=level), (*at, 40, 16), Style(palette.SKY, 12))


def draw_growth(canvas: pygame.Surface, at: tuple[int, int], growth: float) -> None:
    theme.bar(canvas, (at[0] + 40, at[1] + 3, 40, 10), (growth, palette.MINT))


def draw_status(
    canvas: pygame.Surface, top: int, save: IslandSave, tick: int, _: Translator
) -> None:
    hearts, full = save.hearts, save.full_hearts
    beat = round(2 * arc(tick % 40, 14)) if hearts <= 2 else 0

    def paint(surface: pygame.Surface) -> None:
        theme.panel(surface, plate := pygame.Rect(8, top, 68 + max(80, full * 16), HEIGHT))
        draw_level(surface, (plate.left + 57, top + 7), save.level, save.growth, _)
        face = looping(companion(save.chosen, save.stage)("mini-right"), tick, _POSE_TICKS)
        theme.place(surface, face, midbottom=(plate.left + 29, plate.bottom - 5))
        surface.blit(theme.hearts(hearts, full), (plate.left + 56, top + 25 - beat))

    shown = hearts, full, save.experience, save.chosen, save.stage
    _STATUS.draw(canvas, (top, tick // _POSE_TICKS, beat, shown, _), paint)


def draw_hint(canvas: pygame.Surface, top: int, text: str, tick: int, *, fresh: bool) -> None:
    def paint(surface: pygame.Surface) -> None:
        lines = wrap(text, _HINT_WIDTH, _HINT.size)
        width = _HINT_WIDTH if len(lines.lines) > 1 else text_width(text, _HINT.size) + 2
        plate = pygame.Rect(WIDTH - width - 60, top, width + 52, HEIGHT)
        theme.panel(surface, plate, theme.BUTTON if fresh else theme.DARK)
        theme.place(surface, thing("flag")[0], midleft=(plate.left + 8, plate.centery))
        write(surface, text, (plate.left + 40, top + 6, width, HEIGHT - 12), _HINT, tick)

    _HINT_PLATE.draw(canvas, (top, text, fresh), paint)


def draw_iris(canvas: pygame.Surface, centre: tuple[int, int], opening: float) -> None:
    """Black out all but a circle, which is closed at `opening` 0 and clears the screen at 1."""
    radius, ink, rows = opening * opening * WIDTH, band_of(palette.INK), []
    for top in range(0, canvas.height, _IRIS_ROW):
        gap = round(math.sqrt(max(0, radius**2 - (top - centre[1]) ** 2)))
        for left, right in ((0, centre[0] - gap), (centre[0] + gap, WIDTH)):
            if left < right:
                rows.append((ink, (left, top), (0, 0, right - left, _IRIS_ROW)))
    canvas.blits(rows, doreturn=False)
