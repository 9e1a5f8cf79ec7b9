"""The preview of a file: what is in doubt, and three questions as pupils would get them."""

from collections.abc import Sequence
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.ladder import Step, form_at
from kiosk.learning.tasks import Task, deal
from kiosk.packs import import_problems
from kiosk.packs.model import Form
from kiosk.packs.reading import Reading
from kiosk.packs.words import SAMPLES, samples_of
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import QUIET_TICKS, Guard
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action, Page
from kiosk.ui.prompt import PromptView

_BANNER = pygame.Rect(BODY.left, BODY.top - 6, BODY.width, 44)
_BUTTONS = pygame.Rect(BODY.left, BODY.bottom - 44, BODY.width, 48)
_CARDS = pygame.Rect(BODY.left, _BANNER.bottom + GAP, BODY.width, _BUTTONS.top - _BANNER.bottom - 8)
_OPTION_HEIGHT = 24
_DOUBT = theme.Tone(palette.CREAM, palette.WHITE, palette.GOLD, palette.INK, palette.BROWN)


class FilePage(Page):
    def __init__(
        self, ui: UiContext, heading: str, reading: Reading, items: Sequence[Item], back: Action
    ) -> None:
        super().__init__(ui, heading, back)
        self.menu = Menu(ui, [], _BUTTONS, columns=len(items), row_height=_BUTTONS.height)
        self.show(reading, items)

    def show(self, reading: Reading, items: Sequence[Item]) -> None:
        _ = self.ui.translator
        self._sure = reading.sure
        problems = reading.doubts or (() if reading.pack else reading.problems)
        self._verdict = (
            problems[0].message(_) if problems else _("This is how pupils would get it.")
        )
        questions = samples_of(reading.pack, reading.doubts) if reading.pack else []
        rng = Random(1)
        self._cards = [
            deal(question, rng, form_at(Step.RECOGNISE, question)) if question.forms else question
            for question in questions
        ]
        self.menu.set_items(items)
        private = any(doubt.kind == import_problems.PRIVATE for doubt in reading.doubts)
        # A private file starts on "Leave it", so that a hasty press does not load a class list.
        self.menu.select(len(items) - 1 if private else 0)

    def enter(self) -> None:
        super().enter()
        self._guard = Guard(QUIET_TICKS)  # the press that ended the PIN must not load a file

    def act(self, pad: Input) -> None:
        self.menu.update(self._guard.filter(pad))
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        tone = theme.GOOD if self._sure else _DOUBT
        theme.panel(canvas, _BANNER, tone)
        picture = icon("tick", 3) if self._sure else icon("warning")
        theme.place(canvas, picture, center=(_BANNER.left + 26, _BANNER.centery))
        box = (_BANNER.left + 50, _BANNER.top + 4, _BANNER.width - 60, _BANNER.height - 8)
        write(canvas, self._verdict, box, Style(tone.text), self.age)
        width = (_CARDS.width + GAP) // SAMPLES
        left = _CARDS.left + (SAMPLES - len(self._cards)) * width // 2
        for number, card in enumerate(self._cards):
            rect = pygame.Rect(left + number * width, _CARDS.top, width - GAP, _CARDS.height)
            theme.panel(canvas, rect)
            if isinstance(card, Task):
                self._draw_task(canvas, card, rect.inflate(-12, -12))
            else:
                self._draw_word(canvas, card.answer, rect.inflate(-12, -12))
        self.menu.draw(canvas)

    def _draw_task(self, canvas: pygame.Surface, task: Task, area: pygame.Rect) -> None:
        """A question without options shows only its answer."""
        question, choice = task.question, task.form is Form.CHOICE
        options = (
            list(zip(task.pieces, task.labels, strict=True)) if choice else [(question.answer,) * 2]
        )
        height = _OPTION_HEIGHT if len(options) > 2 else _OPTION_HEIGHT + 14
        top = area.bottom - height * len(options)
        prompt = (area.left + 2, area.top, area.width - 4, top - area.top - 2)
        PromptView(self.ui, question, Style(size=20, across=CENTRE)).draw(canvas, prompt, self.age)
        for number, (option, label) in enumerate(options):
            rect = pygame.Rect(area.left, top + number * height, area.width, height)
            self._draw_answer(canvas, label, rect, right=option in question.answers)

    def _draw_word(self, canvas: pygame.Surface, word: str, area: pygame.Rect) -> None:
        blanks = " ".join("_" if char.isalpha() else char for char in word[:24])
        answer = pygame.Rect(area.left, area.bottom - 38, area.width, 38)
        above = (area.left, area.top, area.width, answer.top - area.top)
        write(canvas, blanks, above, Style(palette.GOLD, 20, CENTRE, heavy=True), self.age)
        self._draw_answer(canvas, word, answer, right=True)

    def _draw_answer(
        self, canvas: pygame.Surface, text: str, rect: pygame.Rect, *, right: bool
    ) -> None:
        tone = theme.GOOD if right else theme.WELL
        theme.panel(canvas, rect, tone)
        if right:
            theme.place(canvas, icon("tick"), midright=(rect.right - 5, rect.centery))
        box = (rect.left + 7, rect.top + 3, rect.width - (32 if right else 14), rect.height - 6)
        write(canvas, text, box, Style(palette.WHITE if right else palette.MIST, 14), self.age)
