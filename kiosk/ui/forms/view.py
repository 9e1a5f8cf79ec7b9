"""The base class of the views of all answer forms."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.text import Style
from kiosk.learning.tasks import Task
from kiosk.packs.forms.rules import Response
from kiosk.ui import theme
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.forms import tag
from kiosk.ui.forms.frame import PADDING
from kiosk.ui.forms.solution_view import SolutionView
from kiosk.ui.keys import AnswerKeys
from kiosk.ui.prompt import PromptView

_BELOW_THE_HEARTS = 64


class FormView(ABC):
    prompt_style = Style(size=20)
    cue_button = Button.NONE
    """A push that the form has no use for. It enlarges the picture, or plays the sound again."""
    solution_view: type[SolutionView] | None = None
    """Without one, the solution is shown as a text below the one that was given."""
    struck: Sequence[int] = ()
    """The indexes of the options that a joker has taken away."""
    spoken_option: int | None = None
    """The index of the option that is being read aloud."""
    area: pygame.Rect
    """The area that the view takes up, without the frame."""

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        self._ui, self._question = ui, task.question
        self._prompt = PromptView(ui, task.question, self.prompt_style, large_sums=True)

    @property
    @abstractmethod
    def is_blank(self) -> bool:
        """Whether nothing has been entered that B could take back."""

    @property
    def aimed_option(self) -> int | None:
        """The index of the option or item that the cursor is on, if the form has any."""
        return None

    def painting_ahead(self) -> Iterator[None]:
        """Paint, a step a tick, what would be too much for the first frame."""
        return iter(())

    def new_cue(self, task: Task) -> Cue:
        spelling = task.rules.produces and not task.question.items
        options = () if spelling else task.pieces
        return Cue(
            self._ui, task.question, self._prompt, self.cue_button, options, spelling=spelling
        )

    @abstractmethod
    def reveal_hint(self, rng: Random) -> bool:
        """Show a part of the answer, for a joker. False if there is no part to show."""

    def place_for_tag(self) -> pygame.Rect | None:
        """Above the panel. None if it would cover what a game shows at the top of the screen."""
        top = self.area.top - PADDING - tag.HEIGHT
        room = pygame.Rect(self.area.left, top, self.area.width, tag.HEIGHT)
        return room if top >= _BELOW_THE_HEARTS else None

    @abstractmethod
    def hints(self) -> list[theme.Hint]: ...

    @abstractmethod
    def update(self, pad: Input) -> Response | None:
        """Returns the response once the pupil has given it."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None: ...

    @abstractmethod
    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        """The presses that give a right or a wrong answer. It must not change the view."""
