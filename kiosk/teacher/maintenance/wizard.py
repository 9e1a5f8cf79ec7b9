"""Setting up a controller, with nothing but that controller."""

from collections.abc import Callable, Generator, Sequence

import pygame

from kiosk.base.controls import Button, Inputs, ticks
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.hardware.bindings import Bindings, with_seat_taught
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import Pad
from kiosk.hardware.pad_state import Signal
from kiosk.teacher.maintenance.panel_view import SIZE, draw_controls
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.page import BODY, Action, Page

STEADY_TICKS = 8
"""An axis must be pushed this long to count, which filters out noise. A key counts at once."""
HOLD_TICKS = ticks(1)
TIMEOUT_TICKS = ticks(30)

_PROMPTS = {
    Button.UP: N_("Push the stick up, and hold it for a moment."),
    Button.DOWN: N_("Now down."),
    Button.LEFT: N_("Now left."),
    Button.RIGHT: N_("Now right."),
    Button.A: N_("Press the button for A (confirm)."),
    Button.B: N_("Press the button for B (back)."),
    Button.START: N_("Press the button for pause. If there is none, press A."),
}
_PROMPT = pygame.Rect(BODY.left, BODY.top + SIZE[1] + 6, BODY.width, BODY.height - SIZE[1] - 6)


class Wizard(Page):
    """Asks for each control in turn.

    Nothing is stored until it has been confirmed with the new controls, which proves that they
    work.
    """

    undisturbed = True

    def __init__(
        self,
        ui: UiContext,
        joysticks: Joysticks,
        pad: Pad | None,
        *,
        done: Callable[[Pad, Bindings], object],
        back: Action,
    ) -> None:
        """If `pad` is None, the wizard first asks which controller to set up."""
        _ = ui.translator
        super().__init__(ui, _("Set up a controller"), back)
        self.prompt = self._remark = ""
        self._joysticks = joysticks
        self._pad = pad
        self._done = done
        self._taught: dict[Signal, Button] = {}
        self._wanted = Button.NONE
        self._held: dict[tuple[Pad, Signal], int] = {}
        """Signals that began since the last prompt, with how long they have lasted."""
        self._quiet = 0
        self._script = self._steps()
        next(self._script)

    @property
    def subjects(self) -> list[Pad]:
        """The controllers that it is listening to."""
        return [pad for pad in self._joysticks.pads if self._pad in (None, pad)]

    def update(self, inputs: Inputs) -> None:
        subjects, prompt = self.subjects, self.prompt
        self._held = {key: n + 1 for key, n in self._held.items() if key[1] in key[0].signals}
        for pad in subjects:
            self._held |= {
                (pad, signal): 1 if signal.side else STEADY_TICKS for signal in pad.fresh
            }
        unplugged = self._pad is not None and not subjects
        cancelled = Button.START in inputs.pad.pressed or inputs.pad.pointer
        if unplugged or cancelled or self._quiet > TIMEOUT_TICKS:
            self.go_back()
        else:
            next(self._script, None)
            self._quiet = self._quiet + 1 if self.prompt == prompt else 0  # noise is no progress

    def _steps(self) -> Generator[None, None, None]:
        _ = self.ui.translator
        if self._pad is None:
            self.prompt = _("Hold any button on the controller that you want to set up.")
            self._pad, _signal = yield from self._next(HOLD_TICKS, lambda signal: not signal.side)
        while True:
            self._taught = {}
            for button in _PROMPTS:
                yield from self._learn(button)
            self.prompt = _("Push left for player 1, or right for player 2.")
            side = yield from self._one_of(Button.LEFT | Button.RIGHT, STEADY_TICKS)
            self.prompt = _("Try everything out. Then hold A to keep it, or hold B to start again.")
            if (yield from self._one_of(Button.A | Button.B, HOLD_TICKS)) is Button.A:
                break
        self.ui.audio.play(sounds.UNLOCK)
        self._done(
            self._pad,
            with_seat_taught(self._pad.seated_bindings, self._taught, int(side is Button.RIGHT)),
        )

    def _learn(self, button: Button) -> Generator[None, None, None]:
        _ = self.ui.translator
        self.prompt, self._wanted = _(_PROMPTS[button]), button
        while True:
            _pad, signal = yield from self._next(STEADY_TICKS, lambda _signal: True)
            if signal not in self._taught:
                self._taught[signal] = button
                break
            if button is Button.START and self._taught[signal] is Button.A:
                break
            self.ui.audio.play(sounds.DENIED)
            self._remark = _("That one is in use already.")
        self.ui.audio.play(sounds.CONFIRM)
        self._remark, self._wanted = "", Button.NONE

    def _one_of(self, buttons: Button, duration: int) -> Generator[None, None, Button]:
        _pad, signal = yield from self._next(
            duration, lambda s: bool(self._taught.get(s, Button.NONE) & buttons)
        )
        self.ui.audio.play(sounds.CONFIRM)
        return self._taught[signal]

    def _next(
        self, duration: int, fits: Callable[[Signal], bool]
    ) -> Generator[None, None, tuple[Pad, Signal]]:
        self._held = {}
        while True:
            yield
            steady = [key for key, n in self._held.items() if n >= duration and fits(key[1])]
            if steady:  # of an axis and its mirror image, the lower code is the real one
                return min(steady, key=lambda key: key[1])

    def hints(self) -> Sequence[theme.Hint]:
        _, seconds = self.ui.translator, (TIMEOUT_TICKS - self._quiet) // ticks(1)
        return [
            theme.Hint(
                "clock", _("To leave everything as it is, wait {seconds} s.", seconds=seconds)
            )
        ]

    def draw_body(self, canvas: pygame.Surface) -> None:
        lit = self._wanted if self.age % 50 < 34 else Button.NONE
        for signal in self._pad.signals if self._pad else ():
            lit |= self._taught.get(signal, Button.NONE)
        name = self._pad.name if self._pad else ""
        draw_controls(canvas, (BODY.centerx - SIZE[0] // 2, BODY.top), name, lit)
        theme.panel(canvas, _PROMPT, theme.BUTTON)
        left, width = _PROMPT.left + 16, _PROMPT.width - 32
        write(
            canvas, self.prompt, (left, _PROMPT.top + 8, width, 52), Style(size=20, across=CENTRE)
        )
        write(
            canvas,
            self._remark,
            (left, _PROMPT.top + 60, width, 18),
            Style(palette.PINK, 14, CENTRE),
        )
        theme.bar(
            canvas,
            (_PROMPT.centerx - 100, _PROMPT.bottom - 20, 200, 12),
            (len(self._taught) / len(_PROMPTS), palette.LIME),
        )
