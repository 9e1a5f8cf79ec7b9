"""What the screen shows in each phase of a quiz."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette as p
from kiosk.engine.recording import Recording
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.rules.disclosure import Spread
from kiosk.games.classquiz.rules.quiz import Quiz
from kiosk.games.classquiz.scenes.arena import GLIMPSE, Arena
from kiosk.games.classquiz.scenes.board import Board
from kiosk.games.classquiz.scenes.collecting import Collector
from kiosk.games.classquiz.scenes.ending import draw_message, draw_result
from kiosk.games.classquiz.scenes.lineup import Lineup
from kiosk.games.classquiz.scenes.strips import GROWING_TICKS, STRIP, draw_spread
from kiosk.learning.class_quiz import Answering
from kiosk.ui import theme
from kiosk.ui.page import BODY

_HEADER = pygame.Rect(BODY.left, theme.MARGIN, 364, 30)
_COUNT = pygame.Rect(_HEADER.right + 2, theme.MARGIN, GLIMPSE.left - _HEADER.right - 6, 30)
_REHEARSAL_TICKS = 4


class Phase(Enum):
    LINEUP = auto()
    ACT = auto()
    """The boss enters, is struck, roars or leaves."""
    LOADING = auto()
    ASKING = auto()
    SPREAD = auto()
    SOLUTION = auto()
    LEFT_OUT = auto()
    """A picture or sound has failed."""
    RESULT = auto()
    REVIEW = auto()
    """The solutions of a test."""
    OVER = auto()


def area_above(top: int) -> pygame.Rect:
    """The room for a question, over a strip that begins at `top`."""
    return pygame.Rect(BODY.left, _HEADER.bottom + 2, BODY.width, top - _HEADER.bottom - 6)


class QuizView:
    """The scene sets its attributes."""

    def __init__(self, _: Translator, quiz: Quiz, arena: Arena, collector: Collector) -> None:
        self._translator, self._quiz, self._arena, self.collector = _, quiz, arena, collector
        self.phase, self.age = Phase.LINEUP, 0
        self.board: Board | None = None
        self.spread: Spread = ()
        self.heading = self.failure = ""
        self._lineup, self._board, self._strip = Lineup(quiz, _), Recording(), Recording()

    def hints(self) -> Sequence[theme.Hint]:
        _, phase, plan = self._translator, self.phase, self._quiz.plan
        cue = self.board.cue.hints() if self.board else []
        menu = [] if self._quiz.outcome else [theme.Hint(theme.B, _("Pause"))]
        done = theme.Hint(theme.B, _("Done"))
        if phase is Phase.ASKING:
            own = self.collector.hints()
            return own if self.collector.is_entering else [*own, *cue, *menu]
        if phase is Phase.REVIEW:
            has_stick = plan.answering is not Answering.JOYSTICKS
            back = [theme.Hint("arrow_up", _("Back"))] if has_stick else []
            return [theme.Hint(theme.A, _("Next")), *back, *cue, done]
        if phase is Phase.RESULT and plan.is_test and self._quiz.asked:
            return [theme.Hint(theme.A, _("Go through the solutions")), done]
        if phase in (Phase.LOADING, Phase.OVER):
            return menu
        label = {Phase.LINEUP: _("Start"), Phase.SPREAD: _("Solution"), Phase.RESULT: _("Done")}
        return [theme.Hint(theme.A, label.get(phase, _("Next"))), *cue, *menu]

    def draw(self, canvas: pygame.Surface) -> None:
        _, quiz, phase = self._translator, self._quiz, self.phase
        outcome, is_test = quiz.outcome, quiz.plan.is_test
        if self.board and self.board.cue.enlarged:
            self.board.cue.draw_enlarged(canvas)
            return
        if phase is Phase.ACT:
            self._arena.draw(canvas)
        elif phase in (Phase.RESULT, Phase.OVER) and outcome and outcome.answers and not is_test:
            self._arena.draw(canvas)
            draw_result(canvas, _, quiz, outcome, self.age)
        else:
            fights = not (is_test or outcome) and phase is not Phase.LINEUP
            self._arena.draw_backdrop(canvas, GLIMPSE if fights else None)
            self._draw_page(canvas)
        theme.footer(canvas, self.hints())

    def _draw_page(self, canvas: pygame.Surface) -> None:
        _, phase, collector = self._translator, self.phase, self.collector
        if self.board:
            self._draw_question(canvas, self.board)
        elif phase is Phase.LINEUP:
            self._lineup.draw(canvas, collector.notice or _(collector.advice), self.age)
        elif phase is Phase.LEFT_OUT:
            draw_message(canvas, self.heading, self.failure)
        elif phase is Phase.RESULT and self._quiz.asked:
            draw_message(canvas, _("The test is over"), _("Thank you! Your answers are saved."))
        elif phase is Phase.RESULT:
            draw_message(canvas, _("No answers"), _("Nothing was recorded."))

    def _draw_question(self, canvas: pygame.Surface, board: Board) -> None:
        collector, age = self.collector, self.age
        is_open, solved = self.phase is Phase.ASKING, self.phase in (Phase.SOLUTION, Phase.REVIEW)
        if notice := is_open and collector.notice:
            write(canvas, notice, _HEADER, Style(p.GOLD, 24, heavy=True))
        else:
            write(canvas, self.heading, _HEADER, Style(p.MIST, 20))
        paint = partial(self._paint_board, board, solved, bool(self.spread))
        if board.is_playing:
            paint(canvas)
        else:
            self._board.draw(canvas, (board, solved), paint)
        if is_open:
            write(canvas, collector.count, _COUNT, Style(p.MINT, 24, CENTRE, heavy=True))
            collector.draw(canvas)
        elif self.spread:
            right = board.right if solved else ()
            paint = partial(
                draw_spread, _=self._translator, spread=self.spread, right=right, age=age
            )
            self._strip.draw(canvas, (board, solved, min(age, GROWING_TICKS)), paint)

    def rehearsing(self, board: Board) -> Iterator[None]:
        """Set the texts of a question and of its solution, before either shows."""
        for solved in (False, True):
            paint = partial(self._paint_board, board, solved, not self._quiz.plan.is_test)
            yield from rehearse(paint, _REHEARSAL_TICKS)

    def _paint_board(
        self, board: Board, solved: bool, with_spread: bool, canvas: pygame.Surface
    ) -> None:
        if solved and board.task.question.explanation:
            area = area_above(STRIP.top if with_spread else theme.FOOTER_TOP)
            board.draw_explained(canvas, area, self.age)
        else:
            board.draw(canvas, self.age, solved=solved)
