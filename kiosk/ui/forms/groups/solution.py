"""The solution of a sorting question: each bin below the items that belong in it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from kiosk.base.controls import Input, direction
from kiosk.engine import palette
from kiosk.engine.layout import fit, text_width, wrap
from kiosk.engine.mixed_layout import UNLIMITED
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, Style, block
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.forms.groups.bins import HEADROOM, RIMS, looks_of, paint_ahead
from kiosk.ui.forms.solution_view import SolutionView
from kiosk.ui.input_filters import Flicks, pointed_at
from kiosk.ui.pictures import CARD
from kiosk.ui.prompt import draw_answer

_GAP, _RIM, _MARK_ROOM = 2, 4, 22
_BETWEEN_BINS, _BIN_WIDTH, _NARROWEST = 8, 200, 112
_PICTURE_HEIGHT, _LOWEST = 68, 24


class GroupsSolution(SolutionView):
    """An item that the pupil threw elsewhere is yellow, and has a sign."""

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        super().__init__(ui, task, verdict)
        self._drawn = Recording()
        question, self._size = task.question, ui.aids.size(16)
        self._looks = looks_of(ui, question)
        self._piles = [[i for i in task.pieces if i in own.items] for own in question.bins]
        self.misplaced = set(task.rules.misplaced_items(question, verdict.given))
        self.opened: str | None = None
        """The item that has the room of all the others."""
        self._style = Style(palette.INK, self._size, CENTRE)
        self._stick, self._since_opened = Flicks(), 0
        self._to_read: list[str] = []
        self._cards: dict[str, pygame.Rect] = {}
        self._bins: list[pygame.Rect] = []

    @property
    def items(self) -> Sequence[str]:
        return [item for pile in self._piles for item in pile]

    def height(self, width: int) -> int:
        widths = self._widths(width)
        piles = (
            sum(self._heights(self._rows(pile, own), own))
            for pile, own in zip(self._piles, widths, strict=True)
        )
        return max(piles) + HEADROOM + self._bin_height(widths)

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        widths, left = self._widths(box.width), box.left
        height = self._bin_height(widths)
        for pile, width in zip(self._piles, widths, strict=True):
            column = pygame.Rect(left, box.top, width, box.height - height - HEADROOM)
            own = pygame.Rect(0, 0, min(width, _BIN_WIDTH) // 2 * 2, height)
            self._bins.append(own.move_to(midbottom=(column.centerx, box.bottom)))
            self._cards |= self._piled(pile, column)
            left += width + _BETWEEN_BINS
        squeezed = filter(self._is_squeezed, self.items)
        self._to_read = sorted(squeezed, key=lambda item: item not in self.misplaced)

    def _widths(self, width: int) -> list[int]:
        """A bin with more to show gets more of the width."""
        needs = [math.sqrt(sum(map(self._width_of, pile))) + 1 for pile in self._piles]
        spare = width + _BETWEEN_BINS - len(needs) * (_NARROWEST + _BETWEEN_BINS)
        return [_NARROWEST + int(spare * need / sum(needs)) for need in needs]

    def _bin_height(self, widths: Sequence[int]) -> int:
        pairs = zip(self._looks, widths, strict=True)
        names = max(look.name_height(min(width, _BIN_WIDTH)) for look, width in pairs)
        return min(names, 30) // 2 * 2 + RIMS

    def _width_of(self, item: str) -> int:
        if self._question.picture_of(item):
            return _PICTURE_HEIGHT
        return text_width(self._shown(item), self._size) + 16 + self._mark_room(item)

    def _mark_room(self, item: str) -> int:
        return _MARK_ROOM * (item in self.misplaced and not self._question.picture_of(item))

    def _height_of(self, item: str, width: int) -> int:
        if self._question.picture_of(item):
            return min(_PICTURE_HEIGHT, width)
        room = width - 2 * _RIM - 4 - self._mark_room(item)
        fitted = fit(self._shown(item, room), room, UNLIMITED, self._size)
        return max(_LOWEST, fitted.height + 2 * _RIM)

    def _rows(self, pile: Sequence[str], width: int) -> list[list[str]]:
        """As many items side by side as fit."""
        rows: list[list[str]] = []
        for item in pile:
            if rows and sum(self._width_of(i) + _GAP for i in (*rows[-1], item)) <= width + _GAP:
                rows[-1].append(item)
            else:
                rows.append([item])
        return rows

    def _heights(self, rows: Sequence[Sequence[str]], width: int) -> list[int]:
        return [max(self._height_of(item, width) for item in row) + _GAP for row in rows]

    def _piled(self, pile: Sequence[str], column: pygame.Rect) -> dict[str, pygame.Rect]:
        """The cards of one bin, from the bottom up. Where room is short, they share it."""
        rows, least = self._rows(pile, column.width), _LOWEST + _GAP
        if len(rows) * least > column.height:
            across = math.ceil(len(pile) / max(1, column.height // least))
            rows = [list(pile[n : n + across]) for n in range(0, len(pile), across)]
        heights, cards, bottom = self._heights(rows, column.width), {}, column.bottom
        spare = (column.height - least * len(rows)) / max(1, sum(heights) - least * len(rows))
        for row, wanted in zip(rows, heights, strict=True):
            height = least + int((wanted - least) * min(1, spare))
            widths = [self._width_of(item) for item in row]
            if sum(widths) + _GAP * (len(row) - 1) > column.width:
                widths = [(column.width + _GAP) // len(row) - _GAP] * len(row)
            left = column.centerx - (sum(widths) + _GAP * (len(row) - 1)) // 2
            bottom -= height
            for item, width in zip(row, widths, strict=True):
                cards[item] = pygame.Rect(left, bottom, width, height - _GAP)
                left += width + _GAP
        return cards

    def _inner(self, item: str, card: pygame.Rect) -> pygame.Rect:
        inner, room = card.inflate(-2 * _RIM - 4, -2 * _RIM), self._mark_room(item)
        return inner.move_to(left=inner.left + room, width=inner.width - room)

    def _shown(self, item: str, width: int = UNLIMITED) -> str:
        """It is not spaced out if a word would then have to shrink or be split."""
        spaced = item if self._question.picture_of(item) else self._ui.aids.spaced(item)
        return spaced if spaced == item or not wrap(spaced, width, self._size).broken else item

    def _is_squeezed(self, item: str) -> bool:
        if self._question.picture_of(item):
            return False
        inner = self._inner(item, self._cards[item])
        text = block(self._shown(item, inner.width), inner, self._style)
        return bool(text.hidden_lines) or text.layout.broken

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        legend = [theme.Hint("misplaced", _("Misplaced"))] if self.misplaced else []
        return [*legend, *([theme.Hint(theme.STICK, _("Read"))] if self._to_read else [])]

    def update(self, pad: Input) -> bool:
        """Items that have too little room are opened one at a time."""
        self._since_opened += 1
        stops = [None, *self._to_read]
        tapped = pointed_at([self._cards[item] for item in self._to_read], pad)
        if pad.pointer and (self.opened or tapped is not None):
            self.opened = None if self.opened or tapped is None else self._to_read[tapped]
        elif self._to_read and (step := sum(direction(self._stick.made(pad)))):
            self.opened = stops[(stops.index(self.opened) + step) % len(stops)]
        else:
            return False
        self._since_opened = 1
        self._ui.audio.play(sounds.CARD)
        return bool(pad.pointer)

    def painting_ahead(self) -> Iterator[None]:
        yield
        yield from paint_ahead(self._looks, self._bins)

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        self._drawn.draw(canvas, self.opened, partial(self._paint, tick))

    def _paint(self, tick: int, canvas: pygame.Surface) -> None:
        for look, box, pile in zip(self._looks, self._bins, self._piles, strict=True):
            look.draw_mouth(canvas, box)
            look.draw_front(canvas, box, "up" if self.opened in (None, *pile) else "shut", tick)
            if self.opened and self.opened in pile:
                card = self.box.move_to(height=box.top - HEADROOM - 4 - self.box.top)
                self._draw_card(canvas, self.opened, card, self._since_opened)
                theme.place(canvas, icon("arrow_down"), midtop=(box.centerx, card.bottom - 2))
        for item, card in () if self.opened else self._cards.items():
            self._draw_card(canvas, item, card, tick)

    def _draw_card(self, canvas: pygame.Surface, item: str, card: pygame.Rect, tick: int) -> None:
        theme.panel(canvas, card, theme.FOCUS if item in self.misplaced else CARD)
        inner = self._inner(item, card)
        shown = self._shown(item, inner.width)
        draw_answer(canvas, self._ui, self._question, shown, inner, self._style, tick, rim=None)
        if item in self.misplaced:
            y = card.centery if self._mark_room(item) else card.top + 10
            theme.place(canvas, icon("misplaced"), midleft=(card.left + 5, y))
