"""From raw buttons to what a pupil means: steps with key repeat, and deliberate presses."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from kiosk.base.controls import STICK, Button, Input, direction

REPEAT_DELAY = 18
REPEAT_EVERY = 6
QUIET_TICKS = 36
"""Longer than the gap between two presses of someone who is mashing, however lazily."""
HOLD_TICKS = 22
MENU_QUIET_TICKS = 20
"""The shorter wait for menus, which are read at a glance and where a slip costs less."""
_SETTLE_TICKS = 5


class Repeater:
    """Fires when buttons go down, and again and again while they stay down."""

    def __init__(self, buttons: Button = STICK) -> None:
        self._buttons = buttons
        self._wait: int | None = None

    def fired(self, pad: Input) -> Button:
        if pressed := pad.pressed & self._buttons:
            self._wait = REPEAT_DELAY
            return pressed
        held = pad.held & self._buttons
        if not held or self._wait is None:  # None: held since before this screen
            self._wait = None
            return Button.NONE
        self._wait -= 1
        if self._wait:
            return Button.NONE
        self._wait = REPEAT_EVERY
        return held

    def step(self, pad: Input) -> tuple[int, int]:
        """The cursor's step as (dx, dy).

        A diagonal whose two switches close a moment apart adds up to the same step.
        """
        return direction(self.fired(pad))


class Flicks:
    """One direction for each push from the centre: a wobble into a diagonal is no second move."""

    def __init__(self) -> None:
        self._centred = True

    def made(self, pad: Input) -> Button:
        pushed = pad.pressed & STICK if self._centred else Button.NONE
        self._centred = not pad.held & STICK
        return next(iter(pushed), Button.NONE)


class Push:
    """Detects an answer: a direction that is let go, or held for a moment.

    A diagonal never counts, nor does a push with A or B held, which is for pausing.
    """

    def __init__(self) -> None:
        self._direction, self._age, self._centred = Button.NONE, 0, False

    def made(self, pad: Input) -> Button:
        down = pad.held | pad.pressed
        if not (down or self._direction):
            self._centred = True
            return Button.NONE
        if self._centred and pad.pressed & STICK:
            self._direction, self._age = down & STICK, 0
        self._centred, self._age = not pad.held & STICK, self._age + 1
        if down & (Button.A | Button.B) or len(self._direction | down & STICK) > 1:
            self._direction = Button.NONE
        if self._centred or self._age >= _SETTLE_TICKS:
            made, self._direction = self._direction, Button.NONE
            return made
        return Button.NONE


class Guard:
    """Swallows A until it has been left alone for a moment.

    So a button that is still held, or still being mashed, from the screen before does nothing.
    """

    def __init__(self, ticks: int = MENU_QUIET_TICKS) -> None:
        self._ticks = ticks
        self._age = self._quiet = 0

    def filter(self, pad: Input) -> Input:
        self._age += 1
        if self._quiet >= self._ticks:
            return pad
        busy = Button.A in pad.held | pad.pressed or pad.pointer
        self._quiet = 0 if busy else self._quiet + 1
        text = pad.text if self._age > MENU_QUIET_TICKS else ""
        return Input(pad.held & ~Button.A, pad.pressed & ~Button.A, Button.NONE, text)


class Trigger:
    """The press that hands in an answer. It counts when A comes up again without B.

    That way the pause grip (down, A and B together) cannot answer by accident.
    """

    def __init__(self) -> None:
        self.down = False

    def pulled(self, pad: Input, *, aimed: bool) -> bool:
        self.down = aimed and (self.down or Button.A in pad.pressed) and Button.B not in pad.held
        if self.down and Button.A not in pad.held:
            self.down = False
            return Button.A in pad.released
        return False


class DeliberateB:
    """A press of B by itself. It counts when B comes up again.

    Neither the pause grip counts, nor one press too many while deleting.
    """

    def __init__(self) -> None:
        self._down, self._quiet = False, 0

    def pressed(self, pad: Input, *, allowed: bool) -> bool:
        if Button.B in pad.pressed:
            self._down = allowed and self._quiet >= QUIET_TICKS
        self._down = self._down and Button.A not in pad.held
        self._quiet = 0 if Button.B in pad.held | pad.pressed else self._quiet + 1
        if self._down and Button.B not in pad.held:
            self._down = False
            return Button.B in pad.released
        return False


class HeldB:
    """Tells holding B from tapping it. A tap is passed on, as one press, once B comes up again."""

    def __init__(self) -> None:
        self.is_held = False
        """B has been down for long enough since this very tick."""
        self._ticks: int | None = None

    def filter(self, pad: Input) -> Input:
        if self._ticks is None and Button.B not in pad.held | pad.pressed | pad.released:
            self.is_held = False
            return pad
        if Button.B in pad.pressed:
            self._ticks = 0
        if Button.A in pad.held:  # the pause grip
            self._ticks, self.is_held = None, False
            return pad
        tap = Button.NONE
        if self._ticks is not None:
            self._ticks += 1
            if Button.B not in pad.held:
                tap, self._ticks = Button.B & pad.released, None
        self.is_held = self._ticks == HOLD_TICKS
        if self.is_held:
            self._ticks = None
        return replace(
            pad,
            held=pad.held & ~Button.B,
            pressed=pad.pressed & ~Button.B | tap,
            released=pad.released & ~Button.B | tap,
        )


def pointed_at(rects: Sequence[pygame.Rect], pad: Input) -> int | None:
    """Which of the rectangles was clicked or tapped."""
    if pad.pointer is None:
        return None
    return next((n for n, rect in enumerate(rects) if rect.collidepoint(pad.pointer)), None)
