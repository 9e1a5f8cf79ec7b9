"""The test from its first question to the solutions."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from kiosk.base.controls import ticks
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Outcome, Play
from kiosk.games.practicetest.art.valley import valley
from kiosk.games.practicetest.rules.sitting import Sitting, UnhelpedQuestion
from kiosk.games.practicetest.scenes.ride_view import FLIGHT_TICKS, RideView
from kiosk.games.practicetest.sound import effects
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.session.practice_test import Paper
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.forms.tag import draw_tag
from kiosk.ui.keys import AnswerKeys

_BANNER = pygame.Rect(24, 186, 592, 60)
_COUNTER = pygame.Rect(540, 12, 88, 30)


class UnhelpedPanel(QuestionPanel):
    """B passes, where it would otherwise show the solution."""

    once_more_sound = sounds.CARD

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys, *, comes_back: bool) -> None:
        super().__init__(ui, task, keys)
        self.asked, self._comes_back = UnhelpedQuestion(task), comes_back

    def _label_of_b(self) -> str:
        _ = self._ui.translator
        return _("Later") if self._comes_back else _("Pass")

    def _paint_tag(self, canvas: pygame.Surface) -> None:
        if self.asked.rewrite and (place := self.form.place_for_tag()):
            draw_tag(
                canvas,
                place,
                self.asked.rewrite.message(self._ui.translator),
                "again",
                theme.BUTTON,
            )


class Ride(Scripted):
    idle_ticks = ticks(3 * 60)
    """A pupil may be working something out on paper."""

    def __init__(self, play: Play, paper: Paper, hand_in: Callable[[], object]) -> None:
        aids = replace(play.ui.aids, retry=False, letter_bank=False)
        super().__init__(replace(play, ui=play.ui.aided(aids)))
        self.sitting, self._hand_in = Sitting(paper, self.tutor), hand_in
        self.view = RideView(play.participants[0].avatar, self._answered())
        self._banner = ""

    @property
    def kind(self) -> str:
        if isinstance(self.panel, QuestionPanel):
            return f"test-{self.panel.task.form}"
        return "test-solution" if isinstance(self.panel, SolutionPanel) else "test"

    def _answered(self) -> list[bool]:
        return [question.id in self.sitting.given for question in self.sitting.questions]

    def get_ready(self) -> None:
        valley().advance()

    def script(self) -> Script:
        _, sitting = self.ui.translator, self.sitting
        self.audio.music(None)
        self.tutor.begin_round(PRACTICE_TEST)
        if sitting.waiting:
            yield from self.talk("", self._greeting())
        self.undisturbed = True
        while sitting.waiting:
            yield from self._ask_next()
        self.show(None)
        if not sitting.questions:
            yield from self.talk("", _("Sorry, I have no other questions. Tell your teacher."))
            self.play.host.leave()
            return
        self._hand_in()
        self.leave()
        self.view.land()
        self.audio.play(effects.LANDING)
        self._banner = _("You have landed!")
        yield from wait(2 * FLIGHT_TICKS)
        self._banner = ""
        yield from self._show_solutions()
        self.play.host.finish(self._outcome())

    def _greeting(self) -> str:
        _, count = self.ui.translator, len(self.sitting.waiting)
        if self.sitting.given:
            return _("Welcome back! Your answers are kept. Questions left: {count}", count=count)
        return _(
            "Each answer raises a flag. Take your time: there is no clock. You will see the"
            " solutions when you land."
        )

    def question_panel(self, task: Task) -> QuestionPanel:
        keys = self.keys_for(task)
        return UnhelpedPanel(self.ui, task, keys, comes_back=self.sitting.may_postpone)

    def _ask_next(self) -> Script:
        sitting, task = self.sitting, self.sitting.next_task()
        self.view.fly_to(sitting.questions.index(sitting.waiting[0]))
        self.audio.play(effects.BURNER)
        if asked := (yield from self.put(task)):
            sitting.answer(task, None if asked.response is SHOW_ME else asked.response, asked.age)
        else:
            sitting.drop_next()
        self.view.answered = self._answered()
        self.show(None)
        yield from wait(FLIGHT_TICKS // 4)

    def _show_solutions(self) -> Script:
        _, sitting = self.ui.translator, self.sitting
        if sitting.missed:
            tally = _("{right} of {answers} right", right=sitting.right, answers=len(sitting.given))
            yield from self.talk("", f"{tally}. " + _("Here are the solutions to the others."))
        for task, verdict in sitting.solutions():
            yield from self.show_solution(task, verdict)

    def leave(self) -> None:
        sitting = self.sitting
        is_whole = bool(sitting.questions) and not sitting.waiting
        self.tutor.end_round(finished=is_whole, score=0, ticks=self.age, details={})

    def _outcome(self) -> Outcome:
        _, sitting = self.ui.translator, self.sitting
        return Outcome(
            finished=True,
            headline=_("You have landed!"),
            remark=_("Every mistake teaches you something.")
            if sitting.missed
            else _("Not one mistake!"),
            score=None,
            stars=sitting.stars,
            answers=len(sitting.given),
            right=sitting.right,
            missed=sitting.missed,
            next_actions=[],
        )

    def animate(self) -> None:
        self.view.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas)
        if self._banner:
            write(canvas, self._banner, _BANNER, theme.BANNER)
        elif self.open_question:
            questions = self.sitting.questions
            number = questions.index(self.sitting.waiting[0]) + 1
            box = _COUNTER if 2 * number <= len(questions) else _COUNTER.move_to(left=12)
            theme.panel(canvas, box)
            style = Style(palette.GOLD, across=CENTRE, heavy=True)
            write(canvas, f"{number} / {len(questions)}", box.inflate(-10, -8), style)
