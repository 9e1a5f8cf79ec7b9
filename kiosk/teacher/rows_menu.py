"""A menu whose rows have different numbers of cards."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import pygame

from kiosk.ui.context import UiContext
from kiosk.ui.menu import GAP, Item, Menu

Rows = Callable[[], Sequence[Sequence[Item]]]

_ROW_HEIGHT = 48


class RowsMenu(Menu):
    """Each row shares the whole width among its own number of cards. It does not scroll."""

    def __init__(self, ui: UiContext, rows: Sequence[Sequence[Item]], area: pygame.Rect) -> None:
        items = [item for row in rows for item in row]
        super().__init__(ui, items, area, row_height=_ROW_HEIGHT)
        self._lengths = [len(row) for row in rows]
        self._starts = [0, *accumulate(self._lengths)]
        self._cells = [(n, column) for n, row in enumerate(rows) for column in range(len(row))]
        self._last_in_row = self._starts[:-1]
        """Where the cursor comes back to, from a row with only one card."""

    @property
    def rows(self) -> int:
        return len(self._lengths)

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        row, column = self._cells[index]
        length = self._lengths[row]
        if length == 1 and not self._turns(index):  # any direction leads somewhere
            dy = dy or dx
        if not dy:
            return self._starts[row] + (column + dx) % length
        row = (row + dy) % self.rows
        if length == 1:
            return self._last_in_row[row]
        return self._starts[row] + column * self._lengths[row] // length

    def _shown(self) -> range:
        return range(len(self.items))

    def select(self, index: int) -> None:
        super().select(index)
        self._first_row = 0
        self._last_in_row[self._cells[index][0]] = index

    def rect(self, index: int) -> pygame.Rect:
        row, column = self._cells[index]
        left, right = (
            (self._area.width + GAP) * n // self._lengths[row] for n in (column, column + 1)
        )
        top = self._area.top + row * (_ROW_HEIGHT + GAP)
        return pygame.Rect(self._area.left + left, top, right - left - GAP, _ROW_HEIGHT)
