"""After a wrong answer: what was given, what is right, and why."""

from collections.abc import Iterator

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.engine.layout import text_width
from kiosk.engine.palette import CORAL, CREAM, GOLD, MIST, SKY, Colour
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.forms.frame import (
    INNER_WIDTH,
    REHEARSAL_TICKS,
    content_area,
    draw_frame,
    height_of,
    top_of_frame,
)
from kiosk.ui.forms.panel import FORM_VIEWS
from kiosk.ui.forms.solution_view import SolutionView
from kiosk.ui.prompt import PromptView, draw_answer, says_a_few_words, with_what_was_said

SHORTEST_LOOK = ticks(1.5)

_HEADLINE = 26
_LEFT_WIDTH = 270
_RIGHT_WIDTH = INNER_WIDTH - _LEFT_WIDTH - 14
_ICON_ROOM = 30
_GIVEN_PICTURE, _RIGHT_PICTURE = 64, 108
_TALLEST_PROMPT, _TALLEST_REASON, _GAP = 40, 56, 4
_HIGHEST = theme.MARGIN + 2


class SolutionPanel:
    """It stays until the pupil has had time to read it and presses A."""

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        self.closed = False
        self._ui, self._verdict, self._question = ui, verdict, task.question
        self._age = 0
        self._headline, self._colour = _headline_of(ui, verdict)
        self._reason = ui.aids.spaced(task.question.explanation)
        own = FORM_VIEWS[task.form].solution_view
        style = Style(MIST, 14, down=CENTRE) if own else Style(MIST, down=TOP)
        self._prompt = PromptView(ui, with_what_was_said(task.question), style)
        self.view: SolutionView
        if own:
            self.view = own(ui, task, verdict)
            self._arrange_rows()
        else:
            self.view = texts = _TwoAnswers(ui, task, verdict)
            self._arrange_columns(texts)
        self.top = top_of_frame(self._area)
        self.cue = Cue(ui, task.question, self._prompt, Button.B, self.view.items, solved=True)

    def _arrange_columns(self, answers: "_TwoAnswers") -> None:
        """The headline and the prompt are on the left, the answers and the reason on the right."""
        given, solution = answers.heights(_RIGHT_WIDTH)
        why = self._reason_height(_RIGHT_WIDTH)
        wanted = max(given + solution + why + 8, _HEADLINE + self._prompt.height(_LEFT_WIDTH))
        self._area = area = content_area(wanted)
        # The solution gets its height first. The given answer and the explanation share the rest.
        solution = min(solution, max(_RIGHT_PICTURE, area.height // 2))
        squeeze = min(1, (area.height - solution - 8) / max(1, given + why))
        given, why = (max(30, int(part * squeeze)) if part else 0 for part in (given, why))
        left, top = area.right - _RIGHT_WIDTH, area.centery - (given + solution + why + 4) // 2
        answers.given_height = given
        answers.arrange(box := pygame.Rect(left, top, _RIGHT_WIDTH, given + 2 + solution))
        self._why = pygame.Rect(left + 2, box.bottom + 4, _RIGHT_WIDTH - 2, max(0, why - 2))
        self._head = pygame.Rect(area.topleft, (_LEFT_WIDTH, _HEADLINE))
        self._asked = pygame.Rect(
            area.left, self._head.bottom + 2, _LEFT_WIDTH, area.bottom - self._head.bottom - 2
        )

    def _arrange_rows(self) -> None:
        """The headline and the prompt share the top, and the reason is at the bottom."""
        indent = min(_LEFT_WIDTH, text_width(self._headline, 18, heavy=True)) + 14
        top = max(_HEADLINE, min(_TALLEST_PROMPT, self._prompt.height(INNER_WIDTH - indent, 14)))
        wanted, why = self.view.height(INNER_WIDTH), self._reason_height(INNER_WIDTH)
        self._area = area = content_area(whole := top + _GAP + wanted + why)
        if whole > area.height:  # no clock runs, so it may cover the top of the screen
            area.update(area.left, _HIGHEST, area.width, area.bottom - _HIGHEST)
        why = min(why, max(_TALLEST_REASON, area.height - top - _GAP - wanted))
        self._head = pygame.Rect(area.topleft, (indent - 10, top))
        self._asked = pygame.Rect(area.left + indent, area.top, area.width - indent, top)
        self._why = pygame.Rect(area.left, area.bottom - why + _GAP, area.width, why - _GAP)
        middle = area.height - top - _GAP - why
        self.view.arrange(pygame.Rect(area.left, area.top + top + _GAP, area.width, middle))

    def _reason_height(self, width: int) -> int:
        return height_of(self._reason, width, self._ui.aids.size(14)) + _GAP if self._reason else 0

    @property
    def fills_the_screen(self) -> bool:
        return self._area.top == _HIGHEST

    def painting_ahead(self) -> Iterator[None]:
        yield from self.view.painting_ahead()
        yield from rehearse(self.draw, REHEARSAL_TICKS)

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        going_on = [theme.Hint(theme.A, _("Next"))] if self._age >= SHORTEST_LOOK else []
        return [*self.view.hints(), *going_on, *self.cue.hints()]

    def update(self, pad: Input) -> None:
        if not self._age:
            self.cue.narration.start()  # a few words are heard once more beside their solution
            if self._ui.aids.read_aloud or not says_a_few_words(self._question):
                self.cue.narration.say_solution(self._verdict)
        self._age += 1
        pad = self.cue.update(pad)
        if self.view.update(pad):
            return
        if self._age >= SHORTEST_LOOK and (Button.A in pad.pressed or pad.pointer):
            self._ui.audio.play(sounds.CONFIRM)
            self.cue.close()
            self.closed = True

    def draw(self, canvas: pygame.Surface) -> None:
        draw_frame(canvas, self._area)
        write(canvas, self._headline, self._head, Style(self._colour, 18, heavy=True))
        self._prompt.draw(canvas, self._asked, self._age)
        self.view.draw(canvas, self._age)
        if self._reason:
            write(canvas, self._reason, self._why, Style(CREAM, self._ui.aids.size(14)), self._age)


def _headline_of(ui: UiContext, verdict: Verdict) -> tuple[str, Colour]:
    _ = ui.translator
    if verdict.shown:
        return _("Here it is. Remember it!"), SKY
    if verdict.near:
        return _("So close! Spot the difference."), GOLD
    return _("Not quite.") if verdict.given else _("Time is up!"), CORAL


class _TwoAnswers(SolutionView):
    """What was given, and below it what is right."""

    given_height = 0

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        super().__init__(ui, task, verdict)
        self._given, self._solution, self._marks = verdict.given, verdict.solution, verdict.marks()

    @property
    def items(self) -> list[str]:
        return [self._solution] if self._question.picture_of(self._solution) else []

    def heights(self, width: int) -> tuple[int, int]:
        room, picture_of = width - _ICON_ROOM - 10, self._question.picture_of
        given = height_of(self._given, room) + 14 if self._given else 0
        solution = height_of(self._solution, room, self._ui.aids.size(18)) + 18
        return (
            _GIVEN_PICTURE if picture_of(self._given) else given,
            _RIGHT_PICTURE if picture_of(self._solution) else solution,
        )

    def height(self, width: int) -> int:
        return sum(self.heights(width))

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        box, given = self.box, self.given_height
        if self._given:
            self._draw_answer(canvas, self._given, box.move_to(height=given), tick, right=False)
        below = pygame.Rect(box.left, box.top + given + 2, box.width, box.height - given - 2)
        self._draw_answer(canvas, self._solution, below, tick, right=True)

    def _draw_answer(
        self, canvas: pygame.Surface, text: str, rect: pygame.Rect, tick: int, *, right: bool
    ) -> None:
        theme.panel(canvas, rect, theme.GOOD if right else theme.BAD)
        theme.place(
            canvas, icon("tick" if right else "cross"), midleft=(rect.left + 8, rect.centery)
        )
        box = pygame.Rect(
            rect.left + _ICON_ROOM, rect.top + 4, rect.width - _ICON_ROOM - 10, rect.height - 8
        )
        style, marks = Style(size=self._ui.aids.size(18) if right else 16), self._marks[right]
        draw_answer(canvas, self._ui, self._question, text, box, style, tick, marks)
