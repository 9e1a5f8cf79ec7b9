"""Answering by laying steps on a numbered track, from the first to the last."""

from functools import partial
from itertools import combinations
from random import Random

import pygame

from kiosk.base.controls import STICK, Button, Input, direction
from kiosk.engine.motion import ease_out, shiver, wave
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.forms.order import RULES, Ordered
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.order.art import LAID, Gliding, draw_card, draw_tip, draw_track, hops
from kiosk.ui.forms.order.layout import lay_out
from kiosk.ui.forms.order.solution import OrderSolution
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import Repeater, Trigger, pointed_at
from kiosk.ui.keys import AnswerKeys
from kiosk.ui.pictures import draw_picture

_LANDING, _SPARKLE_TICKS, _LONG_AGO = 7, 15, 100
_DOUBLE_TAP = 18
"""The OK button appears under the finger, so a second tap this soon is a slip."""


class OrderForm(FormView):
    """No card is aimed at at first, so A alone can never answer. The last card lays itself."""

    solution_view = OrderSolution

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        super().__init__(ui, task, keys)
        self.cards = task.pieces
        self.laid: list[int] = []
        self.index: int | None = None
        self._fixed = 0
        """So many cards were laid by a joker, and stay."""
        self._stick, self._undo, self._trigger = Repeater(), Repeater(Button.B), Trigger()
        self._dwell, self._since_laid, self._since_nudged = 0, _LONG_AGO, _LONG_AGO
        self.area, self._asked, self.board, self._preview = lay_out(task, self._prompt, ui.aids)
        self.cue_button = Button.UP if self.board.across else Button.LEFT
        self._targets, self._track = self.board.places(())
        self._gliding = Gliding(self._targets)
        self._track_drawn, self._cards_drawn = Recording(), [Recording() for _ in self.cards]

    @property
    def is_blank(self) -> bool:
        return len(self.laid) == self._fixed

    @property
    def is_complete(self) -> bool:
        return len(self.laid) == len(self.cards)

    @property
    def aimed_option(self) -> int | None:
        return self.index

    def _loose(self) -> list[int]:
        return [n for n in range(len(self.cards)) if n not in self.laid]

    def reveal_hint(self, rng: Random) -> bool:
        """Lay the first third of the steps."""
        self.laid, self.index, self._since_laid = [], None, 0
        self._fixed = len(self.cards) // 3
        for step in self._question.steps[: self._fixed]:
            self.laid.append(next(n for n in self._loose() if self.cards[n] == step))
        return True

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        back = theme.Hint(theme.B, _("Take back"))
        if self.is_complete:
            return [theme.Hint(theme.A, _("Done")), back]
        return [theme.Hint(theme.STICK, _("Choose")), theme.Hint(theme.A, _("Place card")), back]

    def neighbour(self, index: int | None, dx: int, dy: int) -> int | None:
        """The loose cards form a ring. Before any is aimed at, every push picks one."""
        step = (-dx if self.board.mirrored else dx) if self.board.across else dy
        if not (loose := self._loose()):
            return None
        if index is None:
            return loose[-1 if step < 0 else 0]
        return loose[(loose.index(index) + step) % len(loose)]

    def update(self, pad: Input) -> Ordered | None:
        self._dwell += 1
        self._since_laid += 1
        self._since_nudged += 1
        self._steer(pad)
        if self._undo.fired(pad) and not self.is_blank and Button.A not in pad.held:
            self._take_back(len(self.laid) - 1)
        is_offered = self.is_complete and self._since_laid > _DOUBLE_TAP
        on_button = is_offered and pointed_at([self.board.button], pad) is not None
        if self._trigger.pulled(pad, aimed=self.is_complete) or on_button:
            return Ordered(tuple(self.cards[n] for n in self.laid))
        if (hit := pointed_at(self._targets, pad)) is not None:
            self._tap(hit)
        elif Button.A in pad.pressed and Button.B not in pad.held and not self.is_complete:
            self._lay(self.index)
        self._targets, self._track = self.board.places(self.laid, self.index)
        self._gliding.follow(self._targets)
        return None

    def _steer(self, pad: Input) -> None:
        if not any(step := self._stick.step(pad)):
            return
        if (index := self.neighbour(self.index, *step)) != self.index:
            self.index, self._dwell = index, 0
            self._ui.audio.play(sounds.MOVE)
        elif pad.pressed & STICK and not all(direction(pad.held)):
            self._nudge()

    def _nudge(self) -> None:
        self._ui.audio.play(sounds.DENIED)
        self._since_nudged = 0

    def _tap(self, card: int) -> None:
        if card not in self.laid:
            self._lay(card)
        elif self.laid.index(card) >= self._fixed:
            self._take_back(self.laid.index(card))
        else:
            self._nudge()

    def _lay(self, card: int | None) -> None:
        if card is None:
            self._nudge()
            return
        self.laid.append(card)
        self._since_laid = self._dwell = 0
        if len(loose := self._loose()) == 1:
            self.laid, self.index = [*self.laid, *loose], None
            self._ui.audio.play(sounds.ORDER_COMPLETE)
        else:
            self.index = next((n for n in loose if n > card), loose[-1])
            self._ui.audio.play(sounds.STEPS_LAID[len(self.laid) - 1])

    def _take_back(self, place: int) -> None:
        """Take back the card at this place, and all after it."""
        place = min(place, len(self.cards) - 2)
        self.laid, self.index = self.laid[:place], self.laid[place]
        self._since_laid, self._dwell = _LONG_AGO, 0
        self._ui.audio.play(sounds.ERASE)

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        laid, count, landed = self.laid, len(self.cards), self._since_laid - _LANDING
        self._prompt.draw(canvas, self._asked, tick)
        rects, lifts = (
            self._targets if right else self._gliding.rects,
            hops(count, len(laid), tick, landed),
        )
        for place, rect in enumerate(self._track):
            if place >= len(laid) or rects[laid[place]] != rect:
                theme.panel(canvas, rect, theme.WELL)
        state = len(laid), right, lifts, *self._track
        self._track_drawn.draw(canvas, state, partial(self._draw_track, lifts, right))
        if self.is_complete:
            self._draw_button(canvas, tick, right=right)
        self._draw_cards(canvas, rects, tick, right=right)
        self._draw_cursor(canvas, tick)
        if laid and 0 <= landed < _SPARKLE_TICKS and not right:
            self._draw_sparkles(canvas, self._track[len(laid) - 1], landed)
        if self.spoken_option is not None and self.spoken_option not in laid:
            beside = self._beside(self._gliding.rects[self.spoken_option], 14)
            theme.place(canvas, icon(f"sound_{tick // 8 % 3}"), center=beside)

    def _draw_track(self, lifts: tuple[int, ...], right: bool, canvas: pygame.Surface) -> None:
        tone = theme.GOOD if right else LAID
        draw_track(canvas, self.board, self._track, len(self.laid), tone, lifts)

    def _draw_card(
        self, canvas: pygame.Surface, card: int, rect: pygame.Rect, tone: theme.Tone, tick: int
    ) -> None:
        paint = partial(
            draw_card, ui=self._ui, board=self.board, card=card, rect=rect, tone=tone, tick=tick
        )
        self._cards_drawn[card].draw(canvas, (tone, rect.size), paint, tick, rect.top, rect.left)

    def _draw_cards(
        self, canvas: pygame.Surface, rects: list[pygame.Rect], tick: int, *, right: bool
    ) -> None:
        board, laid, tone = self.board, self.laid, theme.GOOD if right else LAID
        for n in self._loose()[:tick]:  # dealt one a tick, as long texts are slow to set
            if n != self.index:
                self._draw_card(canvas, n, rects[n], theme.BUTTON, tick)
        for place, n in sorted(enumerate(laid), key=lambda at: rects[at[1]] != self._track[at[0]]):
            own = theme.GOOD if place < self._fixed else tone
            self._draw_card(canvas, n, rects[n], own, tick)
        for place, n in enumerate(laid[: len(self.cards) - 1]):
            if rects[n] == self._track[place]:
                draw_tip(canvas, board, rects[n], theme.GOOD if place < self._fixed else tone)

    def _draw_cursor(self, canvas: pygame.Surface, tick: int) -> None:
        board, shake = self.board, shiver(self._since_nudged, 16, 4)
        if self.is_complete:
            return
        if self.index is None:
            if self.spoken_option is None or shake:
                self._draw_invitation(canvas, shake, wave(tick, 50, 2))
            return
        if self._preview and (picture := self._question.picture_of(self.cards[self.index])):
            draw_picture(canvas, self._ui.media, picture, self._preview)
        rect, slide = self._gliding.rects[self.index], round(6 * (1 - ease_out(self._dwell, 8)))
        rect = rect.move(shake, -2 * board.across)
        reading = self._dwell + 1 if board.is_squeezed else tick
        self._draw_card(canvas, self.index, rect, theme.FOCUS, reading)
        x, y = self._beside(rect, 12 - slide + wave(tick, 40, 1.5))
        onwards = "arrow_left" if board.mirrored else "arrow_right"
        if self.spoken_option != self.index:
            theme.place(canvas, icon("arrow_up" if board.across else onwards), center=(x, y))

    def _beside(self, rect: pygame.Rect, distance: int) -> tuple[int, int]:
        """A point between a loose card and the track."""
        if self.board.across:
            return rect.centerx, rect.top - distance
        if self.board.mirrored == self.board.has_table:
            return rect.left - distance, rect.centery
        return rect.right + distance, rect.centery

    def _draw_invitation(self, canvas: pygame.Surface, shake: int, sway: int) -> None:
        first, *others = (self._targets[n] for n in self._loose())
        x, y = self._beside(first.unionall(others), 13)
        theme.place(canvas, icon("joystick"), center=(x + shake, y))
        across = self.board.across
        for side, name in ((-1, "left" if across else "up"), (1, "right" if across else "down")):
            far = side * (22 + sway)
            at = (x + shake + far * across, y + far * (not across))
            theme.place(canvas, icon(f"arrow_{name}"), center=at)

    def _draw_button(self, canvas: pygame.Surface, tick: int, *, right: bool) -> None:
        if right:
            theme.place(canvas, icon("tick", 4), center=self.board.button.center)
            return
        rect = self.board.button.move(shiver(self._since_nudged, 16, 4), wave(tick, 50, 1.5))
        tone = theme.PRESSED if self._trigger.down else theme.FOCUS
        theme.panel(canvas, rect, tone)
        write(canvas, "OK", rect.inflate(-8, -8), Style(tone.text, 20, CENTRE, heavy=True))

    def _draw_sparkles(self, canvas: pygame.Surface, place: pygame.Rect, since: int) -> None:
        spread = place.inflate(since, since)
        for corner in (spread.topleft, spread.topright, spread.bottomleft, spread.bottomright):
            theme.place(canvas, icon(f"sparkle_{since * 3 // _SPARKLE_TICKS}"), center=corner)

    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        steps = list(self._question.steps)
        if not right:
            swaps = list(combinations(range(self._fixed, len(steps)), 2))
            tries = (_swapped(steps, *pair) for pair in auto.rng.sample(swaps, len(swaps)))
            wrong = (t for t in tries if not RULES.judge(self._question, Ordered(tuple(t))).right)
            steps = next(wrong, steps)
        while [self.cards[n] for n in self.laid] != steps[: len(self.laid)]:
            yield from auto.tap(Button.B)
        while not self.is_complete:
            if self.index is None:
                yield from auto.tap(Button.RIGHT if self.board.across else Button.DOWN)
            wanted = {n for n in self._loose() if self.cards[n] == steps[len(self.laid)]}
            yield from auto.steer(self.index, self.neighbour, wanted.__contains__)
            yield from auto.tap(Button.A)
        yield from auto.wait(2 * auto.pace)
        yield from auto.tap(Button.A)


def _swapped(steps: list[str], one: int, other: int) -> list[str]:
    return [steps[{one: other, other: one}.get(n, n)] for n in range(len(steps))]
