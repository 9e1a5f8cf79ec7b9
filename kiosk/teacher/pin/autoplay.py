"""The moves with which an autoplayer enters the PIN."""

from itertools import repeat

from kiosk.base.controls import Button
from kiosk.engine.scenes import Stage
from kiosk.shell.autoplay import expect, settle
from kiosk.shell.title import TEACHER_TICKS, Title
from kiosk.teacher.pin.pad import CLOCKWISE, PinPad
from kiosk.ui.autoplay import AutoInput, Moves


def push_digits(pad: PinPad, auto: AutoInput, digits: str, turn: int = 0) -> Moves:
    """Enter digits with a joystick that is rotated by `turn` quarter turns."""
    if pad.turn is None:
        yield from auto.tap(CLOCKWISE[turn])
    for digit in digits:
        for _push in range(2):
            box = next(n for n, shown in enumerate(pad.boxes) if digit in shown)
            yield from auto.tap(CLOCKWISE[(box + turn) % 4])
    yield from auto.tap(Button.A)


def enter_pin(stage: Stage, auto: AutoInput, pin: str) -> Moves:
    yield from expect(Title, stage, auto)
    yield from repeat(Button.B, TEACHER_TICKS + 1)
    yield from push_digits((yield from expect(PinPad, stage, auto)), auto, pin)
    yield from settle(stage, auto)
