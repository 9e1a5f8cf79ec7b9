"""Findings with their remedies, a few at a time, beside the robot or the chart of frame rates."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import TICKS_PER_SECOND, Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.layout import wrap
from kiosk.engine.motion import ease_out
from kiosk.engine.text import CENTRE, RIGHT, TOP, Style, write
from kiosk.teacher.maintenance.selftest.art import TONES, draw_robot, mark, step_icon
from kiosk.teacher.maintenance.selftest.results import Note, Results, State, Step
from kiosk.teacher.maintenance.selftest.step_page import WalkPage
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard, Repeater
from kiosk.ui.page import BODY, Action

READING_TICKS = ticks(15)
_SIDE = pygame.Rect(BODY.topleft, (176, BODY.height))
_NOTES = pygame.Rect(_SIDE.right + 6, BODY.top, BODY.width - _SIDE.width - 6, BODY.height)
_TEXT = pygame.Rect(_NOTES.left + 40, _NOTES.top + 12, _NOTES.width - 66, _NOTES.height - 24)
_STYLE, _GAP = Style(size=15, down=TOP), 10


def _sheets(notes: Sequence[Note]) -> list[list[tuple[Note, pygame.Rect]]]:
    sheets: list[list[tuple[Note, pygame.Rect]]] = []
    top = _TEXT.bottom
    for note in notes:
        height = min(_TEXT.height, wrap(note.text, _TEXT.width, _STYLE.size).height)
        if top + height > _TEXT.bottom:
            sheets.append([])
            top = _TEXT.top
        sheets[-1].append((note, pygame.Rect(_TEXT.left, top, _TEXT.width, height)))
        top += height + _GAP
    return sheets


class NotesPage(WalkPage):
    """With a `step`, it shows that step's notes. Without one, it shows all remedies."""

    def __init__(
        self,
        ui: UiContext,
        results: Results,
        step: Step | None,
        back: Action,
        *,
        again: Action | None = None,
        in_a_walk: bool = False,
    ) -> None:
        """`in_a_walk`, it goes on by itself, unless somebody turns its sheets."""
        _ = ui.translator
        super().__init__(ui, _(step.value) if step else _("What to do"), back)
        self._results, self._step, self._again, self._timed = results, step, again, in_a_walk
        if step:
            self.notes, self._state = results.notes_of(step), results.state_of(step)
        else:
            self.notes = [
                Note(note.state, _("{step}: {text}", step=_(of.value), text=note.text))
                for of, note in results.remedies()
            ] or [Note(results.state, results.summary(_))]
            self._state = results.state
        self._sheets, self._shown = _sheets(self.notes), 0
        self._stick, self._guard = Repeater(), Guard()

    def act(self, pad: Input) -> None:
        pad = self._guard.filter(pad)
        if turn := sum(self._stick.step(pad)) or bool(pad.pointer):
            self.ui.audio.play(sounds.MOVE)
            self._shown, self._timed = (self._shown + turn) % len(self._sheets), False
        elif Button.A in pad.pressed:
            self.ui.audio.play(sounds.CONFIRM)
            (self._again or self._back)()
        elif self._timed and self.age >= READING_TICKS:
            self._back()
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        hints = [theme.Hint(theme.STICK, _("Turn the page"))] if self._sheets[1:] else []
        if self._again:
            return [*hints, theme.Hint(theme.A, _("Test again")), theme.Hint(theme.B, _("Back"))]
        return [*hints, theme.Hint(theme.A, _("Next"))]

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if self._step:
            self.draw_progress(canvas, self._results, self._step)

    def draw_body(self, canvas: pygame.Surface) -> None:
        if self._step is Step.SPEED and self._results.games:
            self._draw_chart(canvas)
        else:
            self._draw_portrait(canvas)
        theme.panel(canvas, _NOTES)
        for note, box in self._sheets[self._shown]:
            theme.place(canvas, mark(note.state), center=(box.left - 18, box.top + 9))
            colour = palette.MIST if note.state is State.FINE else palette.WHITE
            write(canvas, note.text, box, _STYLE._replace(colour=colour), self.age)
        for n in range(len(self._sheets)) if self._sheets[1:] else ():
            dot = icon("dot" if n == self._shown else "dot_empty")
            theme.place(canvas, dot, center=(_NOTES.right - 15, _NOTES.top + 18 + 16 * n))
        if self._timed:
            gauge = (_NOTES.left + 8, _NOTES.bottom - 12, _NOTES.width - 16, 8)
            theme.bar(canvas, gauge, (1 - self.age / READING_TICKS, palette.GOLD))

    def _draw_portrait(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        theme.panel(canvas, _SIDE, TONES[self._state])
        sign = step_icon(self._step, 4) if self._step else icon("wrench", 4)
        theme.place(canvas, sign, center=(_SIDE.centerx, _SIDE.top + 52))
        draw_robot(canvas, self._state, (_SIDE.centerx, _SIDE.top + 184), self.age)
        box = (_SIDE.left + 8, _SIDE.bottom - 60, _SIDE.width - 16, 52)
        write(canvas, _(self._state.value), box, Style(size=20, across=CENTRE, heavy=True))

    def _draw_chart(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        theme.panel(canvas, _SIDE, theme.WELL)
        left, width = _SIDE.left + 10, _SIDE.width - 20
        heading = Style(palette.GOLD, 14, CENTRE, heavy=True)
        write(canvas, _("Frames a second"), (left, _SIDE.top + 8, width, 20), heading)
        pitch = (_SIDE.height - 40) // len(self._results.games)
        for n, (title, frames, _decoration) in enumerate(self._results.games):
            top, grown = _SIDE.top + 34 + n * pitch, ease_out(self.age - 6 * n, 40)
            colour = palette.LIME if frames.holds_rate else palette.ORANGE
            write(canvas, title, (left, top, width - 28, 16), Style(size=13))
            figure = str(round(frames.rate)) if frames.timed else "–"
            write(canvas, figure, (left + width - 28, top, 28, 16), Style(colour, 13, RIGHT))
            share = min(1, frames.rate / TICKS_PER_SECOND) * grown
            theme.bar(canvas, (left, top + 17, width, 12), (share, colour))
