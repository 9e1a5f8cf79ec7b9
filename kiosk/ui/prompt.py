"""What a question asks, as every game and the teacher's pages show it."""

import pygame
from pygame.typing import RectLike

from kiosk.engine.layout import wrap
from kiosk.engine.text import Style, write
from kiosk.packs.model import Question
from kiosk.session.aids import Aids

_NO_AIDS = Aids()


class PromptView:
    """Draws a question's prompt.

    Callers give the usual text size, and the pupil's aids enlarge and space the text.
    """

    def __init__(self, question: Question, style: Style, aids: Aids = _NO_AIDS) -> None:
        self._text, self._aids = aids.spaced(question.prompt), aids
        self._style = style._replace(size=aids.size(style.size))

    def height(self, width: int, size: int = 16) -> int:
        """The height that the prompt needs if its text may shrink to `size`."""
        return wrap(self._text, width, self._aids.size(size)).height

    def draw(self, canvas: pygame.Surface, box: RectLike, tick: int) -> None:
        write(canvas, self._text, box, self._style, tick)
