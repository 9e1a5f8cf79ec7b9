"""An autoplayer's input: it looks at a widget, and works the joystick and two buttons.

Each move is a generator that yields, tick by tick, the buttons to hold. Nothing here changes a
widget, so whatever an autoplayer can do, a pupil can.
"""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from itertools import product, repeat
from random import Random
from typing import TypeVar

from kiosk.base.controls import Button, push
from kiosk.ui.grouped_menu import GroupedMenu
from kiosk.ui.keyboard import Keyboard
from kiosk.ui.keys import Key, KeyAction
from kiosk.ui.menu import Item, Menu

Moves = Iterator[Button]
T = TypeVar("T")
Place = TypeVar("Place", bound=Hashable)

_STEPS = sorted(product((-1, 0, 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))[1:]


def _ways(
    start: Place, neighbour: Callable[[Place, int, int], Place]
) -> Iterator[tuple[Place, list[Button]]]:
    """Every place with the shortest way to it, the nearest first."""
    ways: dict[Place, list[Button]] = {start: []}
    frontier = deque([start])
    yield start, []
    while frontier:
        place = frontier.popleft()
        for step in _STEPS:
            if (beyond := neighbour(place, *step)) not in ways:
                ways[beyond] = [*ways[place], push(*step)]
                frontier.append(beyond)
                yield beyond, ways[beyond]


class AutoInput:
    def __init__(
        self, rng: Random, mistakes: float = 0, pace: int = 4, tries_a_tick: int | None = None
    ) -> None:
        """`mistakes` is the chance of a wrong answer; a button is down and up `pace` ticks each.

        With `tries_a_tick`, a long search takes several ticks, and so stalls no frame.
        """
        self.rng, self._mistakes, self.pace = rng, mistakes, pace
        self._tries_a_tick = tries_a_tick

    def think(self, search: Iterable[T | None]) -> Generator[Button, None, T]:
        """Wait for the result of a search that yields None for each failed try."""
        for tries, found in enumerate(search, 1):
            if found is not None:
                return found
            if self._tries_a_tick and tries % self._tries_a_tick == 0:
                yield Button.NONE
        raise LookupError("the search ended without a result")

    def errs(self) -> bool:
        """Whether the next answer is to be wrong."""
        return self.rng.random() < self._mistakes

    def wait(self, ticks: int) -> Moves:
        return repeat(Button.NONE, ticks)

    def tap(self, buttons: Button) -> Moves:
        yield from repeat(buttons, self.pace)
        yield from self.wait(self.pace)

    def steer(
        self,
        start: Place,
        neighbour: Callable[[Place, int, int], Place],
        goal: Callable[[Place], bool],
    ) -> Moves:
        """Take the shortest way to a place that meets the goal."""
        search = (way if goal(place) else None for place, way in _ways(start, neighbour))
        for buttons in (yield from self.think(search)):
            yield from self.tap(buttons)

    def pick(self, menu: Menu, wanted: Callable[[Item], bool]) -> Moves:
        yield from self.steer(menu.index, menu.neighbour, lambda n: wanted(menu.items[n]))
        yield from self.tap(Button.A)

    def pick_from_groups(self, grouped_menu: GroupedMenu, wanted: Callable[[Item], bool]) -> Moves:
        def within_grid(index: int, dx: int, dy: int) -> int:
            into_rail = grouped_menu.has_rail and dx < 0 and index % grouped_menu.grid.columns == 0
            return index if into_rail else grouped_menu.grid.neighbour(index, dx, dy)

        if not any(map(wanted, grouped_menu.grid.items)):
            while not grouped_menu.in_rail:
                yield from self.tap(Button.LEFT)
            yield from self.steer(
                grouped_menu.rail.index,
                lambda n, _, dy: grouped_menu.rail.neighbour(n, 0, dy),
                lambda n: any(map(wanted, grouped_menu.groups[n].items)),
            )
        if grouped_menu.in_rail:
            yield from self.tap(Button.A)
        yield from self.steer(
            grouped_menu.grid.index, within_grid, lambda n: wanted(grouped_menu.grid.items[n])
        )
        yield from self.tap(Button.A)

    def type(self, keyboard: Keyboard, text: str) -> Moves:
        for character in text:
            for _ in keyboard.pages:
                if character not in keyboard.page.keys:
                    yield from self.press_key(keyboard, KeyAction.MORE)
            yield from self.press_key(keyboard, character)

    def press_key(self, keyboard: Keyboard, key: Key) -> Moves:
        page = keyboard.page
        yield from self.steer(keyboard.cell, page.neighbour, lambda cell: page.key_at(cell) == key)
        yield from self.tap(Button.A)
