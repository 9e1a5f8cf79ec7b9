"""The solution of a sorting question: each bin below the items that belong in it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from kiosk.engine import palette
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.text import CENTRE, Style
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.forms.groups_bins import HEADROOM, RIMS, looks_of
from kiosk.ui.forms.solution_view import SolutionView
from kiosk.ui.pictures import CARD
from kiosk.ui.prompt import draw_answer

_GAP, _RIM, _MARK_ROOM = 2, 4, 22
_BETWEEN_BINS, _BIN_WIDTH, _NARROWEST = 8, 200, 112
_PICTURE_HEIGHT, _LOWEST = 72, 24
_MISPLACED = theme.FOCUS


class _Card(NamedTuple):
    item: str
    box: pygame.Rect


class GroupsSolution(SolutionView):
    """An item that the pupil threw elsewhere is yellow, and has a sign."""

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        super().__init__(ui, task, verdict)
        question, self._size = task.question, ui.aids.size(16)
        self._looks = looks_of(ui, question)
        self._piles = [[i for i in task.pieces if i in own.items] for own in question.bins]
        self.misplaced = set(task.rules.misplaced_items(question, verdict.given))
        self.cards: list[_Card] = []
        self._bins: list[pygame.Rect] = []

    @property
    def items(self) -> Sequence[str]:
        return [item for pile in self._piles for item in pile]

    def height(self, width: int) -> int:
        widths = self._widths(width)
        piles = (self._wanted(pile, own, 1) for pile, own in zip(self._piles, widths, strict=True))
        return max(piles) + HEADROOM + self._bin_height(widths)

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        widths, left = self._widths(box.width), box.left
        height = self._bin_height(widths)
        for pile, width in zip(self._piles, widths, strict=True):
            column = pygame.Rect(left, box.top, width, box.height - height - HEADROOM)
            own = pygame.Rect(0, 0, min(width, _BIN_WIDTH) // 2 * 2, height)
            self._bins.append(own.move_to(midbottom=(column.centerx, box.bottom)))
            self.cards += self._piled(pile, column)
            left += width + _BETWEEN_BINS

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
        return text_width(self._ui.aids.spaced(item), self._size) + 16 + self._mark_room(item)

    def _mark_room(self, item: str) -> int:
        return _MARK_ROOM * (item in self.misplaced and not self._question.picture_of(item))

    def _height_of(self, item: str, width: int) -> int:
        if self._question.picture_of(item):
            return min(_PICTURE_HEIGHT, width)
        room = width - 2 * _RIM - 4 - self._mark_room(item)
        return wrap(self._ui.aids.spaced(item), room, self._size).height + 2 * _RIM

    def _rows(self, pile: Sequence[str], width: int) -> list[list[str]]:
        """As many items side by side as fit."""
        rows: list[list[str]] = []
        for item in pile:
            if rows and sum(self._width_of(i) + _GAP for i in (*rows[-1], item)) <= width:
                rows[-1].append(item)
            else:
                rows.append([item])
        return rows

    def _heights(self, rows: Sequence[Sequence[str]], width: int) -> list[int]:
        return [max(self._height_of(item, width) for item in row) + _GAP for row in rows]

    def _wanted(self, pile: Sequence[str], width: int, _n: int) -> int:
        return sum(self._heights(self._rows(pile, width), width))

    def _piled(self, pile: Sequence[str], column: pygame.Rect) -> list[_Card]:
        """The cards of one bin, from the bottom up. Where room is short, they share it."""
        rows = self._rows(pile, column.width)
        if self._is_cramped(rows, column):
            rows = self._in_a_grid(pile, column)
        heights, cards, bottom = self._heights(rows, column.width), [], column.bottom
        least = _LOWEST + _GAP
        spare = (column.height - least * len(rows)) / max(1, sum(heights) - least * len(rows))
        for row, wanted in zip(rows, heights, strict=True):
            height = least + int((wanted - least) * min(1, spare))
            widths = [self._width_of(item) + _GAP for item in row]
            squeeze = min(1, (column.width + _GAP) / sum(widths))
            left = column.centerx - int(sum(widths) * squeeze - _GAP) // 2
            bottom -= height
            for item, width in zip(row, (int(w * squeeze) for w in widths), strict=True):
                cards.append(_Card(item, pygame.Rect(left, bottom, width - _GAP, height - _GAP)))
                left += width
        return cards

    def _is_cramped(self, rows: Sequence[Sequence[str]], column: pygame.Rect) -> bool:
        return len(rows) * (_LOWEST + _GAP) > column.height

    def _in_a_grid(self, pile: Sequence[str], column: pygame.Rect) -> list[list[str]]:
        across = math.ceil(len(pile) / max(1, column.height // (_LOWEST + _GAP)))
        return [list(pile[n : n + across]) for n in range(0, len(pile), across)]

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        for look, box in zip(self._looks, self._bins, strict=True):
            look.draw_mouth(canvas, box)
            look.draw_front(canvas, box, "up", tick)
        style = Style(palette.INK, self._size, CENTRE)
        for item, box in self.cards:
            theme.panel(canvas, box, _MISPLACED if item in self.misplaced else CARD)
            inner, room = box.inflate(-2 * _RIM - 4, -2 * _RIM), self._mark_room(item)
            inner.left, inner.width = inner.left + room, inner.width - room
            shown = item if self._question.picture_of(item) else self._ui.aids.spaced(item)
            draw_answer(canvas, self._ui, self._question, shown, inner, style, tick, rim=None)
            if item in self.misplaced:
                theme.place(canvas, icon("cross"), topleft=(box.left + 5, box.top + 4))
