"""A uinput device, plugged in for as long as this runs: panel.py joystick|ipac

Each line written to /run/panel is a move: a, b, up, down, left or right. After hold-b, B stays
down until the next move.
"""

import os
import sys
import time
from pathlib import Path

from evdev import AbsInfo, UInput
from evdev import ecodes as e

CENTRE = 128


def joystick():
    axis = AbsInfo(CENTRE, 0, 255, 0, 0, 0)
    abilities = {
        e.EV_KEY: range(e.BTN_TRIGGER, e.BTN_BASE6 + 1),
        e.EV_ABS: [(e.ABS_X, axis), (e.ABS_Y, axis)],
    }
    return UInput(abilities, "Test panel", vendor=0x0079, product=0x0006), {
        "a": (e.EV_KEY, e.BTN_TRIGGER, 1, 0),
        "b": (e.EV_KEY, e.BTN_THUMB, 1, 0),
        "left": (e.EV_ABS, e.ABS_X, 0, CENTRE),
        "right": (e.EV_ABS, e.ABS_X, 255, CENTRE),
        "up": (e.EV_ABS, e.ABS_Y, 0, CENTRE),
        "down": (e.EV_ABS, e.ABS_Y, 255, CENTRE),
    }


def ipac():
    abilities = {e.EV_KEY: range(e.KEY_ESC, e.KEY_DELETE + 1)}
    keys = {
        "a": e.KEY_LEFTCTRL,
        "b": e.KEY_LEFTALT,
        "left": e.KEY_LEFT,
        "right": e.KEY_RIGHT,
        "up": e.KEY_UP,
        "down": e.KEY_DOWN,
    }
    moves = {name: (e.EV_KEY, key, 1, 0) for name, key in keys.items()}
    return UInput(abilities, "Test panel", vendor=0xD209, product=0x0420), moves


def main():
    device, moves = {"joystick": joystick, "ipac": ipac}[sys.argv[1]]()
    pipe = Path("/run/panel")
    os.mkfifo(pipe)
    # Holding the writing end as well keeps the pipe from ending between moves.
    for line in os.fdopen(os.open(pipe, os.O_RDWR)):
        device.write(*moves["b"][:2], 0)
        kind, code, *values = moves[line.strip().removeprefix("hold-")]
        for value in values[:1] if line.startswith("hold-") else values:
            device.write(kind, code, value)
            device.syn()
            time.sleep(0.02)


if __name__ == "__main__":
    main()
