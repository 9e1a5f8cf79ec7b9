"""The step that asks for each direction and button of each seat in turn."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import SEATS, Button, Inputs, ticks
from kiosk.base.i18n import N_
from kiosk.engine.motion import arc
from kiosk.teacher.maintenance.control_test import LEAVING_TICKS
from kiosk.teacher.maintenance.panel_view import SIZE, centre_of, draw_controls
from kiosk.teacher.maintenance.selftest.art import mark, picture
from kiosk.teacher.maintenance.selftest.results import Note, State, Step
from kiosk.teacher.maintenance.selftest.step_page import STAGE, Run, Script, StepPage
from kiosk.teacher.maintenance.selftest.wiring import NAMES, Control, Wiring, is_answer, names_of
from kiosk.ui import sounds, theme

PRESS_TICKS, RELEASE_TICKS = ticks(5), ticks(2)
_PROMPTS = {
    Button.UP: N_("Push the joystick up."),
    Button.DOWN: N_("Push the joystick down."),
    Button.LEFT: N_("Push the joystick left."),
    Button.RIGHT: N_("Push the joystick right."),
    Button.A: N_("Press A."),
    Button.B: N_("Press B."),
    Button.START: N_("Press Start. If there is none, press A."),
}


class ControlsStep(StepPage):
    """B and Start are under test here, so only holding B or a click skips it."""

    step = Step.CONTROLS

    def __init__(self, run: Run, done: Callable[[list[Note]], object]) -> None:
        super().__init__(run, done)
        self.wanted: Control | None = None
        self._wiring = Wiring()
        self._seats = range(SEATS if run.machine.has_two_seats() else 1)
        self._testing, self._b_held = True, 0

    def update(self, inputs: Inputs) -> None:
        if not self._testing:
            super().update(inputs)
            return
        holding = (n for n, pad in enumerate(inputs.seats) if Button.B in pad.held)
        held = [Control(self._counted_as(n), Button.B) for n in holding]
        leaving = any(b != self.wanted and b not in self._wiring.stuck for b in held)
        self._b_held = self._b_held + 1 if leaving else 0
        if self._b_held >= LEAVING_TICKS or inputs.pad.pointer:
            self.notes += self._wiring.notes(self.ui.translator)
            self.go_back()
        else:
            self.advance(inputs)

    def script(self) -> Script[None]:
        _ = self.ui.translator
        yield from self._find_stuck()
        for seat in self._seats:
            for button in NAMES:
                if (control := Control(seat, button)) not in self._wiring.stuck:
                    yield from self._test(control)
        self.wanted, self._testing = None, False
        self.notes += self._wiring.notes(_)
        if len(self._seats) == 1:
            yield from self._ask_about_the_second()

    def _down(self, seat: int) -> Button:
        """It includes what is down since a controller was plugged in, which no game gets."""
        down = self.run.machine.panel.down(seat)
        for pad in self.run.machine.joysticks.pads:
            for signal, binding in pad.seated_bindings.items() if pad.usable else ():
                if binding.seat == seat and signal in pad.signals:
                    down |= binding.button
        return down

    def _find_stuck(self) -> Script[None]:
        _ = self.ui.translator
        self.say(_("Let go of everything."))
        always = [self._down(seat) for seat in range(SEATS)]
        for _tick in self.countdown(RELEASE_TICKS):
            yield
            always = [down & self._down(seat) for seat, down in enumerate(always)]
        for seat, down in enumerate(always):
            self._wiring.stuck += [Control(seat, button) for button in down]

    def _test(self, wanted: Control) -> Script[None]:
        """A wrong control may be a slip of the hand, so it is asked for once more."""
        _, wiring, self.wanted = self.ui.translator, self._wiring, wanted
        player = _("Player {number}", number=wanted.seat + 1)
        prompt, wrong = f"{player}\n{_(_PROMPTS[wanted.button])}", None
        self.say(prompt)
        for _try in range(2):
            if not (got := (yield from self._next_press())):
                break
            if wanted.button is Button.START and got == Control(wanted.seat, Button.A):
                return
            if is_answer(wanted, got):
                self.ui.audio.play(sounds.CONFIRM)
                wiring.working.append(wanted)
                return
            if wanted.button is Button.START and got == wiring.mixed_up.get(
                Control(wanted.seat, Button.A)
            ):
                return
            self.ui.audio.play(sounds.DENIED)
            wrong = got
            remark = _("That arrived as “{control}”. Once more!", control=names_of(got.button, _))
            if got.seat != wanted.seat:
                remark = _("That came from the other player. Once more!")
            self.say(f"{prompt}\n{remark}")
        if wrong:
            wiring.mixed_up[wanted] = wrong
        elif wanted not in wiring.stuck:
            wiring.silent.append(wanted)

    def _next_press(self) -> Script[Control | None]:
        """All that one seat sends until it is let go. What is never let go is stuck."""
        seat, sent = None, Button.NONE
        for _tick in self.countdown(PRESS_TICKS):
            yield
            pressing = (n for n, pad in enumerate(self.inputs.seats) if pad.pressed)
            if (seat := next(pressing, None)) is not None:
                break
        if seat is None:
            return None
        self.ui.audio.play(sounds.KEY)
        for _tick in self.countdown(PRESS_TICKS):
            sent |= self.inputs.seats[seat].pressed
            if not (held := self.inputs.seats[seat].held & sent):
                return Control(self._counted_as(seat), sent)
            yield
        self._wiring.stuck += [Control(self._counted_as(seat), button) for button in held]
        return None

    def _counted_as(self, seat: int) -> int:
        """A single joystick is player 1, whichever seat it was given."""
        return min(seat, self._seats[-1])

    def _ask_about_the_second(self) -> Script[None]:
        _ = self.ui.translator
        answer = yield from self.ask(
            _("No second joystick was found. Does this cabinet have one?"),
            *reversed(self.yes_or_no()),
        )
        fault = _(
            "The second joystick was not found. Check its USB plug, or choose "
            "Controls → Set up a controller."
        )
        self.conclude(answer, _("The cabinet has one joystick."), fault)

    def with_hints_as_buttons(self, inputs: Inputs) -> Inputs:
        return inputs if self._testing else super().with_hints_as_buttons(inputs)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.B, _("Hold to skip"))] if self._testing else super().hints()

    def draw_stage(self, canvas: pygame.Surface) -> None:
        _, wiring = self.ui.translator, self._wiring
        lefts = [STAGE.left, STAGE.right - SIZE[0]]
        if len(self._seats) == 1:
            lefts = [STAGE.centerx - SIZE[0] // 2]
        marks = dict.fromkeys(wiring.working, State.FINE)
        marks |= dict.fromkeys(wiring.silent, State.UNCONFIRMED)
        marks |= dict.fromkeys([*wiring.stuck, *wiring.mixed_up], State.FAULT)
        for seat, left in enumerate(lefts):
            lit = Button.NONE
            for n, pad in enumerate(self.inputs.seats):
                lit |= self._down(n) | pad.pressed if self._counted_as(n) == seat else Button.NONE
            corner = left, STAGE.top
            draw_controls(canvas, corner, _("Player {number}", number=seat + 1), lit)
            for button in NAMES:
                x, y = centre_of(button, corner)
                if state := marks.get(Control(seat, button)):
                    theme.place(canvas, mark(state), center=(x + 15, y + 12))
                elif self.wanted == (seat, button):
                    hop = round(5 * arc(self.ticks % 30, 30))
                    hand = picture("hand")
                    theme.place(canvas, hand, midtop=(x + 4, y + 2 + hop))
