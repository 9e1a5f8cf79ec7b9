"""One question on the screen, in whichever form it was dealt."""

from collections.abc import Sequence
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.engine.text import Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.frame import draw_frame
from kiosk.ui.forms.sentence import SentenceForm
from kiosk.ui.forms.typed import TypedForm
from kiosk.ui.input_filters import QUIET_TICKS, Guard
from kiosk.ui.keys import KeyPage


class QuestionPanel:
    def __init__(self, ui: UiContext, task: Task, keys: Sequence[KeyPage]) -> None:
        self.task, self.age, self._ui = task, 0, ui
        self.given: str | None = None
        self.praised = self.retrying = False
        """Show the answer as right; say that it was nearly so."""
        self.help_used = ""
        self.framed = True
        """False for a form of a game's own, which has the whole screen."""
        self.form: ChoiceForm | TypedForm | SentenceForm
        if task.form is Form.CHOICE:
            self.form = ChoiceForm(ui, task)
        elif task.form is Form.TYPED:
            self.form = TypedForm(ui, task, keys)
        else:
            self.form = SentenceForm(ui, task)
        self._guard = Guard(QUIET_TICKS)

    def resume(self) -> None:
        """After a pause, the button that ended it must not answer either."""
        self._guard = Guard(QUIET_TICKS)

    def play_joker(self, rng: Random) -> bool:
        """False if it cannot help here, or has done so already."""
        if self.help_used or not self.form.give_away(rng):
            return False
        self.help_used = "joker"
        return True

    def try_again(self) -> None:
        """After a near miss: the text stays, to be mended, and the clock starts afresh."""
        self.given, self.age, self.help_used = None, 0, self.help_used or "retry"
        self.retrying = True
        self.resume()

    def hints(self) -> list[theme.Hint]:
        return self.form.hints()

    def update(self, pad: Input) -> None:
        self.age += 1
        if self.given is None:
            self.given = self.form.update(self._guard.filter(pad))

    def draw(self, canvas: pygame.Surface) -> None:
        if self.framed:
            draw_frame(canvas, self.form.area)
        self.form.draw(canvas, self.age, right=self.praised)
        if self.retrying and not self.praised:
            _ = self._ui.translator
            tag = pygame.Rect(12, self.form.area.top - 36, 280, 30)
            theme.panel(canvas, tag, theme.FOCUS)
            write(canvas, _("So close! Look again."), tag.inflate(-16, -6), Style(theme.FOCUS.text))
