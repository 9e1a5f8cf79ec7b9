"""All that moves while items are sorted. It follows the throws, and never holds one up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from kiosk.base.controls import Button, direction
from kiosk.engine import palette
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import approach, arc, ease_out, shiver, wave
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.recording import Recording, record_again
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.model import Question
from kiosk.ui import theme
from kiosk.ui.art import depot
from kiosk.ui.context import UiContext
from kiosk.ui.forms.groups import effects
from kiosk.ui.forms.groups.bins import EYE_ROOM, HEADROOM, BinLook, paint_ahead
from kiosk.ui.forms.groups.layout import CARD_RIM, DepotLayout
from kiosk.ui.pictures import CARD, scaled
from kiosk.ui.prompt import draw_answer

FLIGHT_TICKS = 18
_ARRIVAL_TICKS, _GULP_TICKS, _SPRING_TICKS, _REFUSAL_TICKS = 8, 16, 8, 14
_LONG_AGO = -1000
_PARCEL_PITCH, _LEAN = 24, 8
_SLIP_WIDTH, _SLIP_LINE, _THUMBNAIL = 26, 15, (22, 18)
_GAZES = {Button.LEFT: "side", Button.RIGHT: "side", Button.UP: "down", Button.DOWN: "up"}
_RISES = {Button.LEFT: 52, Button.RIGHT: 52, Button.UP: 44, Button.DOWN: 26}


@dataclass
class _Thrown:
    bin: int
    since: int
    card: pygame.Surface | None
    """How the item looks, as long as it is in the air."""


class Depot:
    def __init__(
        self,
        ui: UiContext,
        question: Question,
        items: Sequence[str],
        looks: Sequence[BinLook],
        layout: DepotLayout,
    ) -> None:
        self._ui, self._question, self._items = ui, question, items
        self._looks, self._layout = looks, layout
        self._thrown: list[_Thrown] = []
        self._now, self._arrived, self._refused = 0, _LONG_AGO, _LONG_AGO
        self._came_from = layout.belt.topright
        self._gulped = [_LONG_AGO] * len(looks)
        self._bins_drawn = [(Recording(), Recording()) for _ in looks]
        self._card_drawn = Recording()
        self._feed = -2.0 * _PARCEL_PITCH
        """How far the belt has moved."""
        self._particles, self._scraps = Particles(), confetti(palette.SAND, palette.TAN)
        ui.audio.prepare(*effects.EFFECTS)

    def throw(self, into: int, delay: int = 0) -> None:
        box = self._layout.cards[len(self._thrown)].move_to(topleft=(0, 0))
        self._draw_item(card := theme.panel_picture(*box.size, CARD), len(self._thrown), box, 0)
        self._thrown.append(_Thrown(into, self._now + delay, card))
        self._ui.audio.play(effects.THROW)
        self._arrived, self._came_from = self._now, self._layout.belt.topright
        if len(self._thrown) < len(self._items):
            for n in range(4):
                at, speed = self._layout.belt.move(-8, -8).topright, (n - 1.5, -2 - n % 2)
                self._particles.toss(self._scraps[n % 2], at, speed, gravity=0.3, life=18)

    def take_back(self) -> None:
        out_of = self._thrown.pop().bin
        self._arrived = self._gulped[out_of] = self._now
        self._came_from = self._layout.bins[out_of].midtop
        self._ui.audio.play(effects.TAKE_BACK)

    def refuse(self) -> None:
        """Shake the item and point to the bins, because a press has led nowhere."""
        self._refused = self._now

    def update(self) -> None:
        self._now += 1
        self._feed = approach(self._feed, len(self._thrown) * _PARCEL_PITCH, 0.2)
        self._particles.update()
        for number, thrown in enumerate(self._thrown):
            if thrown.card and self._now - thrown.since >= FLIGHT_TICKS:
                self._land(number, thrown)

    def _land(self, number: int, thrown: _Thrown) -> None:
        thrown.card, self._gulped[thrown.bin] = None, self._now
        self._ui.audio.play(effects.LANDINGS[number - len(self._items)])
        if number == len(self._items) - 1:
            self._ui.audio.play(effects.ALL_THROWN)
        box, dust = self._layout.bins[thrown.bin], depot.dust()
        for way in (-1, 1):
            foot = (box.centerx + way * (box.width // 2 - 8), box.bottom - 4)
            self._particles.toss(dust, foot, (way * 0.7, -0.3), life=20)
            for speed in (0.7, 1.8):
                at = (box.centerx + way * 20, box.top - 10)
                self._particles.toss(dust, at, (way * speed, speed / 2 - 1.7), life=22)

    def painting_ahead(self) -> Iterator[None]:
        self._room()
        yield
        yield from paint_ahead(self._looks, self._layout.bins)

    def _room(self) -> pygame.Surface:
        layout, window = self._layout, not self._question.cue
        floor = layout.floor - layout.room.top
        return depot.room(layout.room.size, floor, layout.shelf, window=window)

    def draw(self, canvas: pygame.Surface, tick: int, aim: Button, *, cheering: bool) -> None:
        """`aim` is the push that is about to throw. The flights are drawn by themselves."""
        layout, room = self._layout, self._layout.room
        canvas.blit(self._room(), room)
        self._draw_feed(canvas)
        if (turn := len(self._thrown)) < len(self._items):
            self._draw_arrows(canvas, layout.cards[turn])
        for index in range(len(self._looks)):
            self._draw_bin(canvas, index, tick, aim, cheering=cheering)
        if not layout.has_cellar:
            spring = depot.sprite(f"spring_{int(self._now - self._arrived < _SPRING_TICKS // 2)}")
            theme.place(canvas, spring, midbottom=(room.centerx, layout.floor))
        if turn < len(self._items):
            self._draw_turn(canvas, turn, aim)

    def draw_flights(self, canvas: pygame.Surface) -> None:
        for start, thrown in zip(self._layout.cards, self._thrown, strict=False):
            if thrown.card and (age := self._now - thrown.since) >= 0:
                push, share = self._looks[thrown.bin].push, age / FLIGHT_TICKS
                at = pygame.Vector2(start.center).lerp(self._layout.bins[thrown.bin].midtop, share)
                at.y -= _RISES[push] * arc(age, FLIGHT_TICKS) + 8 * share
                zoom = 1 - (1 - 32 / max(start.size)) * ease_out(age, 1.4 * FLIGHT_TICKS)
                spin = share * (-200 if push is Button.RIGHT else 200)
                card = pygame.transform.rotate(pygame.transform.scale_by(thrown.card, zoom), spin)
                theme.place(canvas, card, center=(at.x, at.y))
        self._particles.draw(canvas)

    def _draw_feed(self, canvas: pygame.Surface) -> None:
        belt = self._layout.belt
        canvas.blit(depot.belt(belt.width, int(self._feed / 4) % 2), belt)
        for number in range(len(self._thrown) + 1, len(self._items)):
            x = belt.right - 4 - number * _PARCEL_PITCH + round(self._feed)
            parcel, hidden = depot.sprite(f"parcel_{number % 3}"), max(0, belt.left - x)
            hop = round(2 * arc((self._now - 6 * number) % 120, 10))
            at = (x + hidden, belt.top - parcel.height - hop)
            canvas.blit(parcel, at, (hidden, 0, *parcel.size))

    @property
    def _refusal(self) -> int:
        return shiver(self._now - self._refused, _REFUSAL_TICKS, 4)

    def _draw_arrows(self, canvas: pygame.Surface, card: pygame.Rect) -> None:
        sway = wave(self._now, 50, 2) + self._refusal
        for look in self._looks:
            x, y = direction(look.push)
            x, y = x * (card.width // 2 + 12 + sway), y * (card.height // 2 + 7 + sway)
            theme.place(canvas, look.arrow, center=(card.centerx + x, card.centery + y))

    def _draw_turn(self, canvas: pygame.Surface, turn: int, aim: Button) -> None:
        rest, age = self._layout.cards[turn], self._now - max(0, self._arrived)
        away = pygame.Vector2(self._came_from) - rest.center
        offset = away.clamp_magnitude(40) * (1 - ease_out(age, _ARRIVAL_TICKS))
        offset += pygame.Vector2(direction(aim)) * _LEAN
        offset.x += 0 if self._ui.calm else self._refusal
        box = rest.move(offset)
        paint = partial(self._draw_card, turn, box, age + 1)
        self._card_drawn.draw(canvas, turn, paint, age + 1, box.top, box.left)
        following = min(turn + 1, len(self._items) - 1)
        if picture := self._question.picture_of(self._items[following]):  # ready when it is due
            box = self._layout.cards[following].inflate(-2 * CARD_RIM, -2 * CARD_RIM)
            scaled(self._ui.media, picture, box.size)

    def _draw_card(self, number: int, box: pygame.Rect, tick: int, canvas: pygame.Surface) -> None:
        theme.panel(canvas, box, CARD)
        self._draw_item(canvas, number, box, tick)

    def _draw_item(self, canvas: pygame.Surface, number: int, box: pygame.Rect, tick: int) -> None:
        item, aids = self._items[number], self._ui.aids
        shown = item if self._question.picture_of(item) else aids.spaced(item)
        inner, style = (
            box.inflate(-2 * CARD_RIM, -2 * CARD_RIM),
            Style(palette.INK, aids.size(24), CENTRE),
        )
        draw_answer(canvas, self._ui, self._question, shown, inner, style, tick, rim=None)

    def _draw_bin(
        self, canvas: pygame.Surface, index: int, tick: int, aim: Button, *, cheering: bool
    ) -> None:
        look = self._looks[index]
        since = _GULP_TICKS if cheering else self._now - self._gulped[index]
        box = self._layout.bins[index].move(0, round(4 * arc(since, 6) - 4 * arc(since - 6, 10)))
        own = [(self._items[n], t) for n, t in enumerate(self._thrown) if t.bin == index]
        if cheering:
            eyes = "glad"
        elif look.push == aim or any(thrown.card for _, thrown in own):
            eyes = "wide"
        elif since < _GULP_TICKS or (self._now + 67 * index) % 230 >= 224:
            eyes = "shut"
        else:
            eyes = _GAZES[look.push]
        landed = [item for item, thrown in own if cheering or not thrown.card]
        hop = 4 * round(2 * arc(since, 12))

        def paint_inside(canvas: pygame.Surface) -> None:
            look.draw_mouth(canvas, box)
            if landed:
                self._draw_slips(canvas, landed, box, hop)

        inside, front = self._bins_drawn[index]
        is_cramped = box.top - HEADROOM - 4 - hop < self._layout.prompt.bottom
        inside.draw(canvas, (hop, is_cramped and box.top, *landed), paint_inside, top=box.top)
        paint_front = partial(look.draw_front, box=box, eyes=eyes, tick=tick, arrow=True)
        front.draw(canvas, eyes, paint_front, top=box.top)

    def _draw_slips(
        self, canvas: pygame.Surface, items: Sequence[str], box: pygame.Rect, hop: int
    ) -> None:
        """Each item sticks out of the bin. The last one can be read, if there is room."""
        width, last = box.width - 2 * EYE_ROOM, items[-1]
        wide = self._slip_width(last, width - 4 * (len(items) - 1))
        pitch = min(_THUMBNAIL[0] + 6, (width - wide) // max(1, len(items) - 1))
        left = box.centerx - (wide + pitch * (len(items) - 1)) // 2
        for n, item in enumerate(items):
            is_last = n == len(items) - 1
            top = box.top - HEADROOM - 4 - (hop if is_last else -2 * (n % 2))
            top = max(top, self._layout.prompt.bottom)
            slip = pygame.Rect(
                left + n * pitch, top, wide if is_last else _SLIP_WIDTH, box.top - top
            )
            canvas.fill(palette.INK, slip)
            canvas.fill(CARD.face if is_last else palette.MIST, slip.inflate(-2, -2))
            if picture := self._question.picture_of(item):
                if thumbnail := scaled(self._ui.media, picture, _THUMBNAIL):
                    theme.place(canvas, thumbnail, midtop=slip.move(0, 1).midtop)
                else:
                    record_again(canvas)
            elif is_last and wide > _SLIP_WIDTH:
                write(
                    canvas, item, (slip.left, top, wide, _SLIP_LINE), Style(palette.INK, 12, CENTRE)
                )
            else:
                for y, length in ((4, 18), (9, 12)):
                    canvas.fill(palette.STEEL, (slip.left + 4, top + y, length, 2))

    def _slip_width(self, item: str, room: int) -> int:
        wanted = max(_SLIP_WIDTH + 2, text_width(item, 12) + 8)
        fits = wanted <= room and wrap(item, room, 12).height <= _SLIP_LINE
        return wanted if fits and not self._question.picture_of(item) else _SLIP_WIDTH
