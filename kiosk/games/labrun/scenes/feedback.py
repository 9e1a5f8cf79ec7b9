"""Turns the events of a run into sounds, sparks and text."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from kiosk.base.controls import ticks
from kiosk.base.i18n import N_, Translator
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import ease_out, shiver
from kiosk.engine.particles import Frames, Particles, confetti
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import band_of, blank, flood, uncovered
from kiosk.engine.text import CENTRE, Block, Style, block, lettering
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.rules import tuning, words
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.events import Event, EventKind
from kiosk.games.labrun.rules.level import SIGN, TILE
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.scenes.building import FLOOR_Y, VIEW, Blit, Building, on_canvas
from kiosk.games.labrun.scenes.display import Display
from kiosk.games.labrun.scenes.figures import gear_picture
from kiosk.games.labrun.sound import effects
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

_SOUNDS = {
    EventKind.JUMP: effects.JUMP,
    EventKind.LAND: effects.LAND,
    EventKind.SPRING: effects.SPRING,
    EventKind.BUMP: effects.BUMP,
    EventKind.SQUASH: effects.STOMP,
    EventKind.TOO_HEAVY: effects.TOO_HEAVY,
    EventKind.OVERHEAT: effects.OVERHEAT,
    EventKind.HIT: effects.OUCH,
    EventKind.FALL: effects.SPLASH,
    EventKind.COMBO_BROKEN: effects.COMBO_OVER,
    EventKind.PUMP: effects.UPGRADE,
    EventKind.ASPIRATOR: effects.UPGRADE,
    EventKind.GEAR: effects.GEAR,
    EventKind.BONUS: effects.TIME_BONUS,
    EventKind.BOSS_WAKES: effects.ROAR,
    EventKind.BOSS_SPITS: effects.SPIT,
    EventKind.BOSS_RESISTS: effects.TOO_HEAVY,
    EventKind.BOSS_BEATEN: effects.BOSS_DOWN,
}
_REMARKS = {
    EventKind.NO_PUMP: N_("No pump yet! Jump at a block with a number."),
    EventKind.OVERHEAT: N_("Overheated! Let the pump cool down."),
    EventKind.BOSS_RESISTS: N_("Your pump is too weak! Get the one in block 4."),
    EventKind.BOSS_BEATEN: N_("The exit is open. Run!"),
    EventKind.EXIT_LOCKED: N_("Locked! Beat the octopus first."),
}
_QUAKES = {
    EventKind.HIT: 4,
    EventKind.PUMP: 3,
    EventKind.ASPIRATOR: 3,
    EventKind.BOSS_WAKES: 5,
    EventKind.BOSS_BEATEN: 10,
}
_QUAKE_TICKS, _POPUP_TICKS, _FLASH_TICKS = 26, 46, 4
_REMARK_TICKS, _BANNER_TICKS = ticks(2.5), ticks(3.5)
_POPUP_SIZE, _BONUS_SIZE, _ZONE_SIZE = 15, 18, 26
_SIGN_REACH = 3 * TILE
_STRIP = pygame.Rect(0, theme.FOOTER_TOP, WIDTH, 38)
_POPUP_AREA = VIEW.inflate(-2 * theme.MARGIN, 0)


@dataclass
class _Popup:
    image: pygame.Surface
    x: int
    y: int
    age: int = 0


class _Banner(NamedTuple):
    picture: pygame.Surface
    label: Block
    since: int


@CACHES.keep
def _penalty(seconds: int) -> pygame.Surface:
    """A time penalty on its own plate, so that it can be read against any splash or wall."""
    text = lettering(f"−{seconds} s", Style(size=20, heavy=True))
    plate = blank((text.width + 16, 30))
    theme.panel(plate, plate.get_rect(), theme.BAD)
    theme.place(plate, text, center=plate.get_rect().center)
    return plate


@CACHES.keep_last(128)
def _popup(text: str, colour: palette.Colour, size: int) -> pygame.Surface:
    return lettering(text, Style(colour, size, heavy=True, outline=1))


def _name_of(species: tuning.Species, _: Translator) -> str:
    return f"{species.formula} {_(species.name)}"


@CACHES.keep_last(24)
def _remark_label(text: str, tone: theme.Tone) -> Block:
    box = pygame.Rect(0, 102, min(WIDTH - 32, text_width(text, 16) + 28), 32)
    box.centerx = WIDTH // 2
    return block(text, box.inflate(-16, -8), Style(tone.text, across=CENTRE))


@CACHES.keep
def _banner_label(name: str, slogan: str) -> Block:
    text = f"{name} – {slogan}"
    width = min(WIDTH - 80, text_width(text, 16, heavy=True))
    box = ((WIDTH - width) // 2 + 18, _STRIP.top + 2, width, 20)
    return block(text, box, Style(palette.INK, heavy=True))


def setting_texts(_: Translator, signs: Sequence[str]) -> Iterator[object]:
    """Set a course's signs, the banners and the larger pop-ups, one a step."""
    for sign in signs:
        yield _remark_label(_(sign), theme.PAPER).at_rest()
    pumps = [(pump.name, pump.slogan) for pump in (*tuning.PUMPS, tuning.ASPIRATOR)]
    for name, slogan in (*pumps, *words.GEAR.values()):
        yield _banner_label(_(name), _(slogan)).at_rest()
    for zone in words.ZONES[1:]:
        yield _popup(_(zone), palette.WHITE, _ZONE_SIZE)
    for remark in _REMARKS.values():
        yield _remark_label(_(remark), theme.BUTTON).at_rest()
    for seconds in (tuning.HIT_PENALTY, tuning.HIT_PENALTY_WITH_GOGGLES, tuning.FALL_PENALTY):
        yield _penalty(seconds)
    for seconds in (
        tuning.GEAR_SECONDS,
        tuning.GAUGE_SECONDS,
        tuning.ANSWER_SECONDS,
        tuning.EMPTY_BLOCK_SECONDS,
    ):
        yield _popup(f"+{seconds} s", palette.LIME, _BONUS_SIZE)
    for points in (tuning.PUMP_POINTS, tuning.GEAR_POINTS, tuning.GAUGE_POINTS):
        yield _popup(f"+{points}", palette.GOLD, _POPUP_SIZE)
    yield _popup(_("Too heavy!"), palette.PINK, _POPUP_SIZE)
    yield _popup(f"+{tuning.ANSWER_POINTS}", palette.GOLD, _BONUS_SIZE)
    yield _sparkle(), _flash()


def painting_ahead(_: Translator) -> Iterator[None]:
    """The texts that float up at each catch."""
    for points in {species.points for species in tuning.SPECIES.values()}:
        for combo in range(1, tuning.TOP_COMBO + 1):
            _popup(f"+{points * combo}", palette.GOLD, _POPUP_SIZE)
        yield
    for species in tuning.SPECIES.values():
        if species.name:
            _popup(_name_of(species, _), palette.ICE, _POPUP_SIZE)
            yield


class Feedback:
    def __init__(
        self, ui: UiContext, run: Run, building: Building, display: Display, signs: Sequence[str]
    ) -> None:
        self._ui, self._run, self._building, self._display = ui, run, building, display
        self.particles = Particles()
        self._popups: deque[_Popup] = deque(maxlen=8)
        places = [(x + 0.5) * TILE for x, _ in run.level.cells(SIGN)]
        self._signs = dict(zip(places, signs, strict=True))
        self._remark, self._remark_until = "", 0
        self._remark_drawn, self._banner_drawn = Recording(), Recording()
        self._banner: _Banner | None = None
        self._quake, self._quake_at, self._flash_until = 0, 0, 0
        self._tick = self._vacuumed = 0

    @property
    def shake(self) -> int:
        return (
            0 if self._ui.calm else shiver(self._tick - self._quake_at, _QUAKE_TICKS, self._quake)
        )

    def update(self, tick: int) -> None:
        self._tick = tick
        self.particles.update()
        for popup in self._popups:
            popup.age += 1
        while self._popups and self._popups[0].age > _POPUP_TICKS:
            self._popups.popleft()

    def follow(self, events: list[Event]) -> None:
        """React to the events of one tick of the rules."""
        run, hero = self._run, self._run.hero
        self._vacuumed = self._vacuumed + 1 if run.equipment.vacuuming else 0
        if self._vacuumed % effects.VACUUM_TICKS == 1:
            self._ui.audio.play(effects.VACUUM)
        if hero.sprinting and hero.grounded and self._tick % 6 == 0:
            self.particles.toss(
                sprite("dust"), on_canvas(hero.x - 6 * hero.facing, hero.y - 3), life=15
            )
        if run.equipment.overheated and self._tick % 8 == 0:
            at = on_canvas(hero.x - 7 * hero.facing, hero.top)
            self.particles.toss(sprite("steam"), at, (0, -1.2), life=24)
        for event in events:
            self._report(event)
            self._show(event)

    def remark(self, text: str) -> None:
        self._remark, self._remark_until = text, self._tick + _REMARK_TICKS

    def name_the_zone(self) -> None:
        _, run = self._ui.translator, self._run
        at = on_canvas(run.hero.x + 60, 84)
        self._pop_up(_(words.ZONES[run.zone - 1]), at, palette.WHITE, _ZONE_SIZE)

    def reward_an_answer(self) -> None:
        at = on_canvas(self._run.hero.x, self._run.hero.top - 8)
        self._pop_up(f"+{tuning.ANSWER_POINTS}", at, palette.GOLD, _BONUS_SIZE)
        self._show_time_bonus(tuning.ANSWER_SECONDS, at)

    def _show_time_bonus(self, seconds: int, at: tuple[int, int]) -> None:
        self._pop_up(f"+{seconds} s", at, palette.LIME, _BONUS_SIZE)
        self._display.bonus_at = self._tick

    def _pop_up(
        self, text: str, at: tuple[int, int], colour: palette.Colour, size: int = _POPUP_SIZE
    ) -> None:
        self._float_up(_popup(text, colour, size), *at)

    def _float_up(self, image: pygame.Surface, x: int, y: int) -> None:
        while any(abs(p.x - x) < 50 and abs(p.y - p.age - y) < 16 for p in self._popups):
            y -= 17
        self._popups.append(_Popup(image, x, y))

    def _report(self, event: Event) -> None:
        """Play an event's sound and show its text."""
        _, run, kind = self._ui.translator, self._run, event.kind
        at = on_canvas(event.x, event.y - 14)
        if kind in _SOUNDS:
            self._ui.audio.play(_SOUNDS[kind])
        if kind in _REMARKS:
            self.remark(_(_REMARKS[kind]))
        if event.points:
            self._pop_up(f"+{event.points}", at, palette.GOLD)
        if event.seconds > 0:
            self._show_time_bonus(event.seconds, at)
        elif event.seconds:
            self._float_up(_penalty(-event.seconds), at[0], at[1] - 28)
        if kind is EventKind.GULP and (species := event.species):
            self._ui.audio.play(effects.GULPS[run.combo - 1 if event.points else 0])
            record = event.points and run.combo == run.tally.best_combo
            if record and run.combo in tuning.COMBO_JINGLES:
                self._ui.audio.play(effects.COMBO)
            if species.name:
                self._pop_up(_name_of(species, _), at, palette.ICE)
        elif kind is EventKind.TOO_HEAVY:
            self._pop_up(_("Too heavy!"), at, palette.PINK)
        elif kind is EventKind.FALL:
            self.remark(_(words.FALLS[run.zone - 1]))
        elif kind is EventKind.COMBO_BROKEN:
            self._display.broken_at = self._tick
        elif kind in (EventKind.PUMP, EventKind.ASPIRATOR):
            number = run.equipment.level if kind is EventKind.PUMP else len(tuning.PUMPS) + 1
            pump = (*tuning.PUMPS, tuning.ASPIRATOR)[number - 1]
            self._announce(sprite(f"pump{number}")[0], _(pump.name), _(pump.slogan))
            self._flash_until = self._tick + _FLASH_TICKS
        elif kind is EventKind.GEAR:
            self._announce(
                gear_picture(run.equipment.gear), *map(_, words.GEAR[Gear(run.equipment.gear)])
            )

    def _announce(self, picture: pygame.Surface, name: str, slogan: str) -> None:
        self._banner = _Banner(picture, _banner_label(name, slogan), self._tick)

    def _show(self, event: Event) -> None:
        kind, at, sparks = event.kind, on_canvas(event.x, event.y), self.particles
        if kind in _QUAKES:
            self._quake, self._quake_at = _QUAKES[kind], self._tick
        if kind in (EventKind.BUMP, EventKind.SPRING):
            self._building.moved_at[int(event.x // TILE), int(event.y // TILE)] = self._tick
        elif kind is EventKind.LAND:
            sparks.toss(sprite("dust"), (at[0], at[1] + 8), life=15)
        elif kind in (EventKind.GULP, EventKind.SQUASH):
            sparks.toss(sprite("poof"), at, life=16)
        elif kind in (EventKind.PUMP, EventKind.ASPIRATOR, EventKind.GEAR, EventKind.BONUS):
            sparks.burst([_sparkle()], at, 10, force=3)
        elif kind is EventKind.FALL:
            ramp = self._building.zones[self._run.zone - 1].splash
            drops = confetti(*(palette.LETTERS[letter] for letter in ramp))
            for side in (-1, 1):  # beside the hero, who is to be seen floundering
                sparks.toss(sprite("splash"), (at[0] + 34 * side, FLOOR_Y - 6), life=24)
                sparks.burst(drops, (at[0] + 26 * side, FLOOR_Y), 9)
        elif kind is EventKind.BOSS_BEATEN:
            sparks.burst([sprite("steam"), sprite("poof"), _sparkle()], at, 36, force=7)

    def draw(self, canvas: pygame.Surface, camera: int) -> None:
        self.particles.draw(canvas, 0, -camera)
        for popup in self._popups:
            rect = popup.image.get_rect(center=(popup.x - camera, popup.y - popup.age))
            canvas.blit(popup.image, rect.clamp(_POPUP_AREA))
        if self._tick < self._flash_until and not self._ui.calm:
            canvas.fblits(_flash())

    def draw_remark(self, canvas: pygame.Surface) -> None:
        """Draw the current remark, or else the text of the sign that the hero is passing."""
        _, x, text, tone = self._ui.translator, self._run.hero.x, self._remark, theme.BUTTON
        if self._tick >= self._remark_until:
            near = [sign for at, sign in self._signs.items() if -_SIGN_REACH < at - x < _SIGN_REACH]
            text, tone = _(near[0]) if near else "", theme.PAPER
        if text:
            self._remark_drawn.draw(canvas, (text, tone), partial(_draw_remark, text, tone))

    def draw_banner(self, canvas: pygame.Surface) -> bool:
        """Draw the banner that replaces the footer after a find. Returns False if there is none."""
        banner = self._banner
        if banner is None or (age := self._tick - banner.since) > _BANNER_TICKS:
            return False
        rise = round(14 * (1 - ease_out(age, 16)))
        self._banner_drawn.draw(canvas, (banner, rise), partial(_draw_banner, banner, rise))
        return True


@CACHES.keep
def _flash() -> list[Blit]:
    """A white frame round the view."""
    edges = uncovered(VIEW, VIEW.inflate(-48, -48))
    return [(band_of(palette.WHITE, edge.size), edge.topleft) for edge in edges]


def _sparkle() -> Frames:
    return [icon(f"sparkle_{n}") for n in range(3)]


def _draw_remark(text: str, tone: theme.Tone, canvas: pygame.Surface) -> None:
    label = _remark_label(text, tone)
    theme.panel(canvas, label.box.inflate(16, 8), tone)
    label.paint(canvas)


def _draw_banner(banner: _Banner, rise: int, canvas: pygame.Surface) -> None:
    flood(canvas, palette.GOLD, _STRIP)
    theme.place(
        canvas, banner.picture, midright=(banner.label.box.left - 6, _STRIP.top + 14 - rise)
    )
    banner.label.paint(canvas)
