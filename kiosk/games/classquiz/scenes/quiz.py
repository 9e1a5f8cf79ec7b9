"""The course of a quiz on the screen, from the line-up to the result."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from random import Random

import pygame

from kiosk.base.answer_cards import CardReader
from kiosk.base.controls import Button, Input, Inputs, ticks
from kiosk.engine import formulas
from kiosk.engine.scenes import Stage
from kiosk.games.classquiz.rules.quiz import Closed, Quiz, QuizOutcome
from kiosk.games.classquiz.scenes.arena import Arena
from kiosk.games.classquiz.scenes.board import Board
from kiosk.games.classquiz.scenes.by_cards import ByCards
from kiosk.games.classquiz.scenes.by_hands import ByHands
from kiosk.games.classquiz.scenes.by_joysticks import ByJoysticks
from kiosk.games.classquiz.scenes.collecting import Collector
from kiosk.games.classquiz.scenes.controls import GLANCE_TICKS, Steps
from kiosk.games.classquiz.scenes.ending import STAR_TICKS
from kiosk.games.classquiz.scenes.lineup import painting_ahead
from kiosk.games.classquiz.scenes.menu import IDLE_TICKS, QuizMenu
from kiosk.games.classquiz.scenes.view import Phase, QuizView, area_above
from kiosk.games.classquiz.sound import effects
from kiosk.learning.class_quiz import Answering
from kiosk.learning.tasks import Task
from kiosk.ui import pictures, sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item
from kiosk.ui.prompt import texts_of
from kiosk.ui.screen import Screen

Script = Generator[None, None, None]
"""Each `yield` lets a tick pass."""

FIRST_LOOK_TICKS = ticks(1)
"""A push that was meant for the blows must not close the question that follows them."""
_LONGEST_LOADING, _NOTE_TICKS = ticks(20), ticks(4)


class QuizScene(Screen):
    """`phase`, `task` and `outcome` say what the class sees."""

    undisturbed = True
    idle_ticks, is_class_quiz = IDLE_TICKS, True

    def __init__(
        self,
        ui: UiContext,
        stage: Stage,
        rng: Random,
        quiz: Quiz,
        cards: CardReader,
        leave: Callable[[], object],
    ) -> None:
        self.quiz, self.steps = quiz, Steps()
        self._ui, self._stage, self._cards, self._leave = ui, stage, cards, leave
        self.arena = Arena(ui, quiz.plan.pupils, quiz.team_of, len(quiz.teams), rng)
        self._inputs, self._pad, self._step = Inputs(), Input(), Button.NONE
        self.answering = quiz.plan.answering
        self.for_two = self.answering is Answering.JOYSTICKS
        self._collectors: dict[Answering, Collector] = {
            Answering.CARDS: ByCards(ui, quiz, self.steps, cards),
            Answering.HANDS: ByHands(ui, quiz, self.steps),
            Answering.JOYSTICKS: ByJoysticks(ui, quiz, self.steps),
        }
        self._view = QuizView(ui.translator, quiz, self.arena, self._collectors[self.answering])
        self._is_reading = self._is_painted = False
        self._script, self._ahead = self._play(), painting_ahead(quiz.plan.pupils)

    @property
    def phase(self) -> Phase:
        return self._view.phase

    @property
    def collector(self) -> Collector:
        return self._view.collector

    @property
    def task(self) -> Task | None:
        """The question that is open for answers, with its options as they are shown."""
        return self._view.board.task if self._view.board and self.phase is Phase.ASKING else None

    @property
    def outcome(self) -> QuizOutcome | None:
        return self.quiz.outcome

    @property
    def kind(self) -> str:
        return f"class-{self.phase.name.lower().replace('_', '-')}"

    @property
    def loading(self) -> bool:
        is_painting = self.phase is Phase.LINEUP and not self._is_painted
        return self.phase is Phase.LOADING or is_painting

    def _follow_answering(self) -> None:
        self._view.collector = self._collectors[self.answering]
        self._switch_reader(on=self.answering is Answering.CARDS)

    def _switch_reader(self, *, on: bool) -> None:
        if on != self._is_reading:
            self._is_reading = on
            (self._cards.switch_on if on else self._cards.switch_off)()

    def enter(self) -> None:
        self._switch_reader(on=isinstance(self.collector, ByCards) and self.outcome is None)
        self.steps.ignore_for()

    def get_ready(self) -> None:
        if next(self._ahead, True):
            self._is_painted = self.arena.prepare()

    def leave(self) -> None:
        self._put_away(Phase.OVER)
        self._switch_reader(on=False)
        self.quiz.end()

    def hints(self) -> Sequence[theme.Hint]:
        return self._view.hints()

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)

    def update(self, inputs: Inputs) -> None:
        if self.phase is Phase.OVER:
            return
        self.arena.update()
        self._view.age += 1
        is_entering = self.phase is Phase.ASKING and self.collector.is_entering
        pad = self._teachers(inputs)
        if self._view.board:
            passed = self._view.board.cue.update(Input() if is_entering else pad)
            pad = pad if is_entering else passed
            if self._view.board.cue.enlarged:
                self.steps.ignore_for()
        self._pad, self._step = pad, self.steps.made(pad)
        self._inputs = inputs if self.for_two else Inputs((pad, Input()))
        wants_menu = Button.START in pad.pressed or (Button.B in pad.pressed and not is_entering)
        if wants_menu and self.outcome is None:
            if not self.steps.are_ignored or Button.START in pad.pressed:
                self._open_menu()
        else:
            next(self._script, None)

    def _teachers(self, inputs: Inputs) -> Input:
        """While teams have the joysticks, the teacher has the buttons of both."""
        if not self.for_two:
            return inputs.pad
        first, second = inputs.seats
        buttons = Button.A | Button.B | Button.START | Button.RUN
        return Input(
            (first.held | second.held) & buttons,
            (first.pressed | second.pressed) & buttons,
            (first.released | second.released) & buttons,
            pointer=inputs.pad.pointer,
        )

    # The plot

    def _begin(self, phase: Phase, deaf: int = GLANCE_TICKS) -> None:
        self._view.phase, self._view.age = phase, 0
        self.steps.ignore_for(deaf)
        self._step = Button.NONE

    @property
    def _steps_on(self) -> bool:
        return self._step in (Button.A, Button.RIGHT)

    def _until_stepped(self, or_until: Callable[[], bool] = lambda: False) -> Script:
        yield
        while not or_until():
            if self._steps_on:
                self._ui.audio.play(sounds.CONFIRM)
                return
            yield

    def _act(self, act: Callable[[], object]) -> Script:
        if not self.quiz.plan.is_test:
            self._put_away(Phase.ACT)
            pictures.forget_all()
            self.arena.skip()
            act()
            yield from self._until_stepped(lambda: not self.arena.busy)
            self.arena.skip()

    def _play(self) -> Script:
        formulas.prepare(text for task in self.quiz.plan.tasks for text in texts_of(task.question))
        self._ui.audio.prepare(*effects.EFFECTS)
        self._ui.audio.music(None if self.quiz.plan.is_test else sounds.MENU)
        while not self._steps_on:
            self.get_ready()
            yield
        self._ui.audio.play(sounds.START)
        while not self.arena.prepare():
            yield
        yield from self._act(self.arena.enter_boss)
        yield from self._ask_the_rest()

    def _ask_the_rest(self) -> Script:
        quiz = self.quiz
        while True:
            if quiz.task:
                yield from self._ask(quiz.task)
            elif quiz.bring_back_missed():
                yield from self._act(self.arena.roar)
            else:
                break
        yield from self._conclude()

    def _load(self, task: Task, top: int) -> Generator[None, None, Board]:
        board = Board(self._ui, task, with_arrows=self.for_two)
        while not board.is_loaded and self._view.age < _LONGEST_LOADING:
            yield
        yield from board.preparing(area_above(top))
        yield from self._view.rehearsing(board)
        self._view.board = board
        return board

    def _put_away(self, then: Phase = Phase.LOADING) -> None:
        if self._view.board:
            self._view.board.cue.close()
        self._close_question()
        self._view.board, self._view.spread = None, ()
        self._begin(then)

    def _close_question(self) -> None:
        if self.phase is Phase.ASKING and self._is_reading:
            self._cards.close_question()

    def _ask(self, task: Task) -> Script:
        self._put_away()
        self._follow_answering()
        _, quiz, collector = self._ui.translator, self.quiz, self.collector
        self._view.heading = self._numbered(quiz.number, quiz.round_length)
        if quiz.is_returning:
            self._view.heading = _(
                "Once more: {number} of {count}", number=quiz.number, count=quiz.round_length
            )
        yield from collector.painting_ahead()
        board = yield from self._load(task, collector.top)
        if not quiz.plan.is_test:
            self.arena.think()
        if board.cue.ready and not board.cue.failed:
            self._begin(Phase.ASKING, FIRST_LOOK_TICKS)
            collector.open(len(task.pieces))
            board.cue.narration.start()
            while not board.cue.failed:
                yield
                if collector.update(self._inputs, self._step):
                    if collector.answers and not collector.lacks_a_team:
                        yield from self._close(board)
                        return
                    self._ask_about_missing(board)
        yield from self._leave_out(board)

    def _numbered(self, number: int, count: int) -> str:
        _ = self._ui.translator
        return _("Question {number} of {count}", number=number, count=count)

    def _leave_out(self, board: Board) -> Script:
        _ = self._ui.translator
        self._put_away(Phase.LEFT_OUT)
        self.quiz.skip()
        if board.cue.narration.failed or not board.cue.narration.ready:
            self._view.failure = _("The sound is not working. This question does not count.")
        else:
            self._view.failure = _("The picture is missing. This question does not count.")
        yield from self._until_stepped(lambda: self._view.age > _NOTE_TICKS)

    def _close(self, board: Board) -> Script:
        self._close_question()
        closed = self.collector.close(self._view.age)
        self._begin(Phase.LOADING)
        board.cue.close()
        self._ui.audio.play(effects.CLOSE)
        if not self.quiz.plan.is_test:
            yield from self._reveal(closed)

    def _reveal(self, closed: Closed) -> Script:
        self._view.spread = closed.spread
        if closed.spread:
            self._begin(Phase.SPREAD)
            yield from self._until_stepped()
        self._begin(Phase.SOLUTION)
        self._ui.audio.play(sounds.RIGHT)
        yield from self._until_stepped()
        if any(closed.blows) or closed.misses:
            teams, health = self.quiz.teams, self.quiz.fight.health
            percents = [team.percent() for team in teams] if teams[1:] else []
            strike = partial(self.arena.strike, closed.blows, closed.misses, health, percents)
            yield from self._act(strike)

    def _conclude(self) -> Script:
        self._put_away()
        self._switch_reader(on=False)
        outcome, is_test = self.quiz.end(), self.quiz.plan.is_test
        if outcome.answers:
            yield from self._act(partial(self.arena.finish, outcome.won))
        self._begin(Phase.RESULT, FIRST_LOOK_TICKS)
        while True:
            yield
            if self._view.age in STAR_TICKS[: outcome.stars]:
                self._ui.audio.play(sounds.STAR)
            if self._steps_on and is_test and self.quiz.asked:
                yield from self._review()
                self._begin(Phase.RESULT, FIRST_LOOK_TICKS)
            elif self._steps_on or self._goes_back:
                break
        self._ui.audio.play(sounds.CONFIRM)
        self._view.phase = Phase.OVER
        self._leave()

    @property
    def _goes_back(self) -> bool:
        return bool(self._pad.pressed & (Button.B | Button.START)) and not self.steps.are_ignored

    def _review(self) -> Script:
        tasks, place = self.quiz.asked, 0
        self._ui.audio.play(sounds.CONFIRM)
        while place < len(tasks):
            self._view.heading = self._numbered(place + 1, len(tasks))
            self._put_away()
            yield from self._load(tasks[place], theme.FOOTER_TOP)
            self._begin(Phase.REVIEW)
            yield
            while not (self._steps_on or self._goes_back or (self._step is Button.UP and place)):
                yield
            self._ui.audio.play(sounds.CARD)
            place += 1 if self._steps_on else -1 if self._step is Button.UP else len(tasks)
        self._put_away()

    # The menu

    def _offer(self, heading: str, items: Sequence[Item], note: str = "") -> None:
        _ = self._ui.translator
        go_on = Item(_("Go on"), partial(self._stage.pop_to, self), icon("play"))
        self._stage.pop_to(self)
        self._stage.push(QuizMenu(self._ui, heading, [go_on, *items], note))

    def _instead(self, script: Callable[[], Script]) -> None:
        """Close the menu, and go on with another part of the plot."""
        self._stage.pop_to(self)
        self._script = script()
        next(self._script, None)

    def _open_menu(self) -> None:
        _, items = self._ui.translator, []
        if self.phase is Phase.ASKING:
            items.append(self._skipping())
        if self.quiz.plan.answering is Answering.CARDS:
            to_hands = self.answering is Answering.CARDS
            label = _("Change to a show of hands") if to_hands else _("Change to cards")
            change = partial(
                self._change_answering, Answering.HANDS if to_hands else Answering.CARDS
            )
            is_begun = self.phase is Phase.ASKING and self.collector.answers
            detail = _("From the next question on") if is_begun else ""
            items.append(Item(label, change, icon("again"), detail))
        label = _("End the test") if self.quiz.plan.is_test else _("End the quiz")
        self._ui.audio.play(sounds.PAUSE)
        self._offer(
            _("Pause"), [*items, Item(label, partial(self._ask_to_end, label), icon("door"))]
        )

    def _skipping(self) -> Item:
        _ = self._ui.translator
        return Item(
            _("Skip this question"), partial(self._instead, self._skip), icon("arrow_right")
        )

    def _skip(self) -> Script:
        self.quiz.skip()
        return self._ask_the_rest()

    def _ask_about_missing(self, board: Board) -> None:
        _ = self._ui.translator
        self._ui.audio.play(sounds.DENIED)
        if not self.collector.answers:
            self._offer(_("Nobody has answered yet"), [self._skipping()])
            return

        def close() -> Script:
            yield from self._close(board)
            yield from self._ask_the_rest()

        closing = Item(_("Close the question"), partial(self._instead, close), icon("arrow_right"))
        self._offer(_("One team has not answered"), [closing])

    def _ask_to_end(self, heading: str) -> None:
        _ = self._ui.translator
        note = _("The answers to all closed questions are kept.")
        yes = Item(_("Yes, end now"), partial(self._instead, self._conclude), icon("door"))
        self._offer(heading, [yes], note)

    def _change_answering(self, answering: Answering) -> None:
        """An open question that has answers is finished the way it began, so that none is lost."""
        self.answering = answering
        if self.phase is Phase.ASKING and not self.collector.answers:
            self._instead(self._ask_the_rest)
            return
        if self.phase is Phase.LINEUP:
            self._follow_answering()
        self._stage.pop_to(self)
