"""Scenes that interrupt: pause, the idle warning, waiting for the disk, and the apology."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame

from kiosk.base.caches import keep_for_good
from kiosk.base.controls import TICKS_PER_SECOND, Button, Inputs, ticks
from kiosk.base.importing import SteppedImport
from kiosk.base.jobs import Jobs
from kiosk.base.progress import Progress
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, looping, wave
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import SCREEN, Scene, Stage
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import Action
from kiosk.ui.screen import Screen

T = TypeVar("T")

WARNING_TICKS = ticks(10)
APOLOGY_TICKS = ticks(8)

_IMPORTS_A_TICK, _IMPORT_SECONDS = 2, 0.001
"""On a slow machine one module takes longer than that, and two fill a tick."""

_BOX = pygame.Rect(160, 66, 320, 216)
_HEADING = Style(palette.GOLD, 24, across=CENTRE, heavy=True)
_TEXT = Style(across=CENTRE)


def _draw_box(canvas: pygame.Surface, heading: str, box: pygame.Rect = _BOX) -> None:
    theme.panel(canvas, box)
    write(canvas, heading, (box.left + 12, box.top + 12, box.width - 24, 32), _HEADING)


class Pause(Screen):
    overlay = in_game = undisturbed = still = True

    def __init__(self, ui: UiContext, resume: Action, ways_out: Sequence[Item]) -> None:
        _ = ui.translator
        self._ui, self._resume, self._guard = ui, resume, Guard()
        items = [Item(_("Play on"), resume, icon("play")), *ways_out]
        self._box = _BOX.inflate(0, 52 * max(0, len(items) - 3))
        area = (_BOX.left + 14, self._lowered().top + 52, _BOX.width - 28, self._box.height - 64)
        self.menu = Menu(ui, items, area, row_height=48)
        self._empty_box = Recording()

    def _lowered(self) -> pygame.Rect:
        """The box, which glides up into its place."""
        return self._box.move(0, round(20 * (1 - ease_out(self.age, 8))))

    def update(self, inputs: Inputs) -> None:
        self.menu.move_to(self._lowered().top + 52)
        if inputs.pad.pressed & (Button.START | Button.B):
            self._ui.audio.play(sounds.BACK)
            self._resume()
        else:
            self.menu.update(self._guard.filter(inputs.pad))

    def draw(self, canvas: pygame.Surface) -> None:
        _, box = self._ui.translator, self._lowered()
        theme.dim(canvas)
        paint = partial(_draw_box, heading=_("Pause"), box=box)
        self._empty_box.draw(canvas, None, paint, top=box.top)
        self.menu.draw(canvas)
        theme.footer(canvas, self.hints())

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        hints = (theme.STICK, _("Choose")), (theme.A, _("OK")), (theme.B, _("Play on"))
        return [theme.Hint(*hint) for hint in hints]


class IdleWarning(Scene):
    overlay = True

    def __init__(self, ui: UiContext, stay: Action, sign_out: Action, *, over: Scene) -> None:
        self.in_game = over.in_game  # so that the neighbour cannot take the game over
        self.is_class_quiz = over.is_class_quiz
        self._ui, self._stay, self._sign_out = ui, stay, sign_out

    def update(self, inputs: Inputs) -> None:
        if inputs.pad.active:
            self._ui.audio.play(sounds.CONFIRM)
            self._stay()
        elif self.age >= WARNING_TICKS:
            self._sign_out()
        elif self.age % TICKS_PER_SECOND == 1:
            self._ui.audio.play(sounds.CLOCK)

    def draw(self, canvas: pygame.Surface) -> None:
        _, left = self._ui.translator, WARNING_TICKS - self.age
        theme.dim(canvas)
        _draw_box(canvas, _("Are you still there?"))
        theme.place(
            canvas,
            icon("sleep", 4),
            center=(SCREEN.centerx, _BOX.top + 86 + wave(self.age, 120, 3)),
        )
        seconds = -(-left // TICKS_PER_SECOND)
        if self.is_class_quiz:
            text = _("The quiz will end in {seconds} s.", seconds=seconds)
        else:
            text = _("You will be signed out in {seconds} s.", seconds=seconds)
        write(canvas, text, (_BOX.left + 16, _BOX.top + 128, _BOX.width - 32, 44), _TEXT)
        gauge = (_BOX.left + 30, _BOX.bottom - 36, _BOX.width - 60, 14)
        theme.bar(canvas, gauge, (left / WARNING_TICKS, palette.GOLD))
        theme.footer(canvas, [theme.Hint(theme.A, _("I am here!"))])


class Waiting(Scene, Generic[T]):
    """Holds the screen still while a job runs, which is usually for a frame or two."""

    overlay = True

    def __init__(
        self, stage: Stage, jobs: Jobs, job: Callable[[], T], then: Callable[[T], object]
    ) -> None:
        self._stage, self._then = stage, then
        self.in_game = stage.top.in_game  # so that the neighbour cannot take the game over
        self._results: list[T] = []
        jobs.run(job, self._results.append)

    def update(self, inputs: Inputs) -> None:
        if self._results:
            self._stage.pop()
            self._then(self._results[0])

    def draw(self, canvas: pygame.Surface) -> None:
        _draw_dots(canvas, self.age)


class LoadingCode(Scene):
    """Holds the screen still while a module is imported, a few milliseconds a tick."""

    overlay = loading = True

    def __init__(self, stage: Stage, module: str, then: Action) -> None:
        self._stage, self._import, self._then = stage, SteppedImport(module), then
        self._is_new = module not in sys.modules

    def update(self, inputs: Inputs) -> None:
        if self._stage.do_a_chore():
            return
        if any(self._import.advance(_IMPORT_SECONDS) for _ in range(_IMPORTS_A_TICK)):
            if self._is_new:
                keep_for_good()
            self._stage.pop()
            self._then()

    def draw(self, canvas: pygame.Surface) -> None:
        _draw_dots(canvas, self.age)


def _draw_dots(canvas: pygame.Surface, age: int) -> None:
    """A short wait shows nothing."""
    if age > 20:
        theme.panel(canvas, (SCREEN.centerx - 50, 160, 100, 40))
        for n in range(3):
            centre = (SCREEN.centerx - 24 + n * 24, 180 + wave(age - n * 8, 40, 4))
            theme.place(canvas, icon("dot"), center=centre)


class Working(Waiting[T]):
    """Shows the progress of a long job. The idle timer does not run meanwhile."""

    still = True

    def __init__(
        self,
        ui: UiContext,
        stage: Stage,
        jobs: Jobs,
        job: Callable[[Progress], T],
        then: Callable[[T], object],
    ) -> None:
        self._ui, self.share = ui, 0.0
        super().__init__(stage, jobs, partial(job, self._note), then)

    def watched(self) -> object:
        return self.share

    def _note(self, share: float) -> None:
        self.share = share

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self._ui.translator
        theme.dim(canvas)
        _draw_box(canvas, _("One moment …"))
        robot = looping(avatar_frames("robot", "idle"), self.age)
        theme.standing(canvas, robot, (SCREEN.centerx, _BOX.top + 130))
        write(
            canvas,
            f"{round(100 * self.share)} %",
            (_BOX.left + 16, _BOX.top + 140, _BOX.width - 32, 24),
            _TEXT,
        )
        theme.bar(
            canvas,
            (_BOX.left + 30, _BOX.bottom - 40, _BOX.width - 60, 14),
            (self.share, palette.GOLD),
        )
        theme.footer(canvas, [])


class Apology(Scene):
    still = True

    def __init__(self, ui: UiContext, then: Action) -> None:
        self._ui, self._then, self._guard = ui, then, Guard()

    def enter(self) -> None:
        self._ui.audio.music(None)

    def update(self, inputs: Inputs) -> None:
        pad = self._guard.filter(inputs.pad)
        if Button.A in pad.pressed or pad.pointer:
            self._ui.audio.play(sounds.CONFIRM)
            self._then()
        elif self.age >= APOLOGY_TICKS:
            self._then()

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self._ui.translator
        draw_menu_backdrop(canvas, self.age)
        _draw_box(canvas, _("Oops, sorry!"))
        robot = looping(avatar_frames("robot", "beaten"), self.age)
        theme.standing(canvas, robot, (SCREEN.centerx, _BOX.top + 126))
        theme.place(
            canvas,
            icon("wrench"),
            center=(SCREEN.centerx + 62, _BOX.top + 100 + wave(self.age, 60, 3)),
        )
        text = _("Something went wrong, and it was not your fault. Your answers so far are kept.")
        write(canvas, text, (_BOX.left + 16, _BOX.top + 136, _BOX.width - 32, 68), _TEXT)
        theme.footer(canvas, [theme.Hint(theme.A, _("Next"))])
