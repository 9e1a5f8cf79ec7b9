"""The base class of a form's own picture of a solution."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.controls import Input
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import theme
from kiosk.ui.context import UiContext


class SolutionView(ABC):
    """It gets the panel's whole width. The panel adds the headline, prompt and explanation."""

    box: pygame.Rect
    """Where it is drawn."""

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        """`verdict.given` is empty after “Show me”, and when the time has run out."""
        self._ui, self._question = ui, task.question

    @abstractmethod
    def height(self, width: int) -> int:
        """The height that it would like. It may get less, or more."""

    def arrange(self, box: pygame.Rect) -> None:
        """Called once, before it is updated or drawn."""
        self.box = box

    @property
    def items(self) -> Sequence[str]:
        """The items that it shows. B enlarges those that are pictures."""
        return self._question.items

    def painting_ahead(self) -> Iterator[None]:
        """Paint, a step a tick, what would be too much for the first frame."""
        return iter(())

    def hints(self) -> list[theme.Hint]:
        return []

    def update(self, pad: Input) -> bool:
        """The joystick is its own. True if it has used a tap, which then closes nothing."""
        return False

    @abstractmethod
    def draw(self, canvas: pygame.Surface, tick: int) -> None: ...
