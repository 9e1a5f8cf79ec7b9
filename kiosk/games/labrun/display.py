"""The display over the run: score, tank, gear, clock, combo and the boss's strength."""

from functools import partial

import pygame

from kiosk.controls import TICKS_PER_SECOND
from kiosk.engine import palette
from kiosk.engine.motion import arc
from kiosk.engine.sprites import silhouette
from kiosk.engine.stills import Still
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.figures import gear_picture, pack_of
from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.run import Run
from kiosk.ui import look
from kiosk.ui.art.icons import icon
from kiosk.ui.kit import Kit

PLATE = pygame.Rect(8, 4, 624, 42)

_TIME_BAR = pygame.Rect(8, 45, 624, 10)
_COMBO = pygame.Rect(8, 58, 132, 40)
_GEAR = pygame.Rect(338, 7, 144, 36)
_BLINK_TICKS = 15
"""Half of a blink, so there are two a second."""
_FLASH_TICKS, _BROKEN_TICKS = 12, 50
_LONG_AGO = -1000


class Display:
    def __init__(self, kit: Kit, run: Run) -> None:
        self._kit, self._run, self._still = kit, run, Still()
        self.bonus_at = self.broken_at = _LONG_AGO

    def _blinks(self, tick: int) -> bool:
        return not self._kit.calm and tick // _BLINK_TICKS % 2 == 1

    def draw(self, canvas: pygame.Surface, tick: int, *, frozen: bool) -> None:
        run, kit = self._run, self._run.kit
        score = run.tally.base + run.tally.answer_points
        self._still.draw(canvas, PLATE, (pack_of(kit), kit.gear), self._draw_plate)
        write(canvas, str(score), (42, 16, 84, 22), Style(palette.GOLD, 18, heavy=True))
        tank = palette.LILAC if kit.aspirating else palette.CORAL if kit.overheated else palette.SKY
        look.bar(
            canvas, (196, 11, 122, 14), (1 if kit.aspirating else kit.tank * bool(kit.level), tank)
        )
        look.bar(canvas, (196, 28, 122, 10), (run.hero.stamina, palette.LIME))
        self._draw_clock(canvas, tick, frozen=frozen)
        if not frozen:
            self._draw_combo(canvas, tick)
        if run.boss.awake and not run.boss.gone:
            self._draw_boss(canvas)

    def _draw_plate(self, canvas: pygame.Surface) -> None:
        kit = self._run.kit
        look.panel(canvas, PLATE)
        look.place(canvas, icon("star"), center=(28, 26))
        pump = sprite(f"pump{pack_of(kit) or 1}")[0]
        look.place(
            canvas, pump if pack_of(kit) else silhouette(pump, palette.SLATE), center=(152, 25)
        )
        look.place(canvas, sprite("icon_wind")[0], center=(184, 17))
        look.place(canvas, sprite("icon_sprint", 1)[0], center=(186, 33))
        look.panel(canvas, _GEAR, look.FOCUS if kit.fully_protected else look.WELL)
        for piece in Gear:
            picture = gear_picture(piece)
            picture = picture if kit.wears(piece) else silhouette(picture, palette.SLATE)
            look.place(canvas, picture, center=(_GEAR.left - 13 + piece * 34, _GEAR.centery))

    def _draw_clock(self, canvas: pygame.Surface, tick: int, *, frozen: bool) -> None:
        run = self._run
        share, last = min(1, run.ticks_left / run.length), run.seconds_left <= tuning.LAST_SECONDS
        colour = palette.LIME if share > 0.5 else palette.GOLD if share > 0.25 else palette.CORAL
        if tick - self.bonus_at < _FLASH_TICKS and not self._kit.calm:
            colour = palette.WHITE
        elif last and not frozen:
            colour = palette.WINE if self._blinks(tick) else palette.CORAL
        look.bar(canvas, _TIME_BAR, (share, colour))
        beat = round(4 * arc(-run.ticks_left % TICKS_PER_SECOND, 12)) * (last and not frozen)
        look.place(canvas, icon(look.START if frozen else "clock"), center=(552, 26 - beat))
        ink = palette.SKY if frozen else palette.CORAL if last else palette.WHITE
        write(canvas, str(run.seconds_left), (564, 16, 58, 25), Style(ink, 20, RIGHT, heavy=True))

    def _draw_combo(self, canvas: pygame.Surface, tick: int) -> None:
        _, run = self._kit.translator, self._run
        label = partial(write, canvas, box=(16, 62, 116, 22))
        if run.combo > 1:
            share = run.combo_ticks / tuning.COMBO_TICKS
            colour = (
                palette.LEAF if share > 0.5 else palette.ORANGE if share > 0.25 else palette.RED
            )
            hop = round(4 * arc(tuning.COMBO_TICKS - run.combo_ticks, 10))
            look.panel(canvas, _COMBO.move(0, -hop), look.FOCUS)
            label(
                _("Combo ×{count}", count=run.combo),
                style=Style(palette.INK, 17, CENTRE, heavy=True),
            )
            dark = share <= 0.25 and self._blinks(tick)
            look.bar(canvas, (16, 83, 116, 10), (share, palette.WINE if dark else colour))
        elif tick - self.broken_at < _BROKEN_TICKS:
            look.panel(canvas, _COMBO, look.GREYED)
            label(_("Combo over"), style=Style(palette.MIST, 15, CENTRE, heavy=True))

    def _draw_boss(self, canvas: pygame.Surface) -> None:
        _, plate = self._kit.translator, pygame.Rect(432, 58, 200, 40)
        look.panel(canvas, plate, look.BAD)
        write(
            canvas,
            _("Steam octopus"),
            (440, 62, 184, 19),
            Style(size=14, across=CENTRE, heavy=True),
        )
        look.bar(
            canvas,
            (440, 81, 184, 12),
            (self._run.boss.strength / tuning.BOSS_STRENGTH, palette.CORAL),
        )
