"""What the steps of the self-test share: a script, its questions, and the time that they allow."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, TypeVar

import pygame

from kiosk.base.controls import Button, Input, Inputs, ticks
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.motion import wave
from kiosk.engine.text import CENTRE, Style, write
from kiosk.hardware.board import Board, read_board
from kiosk.session.store import Store
from kiosk.teacher.long_jobs import LongJobs
from kiosk.teacher.machine import Machine
from kiosk.teacher.maintenance.selftest.art import mark, step_icon
from kiosk.teacher.maintenance.selftest.results import Note, Results, State, Step
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page

T = TypeVar("T")
Script = Generator[None, None, T]
"""It yields once a tick."""

ANSWER_TICKS = ticks(30)
WALK_TICKS = ticks(6 * 60)
"""A walk in which nothing is pressed reaches its verdict before the idle warning."""
STAGE = pygame.Rect(BODY.topleft, (BODY.width, 150))
SKIPPED, NO_ANSWER = N_("This step was skipped."), N_("No answer came in time.")
_PITCH = 26


@dataclass
class Run:
    """One walk through some steps."""

    ui: UiContext
    machine: Machine
    store: Store
    long_jobs: LongJobs
    results: Results
    stop: Action

    def read_sensors(self) -> None:
        """Every step does, since a weak power supply may show only while the camera works."""

        def note(board: Board) -> None:
            self.results.board = self.results.board.worst_with(board)

        self.store.jobs.run(read_board, note)


class WalkPage(Page):
    """A page of the walk. Beside its heading, it shows how far that has come."""

    undisturbed = True
    idle_ticks = WALK_TICKS
    heading_width = BODY.width - _PITCH * len(Step) - 12

    def draw_progress(self, canvas: pygame.Surface, results: Results, current: Step) -> None:
        for n, step in enumerate(Step):
            x = BODY.right - 14 - (len(Step) - 1 - n) * _PITCH
            if step is current:
                theme.place(canvas, step_icon(step), center=(x, 32 + wave(self.age, 60, 2)))
            else:
                theme.place(canvas, mark(results.state_of(step)), center=(x, 32))


class StepPage(WalkPage):
    """Runs `script`, which leaves its findings in `notes`. B skips it, and Start ends the walk."""

    step: ClassVar[Step]
    question_box = pygame.Rect(BODY.left, STAGE.bottom + 4, BODY.width, 54)
    answers_box = pygame.Rect(BODY.left, BODY.bottom - 44, BODY.width, 44)
    answers_side_by_side = True

    def __init__(self, run: Run, done: Callable[[list[Note]], object]) -> None:
        super().__init__(run.ui, run.ui.translator(self.step.value), self._skip)
        self.run, self._done = run, done
        self.notes: list[Note] = []
        self.question = ""
        self.menu = Menu(self.ui, [], self.answers_box)
        self.inputs = Inputs()
        self.ticks = 0
        """Unlike `age`, it goes on after an interruption."""
        self._time_left: float | None = None
        self._script = self.script()

    def script(self) -> Script[None]:
        raise NotImplementedError

    def note(self, state: State, *sentences: str) -> None:
        self.notes.append(Note(state, " ".join(sentences)))

    def update(self, inputs: Inputs) -> None:
        if Button.START in inputs.pad.pressed:
            self.ui.audio.play(sounds.BACK)
            self.run.stop()
        elif Button.B in inputs.pad.pressed:
            self.go_back()
        else:
            self.advance(inputs)

    def advance(self, inputs: Inputs) -> None:
        if self.ticks % ticks(1) == 0:
            self.run.read_sensors()
        self.inputs, self.ticks = inputs, self.ticks + 1
        try:
            next(self._script)
        except StopIteration:
            self._done(self.notes)

    def _skip(self) -> None:
        _ = self.ui.translator
        self._script.close()
        self.note(State.UNCONFIRMED, _(SKIPPED))
        self._done(self.notes)

    def leave(self) -> None:
        self._script.close()

    # What a script is made of

    def countdown(self, duration: int = ANSWER_TICKS) -> Generator[int, None, None]:
        """The ticks for a loop that waits. The page shows how many are left."""
        for tick in range(duration):
            self._time_left = 1 - tick / duration
            yield tick

    def say(self, text: str, answers: Sequence[Item] = ()) -> None:
        columns = max(1, len(answers)) if self.answers_side_by_side else 1
        self.question, self._time_left = text, None
        self.menu = Menu(self.ui, answers, self.answers_box, columns=columns)

    def ask(
        self, question: str, *answers: tuple[str, str], unless: Callable[[], object] = bool
    ) -> Script[int | None]:
        """Each answer is a label and an icon. Returns the chosen one's index.

        It returns None when the time is up, or as soon as `unless` holds.
        """
        chosen: list[int] = []
        items = [
            Item(label, partial(chosen.append, n), icon(name))
            for n, (label, name) in enumerate(answers)
        ]
        self.say(question, items)
        guard = Guard()
        for _tick in self.countdown():
            yield
            if unless():
                break
            self.menu.update(guard.filter(self.inputs.pad) if items else Input())
            if chosen:
                return chosen[0]
        return None

    def yes_or_no(self) -> tuple[tuple[str, str], tuple[str, str]]:
        _ = self.ui.translator
        return (_("Yes"), "tick"), (_("No"), "cross")

    def conclude(self, answer: int | None, fine: str, fault: str) -> None:
        """Note an answer to `yes_or_no`."""
        if answer is None:
            self.note_silence()
        else:
            self.note(*((State.FINE, fine) if answer == 0 else (State.FAULT, fault)))

    def note_silence(self) -> None:
        _ = self.ui.translator
        self.note(State.UNCONFIRMED, _(NO_ANSWER))

    def work(self, text: str, job: Callable[[], T]) -> Script[T | None]:
        """Wait for a job in a child process. None means that it failed."""
        self.say(text)
        finished: list[T | None] = []
        self.run.long_jobs.start(job, finished.append)
        while not finished:
            yield
        return finished[0]

    # Drawing

    def hints(self) -> Sequence[theme.Hint]:
        _, (*answering, _back) = self.ui.translator, super().hints()
        return [*(answering if self.menu.items else ()), theme.Hint(theme.B, _("Skip"))]

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.draw_stage(canvas)
        self.draw_question(canvas)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        self.draw_progress(canvas, self.run.results, self.step)

    def draw_stage(self, canvas: pygame.Surface) -> None:
        raise NotImplementedError

    def draw_question(self, canvas: pygame.Surface) -> None:
        box = self.question_box if self.menu.items else self.question_box.union(self.answers_box)
        theme.panel(canvas, box)
        words = pygame.Rect(box.left + 10, box.top + 5, box.width - 20, box.height - 16)
        write(canvas, self.question, words, Style(size=18, across=CENTRE), self.age)
        if self._time_left is not None:
            gauge = (box.left + 8, box.bottom - 12, box.width - 16, 8)
            theme.bar(canvas, gauge, (self._time_left, palette.GOLD))
        self.menu.draw(canvas)
