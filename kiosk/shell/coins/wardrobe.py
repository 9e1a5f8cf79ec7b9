"""The wardrobe: trying things on, buying them, wearing them and taking them off."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.base.controls import Button, Input
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, shiver, wave
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.learning.purse import Purse
from kiosk.learning.wardrobe import Slot, Thing, bare, dressed, worn_in
from kiosk.shell.coins.amounts import PURSE, draw_purse, spinning_coin
from kiosk.shell.coins.grid import AREA, ThingGrid
from kiosk.shell.coins.purchase import Purchase
from kiosk.shell.coins.stand import Stand
from kiosk.ui import sounds, spotlight, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard, Repeater, pointed_at
from kiosk.ui.menu import Menu
from kiosk.ui.page import BODY, Action, Badge, Page

_SLOTS = {
    Slot.HAT: N_("Hats"),
    Slot.COLOUR: N_("Colours"),
    Slot.TRAIL: N_("Trails"),
    Slot.POSE: N_("Victory poses"),
    Slot.FRAME: N_("Name frames"),
}
_STAND = pygame.Rect(BODY.topleft, (216, BODY.height))
_TABS = [pygame.Rect(AREA.left + n * 58, 14, 54, 40) for n in range(len(_SLOTS))]
_CAPTION = pygame.Rect(AREA.left, AREA.bottom + 4, AREA.width, 40)
_NOTE = pygame.Rect(_STAND.left + 6, _STAND.top + 6, _STAND.width - 12, 24)
_PARTY_TICKS, _PAYING_TICKS = 110, 30
_FLIGHT_TICKS = 22


class Wardrobe(Page):
    heading_width, covered = _STAND.width, _STAND

    def __init__(self, ui: UiContext, badge: Badge, purse: Purse, back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Wardrobe"), back)
        self._purse, self._avatar, self._coins = purse, bare(badge.avatar), purse.coins
        self.stand = Stand(_STAND, badge.name, badge.avatar)
        self.in_tabs, self._tabs = False, Recording()
        self._note, self._captions = Recording(), Recording()
        self._purchase: Purchase | None = None
        self._stick, self._guard, self._confetti = Repeater(), Guard(), Particles()
        self._bought_at = self._refused_at = -_PARTY_TICKS
        self._paid = 0
        self._tried: Thing | Slot | None = None
        wanted = purse.next_thing
        self._open(wanted.slot if wanted else Slot.HAT)
        self.grid.select(self.grid.things.index(wanted) if wanted else 0)
        self._try_on()

    @property
    def menu(self) -> Menu:
        return self._purchase.menu if self._purchase else self.grid

    @property
    def _look(self) -> str:
        return self._purse.look(self._avatar)

    @property
    def _celebrating(self) -> bool:
        return self.age - self._bought_at < _PARTY_TICKS

    def enter(self) -> None:
        self.ui.audio.music(sounds.MENU)  # a celebration keeps its time after the idle warning

    def _open(self, slot: Slot) -> None:
        self.grid = ThingGrid(self.ui, slot, self._purse, self._avatar, self._use)

    def _turn(self, step: int) -> None:
        slots = list(_SLOTS)
        self.ui.audio.play(sounds.CARD)
        self._open(slots[(slots.index(self.grid.slot) + step) % len(slots)])

    def act(self, pad: Input) -> None:
        self.stand.update()
        self._confetti.update()
        if self._purchase:
            self._purchase.update(pad)
        elif self._celebrating:
            self._celebrate(self.age - self._bought_at)
        else:
            self._browse(self._guard.filter(pad))
        super().act(pad)

    def go_back(self) -> None:
        if self._purchase:
            self.ui.audio.play(sounds.BACK)
            self._close_purchase()
        else:
            super().go_back()

    def _browse(self, pad: Input) -> None:
        grid, (dx, dy) = self.grid, self._stick.step(pad)
        if dx or dy or pad.pressed or pad.pointer:
            self._steer(pad, dx, dy)
        elif not self.in_tabs:
            grid.move(0, 0)
        if not self._try_on():
            self.grid.paint_some()

    def _steer(self, pad: Input, dx: int, dy: int) -> None:
        grid = self.grid
        tab, tile = pointed_at(_TABS, pad), grid.pointed_at(pad)
        at_the_edge = grid.neighbour(grid.index, dx, dy) == grid.index
        if tab is not None:
            self._turn(tab - list(_SLOTS).index(grid.slot))
        elif tile is not None and (self.in_tabs or tile != grid.index):  # a first tap tries it on
            self.ui.audio.play(sounds.MOVE)
            self.in_tabs = False
            grid.select(tile)
        elif dx and not dy and (self.in_tabs or at_the_edge):
            self._turn(dx)
            self.grid.select(self.grid.columns - 1 if dx < 0 and not self.in_tabs else 0)
        elif (dy > 0 or Button.A in pad.pressed) if self.in_tabs else (dy < 0 and at_the_edge):
            self.ui.audio.play(sounds.MOVE)
            self.in_tabs = not self.in_tabs
        elif self.in_tabs:
            grid.page(pad)
        else:
            grid.move(dx, dy)
            grid.act(pad)

    def _try_on(self) -> bool:
        """Show the thing under the cursor on the hero. Returns whether that has changed."""
        thing = None if self.in_tabs else self.grid.thing
        if (thing or self.grid.slot) == self._tried:
            return False
        self._tried = thing or self.grid.slot
        self._show(dressed(self._look, [thing.id] if thing else []))
        return True

    def _show(self, look: str) -> None:
        needs_room = self.grid.slot in (Slot.TRAIL, Slot.POSE) or self._purse.owed > 0
        self.stand.dress(look, far=needs_room)
        if self.grid.slot is Slot.POSE and worn_in(Slot.POSE, look):
            self.stand.celebrate(for_ever=True)
        else:
            self.stand.rest()

    def _use(self, thing: Thing) -> None:
        purse = self._purse
        if purse.owns(thing):
            purse.take_off(thing.slot) if self._wears(thing) else purse.wear(thing)
            self.grid.take_stock()
            self._show(self._look)
        elif thing.price <= self._coins:
            buy, leave = partial(self._buy, thing), self._close_purchase
            self._purchase = Purchase(
                self.ui, thing, self._avatar, self._coins, buy=buy, leave=leave
            )
        else:
            self.ui.audio.play(sounds.DENIED)
            self._refused_at = self.age

    def _wears(self, thing: Thing) -> bool:
        return self.grid.worn == thing.id

    def _close_purchase(self) -> None:
        self._purchase, self._guard = None, Guard()

    def _buy(self, thing: Thing) -> None:
        self._close_purchase()
        self._purse.buy(thing)
        self._coins, self._paid, self._bought_at = self._purse.coins, thing.price, self.age
        self.grid.take_stock()

    def _celebrate(self, tick: int) -> None:
        """The coins fly from the purse to the hero, who then cheers in a shower of confetti."""
        chest = (_STAND.centerx, _STAND.centery)
        if tick < _PAYING_TICKS - 8 and tick % 3 == 1:
            self.ui.audio.play(sounds.COUNT)
            speed = (pygame.Vector2(chest) - PURSE.center) / _FLIGHT_TICKS
            turning = [spinning_coin(n) for n in range(15, 40, 5)]
            self._confetti.toss(turning, PURSE.center, (speed.x, speed.y), life=_FLIGHT_TICKS)
        if tick == _PAYING_TICKS:
            self.ui.audio.play(sounds.UNLOCK)
            self.stand.celebrate(for_ever=self.grid.slot is Slot.POSE)
        if tick >= _PAYING_TICKS and tick % 15 == 0:
            scraps = confetti(palette.GOLD, palette.CORAL, palette.MINT, palette.WHITE)
            self._confetti.burst(scraps, (chest[0] + wave(tick, 45, 60), 130), 18, force=6)

    def hints(self) -> Sequence[theme.Hint]:
        _, thing, (choose, ok, back) = self.ui.translator, self.grid.thing, super().hints()
        if self._purchase or self.in_tabs:
            return choose, ok, back
        if self._celebrating:
            return (back,)
        if self._purse.owns(thing):
            deed = _("Take off") if self._wears(thing) else _("Put on")
        elif thing.price <= self._coins:
            deed = _("Buy")
        else:
            return choose, back
        return choose, theme.Hint(theme.A, deed), back

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        bob = wave(self.age, 50, 1.4)
        self._tabs.draw(canvas, (self.grid.slot, self.in_tabs, bob), partial(self._draw_tabs, bob))
        unpaid = self._paid * (1 - ease_out(self.age - self._bought_at, _PAYING_TICKS))
        draw_purse(canvas, self._coins + round(unpaid), self.age)
        self._confetti.draw(canvas)

    def _draw_tabs(self, bob: int, canvas: pygame.Surface) -> None:
        for slot, rect in zip(_SLOTS, _TABS, strict=True):
            is_open = slot is self.grid.slot
            tone = theme.DARK if not is_open else theme.FOCUS if self.in_tabs else theme.PAPER
            theme.panel(canvas, rect, tone)
            y = rect.centery + bob * is_open
            theme.place(canvas, icon(f"slot_{slot}"), center=(rect.centerx, y))

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.stand.draw(canvas, spotlight.VIOLET if self._celebrating else spotlight.BLUE)
        if not self._celebrating:
            self._note.draw(canvas, (self._coins, self._purse.waiting), self._draw_note)
        if self._purchase:
            self._purchase.draw(canvas, self.age)
            return
        self.grid.draw(canvas, None if self.in_tabs else theme.FOCUS)
        shake = shiver(self.age - self._refused_at, 20, 5)
        key = self._tried, self.grid.worn, self._coins, self._celebrating, shake
        self._captions.draw(canvas, key, partial(self._draw_caption, shake))
        if self._celebrating and self.age - self._bought_at >= _PAYING_TICKS:
            drop = round(12 * ease_out(self.age - self._bought_at - _PAYING_TICKS, 12))
            shout = Style(palette.GOLD, 28, CENTRE, heavy=True, outline=2)
            _ = self.ui.translator
            write(canvas, _("It’s yours!"), (_STAND.left, _STAND.top - 8 + drop, 216, 36), shout)

    def _draw_caption(self, shake: int, canvas: pygame.Surface) -> None:
        name, state, colour = self._caption()
        theme.panel(canvas, _CAPTION, theme.GOOD if self._celebrating else theme.DARK)
        box = pygame.Rect(_CAPTION.left + 12, _CAPTION.top + 6, 186, 28)
        write(canvas, name, box, Style(size=18, heavy=True))
        write(canvas, state, (box.right + 10 + shake, box.top, 156, 28), Style(colour, 15, RIGHT))

    def _draw_note(self, canvas: pygame.Surface) -> None:
        """Why the purse holds less than the pupil may expect."""
        _, purse, rect = self.ui.translator, self._purse, _NOTE.copy()
        if purse.owed:
            rect.height = 60
            note = _(
                "Some coins were counted twice. You keep everything!"
                " The next {coins} make up for it.",
                coins=purse.owed,
            )
        elif purse.waiting:
            note = _("On their way to you: {coins}", coins=purse.waiting)
        else:
            return
        theme.panel(canvas, rect)
        write(canvas, note, rect.inflate(-10, -8), Style(palette.CREAM, 13, CENTRE))

    def _caption(self) -> tuple[str, str, palette.Colour]:
        """The name of what is under the cursor, and what there is to say about it."""
        _, purse, thing = self.ui.translator, self._purse, self.grid.thing
        if self.in_tabs:
            things = self.grid.things
            count = sum(map(purse.owns, things))
            owned = _("You have {count} of {total}.", count=count, total=len(things))
            return _(_SLOTS[self.grid.slot]), owned, palette.MIST
        if purse.owns(thing):
            state = _("You are wearing it.") if self._wears(thing) else _("In your wardrobe")
            return _(thing.name), state, palette.LIME
        if (missing := thing.price + purse.owed - self._coins) > 0:
            return _(thing.name), _("Still to earn: {coins}", coins=missing), palette.PINK
        return _(thing.name), _("You can buy it!"), palette.GOLD
