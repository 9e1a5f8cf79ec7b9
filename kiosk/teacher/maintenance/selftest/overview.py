"""The self-test's first and last page: the verdict, and a card for each step."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.text import TOP, Style, write
from kiosk.teacher.maintenance.selftest.art import TONES, draw_robot, mark
from kiosk.teacher.maintenance.selftest.results import Results, State, Step
from kiosk.teacher.maintenance.selftest.step_page import WALK_TICKS
from kiosk.teacher.rows_menu import RowsMenu
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import Item
from kiosk.ui.page import BODY, Action, Page

_BANNER = pygame.Rect(BODY.topleft, (BODY.width, 100))
_CARDS = pygame.Rect(BODY.left, _BANNER.bottom + 4, BODY.width, BODY.height - _BANNER.height - 4)
_WORDS = pygame.Rect(_BANNER.left + 112, _BANNER.top + 8, _BANNER.width - 124, 30)


class Overview(Page):
    undisturbed = True  # a stick's news would cover the verdict
    idle_ticks = WALK_TICKS

    def __init__(
        self,
        ui: UiContext,
        results: Results,
        card: Callable[[Step], Item],
        actions: Sequence[Item],
        back: Action,
    ) -> None:
        _ = ui.translator
        super().__init__(ui, _("Self-test"), back)
        self._results, self._card, self._actions = results, card, actions
        cards = [card(step) for step in Step]
        self.menu = RowsMenu(ui, [cards[:4], cards[4:], actions], _CARDS)
        self.menu.select(len(Step))
        self._confetti = Particles()

    def enter(self) -> None:
        super().enter()
        self._guard = Guard()
        self.menu.set_items([*map(self._card, Step), *self._actions])

    def announce(self) -> None:
        """A whole walk has ended. The cursor goes to the remedies, or else to the report."""
        self.menu.select(len(Step) + (1 if self._results.remedies() else 2))
        if self._results.state.rank < State.WARNING.rank:
            self.ui.audio.play(sounds.NOTICE)
        else:
            self.ui.audio.play(sounds.UNLOCK)
            scraps = confetti(palette.GOLD, palette.SKY, palette.CORAL, palette.LIME)
            for x in range(_BANNER.left + 60, _BANNER.right, 160):
                self._confetti.burst(scraps, (x, _BANNER.centery), 24, 5)

    def act(self, pad: Input) -> None:
        self._confetti.update()
        self.menu.update(self._guard.filter(pad))
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, results = self.ui.translator, self._results
        theme.panel(canvas, _BANNER, TONES[results.state])
        draw_robot(canvas, results.state, (_BANNER.left + 58, _BANNER.bottom - 12), self.age)
        write(canvas, results.headline(_), _WORDS, Style(palette.CREAM, 24, heavy=True))
        summary = (_WORDS.left, _WORDS.bottom + 2, _WORDS.width, 54)
        write(canvas, results.summary(_), summary, Style(size=15, down=TOP), self.age)
        self.menu.draw(canvas)
        for index, step in enumerate(Step):
            if (state := results.state_of(step)) is not State.UNTESTED:
                card = self.menu.rect(index)
                theme.place(canvas, mark(state), center=(card.left + 32, card.bottom - 12))
        self._confetti.draw(canvas)
