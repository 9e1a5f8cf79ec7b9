"""What the three ways of answering have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.controls import Button, Inputs
from kiosk.games.classquiz.rules.quiz import Closed, Quiz
from kiosk.games.classquiz.scenes.controls import Steps
from kiosk.games.classquiz.scenes.strips import STRIP
from kiosk.ui import theme
from kiosk.ui.context import UiContext


class Collector(ABC):
    """Takes the answers to the open question, and draws the strip under it."""

    advice: str
    """How to answer, untranslated."""
    top = STRIP.top
    """Where its strip begins."""

    def __init__(self, ui: UiContext, quiz: Quiz, steps: Steps) -> None:
        self._ui, self._quiz, self._steps = ui, quiz, steps

    def painting_ahead(self) -> Iterator[None]:
        """Steps to take before a question shows."""
        return iter(())

    @abstractmethod
    def open(self, options: int) -> None: ...

    @abstractmethod
    def update(self, inputs: Inputs, step: Button) -> bool:
        """Returns whether the teacher wants to close the question."""

    @abstractmethod
    def close(self, ticks: int) -> Closed:
        """Hand the answers to the quiz. There is at least one."""

    @abstractmethod
    def hints(self) -> Sequence[theme.Hint]: ...

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...

    @property
    @abstractmethod
    def answers(self) -> int: ...

    @property
    def count(self) -> str:
        """For the top of the screen."""
        return ""

    @property
    def notice(self) -> str:
        """What the teacher needs to know now, for the top of the screen."""
        return ""

    @property
    def is_entering(self) -> bool:
        """The teacher is entering something, with the whole joystick and B."""
        return False

    @property
    def lacks_a_team(self) -> bool:
        return False
