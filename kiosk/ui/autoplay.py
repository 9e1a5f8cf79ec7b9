"""An autoplayer's hands: it looks at a widget, and works the joystick and two buttons.

Each move is a generator that yields, tick by tick, the buttons to hold. Nothing here changes a
widget, so whatever an autoplayer can do, a pupil can.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import product, repeat
from random import Random
from typing import TYPE_CHECKING, TypeVar

from kiosk.base.controls import Button, push
from kiosk.packs.cards import cards_of
from kiosk.packs.model import Question
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.sentence import SentenceForm
from kiosk.ui.grouped_menu import GroupedMenu
from kiosk.ui.input_filters import QUIET_TICKS
from kiosk.ui.keyboard import Keyboard
from kiosk.ui.keys import Key, KeyAction, PackKeys
from kiosk.ui.menu import Item, Menu

if TYPE_CHECKING:
    from kiosk.ui.scripted import Scripted

Moves = Iterator[Button]
Place = TypeVar("Place", bound=Hashable)

_STEPS = sorted(product((-1, 0, 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))[1:]


class AutoInput:
    def __init__(self, rng: Random, mistakes: float = 0, pace: int = 4) -> None:
        """`mistakes` is the chance of a wrong answer; a button is down and up `pace` ticks each."""
        self.rng, self._mistakes, self._pace = rng, mistakes, pace

    def errs(self) -> bool:
        """Whether the next answer is to be wrong."""
        return self.rng.random() < self._mistakes

    def wait(self, ticks: int) -> Moves:
        return repeat(Button.NONE, ticks)

    def tap(self, buttons: Button) -> Moves:
        yield from repeat(buttons, self._pace)
        yield from self.wait(self._pace)

    def steer(
        self,
        start: Place,
        neighbour: Callable[[Place, int, int], Place],
        goal: Callable[[Place], bool],
    ) -> Moves:
        """Take the shortest way to a place that meets the goal."""
        ways: dict[Place, list[Button]] = {start: []}
        frontier = deque([start])
        while not goal(place := frontier.popleft()):
            for step in _STEPS:
                if (beyond := neighbour(place, *step)) not in ways:
                    ways[beyond] = [*ways[place], push(*step)]
                    frontier.append(beyond)
        for buttons in ways[place]:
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

    def attend(self, scene: "Scripted") -> Moves:
        """Answer the scene's question, or read what it says, or wait a tick."""
        panel = scene.panel
        if isinstance(panel, QuestionPanel) and panel.given is None:
            for buttons in self.answer(panel, scene.keys):
                yield buttons
                if scene.panel is not panel:  # the clock ran out
                    break
        else:
            yield from self.wait(70 if panel else 1)
            if panel and scene.panel is panel:
                yield from self.tap(Button.A)

    def answer(self, panel: QuestionPanel, keys: PackKeys) -> Moves:
        """Read the question and answer it. Like a pupil who has revised, it knows the pack."""
        question, form = panel.task.question, panel.form
        right = not self.errs()
        yield from self.wait(QUIET_TICKS + 8 * self._pace)
        if isinstance(form, ChoiceForm):
            yield from self._choose(form, question, right=right)
        elif isinstance(form, SentenceForm):
            yield from self._lay(form, question, right=right)
        else:
            text = keys.spelling(question.answer)
            accepted = set(map(keys.spelling, question.answers))
            while not right and keys.spelling(text) in accepted:
                text += str(form.keyboard.pages[0].keys[0])
            yield from self.type(
                form.keyboard, text.removeprefix(keys.spelling(form.keyboard.text))
            )
            yield from self.press_key(form.keyboard, KeyAction.DONE)

    def _choose(self, form: ChoiceForm, question: Question, *, right: bool) -> Moves:
        while form.index is None or (form.options[form.index] in question.answers) != right:
            yield from self.tap(Button.DOWN)
        yield from self.tap(Button.A)

    def _lay(self, form: SentenceForm, question: Question, *, right: bool) -> Moves:
        cards = cards_of(question.answer)
        if not right:
            tries = [cards[::-1], cards[1:], *([card] for card in form.cards)]
            cards = next((t for t in tries if t and " ".join(t) not in question.answers), cards)
        while [form.cards[n] for n in form.laid] != cards[: len(form.laid)]:
            yield from self.tap(Button.B)
        for card in cards[len(form.laid) :]:

            def is_card(index: int, card: str = card) -> bool:
                return index < form.done and index not in form.laid and form.cards[index] == card

            yield from self.steer(form.index, form.neighbour, is_card)
            yield from self.tap(Button.A)
        yield from self.steer(form.index, form.neighbour, lambda index: index == form.done)
        yield from self.tap(Button.A)
