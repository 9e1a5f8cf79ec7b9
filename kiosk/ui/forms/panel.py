"""One question on the screen, in whichever form it was dealt."""

from collections.abc import Iterator, Mapping
from random import Random

import pygame

from kiosk.base.controls import Input
from kiosk.base.formulas import has_formula
from kiosk.engine.layout import wrap
from kiosk.engine.recording import Recording
from kiosk.engine.rehearsal import rehearse
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.packs.model import Form
from kiosk.packs.numbers.wanted import same_value
from kiosk.session.open_question import OpenQuestion
from kiosk.ui import sounds, theme
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.frame import (
    INNER_WIDTH,
    REHEARSAL_TICKS,
    draw_frame,
    height_of,
    top_of_frame,
)
from kiosk.ui.forms.groups.view import GroupsForm
from kiosk.ui.forms.order.view import OrderForm
from kiosk.ui.forms.sentence import SentenceForm
from kiosk.ui.forms.tag import draw_tag
from kiosk.ui.forms.tile_choice import TILE_WIDTH, TileChoiceForm
from kiosk.ui.forms.typed import TypedForm
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import QUIET_TICKS, DeliberateB, Guard
from kiosk.ui.keys import AnswerKeys
from kiosk.ui.prompt import suit_tiles

_TILE_TEXT = 20
FORM_VIEWS: Mapping[Form, type[FormView]] = {
    Form.CHOICE: ChoiceForm,
    Form.TYPED: TypedForm,
    Form.SENTENCE: SentenceForm,
    Form.GROUPS: GroupsForm,
    Form.ORDER: OrderForm,
}


def _view_of(task: Task) -> type[FormView]:
    if task.form is Form.CHOICE and suit_tiles(
        task.question, task.labels, _TILE_TEXT, TILE_WIDTH - 24
    ):
        return TileChoiceForm
    return FORM_VIEWS[task.form]


def _formulas_of(task: Task) -> list[str]:
    return [text for text in (task.question.prompt, *task.labels) if has_formula(text)]


def measuring_ahead(task: Task) -> Iterator[None]:
    """Each text with a formula is two frames' work, so they are laid out before their panel."""
    sized = [(text, _TILE_TEXT) for text in _formulas_of(task)]
    if task.form is not Form.CHOICE and has_formula(task.question.prompt):
        sized.append((task.question.prompt, 16))
    for text, size in sized:
        wrap(text, INNER_WIDTH, size)
        yield
        height_of(text, INNER_WIDTH, size)
        yield


class QuestionPanel:
    framed = True
    """False if a game has its own view, which takes the whole screen."""
    shows_on_b = True
    """False if a game needs B for something else. Its view must then offer “Show me” itself."""
    once_more_sound = sounds.NEAR_MISS

    def __init__(
        self, ui: UiContext, task: Task, keys: AnswerKeys, view: FormView | None = None
    ) -> None:
        """`view` takes the place of the form's usual one."""
        self.task, self._ui = task, ui
        self.asked = OpenQuestion(task, may_retry=ui.aids.retry)
        self.form = view or _view_of(task)(ui, task, keys)
        self.top = top_of_frame(self.form.area) if self.framed else theme.FOOTER_TOP
        self.cue = self.form.new_cue(task)
        self._age, self._tag = 0, Recording()
        self.shown_as_right = False
        """The answer is shown as right."""
        self._guard, self._show_me = Guard(QUIET_TICKS), DeliberateB()

    def painting_ahead(self) -> Iterator[None]:
        """Paint, a step a tick, what would be too much for the first frame."""
        yield from self.form.painting_ahead()
        yield from rehearse(self.draw, REHEARSAL_TICKS + len(_formulas_of(self.task)))

    def resume(self) -> None:
        """After a pause, the button that ended it must not answer either."""
        self._guard, self._show_me = Guard(QUIET_TICKS), DeliberateB()

    def play_joker(self) -> bool:
        """It always reveals the same, so that asking again shows no more."""
        played = self.asked.play_joker(lambda: self.form.reveal_hint(Random(self.task.question.id)))
        self.cue.strike(self.form.struck)
        return played

    def hints(self) -> list[theme.Hint]:
        hints = [*self.cue.hints(), *self.form.hints()]
        if not (self.shows_on_b and self.form.is_blank):
            return hints
        return [
            *(hint for hint in hints if hint.icon != theme.B),
            theme.Hint(theme.B, self._label_of_b()),
        ]

    def _label_of_b(self) -> str:
        _ = self._ui.translator
        return _("Show me")

    def update(self, pad: Input) -> None:
        """`pad` is what the cue has left of the input."""
        self._age += 1
        self.asked.age += not self.cue.holds_clock
        if self.cue.enlarged:  # the press that closes the picture must not answer
            self.resume()
        if self.asked.is_waiting():
            show = self._show_me.pressed(pad, allowed=self.shows_on_b and self.form.is_blank)
            response = SHOW_ME if show else self.form.update(self._guard.filter(pad))
            if response is not None and not self.asked.give(response):
                self._ui.audio.play(self.once_more_sound)
                self.resume()
            self.cue.point_at(self.form.aimed_option)
            self.form.spoken_option = self.cue.narration.option

    def draw(self, canvas: pygame.Surface) -> None:
        if self.framed:
            draw_frame(canvas, self.form.area)
        self.form.draw(canvas, self._age, right=self.shown_as_right)
        self.draw_tag(canvas)

    @property
    def frozen_look(self) -> object:
        """Once it is answered, all within its frame looks the same for as long as this does."""
        return self.framed and not self.asked.is_waiting() and (self, self.shown_as_right)

    def draw_tag(self, canvas: pygame.Surface) -> None:
        if self.framed and not self.shown_as_right:
            self._tag.draw(canvas, (self.asked.rewrite, self.asked.retrying), self._paint_tag)

    def _paint_tag(self, canvas: pygame.Surface) -> None:
        _, place = self._ui.translator, self.form.place_for_tag()
        if place and self.asked.rewrite:
            draw_tag(canvas, place, same_value(self.asked.rewrite, _), "tick", theme.GOOD)
        elif place and self.asked.retrying:
            draw_tag(canvas, place, _("So close! Look again."), "again", theme.FOCUS)
        elif place and self.task.new:
            draw_tag(canvas, place, _("New! “Show me” is free."), "star", theme.GOOD)
        elif place and self.task.again:
            draw_tag(canvas, place, _("Do you remember?"), "again", theme.BUTTON)

    def autoplay(self, auto: AutoInput) -> Moves:
        """Read the question and answer it. Like a pupil who has revised, it knows the pack."""
        right = not auto.errs()
        yield from auto.wait(QUIET_TICKS + 8 * auto.pace)
        yield from self.form.autoplay(auto, right=right)
