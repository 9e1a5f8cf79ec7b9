"""One question on the screen, in whichever form it was dealt."""

from collections.abc import Mapping
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.engine.text import Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form
from kiosk.session.open_question import OpenQuestion
from kiosk.ui import sounds, theme
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.frame import draw_frame
from kiosk.ui.forms.sentence import SentenceForm
from kiosk.ui.forms.typed import TypedForm
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import QUIET_TICKS, Guard
from kiosk.ui.keys import AnswerKeys

FORM_VIEWS: Mapping[Form, type[FormView]] = {
    Form.CHOICE: ChoiceForm,
    Form.TYPED: TypedForm,
    Form.SENTENCE: SentenceForm,
}


class QuestionPanel:
    framed = True
    """False if a game has its own view, which takes the whole screen."""

    def __init__(
        self, ui: UiContext, task: Task, keys: AnswerKeys, view: FormView | None = None
    ) -> None:
        """`view` takes the place of the form's usual one."""
        self.task, self._ui = task, ui
        self.asked = OpenQuestion(task, may_retry=ui.aids.retry)
        self.form = view or FORM_VIEWS[task.form](ui, task, keys)
        self.shown_as_right = False
        """The answer is shown as right."""
        self._guard = Guard(QUIET_TICKS)

    def resume(self) -> None:
        """After a pause, the button that ended it must not answer either."""
        self._guard = Guard(QUIET_TICKS)

    def play_joker(self, rng: Random) -> bool:
        return self.asked.play_joker(lambda: self.form.reveal_hint(rng))

    def hints(self) -> list[theme.Hint]:
        return self.form.hints()

    def update(self, pad: Input) -> None:
        self.asked.age += 1
        if self.asked.is_waiting():
            response = self.form.update(self._guard.filter(pad))
            if response is not None and not self.asked.give(response):
                self._ui.audio.play(sounds.NEAR_MISS)
                self.resume()

    def draw(self, canvas: pygame.Surface) -> None:
        if self.framed:
            draw_frame(canvas, self.form.area)
        self.form.draw(canvas, self.asked.age, right=self.shown_as_right)
        if self.asked.retrying and not self.shown_as_right:
            _ = self._ui.translator
            tag = pygame.Rect(12, self.form.area.top - 36, 280, 30)
            theme.panel(canvas, tag, theme.FOCUS)
            write(canvas, _("So close! Look again."), tag.inflate(-16, -6), Style(theme.FOCUS.text))

    def autoplay(self, auto: AutoInput) -> Moves:
        """Read the question and answer it. Like a pupil who has revised, it knows the pack."""
        right = not auto.errs()
        yield from auto.wait(QUIET_TICKS + 8 * auto.pace)
        yield from self.form.autoplay(auto, right=right)
