"""Small functions of time, from which all movement is made.

Each tells `stillness` when its value will change, provided that `tick` rises by one a tick.
"""

import math
from collections.abc import Sequence
from typing import TypeVar

from kiosk.engine import stillness

T = TypeVar("T")


def ease_out(tick: float, duration: float) -> float:
    """From 0 to 1, fast at first."""
    if tick >= duration:
        return 1
    stillness.lasts = 1
    return 1 - (1 - max(0, tick / duration)) ** 3


def arc(tick: float, duration: float) -> float:
    """From 0 up to 1 and back, like a jump; 0 before and after."""
    if tick >= duration:
        return 0
    stillness.lasts, part = 1, tick / duration
    return 4 * part * (1 - part) if part > 0 else 0


def wave(tick: int, period: int, reach: float) -> int:
    height = round(math.sin(tick / period * math.tau) * reach)
    if stillness.lasts > 1:
        for ahead in range(1, min(period, stillness.lasts)):
            if round(math.sin((tick + ahead) / period * math.tau) * reach) != height:
                stillness.changes_in(ahead)
                break
    return height


def shiver(tick: int, duration: int, reach: float) -> int:
    """A shake that dies away."""
    if tick >= duration:
        return 0
    stillness.lasts = 1
    return wave(tick, 5, reach * (1 - tick / duration)) if tick >= 0 else 0


def steps(tick: int, ticks_each: int) -> int:
    """How many whole steps of `ticks_each` have passed."""
    if stillness.lasts > 1:
        stillness.changes_in(ticks_each - tick % ticks_each)
    return tick // ticks_each


def blink(tick: int, period: int, lit: int) -> bool:
    """True for the first `lit` ticks of each period."""
    return steps(tick, period) > steps(tick - lit, period)


def looping(frames: Sequence[T], tick: int, ticks_each: int = 12) -> T:
    if stillness.lasts > 1:
        stillness.changes_in(ticks_each - tick % ticks_each)
    return frames[tick // ticks_each % len(frames)]


def approach(value: float, target: float, share: float = 0.25) -> float:
    """One tick of gliding towards a target."""
    return target if abs(target - value) < 0.5 else value + (target - value) * share
