"""Answering by laying word cards in order."""

from functools import partial
from random import Random

import pygame

from kiosk.base.controls import Button, Input
from kiosk.base.formulas import has_formula
from kiosk.engine.layout import text_width
from kiosk.engine.motion import ease_out
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.cards import cards_of
from kiosk.packs.forms.sentence import RULES, Laid
from kiosk.packs.other_scripts import runs_from_the_right
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import INNER_WIDTH, content_area, height_of
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import Repeater, Trigger, pointed_at
from kiosk.ui.keyboard import draw_field
from kiosk.ui.keys import AnswerKeys

_CARD_HEIGHT, _GAP, _NARROWEST = 30, 4, 40
_TALLEST_CARD = 50
_TALLEST_TABLE, _TALLEST_FIELD = 108, 56
_FLIGHT_TICKS = 8


class SentenceForm(FormView):
    """The cursor visits the cards that are still on the table, and then the OK button."""

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        super().__init__(ui, task, keys)
        self.cards = task.pieces
        self.done = len(self.cards)
        """The cursor's index on the OK button."""
        self.laid: list[int] = []
        self.index = 0
        self._first_card = cards_of(task.question.answer)[0]
        self._stick, self._undo, self._trigger = Repeater(), Repeater(Button.B), Trigger()
        self._steered = False
        self._since_laid = _FLIGHT_TICKS
        self._first_row, self._table_drawn = 0, Recording()
        size = ui.aids.size(16)
        formulas = (height_of(card, INNER_WIDTH, size) for card in self.cards if has_formula(card))
        height = min(_TALLEST_CARD, max(_CARD_HEIGHT, max(formulas, default=0) + 6))
        self._pitch = height + _GAP
        self._most_rows = _TALLEST_TABLE // self._pitch
        widths = [text_width(ui.aids.spaced(card), size) + 22 for card in self.cards]
        self._slots = _flow([*widths, 60], height)
        self._from_the_right = runs_from_the_right(task.question.answer)
        if self._from_the_right:
            for slot in self._slots:
                slot.right = INNER_WIDTH - slot.left
        self._rows = self._slots[-1].top // self._pitch + 1
        table = min(self._rows, self._most_rows) * self._pitch
        field = min(_TALLEST_FIELD, height_of(" ".join(self.cards), INNER_WIDTH - 20) + 14)
        self.area = area = content_area(self._prompt.height(INNER_WIDTH) + field + table + 6)
        self._table = pygame.Rect(area.left, area.bottom - table + _GAP, area.width, table - _GAP)
        self._field = pygame.Rect(area.left, self._table.top - field - 6, area.width, field)

    @property
    def sentence(self) -> Laid:
        return Laid(tuple(self.cards[index] for index in self.laid))

    @property
    def is_blank(self) -> bool:
        return not self.laid

    def reveal_hint(self, rng: Random) -> bool:
        """Lay the first card."""
        self.laid, self.index = [], self.cards.index(self._first_card)
        self._lay()
        return True

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [
            theme.Hint(theme.STICK, _("Move")),
            theme.Hint(theme.A, _("Done") if self.index == self.done else _("Place card")),
            theme.Hint(theme.B, _("Take back")),
        ]

    def update(self, pad: Input) -> Laid | None:
        self._since_laid += 1
        step = self._stick.step(pad)
        if any(step):
            self.index, self._steered = self.neighbour(self.index, *step), True
            self._ui.audio.play(sounds.MOVE)
        if self._undo.fired(pad) and self.laid and Button.A not in pad.held:
            self.index = self.laid.pop()
            self._since_laid = _FLIGHT_TICKS
            self._ui.audio.play(sounds.ERASE)
        corners = self._arrows.values() if pad.pointer else ()
        arrows = [pygame.Rect(corner, (0, 0)).inflate(28, 28) for corner in corners]
        if (arrow := pointed_at(arrows, pad)) is not None:
            self._first_row += list(self._arrows)[arrow]
            self.index = next(n for n in range(self.done + 1) if self._in_view(n))
            return None
        stops = [n for n in self._stops() if self._in_view(n)] if pad.pointer else []
        hit = pointed_at([self._rect(n) for n in stops], pad)
        if hit is not None:
            self.index = stops[hit]
        on_done = self.index == self.done
        if self._trigger.pulled(pad, aimed=on_done) or (on_done and hit is not None):
            if self.laid:
                return self.sentence
            self._ui.audio.play(sounds.DENIED)
        elif not on_done and (hit is not None or Button.A in pad.pressed):
            self._lay()
        row = self._slots[self.index].top // self._pitch
        self._first_row = min(row, max(self._first_row, row - self._most_rows + 1))
        return None

    def _lay(self) -> None:
        if self.index in self.laid:
            self._ui.audio.play(sounds.DENIED)
            return
        self.laid.append(self.index)
        self._since_laid = 0
        self._ui.audio.play(sounds.CARD)
        left = self._stops()[:-1]
        full_stop = self.cards[self.index].rstrip('“”"» ').endswith(tuple(".!?؟۔。！？"))
        ended = full_stop and len(self.laid) > len(left)
        # Only someone who has steered is taken to OK, so that A alone can never answer.
        if self._steered and (ended or not left):
            self.index = self.done
        elif left:
            self.index = next((n for n in left if n > self.index), left[-1])

    def _stops(self) -> list[int]:
        return [n for n in range(self.done + 1) if n not in self.laid]

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        stops = self._stops()
        if dy:
            here = self._slots[index]
            height = self._rows * self._pitch

            def distance(n: int) -> tuple[int, int]:
                there = self._slots[n]
                return (there.top - here.top) * dy % height or height, abs(
                    there.centerx - here.centerx
                )

            index = min(stops, key=distance)
        if dx:
            onwards = -dx if self._from_the_right else dx
            index = min(stops, key=lambda n: ((n - index) * onwards - 1) % (self.done + 1))
        return index

    def _rect(self, index: int) -> pygame.Rect:
        return self._slots[index].move(
            self._table.left, self._table.top - self._first_row * self._pitch
        )

    @property
    def _arrows(self) -> dict[int, tuple[int, int]]:
        """The position of each scroll arrow that is showing, by its step (-1 or 1)."""
        corners = {-1: self._table.topright, 1: self._table.bottomright}
        return {
            s: at
            for s, at in corners.items()
            if 0 <= self._first_row + s <= self._rows - self._most_rows
        }

    def _in_view(self, index: int) -> bool:
        return self._table.contains(self._rect(index))

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        area = self.area
        prompt_box = (area.topleft, (area.width, self._field.top - area.top - 2))
        self._prompt.draw(canvas, prompt_box, tick)
        draw_field(
            canvas, self.sentence.text, self._field, tick, from_the_right=self._from_the_right
        )
        state = *self.laid, self.index, self._first_row, self._trigger.down
        self._table_drawn.draw(canvas, state, partial(self._draw_cards, tick))
        if self._since_laid < _FLIGHT_TICKS:
            rect = self._rect(self.laid[-1])
            rise = (self._field.top - rect.top) * ease_out(self._since_laid, _FLIGHT_TICKS)
            theme.panel(canvas, rect.move(0, rise), theme.PAPER)
        for step, corner in self._arrows.items():
            theme.place(canvas, icon("arrow_up" if step < 0 else "arrow_down"), center=corner)
        if right:
            theme.place(canvas, icon("tick", 4), center=self._field.move(-16, 4).topright)

    def _draw_cards(self, tick: int, canvas: pygame.Surface) -> None:
        for index in filter(self._in_view, range(self.done + 1)):
            rect = self._rect(index)
            if index in self.laid:
                theme.panel(canvas, rect, theme.WELL)
                continue
            tone = theme.GOOD if index == self.done else theme.BUTTON
            if index == self.index:
                tone, rect = theme.PRESSED if self._trigger.down else theme.FOCUS, rect.move(0, -2)
            theme.panel(canvas, rect, tone)
            label = self._ui.aids.spaced(self.cards[index]) if index < self.done else "OK"
            write(
                canvas,
                label,
                rect.inflate(-12, -4),
                Style(tone.text, self._ui.aids.size(16), CENTRE),
                tick,
            )

    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        question = self._question
        cards = cards_of(question.answer)
        if not right:
            tries = [cards[::-1], cards[1:], *([card] for card in self.cards)]
            wrong = (t for t in tries if t and not RULES.judge(question, Laid(tuple(t))).right)
            cards = next(wrong, cards)
        while [self.cards[n] for n in self.laid] != cards[: len(self.laid)]:
            yield from auto.tap(Button.B)
        for card in cards[len(self.laid) :]:

            def is_card(index: int, card: str = card) -> bool:
                return index < self.done and index not in self.laid and self.cards[index] == card

            yield from auto.steer(self.index, self.neighbour, is_card)
            yield from auto.tap(Button.A)
        yield from auto.steer(self.index, self.neighbour, lambda index: index == self.done)
        yield from auto.tap(Button.A)


def _flow(widths: list[int], height: int) -> list[pygame.Rect]:
    """Lay boxes out like words on a page, each row centred."""
    rows: list[list[pygame.Rect]] = [[]]
    for wanted in widths:
        width = min(max(wanted, _NARROWEST), INNER_WIDTH)
        x = rows[-1][-1].right + _GAP if rows[-1] else 0
        if x + width > INNER_WIDTH:
            rows.append([])
            x = 0
        rows[-1].append(pygame.Rect(x, (len(rows) - 1) * (height + _GAP), width, height))
    return [slot.move((INNER_WIDTH - row[-1].right) // 2, 0) for row in rows for slot in row]
