"""Answering by choosing one of up to four options."""

from functools import partial
from random import Random

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.motion import ease_out, shiver, wave
from kiosk.engine.recording import Recording
from kiosk.engine.text import Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.forms.choice import Chosen
from kiosk.packs.forms.rules import Response
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import INNER_WIDTH, content_area, height_of
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import Repeater, Trigger, pointed_at
from kiosk.ui.keys import AnswerKeys

_OPTION_WIDTH, _CURSOR_ROOM, _GAP = 300, 26, 2
_PROMPT_WIDTH = INNER_WIDTH - _OPTION_WIDTH - _CURSOR_ROOM


class ChoiceForm(FormView):
    """No option is selected at first, so A alone can never answer."""

    cue_button = Button.LEFT
    next_option = Button.DOWN

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        super().__init__(ui, task, keys)
        self.options = task.pieces
        self.index: int | None = None

        self._wrong = [n for n, o in enumerate(self.options) if o not in task.question.answers]
        self._stick, self._trigger = Repeater(), Trigger()
        self._dwell, self._options_drawn = 0, Recording()
        self._nudged = -100
        self._labels = list(map(ui.aids.spaced, task.labels))
        self._arrange()

    def _arrange(self) -> None:
        least = self._ui.aids.size(16)
        tallest = max(height_of(label, _OPTION_WIDTH - 20, least) for label in self._labels) + 13
        self.area = content_area(
            max(self._prompt.height(_PROMPT_WIDTH), tallest * len(self.options))
        )
        pitch = min(max(tallest, 44), self.area.height // len(self.options))
        top = self.area.centery - (pitch * len(self.options) - _GAP) // 2
        self._rects = [
            pygame.Rect(
                self.area.right - _OPTION_WIDTH, top + n * pitch, _OPTION_WIDTH, pitch - _GAP
            )
            for n in range(len(self.options))
        ]

    @property
    def is_blank(self) -> bool:
        return True

    @property
    def aimed_option(self) -> int | None:
        return self.index

    def reveal_hint(self, rng: Random) -> bool:
        """Strike out two wrong options, but never the last one."""
        self.struck, self.index = rng.sample(self._wrong, min(2, len(self._wrong) - 1)), None
        return bool(self.struck)

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [theme.Hint(theme.STICK, _("Choose")), theme.Hint(theme.A, _("Answer"))]

    def aim(self, pad: Input) -> None:
        self._dwell += 1
        dx, dy = self._stick.step(pad)
        if dy or (dx and self.index is None):
            self._step(dy or 1)
            self._ui.audio.play(sounds.MOVE)

    def _step(self, step: int) -> None:
        start = self.index if self.index is not None else 0 if step < 0 else -1
        count, self._dwell = len(self.options), 0
        following = ((start + n * step) % count for n in range(1, count + 1))
        self.index = next(n for n in following if n not in self.struck)

    def _tone(self, index: int, *, right: bool) -> theme.Tone:
        if index != self.index:
            return theme.BUTTON
        return theme.GOOD if right else theme.PRESSED if self._trigger.down else theme.FOCUS

    def nudge(self) -> None:
        """Point at the options, because a button was pressed before any was chosen."""
        self._ui.audio.play(sounds.DENIED)
        self._nudged = self._dwell

    def update(self, pad: Input) -> Response | None:
        self.aim(pad)
        if (hit := pointed_at(self._rects, pad)) is not None and hit not in self.struck:
            self.index = hit
            return Chosen(self.options[hit])
        if self.index is None:
            if Button.A in pad.pressed:
                self.nudge()
            return None
        return Chosen(self.options[self.index]) if self._trigger.pulled(pad, aimed=True) else None

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        area = self.area
        self._prompt.draw(canvas, (area.topleft, (_PROMPT_WIDTH, area.height)), tick)
        state = self.index, self._trigger.down, right, *self.struck
        self._options_drawn.draw(canvas, state, partial(self._draw_options, tick, right))
        if self.index is not None:
            rect, slide = self._rects[self.index], round(6 * (1 - ease_out(self._dwell, 8)))
            pointer = icon("tick" if right else "arrow_right")
            theme.place(canvas, pointer, midright=(rect.left - 3 - slide, rect.centery))
        self._mark_the_spoken(canvas, tick)
        if self.index is None:
            x = self._rects[0].left - 13 + shiver(self._dwell - self._nudged, 16, 4)
            sway = wave(tick, 50, 2)
            theme.place(canvas, icon("arrow_up"), center=(x, area.centery - 22 - sway))
            theme.place(canvas, icon("joystick"), center=(x, area.centery))
            theme.place(canvas, icon("arrow_down"), center=(x, area.centery + 22 + sway))

    def _draw_options(self, tick: int, right: bool, canvas: pygame.Surface) -> None:
        for index, (option, rect) in enumerate(zip(self._labels, self._rects, strict=True)):
            if index in self.struck:
                theme.panel(canvas, rect, theme.WELL)
                continue
            theme.panel(canvas, rect, tone := self._tone(index, right=right))
            style = Style(tone.text, self._ui.aids.size(16))
            write(canvas, option, rect.inflate(-20, -8), style, tick)

    def _mark_the_spoken(self, canvas: pygame.Surface, tick: int) -> None:
        if self.spoken_option is not None:
            edge = self._rects[self.spoken_option].move(-6, 0).midright
            theme.place(canvas, icon(f"sound_{tick // 8 % 3}"), midright=edge)

    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        while self.index is None or (self.index not in self._wrong) != right:
            yield from auto.tap(self.next_option)
        yield from auto.tap(Button.A)
