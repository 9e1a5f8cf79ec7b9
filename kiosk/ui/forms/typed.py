"""Answering by typing."""

from collections.abc import Sequence
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.engine.text import write
from kiosk.learning.tasks import Task
from kiosk.packs import limits
from kiosk.packs.spelling import fold
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import INNER_WIDTH, USUAL_HEIGHT, content_area, height_of, prompt_style
from kiosk.ui.keyboard import Keyboard, draw_field
from kiosk.ui.keys import KeyPage

_KEY_WIDTH, _WIDEST_KEYBOARD = 44, 266
_FIELD_HEIGHT = 40


class TypedForm:
    def __init__(self, ui: UiContext, task: Task, pages: Sequence[KeyPage]) -> None:
        self._prompt, self._answer = (
            ui.aids.spaced(task.question.prompt),
            fold(task.question.answer),
        )
        self._style, least = prompt_style(ui), ui.aids.size(16)
        keys_width = min(_WIDEST_KEYBOARD, pages[0].columns * _KEY_WIDTH)
        width = INNER_WIDTH - keys_width - 14
        self.area = area = content_area(height_of(self._prompt, width, least) + _FIELD_HEIGHT + 4)
        keys = pygame.Rect(
            area.right - keys_width, area.bottom - USUAL_HEIGHT, keys_width, USUAL_HEIGHT
        )
        self._field = pygame.Rect(area.left - 2, area.bottom - _FIELD_HEIGHT, width, _FIELD_HEIGHT)
        self._prompt_box = pygame.Rect(area.topleft, (width, area.height - _FIELD_HEIGHT - 4))
        self.keyboard = Keyboard(ui, pages, keys, longest=2 * limits.ANSWER)  # œ is typed as oe

    @property
    def is_blank(self) -> bool:
        return not self.keyboard.text

    def give_away(self, rng: Random) -> bool:
        """Type the answer up to its first letter or digit, unless that is all of it."""
        first = next((n for n, c in enumerate(self._answer) if c.isalnum()), 0)
        self.keyboard.text = self._answer[: first + 1] if self._answer[first + 1 :] else ""
        return not self.is_blank

    def hints(self) -> list[theme.Hint]:
        return self.keyboard.hints()

    def update(self, pad: Input) -> str | None:
        return self.keyboard.update(pad)

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        write(canvas, self._prompt, self._prompt_box, self._style, tick)
        draw_field(canvas, self.keyboard.text, self._field, tick, size=20)
        self.keyboard.draw(canvas)
        if right:
            theme.place(canvas, icon("tick", 4), center=self._field.move(-16, 4).topright)
