"""The preview of a file: what is in doubt, and three questions as pupils would get them."""

from collections.abc import Sequence
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette, stillness
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.ladder import Step, form_at
from kiosk.learning.tasks import Task, deal
from kiosk.packs import import_problems
from kiosk.packs.model import Form, Question
from kiosk.packs.reading import Reading
from kiosk.packs.words import SAMPLES, samples_of
from kiosk.teacher.item_cards import draw_item_cards
from kiosk.teacher.pictures import cells, draw_option
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.input_filters import QUIET_TICKS, Guard
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action
from kiosk.ui.prompt import PromptView

_BANNER = pygame.Rect(BODY.left, BODY.top - 6, BODY.width, 44)
_BUTTONS = pygame.Rect(BODY.left, BODY.bottom - 44, BODY.width, 48)
_CARDS = pygame.Rect(BODY.left, _BANNER.bottom + GAP, BODY.width, _BUTTONS.top - _BANNER.bottom - 8)
_OPTION_HEIGHT, _PICTURE_HEIGHT, _PROMPT_ABOVE_ITEMS = 24, 56, 42
_DOUBT = theme.Tone(palette.CREAM, palette.WHITE, palette.GOLD, palette.INK, palette.BROWN)


class FilePage(FullPage):
    def __init__(
        self,
        ui: UiContext,
        heading: str,
        reading: Reading,
        items: Sequence[Item],
        back: Action,
        left: Action,
    ) -> None:
        """`left` is called when the page is closed, in whatever way."""
        super().__init__(ui, heading, back)
        self._left = left
        self.show(reading, items)

    def show(self, reading: Reading, items: Sequence[Item]) -> None:
        _ = self.ui.translator
        self._sure = reading.sure
        stillness.changed()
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
        self._prompts = {
            question: PromptView(
                self.ui,
                question,
                Style(size=16 if question.cue or question.items else 20, across=CENTRE),
            )
            for question in questions
        }
        self.menu = Menu(self.ui, items, _BUTTONS, columns=len(items), row_height=_BUTTONS.height)
        private = any(doubt.kind == import_problems.PRIVATE for doubt in reading.doubts)
        # A private file starts on "Leave it", so that a hasty press does not load a class list.
        self.menu.select(len(items) - 1 if private else 0)

    def enter(self) -> None:
        super().enter()
        self._guard = Guard(QUIET_TICKS)  # the press that ended the PIN must not load a file

    def leave(self) -> None:
        self._left()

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
            if isinstance(card, Task) and card.question.items:
                self._draw_items(canvas, card.question, rect.inflate(-12, -12))
            elif isinstance(card, Task):
                self._draw_task(canvas, card, rect.inflate(-12, -12))
            else:
                self._draw_word(canvas, card, rect.inflate(-12, -12))
        self.menu.draw(canvas)

    def _draw_task(self, canvas: pygame.Surface, task: Task, area: pygame.Rect) -> None:
        """Only the answer is shown if there are no options, or if a picture needs their room."""
        question, options = task.question, [(task.question.answer,) * 2]
        if task.form is Form.CHOICE and not question.picture:
            options = list(zip(task.pieces, task.labels, strict=True))
        columns, height = 1, _OPTION_HEIGHT if len(options) > 2 else _OPTION_HEIGHT + 14
        if question.option_pictures:
            columns, height = min(2, len(options)), _PICTURE_HEIGHT
        elif question.picture:
            height = _OPTION_HEIGHT + 6
        rows = pygame.Rect(area.topleft, (area.width, height * -(-len(options) // columns)))
        rows.bottom = area.bottom
        prompt = (area.left + 2, area.top, area.width - 4, rows.top - area.top - 2)
        self._prompts[question].draw(canvas, prompt, self.age)
        for (option, label), rect in zip(options, cells(rows, len(options), columns), strict=True):
            draw_option(canvas, self.ui, question, option, rect, self.age, label)

    def _draw_items(self, canvas: pygame.Surface, question: Question, area: pygame.Rect) -> None:
        above = area.move_to(height=area.height * 2 // 5 if question.cue else _PROMPT_ABOVE_ITEMS)
        self._prompts[question].draw(canvas, above, self.age)
        rest = area.move_to(top=above.bottom + 2, height=area.height - above.height - 2)
        draw_item_cards(canvas, self.ui, question, rest, self.age)

    def _draw_word(self, canvas: pygame.Surface, word: Question, area: pygame.Rect) -> None:
        answer = pygame.Rect(area.left, area.bottom - 38, area.width, 38)
        above = pygame.Rect(area.topleft, (area.width, answer.top - area.top - 2))
        if word.cue:
            self._prompts[word].draw_cue(canvas, above, self.age)
        else:
            blanks = " ".join("_" if char.isalpha() else char for char in word.answer[:24])
            write(canvas, blanks, above, Style(palette.GOLD, 20, CENTRE, heavy=True), self.age)
        draw_option(canvas, self.ui, word, word.answer, answer, self.age)
