"""The display over the run: score, tank, gear, clock, combo and the boss's strength."""

from collections.abc import Hashable, Iterator
from functools import partial

import pygame

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.motion import arc
from kiosk.engine.numerals import numerals, write_number
from kiosk.engine.recording import Recording
from kiosk.engine.sprites import Blit, band_of, blank, flood, silhouette, solid
from kiosk.engine.text import CENTRE, RIGHT, Block, Style, block, lettering
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.scenes.figures import gear_picture
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

PLATE = pygame.Rect(8, 4, 624, 42)

_TIME_BAR = pygame.Rect(8, 45, 624, 10)
BOTTOM = _TIME_BAR.bottom
"""The level is visible from this row down."""
_TANK, _STAMINA = pygame.Rect(182, 11, 82, 14), pygame.Rect(182, 28, 82, 10)
_GEAR = pygame.Rect(268, 7, 144, 36)
_COMBO = pygame.Rect(414, 7, 124, 36)
_CLOCK = pygame.Rect(540, 7, 88, 36)
"""These all lie on the plate, since anything below it would hide a part of the level."""
_COMBO_TEXT = (_COMBO.left + 6, 18, _COMBO.width - 12, 22)
_BOSS_TEXT = (440, 62, 184, 19)
_SCORE = Style(palette.GOLD, 18, heavy=True)
_SECONDS = Style(palette.WHITE, 20, RIGHT, heavy=True)
_FROZEN_SECONDS = _SECONDS._replace(colour=palette.SKY)
_COUNTDOWN = Style(palette.CORAL, 56, heavy=True, outline=2)
_ALARM = theme.Tone(palette.RED, palette.CORAL, palette.WINE, palette.WHITE, palette.PINK)
_EDGES = ((0, 0, 8, 322), (632, 0, 8, 322), (8, 316, 624, 6), (8, 0, 624, 4))
_BLINK_TICKS = 15
"""This is half of a blink, so there are two blinks a second."""
_FLASH_TICKS, _BROKEN_TICKS = 12, 50
_LONG_AGO = -1000


def painting_ahead(_: Translator) -> Iterator[None]:
    _plate()
    yield
    for style in (_SCORE, _SECONDS, _FROZEN_SECONDS):
        numerals(style)
        yield
    for gear in range(len(Gear) + 1):
        _gear_well(gear)
        yield
    for count in range(2, tuning.TOP_COMBO + 1):
        _combo_label(_("Combo ×{count}", count=count)).at_rest()
        yield
    _broken_label(_("Combo over")).at_rest()
    _boss_label(_("Steam octopus")).at_rest()
    yield


@CACHES.keep
def _combo_label(text: str) -> Block:
    return block(text, _COMBO_TEXT, Style(palette.INK, 16, CENTRE, heavy=True))


@CACHES.keep
def _broken_label(text: str) -> Block:
    return block(text, _COMBO_TEXT, Style(palette.MIST, 14, CENTRE, heavy=True))


@CACHES.keep
def _boss_label(text: str) -> Block:
    return block(text, _BOSS_TEXT, Style(size=14, across=CENTRE, heavy=True))


@CACHES.keep
def _plate() -> pygame.Surface:
    """All that never changes, with the empty bars. Its corner is the screen's."""
    plate = blank((PLATE.right, BOTTOM))
    theme.panel(plate, PLATE)
    theme.place(plate, icon("star"), center=(28, 26))
    theme.place(plate, sprite("icon_wind")[0], center=(170, 17))
    theme.place(plate, sprite("icon_sprint", 1)[0], center=(172, 33))
    for bar in (_TANK, _STAMINA, _TIME_BAR):
        theme.bar(plate, bar)
    return solid(plate)


@CACHES.keep
def _gear_well(worn: int) -> pygame.Surface:
    well = blank(_GEAR.size)
    theme.panel(well, well.get_rect(), theme.FOCUS if worn == len(Gear) else theme.WELL)
    for piece in Gear:
        picture = gear_picture(piece)
        picture = picture if piece <= worn else silhouette(picture, palette.SLATE)
        theme.place(well, picture, center=(piece * 34 - 13, _GEAR.height // 2))
    return solid(well)


@CACHES.keep
def _equipped_plate(pump: int, gear: int) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    picture = sprite(f"pump{pump or 1}")[0]
    picture = picture if pump else silhouette(picture, palette.SLATE)
    return [
        (_plate(), (0, 0)),
        (picture, picture.get_rect(center=(140, 25)).topleft),
        (_gear_well(gear), _GEAR.topleft),
    ]


def _filling(bar: pygame.Rect, share: float, colour: palette.Colour) -> Blit:
    """What `theme.bar` would draw into one of the plate's empty bars."""
    x, y, width, height = bar
    filled = pygame.Rect(0, 0, max(2, round((width - 4) * share)) if share > 0 else 0, height - 4)
    return band_of(colour, (width - 4, height - 4)), (x + 2, y + 2), filled


def _draw_score(score: int, canvas: pygame.Surface) -> None:
    write_number(canvas, str(score), (42, 16, 80, 22), _SCORE)


def _draw_seconds(
    seconds: str, beat: int, last: bool, frozen: bool, canvas: pygame.Surface
) -> None:
    if last:
        theme.panel(canvas, _CLOCK, _ALARM)
    theme.place(canvas, icon(theme.START if frozen else "clock"), center=(556, 26 - beat))
    write_number(canvas, seconds, (566, 16, 56, 25), _FROZEN_SECONDS if frozen else _SECONDS)


class Display:
    def __init__(self, ui: UiContext, run: Run) -> None:
        self._ui, self._run = ui, run
        self._score, self._clock, self._combo = Recording(), Recording(), Recording()
        self.bonus_at = self.broken_at = _LONG_AGO

    def _blinks(self, tick: int) -> bool:
        return not self._ui.calm and tick // _BLINK_TICKS % 2 == 1

    def _flashes(self, tick: int) -> bool:
        return tick - self.bonus_at < _FLASH_TICKS and not self._ui.calm

    def reading_while_frozen(self, tick: int) -> Hashable:
        """All that can change on it in an airlock."""
        return self._run.tally.answer_points, self._run.clock.ticks_left, self._flashes(tick)

    def draw(self, canvas: pygame.Surface, tick: int, *, frozen: bool) -> None:
        run, equipment = self._run, self._run.equipment
        canvas.fblits(_equipped_plate(equipment.picture, equipment.gear))
        score = run.tally.base + run.tally.answer_points
        self._score.draw(canvas, score, partial(_draw_score, score))
        if equipment.aspirating:
            tank = 1.0, palette.LILAC
        else:
            colour = palette.CORAL if equipment.overheated else palette.SKY
            tank = equipment.tank if equipment.level else 0, colour
        canvas.blit(*_filling(_TANK, *tank))
        canvas.blit(*_filling(_STAMINA, run.hero.stamina, palette.LIME))
        self._draw_clock(canvas, tick, frozen=frozen)
        if not frozen:
            self._draw_combo(canvas, tick)
        if run.hero.x > run.arena and not run.boss.gone:
            self._draw_boss(canvas)

    def _draw_clock(self, canvas: pygame.Surface, tick: int, *, frozen: bool) -> None:
        clock = self._run.clock
        share = min(1, clock.ticks_left / clock.length)
        last = clock.seconds_left <= tuning.LAST_SECONDS and not frozen
        colour = palette.LIME if share > 0.5 else palette.GOLD if share > 0.25 else palette.CORAL
        if self._flashes(tick):
            colour = palette.WHITE
        elif last:
            colour = palette.WINE if self._blinks(tick) else palette.CORAL
        canvas.blit(*_filling(_TIME_BAR, share, colour))
        beat = round(4 * arc(-clock.ticks_left % TICKS_PER_SECOND, 12)) if last else 0
        seconds = str(clock.seconds_left)
        shown = seconds, beat, last, frozen
        self._clock.draw(canvas, shown, partial(_draw_seconds, *shown))
        if last and not self._run.over:
            theme.place(
                canvas, lettering(seconds, _COUNTDOWN), center=(PLATE.centerx, 82 - 2 * beat)
            )
            for edge in _EDGES if self._ui.calm or not self._blinks(tick) else ():
                flood(canvas, palette.RED, edge)

    def _draw_combo(self, canvas: pygame.Surface, tick: int) -> None:
        run = self._run
        if run.combo > 1:
            share = run.combo_ticks / tuning.COMBO_TICKS
            colour = (
                palette.LEAF if share > 0.5 else palette.ORANGE if share > 0.25 else palette.RED
            )
            hop = round(3 * arc(tuning.COMBO_TICKS - run.combo_ticks, 10))
            self._combo.draw(canvas, (run.combo, hop), partial(self._draw_count, hop))
            dark = share <= 0.25 and self._blinks(tick)
            theme.bar(
                canvas,
                (_COMBO.left + 6, 11 - hop, _COMBO.width - 12, 8),
                (share, palette.WINE if dark else colour),
            )
        elif tick - self.broken_at < _BROKEN_TICKS:
            _ = self._ui.translator
            theme.panel(canvas, _COMBO, theme.GREYED)
            _broken_label(_("Combo over")).paint(canvas)

    def _draw_count(self, hop: int, canvas: pygame.Surface) -> None:
        _ = self._ui.translator
        theme.panel(canvas, _COMBO.move(0, -hop), theme.FOCUS)
        _combo_label(_("Combo ×{count}", count=self._run.combo)).paint(canvas)

    def _draw_boss(self, canvas: pygame.Surface) -> None:
        _, plate = self._ui.translator, pygame.Rect(432, 58, 200, 40)
        theme.panel(canvas, plate, theme.BAD)
        _boss_label(_("Steam octopus")).paint(canvas)
        theme.bar(
            canvas,
            (440, 81, 184, 12),
            (self._run.boss.strength / tuning.BOSS_STRENGTH, palette.CORAL),
        )
