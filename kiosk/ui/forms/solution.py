"""After a wrong answer: what was given, what is right, and why."""

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.engine.palette import CORAL, CREAM, GOLD, MIST, SKY
from kiosk.engine.text import TOP, Style, write
from kiosk.learning.judging import Verdict
from kiosk.packs.model import Question
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.forms.frame import INNER_WIDTH, content_area, draw_frame, height_of
from kiosk.ui.prompt import PromptView, draw_answer, says_a_few_words, with_what_was_said

SHORTEST_LOOK = ticks(1.5)

_HEADLINE = 26
_LEFT_WIDTH = 270
_RIGHT_WIDTH = INNER_WIDTH - _LEFT_WIDTH - 14
_ICON_ROOM = 30
_GIVEN_PICTURE, _RIGHT_PICTURE = 64, 108


class SolutionPanel:
    """It stays until the pupil has had time to read it and presses A."""

    def __init__(self, ui: UiContext, question: Question, verdict: Verdict) -> None:
        self.closed = False
        self._ui, self._verdict = ui, verdict
        self._age, size = 0, ui.aids.size
        self._prompt = PromptView(ui, with_what_was_said(question), Style(MIST, down=TOP))
        self._question = question
        pictured = [verdict.solution] if question.picture_of(verdict.solution) else []
        self.cue = Cue(ui, question, self._prompt, Button.B, pictured)
        self._reason = ui.aids.spaced(question.explanation)
        self._marks = verdict.marks()
        room = _RIGHT_WIDTH - _ICON_ROOM - 10
        given = height_of(verdict.given, room) + 14 if verdict.given else 0
        solution = height_of(verdict.solution, room, size(18)) + 18
        if question.picture_of(verdict.given):
            given = _GIVEN_PICTURE
        if question.picture_of(verdict.solution):
            solution = _RIGHT_PICTURE
        why = height_of(self._reason, _RIGHT_WIDTH, size(14)) + 4 if question.explanation else 0
        wanted = max(given + solution + why + 8, _HEADLINE + self._prompt.height(_LEFT_WIDTH))
        self._area = area = content_area(wanted)
        # The solution gets its height first. The given answer and the explanation share the rest.
        solution = min(solution, max(_RIGHT_PICTURE, area.height // 2))
        squeeze = min(1, (area.height - solution - 8) / max(1, given + why))
        given, why = (max(30, int(part * squeeze)) if part else 0 for part in (given, why))
        left, top = area.right - _RIGHT_WIDTH, area.centery - (given + solution + why + 4) // 2
        self._given = pygame.Rect(left, top, _RIGHT_WIDTH, given)
        self._solution = pygame.Rect(left, self._given.bottom + 2, _RIGHT_WIDTH, solution)
        self._why = pygame.Rect(
            left + 2, self._solution.bottom + 4, _RIGHT_WIDTH - 2, max(0, why - 2)
        )

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        going_on = [theme.Hint(theme.A, _("Next"))] if self._age >= SHORTEST_LOOK else []
        return [*going_on, *self.cue.hints()]

    def update(self, pad: Input) -> None:
        if not self._age:
            self.cue.narration.start()  # a few words are heard once more beside their solution
            if self._ui.aids.read_aloud or not says_a_few_words(self._question):
                self.cue.narration.say_solution(self._verdict)
        self._age += 1
        pad = self.cue.update(pad)
        if self._age >= SHORTEST_LOOK and (Button.A in pad.pressed or pad.pointer):
            self._ui.audio.play(sounds.CONFIRM)
            self.cue.close()
            self.closed = True

    def draw(self, canvas: pygame.Surface) -> None:
        _, area, verdict = self._ui.translator, self._area, self._verdict
        draw_frame(canvas, area)
        if verdict.shown:
            headline, colour = _("Here it is. Remember it!"), SKY
        elif verdict.near:
            headline, colour = _("So close! Spot the difference."), GOLD
        else:
            headline, colour = _("Not quite.") if verdict.given else _("Time is up!"), CORAL
        write(
            canvas,
            headline,
            (area.topleft, (_LEFT_WIDTH, _HEADLINE)),
            Style(colour, 18, heavy=True),
        )
        prompt = (area.left, area.top + _HEADLINE + 2, _LEFT_WIDTH, area.height - _HEADLINE - 2)
        self._prompt.draw(canvas, prompt, self._age)
        if verdict.given:
            self._draw_answer(canvas, verdict.given, self._given, right=False)
        self._draw_answer(canvas, verdict.solution, self._solution, right=True)
        if self._reason:
            write(canvas, self._reason, self._why, Style(CREAM, self._ui.aids.size(14)), self._age)

    def _draw_answer(
        self, canvas: pygame.Surface, text: str, rect: pygame.Rect, *, right: bool
    ) -> None:
        theme.panel(canvas, rect, theme.GOOD if right else theme.BAD)
        theme.place(
            canvas, icon("tick" if right else "cross"), midleft=(rect.left + 8, rect.centery)
        )
        box = pygame.Rect(
            rect.left + _ICON_ROOM, rect.top + 4, rect.width - _ICON_ROOM - 10, rect.height - 8
        )
        style, marks = Style(size=self._ui.aids.size(18) if right else 16), self._marks[right]
        draw_answer(canvas, self._ui, self._question, text, box, style, self._age, marks)
