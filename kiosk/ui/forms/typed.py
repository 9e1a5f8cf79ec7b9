"""Answering by typing."""

from collections.abc import Iterator
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.learning.tasks import Task
from kiosk.packs import limits
from kiosk.packs.forms.typed import RULES, Typed
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import INNER_WIDTH, USUAL_HEIGHT, content_area
from kiosk.ui.forms.view import FormView
from kiosk.ui.keyboard import Keyboard, draw_field
from kiosk.ui.keys import AnswerKeys, KeyAction

_KEY_WIDTH, _WIDEST_KEYBOARD = 44, 266
_NARROWEST_PAD = 4 * _KEY_WIDTH
_TAG_HEIGHT, _TAG_HEIGHT_ON_A_NARROW_PAD = 42, 60
_FIELD_HEIGHT = 40
_DOTTED_KEY_HEIGHT = 28
"""Arabic letters differ in their dots, which a lower key would blur."""


class TypedForm(FormView):
    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        super().__init__(ui, task, keys)
        self._answer = keys.spelling
        pages = keys.pages
        keys_width = min(_WIDEST_KEYBOARD, pages[0].columns * _KEY_WIDTH)
        width = INNER_WIDTH - keys_width - 14
        height = max(USUAL_HEIGHT, pages[0].rows * _DOTTED_KEY_HEIGHT * pages[0].from_the_right)
        self.area = area = content_area(max(height, self._prompt.height(width) + _FIELD_HEIGHT + 4))
        board = pygame.Rect(area.right - keys_width, area.bottom - height, keys_width, height)
        tag = _TAG_HEIGHT if keys_width > _NARROWEST_PAD else _TAG_HEIGHT_ON_A_NARROW_PAD
        self._above_the_keys = pygame.Rect(board.left, board.top - tag - 6, board.width, tag)
        self._field = pygame.Rect(area.left - 2, area.bottom - _FIELD_HEIGHT, width, _FIELD_HEIGHT)
        self._prompt_box = pygame.Rect(area.topleft, (width, area.height - _FIELD_HEIGHT - 4))
        self.keyboard = Keyboard(ui, pages, board, longest=2 * limits.ANSWER)  # œ is typed as oe

    @property
    def is_blank(self) -> bool:
        return not self.keyboard.text

    def reveal_hint(self, rng: Random) -> bool:
        """Type the answer up to its first letter or digit, unless that is all of it."""
        first = next((n for n, c in enumerate(self._answer) if c.isalnum()), 0)
        self.keyboard.text = self._answer[: first + 1] if self._answer[first + 1 :] else ""
        return not self.is_blank

    def place_for_tag(self) -> pygame.Rect:
        """A tall panel has room above the keyboard."""
        return super().place_for_tag() or self._above_the_keys

    def hints(self) -> list[theme.Hint]:
        return self.keyboard.hints()

    def update(self, pad: Input) -> Typed | None:
        text = self.keyboard.update(pad)
        return None if text is None else Typed(text)

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        self._prompt.draw(canvas, self._prompt_box, tick)
        text, page = self.keyboard.text, self.keyboard.page
        draw_field(canvas, text, self._field, tick, size=20, from_the_right=page.from_the_right)
        self.keyboard.draw(canvas)
        if right:
            theme.place(canvas, icon("tick", 4), center=self._field.move(-16, 4).topright)

    def _is_wrong(self, text: str) -> bool:
        verdict = RULES.judge(self._question, Typed(text))
        return not (verdict.right or verdict.rewrite)

    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        text, keyboard = self._answer, self.keyboard
        spoiler = next(key for key in keyboard.page.keys if isinstance(key, str) and key.isalnum())
        if not right:
            text = next(filter(self._is_wrong, _spoilt(text, spoiler)), text)
        yield from auto.type(keyboard, text.removeprefix(keyboard.text))
        yield from auto.press_key(keyboard, KeyAction.DONE)


def _spoilt(text: str, spoiler: str) -> Iterator[str]:
    """More digits may leave a number in its range, so the last try is no number."""
    yield from (text + spoiler * count for count in (1, 2, 3))
    yield text + "/0"
