"""Many things to choose from: groups in a rail on the left, and the group's cards beside it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from kiosk.base.controls import Button, Input
from kiosk.packs.spelling import sort_key
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater
from kiosk.ui.menu import Item, Menu, row_height_for

RAIL_WIDTH = 126
_LOWEST_ROW, _HIGHEST_ROW = 30, 60
_sort_key = lru_cache(maxsize=512)(sort_key)


class Group(NamedTuple):
    label: str
    items: Sequence[Item]


def alphabetical(label: str, items: Sequence[Item], most: int) -> list[Group]:
    """The items in order, as one group or, if there are over `most`, as several by initials."""
    items = sorted(items, key=lambda item: _sort_key(item.label))
    if len(items) <= most:
        return [Group(label, items)] if items else []
    count = -(-len(items) // most)
    parts = [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]
    spans = [f"{part[0].label[:2]}–{part[-1].label[:2]}" for part in parts]
    if len(set(spans)) < len(spans):
        spans = [f"{n + 1}/{count}" for n in range(count)]
    return [Group(f"{label} {span}".strip(), part) for span, part in zip(spans, parts, strict=True)]


def _rail_row_height(groups: Sequence[Group]) -> int:
    """High enough for the longest label to stand still, since half a subject reads as a mistake."""
    needed = max(row_height_for(group.label, RAIL_WIDTH) for group in groups)
    return min(max(needed, _LOWEST_ROW), _HIGHEST_ROW)


class GroupedMenu:
    """A list of groups (the rail) beside a grid of cards. A single group has no rail."""

    def __init__(
        self,
        ui: UiContext,
        groups: Sequence[Group],
        area: pygame.Rect,
        *,
        columns: int,
        row_height: int,
        back: Callable[[], object],
    ) -> None:
        self.groups, self.in_rail = groups, False
        self._ui, self._back = ui, back
        self._repeater = Repeater()
        self.has_rail = len(groups) > 1
        labels = [Item(group.label, self._leave_rail) for group in groups]
        rail = area.topleft, (RAIL_WIDTH, area.height)
        self.rail = Menu(ui, labels, rail, row_height=_rail_row_height(groups))
        inset = RAIL_WIDTH + 18 if self.has_rail else 0
        grid = (area.left + inset, area.top, area.width - inset, area.height)
        self._menu_of = partial(Menu, ui, area=grid, columns=columns, row_height=row_height)
        self.grid = self._menu_of(groups[0].items)

    def take_cursor_from(self, old: "GroupedMenu") -> None:
        """Stay on the same card when the items change, so that nobody picks a wrong one."""
        labels = [group.label for group in self.groups]
        if (group := old.groups[old.rail.index].label) in labels:
            self.rail.select(labels.index(group))
            self.grid = self._menu_of(self.groups[self.rail.index].items)
            self.in_rail = old.in_rail and self.has_rail
        self.grid.age = old.grid.age
        keys = [item.key for item in self.grid.items]
        if old.grid.items and (key := old.grid.items[old.grid.index].key) in keys:
            self.grid.select(keys.index(key))

    def update(self, pad: Input) -> None:
        dx, dy = self._repeater.step(pad)
        group = self.rail.index
        if self.in_rail:
            self.rail.move(0, dy)
            self.grid.move(0, 0)
            if dx > 0 or Button.A in pad.pressed:
                self._leave_rail()
        elif self.has_rail and dx < 0 and self.grid.index % self.grid.columns == 0:
            self._ui.audio.play(sounds.MOVE)
            self.in_rail = True
        else:
            self.rail.move(0, 0)
            self.grid.move(dx, dy)
            self.grid.act(Input(pressed=pad.pressed, text=pad.text))
        if pad.pointer:
            self.rail.page(pad)
            if self.has_rail and (hit := self.rail.pointed_at(pad)) is not None:
                self.rail.select(hit)
            self.grid.act(Input(pointer=pad.pointer))
        if self.rail.index != group:
            self.grid = self._menu_of(self.groups[self.rail.index].items)
        if Button.B in pad.pressed:
            self._ui.audio.play(sounds.BACK)
            if self.has_rail and not self.in_rail and self.rail.index:
                self.in_rail = True
            else:
                self._back()

    def _leave_rail(self) -> None:
        self._ui.audio.play(sounds.MOVE)
        self.in_rail = False

    def draw(self, canvas: pygame.Surface) -> None:
        if self.has_rail:
            self.rail.draw(canvas, theme.FOCUS if self.in_rail else theme.PAPER)
        self.grid.draw(canvas, None if self.in_rail else theme.FOCUS)
